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
  statue:
    abilities:
      - when: game_ends
        do:
          - gain: {you.points: 3}
  agent:
    abilities:
      - when: round_starts
        do:
          - gain: {you.points: 1}
      - when: you_visit
        do:
          - gain: {you.points: 10}
      - when: round_ends
        do:
          - gain: {you.points: 100}
      - when: you_win_an_auction
        do:
          - gain: {you.points: 1000}
  jetty:
    kind: worker_space
    count: 0
    piles_up: 2
    effect:
      - gain: {you.coins: the_pile}
  square:
    kind: worker_space
    count: 0
    unlimited: true
    effect: [go_first]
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
