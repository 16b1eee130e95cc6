tests:
  each_player_gets_one_unit_of_each_class:
    rules: [setup.party]
    players: 4
    then:
      - expect: all(players, count(party) == 4)
      - expect: all(players, any(party, it is fighter) and any(party, it is rogue))
      - expect: all(players, any(party, it is wizard) and any(party, it is beast))
      - expect: all(units, health == 10 and ammo == missile.ammo and mana == spell.mana)
      - expect: sum(units.ammo) == 16 and sum(units.mana) == 24

  chance_picks_the_first_player:
    rules: [setup.party, setup.place]
    players: 3
    start:
      - set_up
    dice: [3]
    then:
      - expect: first_player == players[3]
      - asked: 3

  each_player_fills_a_free_corner:
    rules: [setup.place]
    players: 3
    start:
      - set_up
    dice: [1]
    then:
      - pick: northwest
        by: 1
      - offered: [yard.A1, yard.B1, yard.A2, yard.B2]
      - pick: yard.A1
      - pick: yard.B1
      - pick: yard.A2
      - expect: all(you.party, space in area(northwest))
      - offered: [northeast, southeast, southwest]
        by: 2

  two_players_split_between_opposite_corners:
    rules: [setup.place-two]
    start:
      - set_up
    dice: [1]
    then:
      - pick: northwest
      - pick: [guard, archer]
      - pick: yard.A1
      - pick: yard.B2
      - offered: [yard.I8, yard.J8, yard.I9, yard.J9]
      - pick: yard.I8
      - pick: yard.J9
      - expect: count(you.party where space in area(southeast)) == 2
      - offered: [northeast, southwest]
        by: 2

  each_player_keeps_one_of_two_tactics:
    rules: [setup.tactic]
    like: empty_yard
    start:
      - deal_tactics
    then:
      - expect: count(you.hand) == 2
      - hidden: you.hand
        from: 2
      - pick: first(you.hand)
        by: 1
      - pick: first(players[2].hand)
        by: 2
      - expect: all(players, count(hand) == 1)
      - expect: count(tactic_deck) == count(every(tactic)) - 2
