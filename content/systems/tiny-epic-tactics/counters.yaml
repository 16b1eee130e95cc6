state:
  #: The primary target that the attack in hand has damaged.
  provoked: unit
  #: The unit that the attack in hand is aimed at.
  primary_target: unit

terms:
  can_cast_back(unit, target is unit): can_cast(unit, target) and casting_deed(unit) == attacking

effects:
  #: The first step of every attack and spell.
  single_out(target is optional unit):
    - set: {primary_target: target, provoked: none}

  #: The last step of every attack.
  allow_counter(unit, against is unit):
    needs: provoked == unit
    do:
      - single_out
      - if unit.space and against.space and not during(counter):
          - counter(unit, against) by unit.owner

  counter(unit, against is unit):
    needs: >-
      (not unit.weakened or can_push_on(unit))
      and (can_melee(unit, against) or can_shoot(unit, against) or can_cast_back(unit, against))
    do:
      - ask: >-
          Does {{ unit }} counter {{ against }}?{{ ' It must first pay health to recover.' if unit.weakened }}
        choices:
          - id: melee
            text: Counter with a melee attack
            if: can_melee(unit, against)
            do:
              - push_on unit
              - melee_attack(unit, against)
          - id: missile
            text: Counter with a missile attack
            if: can_shoot(unit, against)
            do:
              - push_on unit
              - missile_attack(unit, against)
          - id: spell
            text: "Counter with {{ unit.spell.name }}"
            if: can_cast_back(unit, against)
            do:
              - push_on unit
              - cast(unit, against)
          - id: hold
            text: Do not counter
            prefer: 1 if unit.weakened else -1
