format: 1
title: Workers
description: >-
  Each player has 2 `workers` to begin with, and `idle_workers` counts those not yet placed. Every
  `worker_space` is laid out in `worker_spaces`, and lists its `visitors`.
extends: [common]

kinds:
  player:
    fields:
      workers: {type: kept number (start 2), logged: true}
      idle_workers: kept number
  #: It has `room` for so many workers, one by default, or for all if it is `unlimited`. It is open
  #: only if `open_if` holds. With `piles_up`, its pile grows by that much as each round starts, and
  #: a visit clears it.
  worker_space:
    fields:
      room:
        type: number from 1 (default 1)
        says: "{% if value > 1 %}Room for {{ value }} workers.{% endif %}"
      unlimited: {type: flag, says: Room for any number of workers.}
      piles_up:
        type: optional number from 1
        says: "Each round, add {{ value }} to the pile here. A visit clears it."
      pile: kept number
      open_if: {type: condition, says: "Only if {{ value }}."}
      effect: steps
      visitors: list of player

zones:
  worker_spaces: {holds: worker_space, in_play: true}

terms:
  #: Where you could place a worker just now.
  open_spaces:
    is: worker_spaces where (unlimited or count(visitors) < room) and open_if
    says: each open space
  #: How much has piled up on this space.
  the_pile:
    is: this.pile
    says: the pile here

moments:
  #: The workers are home, and none has been placed yet.
  round_starts:
    when: start_round
    says: "At the start of each round, {{ do }}"
  #: The last worker has been placed.
  round_ends:
    when: place_workers
    says: "At the end of each round, {{ do }}"
  #: The card's owner has used a `space`. A plain `visit` is anyone's.
  you_visit:
    when: visit
    if: actor == you

effects:
  #: A whole round, which adds 1 to `round`. The workers come home, and players place one at a time,
  #: from the `first_player`, until none is left.
  place_workers:
    says: place every worker
    do:
      - round gains 1
      - move (every(worker_space) where not zone) to worker_spaces
      - start_round
      # Whoever becomes first player during a round does not lead until the next.
      - let starter: first_player if first_player else first(players)
      - phase: place_worker
        from: starter
        until: all(players, idle_workers == 0)

  #: The workers come home, and the piles grow.
  start_round:
    says: start a round
    do:
      - recall_workers
      - for each space in worker_spaces where piles_up > 0: space.pile gains space.piles_up

  #: The player becomes the `first_player`, and leads from the next round.
  go_first:
    says: become the first player
    log: "{{ you }} becomes the first player."
    do: set first_player to you

  #: One player's turn. A worker with nowhere to go stays at home for the round.
  place_worker:
    checkpoint: true
    needs: you.idle_workers > 0
    says: place a worker
    do:
      - you.idle_workers loses 1
      - if any(open_spaces):
          - choose: space from open_spaces
            ask: Where do you place a worker?
          - visit space
        else:
          - say: "{{ you }} has nowhere to place a worker."

  #: A worker takes up room on a space, and its player carries out the `effect`.
  visit(space is worker_space):
    says: "visit {{ space }}"
    log: "{{ you }} places a worker on {{ space }}."
    do:
      - space.visitors gains you
      - run space.effect
      - if space.piles_up > 0: set space.pile to 0

  #: Empties every space, and makes every worker idle.
  recall_workers:
    says: bring every worker home
    do:
      - set worker_spaces.visitors to []
      - for each player in players: set player.idle_workers to player.workers

displays:
  worker_space:
    line: >-
      {{ visitors | length }}/{{ 'any' if unlimited else room }}
      {%- if visitors %} ({{ visitors | listed }}){% endif %}.
      {% if piles_up %}Pile of {{ pile }}.{% endif %}
      {{ effect }}
    studio:
      line: "{% if piles_up %}Pile of {{ pile }}. {% endif %}{{ visitors | listed }}"
