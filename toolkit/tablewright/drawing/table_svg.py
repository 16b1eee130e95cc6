"""The ground of a table, to scale."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import dist, floor, log10

from tablewright.drawing import style, svg
from tablewright.program.maps import Circle, Patch, Point, Table
from tablewright.source.findings import Finding

_LONGER_SIDE = 720
_MARGIN = 36
_MOST_TICKS = 12
_OBSTACLE = "#74787f"


class TableSurface:
    def __init__(self, table: Table, faults: Mapping[str, Sequence[Finding]]) -> None:
        self._table = table
        self._faults = faults
        self._scale = _LONGER_SIDE / max(table.width, table.height)
        self._width, self._height = table.width * self._scale, table.height * self._scale

    def picture(self) -> svg.Picture:
        table = self._table
        box = {"x": _MARGIN, "y": _MARGIN, "width": self._width, "height": self._height}
        things = [
            self._shape(area, fill=colour, fill_opacity=0.16, stroke=colour, stroke_width=2)
            for area, colour in self._coloured_areas()
        ]
        things += [
            self._shape(o, fill=_OBSTACLE, stroke=style.INK) for o in table.obstacles.values()
        ]
        parts = [
            svg.element("clipPath", svg.element("rect", **box), id="table"),
            svg.element("rect", fill=style.PANEL, **box),
            *self._rulers(),
            svg.element("g", "\n".join(things), clip_path="url(#table)"),
            svg.element("rect", fill="none", stroke=style.INK, stroke_width=1.5, **box),
            *(svg.tag(o.name, self._middle(o), style.INK) for o in table.obstacles.values()),
            *(svg.tag(a.name, self._middle(a), colour) for a, colour in self._coloured_areas()),
        ]
        return svg.Picture("\n".join(parts), self._width + 2 * _MARGIN, self._height + _MARGIN + 4)

    def key(self) -> list[svg.KeyEntry]:
        table = self._table
        size = f"{table.width:g} by {table.height:g} cm"
        entries = [svg.KeyEntry(svg.swatch(fill=style.PANEL, stroke=style.INK), size)]
        if table.obstacles:
            entries.append(svg.KeyEntry(svg.swatch(fill=_OBSTACLE, stroke=style.INK), "obstacle"))
        for colour, meaning in dict.fromkeys(map(self._look, table.areas)):
            sample = svg.swatch(fill=colour, fill_opacity=0.16, stroke=colour, stroke_width=2)
            entries.append(svg.KeyEntry(sample, meaning))
        return entries

    def portal_point(self, name: str) -> svg.XY:
        x, y = self._middle(self._table.areas[name])
        return x, y + 20

    def name_at(self, point: svg.XY) -> str | None:
        """The area whose middle is nearest."""
        middles = {name: self._middle(area) for name, area in self._table.areas.items()}
        return min(middles, key=lambda name: dist(middles[name], point), default=None)

    def shapes(self, names: Iterable[str]) -> str:
        return "".join(self._shape(self._table.areas[name]) for name in names)

    def caption_point(self, name: str) -> svg.XY | None:
        return None

    def _look(self, name: str) -> tuple[str, str]:
        """An area's colour, and what that means."""
        if faults := self._faults.get(name):
            return style.FAULT_COLOURS[faults[0].severity][0], faults[0].code
        return (style.START, "start area") if name in self._table.starts else (style.AREA, "area")

    def _coloured_areas(self) -> Iterator[tuple[Patch, str]]:
        return ((area, self._look(name)[0]) for name, area in self._table.areas.items())

    def _rulers(self) -> Iterator[str]:
        longer = max(self._table.width, self._table.height)
        unit = 10 ** floor(log10(longer / _MOST_TICKS))
        step = next(unit * n for n in (1, 2, 5, 10) if longer / (unit * n) <= _MOST_TICKS)
        for tick in range(_MOST_TICKS + 1):
            x, y = self._at(Point(tick * step, tick * step))
            text = f"{tick * step:g}"
            if tick * step <= self._table.width:
                line = svg.trace([(x, _MARGIN), (x, _MARGIN + self._height)])
                yield svg.element("path", d=line, stroke=style.RULE, stroke_width=0.6)
                yield svg.label(text, (x, _MARGIN - 14), 11, fill=style.FAINT)
            if tick * step <= self._table.height:
                line = svg.trace([(_MARGIN, y), (_MARGIN + self._width, y)])
                yield svg.element("path", d=line, stroke=style.RULE, stroke_width=0.6)
                yield svg.label(text, (_MARGIN - 8, y), 11, fill=style.FAINT, text_anchor="end")

    def _shape(self, patch: Patch, **look: str | float) -> str:
        outline = patch.outline
        if isinstance(outline, Circle):
            x, y = self._at(outline.centre)
            return svg.element("circle", cx=x, cy=y, r=outline.radius * self._scale, **look)
        return svg.element("path", d=svg.trace(map(self._at, outline.corners)) + "Z", **look)

    def _middle(self, patch: Patch) -> svg.XY:
        from tablewright.pack.maps.ground import point_within

        return self._at(point_within(patch, self._table.width, self._table.height))

    def _at(self, point: Point) -> svg.XY:
        return _MARGIN + point.x * self._scale, _MARGIN + point.y * self._scale
