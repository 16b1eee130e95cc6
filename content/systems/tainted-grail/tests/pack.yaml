format: 1
title: Tainted Grail rule tests
extends: [..]

scenarios:
  first_chapter:
    players: 1-4
    next: second_chapter
    do:
      - play_chapter: chapter_one
  second_chapter:
    players: 1-4
    do:
      - play_chapter: chapter_two

state:
  stacked: {type: list, of: line_card}

terms:
  me:
    is: players[1]
  mate:
    is: players[2]

effects:
  stack:
    description: Adds these to seat 1's deck, to be drawn first, and in this order.
    takes:
      cards: {type: list, of: line_card}
    do:
      - set: {stacked: cards}
      - move: cards where it is combat_card
        to: me.combat_deck
      - move: cards where it is diplomacy_card
        to: me.diplomacy_deck

rules:
  deal_the_stacked_cards:
    when: join_battle
    if: any(stacked)
    do:
      - let: {size: count(me.hand), discarded: count(me.discard)}
      - move: me.hand
        to: me.deck
      - move: reversed(stacked)
        to: me.deck
      - move: top(me.deck, size)
        to: me.hand
      # Stacked cards that a redraw had discarded are made good.
      - move: first(me.deck, discarded - count(me.discard))
        to: me.discard

tests:
  at_home:
    description: Ada, Bram, Cora and Dov, as many as play, stand at Home. No event is due.
    given:
      - for_each: player
        in: players
        do:
          - take_character: first(unused_characters)
            by: player
          - take_tray:
            by: player
          - enter_the_world: 101
            by: player
      - prepare_the_world: 101
      - set: {chapter: chapter_one}
      - build_encounter_decks
      - move: copies(calm)
        to: event_deck
    start:
      - daytime

  two_at_home:
    like: at_home
    players: 2
