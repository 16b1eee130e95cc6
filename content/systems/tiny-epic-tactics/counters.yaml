state:
  provoked:
    description: The primary target that the attack in hand has damaged.
    type: unit
  primary_target:
    description: The unit that the attack in hand is aimed at.
    type: unit

terms:
  can_cast_back(unit, target is unit): can_cast(unit, target) and casting_deed(unit) == attacking

effects:
  single_out(target is optional unit):
    description: The first step of every attack and spell.
    do:
      - set: {primary_target: target, provoked: none}

  allow_counter(unit, against is unit):
    description: The last step of every attack.
    needs: provoked == unit
    do:
      - single_out
      - counter: {unit: unit, against: against}
        by: unit.owner
        if: unit.space and against.space and not during(counter)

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
              - push_on: unit
              - melee_attack: {attacker: unit, target: against}
          - id: missile
            text: Counter with a missile attack
            if: can_shoot(unit, against)
            do:
              - push_on: unit
              - missile_attack: {attacker: unit, target: against}
          - id: spell
            text: "Counter with {{ unit.spell.name }}"
            if: can_cast_back(unit, against)
            do:
              - push_on: unit
              - cast: {caster: unit, target: against}
          - id: hold
            text: Do not counter
            prefer: 1 if unit.weakened else -1
