format: 1
title: Epic Card Game
description: The rules of a duel of champions and events, for two. Bring your own cards.
extends: [common]

scenarios:
  duel:
    title: Duel
    players: 2
    do:
      - play_game
