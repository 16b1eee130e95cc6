tests:
  an_empire_starts_small:
    rules: [setup.empire]
    players: 3
    then:
      - expect: all(players, level == 1 and energy == 2 and culture == 1 and points == 0)
      - expect: all(players, count(home) == 2 and count(fleet) == 2)

  turns_go_clockwise_with_four_dice:
    rules: [setup.empire]
    players: 3
    dice: [3]
    then:
      - pick: first(players[3].hand)
      - pick: first(players[1].hand)
      - pick: first(players[2].hand)
      - expect: count(dice) == 4
      - {take: pass, by: 3}
      - {take: pass, by: 1}
      - asked: 2

  two_players_have_four_planets:
    rules: [setup.planets]
    then:
      - expect: count(planet_row) == 4
      - hidden: planet_deck
        from: 1

  five_players_have_six_planets:
    rules: [setup.planets]
    players: 5
    then:
      - expect: count(planet_row) == 6

  each_keeps_one_of_two_secret_missions:
    rules: [setup.mission]
    dice: [1]
    then:
      - expect: all(players, count(hand) == 2)
      - pick: first(you.hand)
      - pick: first(players[2].hand)
      - expect: all(players, count(hand) == 1)
      - {seen: you.hand, by: 1}
      - {hidden: you.hand, from: 2}
