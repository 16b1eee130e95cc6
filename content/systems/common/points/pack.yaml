format: 1
title: Points
description: Each player has `points`, which may fall below 0.
extends: [common]

kinds:
  player:
    fields:
      points: {type: number, start: 0, min: -1000000, logged: true}

effects:
  most_points_wins:
    description: Ends the game, once every `game_ends` ability has scored. Tied players all win.
    says: end the game
    do:
      - win: highest(players, points)

moments:
  game_ends:
    description: Just before `most_points_wins` finds the winner.
    before: most_points_wins
    says: "At the end of the game, {{ do }}"
