# Run these with `tablewright test`.
tests:
  a_trick_and_its_kite_score_for_both_partners:
    given:
      - {move: sky_sun_8, to: "players[1].hand"}
      - {move: sky_sun_5, to: "players[2].hand"}
      - {move: sky_sun_1, to: "players[3].hand"}
      - {move: sky_moon_8, to: "players[4].hand"}
    start: [play_trick]
    then:
      - expect: players.points == [3, 0, 3, 0]

  a_storm_costs_the_pair_that_trumps_it:
    given:
      - set: {trumps: moon}
      - {move: sky_sun_8, to: "players[1].hand"}
      - {move: sky_sun_2, to: "players[2].hand"}
      - {move: sky_sun_3, to: "players[3].hand"}
      - {move: sky_moon_1, to: "players[4].hand"}
    start: [play_trick]
    then:
      - expect: players.points == [0, -1, 0, -1]

  partners_swap_a_card_unseen_and_the_dealers_left_leads:
    then:
      - let: {gift: first(you.hand)}
      - pick: gift
      - pick: first(players[2].hand)
      - {hidden: gift, from: 3}
      - pick: first(players[3].hand)
      - pick: first(players[4].hand)
      - expect: gift in players[3].hand
      - {hidden: gift, from: 2}
      - asked: 2
