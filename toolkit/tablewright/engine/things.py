"""Making things, moving them, and keeping track of which of their abilities work."""

from typing import Any

from tablewright.engine.catalog import channels, zone_id
from tablewright.engine.faults import RuleError
from tablewright.engine.fields import change_field
from tablewright.engine.state import Listeners, State
from tablewright.engine.tiles.mosaic import mark_changed
from tablewright.engine.tiles.values import figures_in
from tablewright.program.model import Row


def add_zone(state: State, zone: str, owner: str = "") -> str:
    id_ = zone_id(zone, owner)
    state.rows[id_] = {"@rule": zone, "@owner": owner}
    state.contents[id_] = ()
    return id_


def add_thing(state: State, id_: str, row: Row) -> None:
    """Put a new thing in the box, with its own zones."""
    zones = state.program.kinds[row["@kind"]].zones
    state.rows[id_] = row | {f"@/{zone}": add_zone(state, zone, id_) for zone in zones}


def give_starting_values(state: State, id_: str) -> None:
    row = state.rows[id_]
    names = {"this": id_, "you": row.get("@owner", "")}
    for field, blank in state.runtime.kept_fields[row["@kind"]]:
        value = state.evaluate(field.start, names) if field.start else blank
        change_field(state, id_, field.id, "set", value)


def create(state: State, card: str) -> str:
    id_ = f"{card}#+{len(state.made) + 1}"
    state.made += (id_,)
    add_thing(state, id_, state.program.cards[card].row_of(id_))
    give_starting_values(state, id_)
    return id_


def update(state: State, thing: str, changes: dict[str, Any]) -> None:
    state.rows[thing] = state.rows[thing] | changes


def forget(state: State, thing: str, key: str) -> None:
    state.rows[thing] = {k: value for k, value in state.rows[thing].items() if k != key}


def move(  # noqa: C901
    state: State, _op: object, cards: tuple[str, ...], to: str, to_bottom: bool | None = False
) -> None:
    """To a zone, a space or, for none, out of both. In one piece, for speed."""
    rows, contents, observer = state.rows, state.contents, state.settings.observer
    place, listeners = rows[to], state.runtime.listening
    key = "@space" if to and "@rule" not in place else "@zone"
    holder = place["@owner"] if to and key == "@zone" else ""
    for thing in cards:
        if not thing or "@gone" in (row := rows[thing]):
            continue
        row = rows[thing] = row.copy()
        if key == "@space":
            if place.get("@kind") != "space":
                raise RuleError(f"{to} is neither a zone nor a space.", "Move it to one of those.")
            contents.setdefault(to, ())
        if "@laid" in row or "@region" in row:
            _take_up(state, row)
        if old := row.get(key, ""):
            held = contents[old]
            contents[old] = held[:-1] if held[-1] == thing else _without(held, thing)
        if to:
            contents[to] = (thing,) + contents[to] if to_bottom else contents[to] + (thing,)
        else:
            row.pop("@point", None)
            if space := row.get("@space"):
                contents[space], row["@space"] = _without(contents[space], thing), ""
        row[key] = to
        if "@shown" in row and key == "@zone":
            del row["@shown"]
        if old == to or key == "@space":
            continue
        if holder in state.players:
            row["@owner"] = holder
        if observer and to:
            observer.moved(state, thing)
        if state.lasting:
            end_modifiers(state, thing=thing)
        if (listening := listeners.get(row.get("@card", ""))) is not None:
            before, after = listening[rows[old].get("@rule")], listening[place.get("@rule")]
            if before != after:
                stop_listening(state, thing, before)
                state.arrivals = row["@since"] = state.arrivals + 1
                listen(state, thing, after)


def _take_up(state: State, row: Row) -> None:
    """A figure leaves its region, and a tile its cell. The figures on that go back in the box."""
    row.pop("@region", None)
    if row.pop("@laid", None):
        zone, cell = row["@zone"], (row.pop("@column"), row.pop("@row"))
        mark_changed(state, zone)
        for figure in [figure for figure, (at, _) in figures_in(state, zone) if at == cell]:
            forget(state, figure, "@region")


def _without(held: tuple[Any, ...], item: object) -> tuple[Any, ...]:
    index = held.index(item)
    return held[:index] + held[index + 1 :]


def lift(state: State, thing: str) -> None:
    """Take it off a table, if it stands on one."""
    if "@point" in state.rows[thing]:
        forget(state, thing, "@point")


def listen(state: State, thing: str, abilities: Listeners) -> None:
    for channel, key in abilities:
        state.live[channel] = (*state.live.get(channel, ()), (key, thing))


def stop_listening(state: State, thing: str, abilities: Listeners) -> None:
    live = state.live
    for channel, key in abilities:
        if (heard := live[channel])[1:]:
            live[channel] = _without(heard, (key, thing))
        else:
            del live[channel]


def rebuild_live(state: State) -> None:
    """Work out from the rows alone which abilities work, in the order that they fire."""
    program, rows, listening = state.program, state.rows, state.runtime.listening
    scenario = program.scenarios.get(state.scenario)
    state.live.clear()
    listen(state, "", channels(program.standing + (scenario.abilities if scenario else ())))
    for kind in ("player", "space"):
        if abilities := channels(program.kinds[kind].abilities):
            for thing in state.players if kind == "player" else state.runtime.board.spaces(None):
                listen(state, thing, abilities)
    placed = [
        id_ for id_, row in rows.items() if row.get("@zone") and row.get("@card") in listening
    ]
    for thing in sorted(placed, key=lambda thing: rows[thing].get("@since", 0)):
        row = rows[thing]
        listen(state, thing, listening[row["@card"]][rows[row["@zone"]]["@rule"]])


def end_modifiers(state: State, *, thing: str = "", until: str = "") -> None:
    for key, made in list(state.lasting.items()):
        left = tuple([entry for entry in made if entry.thing != thing and entry.until != until])
        if left:
            state.lasting[key] = left
        else:
            del state.lasting[key]
