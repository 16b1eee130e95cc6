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
  #: Rolls action dice, and gives how many show this face.
  roll_for(face, dice) gives number:
    needs: dice > 0
    log: >-
      {{ you }} rolls {{ dice | plural('die', 'dice') }}:
      {{ (result or 'no') | plural(face + ' face') }}.
    do:
      - repeat dice:
          - choose rolled from die_faces by chance
          - if rolled == face: result gains 1

  #: Hits, offers a roll for knock-back, and allows a counter.
  melee_attack(attacker is unit, target is unit):
    log: "{{ attacker }} attacks {{ target }}."
    do:
      - single_out target
      - hit(attacker, target, attacker.melee.damage, blade)
      - if: attacker.melee.dice > 0 and attacker.space and can_melee(attacker, target)
        may:
          - roll_for(knock, attacker.melee.dice) as knocks
          - knock_back(target, spaces = knocks, from = attacker)
        text: Roll for knock-back
        ask: "Roll to knock {{ target }} back?"
      - allow_counter(target, against = attacker)

  #: Pays ammo and rolls for misses. A hit allows a counter.
  missile_attack(attacker is unit, target is unit):
    log: "{{ attacker }} shoots at {{ target }}."
    do:
      - single_out target
      - attacker.ammo loses 1
      - roll_for(miss, attacker.missile.dice) as misses
      - if misses > attacker.ammo:
          - set attacker.ammo to 0
          - say: "{{ attacker }} runs out of ammo, and misses."
        else:
          - attacker.ammo loses misses
          - say: "{{ attacker }} hits, with {{ attacker.ammo }} ammo left."
          - hit(attacker, target, attacker.missile.damage, bow)
          - allow_counter(target, against = attacker)

  ballista_attack(attacker is unit, target is unit):
    log: "{{ attacker }} fires the ballista at {{ target }}."
    do:
      - single_out target
      - hit(attacker, target, ballista_damage, siege)
      - shove(target, spaces = 1)
      - allow_counter(target, against = attacker)
