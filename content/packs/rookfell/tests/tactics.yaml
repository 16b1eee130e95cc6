tests:
  forced_march_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - move: forced_march
        to: you.hand
    then:
      - pick: forced_march
      - pick: hero
      - pick: yard.E3
      - expect: actions_left == 3
      - can_take: move
        with: hero

  second_wind_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - move: second_wind
        to: you.hand
      - set: {hero.weakened: true}
    then:
      - take: no
      - pick: second_wind
      - expect: not hero.weakened

  field_kitchen_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.E2}
        as: hero
      - move: field_kitchen
        to: you.hand
      - set: {hero.health: 1, spare.health: 1}
    then:
      - pick: field_kitchen
      - expect: hero.health == 3 and spare.health == 1

  field_kitchen_feeds_one_ally_where_there_are_no_flags:
    like: practice
    given:
      - move: open_flags to none
      - move: field_kitchen to you.hand
      - set: {spare.health: 1}
    then:
      - pick: field_kitchen
      - pick: spare
      - expect: spare.health == 3

  backs_to_the_wall_works:
    like: practice
    given:
      - station: {unit: dummy, at: yard.C3, seat: 2}
      - move: backs_to_the_wall
        to: you.hand
    then:
      - pick: backs_to_the_wall
      - expect: actions_left == 4

  flash_flood_works:
    like: practice
    given:
      - station: {unit: dummy, at: yard.B5, seat: 2}
        as: foe
      - move: flash_flood
        to: you.hand
    then:
      - pick: flash_flood
      - expect: foe.health == 8 and far_foe.health == 10

  smoke_them_out_works:
    like: practice
    given:
      - station: {unit: dummy, at: yard.E5, seat: 2}
        as: foe
      - move: smoke_them_out
        to: you.hand
    then:
      - pick: smoke_them_out
      - expect: foe.weakened and not far_foe.weakened

  from_the_heights_works:
    like: practice
    given:
      - station: {unit: archer, at: yard.H7}
        as: hero
      - station: {unit: dummy, at: yard.H4, seat: 2}
        as: foe
      - move: from_the_heights
        to: you.hand
    dice: [knock, knock]
    then:
      - take: missile
        with: [hero, foe]
      - take: yes
      - expect: foe.health == 6

  out_of_the_bracken_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.E5}
        as: hero
      - station: {unit: dummy, at: yard.F5, seat: 2}
        as: foe
      - move: out_of_the_bracken
        to: you.hand
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.health == 5

  hammer_and_anvil_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.E3}
      - move: hammer_and_anvil
        to: you.hand
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.health == 6 and foe.weakened

  no_quarter_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: no_quarter
        to: you.hand
      - set: {foe.weakened: true}
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.health == 5

  lucky_buckle_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: lucky_buckle
        to: players[2].hand
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.health == 9

  not_today_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: not_today
        to: players[2].hand
      - set: {foe.health: 2}
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.health == 2

  hit_and_run_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.D3, seat: 2}
        as: foe
      - move: hit_and_run
        to: you.hand
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - pick: yard.A2
      - asked: 1
      - expect: hero.health == 10

  tooth_for_a_tooth_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: tooth_for_a_tooth
        to: players[2].hand
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: hero.health == 8

  change_the_guard_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: change_the_guard
        to: players[2].hand
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - pick: far_foe
      - expect: foe.space == yard.I1 and far_foe.space == yard.D3

  spoils_of_the_field_works:
    like: practice
    given:
      - station: {unit: archer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: spoils_of_the_field
        to: you.hand
      - set: {foe.health: 1, hero.health: 1, hero.ammo: 0}
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: hero.health == 2 and hero.ammo == 4

  close_ranks_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.A1, seat: 2}
      - move: close_ranks
        to: players[2].hand
      - set: {foe.health: 1, far_foe.weakened: true}
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: not far_foe.weakened and count(players[2].hand) == 1

  shoulder_charge_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.B3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: shoulder_charge
        to: you.hand
    then:
      - take: move
        with: hero
      - pick: yard.C3
      - take: yes
      - expect: foe.space == yard.F3

  caltrops_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.B3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: caltrops
        to: players[2].hand
    then:
      - take: move
        with: hero
      - pick: yard.C3
      - take: yes
      - expect: hero.health == 8

  cut_the_halyard_works:
    like: practice
    given:
      - station: {unit: guard, at: yard.D1}
      - move: cut_the_halyard
        to: players[2].hand
    then:
      - take: yes
      - expect: sun_flag.progress == 0 and sun_flag.triggered
