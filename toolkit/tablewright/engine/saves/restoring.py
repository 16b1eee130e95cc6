"""From a saved state back to a state, in a pack that may have been edited since."""

from typing import Any

from tablewright.engine.fields import change_field, change_variable
from tablewright.engine.plane.points import is_point
from tablewright.engine.saves.saved_state import SavedState, baseline
from tablewright.engine.state import Lasting, Result, Runtime, State
from tablewright.engine.things import rebuild_live, update
from tablewright.program.types import (
    FLAG,
    NUMBER,
    PARAGRAPH,
    POINT,
    TEXT,
    Choice,
    Field,
    ListOf,
    Parts,
    Thing,
    Type,
)


class MisfitError(Exception):
    """The saved state holds something that the pack no longer has."""

    def __init__(self, message: str, hint: str = "Put it back, or start a new game.") -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


def restore(runtime: Runtime, players: int, stored: SavedState) -> State:
    """All but what is running."""
    program, scenario = runtime.program, stored["scenario"]
    if scenario and scenario not in program.scenarios:
        raise renamable("scenario", scenario)
    people = players - len(program.scenarios[scenario].scripted_seats) if scenario else players
    if scenario and not program.scenarios[scenario].players.holds(people):
        raise MisfitError(f"The save has {people} players, and '{scenario}' no longer seats them.")
    for card in stored["made"]:
        if card not in program.cards:
            raise renamable("card", card)
    state = baseline(runtime, scenario, players, stored["made"])
    _restore_things(state, stored)
    _restore_variables(state, stored["state"])
    state.random, state.arrivals = int(stored["random"], 16), int(stored["arrivals"])
    for name in ("dice", "watched", "history", "uses"):
        setattr(state, name, stored[name])
    state.lasting = {
        key: tuple(Lasting(*entry) for entry in made) for key, made in stored["lasting"].items()
    }
    state.paragraph = stored["paragraph"] if stored["paragraph"] in program.paragraphs else ""
    if stored["result"]:
        ending, winners = stored["result"]
        seats = tuple(seat for seat in range(1, players + 1) if seat in winners)
        state.result = Result(str(ending), seats)
    rebuild_live(state)
    return state


def hold_to_bounds(state: State, stored: SavedState) -> None:
    """Bring numbers within bounds that have been narrowed."""
    for name in state.runtime.state_bounds.keys() & stored["state"].keys():
        change_variable(state, name, "gain", 0)
    for thing, changes in stored["things"].items():
        fields = state.program.kinds[state.rows[thing]["@kind"]].fields
        for key in changes:
            if key in fields and fields[key].type == NUMBER:
                change_field(state, thing, key, "gain", 0)


def _missing(what: str, name: str) -> MisfitError:
    return MisfitError(f"The save has the {what} '{name}', and the pack does not.")


def renamable(what: str, name: str) -> MisfitError:
    hint = f"If it has a new id, add `renamed_from: [{name}]` to it. Otherwise put it back."
    return MisfitError(_missing(what, name).message, hint)


def _require_thing(state: State, id_: str) -> None:
    if id_ in state.rows:
        return
    zone, is_zone, owner = id_.partition("/")
    if is_zone:
        _require_thing(state, owner)
        raise _missing("zone", zone)
    card, is_card, copy = id_.partition("#")
    if not is_card:
        raise _missing("space", id_)
    if card not in state.program.cards:
        raise renamable("card", card)
    message = f"The save has copy {copy} of '{card}', and the pack now has fewer."
    raise MisfitError(message, "Raise its `count` again, or start a new game.")


def _restore_things(state: State, stored: SavedState) -> None:
    for thing in (*stored["things"], *stored["mentions"]):
        _require_thing(state, thing)
    for holder, held in stored["contents"].items():
        _require_thing(state, holder)
        state.contents[holder] = held
        for thing in held:
            _require_thing(state, thing)
            update(state, thing, {"@zone" if "@rule" in state.rows[holder] else "@space": holder})
    for thing, changes in stored["things"].items():
        kind = state.program.kinds[state.rows[thing]["@kind"]]
        for key, value in changes.items():
            if not key.startswith("@") and value is not None:
                if key not in kind.fields:
                    raise _missing("field", f"{kind.id}.{key}")
                _require_fit(state, kind.fields[key], value)
        point, facing = changes.get("@point", "(0, 0)"), changes.get("@facing", 0)
        if not is_point(point) or type(facing) is not int or not 0 <= facing < 360:
            raise ValueError(thing)
        row = state.rows[thing] | changes
        state.rows[thing] = {key: value for key, value in row.items() if value is not None}
        if "@laid" in state.rows[thing]:
            _require_tile(state, thing)


def _require_tile(state: State, thing: str) -> None:
    row = state.rows[thing]
    column, line, degrees = row["@laid"]
    if {type(column), type(line), type(degrees)} != {int} or not row["@zone"]:
        raise ValueError(thing)
    if (column, line) != (row["@column"], row["@row"]):
        raise ValueError(thing)
    if "@tile" not in row or degrees % row["@tile"].turn:
        message = f"In the save '{row['@card']}' is laid as a tile that it no longer is."
        raise MisfitError(message, "Change its definition back, or start a new game.")


def _restore_variables(state: State, values: dict[str, Any]) -> None:
    fields = state.program.state
    for name, value in values.items():
        if name not in fields:
            raise renamable("state", name)
        _require_fit(state, fields[name], value)
        state.variables[name] = value


def _require_fit(state: State, field: Field, value: Any) -> None:
    if not _fits(state, field.type, value):
        shown = list(value) if isinstance(value, tuple) else value
        message = f"In the save '{field.id}' is {shown!r}, which it can no longer be."
        raise MisfitError(message, "Change its definition back, or start a new game.")


def _fits(state: State, type_: Type, value: Any) -> bool:
    match type_:
        case Choice(options):
            return value == "" or value in options
        case Parts(count):
            return isinstance(value, tuple) and all(part in range(1, count + 1) for part in value)
        case ListOf(item):
            return isinstance(value, tuple) and all(_fits(state, item, one) for one in value)
        case Thing():
            return isinstance(value, str) and value in state.rows
    if type_ == POINT:
        return value == "" or is_point(value)
    if type_ == PARAGRAPH:
        return value == "" or value in state.program.paragraphs
    plain = next((p for t, p in ((NUMBER, int), (FLAG, bool), (TEXT, str)) if t == type_), None)
    return plain is None or type(value) is plain
