tests:
  hands:
    given:
      - {move: "[card_clubs_1, card_clubs_2]", to: "players[1].hand"}
      - {move: "[card_hearts_1, card_hearts_2]", to: "players[2].hand"}
      - {move: "[card_spades_1, card_spades_2]", to: "players[3].hand"}

  a_draft_keeps_one_and_passes_the_rest_left:
    like: hands
    start: [draft]
    then:
      - pick: card_clubs_2
      - pick: card_hearts_1
      - {hidden: card_clubs_2, from: 3}
      - pick: card_spades_1
      - expect:
          - card_clubs_2 in you.kept and card_spades_2 in you.kept
          - card_clubs_1 in players[2].kept
          - not any(players.hand)

  hands_can_go_right:
    like: hands
    start:
      - pass_hands: right
    then:
      - expect: players.hand.suit == [hearts, hearts, spades, spades, clubs, clubs]

  a_card_that_is_passed_cannot_be_passed_on:
    like: hands
    start:
      - pass_cards: 1
    then:
      - pick: [card_clubs_1]
      - offered: [card_hearts_1, card_hearts_2]
      - pick: [card_hearts_2]
      - pick: [card_spades_2]
      - expect: card_clubs_1 in players[2].hand and card_spades_2 in you.hand
      - {hidden: card_clubs_1, from: 3}
