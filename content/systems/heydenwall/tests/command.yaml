tests:
  deployment_goes_on_until_both_are_ready:
    rules: [setup.deploy]
    then:
      - expect: ["all(reds.ranks, inside(it, 'left'))", "all(blues.ranks, facing == 270)"]
      - take: pass
        by: 1
      - take: rearrange
        by: 2
      - cannot_pick: ralf
      - pick: bram
      - cannot_pick: point(4, 4)
      - pick: point(88, 4)
      - expect: bram.point == point(88, 4)
      - take: rearrange
        by: 1
      - pick: red_van
      - pick: point(12, 28)
      - expect: all(reds.ranks, inside(it, 'left'))
      - take: pass
        by: 2
      - take: pass
        by: 1
      - offered: [advance, hold, charge, flank]

  facing_off:
    given:
      - stand: {figure: ralf, x: 20}
      - stand: {figure: rhea, x: 20, y: 30}
      - stand: {figure: red_pike, x: 20, y: 40}
      - stand: {figure: bram, x: 60}
      - stand: {figure: bodo, x: 60, y: 30}
      - ready
    start:
      - battle_round

  those_with_no_order_follow_the_strategy:
    like: facing_off
    rules: [setup.strategy]
    start:
      - state_strategies
      - battle_round
    then:
      - pick: advance
        by: 1
      - pick: hold
        by: 2
      - pick: hold
      - pick: rhea
      - take: [pass, pass]
      - expect:
          - ralf.point == point(24, 20)
          - rhea.point == point(20, 30)
          - bram.point == point(60, 20)

  three_orders_each:
    like: facing_off
    rules: [round.orders]
    then:
      - pick: advance
      - pick: red_van
      - pick: hold
      - pick: rhea
      - pick: charge
        by: 1
      - pick: red_pike
      - offered: [bram, bodo]
      - pick: bodo
      - asked: 2
      - expect: [ralf.order is advance, rhea.order is hold, red_pike.mark is bodo]

  in_a_fight:
    given:
      - stand: {figure: ralf, x: 20}
      - stand: {figure: bram, x: 24}
      - ready
      - set: {ralf.order: flee}
    start:
      - make_rulings
      - do_deeds
  a_fighter_ignores_its_order:
    like: in_a_fight
    rules: [round.engaged]
    dice: [2, 2, 2, 2]
    then:
      - expect: ["ralf.point == point(20, 20)", not ralf.order]
  the_master_may_release_it:
    like: in_a_fight
    rules: [round.engaged, master.rules]
    players: 3
    then:
      - take: release
        by: 3
      - take: pass
      - expect: ["ralf.point == point(11, 20)", not ralf.is_released]

  commanders_have_their_own_bands:
    like: facing_off
    rules: [command.groups]
    players: 4
    then:
      - pick: hold
        by: 1
      - offered: [red_van, ralf, rhea]
      - pick: ralf
      - take: [pass, pass]
      - pick: hold
        by: 3
      - offered: [red_rear, red_pike]
  a_general_commands_the_whole_side:
    like: facing_off
    rules: [command.groups, command.general]
    players: 6
    start:
      - state_strategies
      - battle_round
    then:
      - pick: hold
        by: 5
      - pick: hold
        by: 6
      - take: [pass, pass, pass, pass]
      - pick: hold
        by: 5
      - offered: [red_van, red_rear, ralf, rhea, red_pike]

  each_side_may_do_without_a_general:
    rules: [command.general]
    players: 7
    then:
      - take: no
        by: 1
      - take: yes
        by: 2
      - expect:
          - (players where role == general).seat == [6]
          - unique(each(reds.ranks, owner)).seat == [1, 3, 5]
          - unique(each(blues.ranks, owner)).seat == [2, 4]

  two_to_choose_from:
    given:
      - stand: {figure: red_pike, x: 20}
      - stand: {figure: bram, x: 26}
      - stand: {figure: bodo, x: 26, y: 23}
      - ready
    start:
      - make_rulings
      - fight_on: {figure: red_pike, among: opponents(red_pike)}
  the_rules_strike_at_the_weakest:
    like: two_to_choose_from
    rules: [master.rules]
    dice: [6, 1]
    then:
      - expect: bodo in blues.fallen
  a_person_says_who_attacks_whom_and_with_what_bonus:
    like: two_to_choose_from
    rules: [master.rules]
    players: 3
    dice: [3, 3]
    then:
      - take: set_bonus
        by: 3
      - pick: bram
      - pick: -2
      - take: pass
      - pick: bram
        by: 3
      - logged: 3 against 1
  a_person_may_waive_the_penalty_for_running:
    like: in_a_fight
    rules: [master.rules, move.tired]
    players: 3
    given:
      - set: {ralf.runs: 2}
    start:
      - attack: {attacker: ralf, defender: bram}
    dice: [3, 3]
    then:
      - take: "no"
        by: 3
      - logged: 3 against 3
  a_person_lets_a_figure_act_on_its_own:
    like: facing_off
    rules: [master.rules]
    players: 3
    then:
      - take: [pass, pass, own_idea]
      - pick: bram
      - pick: advance
      - take: pass
      - expect: bram.point == point(56, 20)
