"""Reading a field through its modifiers, and writing one within its bounds."""

from typing import Any

from tablewright.engine.catalog import Bounds, Slot
from tablewright.engine.faults import RuleError
from tablewright.engine.functions import bounded, joined, without
from tablewright.engine.state import State


def limits_of(state: State, thing: str, bounds: Bounds) -> tuple[int, int]:
    low, high = bounds
    names = {"this": thing, "you": state.rows[thing].get("@owner", "")}
    evaluators = state.runtime.evaluators
    return (
        low if isinstance(low, int) else evaluators[low](state, names),
        high if isinstance(high, int) else evaluators[high](state, names),
    )


def clamped(state: State, thing: str, bounds: Bounds, number: int) -> int:
    low, high = bounds
    if type(low) is not int or type(high) is not int:
        low, high = limits_of(state, thing, bounds)
    return number if low <= number <= high else max(low, min(number, high))


def changed(state: State, verb: str, old: Any, value: Any) -> Any:
    if verb == "set":
        return value
    if verb in ("mark", "unmark"):
        return tuple(sorted({*old, *value} if verb == "mark" else set(old).difference(value)))
    if isinstance(value, tuple):
        return joined(state, old, value) if verb == "gain" else without(state, old or (), value)
    return bounded(old + value if verb == "gain" else old - value)


def read_field(state: State, thing: str, key: str, blank: Any) -> Any:
    value = state.rows[thing].get(key, blank)
    if thing and (key in state.live or key in state.lasting):
        return _modified(state, thing, key, value)
    return value


def _modified(state: State, thing: str, key: str, value: Any) -> Any:
    changes: list[tuple[str, Any]] = []
    # A modifier that asks about the very field that it changes sees the plain value.
    if key in state.live and key not in state.reading:
        outer, state.reading = state.reading, (*state.reading, key)
        modifiers = state.runtime.modifiers
        for ability, source in state.live[key]:
            changes += modifiers[ability, key](state, source, thing)
        state.reading = outer
    for lasting in state.lasting.get(key, ()):
        if lasting.thing == thing:
            changes.append((lasting.verb, lasting.value))
    if not changes:
        return value
    if len(changes) > 1:
        changes.sort(key=lambda change: change[0] != "set")
    for verb, amount in changes:
        if verb == "lose" and isinstance(amount, tuple):
            value = tuple([item for item in value if item not in amount])
        else:
            value = changed(state, verb, value, amount)
    slot = state.runtime.slots[key].get(state.rows[thing].get("@kind", ""))
    return clamped(state, thing, slot.bounds, value) if slot and slot.bounds else value


def slot_of(state: State, thing: str, key: str) -> Slot:
    slot = state.runtime.slots[key].get(state.rows[thing].get("@kind", ""))
    if slot is not None:
        return slot
    name = key.removeprefix("@")
    if not thing:
        raise RuleError(
            f"This changes the '{name}' of none.", "Test that there is something first."
        )
    kind = state.rows[thing]["@kind"]
    message = f"This changes the '{name}' of {thing}, and the kind '{kind}' has no such field."
    raise RuleError(message, "Test its kind first, with `is`.")


def change_field(state: State, thing: str, key: str, verb: str, value: Any) -> None:
    state.runtime.writers[key, verb](state, thing, value)


def change_variable(state: State, name: str, verb: str, value: Any) -> None:
    new = changed(state, verb, state.variables[name], value)
    bounds = state.runtime.state_bounds.get(name)
    state.variables[name] = clamped(state, "", bounds, new) if bounds else new
