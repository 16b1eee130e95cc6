format: 1
title: Points
description: Each player has `points`, which may fall below 0.
extends: [common]

kinds:
  player:
    fields:
      points: {type: number, start: 0, min: -1000000, logged: true}
