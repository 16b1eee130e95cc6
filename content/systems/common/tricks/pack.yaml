format: 1
title: Tricks
description: >-
  Tricks of `playing_card`s, with following and trumps. `trumps` is a suit, or none. The `leader`
  plays first to the `trick`. Each player has a count of `tricks`, and a pile of the cards `taken`.
extends: [common/stock]

types:
  #: Override its `of` for suits of your own.
  suit: one of clubs, diamonds, hearts, spades

kinds:
  playing_card:
    fields:
      suit: suit
      rank: number from 0 to 999
  player:
    fields:
      tricks: kept number

state:
  trumps: suit (start none)
  leader: player

zones:
  trick: {}
  taken: {for_each: player}

terms:
  #: The suit of the first card in the trick.
  led_suit:
    is: first(trick).suit
    says: the suit that was led
  following_cards:
    is: you.hand where suit == led_suit
    says: each card in your hand of the suit that was led
  #: You must follow suit if you can. Override it for another rule.
  playable_cards:
    is: following_cards if any(following_cards) else you.hand
    says: each card that you may play
  #: A trump beats the suit that was led, which beats the rest. Then rank decides.
  strength(card):
    is: card.rank + (2000 if card.suit == trumps else 1000 if card.suit == led_suit else 0)
    says: "the strength of {{ card }}"
  #: The strongest card in the trick so far. Of equals, the first.
  winning_card:
    is: first(highest(trick, strength(it)))
    says: the winning card

effects:
  #: Shuffles every playing card into the stock, deals, and sets `tricks` back to 0.
  deal_hands(cards):
    says: "deal new hands of {{ cards }}"
    do:
      - shuffle_into_stock every(playing_card)
      - deal(cards, stock)
      - set players.tricks to 0
      - for each player in players:
          - move sorted(player.hand, 1000 * position(every(suit), suit) + rank) to player.hand

  #: Shows the top card of the stock, whose suit is trumps. With no stock, none is.
  turn_up_trumps:
    says: turn up a card for trumps
    do:
      - let card: top(stock)
      - set trumps to card.suit
      - if card:
          - reveal card
          - say: "{{ card }} is turned up: {{ trumps }} are trumps."

  #: Plays tricks until the hands are empty.
  play_tricks:
    says: play out the hands
    do:
      - while any(players.hand): play_trick

  #: Each plays a card, from the `leader`, who is at first the `first_player`.
  play_trick:
    checkpoint: true
    needs: any(players.hand)
    says: play a trick
    do:
      - if not leader: set leader to first(players_from(first_player))
      - phase: follow
        from: leader
      - win_trick trick by winning_card.owner

  #: The player chooses one of their `playable_cards`, and plays it.
  follow:
    needs: any(you.hand)
    do:
      - choose: card from playable_cards
        ask: Which card do you play?
      - play_to_trick card

  #: Use it with `when`, for a card that does something as it is played.
  play_to_trick(card):
    says: "play {{ card }} to the trick"
    do:
      - move card to trick
      - say: "{{ you }} plays {{ card }}."

  #: The player takes the cards, and leads next. Use it with `when`, to score them.
  win_trick(cards is list of card):
    says: win the trick
    log: "{{ you }} wins the trick."
    do:
      - move cards to you.taken
      - you.tricks gains 1
      - set leader to you
