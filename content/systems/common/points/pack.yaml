format: 1
title: Points
description: Each player has `points`, which may fall below 0.
extends: [common]

kinds:
  player:
    fields:
      points: {type: kept number from -1000000, logged: true}

effects:
  #: Ends the game, once every `game_ends` ability has scored. Tied players all win.
  most_points_wins:
    says: end the game
    do: win highest(players, points)

moments:
  #: Just before `most_points_wins` finds the winner.
  game_ends:
    before: most_points_wins
    says: "At the end of the game, {{ do }}"
