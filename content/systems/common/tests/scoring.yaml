tests:
  a_majority_goes_by_owner_and_none_scores_nothing:
    given:
      - {move: "first(copies(shell), 2)", to: "players[2].kept"}
      - {move: pearl, to: "players[3].kept"}
    start:
      - score_majority: {cards: players.kept, awards: [6, 3, 1]}
    then:
      - expect: players.points == [0, 6, 3]

  tied_players_split_the_awards:
    start:
      - score_most: {of: [4, 1, 4], awards: [6, 3, 1]}
    then:
      - expect: players.points == [4, 1, 4]

  a_tie_for_the_last_award_splits_just_that:
    start:
      - score_most: {of: [4, 1, 1], awards: [6, 3]}
    then:
      - expect: players.points == [6, 1, 1]

  tied_players_may_each_get_the_higher:
    start:
      - score_most: {of: [4, 1, 4], awards: [6, 3, 1], ties: higher}
    then:
      - expect: players.points == [6, 1, 6]

  tied_players_may_each_get_the_lower:
    start:
      - score_most: {of: [4, 1, 4], awards: [6, 3, 1], ties: lower}
    then:
      - expect: players.points == [3, 1, 3]

  tied_players_may_get_nothing:
    start:
      - score_most: {of: [4, 1, 4], awards: [6, 3, 1], ties: nothing}
    then:
      - expect: players.points == [0, 1, 0]

  each_set_scores_once_and_further_copies_start_another:
    given:
      - {move: "last(copies(shell), 5) + first(copies(pearl), 3) + pebble", to: you.kept}
    start:
      - score_sets: you.kept
    then:
      - expect: you.points == 6 + 3 + 5

  sets_score_for_whoever_owns_them:
    given:
      - {move: "first(copies(shell), 2)", to: "players[2].kept"}
      - {move: last(copies(shell)), to: "players[3].kept"}
    start:
      - score_sets: players.kept
    then:
      - expect: players.points == [0, 3, 1]

  cards_score_before_the_winner_is_found:
    given:
      - {move: statue, to: "players[2].kept"}
      - set: {you.points: 2}
    start: [most_points_wins]
    then:
      - winners: 2
