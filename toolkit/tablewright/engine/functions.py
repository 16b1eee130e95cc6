"""What the built-in functions do. Each takes the state first. Lists are tuples."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from tablewright.engine.faults import RuleError, endless
from tablewright.engine.state import State
from tablewright.engine.teams import teammates
from tablewright.source import limits

Items = tuple[Any, ...]
Score = Callable[[Any], int]
_LONGEST_SPAN = 10_000


def spend(state: State, items: Sequence[Any]) -> Sequence[Any]:
    """Count a loop within a loop against the steps allowed between two choices."""
    state.work += len(items)
    if state.work > limits.STEPS_BETWEEN_CHOICES:
        raise endless()
    return items


def bounded(number: int) -> int:
    if -limits.NUMBER <= number <= limits.NUMBER:
        return number
    return limits.NUMBER if number > 0 else -limits.NUMBER


def calculate(total: int, *rest: tuple[str, int]) -> int:
    for operator, number in rest:
        if operator in "+-":
            total += number if operator == "+" else -number
        elif operator == "*":
            total = bounded(total * number)
        else:
            total = 0 if not number else total // number if operator == "/" else total % number
    return total


def joined(state: State, items: Items, others: Items) -> Items:
    state.work += len(others)
    if state.work + len(items) > limits.STEPS_BETWEEN_CHOICES:
        raise endless()
    return items + others


def without(state: State, items: Items, others: Items) -> Items:
    """Takes out one item for each that is named."""
    state.work += len(items)
    if state.work > limits.STEPS_BETWEEN_CHOICES:
        raise endless()
    kept = [*items]
    for other in others:
        if other in kept:
            kept.remove(other)
    return tuple(kept)


def combine(state: State, items: Items, *rest: tuple[str, Items]) -> Items:
    for operator, others in rest:
        items = (joined if operator == "+" else without)(state, items, others)
    return items


def within_parts(parts: Items, count: int) -> Items:
    return tuple([part for part in parts if 1 <= part <= count])


def span(low: int, high: int) -> Items:
    if high - low >= _LONGEST_SPAN:
        message = f"'{low} to {high}' is past the limit of {_LONGEST_SPAN:,} numbers."
        raise RuleError(message, "Use a shorter span.", "limit")
    return tuple(range(low, high + 1))


def nth(items: Items, number: int, blank: Any) -> Any:
    return items[number - 1] if 0 < number <= len(items) else blank


def table_row(table: Items, number: int, blank: Any) -> Any:
    for low, high, value in table:
        if low <= number <= high:
            return value
    return blank


def formula(state: State, value: tuple[str, str], you: str, blank: Any) -> Any:
    if not value:
        return blank
    key, this = value
    if key in state.reading:
        raise RuleError("This formula is worked out by way of itself.", "Break the circle.")
    outer, state.reading = state.reading, (*state.reading, key)
    try:
        evaluate = state.runtime.evaluators[state.program.formulas[key]]
        return evaluate(state, {"you": you, "this": this})
    finally:
        state.reading = outer


def every(state: State, kind: str) -> Items:
    runtime, rows = state.runtime, state.rows
    if kind in ("player", "space"):
        return state.players if kind == "player" else runtime.board.spaces(None)
    family = state.program.kinds[kind].family
    made = [thing for thing in state.made if rows[thing]["@kind"] in family]
    return tuple([thing for thing in (*runtime.boxed[kind], *made) if "@gone" not in rows[thing]])


def _extreme(pick: Callable[[list[int]], int]) -> Callable[[State, Items, Score], Items]:
    def tied(_state: State, items: Items, score: Score) -> Items:
        scores = [score(item) for item in items]
        best = pick(scores) if scores else 0
        return tuple([item for item, got in zip(items, scores, strict=True) if got == best])

    return tied


def _beside(offset: int) -> Callable[[State, str], str]:
    def neighbour(state: State, card: str) -> Any:
        zone = state.contents[state.rows[card].get("@zone", "")]
        return nth(zone, zone.index(card) + 1 + offset, "") if zone else ""

    return neighbour


def _copies(state: State, card: str) -> Items:
    rows = state.rows
    same = every(state, rows[card]["@kind"]) if card else ()
    return tuple([thing for thing in same if rows[thing].get("@card") == rows[card].get("@card")])


def _players_from(state: State, player: str) -> Items:
    first = state.players.index(player) if player in state.players else 0
    return state.players[first:] + state.players[:first]


def _during(state: State, effect: str) -> bool:
    key = f"effects.{effect}"
    for frame in state.stack:  # noqa: SIM110 (quicker)
        if frame.routine.key == key:
            return True
    return False


def _times(state: State, effect: str, test: Callable[..., bool] | None = None) -> int:
    return len([1 for id_, call in state.history if id_ == effect and (not test or test(*call))])


def _reach(state: State, start: str, points: int, *legs: Any) -> Items:
    return tuple(reaching(state, start, points, *legs))


def reaching(state: State, start: str, points: int, *legs: Any) -> Iterator[str]:
    """Searches only as far as it is read."""
    spaces = state.runtime.board.search(state, {}, start, points, *legs)
    next(spaces)
    return spaces


def _path(state: State, start: str, goal: str, *legs: Any) -> Items:
    came_from: dict[str, str] = {}
    cost, allowed, least = legs
    found = state.runtime.board.search(
        state, came_from, start, limits.NUMBER, cost, allowed, least, goal
    )
    if goal not in found:
        return ()
    way = []
    while goal != start:
        way.append(goal)
        goal = came_from[goal]
    return tuple(reversed(way))


def _path_cost(state: State, start: str, way: Items, cost: Callable[[str, str], int]) -> int:
    """As in a search, no step costs less than nothing."""
    steps = pairwise((start, *spend(state, way)))
    return bounded(sum(max(cost(here, there), 0) for here, there in steps))


def _map_of(state: State) -> str | None:
    scenario = state.program.scenarios.get(state.scenario)
    return scenario.map if scenario else None


#: The functions that are too long to write in place. The compiler has the rest.
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "highest": _extreme(max),
    "lowest": _extreme(min),
    "sorted": lambda _state, items, score: tuple(sorted(items, key=score)),
    "first": lambda _state, items, count: items[: max(count, 0)],
    "last": lambda _state, items, count: items[-count:] if count > 0 else (),
    "top": lambda _state, items, count: items[: -count - 1 : -1] if count > 0 else (),
    "unique": lambda _state, items: tuple({repr(item): item for item in items}.values()),
    # Amounts of 0 are left out, so that equal bundles compare equal and an empty one is none.
    "bundle": lambda _state, amounts: {name: n for name, n in amounts.items() if n} or "",
    "position": lambda _state, items, item: items.index(item) + 1 if item in items else 0,
    "previous": _beside(-1),
    "next": _beside(1),
    "copies": _copies,
    "players_from": _players_from,
    "team_of": teammates,
    "during": _during,
    "times": _times,
    "spaces": lambda state: state.runtime.board.spaces(_map_of(state)),
    "area": lambda state, name: state.runtime.board.area(_map_of(state), name),
    "portal_exits": lambda state, space: state.runtime.board.portal_exits(state, space),
    "beyond": lambda state, start, through: state.runtime.board.beyond(start, through),
    "compass_direction": lambda state, *spaces: state.runtime.board.compass_direction(*spaces),
    "neighbour": lambda state, start, direction: state.runtime.board.neighbour(start, direction),
    "path_cost": _path_cost,
    "reach": _reach,
    "path": _path,
}
