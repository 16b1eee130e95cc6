tests:
  a_full_space_is_closed_and_so_is_one_whose_condition_fails:
    given:
      - set: {players.workers: 1}
      - set: {"players[1].coins": 2, "players[3].coins": 2}
    start: [place_workers]
    then:
      - offered: [mine, school]
      - pick: mine
      - logged: Player 2 has nowhere to place a worker
      - expect:
          - players.coins == [4, 0, 0]
          - players.workers == [1, 1, 2]

  a_space_holds_as_many_as_it_has_room_for_until_the_next_round:
    given:
      - set: {players.workers: 1, players.coins: 4, first_player: "players[2]"}
    start: [place_workers, place_workers]
    then:
      - {pick: school, by: 2}
      - {pick: school, by: 3}
      - expect:
          - players.coins == [6, 2, 2]
          - round == 2 and not any(worker_spaces.visitors)
          - players[3].idle_workers == 2
      - offered: [mine, school]
      - asked: 2
