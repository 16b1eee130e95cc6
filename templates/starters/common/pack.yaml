# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Game

# This gives each player a deck, a hand and a discard pile, and has them take turns.
extends: [common]

scenarios:
  race:
    title: First to Ten
    players: 2-4
    do:
      - set_up
      - take_turns

# What bots play for.
measures:
  score:
    is: you.points
