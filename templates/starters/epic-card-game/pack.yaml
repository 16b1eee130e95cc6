# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Game
extends: [epic-card-game]

# The full game deals 30 cards each. Take this out once you have 60 or more.
terms:
  deck_size:
    override: true
    is: 18
