cards:
  forker:
    like: dummy
    spell: {name: Fork, type: bolt, range: 3, mana: 6}
    spell_effect:
      - strike: {amount: 1, to: enemies_next_to(target)}
      - strike: {amount: 2, to: target}
      - strike: {amount: 1, to: enemies_next_to(target)}
  bailiff:
    like: dummy
    melee: {damage: 1, dice: 0}
    spell: {name: Writ, type: hex, range: 4, mana: 6}
    spell_effect:
      - shove: target
  bramble:
    like: dummy
    melee: {damage: 1, dice: 0}
    abilities:
      - when: this_is_hit_in_melee
        do:
          - strike: {amount: 1, to: attacker}

tests:
  the_primary_target_counters_whoever_else_is_struck:
    rules: [counter.primary]
    like: yard
    given:
      - {station: {unit: forker, at: yard.C3}, as: hero}
      - {station: {unit: guard, at: yard.D3, seat: 2}, as: foe}
      - station: {unit: archer, at: yard.E3, seat: 2}
    then:
      - take: spell
        with: [hero, foe]
      - pick: 1
      - take: melee
        by: 2
      - expect: hero.health == 7
      - asked: 1
  a_reactive_strike_keeps_the_counter:
    rules: [counter.primary]
    like: yard
    given:
      - {station: {unit: guard, at: yard.C3}, as: hero}
      - {station: {unit: bramble, at: yard.D3, seat: 2}, as: foe}
    then:
      - take: melee
        with: [hero, foe]
      - expect: hero.health == 9
      - asked: 2
  a_strike_between_attacks_provokes_nobody:
    rules: [counter.primary]
    like: yard
    given:
      - {station: {unit: archer, at: yard.D5}, as: hero}
      - {station: {unit: guard, at: yard.E5, seat: 2}, as: foe}
      - strike: {amount: 2, to: foe, from: hero}
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 9
      - asked: 1

  a_bailiff_by_the_border:
    like: yard
    given:
      - {station: {unit: bailiff, at: yard.C2}, as: hero}
      - {station: {unit: guard, at: yard.C1, seat: 2}, as: foe}
  a_hex_that_damages_is_an_attack:
    rules: [turn.harmful-spell, counter.primary]
    like: a_bailiff_by_the_border
    then:
      - take: spell
        with: [hero, foe]
      - pick: 1
      - pick: north
      - take: hold
        by: 2
      - cannot_take: [melee, spell]
  a_hex_after_an_attack_does_no_damage:
    rules: [turn.harmful-spell]
    like: a_bailiff_by_the_border
    then:
      - take: melee
        with: [hero, foe]
      - take: hold
      - take: spell
        with: [hero, foe]
      - pick: 1
      - pick: north
      - expect: foe.health == 9
      - asked: 1
