tests:
  steps_are_orthogonal_and_cost_one:
    rules: [move.steps]
    like: yard
    given:
      - station: {unit: guard, at: yard.D2}
        as: hero
    start:
      - advance: {unit: hero, points: 1}
    then:
      - offered: [yard.D1, yard.C2, yard.E2, yard.D3]
      - pick: yard.E2
      - expect: hero.space == yard.E2

  a_move_spends_the_units_movement:
    rules: [move.steps]
    like: yard
    given:
      - station: {unit: guard, at: yard.A1}
        as: hero
    then:
      - take: move
        with: hero
      - can_pick: [yard.D1, yard.C2]
      - cannot_pick: [yard.E1, yard.C3]

  friends_can_be_passed_and_enemies_cannot:
    rules: [move.figures]
    like: yard
    given:
      - station: {unit: guard, at: yard.A1}
        as: hero
      - station: {unit: dummy, at: yard.B1}
      - station: {unit: dummy, at: yard.A2, seat: 2}
    start:
      - advance: {unit: hero, points: 2}
    then:
      - offered: [yard.C1, yard.B2]

  a_unit_that_is_hemmed_in_cannot_move:
    rules: [move.figures]
    like: yard
    given:
      - station: {unit: guard, at: yard.A1}
        as: hero
      - station: {unit: dummy, at: yard.B1, seat: 2}
      - station: {unit: dummy, at: yard.A2, seat: 2}
    then:
      - cannot_take: move
        with: hero

  stepping_up_costs_one_more_whatever_the_height:
    rules: [move.climb]
    like: yard
    given:
      - station: {unit: guard, at: yard.H8}
        as: hero
    start:
      - advance: {unit: hero, points: 2}
    then:
      - can_pick: yard.H7
      - cannot_pick: yard.I7

  one_point_does_not_climb:
    rules: [move.climb]
    like: yard
    given:
      - station: {unit: guard, at: yard.H8}
        as: hero
    start:
      - advance: {unit: hero, points: 1}
    then:
      - cannot_pick: yard.H7

  stepping_down_costs_nothing_more:
    rules: [move.climb]
    like: yard
    given:
      - station: {unit: guard, at: yard.H7}
        as: hero
    start:
      - advance: {unit: hero, points: 1}
    then:
      - can_pick: [yard.H8, yard.G7, yard.I7]

  water_and_peaks_cost_one_more:
    rules: [move.terrain]
    like: yard
    given:
      - station: {unit: guard, at: yard.B6}
        as: hero
    start:
      - advance: {unit: hero, points: 1}
    then:
      - offered: [yard.A6, yard.C6]

  two_points_enter_water_or_a_peak:
    rules: [move.terrain]
    like: yard
    given:
      - station: {unit: guard, at: yard.B6}
        as: hero
    start:
      - advance: {unit: hero, points: 2}
    then:
      - can_pick: [yard.B5, yard.B7]

  leaving_water_is_free:
    rules: [move.terrain]
    like: yard
    given:
      - station: {unit: guard, at: yard.B5}
        as: hero
    start:
      - advance: {unit: hero, points: 1}
    then:
      - offered: [yard.A5, yard.C5, yard.B4, yard.B6]

  two_points_do_not_climb_onto_the_ballista:
    rules: [move.terrain]
    like: yard
    given:
      - station: {unit: guard, at: yard.E6}
        as: hero
    start:
      - advance: {unit: hero, points: 2}
    then:
      - cannot_pick: yard.E7

  three_points_climb_onto_the_ballista:
    rules: [move.terrain]
    like: yard
    given:
      - station: {unit: guard, at: yard.E6}
        as: hero
    start:
      - advance: {unit: hero, points: 3}
    then:
      - can_pick: yard.E7

  keywords_waive_the_costs:
    rules: [move.climb, move.terrain]
    like: yard
    given:
      - station: {unit: goat, at: yard.H8}
        as: hero
      - station: {unit: goat, at: yard.B6}
        as: wader
    start:
      - advance: {unit: hero, points: 1}
      - advance: {unit: wader, points: 1}
    then:
      - pick: yard.H7
      - can_pick: yard.B5
      - cannot_pick: yard.B7

  a_village_heals_and_refills_in_passing:
    rules: [move.village]
    like: yard
    given:
      - station: {unit: archer, at: yard.G5}
        as: hero
      - set: {hero.health: 3, hero.ammo: 0}
    start:
      - advance: {unit: hero, points: 2}
    then:
      - pick: yard.I5
      - expect: hero.health == 7 and hero.ammo == 4

  a_unit_can_steer_through_a_village_with_a_friend_in_it:
    rules: [move.village, move.figures]
    like: yard
    given:
      - station: {unit: mage, at: yard.G5}
        as: hero
      - station: {unit: dummy, at: yard.H5}
      - set: {hero.mana: 0}
    start:
      - advance: {unit: hero, points: 2}
    then:
      - pick: yard.H5
      - cannot_take: no
      - pick: yard.H4
      - expect: hero.mana == 6 and hero.space == yard.H4

  a_village_helps_once_a_turn:
    rules: [move.village-once]
    like: yard
    given:
      - station: {unit: guard, at: yard.G5}
        as: hero
      - set: {hero.health: 1}
    start:
      - advance: {unit: hero, points: 3}
    then:
      - pick: yard.H5
      - take: yes
      - pick: yard.H4
      - expect: hero.health == 5
      - do: [advance: {unit: hero, points: 1}]
      - pick: yard.H5
      - expect: hero.health == 5

  a_unit_must_step_off_its_village_and_back:
    rules: [move.village-once]
    like: yard
    given:
      - station: {unit: guard, at: yard.H5}
        as: hero
      - set: {hero.health: 1}
    then:
      - expect: hero.health == 1
      - take: move
        with: hero
      - pick: yard.H4
      - take: yes
      - pick: yard.H5
      - expect: hero.health == 5

  portals_join_each_to_each:
    rules: [move.portal]
    like: yard
    given:
      - station: {unit: guard, at: yard.A4}
        as: hero
    start:
      - advance: {unit: hero, points: 1}
    then:
      - can_pick: [yard.J6, yard.C9]
      - pick: yard.J6
      - expect: hero.space == yard.J6

  an_enemy_blocks_a_portal:
    rules: [move.portal]
    like: yard
    given:
      - station: {unit: guard, at: yard.A4}
        as: hero
      - station: {unit: dummy, at: yard.J6, seat: 2}
    start:
      - advance: {unit: hero, points: 2}
    then:
      - can_pick: yard.C8
      - cannot_pick: [yard.J6, yard.J5]

  no_attack_goes_through_a_portal:
    rules: [move.portal-no-attack]
    like: yard
    given:
      - station: {unit: archer, at: yard.A4}
        as: hero
      - station: {unit: dummy, at: yard.J6, seat: 2}
        as: foe
    then:
      - cannot_take: [melee, missile]
