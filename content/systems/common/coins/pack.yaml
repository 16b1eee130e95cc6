format: 1
title: Coins
description: Each player has `coins`, and starts with none.
extends: [common]

kinds:
  player:
    fields:
      coins: {type: kept number, logged: true}
