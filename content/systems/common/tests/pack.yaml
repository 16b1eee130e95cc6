format: 1
title: Rule tests
# All at once, which also shows that any of them go together.
extends:
  - common/auctions
  - common/drafts
  - common/majorities
  - common/market
  - common/sets
  - common/teams
  - common/tricks
  - common/workers

cards:
  card:
    kind: playing_card
    each suit: [clubs, hearts, spades]
    each rank: 1-4
  shell: {count: 8, cost: 1, set_scores: [1, 3, 6]}
  pearl: {count: 4, cost: 3, set_scores: [0, 5]}
  pebble: {count: 4}
  mine:
    kind: worker_space
    effect:
      - gain: {you.coins: 2}
  school:
    kind: worker_space
    room: 2
    open_if: you.coins >= 2
    effect:
      - lose: {you.coins: 2}
      - gain: {you.workers: 1}

scenarios:
  three: {players: 3, do: []}
  pairs: {players: 4, teams: 2, do: []}
