format: 1
title: Epic Card Game
description: The rules of a duel of champions and events, for two. Bring your own cards.
extends: [common]

scenarios:
  duel:
    title: Duel
    players: 2
    do: play_game

# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.
later_names:
  rules: [broken_champions_leave, lowered_defense]
  slips: [airborne, alignment, banish, blitz, break, breakthrough, champion, defense, draw,
    event, gold, health, offense, pay_gold, pay_health, righteous, this_breaks, tribute, unbreakable]
  state: [breaking_champions]
  terms: [can_be_banished, unbanishable_can_pay]
  types: [window]
