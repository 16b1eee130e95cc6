zones:
  deck: {for_each: player, seen_by: nobody}
  hand: {for_each: player, seen_by: owner}
  discard: {for_each: player, name: Discard pile}

# A game with shared piles overrides these two.
terms:
  #: The zone that `draw` takes from. A game with a shared pile overrides it.
  draw_pile:
    is: you.deck
    says: your deck
  #: The zone that `discard` adds to. A game with a shared pile overrides it.
  discard_pile:
    is: you.discard
    says: your discard pile

effects:
  #: Takes cards from the top of the draw pile, which is refilled if it runs out.
  draw(cards = 1):
    says: "draw {{ cards | plural('card') }}"
    do:
      - repeat cards:
          - if not any(draw_pile): run_out_of_cards
          - draw_card

  #: One card of a draw. Use it with `when`, for "each time you draw a card".
  draw_card:
    needs: any(draw_pile)
    log: "{{ you }} draws a card."
    do: move top(draw_pile) to you.hand

  #: What happens on having to draw from an empty pile. A system may override it.
  run_out_of_cards:
    needs: any(discard_pile)
    log: The discards are shuffled into a new pile.
    do: shuffle discard_pile into draw_pile

  #: Deals from the top of a pile to each player's hand, a card at a time.
  deal(cards, pile is zone):
    says: "deal {{ cards | plural('card') }} to each player"
    do:
      - repeat cards:
          - for each player in players: move top(pile, 1) to player.hand

  #: Deals to each player, who keeps one card. The rest go back on top of the pile.
  deal_and_keep_one(cards, pile is zone):
    - deal(cards, pile)
    - for each player in players_from(first_player) where any(hand):
        - choose: kept from player.hand by player
          ask: "Which do you keep? The rest go back to the {{ pile | lower }}."
        - move player.hand - kept to pile

  #: The player chooses cards from their hand to discard.
  discard(cards = 1):
    needs: any(you.hand)
    payable: count(you.hand) >= cards
    says: "discard {{ cards | plural('card') }}"
    do:
      - choose: unwanted from you.hand
        count: cards
        ask: Discard which card?
      - discard_card unwanted

  #: Discards a card that is already known, where `discard` asks for one.
  discard_card(card):
    says: "discard {{ card }}"
    do:
      - move card to discard_pile
      - say: "{{ you }} discards {{ card }}."
