tests:
  a_damaged_target_may_strike_back:
    rules: [counter.allowed]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - cannot_take: [missile, spell]
      - take: melee
        by: 2
      - expect: hero.health == 7

  a_counter_must_reach_after_the_push:
    rules: [counter.allowed]
    like: yard
    given:
      - station: {unit: ram, at: yard.C3}
        as: hero
      - station: {unit: archer, at: yard.D3, seat: 2}
        as: foe
    dice: [knock, miss, power, power]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - cannot_take: melee
      - take: missile
        by: 2
      - expect: hero.health == 8

  a_spell_can_counter:
    rules: [counter.allowed]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: mage, at: yard.D3, seat: 2}
        as: foe
    dice: [power]
    then:
      - take: melee
        with: [hero, foe]
      - take: spell
        by: 2
      - pick: 1
        by: 2
      - expect: hero.health == 8

  an_unharmed_target_cannot_counter:
    rules: [counter.allowed]
    like: yard
    given:
      - station: {unit: archer, at: yard.D5}
        as: hero
      - station: {unit: guard, at: yard.E5, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 10
      - asked: 1

  area_damage_allows_no_counter:
    rules: [counter.allowed]
    like: yard
    given:
      - station: {unit: stormer, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: spell
        with: [hero, foe]
      - pick: 1
      - expect: foe.health == 8
      - asked: 1

  a_weakened_unit_pays_to_counter:
    rules: [counter.weakened]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.D3, seat: 2}
        as: foe
      - set: {foe.weakened: true}
    then:
      - take: melee
        with: [hero, foe]
      - take: melee
        by: 2
      - expect: foe.health == 5 and not foe.weakened and hero.health == 7

  a_weakened_unit_that_cannot_pay_cannot_counter:
    rules: [counter.weakened]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.D3, seat: 2}
        as: foe
      - set: {foe.weakened: true, foe.health: 5}
    then:
      - take: melee
        with: [hero, foe]
      - asked: 1

  a_counter_cannot_be_countered:
    rules: [counter.once]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - take: melee
        by: 2
      - cannot_take: hold
      - can_take: pass
        by: 1
