"""What the functions about a table do. A `where` is a point, or a thing that may stand on one."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, inf, sqrt
from typing import Any

from tablewright.engine.board import FAR
from tablewright.engine.faults import RuleError
from tablewright.engine.plane.points import (
    ARC_COSINES,
    CENTIMETRE,
    HEADINGS,
    SLACK,
    bearing,
    centimetres,
    length,
    point_at,
)
from tablewright.engine.plane.surface import (
    Surface,
    base_of,
    bases_besides,
    gaps_from,
    radius_of,
    surface_of,
)
from tablewright.engine.plane.travel import has_room
from tablewright.engine.state import State
from tablewright.source import limits

Items = tuple[str, ...]


def _gap(state: State, one: str, other: str) -> float:
    a, b = base_of(state, one), base_of(state, other)
    return length(b[0] - a[0], b[1] - a[1]) - a[2] - b[2] if a and b else FAR * CENTIMETRE


def _direction(state: State, one: str, other: str) -> int:
    a, b = base_of(state, one), base_of(state, other)
    return bearing(b[0] - a[0], b[1] - a[1]) if a and b else 0


def _in_arc(state: State, thing: str, where: str, degrees: int) -> bool:
    a, b = base_of(state, thing), base_of(state, where)
    if not (a and b):
        return False
    if not 0 <= degrees < 360:
        return degrees > 0
    (ux, uy), dx, dy = HEADINGS[state.rows[thing].get("@facing", 0)], b[0] - a[0], b[1] - a[1]
    return dx * ux + dy * uy >= sqrt(dx * dx + dy * dy) * ARC_COSINES[degrees // 2]


def _clear_between(state: State, one: str, other: str) -> bool:
    a, b = base_of(state, one), base_of(state, other)
    return bool(a and b and surface_of(state).floor(0).is_clear(a[0], a[1], b[0], b[1]))


def _reaches(state: State, one: str, other: str, reach: int) -> bool:
    is_near = _gap(state, one, other) <= reach * CENTIMETRE + SLACK
    return is_near and _clear_between(state, one, other)


def _near(state: State, things: Items, where: str, within: int) -> Items:
    close = gaps_from(state, where, things, within * CENTIMETRE + SLACK)
    return tuple([things[index] for _, index in sorted(close)]) if close else ()


def _nearest(state: State, things: Items, where: str) -> str:
    gaps = gaps_from(state, where, things, inf)
    return things[min(gaps)[1]] if gaps else ""


def _way(state: State, thing: str, where: str) -> list[tuple[float, float]]:
    """From the thing itself, or [] if there is none."""
    a, b = base_of(state, thing), base_of(state, where)
    way = surface_of(state).ways(a[2]).between(a[:2], b[:2]) if a and b else []
    return [a[:2], *way] if a and way else []


def _way_length(state: State, thing: str, where: str) -> int:
    way, goal = _way(state, thing, where), base_of(state, where)
    if not (way and goal):
        return FAR
    total = 0.0
    for (ax, ay), (bx, by) in zip(way, [*way[1:], goal[:2]], strict=True):
        total += length(bx - ax, by - ay)
    return centimetres(total - (goal[2] and goal[2] + radius_of(state, thing)))


def _has_room(state: State, thing: str, where: str) -> bool:
    spot, radius = base_of(state, where), radius_of(state, thing)
    floor = surface_of(state).floor(radius)
    return bool(spot and has_room(floor, (*spot[:2], radius), bases_besides(state, thing)))


def _point_from(state: State, where: str, direction: int, distance: int) -> str:
    base, (ux, uy) = base_of(state, where), HEADINGS[direction % 360]
    out = _on_any_table(distance)
    return point_at(base[0] + ux * out, base[1] + uy * out) if base else ""


def _on_any_table(distance: int) -> int:
    return max(-FAR, min(distance, FAR)) * CENTIMETRE


def _edge_from(state: State, where: str, direction: int) -> str:
    base, heading = base_of(state, where), HEADINGS[direction % 360]
    if base is None:
        return ""
    lines = zip(base[:2], heading, surface_of(state).size, strict=True)
    out = min(((side if step > 0 else 0) - at) / step for at, step, side in lines if step)
    return point_at(base[0] + heading[0] * out, base[1] + heading[1] * out)


def _inside(state: State, where: str, area: str) -> bool:
    base, shape = base_of(state, where), surface_of(state).area(area)
    return bool(base and shape.holds(base[0], base[1]))


def _area_box(surface: Surface, area: str) -> tuple[float, float, float, float]:
    (left, top, right, bottom), (width, height) = surface.area(area).box(), surface.size
    return max(left, 0), max(top, 0), min(right, width), min(bottom, height)


def _middle(state: State, area: str) -> str:
    left, top, right, bottom = _area_box(surface_of(state), area)
    return point_at((left + right) / 2, (top + bottom) / 2)


def _refuse_too_many(points: int) -> None:
    if points > limits.POINTS:
        message = f"That is past the limit of {limits.POINTS:,} points in a list."
        raise RuleError(message, "Ask for fewer, or set them further apart.", "limit")


@lru_cache(maxsize=64)
def _points_in(surface: Surface, area: str, spacing: int) -> Items:
    """In reading order, centred on the area."""
    left, top, right, bottom = _area_box(surface, area)
    apart, shape, floor = max(spacing, 1) * CENTIMETRE, surface.area(area), surface.floor(0)
    columns, rows = (max(ceil(side / apart), 1) for side in (right - left, bottom - top))
    _refuse_too_many(columns * rows)
    x0, y0 = (left + right - (columns - 1) * apart) / 2, (top + bottom - (rows - 1) * apart) / 2
    grid = ((x0 + c * apart, y0 + r * apart) for r in range(rows) for c in range(columns))
    return tuple(point_at(x, y) for x, y in grid if shape.holds(x, y) and floor.stands(x, y))


def _points_around(state: State, where: str, distance: int, count: int) -> Items:
    """Clockwise, from straight ahead of a thing or from the top."""
    _refuse_too_many(count)
    ahead, floor = state.rows.get(where, {}).get("@facing", 0), surface_of(state).floor(0)
    ring = (_point_from(state, where, ahead + n * 360 // count, distance) for n in range(count))
    bases = {point: base_of(state, point) for point in ring}
    return tuple(point for point, base in bases.items() if base and floor.stands(*base[:2]))


PLANE_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "point": lambda _state, x, y: point_at(_on_any_table(x), _on_any_table(y)),
    "point_from": _point_from,
    "edge_from": _edge_from,
    "middle": _middle,
    "points_in": lambda state, area, spacing: _points_in(surface_of(state), area, spacing),
    "points_around": _points_around,
    "gap": lambda state, one, other: centimetres(_gap(state, one, other)),
    "direction": _direction,
    "touching": lambda state, one, other: one != other and _gap(state, one, other) <= SLACK,
    "reaches": _reaches,
    "clear_between": _clear_between,
    "in_arc": _in_arc,
    "inside": _inside,
    "has_room": _has_room,
    "near": _near,
    "nearest": _nearest,
    "way_length": _way_length,
}
