tests:
  one_gold_each_turn_for_both:
    rules: [turn.gold]
    like: table
    given:
      - create: giant
        in: me.hand
      - create: blast
        in: me.hand
      - create: spark
        in: rival.hand
    then:
      - expect: me.gold == 1 and rival.gold == 1
      - take: play_card
        with: giant
      - cannot_take: play_card
        with: blast
      - can_take: play_card
        with: squire
      - take: [pass, pass]
      - expect: active_player == rival and me.gold == 1 and rival.gold == 1

  a_response_costs_gold_too:
    rules: [turn.gold]
    like: table
    given:
      - create: blast
        in: rival.hand
      - create: doom
        in: rival.hand
      - create: prayer
        in: rival.hand
    then:
      - take: pass
      - take: play_in_response
        with: doom
      - cannot_take: play_in_response
        with: blast

  only_the_active_player_prepares:
    rules: [turn.start]
    like: table
    given:
      - create: giant
        in: me.in_play
        as: mine
      - create: giant
        in: rival.in_play
        as: theirs
      - set: {mine.position: flipped, theirs.position: expended}
    then:
      - expect: mine.position == prepared and theirs.position == expended
      - take: pass
      - expect: theirs.position == prepared

  plays_attacks_and_powers_in_any_order:
    rules: [turn.main]
    like: table
    given:
      - create: giant
        in: me.in_play
      - create: healer
        in: me.in_play
      - create: herald
        in: me.hand
      - create: raider
        in: me.hand
    then:
      - take: play_card
        with: herald
      - take: declare_attack
      - pick: [giant]
      - take: [pass, pass]
      - pick: healer
      - take: play_card
        with: raider
      - expect: me.health == 35 and rival.health == 24
      - can_take: declare_attack

  nobody_responds_to_a_card:
    rules: [turn.no-response]
    like: table
    given:
      - create: blast
        in: me.hand
      - create: prayer
        in: rival.hand
    then:
      - take: play_card
        with: blast
      - pick: rival
        by: 1
      - expect: rival.health == 22
      - asked: 1

  the_three_windows:
    rules: [turn.windows]
    like: table
    given:
      - create: giant
        in: me.in_play
      - create: squire
        in: rival.in_play
      - create: prayer
        in: rival.hand
    then:
      - take: declare_attack
      - can_take: play_in_response
        by: 2
      - take: pass
      - pick: []
        by: 2
      - expect: rival.health == 30
      - can_take: play_in_response
        by: 2
      - take: pass
      - expect: rival.health == 24
      - take: pass
        by: 1
      - can_take: play_in_response
        by: 2

  the_attacker_may_answer_a_play:
    rules: [turn.windows]
    like: table
    given:
      - create: giant
        in: me.in_play
      - create: spark
        in: me.hand
      - create: prayer
        in: rival.hand
    then:
      - take: declare_attack
      - take: pass
        by: 1
      - take: play_in_response
        with: prayer
      - can_take: play_in_response
        by: 1

  events_ambushers_and_powers_fit_a_window:
    rules: [turn.plays]
    like: table
    given:
      - create: prayer
        in: rival.hand
      - create: lurker
        in: rival.hand
      - create: healer
        in: rival.in_play
    then:
      - take: pass
      - asked: 2
      - offered: [prayer, lurker, healer]
      - cannot_take: declare_attack

  a_last_play_reopens_the_main_phase:
    rules: [turn.end]
    like: table
    given:
      - create: prayer
        in: rival.hand
      - create: lurker
        in: rival.hand
      - create: spark
        in: rival.hand
    then:
      - take: pass
      - take: play_in_response
        with: prayer
      - take: play_in_response
        with: lurker
      - take: pass
        by: 2
      - can_take: play_card
        by: 1
      - take: [pass, pass]
      - expect: active_player == rival
