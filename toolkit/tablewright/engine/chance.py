"""Chance: SplitMix64, whose whole state is one integer, or outcomes supplied in advance."""

from collections.abc import Sequence
from typing import Any, TypeVar

from tablewright.engine.faults import RuleError
from tablewright.engine.state import State

Item = TypeVar("Item")
MASK = 2**64 - 1


def below(state: State, count: int) -> int:
    mixed = state.random = (state.random + 0x9E3779B97F4A7C15) & MASK
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MASK
    return ((mixed ^ (mixed >> 31)) * count) >> 64


def shuffled(state: State, items: Sequence[Item]) -> tuple[Item, ...]:
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = below(state, last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def outcome(state: State, possible: Sequence[Any]) -> Any:
    if not state.dice:
        return possible[below(state, len(possible))]
    supplied, state.dice = state.dice[0], state.dice[1:]
    for candidate in possible:
        if supplied in _spellings(candidate):
            return candidate
    shown = ", ".join(dict.fromkeys(_spellings(candidate)[0] for candidate in possible[:20]))
    raise RuleError(f"The supplied roll '{supplied}' cannot come up here.", f"It can be {shown}.")


def _spellings(candidate: Any) -> tuple[str, ...]:
    """A card answers to its id as well as to its copy's, and a player to their seat."""
    text = str(candidate)
    return text.partition("#")[0].removeprefix("@"), text
