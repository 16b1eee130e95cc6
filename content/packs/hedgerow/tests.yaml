# Run these with `tablewright test`.
tests:
  a_basket_scores_each_of_its_sets:
    given:
      - move: first(copies(bramble), 4) + first(copies(hazelnut), 3) + crab_apple
        to: you.kept
    start: [score_sets: you.kept]
    then:
      - expect: you.points == 10 + 5 + 2

  the_most_feathers_score_and_the_baskets_are_emptied:
    given:
      - {move: "first(copies(feather), 2)", to: you.kept}
      - {move: last(copies(feather)), to: "players[2].kept"}
    start:
      - forage: left
    then:
      - expect: players.points == [6, 2] and not any(players.kept)

  a_magpie_steals_only_once_everyone_has_chosen:
    given:
      - {move: "[magpie, bramble]", to: you.hand}
      - {move: "[hazelnut, feather]", to: "players[2].hand"}
    start: [draft_one_card]
    then:
      - pick: magpie
      - expect: players.points == [0, 0]
      - pick: feather
      - expect: players.points == [1, -1]
