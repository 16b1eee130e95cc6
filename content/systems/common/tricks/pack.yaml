format: 1
title: Tricks
description: >-
  Tricks of `playing_card`s, with following and trumps. `trumps` is a suit, or none. The `leader`
  plays first to the `trick`. Each player has a count of `tricks`, and a pile of the cards `taken`.
extends: [common/stock]

types:
  suit:
    description: Override its `of` for suits of your own.
    type: choice
    of: [clubs, diamonds, hearts, spades]

kinds:
  playing_card:
    fields:
      suit: suit
      rank: {type: number, min: 0, max: 999}
  player:
    fields:
      tricks: {type: number, start: 0}

state:
  trumps: {type: suit, start: none}
  leader: player

zones:
  trick: {}
  taken: {for_each: player}

terms:
  led_suit:
    description: The suit of the first card in the trick.
    is: first(trick).suit
    says: the suit that was led
  following_cards:
    is: you.hand where suit == led_suit
    says: each card in your hand of the suit that was led
  playable_cards:
    description: You must follow suit if you can. Override it for another rule.
    is: following_cards if any(following_cards) else you.hand
    says: each card that you may play
  strength(card):
    description: A trump beats the suit that was led, which beats the rest. Then rank decides.
    is: card.rank + (2000 if card.suit == trumps else 1000 if card.suit == led_suit else 0)
    says: "the strength of {{ card }}"
  winning_card:
    description: The strongest card in the trick so far. Of equals, the first.
    is: first(highest(trick, strength(it)))
    says: the winning card

effects:
  deal_hands(cards):
    description: Shuffles every playing card into the stock, deals, and sets `tricks` back to 0.
    says: "deal new hands of {{ cards }}"
    do:
      - shuffle_into_stock: every(playing_card)
      - deal: {cards: cards, pile: stock}
      - set: {players.tricks: 0}
      - for each player in players:
          - move: sorted(player.hand, 1000 * position(every(suit), suit) + rank) to player.hand

  turn_up_trumps:
    description: Shows the top card of the stock, whose suit is trumps. With no stock, none is.
    says: turn up a card for trumps
    do:
      - let card: top(stock)
      - set: {trumps: card.suit}
      - if card:
          - reveal: card
          - say: "{{ card }} is turned up: {{ trumps }} are trumps."

  play_tricks:
    description: Plays tricks until the hands are empty.
    says: play out the hands
    do:
      - while any(players.hand):
          - play_trick

  play_trick:
    description: Each plays a card, from the `leader`, who is at first the `first_player`.
    checkpoint: true
    needs: any(players.hand)
    says: play a trick
    do:
      - set: {leader: first(players_from(first_player))}
        if: not leader
      - phase: follow
        from: leader
      - win_trick: trick
        by: winning_card.owner

  follow:
    description: The player chooses one of their `playable_cards`, and plays it.
    needs: any(you.hand)
    do:
      - choose: card from playable_cards
        ask: Which card do you play?
      - play_to_trick: card

  play_to_trick(card):
    description: Use it with `when`, for a card that does something as it is played.
    says: "play {{ card }} to the trick"
    do:
      - move: card to trick
      - say: "{{ you }} plays {{ card }}."

  win_trick(cards is list of card):
    description: The player takes the cards, and leads next. Use it with `when`, to score them.
    says: win the trick
    log: "{{ you }} wins the trick."
    do:
      - move: cards to you.taken
      - gain: {you.tricks: 1}
      - set: {leader: you}
