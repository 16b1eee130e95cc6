format: 1
title: Majorities
description: Points for having the most, the second most and so on. A player with none scores nothing.
extends: [common/points]

types:
  tie_rule:
    description: >-
      Tied players `split` the awards of the places that they fill, rounding down; or each gets the
      `higher` of those, or the `lower`, or `nothing`.
    type: choice
    of: [split, higher, lower, nothing]

effects:
  score_majority:
    description: Ranks players by how many of these cards they own.
    takes:
      cards: {type: list, of: card}
      awards: {type: list, of: number}
      ties: {type: tie_rule, default: split}
    says: "rank the players by their share of {{ cards }}, for {{ awards }} points"
    do:
      - score_most:
          of: each(players as player, count(cards where owner == player))
          awards: awards
          ties: ties

  score_most:
    description: Ranks players by a number for each, in seat order, such as `players.coins`.
    takes:
      of: {type: list, of: number}
      awards: {type: list, of: number}
      ties: {type: tie_rule, default: split}
    says: "rank the players by {{ of }}, for {{ awards }} points"
    do:
      - let counts: of
      - for_each: player
        in: players where counts[seat] > 0
        do:
          - let:
              best: 1 + count(counts where it > counts[player.seat])
              worst: count(counts where it >= counts[player.seat])
          - gain:
              player.points: sum(best to worst, awards[it]) / (worst - best + 1)
            if: best == worst or ties == split
          - gain:
              player.points: awards[best if ties == higher else worst]
            if: best < worst and ties in [higher, lower]
