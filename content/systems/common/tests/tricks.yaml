tests:
  a_deal:
    given:
      - {move: "[card_clubs_2, card_hearts_1]", to: "players[1].hand"}
      - {move: "[card_clubs_1, card_clubs_3, card_spades_4]", to: "players[2].hand"}
      - {move: "[card_hearts_4, card_spades_1]", to: "players[3].hand"}
    start: [play_trick]

  suit_must_be_followed_and_the_highest_of_it_wins:
    like: a_deal
    then:
      - pick: card_clubs_2
      - offered: [card_clubs_1, card_clubs_3]
      - pick: card_clubs_3
      - offered: [card_hearts_4, card_spades_1]
      - pick: card_hearts_4
      - expect: players.tricks == [0, 1, 0] and count(players[2].taken) == 3
      - do: [play_trick]
      - asked: 2

  the_lowest_trump_beats_the_suit_that_was_led:
    like: a_deal
    given:
      - set: {trumps: spades}
    then:
      - pick: card_clubs_2
      - pick: card_clubs_3
      - pick: card_spades_1
      - expect: players.tricks == [0, 0, 1]

  a_new_deal_gathers_the_cards_and_turns_up_trumps:
    given:
      - {move: card_clubs_1, to: you.taken}
      - set: {you.tricks: 2}
    start:
      - deal_hands: 3
      - turn_up_trumps
    then:
      - expect:
          - all(players, count(hand) == 3 and tricks == 0 and not any(taken))
          - trumps != none and trumps == top(stock).suit
      - {seen: top(stock), by: 2}

  with_no_card_to_turn_up_there_are_no_trumps:
    given:
      - set: {trumps: spades}
    start:
      - deal_hands: 4
      - turn_up_trumps
    then:
      - expect: trumps == none

  partners_sit_opposite_and_score_together:
    scenario: pairs
    start:
      - gain: {your_team.points: 2}
    then:
      - expect:
          - partner == players[3] and opponents.seat == [2, 4]
          - players.points == [2, 0, 2, 0]
