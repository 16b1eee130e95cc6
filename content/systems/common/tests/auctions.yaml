tests:
  bidders:
    given:
      - set: {players.coins: 5}

  an_open_auction_goes_on_until_one_is_left:
    like: bidders
    start:
      - open_auction: pearl
        as: winner
      - say: "Sold to {{ winner }}."
    then:
      - expect: pearl in on_sale
      - {pick: 1, by: 1}
      - {take: Pass, by: 2}
      - offered: [0, 2, 3, 4, 5]
      - {pick: 3, by: 3}
      - {pick: 4, by: 1}
      - {take: Pass, by: 3}
      - logged: Sold to Player 1
      - expect:
          - pearl in you.kept
          - players.coins == [1, 5, 5]

  a_player_who_cannot_raise_is_not_asked:
    like: bidders
    start:
      - open_auction: pearl
    then:
      - pick: 5
      - expect: pearl in you.kept and you.coins == 0

  a_lot_that_nobody_bids_for_goes_back_to_the_box:
    like: bidders
    start:
      - open_auction: {lot: pearl, least: 4}
    then:
      - offered: [0, 4, 5]
      - take: [Pass, Pass, Pass]
      - expect: not high_bidder and not pearl.zone and players.coins == [5, 5, 5]

  a_once_round_auction_gives_each_one_bid:
    like: bidders
    start:
      - once_round_auction: pearl
        by: players[2]
    then:
      - {pick: 1, by: 2}
      - {pick: 2, by: 3}
      - {take: Pass, by: 1}
      - expect: pearl in players[3].kept and players.coins == [5, 5, 3]

  sealed_bids_show_only_at_the_end_and_the_first_of_equals_wins:
    like: bidders
    start:
      - sealed_auction:
        by: players[2]
    then:
      - {pick: 2, by: 2}
      - {pick: 4, by: 3}
      - not_logged: bids
      - expect: high_bid == 0
      - offered: [0, 1, 2, 3, 4, 5]
      - {pick: 4, by: 1}
      - logged: Player 2 bids 2
      - expect: high_bidder == players[3] and players.coins == [5, 5, 1]

  a_card_answers_only_its_owners_auctions:
    given:
      - {move: agent, to: "players[2].kept"}
    start:
      - {win_auction: 0, by: "players[1]"}
      - {win_auction: 0, by: "players[2]"}
    then:
      - expect: players.points == [0, 1000, 0]
