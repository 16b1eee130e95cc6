tests:
  a_whole_game:
    like: table
    players: 3
    start: [take_turns, finish_game]

  the_round_is_played_out:
    rules: [end.trigger]
    like: a_whole_game
    given:
      - set:
          players[2].points: 18
      - station: {at: ore, step: 2, seat: 2}
      - set: {you.culture: 0}
    dice: [move, move, move, move, economy]
    then:
      - take: pass
      - {take: activate, with: economy, by: 2}
      - {take: pass, by: 2}
      - ending: none
      - {take: pass, by: 3}
      - winners: 2

  twenty_points_and_a_mission_do_not_end_it:
    rules: [end.trigger, end.mission]
    like: a_whole_game
    given:
      - set: {you.energy: 7}
      - {move: hoard, to: you.hand}
      - score: 20
    then:
      - take: [pass, pass, pass]
      - expect: round == 2

  running_out_of_planets_ends_it_and_a_tie_is_shared:
    rules: [end.trigger, end.mission]
    like: a_whole_game
    given:
      - {move: planet_row, to: none}
    then:
      - take: [pass, pass, pass]
      - winners: [1, 2, 3]

  a_mission_can_overtake_the_leader:
    rules: [end.mission]
    like: a_whole_game
    given:
      - score: 21
      - {move: renown, to: you.hand}
      - set: {next_player.points: 19, next_player.energy: 5}
      - {move: hoard, to: next_player.hand}
    then:
      - take: [pass, pass, pass]
      - expect: players.points == [21, 22, 0]
      - winners: 2
      - {seen: hoard, by: 1}
