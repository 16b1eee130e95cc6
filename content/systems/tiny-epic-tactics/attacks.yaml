terms:
  in_range(unit, target is unit, range): is_in_range_from(unit.space, target.space, range)
  is_in_range_from(from is space, to is space, range):
    from.terrain == peak or distance(from, to) <= range + height_bonus(from, to)
  height_bonus(from is space, to is space):
    1 if from.height > to.height else -1 if from.height < to.height else 0
  can_melee(unit, target is unit): >-
    target.space in neighbours(unit.space) and target.space.height == unit.space.height
    and unit.melee.damage > 0
  can_shoot(unit, target is unit): unit.ammo > 0 and in_range(unit, target, unit.missile.range)

effects:
  roll_for(face, dice):
    description: Rolls action dice, and gives how many show this face.
    result: number
    needs: dice > 0
    log: >-
      {{ you }} rolls {{ dice | plural('die', 'dice') }}:
      {{ (result or 'no') | plural(face + ' face') }}.
    do:
      - repeat dice:
          - choose: rolled from die_faces by chance
          - gain: {result: 1}
            if: rolled == face

  melee_attack(attacker is unit, target is unit):
    description: Hits, offers a roll for knock-back, and allows a counter.
    log: "{{ attacker }} attacks {{ target }}."
    do:
      - single_out: target
      - hit:
          attacker: attacker
          target: target
          amount: attacker.melee.damage
          weapon: blade
      - if: attacker.melee.dice > 0 and attacker.space and can_melee(attacker, target)
        may:
          - roll_for: {face: knock, dice: attacker.melee.dice}
            as: knocks
          - knock_back: {unit: target, spaces: knocks, from: attacker}
        text: Roll for knock-back
        ask: "Roll to knock {{ target }} back?"
      - allow_counter: {unit: target, against: attacker}

  missile_attack(attacker is unit, target is unit):
    description: Pays ammo and rolls for misses. A hit allows a counter.
    log: "{{ attacker }} shoots at {{ target }}."
    do:
      - single_out: target
      - lose: {attacker.ammo: 1}
      - roll_for: {face: miss, dice: attacker.missile.dice}
        as: misses
      - if misses > attacker.ammo:
          - set: {attacker.ammo: 0}
          - say: "{{ attacker }} runs out of ammo, and misses."
        else:
          - lose: {attacker.ammo: misses}
          - say: "{{ attacker }} hits, with {{ attacker.ammo }} ammo left."
          - hit:
              attacker: attacker
              target: target
              amount: attacker.missile.damage
              weapon: bow
          - allow_counter: {unit: target, against: attacker}

  ballista_attack(attacker is unit, target is unit):
    log: "{{ attacker }} fires the ballista at {{ target }}."
    do:
      - single_out: target
      - hit:
          attacker: attacker
          target: target
          amount: ballista_damage
          weapon: siege
      - shove: {unit: target, spaces: 1}
      - allow_counter: {unit: target, against: attacker}
