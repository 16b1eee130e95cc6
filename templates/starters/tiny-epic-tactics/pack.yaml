# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Game
extends: [tiny-epic-tactics]

scenarios:
  skirmish:
    title: Skirmish on the Green
    # Each player is dealt a fighter, a rogue, a wizard and a beast.
    # For three or four players, add more of each.
    players: 2
    map: green
    do:
      - play_game
