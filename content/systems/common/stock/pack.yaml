format: 1
title: Stock
description: A shared face-down `stock`, and the cards that each player has `kept`, face up and in play.
extends: [common]

zones:
  stock: {seen_by: nobody}
  kept: {for_each: player, in_play: true}

effects:
  shuffle_into_stock(cards is list of card):
    description: Puts these cards in the stock, wherever they were, and shuffles it.
    says: "shuffle {{ cards }} into the stock"
    do:
      - move: cards to stock
      - shuffle: stock

  keep_card(card):
    description: The player gets a card that they have drafted, bought or won.
    says: "keep {{ card }}"
    do:
      - move: card to you.kept
      - say: "{{ you }} keeps {{ card }}."
