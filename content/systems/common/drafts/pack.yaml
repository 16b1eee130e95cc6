format: 1
title: Drafts
description: Keeping a card from a hand, and passing cards round the table.
extends: [common/stock]

types:
  side: {type: choice, of: [left, right]}

terms:
  player_beside:
    description: A player's neighbour. The one on the left is next clockwise.
    takes: {player: player, side: side}
    is: first(players_from(player) - player + player) if side == left else last(players_from(player))
    says: "the player on the {{ side }} of {{ player }}"

effects:
  draft:
    description: Everyone keeps a card and passes the rest, until the hands are empty.
    takes:
      passing: {type: side, default: left}
    says: "draft, passing {{ passing }}"
    do:
      - while: any(players.hand)
        do:
          - draft_one_card
          - pass_hands: passing

  draft_one_card:
    description: Everyone secretly picks a card from their hand, and then all keep theirs.
    checkpoint: true
    says: each player keeps a card from their hand
    do:
      - everyone_chooses: card
        from: you.hand
        ask: Which card do you keep?
        do:
          - keep_card: card

  pass_hands:
    description: Every hand goes to a neighbour.
    takes:
      passing: {type: side, default: left}
    needs: any(players.hand)
    says: "pass every hand {{ passing }}"
    log: "The hands are passed {{ passing }}."
    do:
      - for_each: card
        in: players.hand
        do:
          - move: card
            to: player_beside(card.owner, passing).hand

  pass_cards:
    description: Everyone secretly picks cards from their hand, and then all pass them.
    takes:
      cards: {type: number, default: 1}
      passing: {type: side, default: left}
    says: "each player passes {{ cards | plural('card') }} {{ passing }}"
    do:
      - everyone_chooses: given
        from: you.hand
        count: cards
        ask: "Choose {{ cards | plural('card') }} to pass {{ passing }}."
        do:
          - let: {receiver: "player_beside(you, passing)"}
          - move: given
            to: receiver.hand
          - say: "{{ you }} passes {{ given | length | plural('card') }} to {{ receiver }}."
