format: 1
title: Auctions
description: >-
  Three auctions, each starting with `you` and going clockwise. The winner pays and keeps the `lot`,
  if there is one, and `as` names them. If nobody bids, that is none, and the lot goes back to the
  box. The `high_bid` and the `high_bidder` stand until the next auction.
extends: [common/coins, common/stock]

state:
  high_bid: number
  high_bidder: player

zones:
  on_sale: {style: text, for_bids: true}

moments:
  #: The card's owner has won a `lot` for an `amount`. A plain `win_auction` is anyone's.
  you_win_an_auction:
    when: win_auction
    if: actor == you
    says: "When you win an auction, {{ do }}"

terms:
  #: The most that you may bid.
  bid_limit:
    is: you.coins
    says: the most that you may bid

effects:
  #: Players raise in turn, and whoever passes is out, until one is left.
  open_auction(lot is optional card, least = 1) gives player:
    says: "hold an open auction{% if lot %} for {{ lot }}{% endif %}"
    do:
      - start_auction lot
      - let bidders: players_from(you)
      - while any(bidders - high_bidder):
          - for each bidder in bidders:
              - if bidder != high_bidder:
                  - raise_or_pass least by bidder
                  - if bidder != high_bidder: bidders loses bidder
      - end_auction lot
      - set result to high_bidder

  #: Each player has one chance to raise.
  once_round_auction(lot is optional card, least = 1) gives player:
    says: "hold a once-round auction{% if lot %} for {{ lot }}{% endif %}"
    do:
      - start_auction lot
      - for each bidder in players_from(you): raise_or_pass least by bidder
      - end_auction lot
      - set result to high_bidder

  #: Everyone bids in secret. Of equal bids, the first clockwise from you wins.
  sealed_auction(lot is optional card, least = 1) gives player:
    says: "hold a sealed auction{% if lot %} for {{ lot }}{% endif %}"
    do:
      - start_auction lot
      - everyone_chooses: amount from [0] + (max(least, 1) to bid_limit)
        by: players_from(you)
        ask: What is your sealed bid?
        text: &label "{% if it %}Bid {{ it }}{% else %}Pass{% endif %}"
        do: bid amount
      - end_auction lot
      - set result to high_bidder

  start_auction(lot is optional card):
    - set: {high_bid: 0, high_bidder: none}
    - if lot:
        - move lot to on_sale
        - say: "{{ lot }} is up for auction."

  raise_or_pass(least):
    - choose: amount from [0] + (max(least, high_bid + 1) to bid_limit)
      ask: What do you bid?
      text: *label
    - bid amount

  #: One player's bid. A bid of 0 is a pass.
  bid(amount):
    log: "{{ you }} {% if amount %}bids {{ amount }}{% else %}passes{% endif %}."
    do:
      - set: {high_bid: amount, high_bidder: you}
        if: amount > high_bid

  end_auction(lot is optional card):
    - if high_bidder: win_auction(high_bid, lot) by high_bidder
      else:
        - say: Nobody bids.
        - if lot: move lot to none

  #: The winner pays the bank and keeps the lot. Override it to do otherwise.
  win_auction(amount, lot is optional card):
    says: win the auction
    log: "{{ you }} wins the auction."
    do:
      - you.coins loses amount
      - if lot: keep_card lot
