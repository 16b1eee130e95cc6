"""What a new game of a pack can be started with."""

from typing import NamedTuple

from tablewright.engine.game import seating_for
from tablewright.lowering import program_of
from tablewright.pack.displays import displays_of
from tablewright.pack.model import Pack, Scenario
from tablewright.program.types import FLAG, NUMBER, TEXT, Choice, Field, Parts
from tablewright.source import limits


class Setting(NamedTuple):
    """A piece of state that a game can be started with."""

    id: str
    name: str
    #: What it may be or, if it is typed in, an example.
    options: tuple[str, ...]
    example: str


class SetUp(NamedTuple):
    scenario: Scenario
    counts: range
    players: int
    settings: list[Setting]


def set_up_for(pack: Pack, wish: str | None, wished_players: str | None) -> SetUp:
    """For the scenario and the number of players that are wished for, or else the defaults."""
    wish = wish if wish in pack.scenarios else None
    scenario = pack.scenarios[seating_for(program_of(pack), wish, None, needs_scenario=True)[0]]
    counts = range(scenario.players.low, min(scenario.players.high, limits.SEATS) + 1)
    players = next((count for count in counts if str(count) == wished_players), counts[0])
    # What a system keeps off the table is its own bookkeeping.
    shown, own = displays_of(pack).table.shows, pack.definitions["state"]
    fields = [
        field
        for id_, field in pack.rules.state.items()
        if field in shown or (id_ in own and own[id_].where.path.is_relative_to(pack.folder))
    ]
    return SetUp(scenario, counts, players, [*filter(None, map(_setting, fields))])


def _setting(field: Field) -> Setting | None:
    if field.type == FLAG:
        return Setting(field.id, field.name, ("true", "false"), "")
    if isinstance(field.type, Choice):
        return Setting(field.id, field.name, field.type.options, "")
    if isinstance(field.type, Parts):
        return Setting(field.id, field.name, (), f"parts, as in 1, {field.type.count}")
    if field.type in (NUMBER, TEXT):
        return Setting(field.id, field.name, (), "a number" if field.type == NUMBER else "text")
    return None
