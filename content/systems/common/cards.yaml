zones:
  deck: {for_each: player, seen_by: nobody}
  hand: {for_each: player, seen_by: owner}
  discard: {for_each: player, name: Discard pile}

# A game with shared piles overrides these two.
terms:
  draw_pile:
    description: The zone that `draw` takes from. A game with a shared pile overrides it.
    is: you.deck
    says: your deck
  discard_pile:
    description: The zone that `discard` adds to. A game with a shared pile overrides it.
    is: you.discard
    says: your discard pile

effects:
  draw(cards = 1):
    description: Takes cards from the top of the draw pile, which is refilled if it runs out.
    says: "draw {{ cards | plural('card') }}"
    do:
      - repeat cards:
          - if not any(draw_pile): run_out_of_cards
          - draw_card

  draw_card:
    description: One card of a draw. Use it with `when`, for "each time you draw a card".
    needs: any(draw_pile)
    log: "{{ you }} draws a card."
    do:
      - move: top(draw_pile) to you.hand

  run_out_of_cards:
    description: What happens on having to draw from an empty pile. A system may override it.
    needs: any(discard_pile)
    log: The discards are shuffled into a new pile.
    do:
      - move: discard_pile to draw_pile
      - shuffle: draw_pile

  deal(cards, pile is zone):
    description: Deals from the top of a pile to each player's hand, a card at a time.
    says: "deal {{ cards | plural('card') }} to each player"
    do:
      - repeat cards:
          - for each player in players:
              - move: top(pile, 1) to player.hand

  deal_and_keep_one(cards, pile is zone):
    description: Deals to each player, who keeps one card. The rest go back on top of the pile.
    do:
      - deal: {cards: cards, pile: pile}
      - for each player in players_from(first_player) where any(hand):
          - choose: kept from player.hand by player
            ask: "Which do you keep? The rest go back to the {{ pile | lower }}."
          - move: player.hand - kept to pile

  discard(cards = 1):
    description: The player chooses cards from their hand to discard.
    needs: any(you.hand)
    payable: count(you.hand) >= cards
    says: "discard {{ cards | plural('card') }}"
    do:
      - choose: unwanted from you.hand
        count: cards
        ask: Discard which card?
      - discard_card: unwanted

  discard_card(card):
    description: Discards a card that is already known, where `discard` asks for one.
    says: "discard {{ card }}"
    do:
      - move: card to discard_pile
      - say: "{{ you }} discards {{ card }}."
