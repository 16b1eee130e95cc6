format: 1
title: Market
description: A face-up row, the `market`, which is filled from the stock. Any card may have a `cost`.
extends: [common/coins, common/stock]

kinds:
  card:
    fields:
      cost: optional number from 0

zones:
  market: {style: text}

terms:
  #: How many cards the row holds. It is 4, unless you override it.
  market_size: 4
  #: The zone that fills the row.
  market_pile:
    is: stock
    says: the stock
  #: What a card costs just now. The oldest is first in the row.
  price(card):
    is: card.cost
    says: "the price of {{ card }}"
  affordable_cards:
    is: market where price(it) <= you.coins
    says: each card in the market that you can afford

effects:
  #: Fills the row, as far as there are cards.
  fill_market:
    says: fill the market
    do: move top(market_pile, market_size - count(market)) to market

  #: The player may buy one card that they can afford. To offer that among actions of your own,
  #: write `offer: [main, market]`.
  buy_from_market:
    says: buy a card from the market, if you wish
    do:
      - offer: market
        ask: What do you buy?
        pass: Nothing

  #: The player pays for a card in the row and keeps it, and the row is filled.
  buy_card(card):
    needs: card in affordable_cards
    says: "buy {{ card }}"
    do:
      - you.coins loses price(card)
      - keep_card card
      - fill_market

rules:
  buy:
    action: market
    with: {card: affordable_cards, amount: price(card)}
    text: "Buy {{ card }} for {{ amount }}"
    do: buy_card card
