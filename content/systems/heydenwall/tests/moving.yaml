tests:
  far_apart:
    given:
      - stand: {figure: ralf, x: 20}
      - stand: {figure: bram, x: 60}
      - ready
    start:
      - do_deeds

  an_advance_walks_four:
    like: far_apart
    rules: [move.pace, orders.advance]
    given:
      - set: {ralf.order: advance}
    then:
      - expect: ralf.point == point(24, 20)
  a_charge_runs_nine_at_its_mark:
    like: far_apart
    rules: [move.pace, orders.charge]
    given:
      - stand: {figure: bess, x: 20, y: 70}
      - set: {ralf.order: charge, ralf.mark: bess}
    then:
      - expect: ["ralf.point == point(20, 29)", ralf.facing == 180]
  an_advance_passes_over_a_nearer_foe_behind:
    like: far_apart
    rules: [figure.sight]
    given:
      - stand: {figure: bess, x: 10}
      - set: {ralf.order: advance}
    then:
      - expect: ralf.point == point(24, 20)
  with_nobody_in_sight_an_advance_turns_about:
    like: far_apart
    rules: [orders.advance]
    given:
      - stand: {figure: ralf, x: 20, turned: 180}
      - set: {ralf.order: advance}
    then:
      - expect: ["ralf.point == point(20, 20)", ralf.facing == 90]
  holding_only_turns:
    like: far_apart
    rules: [orders.hold]
    given:
      - stand: {figure: bram, x: 40, y: 40}
    then:
      - expect: ["ralf.point == point(20, 20)", ralf.facing == 135]
  falling_back_keeps_the_foe_in_front:
    like: far_apart
    rules: [orders.fall-back]
    given:
      - set: {ralf.order: fall_back}
    then:
      - expect: ["ralf.point == point(16, 20)", ralf.facing == 90, not ralf.order]
  a_guard_stands_back_to_back:
    like: far_apart
    rules: [orders.guard]
    given:
      - stand: {figure: rhea, x: 17, y: 23}
      - set: {rhea.order: guard, rhea.mark: ralf}
    then:
      - expect: ["rhea.point == point(17, 20)", rhea.facing == 270]
  a_flanker_comes_in_unseen:
    like: far_apart
    rules: [orders.flank]
    given:
      - stand: {figure: ralf, x: 50}
      - stand: {figure: rhea, x: 48, y: 35}
      - set: {rhea.order: flank, rhea.mark: bram}
    start:
      - repeat: 3
        do:
          - do_deeds
    then:
      - expect: ["can_strike(rhea, bram)", "not sees(bram, rhea)"]

  one_deed_a_round:
    like: far_apart
    rules: [round.one-deed]
    given:
      - stand: {figure: bram, x: 28}
      - set: {ralf.order: leap}
    start:
      - follow_order: ralf
    then:
      - expect: ralf.point == point(24, 20)
      - not_logged: attacks

  a_wall_is_gone_round:
    like: far_apart
    rules: [table.obstacles]
    given:
      - stand: {figure: ralf, x: 45, y: 62}
      - stand: {figure: bram, x: 54, y: 62}
      - set: {ralf.order: charge}
    then:
      - expect: ["distance(ralf, bram) > 2", ralf.runs == 1]
      - expect: direction(point(45, 62), ralf) < 45
  no_weapon_reaches_through_a_wall:
    like: far_apart
    rules: [table.obstacles]
    given:
      - stand: {figure: red_pike, x: 47, y: 62}
      - stand: {figure: bram, x: 52, y: 62}
    then:
      - not_logged: attacks

  the_edge_stops_a_runner:
    like: far_apart
    rules: [table.edge]
    given:
      - stand: {figure: ralf, x: 20, y: 5}
      - set: {ralf.order: wander}
    then:
      - expect: ralf.point == point(20, 1)
  falling_back_is_not_fleeing:
    like: far_apart
    rules: [table.edge]
    given:
      - stand: {figure: ralf, x: 3}
      - set: {ralf.order: fall_back}
    then:
      - expect: ralf.point == point(1, 20)
  only_its_own_edge_lets_a_figure_flee:
    like: far_apart
    rules: [table.edge, orders.flee]
    given:
      - stand: {figure: rhea, x: 99}
      - stand: {figure: rolo, x: 10}
      - set: {rhea.order: flee, rolo.order: flee}
    then:
      - expect: ["rhea.point == point(90, 20)", rolo in reds.fled, not rolo.point]
      - ending: none
  the_last_flight_ends_it:
    like: far_apart
    rules: [end]
    given:
      - stand: {figure: ralf, x: 5}
      - set: {ralf.order: flee}
    then:
      - winners: 2

  night_falls:
    like: far_apart
    rules: [end.nightfall]
    given:
      - set: {round: 28}
    start:
      - fight_battle
    then:
      - take: [pass, pass, pass]
      - ending: none
      - take: pass
      - ending: neutral
