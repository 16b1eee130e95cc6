format: 1
title: Drafts
description: Keeping a card from a hand, and passing cards round the table.
extends: [common/stock]

types:
  side: {type: choice, of: [left, right]}

terms:
  player_beside(player, side):
    description: A player's neighbour. The one on the left is next clockwise.
    is: first(players_from(player) - player + player) if side == left else last(players_from(player))
    says: "the player on the {{ side }} of {{ player }}"

effects:
  draft(passing is side = left):
    description: Everyone keeps a card and passes the rest, until the hands are empty.
    says: "draft, passing {{ passing }}"
    do:
      - while any(players.hand):
          - draft_one_card
          - pass_hands: passing

  draft_one_card:
    description: Everyone secretly picks a card from their hand, and then all keep theirs.
    checkpoint: true
    says: each player keeps a card from their hand
    do:
      - everyone_chooses: card from you.hand
        ask: Which card do you keep?
        do:
          - keep_card: card

  pass_hands(passing is side = left):
    description: Every hand goes to a neighbour.
    needs: any(players.hand)
    says: "pass every hand {{ passing }}"
    log: "The hands are passed {{ passing }}."
    do:
      - for each card in players.hand:
          - move: card to player_beside(card.owner, passing).hand

  pass_cards(cards = 1, passing is side = left):
    description: Everyone secretly picks cards from their hand, and then all pass them.
    says: "each player passes {{ cards | plural('card') }} {{ passing }}"
    do:
      - everyone_chooses: given from you.hand
        count: cards
        ask: "Choose {{ cards | plural('card') }} to pass {{ passing }}."
        do:
          - let receiver: player_beside(you, passing)
          - move: given to receiver.hand
          - say: "{{ you }} passes {{ given | length | plural('card') }} to {{ receiver }}."
