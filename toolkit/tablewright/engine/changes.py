"""Changing the fields of several things, starting modifiers, and whether a price can be paid."""

from collections.abc import Iterable
from typing import Any

from tablewright.engine.catalog import Bounds, floor_of
from tablewright.engine.fields import limits_of, slot_of
from tablewright.engine.log import log_number
from tablewright.engine.state import Lasting, State

Things = tuple[str, ...]


def change_each(state: State, things: Things, key: str, verb: str, value: Any) -> None:
    write = state.runtime.writers[key, verb]
    for thing in things:
        before = state.rows[thing]
        write(state, thing, value)
        # Setting a number is how a game is laid out, which is no news.
        if state.settings.keep_log and verb != "set":
            told = state.runtime.logged.get((before["@kind"], key))
            if told:
                log_number(state, thing, told, before.get(key, 0), state.rows[thing].get(key, 0))


def start_modifiers(
    state: State, things: Things, changes: Iterable[tuple[str, str, Any]], until: str | None
) -> None:
    """Each change is a field, a verb, and its value for a thing."""
    made = []
    for thing in things:
        for key, verb, value in changes:
            slot_of(state, thing, key)
            made.append((key, Lasting(thing, verb, value(thing), until)))
    for key, lasting in made:
        state.lasting[key] = (*state.lasting.get(key, ()), lasting)


def covers(state: State, thing: str, held: Any, price: Any, bounds: Bounds | None) -> bool:
    if isinstance(price, tuple):
        return all(held.count(item) >= price.count(item) for item in price)
    least = bounds.low if bounds else 0
    if type(least) is not int:
        assert bounds is not None
        least = limits_of(state, thing, bounds)[0]
    return bool(held - price >= floor_of(least))


def all_can_pay(state: State, things: Things, key: str, price: Any) -> bool:
    floors = state.runtime.floors[key]
    for thing in things:
        row = state.rows[thing]
        if (least := floors.get(row.get("@kind", ""))) is not None:
            if row.get(key, 0) - price < least:
                return False
            continue
        held = row.get(key, () if isinstance(price, tuple) else 0)
        if not thing or not covers(state, thing, held, price, slot_of(state, thing, key).bounds):
            return False
    return True
