"""The ground of a map of places: a card for each, where its keys put it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tablewright.drawing import style, svg
from tablewright.drawing.diagram import ROLE_COLOURS
from tablewright.program.coordinates import Space
from tablewright.program.maps import DIRECTIONS, Key, Place, Places
from tablewright.source.findings import Finding

_WIDTH, _HEIGHT = 156, 76
_GAP = 44
# Between places that share a spot, which are drawn one under another.
_SEAM = 6
_MARGIN = 30
_ERROR = style.FAULT_COLOURS["error"][0]


class PlacesSurface:
    def __init__(self, map_: Places, faults: Mapping[str, Sequence[Finding]]) -> None:
        self._map = map_
        self._faults = faults
        piles: dict[Space, list[str]] = {}
        for name, place in map_.places.items():
            piles.setdefault(place.position, []).append(name)
        depth: dict[int, int] = {}
        for (_, row), pile in piles.items():
            depth[row] = max(depth.get(row, 1), len(pile))
        tops = [float(_MARGIN)]
        for row in range(max(depth, default=0) + 1):
            tops.append(tops[-1] + depth.get(row, 0) * (_HEIGHT + _SEAM) - _SEAM + _GAP)
        self._height = tops[-1] - _GAP + _MARGIN
        # The middle of each card, and the top and the bottom of the pile that it is in.
        self._middles: dict[str, svg.XY] = {}
        self._piles: dict[str, tuple[float, float]] = {}
        for (column, row), pile in piles.items():
            x = _MARGIN + column * (_WIDTH + _GAP) + _WIDTH / 2
            for number, name in enumerate(pile):
                self._middles[name] = x, tops[row] + number * (_HEIGHT + _SEAM) + _HEIGHT / 2
                self._piles[name] = tops[row], tops[row] + len(pile) * (_HEIGHT + _SEAM) - _SEAM

    def picture(self) -> svg.Picture:
        places = self._map.places.values()
        keys = [key for place in places for key in place.keys]
        parts = [self._road(key) for key in keys if self._is_sound(key)]
        parts += [part for place in places for part in self._card(place)]
        parts += [self._stray(key) for key in keys if not self._is_sound(key)]
        right = max((x for x, _ in self._middles.values()), default=0) + _WIDTH / 2
        return svg.Picture("\n".join(parts), right + _MARGIN, self._height)

    def key(self) -> list[svg.KeyEntry]:
        places = self._map.places.values()
        entries = [svg.KeyEntry(svg.arrowhead((0, 9), (0, -5), style.INK), "north")]
        if self._map.starts:
            entries.append(svg.KeyEntry(svg.badge("S", (0, 0), style.START), "start"))
        if not all(self._is_sound(key) for place in places for key in place.keys):
            sample = _arrow((-12, 0), (12, 0))
            entries.append(svg.KeyEntry(sample, "a key that is not answered, or does not fit"))
        return entries

    def portal_point(self, name: str) -> svg.XY:
        x, y = self._middles[name]
        return x + _WIDTH / 2 - 4, y - _HEIGHT / 2 + 4

    def name_at(self, point: svg.XY) -> str | None:
        for name, (x, y) in self._middles.items():
            if abs(point[0] - x) <= _WIDTH / 2 and abs(point[1] - y) <= _HEIGHT / 2:
                return name
        return None

    def shapes(self, names: Iterable[str]) -> str:
        size = {"width": _WIDTH, "height": _HEIGHT, "rx": 8}
        return "".join(
            svg.element("rect", x=x - _WIDTH / 2, y=y - _HEIGHT / 2, **size)
            for x, y in map(self._middles.__getitem__, names)
        )

    def caption_point(self, name: str) -> svg.XY | None:
        x, y = self._middles[name]
        return x + _WIDTH / 2 - 14, y + _HEIGHT / 2 - 13

    def _card(self, place: Place) -> Iterator[str]:
        x, y = self._middles[place.id]
        faults = self._faults.get(place.id, ())
        line, fill = (
            style.FAULT_COLOURS[faults[0].severity]
            if faults
            else (ROLE_COLOURS["plain"][0], style.PANEL)
        )
        left, top = x - _WIDTH / 2, y - _HEIGHT / 2
        look = {
            "fill": fill,
            "stroke": line,
            "stroke_dasharray": "5 3" if place.replaces else "none",
        }
        yield svg.element(
            "rect",
            x=left,
            y=top,
            width=_WIDTH,
            height=_HEIGHT,
            rx=8,
            stroke_width=2 if faults else 1.2,
            **look,
        )
        note = f"{place.id}, replaces {place.replaces}" if place.replaces else place.id
        rows = [(text, 12, style.INK, "bold") for text in style.wrapped(place.name, 20, 2)]
        if note != place.name:
            rows += [(text, 10, style.FAINT, "normal") for text in style.wrapped(note, 25, 1)]
        codes = list(dict.fromkeys(fault.code for fault in faults))
        rows += [(code, 10, line, "bold") for code in codes[:2]]
        for number, (text, size, ink, weight) in enumerate(rows):
            at = x, y + 13.5 * (number - (len(rows) - 1) / 2)
            yield svg.label(text, at, size, fill=ink, font_weight=weight)
        if place.id in self._map.starts:
            yield svg.badge("S", (left + 4, top + 4), style.START)

    def _is_sound(self, key: Key) -> bool:
        origin, target = (self._map.places[name].position for name in (key.origin, key.target))
        offset = target.column - origin.column, target.row - origin.row
        return key.answered and offset == DIRECTIONS[key.direction]

    def _road(self, key: Key) -> str:
        ends = svg.trace(self._ends(key))
        return svg.element("path", d=ends, stroke=style.FAINT, stroke_width=3)

    def _stray(self, key: Key) -> str:
        # Set to one side, so that it hides neither a road nor a key that comes the other way.
        across, down = DIRECTIONS[key.direction]
        start, end = ((x - 16 * down, y + 16 * across) for x, y in self._ends(key))
        return _arrow(start, end)

    def _ends(self, key: Key) -> tuple[svg.XY, svg.XY]:
        """The side that a key leaves by, and the side of its target that should face it."""
        across, down = DIRECTIONS[key.direction]
        return self._side(key.origin, across, down), self._side(key.target, -across, -down)

    def _side(self, name: str, across: int, down: int) -> svg.XY:
        x, y = self._middles[name]
        return (x + across * _WIDTH / 2, y) if across else (x, self._piles[name][down > 0])


def _arrow(start: svg.XY, tip: svg.XY) -> str:
    shaft = svg.element("path", d=svg.trace([start, tip]), stroke=_ERROR, stroke_width=2)
    return shaft + svg.arrowhead(start, tip, _ERROR)
