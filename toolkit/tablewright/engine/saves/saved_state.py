"""A state as plain data: only what differs from the laid table, so that edits flow into it."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Any

from tablewright.engine.state import Runtime, State
from tablewright.engine.table import laid_table
from tablewright.engine.things import create
from tablewright.engine.trigger_bluffs import BLUFF
from tablewright.program.model import Row
from tablewright.program.routines import Action, Effect, Trigger

SavedState = dict[str, Any]

# These follow from what each zone and space holds.
_WHEREABOUTS = ("@zone", "@space")


def baseline(runtime: Runtime, scenario: str, players: int, made: Iterable[str]) -> State:
    """The laid table, with a fresh copy of each card that play has made."""
    state = laid_table(runtime, scenario, players)
    for card in made:
        create(state, card)
    return state


def outline_of(runtime: Runtime, key: str) -> list[str]:
    """What a routine is given, and a digest of its steps. KeyError if there is no such routine."""
    routine, given = runtime.program.routine(key), list[str]()
    if isinstance(routine, Trigger):
        given = [routine.timing, routine.effect, *runtime.program.effects[routine.effect].takes]
    elif isinstance(routine, Action):
        given = list(routine.targets)
    elif isinstance(routine, Effect):
        given = list(routine.shared)
    steps = f"{len(runtime.routines[key].places)}{routine.outline()}"
    return [" ".join(given), hashlib.sha256(steps.encode()).hexdigest()[:12]]


def capture_state(state: State) -> SavedState:
    made = [state.rows[thing]["@card"] for thing in state.made]
    laid = baseline(state.runtime, state.scenario, len(state.players), made)
    rows = {
        thing: changes
        for thing, row in sorted(state.rows.items())
        if row is not laid.rows[thing] and (changes := _differences(row, laid.rows[thing]))
    }
    running = {
        "stack": [[f.routine.key, f.next, f.holding, f.names] for f in state.stack],
        "queue": [one for one in state.queue if one[0] != BLUFF],
        "held": [one for one in state.held if one[0] != BLUFF],
    }
    stored = {
        "scenario": state.scenario,
        "paragraph": state.paragraph,
        "result": state.result,
        "random": f"{state.random:016x}",
        "dice": state.dice,
        "state": _differences(state.variables, laid.variables),
        "watched": state.watched,
        "made": tuple(made),
        "contents": {holder: held for holder, held in sorted(state.contents.items()) if held},
        "things": rows,
        "arrivals": state.arrivals,
        "lasting": dict(sorted(state.lasting.items())),
        "history": list(state.history),
        "uses": state.uses,
        **running,
    }
    return stored | _references(state, stored, running)


def _differences(now: Row, laid: Row) -> Row:
    """None stands for a value that is no longer there."""
    keys = sorted({*now, *laid}.difference(_WHEREABOUTS))
    return {key: now.get(key) for key in keys if now.get(key) != laid.get(key)}


def _references(state: State, stored: SavedState, running: SavedState) -> SavedState:
    """The things and routines that values name, which a load cannot tell from plain text."""
    program = state.program
    words = set(words_in(stored))
    listed = {*stored["things"], *words_in(stored["contents"]), ""}
    routines = {frame.routine.key for frame in state.stack}
    routines.update(word for word in words_in(running) if word in program.abilities)
    routines.update(word for word in words if word in program.scripts)
    return {
        "mentions": tuple(sorted(word for word in words - listed if word in state.rows)),
        "outlines": {key: tuple(outline_of(state.runtime, key)) for key in sorted(routines)},
    }


def words_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from words_in(item)
