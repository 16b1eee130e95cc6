"""What a new game can be started with."""

from typing import NamedTuple

from tablewright.engine.game import seating_for
from tablewright.program.model import Program
from tablewright.program.routines import Scenario
from tablewright.source import limits


class SetUp(NamedTuple):
    scenario: Scenario
    counts: range
    players: int


def set_up_for(program: Program, wish: str | None, wished_players: str | None) -> SetUp:
    """For the scenario and the number of players that are wished for, or else the defaults."""
    wish = wish if wish in program.scenarios else None
    scenario = program.scenarios[seating_for(program, wish, None, needs_scenario=True)[0]]
    counts = range(scenario.players.low, min(scenario.players.high, limits.SEATS) + 1)
    players = next((count for count in counts if str(count) == wished_players), counts[0])
    return SetUp(scenario, counts, players)
