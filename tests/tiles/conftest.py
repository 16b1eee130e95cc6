from textwrap import dedent, indent

import pytest

from tablewright.engine.game import Game
from tablewright.lowering import program_of

BOX = """
terrain: {lake: {}, wood: {}, crystal: {}}
kinds:
  land: {tile: square}
  isle: {tile: hex}
  tent: {}
zones:
  pile: {seen_by: nobody}
  valley: {holds: land}
  sea: {holds: isle}
  camp: {for_each: player}
state:
  seen: {type: number, allow: {unused-state: for tests}}
cards:
  cove: {kind: land, count: 4, edges: [lake, wood, wood, wood]}
  strait: {kind: land, count: 2, edges: [lake, wood, lake, wood], ends: [wood]}
  deep: {kind: land, count: 2, edges: [lake, lake, lake, lake]}
  grove: {kind: land, count: 2, edges: [wood, wood, wood, wood]}
  reef: {kind: isle, count: 3, edges: [lake, crystal, lake, wood, lake, wood]}
  pup: {kind: tent, count: 4}
"""


@pytest.fixture
def tile_pack(load):
    """A pack of a few tiles, whose one scenario runs these steps for two players."""

    def loaded(steps="- say: Hello.", more=""):
        scenario = "scenarios:\n  main:\n    players: 2\n    do:\n" + indent(dedent(steps), " " * 6)
        return load(BOX, {"play.yaml": scenario, "rest.yaml": more})

    return loaded


@pytest.fixture
def play(tile_pack):
    def started(steps, more=""):
        pack = tile_pack(steps, more)
        assert pack.blockers == ()
        return Game(program_of(pack))

    return started
