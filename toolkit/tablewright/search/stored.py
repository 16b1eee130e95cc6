"""Turns what a search found into JSON data, and back for a program with the same rules.

A gate or a condition is stored as its number among all of the program's, so that it comes back with
today's words and positions.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property
from typing import Any

from tablewright.search.evidence import FreeLoop, NoReturn, StepTaken
from tablewright.search.gates import Gate, Gates
from tablewright.search.misses import Miss
from tablewright.search.needs import Holding, Precondition
from tablewright.search.playing import Opening, PlayTrail
from tablewright.search.story import Goal

_RECORDS: dict[str, Callable[..., object]] = {
    sort.__name__: sort for sort in (FreeLoop, Goal, Holding, Miss, NoReturn, StepTaken)
}
_COLLECTIONS: dict[str, Callable[..., object]] = {
    sort.__name__: sort for sort in (dict, frozenset, list, set, tuple)
}


class Codec:
    """For one value. What cannot be stored, or is damaged, raises a built-in error."""

    def __init__(self, gates: Callable[[], Gates]) -> None:
        self._gates = gates
        #: Plays share their beginnings, so each is a choice and the number of the play before.
        self._steps: list[object] = []
        self._step_numbers: dict[int, int] = {}
        self._trails: list[PlayTrail] = []

    def encode(self, value: object) -> object:
        return {"value": self._data(value), "steps": self._steps}

    def decode(self, data: Any) -> Any:
        trails = self._trails
        for step in data["steps"]:
            is_first = isinstance(step[0], str)
            trails.append(PlayTrail(Opening(*step)) if is_first else trails[step[0]].then(step[1]))
        return self._value(data["value"])

    @cached_property
    def _written(self) -> list[Gate | Precondition]:
        gates = list(self._gates().every_gate())
        return [*gates, *(need for gate in gates for clause in gate.needs for need in clause)]

    @cached_property
    def _numbers(self) -> dict[Gate | Precondition, int]:
        return {one: number for number, one in enumerate(self._written)}

    def _data(self, value: Any) -> object:
        name = type(value).__name__
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, PlayTrail):
            return ["trail", self._step_number(value)]
        if isinstance(value, Holding):
            value = value.cell, value.value, value.sign
        elif isinstance(value, Gate | Precondition):
            return ["written", self._numbers[value]]
        elif isinstance(value, Mapping):
            name, value = "dict", value.items()
        elif is_dataclass(value):
            value = [getattr(value, one.name) for one in fields(value)]
        if name not in _RECORDS and name not in _COLLECTIONS:
            raise TypeError(name)
        return [name, *map(self._data, value)]

    def _value(self, data: Any) -> object:
        if not isinstance(data, list):
            return data
        name, *parts = data
        if name == "trail":
            return self._trails[parts[0]]
        if name == "written":
            return self._written[parts[0]]
        values = map(self._value, parts)
        return _RECORDS[name](*values) if name in _RECORDS else _COLLECTIONS[name](values)

    def _step_number(self, trail: PlayTrail) -> int:
        numbers, fresh = self._step_numbers, list[PlayTrail]()
        earlier: PlayTrail | None = trail
        while earlier and id(earlier) not in numbers:
            fresh.append(earlier)
            earlier = earlier.before
        for one in reversed(fresh):
            numbers[id(one)] = len(self._steps)
            self._steps.append([numbers[id(one.before)], one.choice] if one.before else one.opening)
        return numbers[id(trail)]
