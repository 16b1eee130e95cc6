"""A state as plain data: only what differs from the laid table, so that edits flow into it."""

from collections.abc import Iterable, Iterator
from typing import Any

from tablewright.engine.program import Program
from tablewright.engine.state import Row, State
from tablewright.engine.table import laid_table
from tablewright.engine.things import create
from tablewright.language.rules import Action, Trigger

Snapshot = dict[str, Any]

# These follow from what each zone and space holds.
_WHEREABOUTS = ("@zone", "@space")


def baseline(program: Program, scenario: str, players: int, made: Iterable[str]) -> State:
    """The laid table, with a fresh copy of each card that play has made."""
    state = laid_table(program, scenario, players)
    for card in made:
        create(state, card)
    return state


def outline_of(program: Program, key: str) -> list[str]:
    """What a routine is given, and what its steps are. KeyError if the pack has no such routine."""
    ability, (section, _, id_) = program.abilities.get(key), key.partition(".")
    given: list[str] = []
    if isinstance(ability, Trigger):
        given = [ability.timing, ability.effect.id, *ability.effect.takes]
    elif isinstance(ability, Action):
        given = list(ability.targets)
    elif ability is not None:
        raise KeyError(key)
    elif section == "effects":
        effect = program.pack.rules.effects[id_]
        given = [*effect.takes, *(["result"] if effect.result else [])]
    return [" ".join(given), program.routines[key].outline()]


def take_snapshot(state: State) -> Snapshot:
    program = state.program
    made = [state.rows[thing]["@card"] for thing in state.made]
    laid = baseline(program, state.scenario, len(state.players), made)
    rows = {
        thing: changes
        for thing, row in sorted(state.rows.items())
        if row is not laid.rows[thing] and (changes := _differences(row, laid.rows[thing]))
    }
    running = {
        "stack": [[f.routine.key, f.next, f.holding, f.names] for f in state.stack],
        "queue": list(state.queue),
        "held": list(state.held),
    }
    snapshot = {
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
    return snapshot | _references(state, snapshot, running)


def _differences(now: Row, laid: Row) -> Row:
    """None stands for a value that is no longer there."""
    keys = sorted({*now, *laid}.difference(_WHEREABOUTS))
    return {key: now.get(key) for key in keys if now.get(key) != laid.get(key)}


def _references(state: State, snapshot: Snapshot, running: Snapshot) -> Snapshot:
    """The things and routines that values name, which a load cannot tell from plain text."""
    program = state.program
    words = set(_words(snapshot))
    listed = {*snapshot["things"], *_words(snapshot["contents"]), ""}
    routines = {frame.routine.key for frame in state.stack}
    routines.update(word for word in _words(running) if word in program.abilities)
    routines.update(word for word in words if word in program.scripts)
    return {
        "mentions": tuple(sorted(word for word in words - listed if word in state.rows)),
        "outlines": {key: tuple(outline_of(program, key)) for key in sorted(routines)},
    }


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words(item)
