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

  a_pile_grows_each_round_until_it_is_taken:
    given:
      - set: {players.workers: 0, you.workers: 1}
      - {create: jetty, in: worker_spaces}
    start: [place_workers, place_workers, place_workers]
    then:
      - pick: mine
      - pick: jetty
      - expect: [you.coins == 2 + 4, sum(worker_spaces.pile) == 2]

  a_new_first_player_leads_only_from_the_next_round:
    given:
      - {create: square, in: worker_spaces}
    start: [place_workers, place_workers]
    then:
      - {pick: square, by: 1}
      - {pick: square, by: 2}
      - {pick: square, by: 3}
      - {pick: square, by: 1}
      - {pick: square, by: 2}
      - {pick: square, by: 3}
      - expect: round == 2
      - asked: 3

  a_card_answers_each_round_and_only_its_owners_visits:
    given:
      - set: {players.workers: 1}
      - {create: square, in: worker_spaces}
      - {move: agent, to: "players[2].kept"}
    start: [place_workers]
    then:
      - pick: square
      - expect: players.points == [0, 1, 0]
      - pick: square
      - pick: square
      - expect: players.points == [0, 111, 0]
