format: 1
title: Workers
description: >-
  Each player has 2 `workers` to begin with, and `idle_workers` counts those not yet placed. Every
  `worker_space` is laid out in `worker_spaces`, and lists its `visitors`.
extends: [common]

kinds:
  player:
    fields:
      workers: {type: number, start: 2, logged: true}
      idle_workers: {type: number, start: 0}
  worker_space:
    description: It has `room` for so many workers, one by default, and is open only if `open_if` holds.
    fields:
      room:
        type: number
        min: 1
        default: 1
        says: "{% if value > 1 %}Room for {{ value }} workers.{% endif %}"
      open_if: {type: condition, says: "Only if {{ value }}."}
      effect: steps
      visitors: {type: list, of: player}

zones:
  worker_spaces: {holds: worker_space, in_play: true}

terms:
  open_spaces:
    description: Where you could place a worker just now.
    is: worker_spaces where count(visitors) < room and open_if
    says: each open space

effects:
  place_workers:
    description: >-
      A whole round, which adds 1 to `round`. The workers come home, and players place one at a
      time, from the `first_player`, until none is left.
    says: place every worker
    do:
      - gain: {round: 1}
      - move: every(worker_space) where not zone
        to: worker_spaces
      - recall_workers
      - phase: place_worker
        until: all(players, idle_workers == 0)

  place_worker:
    description: One player's turn. A worker with nowhere to go stays at home for the round.
    checkpoint: true
    needs: you.idle_workers > 0
    says: place a worker
    do:
      - lose: {you.idle_workers: 1}
      - if: any(open_spaces)
        then:
          - choose: space
            from: open_spaces
            ask: Where do you place a worker?
          - visit: space
        else:
          - say: "{{ you }} has nowhere to place a worker."

  visit:
    description: A worker takes up room on a space, and its player carries out the `effect`.
    takes: {space: worker_space}
    says: "visit {{ space }}"
    log: "{{ you }} places a worker on {{ space }}."
    do:
      - gain: {space.visitors: you}
      - run: space.effect

  recall_workers:
    description: Empties every space, and makes every worker idle.
    says: bring every worker home
    do:
      - set: {worker_spaces.visitors: "[]"}
      - for_each: player
        in: players
        do:
          - set: {player.idle_workers: player.workers}

displays:
  worker_space:
    line: >-
      {{ visitors | length }}/{{ room }}{% if visitors %} ({{ visitors | listed }}){% endif %}.
      {{ effect }}
    studio:
      line: "{{ visitors | listed }}"
