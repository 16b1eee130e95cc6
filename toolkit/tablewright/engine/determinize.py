"""A game as one seat might take it to be, with what it cannot see dealt afresh."""

import random
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from tablewright.engine.sealed_choices import guess_sealed
from tablewright.engine.state import Names, Settings, State
from tablewright.engine.things import rebuild_live
from tablewright.engine.visibility import sees_into
from tablewright.program.model import Program
from tablewright.program.types import ListOf, Thing

_PLACEMENT = ("@zone", "@owner", "@space", "@since", "@shown")
_UNWATCHED = Settings(keep_log=False)


class Determinizer:
    """Its guesses depend on their seed and on what the seat can see, and on nothing else."""

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        #: Cards that could be each other, in the order of the spots that they fill.
        self._groups = [cards for _, cards in sorted(_hidden(state, seat).items()) if cards[1:]]
        rows = [state.rows[card] for cards in self._groups for card in cards]
        #: The zones and spaces that those cards are in.
        self._holders = {row[key] for row in rows for key in ("@zone", "@space") if key in row}

    def guess(self, seed: int) -> State:
        state, luck = self._state.clone(), random.Random(seed)
        state.settings, state.log, state.checkpoint = _UNWATCHED, None, None
        state.random, state.dice, state.answer = luck.getrandbits(64), (), None
        swaps: dict[str, str] = {}
        for cards in self._groups:
            dealt = sorted(cards)
            luck.shuffle(dealt)
            swaps.update(zip(cards, dealt, strict=True))
        if swaps:
            self._swap(state, swaps)
        guess_sealed(state, luck)
        return state

    def _swap(self, state: State, swaps: dict[str, str]) -> None:
        rows, listening = self._state.rows, state.runtime.listening
        is_heard = False
        for old, new in swaps.items():
            spot, row = rows[old], rows[new].copy()
            for key in _PLACEMENT:
                if key in spot:
                    row[key] = spot[key]
                elif key in row:
                    del row[key]
            state.rows[new] = row
            zone = rows[spot["@zone"]]["@rule"]
            for card in () if is_heard else (spot["@card"], row["@card"]):
                is_heard = is_heard or (card in listening and bool(listening[card][zone]))
        for id_ in self._holders:
            state.contents[id_] = tuple([swaps.get(card, card) for card in state.contents[id_]])
        _rename(state, swaps)
        if is_heard:
            rebuild_live(state)


def _hidden(state: State, seat: int) -> dict[tuple[str, ...], list[str]]:
    rows, zones, player = state.rows, state.program.zones, f"@{seat}"
    groups: dict[tuple[str, ...], list[str]] = {}
    families = _families(state.program)
    for zone in sorted(zone for zone, held in state.contents.items() if held):
        if "@rule" not in rows[zone] or sees_into(state, seat, zone):
            continue
        holds = tuple(sorted(zones[rows[zone]["@rule"]].holds.kinds - {"card"}))
        for card in state.contents[zone]:
            if player not in rows[card].get("@shown", ()):
                groups.setdefault(holds or families[rows[card]["@kind"]], []).append(card)
    return groups


@lru_cache(maxsize=8)
def _families(program: Program) -> dict[str, tuple[str, ...]]:
    """By kind: what a card passes for in a zone that takes any card.

    That is whatever a hidden pile of such cards holds or, if there is none, its broadest kind.
    """
    piles = {
        kind: tuple(sorted(zone.holds.kinds))
        for zone in program.zones.values()
        if zone.seen_by != "everyone"
        for kind in zone.holds.kinds - {"card"}
    }
    return {
        id_: next((piles[k] for k in reversed(kind.lineage) if k in piles), kind.lineage[-2:-1])
        for id_, kind in program.kinds.items()
    }


def _rename(state: State, swaps: dict[str, str]) -> None:
    """Whatever named a hidden card names the one that has taken its spot."""

    def renamed(value: Any) -> Any:
        if type(value) is str:
            return swaps.get(value, value)
        return tuple([renamed(item) for item in value]) if type(value) is tuple else value

    for frame in state.stack:
        frame.names = _with(frame.names, renamed)
    state.variables = _with(state.variables, renamed)
    state.queue = tuple((key, _with(names, renamed)) for key, names in state.queue)
    state.held = tuple((key, _with(names, renamed)) for key, names in state.held)
    if state.pending:
        state.pending = state.pending._replace(answers=renamed(state.pending.answers))
    for kind, keys in _card_fields(state.program).items():
        for thing in state.players if kind == "player" else state.runtime.boxed[kind]:
            row = state.rows[thing]
            if changes := {k: new for k in keys if k in row and (new := renamed(row[k])) != row[k]}:
                state.rows[thing] = row | changes


def _with(names: Names, renamed: Callable[[Any], Any]) -> Names:
    return {name: renamed(value) for name, value in names.items()}


@lru_cache(maxsize=8)
def _card_fields(program: Program) -> dict[str, list[str]]:
    """By kind: the fields in which play may have put a card."""
    found: dict[str, list[str]] = {}
    for kind in program.kinds.values():
        for field in kind.fields.values():
            item = field.type.item if isinstance(field.type, ListOf) else field.type
            is_card = isinstance(item, Thing) and not item.kinds <= {"player", "space"}
            if is_card and (kind.id == "player" or not field.printed):
                found.setdefault(kind.id, []).append(field.id)
    return found
