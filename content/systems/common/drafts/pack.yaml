format: 1
title: Drafts
description: Keeping a card from a hand, and passing cards round the table.
extends: [common/stock]

types:
  side: one of left, right

terms:
  #: A player's neighbour. The one on the left is next clockwise.
  player_beside(player, side):
    is: first(players_from(player) - player + player) if side == left else last(players_from(player))
    says: "the player on the {{ side }} of {{ player }}"

effects:
  #: Everyone keeps a card and passes the rest, until the hands are empty.
  draft(passing is side = left):
    says: "draft, passing {{ passing }}"
    do:
      - while any(players.hand):
          - draft_one_card
          - pass_hands passing

  #: Everyone secretly picks a card from their hand, and then all keep theirs.
  draft_one_card:
    checkpoint: true
    says: each player keeps a card from their hand
    do:
      - everyone_chooses: card from you.hand
        ask: Which card do you keep?
        do: keep_card card

  #: Every hand goes to a neighbour.
  pass_hands(passing is side = left):
    needs: any(players.hand)
    says: "pass every hand {{ passing }}"
    log: "The hands are passed {{ passing }}."
    do:
      - for each card in players.hand: move card to player_beside(card.owner, passing).hand

  #: Everyone secretly picks cards from their hand, and then all pass them.
  pass_cards(cards = 1, passing is side = left):
    says: "each player passes {{ cards | plural('card') }} {{ passing }}"
    do:
      - everyone_chooses: given from you.hand
        count: cards
        ask: "Choose {{ cards | plural('card') }} to pass {{ passing }}."
        do:
          - let receiver: player_beside(you, passing)
          - move given to receiver.hand
          - say: "{{ you }} passes {{ given | length | plural('card') }} to {{ receiver }}."
