from textwrap import dedent, indent

import pytest

from tablewright.engine.game import Game
from tablewright.lowering import program_of

TABLE = """
state:
  n: {type: number, min: -1000}
  seen: {type: list, of: text}
kinds:
  player:
    fields:
      health: {type: number, start: 10}
      energy: {type: number, start: 6, max: health}
  beast:
    fields:
      power: {type: number, default: 1}
      traits: {type: list, of: [swift, tame]}
      wounds: {type: number, start: 0}
zones:
  hand: {for_each: player, holds: beast, seen_by: owner}
  field: {for_each: player, holds: beast, in_play: true}
  grave: {holds: beast}
terms:
  beasts: {is: players.field}
  a_beast: {pick: beasts}
effects:
  note:
    takes: {what: text}
    do: [{gain: {seen: "[what]"}}]
  hurt:
    takes: {amount: number, to: beast}
    needs: amount > 0
    do: [{gain: {to.wounds: amount}}]
  kill:
    takes: {beast: beast}
    do: [{move: beast, to: grave}]
  turn: {checkpoint: true}
cards:
  cat: {kind: beast, count: 2}
  ox: {kind: beast, power: 5}
"""


@pytest.fixture
def start(load):
    """Start a two-player game of these steps, on a small table with `more` YAML added."""

    def started(steps, more="", **options):
        scenario = "scenarios:\n  main:\n    players: 2\n    do:\n" + indent(dedent(steps), " " * 6)
        pack = load(TABLE, {"play.yaml": scenario, "rest.yaml": more})
        assert pack.blockers == ()
        return Game(program_of(pack), **options)

    return started
