format: 1
title: Epic Card Game rule tests
extends: [..]

terms:
  me:
    is: players[1]
  rival:
    is: players[2]

tests:
  table:
    description: >-
      Seat 1 is about to take the first turn. Each player holds a free champion, so that neither
      turn passes by itself, and has three cards left to draw.
    given:
      - for_each: player
        in: players
        do:
          - create: squire
            in: player.hand
          - repeat: 3
            do:
              - create: squire
                in: player.deck
    start:
      - take_turns
