tests:
  range_is_in_steps_and_nothing_blocks_it:
    rules: [missile.range]
    like: yard
    given:
      - station: {unit: archer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
      - station: {unit: dummy, at: yard.F3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.E1, seat: 2}
        as: distant
    then:
      - can_take: missile
        with: [hero, foe]
      - cannot_take: missile
        with: [hero, distant]

  range_is_longer_from_above:
    rules: [missile.range]
    like: yard
    given:
      - station: {unit: archer, at: yard.H7}
        as: hero
      - station: {unit: dummy, at: yard.H3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.H2, seat: 2}
        as: distant
    then:
      - can_take: missile
        with: [hero, foe]
      - cannot_take: missile
        with: [hero, distant]

  range_is_shorter_from_below:
    rules: [missile.range]
    like: yard
    given:
      - station: {unit: archer, at: yard.H5}
        as: hero
      - station: {unit: dummy, at: yard.H7, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.I7, seat: 2}
        as: distant
    then:
      - can_take: missile
        with: [hero, foe]
      - cannot_take: missile
        with: [hero, distant]

  a_peak_has_everything_in_range:
    rules: [missile.peak]
    like: yard
    given:
      - station: {unit: archer, at: yard.B7}
        as: hero
    then:
      - can_take: missile
        with: [hero, far_foe]

  each_miss_face_costs_one_more_ammo:
    rules: [missile.ammo]
    like: yard
    given:
      - station: {unit: archer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
    dice: [miss, power]
    then:
      - take: missile
        with: [hero, foe]
      - expect: hero.ammo == 2 and foe.health == 8

  the_last_ammo_can_pay_for_a_hit:
    rules: [missile.ammo]
    like: yard
    given:
      - station: {unit: archer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - set: {hero.ammo: 3}
    dice: [miss, miss]
    then:
      - take: missile
        with: [hero, foe]
      - expect: hero.ammo == 0 and foe.health == 8

  a_unit_that_cannot_pay_misses:
    rules: [missile.ammo]
    like: yard
    given:
      - station: {unit: archer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - set: {hero.ammo: 2}
    dice: [miss, miss]
    then:
      - take: missile
        with: [hero, foe]
      - expect: hero.ammo == 0 and foe.health == 10

  no_ammo_no_shot:
    rules: [missile.ammo]
    like: yard
    given:
      - station: {unit: archer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - set: {hero.ammo: 0}
    then:
      - cannot_take: missile

  mana_buys_dice_and_power_strengthens:
    rules: [spell.cast]
    like: yard
    given:
      - station: {unit: mage, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.F3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.G3, seat: 2}
        as: distant
    dice: [power, miss, power]
    then:
      - cannot_take: spell
        with: [hero, distant]
      - take: spell
        with: [hero, foe]
      - offered: [1, 2, 3]
      - pick: 3
      - expect: hero.mana == 2 and foe.health == 7

  dice_are_limited_by_mana:
    rules: [spell.cast]
    like: yard
    given:
      - station: {unit: mage, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.F3, seat: 2}
        as: foe
      - set: {hero.mana: 3}
    then:
      - take: spell
        with: [hero, foe]
      - offered: [1, 2]

  a_spell_needs_two_mana:
    rules: [spell.cast]
    like: yard
    given:
      - station: {unit: mage, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.F3, seat: 2}
        as: foe
      - set: {hero.mana: 1}
    then:
      - cannot_take: spell

  area_damage_spares_allies:
    rules: [spell.area]
    like: yard
    given:
      - station: {unit: stormer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.F3, seat: 2}
        as: beside
      - station: {unit: dummy, at: yard.D3}
        as: friend
    then:
      - take: spell
        with: [hero, foe]
      - pick: 1
      - expect: foe.health == 8 and beside.health == 8 and friend.health == 10
