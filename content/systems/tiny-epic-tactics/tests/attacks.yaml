tests:
  melee_reaches_enemy_neighbours_only:
    rules: [melee.reach]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.D4, seat: 2}
        as: diagonal
      - station: {unit: dummy, at: yard.C2}
        as: friend
    then:
      - can_take: melee
        with: [hero, foe]
      - cannot_take: melee
        with: [hero, diagonal]
      - cannot_take: melee
        with: [hero, friend]

  melee_needs_the_same_height:
    rules: [melee.reach]
    like: yard
    given:
      - station: {unit: guard, at: yard.H8}
        as: hero
      - station: {unit: dummy, at: yard.H7, seat: 2}
    then:
      - cannot_take: melee

  a_peak_is_as_high_as_its_level:
    rules: [melee.reach]
    like: yard
    given:
      - station: {unit: guard, at: yard.B6}
        as: hero
      - station: {unit: dummy, at: yard.B7, seat: 2}
        as: foe
    then:
      - can_take: melee
        with: [hero, foe]

  melee_deals_the_attackers_strength:
    rules: [melee.damage]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 7

  water_adds_one_damage:
    rules: [damage.terrain]
    like: yard
    given:
      - station: {unit: guard, at: yard.C5}
        as: hero
      - station: {unit: dummy, at: yard.B5, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 6

  forest_takes_one_from_any_attack:
    rules: [damage.terrain]
    like: yard
    given:
      - station: {unit: archer, at: yard.C5}
        as: hero
      - station: {unit: stormer, at: yard.E3}
        as: caster
      - station: {unit: dummy, at: yard.E5, seat: 2}
        as: foe
    dice: [knock, knock, knock]
    then:
      - take: missile
        with: [hero, foe]
      - expect: foe.health == 9
      - take: spell
        with: [caster, foe]
      - pick: 1
      - expect: foe.health == 8

  each_knock_face_pushes_one_space:
    rules: [knock.roll]
    like: yard
    given:
      - station: {unit: ram, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.F3 and foe.health == 8

  other_faces_do_not_push:
    rules: [knock.roll]
    like: yard
    given:
      - station: {unit: ram, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.C4, seat: 2}
        as: foe
    dice: [power, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.C5

  the_roll_can_be_declined:
    rules: [knock.roll]
    like: yard
    given:
      - station: {unit: ram, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - take: no
      - expect: foe.space == yard.D3

  higher_ground_stops_a_push_for_one_damage:
    rules: [knock.stop]
    like: yard
    given:
      - station: {unit: ram, at: yard.H4}
        as: hero
      - station: {unit: dummy, at: yard.H5, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.H6 and foe.health == 7

  a_figure_stops_a_push_for_one_damage:
    rules: [knock.stop]
    like: yard
    given:
      - station: {unit: ram, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.F3, seat: 2}
    dice: [knock, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.E3 and foe.health == 7

  a_portal_stops_a_push_for_one_damage:
    rules: [knock.stop]
    like: yard
    given:
      - station: {unit: ram, at: yard.C4}
        as: hero
      - station: {unit: dummy, at: yard.B4, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.B4 and foe.health == 7

  the_border_stops_a_push_for_one_damage:
    rules: [knock.stop]
    like: yard
    given:
      - station: {unit: ram, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.C2, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.C1 and foe.health == 7

  a_drop_does_not_stop_a_push:
    rules: [knock.stop]
    like: yard
    given:
      - station: {unit: ram, at: yard.I7}
        as: hero
      - station: {unit: dummy, at: yard.H7, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.F7 and foe.health == 8

  a_push_into_a_village_heals_nothing:
    rules: [knock.no-terrain]
    like: yard
    given:
      - station: {unit: ram, at: yard.F5}
        as: hero
      - station: {unit: dummy, at: yard.G5, seat: 2}
        as: foe
    dice: [knock, miss]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.H5 and foe.health == 8

  water_does_not_slow_a_push:
    rules: [knock.no-terrain]
    like: yard
    given:
      - station: {unit: ram, at: yard.D5}
        as: hero
      - station: {unit: dummy, at: yard.C5, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
      - expect: foe.space == yard.A5 and foe.health == 8

  a_unit_at_no_health_is_captured:
    rules: [capture]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - set: {foe.health: 3}
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe in you.captives and not foe.space

  a_counter_captures_for_the_defender:
    rules: [capture]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.D3, seat: 2}
        as: foe
      - set: {hero.health: 3}
    then:
      - take: melee
        with: [hero, foe]
      - take: melee
        by: 2
      - expect: hero in players[2].captives

  nobody_captures_their_own:
    rules: [capture]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
    start:
      - damage: {amount: 10, to: hero}
    then:
      - expect: hero in fallen and not hero.space and not any(players.captives)

  the_ballista_hits_within_four_and_pushes_any_way:
    rules: [ballista]
    like: yard
    given:
      - station: {unit: dummy, at: yard.E7}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: distant
    then:
      - cannot_take: ballista
        with: [hero, distant]
      - take: ballista
        with: [hero, foe]
      - pick: east
      - expect: foe.health == 9 and foe.space == yard.F3

  the_ballista_is_an_attack_and_can_be_countered:
    rules: [ballista]
    like: yard
    given:
      - station: {unit: archer, at: yard.E7}
        as: hero
      - station: {unit: archer, at: yard.F6, seat: 2}
        as: foe
    then:
      - take: ballista
        with: [hero, foe]
      - pick: west
      - can_take: missile
        by: 2
      - take: hold
      - cannot_take: [ballista, missile]

  a_die_has_two_of_each_face:
    rules: [dice.faces]
    like: yard
    then:
      - expect: count(die_faces) == 6
      - expect: count(die_faces where it == knock) == 2
      - expect: count(die_faces where it == miss) == 2
      - expect: count(die_faces where it == power) == 2
