"""Reading a field through its modifiers, and writing one within its bounds."""

from typing import Any, NamedTuple

from tablewright.engine.faults import Halt
from tablewright.engine.functions import bounded, combine
from tablewright.engine.state import Evaluator, State


class Bounds(NamedTuple):
    """A number's least and most, each a number or worked out for the thing."""

    low: int | Evaluator
    high: int | Evaluator

    def limits(self, state: State, thing: str) -> tuple[int, int]:
        low, high = self
        if type(low) is int and type(high) is int:
            return low, high
        names = {"this": thing, "you": state.rows[thing].get("@owner", "")}
        return (
            low if isinstance(low, int) else low(state, names),
            high if isinstance(high, int) else high(state, names),
        )

    def clamp(self, state: State, thing: str, number: int) -> int:
        low, high = self.limits(state, thing)
        return number if low <= number <= high else max(low, min(number, high))


class Slot(NamedTuple):
    """What writing one field of one kind must respect."""

    bounds: Bounds | None
    #: The fields whose bounds depend on this one.
    dependants: tuple[str, ...]


def changed(verb: str, old: Any, value: Any) -> Any:
    if verb == "set":
        return value
    if verb in ("mark", "unmark"):
        return tuple(sorted({*old, *value} if verb == "mark" else set(old).difference(value)))
    if isinstance(value, tuple):
        return (
            old
            if verb == "lose" and not old
            else combine(old, ("+" if verb == "gain" else "-", value))
        )
    return bounded(old + value if verb == "gain" else old - value)


def read_field(state: State, thing: str, key: str, blank: Any) -> Any:
    value = state.rows[thing].get(key, blank)
    if key in state.live or key in state.lasting:
        return _modified(state, thing, key, value)
    return value


def _modified(state: State, thing: str, key: str, value: Any) -> Any:
    changes: list[tuple[str, Any]] = []
    # A modifier that asks about the very field that it changes sees the plain value.
    if key in state.live and key not in state.reading:
        outer, state.reading = state.reading, (*state.reading, key)
        modifiers = state.program.modifiers
        for ability, source in state.live[key]:
            changes += modifiers[ability].changes(state, source, thing, key)
        state.reading = outer
    for lasting in state.lasting.get(key, ()):
        if lasting.thing == thing:
            changes.append((lasting.verb, lasting.value))
    if not changes:
        return value
    for verb, amount in sorted(changes, key=lambda change: change[0] != "set"):
        if verb == "lose" and isinstance(amount, tuple):
            value = tuple([item for item in value if item not in amount])
        else:
            value = changed(verb, value, amount)
    slot = state.program.slots[key].get(state.rows[thing].get("@kind", ""))
    return slot.bounds.clamp(state, thing, value) if slot and slot.bounds else value


def slot_of(state: State, thing: str, key: str) -> Slot:
    slot = state.program.slots[key].get(state.rows[thing].get("@kind", ""))
    if slot is not None:
        return slot
    name = key.removeprefix("@")
    if not thing:
        raise Halt(f"This changes the '{name}' of none.", "Test that there is something first.")
    kind = state.rows[thing]["@kind"]
    message = f"This changes the '{name}' of {thing}, and the kind '{kind}' has no such field."
    raise Halt(message, "Test its kind first, with `is`.")


def change_field(state: State, thing: str, key: str, verb: str, value: Any, blank: Any) -> None:
    row = state.rows[thing]
    slot = state.program.slots[key].get(row.get("@kind", ""))
    bounds, dependants = slot or slot_of(state, thing, key)
    old = row.get(key, blank)
    if bounds is None:
        new = value if verb == "set" else changed(verb, old, value)
    else:
        new = value if verb == "set" else old + value if verb == "gain" else old - value
        low, high = bounds
        if not (type(low) is int and type(high) is int and low <= new <= high):
            new = bounded(bounds.clamp(state, thing, new))
    if new != old:
        row = state.rows[thing] = row.copy()
        row[key] = new
        for dependant in dependants:
            change_field(state, thing, dependant, "gain", 0, 0)


def change_variable(state: State, name: str, verb: str, value: Any) -> None:
    new = changed(verb, state.variables[name], value)
    bounds = state.program.state_bounds.get(name)
    state.variables[name] = bounds.clamp(state, "", new) if bounds else new
