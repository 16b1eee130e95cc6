"""Puts what a test found into words."""

from collections.abc import Sequence
from typing import Any

from tablewright.engine.game import Game, Option

_MOST_LISTED = 20


def describe(game: Game, value: Any, *, with_place: bool = False) -> str:
    """A value by its name. A card also has its id, since copies share their name."""
    if isinstance(value, tuple):
        items = [describe(game, item) for item in value[:_MOST_LISTED]]
        return f"[{', '.join([*items, *_more(value)])}]" if value else "empty"
    row = game.state.rows.get(value, {}) if isinstance(value, str) else {}
    if "@rule" in row and row["@owner"]:
        return f"{game.name_of(row['@owner'])}'s {game.name_of(value)}"
    if "@card" not in row:
        return game.name_of(value)
    places = [describe(game, row[key]) for key in ("@zone", "@space", "@region") if row.get(key)]
    place = f", in {' and '.join(places) or 'the box'}" if with_place else ""
    return f"{game.name_of(value)} ({value}{place})"


def describe_options(options: Sequence[Option]) -> list[str]:
    """A line for each, with the id and the things by which a test can name it."""
    lines = []
    for label, id_, values in options[:_MOST_LISTED]:
        things = ", ".join(str(value).replace("@", "player ") for value in values)
        named = " with ".join(filter(None, (id_, things)))
        lines.append(f"- {label}" + (f"  [{named}]" if named not in ("", label) else ""))
    return [*lines, *_more(options)]


def situation(game: Game) -> str:
    if result := game.result:
        winners = ", ".join(game.name_of(f"@{seat}") for seat in result.winners) or "nobody"
        return f"the game is over: {result.ending}, won by {winners}"
    if pending := game.pending:
        return f"{game.name_of(f'@{pending.seat}')} is asked: {game.prompt()}"
    return "nobody is asked: the steps have all run"


def _more(items: Sequence[Any]) -> list[str]:
    return [f"and {len(items) - _MOST_LISTED:,} more"] if len(items) > _MOST_LISTED else []
