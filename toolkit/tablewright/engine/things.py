"""Making things, moving them, and keeping track of which of their abilities work."""

from typing import Any

from tablewright.engine.faults import Halt
from tablewright.engine.fields import change_field
from tablewright.engine.state import Row, State


def zone_id(zone: str, owner: str = "") -> str:
    return f"{zone}/{owner}"


def add_zone(state: State, zone: str, owner: str = "") -> str:
    id_ = zone_id(zone, owner)
    state.rows[id_] = {"@rule": zone, "@owner": owner}
    state.contents[id_] = ()
    return id_


def add_thing(state: State, id_: str, row: Row) -> None:
    """Put a new thing in the box, with its own zones."""
    zones = state.program.zones_of(row["@kind"])
    state.rows[id_] = row | {f"@/{zone}": add_zone(state, zone, id_) for zone in zones}


def give_starting_values(state: State, id_: str) -> None:
    program, row = state.program, state.rows[id_]
    names = {"this": id_, "you": row.get("@owner", "")}
    for field, blank in program.kept_fields[row["@kind"]]:
        value = program.evaluate(state, field.start, names) if field.start else blank
        change_field(state, id_, field.id, "set", value, blank)


def create(state: State, card: str) -> str:
    id_ = f"{card}#+{len(state.made) + 1}"
    state.made += (id_,)
    add_thing(state, id_, state.program.printed_row(card, id_))
    give_starting_values(state, id_)
    return id_


def update(state: State, thing: str, changes: dict[str, Any]) -> None:
    state.rows[thing] = state.rows[thing] | changes


def move(state: State, thing: str, to: str, to_bottom: bool = False) -> None:
    """To a zone, a space or, for none, out of both."""
    rows = state.rows
    row, zone = rows[thing], rows[to]
    if "@gone" in row:
        return
    if to and "@rule" not in zone:
        if zone.get("@kind") != "space":
            raise Halt(f"{to} is neither a zone nor a space.", "Move it to one of those.")
        _place(state, thing, "@space", to, to_bottom)
        return
    if not to and row.get("@space"):
        _place(state, thing, "@space", "", False)
    if not to:
        lift(state, thing)
    old = row.get("@zone", "")
    row = _place(state, thing, "@zone", to, to_bottom)
    row.pop("@shown", None)
    if old == to:
        return
    holder = zone.get("@owner", "")
    if holder[:1] == "@":
        row["@owner"] = holder
    if to and (observer := state.settings.observer):
        observer.moved(state, thing)
    if state.lasting:
        end_modifiers(state, thing=thing)
    listening, card = state.program.listening, row.get("@card")
    before = listening[card, rows[old].get("@rule")]
    after = listening[card, zone.get("@rule")]
    if before != after:
        stop_listening(state, thing, before)
        state.arrivals = row["@since"] = state.arrivals + 1
        listen(state, thing, after)


def lift(state: State, thing: str) -> None:
    """Take it off a table, if it stands on one."""
    if "@point" in state.rows[thing]:
        state.rows[thing] = {k: v for k, v in state.rows[thing].items() if k != "@point"}


def _place(state: State, thing: str, key: str, to: str, to_bottom: bool) -> Row:
    """Gives the thing's new row, which nothing else shares yet."""
    contents = state.contents
    row = state.rows[thing] = state.rows[thing].copy()
    if old := row.get(key):
        held = contents[old]
        if held[-1] == thing:
            contents[old] = held[:-1]
        else:
            index = held.index(thing)
            contents[old] = held[:index] + held[index + 1 :]
    if to:
        held = contents.get(to, ())
        contents[to] = (thing, *held) if to_bottom else held + (thing,)  # noqa: RUF005 (quicker)
    row[key] = to
    return row


def listen(state: State, thing: str, abilities: tuple[tuple[str, str], ...]) -> None:
    for channel, key in abilities:
        state.live[channel] = (*state.live.get(channel, ()), (key, thing))


def stop_listening(state: State, thing: str, abilities: tuple[tuple[str, str], ...]) -> None:
    for channel, key in abilities:
        left = tuple([entry for entry in state.live[channel] if entry != (key, thing)])
        if left:
            state.live[channel] = left
        else:
            del state.live[channel]


def rebuild_live(state: State) -> None:
    """Work out from the rows alone which abilities work, in the order that they fire."""
    program, rows = state.program, state.rows
    state.live = {}
    listen(state, "", program.standing(state.scenario))
    for kind in ("player", "space"):
        if abilities := program.channels(program.pack.rules.kinds[kind].abilities):
            for thing in state.players if kind == "player" else program.board.spaces(None):
                listen(state, thing, abilities)
    placed = [thing for thing, row in rows.items() if row.get("@zone")]
    for thing in sorted(placed, key=lambda thing: rows[thing].get("@since", 0)):
        row = rows[thing]
        listen(state, thing, program.listening[row.get("@card"), rows[row["@zone"]]["@rule"]])


def end_modifiers(state: State, *, thing: str = "", until: str = "") -> None:
    for key, made in list(state.lasting.items()):
        left = tuple([entry for entry in made if entry.thing != thing and entry.until != until])
        if left:
            state.lasting[key] = left
        else:
            del state.lasting[key]
