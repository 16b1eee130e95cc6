"""A tuck box laid flat, seen from its printed side. Lengths are millimetres from the top left.

        tuck
        lid    dust          dust
glue |  back | side | front | side
        base   dust          dust
        tuck
"""

from dataclasses import dataclass
from itertools import accumulate

from shapely import Point as Spot
from shapely import Polygon, union_all

from tablewright.press.cuts import Point

#: Flaps are this much narrower than what they slide past, for the thickness of the board.
_EASE = 0.6
_MOST_TUCK, _MOST_GLUE, _LEAST_DUST, _THUMB = 18.0, 12.0, 12.0, 8.0
_GRID = 0.001


@dataclass(frozen=True, slots=True)
class Panel:
    #: The first two are the ends of its fold.
    corners: tuple[Point, ...]
    #: The panel that it folds from, by a right angle away from the printed side.
    hinged_on: str | None


@dataclass(frozen=True, slots=True)
class Dieline:
    size: tuple[float, float]
    panels: dict[str, Panel]
    #: The one line to cut along.
    outline: list[Point]


def tuck_box(width: float, height: float, depth: float, margin: float = 0) -> Dieline:
    """For these lengths between its folds, with `margin` all round."""
    tuck, glue = min(_MOST_TUCK, height / 3), min(_MOST_GLUE, depth - _EASE)
    dust = min(max(depth, _LEAST_DUST), width / 2 - _EASE, depth + tuck)
    back = margin + glue
    spine, front, edge, end = (back + step for step in accumulate((width, depth, width, depth)))
    top = margin + tuck + depth
    foot = top + height
    panels = {
        "back": Panel(_flap((back, foot), (back, top), (width, 0)), None),
        "glue": Panel(_flap((back, top), (back, foot), (-glue, 0), glue / 2), "back"),
        "spine": Panel(_flap((spine, foot), (spine, top), (depth, 0)), "back"),
        "front": Panel(_flap((front, foot), (front, top), (width, 0)), "spine"),
        "edge": Panel(_flap((edge, foot), (edge, top), (depth, 0)), "front"),
    }
    for name, y, out in (("lid", top, -1), ("base", foot, 1)):
        lip = y + out * depth
        panels[name] = Panel(_flap((back, y), (spine, y), (0, out * depth)), "back")
        tongue = _tongue(back + _EASE, spine - _EASE, lip, out * tuck)
        panels[f"{name}_tuck"] = Panel(tongue, name)
        for side, left in (("spine", spine), ("edge", edge)):
            ends = (left + _EASE, y), (left + depth - _EASE, y)
            panels[f"{name}_{side}"] = Panel(_flap(*ends, (0, out * dust), depth / 6), side)
    whole = union_all([Polygon(panel.corners) for panel in panels.values()], grid_size=_GRID)
    thumb = Spot(front + width / 2, top).buffer(min(_THUMB, width / 4, tuck / 2))
    cut = whole.difference(thumb)
    assert isinstance(cut, Polygon)
    outline = [(x, y) for x, y in cut.exterior.coords]
    return Dieline((end + margin, foot + depth + tuck + margin), panels, outline)


def _flap(start: Point, end: Point, out: Point, taper: float = 0) -> tuple[Point, ...]:
    """Reaches `out` from its fold, and is narrower there by `taper` at each end."""
    first, last, reach = complex(*start), complex(*end), complex(*out)
    inward = (last - first) / abs(last - first) * min(taper, abs(last - first) / 4)
    far = (last + reach - inward, first + reach + inward)
    return (start, end, *((corner.real, corner.imag) for corner in far))


def _tongue(left: float, right: float, y: float, reach: float) -> tuple[Point, ...]:
    """Straight at first, so that it grips, and then cut off at the corners to slide in."""
    corner, shoulder, tip = min(abs(reach) / 2, (right - left) / 4), y + reach / 2, y + reach
    far = ((right, shoulder), (right - corner, tip), (left + corner, tip), (left, shoulder))
    return ((left, y), (right, y), *far)
