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
    description: >-
      It has `room` for so many workers, one by default, or for all if it is `unlimited`. It is open
      only if `open_if` holds. With `piles_up`, its pile grows by that much as each round starts, and
      a visit clears it.
    fields:
      room:
        type: number
        min: 1
        default: 1
        says: "{% if value > 1 %}Room for {{ value }} workers.{% endif %}"
      unlimited: {type: flag, says: Room for any number of workers.}
      piles_up:
        type: number
        min: 1
        optional: true
        says: "Each round, add {{ value }} to the pile here. A visit clears it."
      pile: {type: number, start: 0}
      open_if: {type: condition, says: "Only if {{ value }}."}
      effect: steps
      visitors: {type: list, of: player}

zones:
  worker_spaces: {holds: worker_space, in_play: true}

terms:
  open_spaces:
    description: Where you could place a worker just now.
    is: worker_spaces where (unlimited or count(visitors) < room) and open_if
    says: each open space
  the_pile:
    description: How much has piled up on this space.
    is: this.pile
    says: the pile here

moments:
  round_starts:
    description: The workers are home, and none has been placed yet.
    when: start_round
    says: "At the start of each round, {{ do }}"
  round_ends:
    description: The last worker has been placed.
    when: place_workers
    says: "At the end of each round, {{ do }}"
  you_visit:
    description: The card's owner has used a `space`. A plain `visit` is anyone's.
    when: visit
    if: actor == you

effects:
  place_workers:
    description: >-
      A whole round, which adds 1 to `round`. The workers come home, and players place one at a
      time, from the `first_player`, until none is left.
    says: place every worker
    do:
      - gain: {round: 1}
      - move: every(worker_space) where not zone to worker_spaces
      - start_round
      # Whoever becomes first player during a round does not lead until the next.
      - let starter: first_player if first_player else first(players)
      - phase: place_worker
        from: starter
        until: all(players, idle_workers == 0)

  start_round:
    description: The workers come home, and the piles grow.
    says: start a round
    do:
      - recall_workers
      - for each space in worker_spaces where piles_up > 0:
          - gain: {space.pile: space.piles_up}

  go_first:
    description: The player becomes the `first_player`, and leads from the next round.
    says: become the first player
    log: "{{ you }} becomes the first player."
    do:
      - set: {first_player: you}

  place_worker:
    description: One player's turn. A worker with nowhere to go stays at home for the round.
    checkpoint: true
    needs: you.idle_workers > 0
    says: place a worker
    do:
      - lose: {you.idle_workers: 1}
      - if any(open_spaces):
          - choose: space from open_spaces
            ask: Where do you place a worker?
          - visit: space
        else:
          - say: "{{ you }} has nowhere to place a worker."

  visit(space is worker_space):
    description: A worker takes up room on a space, and its player carries out the `effect`.
    says: "visit {{ space }}"
    log: "{{ you }} places a worker on {{ space }}."
    do:
      - gain: {space.visitors: you}
      - run: space.effect
      - set: {space.pile: 0}
        if: space.piles_up > 0

  recall_workers:
    description: Empties every space, and makes every worker idle.
    says: bring every worker home
    do:
      - set: {worker_spaces.visitors: "[]"}
      - for each player in players:
          - set: {player.idle_workers: player.workers}

displays:
  worker_space:
    line: >-
      {{ visitors | length }}/{{ 'any' if unlimited else room }}
      {%- if visitors %} ({{ visitors | listed }}){% endif %}.
      {% if piles_up %}Pile of {{ pile }}.{% endif %}
      {{ effect }}
    studio:
      line: "{% if piles_up %}Pile of {{ pile }}. {% endif %}{{ visitors | listed }}"
