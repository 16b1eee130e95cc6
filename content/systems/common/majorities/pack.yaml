format: 1
title: Majorities
description: Points for having the most, the second most and so on. A player with none scores nothing.
extends: [common/points]

types:
  #: Tied players `split` the awards of the places that they fill, rounding down; or each gets the
  #: `higher` of those, or the `lower`, or `nothing`.
  tie_rule: one of split, higher, lower, nothing

effects:
  #: Ranks players by how many of these cards they own.
  score_majority(cards is list of card, awards is list of number, ties is tie_rule = split):
    says: "rank the players by their share of {{ cards }}, for {{ awards }} points"
    do: score_most(each(players as player, count(cards where owner == player)), awards, ties)

  #: Ranks players by a number for each, in seat order, such as `players.coins`.
  score_most(of is list of number, awards is list of number, ties is tie_rule = split):
    says: "rank the players by {{ of }}, for {{ awards }} points"
    do:
      - let counts: of
      - for each player in players where counts[seat] > 0:
          - let best: 1 + count(counts where it > counts[player.seat])
          - let worst: count(counts where it >= counts[player.seat])
          - if best == worst or ties == split:
              - player.points gains sum(best to worst, awards[it]) / (worst - best + 1)
          - if best < worst and ties in [higher, lower]:
              - player.points gains awards[best if ties == higher else worst]
