"""A game's state as single values, which can be compared, and set in a copy to see what follows."""

import re
from collections.abc import Iterable, Iterator
from itertools import compress
from operator import is_not
from typing import Any, NamedTuple

from tablewright.engine.state import Settings, State
from tablewright.engine.things import move
from tablewright.program.model import Row

#: A thing and one of its fields, or "" and a piece of state.
Cell = tuple[str, str]
WATCHED: Cell = ("", "@watched")
#: Stands for the count of the outermost loop, which may be all that keeps time.
ROUNDS: Cell = ("", "@rounds")
_PLACING = ("@zone", "@space")
_SCRATCH, _PLAYER = re.compile(r"%\d+"), re.compile(r"@\d+")
_UNOBSERVED = Settings(keep_log=False, ask_chance=True, ask_encounters=True)


class CellValues(NamedTuple):
    """The cells of a state as they once stood."""

    rows: dict[str, Row]
    variables: dict[str, Any]


class CellChange(NamedTuple):
    cell: Cell
    old: Any
    new: Any

    @property
    def rise(self) -> int:
        """0 for what is no number."""
        if type(self.old) is int or type(self.new) is int:
            return int((self.new or 0) - (self.old or 0))
        return 0


class LoopCount(NamedTuple):
    """Where the stack keeps it: for `repeat`, the times left, or else a list and how far along."""

    depth: int
    name: str
    value: Any

    @property
    def is_last(self) -> bool:
        value = self.value
        return bool(value[1] == len(value[0]) if isinstance(value, tuple) else value == 0)

    @property
    def with_one_more(self) -> Any:
        return (self.value[0], self.value[1] - 1) if isinstance(self.value, tuple) else 1


def outermost_loop(state: State) -> LoopCount | None:
    for depth, frame in enumerate(state.stack):
        for name in sorted((n for n in frame.names if _SCRATCH.fullmatch(n)), key=_position):
            match value := frame.names[name]:
                case int() | (tuple(), int()):
                    return LoopCount(depth, name, value)
    return None


def _position(name: str) -> int:
    return int(name[1:])


def read(state: State, cell: Cell) -> Any:
    thing, key = cell
    if thing:
        return state.rows[thing].get(key) if thing in state.rows else None
    return state.watched if cell == WATCHED else state.variables[key]


def changes(old: CellValues | State, new: CellValues | State) -> Iterator[CellChange]:
    # These keep their order and are replaced, never changed, so this finds the few that differ.
    then, now = old.variables, new.variables
    for name in compress(now, map(is_not, now.values(), then.values())):
        if now[name] != then[name]:
            yield CellChange(("", name), then[name], now[name])
    earlier, rows = old.rows, new.rows
    for thing in compress(rows, map(is_not, rows.values(), earlier.values())):
        if (before := earlier.get(thing)) is not None and before != (row := rows[thing]):
            for key in (*row, *(key for key in before if key not in row)):
                was, value = before.get(key), row.get(key)
                if was != value and (was or value) and (key[0] != "@" or key in _PLACING):
                    yield CellChange((thing, key), was, value)


def for_the_first_player(found: Iterable[CellChange]) -> Iterator[CellChange]:
    """The same, had every player been the first, so that they mean something in any party."""
    for cell, old, new in found:
        if (old := _as_first(old)) != (new := _as_first(new)):
            yield CellChange(cell, old, new)


def _as_first(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(dict.fromkeys(map(_as_first, value))) if _PLAYER.search(str(value)) else value
    return _PLAYER.sub("@1", value) if isinstance(value, str) else value


def with_values(state: State, values: Iterable[tuple[Cell, Any]]) -> State:
    """A copy to experiment on. Nothing that is done in it counts as played."""
    copy = state.clone()
    copy.settings = _UNOBSERVED
    rows = copy.rows
    for (thing, key), value in values:
        if not thing:
            copy.variables[key] = value
        elif thing not in rows or (key in _PLACING and (value or "") not in rows):
            continue
        elif key in _PLACING:
            move(copy, None, (thing,), value or "")
        elif value is None:
            rows[thing] = {k: held for k, held in rows[thing].items() if k != key}
        else:
            rows[thing] = rows[thing] | {key: value}
    return copy


def repeated(state: State, change: CellChange, times: int = 1) -> Any:
    """What the cell would hold, were the same done to it here."""
    now = read(state, change.cell)
    if rise := change.rise:
        return (now or 0) + rise * times
    if not change.cell[0] and isinstance(now, tuple) and _are_parts(change):
        gone = set(change.old).difference(change.new)
        return tuple(sorted(set(now).union(set(change.new).difference(change.old)) - gone))
    return change.new


def _are_parts(change: CellChange) -> bool:
    return all(type(item) is int for item in (*change.old, *change.new))


def topics(cell: Cell) -> tuple[str, ...]:
    """What a condition must mention, for this cell to bear on it."""
    thing, key = cell
    return (key, "#" + thing.partition("#")[0]) if key == "@zone" else (key,)
