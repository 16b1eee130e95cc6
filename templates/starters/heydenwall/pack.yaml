# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Game
extends: [heydenwall]

scenarios:
  picnic:
    title: The Battle of the Teapot
    # With an odd number of players, the last is the game master. Otherwise this extra seat is.
    players: 2-3
    scripted_seats: [The rules]
    map: kitchen_table
    do:
      - muster:
          bands: [spoons]
          area: west_end
          facing: east
      - muster:
          bands: [forks]
          area: east_end
          facing: west
      - play_game
