tests:
  toe_to_toe:
    given:
      - stand: {figure: ralf, x: 20}
      - stand: {figure: bram, x: 24}
      - ready
    start:
      - attack: {attacker: ralf, defender: bram}

  the_lower_defender_is_hurt:
    like: toe_to_toe
    rules: [fight.roll, figure.kinds]
    dice: [4, 3]
    then:
      - expect: [ralf.health == 3, bram.health == 2]
  the_lower_attacker_is_hurt:
    like: toe_to_toe
    rules: [fight.roll]
    dice: [5, 6]
    then:
      - expect: [ralf.health == 2, bram.health == 3]
  a_tie_hurts_nobody:
    like: toe_to_toe
    rules: [fight.roll]
    dice: [6, 6]
    then:
      - expect: [ralf.health == 3, bram.health == 3]

  a_figure_falls_with_its_last_hit_point:
    like: toe_to_toe
    rules: [figure.health]
    given:
      - stand: {figure: bodo, x: 20, y: 24, turned: 90}
    start:
      - attack: {attacker: ralf, defender: bodo}
      - wound: bram
      - wound: bram
    dice: [2, 1]
    then:
      - expect: [bodo in blues.fallen, not bodo.point, bram.health == 1, bram in blues.ranks]

  a_hit_from_behind_kills:
    like: toe_to_toe
    rules: [figure.behind]
    given:
      - stand: {figure: bram, x: 24, turned: 91}
      - stand: {figure: bess, x: 80}
    dice: [2, 1]
    then:
      - expect: bram in blues.fallen
  a_hit_level_with_the_shoulders_is_seen:
    like: toe_to_toe
    rules: [figure.behind, figure.sight]
    given:
      - stand: {figure: bram, x: 24, turned: 90}
    dice: [2, 1]
    then:
      - expect: bram.health == 2
  an_unseen_attacker_is_never_hurt:
    like: toe_to_toe
    rules: [figure.sight, round.defend]
    given:
      - stand: {figure: bram, x: 24, turned: 180}
    start:
      - do_deeds
    dice: [1, 6]
    then:
      - expect: [ralf.health == 3, bram.health == 3, bram.facing == 90]

  a_defender_meets_every_attack_and_still_acts:
    like: toe_to_toe
    rules: [round.defend]
    given:
      - stand: {figure: rhea, x: 22, y: 23}
    start:
      - do_deeds
    dice: [1, 6, 1, 6, 6, 1]
    then:
      - expect: [ralf.health + rhea.health == 3, bram.health == 3]

  a_backer_adds_one:
    like: toe_to_toe
    rules: [fight.backers]
    given:
      - stand: {figure: rhea, x: 22, y: 23}
      - stand: {figure: rolo, x: 18}
    dice: [3, 3]
    then:
      - logged: 4 against 3
      - expect: bram.health == 2
  backers_add_two_at_most:
    like: toe_to_toe
    rules: [fight.backers]
    given:
      - stand: {figure: rhea, x: 22, y: 23}
      - stand: {figure: rolo, x: 22, y: 17}
      - stand: {figure: red_pike, x: 17}
    dice: [3, 3]
    then:
      - logged: 5 against 3
  backers_cancel_out:
    like: toe_to_toe
    rules: [fight.backers]
    given:
      - stand: {figure: rhea, x: 22, y: 23}
      - stand: {figure: bess, x: 22, y: 17}
    dice: [3, 3]
    then:
      - logged: 3 against 3

  at_the_point_of_a_pike:
    given:
      - stand: {figure: red_pike, x: 20}
      - stand: {figure: bram, x: 27}
      - ready
    start:
      - do_deeds
  a_long_weapon_strikes_from_five:
    like: at_the_point_of_a_pike
    rules: [figure.kinds, fight.reach]
    dice: [4, 3]
    then:
      - expect: bram.health == 2
  a_short_weapon_only_wards_off_and_then_closes:
    like: at_the_point_of_a_pike
    rules: [fight.reach, fight.close]
    dice: [1, 6]
    then:
      - expect: [red_pike.health == 3, bram.health == 3, "distance(bram, red_pike) == 2"]
  a_charge_halts_at_the_point:
    like: at_the_point_of_a_pike
    rules: [fight.reach]
    given:
      - stand: {figure: bram, x: 30}
      - set: {bram.order: charge}
    then:
      - expect: distance(bram, red_pike) == 5
  close_in_both_fight_alike:
    like: at_the_point_of_a_pike
    rules: [fight.close, figure.kinds]
    given:
      - stand: {figure: bram, x: 24}
    dice: [3, 4, 3, 4]
    then:
      - expect: [red_pike.health == 2, bram.health == 2]

  two_runs_tire:
    rules: [move.tired]
    given:
      - stand: {figure: ralf, x: 20}
      - stand: {figure: bram, x: 42}
      - ready
      - set: {ralf.order: charge}
    start:
      - do_deeds
      - do_deeds
      - do_deeds
      - do_deeds
    dice: [4, 5, 6, 5, 1, 1, 2, 2, 3, 3]
    then:
      - logged: "4 against 4"
      - logged: "5 against 5"
      - expect: [ralf.health == 3, bram.health == 3, ralf.runs == 0]
  one_run_does_not:
    like: toe_to_toe
    rules: [move.tired]
    given:
      - set: {ralf.runs: 1}
    dice: [3, 3]
    then:
      - logged: 3 against 3

  the_last_death_ends_it:
    like: toe_to_toe
    rules: [end]
    players: 5
    given:
      - set: {bram.health: 1}
    dice: [6, 1]
    then:
      - winners: [1, 3]
