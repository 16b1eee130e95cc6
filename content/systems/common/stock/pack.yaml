format: 1
title: Stock
description: A shared face-down `stock`, and the cards that each player has `kept`, face up and in play.
extends: [common]

zones:
  stock: {seen_by: nobody}
  kept: {for_each: player, in_play: true}

effects:
  #: Puts these cards in the stock, wherever they were, and shuffles it.
  shuffle_into_stock(cards is list of card):
    says: "shuffle {{ cards }} into the stock"
    do: shuffle cards into stock

  #: The player gets a card that they have drafted, bought or won.
  keep_card(card):
    says: "keep {{ card }}"
    do:
      - move card to you.kept
      - say: "{{ you }} keeps {{ card }}."
