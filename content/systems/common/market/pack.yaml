format: 1
title: Market
description: A face-up row, the `market`, which is filled from the stock. Any card may have a `cost`.
extends: [common/coins, common/stock]

kinds:
  card:
    fields:
      cost: {type: number, min: 0, optional: true}

zones:
  market: {style: text}

terms:
  market_size:
    description: How many cards the row holds. It is 4, unless you override it.
    is: 4
  market_pile:
    description: The zone that fills the row.
    is: stock
    says: the stock
  price(card):
    description: What a card costs just now. The oldest is first in the row.
    is: card.cost
    says: "the price of {{ card }}"
  affordable_cards:
    is: market where price(it) <= you.coins
    says: each card in the market that you can afford

effects:
  fill_market:
    description: Fills the row, as far as there are cards.
    says: fill the market
    do:
      - move: top(market_pile, market_size - count(market)) to market

  buy_from_market:
    description: >-
      The player may buy one card that they can afford. To offer that among actions of your own,
      write `offer: [main, market]`.
    says: buy a card from the market, if you wish
    do:
      - offer: market
        ask: What do you buy?
        pass: Nothing

  buy_card(card):
    description: The player pays for a card in the row and keeps it, and the row is filled.
    needs: card in affordable_cards
    says: "buy {{ card }}"
    do:
      - lose: {you.coins: price(card)}
      - keep_card: card
      - fill_market

rules:
  buy:
    action: market
    with: {card: affordable_cards, amount: price(card)}
    text: "Buy {{ card }} for {{ amount }}"
    do:
      - buy_card: card
