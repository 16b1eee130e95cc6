from textwrap import dedent, indent

import pytest

from tablewright.engine.game import Game
from tablewright.lowering import program_of

PIECES = """
kinds:
  pawn:
    fields:
      base_size: {type: number, default: 20}
      spot: {type: point, start: none}
zones:
  vault: {seen_by: nobody}
cards:
  ant: {kind: pawn, name: Ant}
  bee: {kind: pawn, name: Bee}
  cow: {kind: pawn, name: Cow, base_size: 40}
  mob: {kind: pawn, name: Mob, count: 6}
  pin: {name: Pin}
maps:
  field:
    shape: table
    size: {width: 100, height: 60}
    obstacles:
      wall: {rectangle: {x: 48, y: 0, width: 4, height: 40}}
      well: {circle: {x: 80, y: 45, radius: 5}}
    areas:
      camp: {rectangle: {x: 0, y: 0, width: 20, height: 10}}
      pond: {circle: {x: 80, y: 45, radius: 9}}
"""


@pytest.fixture
def table_pack(load):
    """A pack whose one scenario runs these steps on a table with a wall and a well."""

    def loaded(steps, more=""):
        scenario = "scenarios:\n  main:\n    map: field\n    do:\n" + indent(dedent(steps), " " * 6)
        return load(PIECES, {"play.yaml": scenario, "rest.yaml": more})

    return loaded


@pytest.fixture
def play(table_pack):
    def started(steps, more=""):
        pack = table_pack(steps, more)
        assert pack.blockers == ()
        return Game(program_of(pack))

    return started
