"""The ground of a square or hex map."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil, dist

from tablewright.drawing import style, svg
from tablewright.drawing.grid_geometry import HEX_PITCH, centre_of, corners_of, shared_side
from tablewright.drawing.terrain_colours import colours_for, is_dark
from tablewright.program.coordinates import Space, Tiling
from tablewright.program.maps import Grid, Terrain
from tablewright.source.findings import Finding
from tablewright.source.spelling import column_name

# Sizes are in pixels, from the middle of one space to the middle of the next.
_LARGEST = 60
_SMALLEST = 2
# Below this, spaces are drawn a stretch of a row at a time, with no outlines.
_OUTLINED = 8
_NAMED = 40
_WANTED_SPAN = 1600
_RULER = 30


class GridSurface:
    def __init__(self, grid: Grid, faults: Mapping[str, Sequence[Finding]]) -> None:
        self._grid = grid
        longer_side = max(grid.width, len(grid.rows), 1)
        self._size = max(_SMALLEST, min(_LARGEST, _WANTED_SPAN // longer_side))
        self._margin = _RULER + 0.6 * self._size
        used = {code for row in grid.rows for code in set(row)}
        self._colours = colours_for(t for n, t in enumerate(grid.palette) if t and chr(n) in used)
        self._faulty: dict[tuple[str, str], list[Space]] = {}
        for name, (worst, *_) in faults.items():
            if space := grid.find(name):
                self._faulty.setdefault((worst.severity, worst.code), []).append(space)
        self._corners = corners_of(grid.tiling, self._size)

    def picture(self) -> svg.Picture:
        layers = (self._ground(), self._faults(), self._areas(), self._captions(), self._rulers())
        parts = [part for layer in layers for part in layer]
        if walls := "".join(self._edge(a, b) for a, b in sorted(self._grid.walls) if a < b):
            parts.append(_wall(walls, max(1.5, self._size / 11)))
        for space in filter(None, map(self._grid.find, self._grid.starts)):
            parts.append(svg.badge("S", self._inside(space, -0.2, 0.17), style.START))
        tiling, rows = self._grid.tiling, len(self._grid.rows)
        across = (self._grid.width - 1) * (HEX_PITCH if tiling.flat_topped else 1)
        down = (rows - 1) * (HEX_PITCH if tiling.stagger and not tiling.flat_topped else 1)
        spare = self._margin + (1.1 if tiling.stagger else 0.5) * self._size
        width, height = across * self._size + spare, down * self._size + spare
        return svg.Picture("\n".join(parts), width, height)

    def key(self) -> list[svg.KeyEntry]:
        entries = []
        for terrain, colour in self._colours.items():
            sample = svg.swatch(fill=colour, stroke=style.FAINT, stroke_width=0.5)
            sample += svg.swatch(fill="url(#blocked)", opacity=0.35) if terrain.blocks else ""
            entries.append(svg.KeyEntry(sample, _told(terrain)))
        if self._grid.walls:
            entries.append(svg.KeyEntry(_wall("M-10 0H10", 5), "wall"))
        if self._grid.heights and self._size >= _NAMED:
            entries.append(svg.KeyEntry(svg.label("+1", (0, 0), font_weight="bold"), "height"))
        if self._grid.starts:
            entries.append(svg.KeyEntry(svg.badge("S", (0, 0), style.START), "start"))
        for severity, code in self._faulty:
            sample = svg.swatch(fill=f"url(#{severity})", stroke=style.FAULT_COLOURS[severity][0])
            entries.append(svg.KeyEntry(sample, code))
        return entries

    def portal_point(self, name: str) -> svg.XY:
        return self._inside(self._grid.find(name) or Space(0, 0), 0.2, 0.17)

    def name_at(self, point: svg.XY) -> str | None:
        """The space that is drawn at a point of the picture."""
        (left, top), (right, bottom) = self._inside(Space(0, 0)), self._inside(Space(2, 2))
        column = round(2 * (point[0] - left) / (right - left))
        row = round(2 * (point[1] - top) / (bottom - top))
        near = (Space(column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1))
        space = min(near, key=lambda space: dist(self._inside(space), point))
        return space.name if self._grid.terrain_at(space) else None

    def shapes(self, names: Iterable[str]) -> str:
        """Markup that covers these spaces, with no colour of its own."""
        spaces = sorted(filter(None, map(self._grid.find, names)), key=lambda at: at[::-1])
        return svg.element("path", d=self._tiles(spaces))

    def caption_point(self, name: str) -> svg.XY | None:
        """Where a number can be written on a space, if there is room."""
        space = self._grid.find(name)
        if not space or self._size < _NAMED / 2:
            return None
        # A start has its badge in the usual corner.
        return self._inside(space, 0.15 if name in self._grid.starts else -0.2, 0.17)

    def _ground(self) -> Iterator[str]:
        spaces: dict[Terrain | None, list[Space]] = {}
        for space in self._grid.spaces():
            spaces.setdefault(self._grid.terrain_at(space), []).append(space)
        outline = 0.25 if self._size >= _OUTLINED else 0
        yield svg.hatching("blocked", style.INK)
        for terrain, colour in self._colours.items():
            tiles = self._tiles(spaces[terrain])
            yield svg.element(
                "path", d=tiles, fill=colour, stroke=style.INK, stroke_opacity=outline
            )
            if terrain.blocks:
                yield svg.element("path", d=tiles, fill="url(#blocked)", opacity=0.35)

    def _faults(self) -> Iterator[str]:
        for severity, (line, _) in style.FAULT_COLOURS.items():
            yield svg.hatching(severity, line)
        for (severity, _), spaces in self._faulty.items():
            line, fill = style.FAULT_COLOURS[severity]
            tiles = self._tiles(sorted(spaces, key=lambda space: (space.row, space.column)))
            yield svg.element("path", d=tiles, fill=fill, opacity=0.5)
            yield svg.element("path", d=tiles, fill=f"url(#{severity})", opacity=0.45)
            if self._size >= _OUTLINED:
                border = self._border(spaces)
                yield svg.element(
                    "path", d=border, stroke=line, stroke_width=2.5, stroke_linecap="round"
                )

    def _areas(self) -> Iterator[str]:
        areas = {name: spaces for name in self._grid.areas if (spaces := self._grid.area(name))}
        for spaces in areas.values():
            border = self._border(spaces)
            yield svg.element(
                "path", d=border, stroke=style.AREA, stroke_width=2.5, stroke_dasharray="6 3"
            )
        for name, spaces in areas.items():
            top = min(space.row for space in spaces)
            along = sorted(space for space in spaces if space.row == top)
            at = self._inside(along[len(along) // 2], 0, -0.52)
            yield svg.tag(name.replace("_", " "), at, style.AREA)

    def _captions(self) -> Iterator[str]:
        """Each space's name and height, where there is room."""
        for space in self._grid.spaces() if self._size >= _NAMED else ():
            terrain, height = self._grid.terrain_at(space), self._grid.height_at(space)
            ink = style.PAPER if terrain and is_dark(self._colours[terrain]) else style.INK
            at = self._inside(space, -0.17 if height else 0, -0.2)
            yield svg.label(space.name, at, self._size / 6, fill=ink, opacity=0.75)
            if height:
                at = self._inside(space, 0.22, -0.2)
                yield svg.label(f"{height:+}", at, self._size / 5, fill=ink, font_weight="bold")

    def _rulers(self) -> Iterator[str]:
        for column in range(0, self._grid.width, ceil(28 / self._size)):
            at: svg.XY = self._inside(Space(column, 0))[0], _RULER - 12
            yield svg.label(column_name(column), at, 11, fill=style.FAINT)
        for row in range(0, len(self._grid.rows), ceil(16 / self._size)):
            at = _RULER - 6, self._inside(Space(0, row))[1]
            yield svg.label(str(row + 1), at, 11, fill=style.FAINT, text_anchor="end")

    def _inside(self, space: Space, across: float = 0, down: float = 0) -> svg.XY:
        """A point so many spaces from the middle of this one."""
        x, y = centre_of(space, self._grid.tiling)
        return self._margin + (x + across) * self._size, self._margin + (y + down) * self._size

    def _tiles(self, spaces: Iterable[Space]) -> str:
        """Path data that covers these spaces, which are in reading order."""
        if self._size >= _OUTLINED:
            return "".join(
                svg.trace((x + corner.real, y + corner.imag) for corner in self._corners) + "Z"
                for x, y in map(self._inside, spaces)
            )
        stretches = []
        for _, run in groupby(enumerate(spaces), lambda at: (at[1].row, at[1].column - at[0])):
            stretch = [space for _, space in run]
            (left, top), (right, _) = (
                self._inside(stretch[0], -0.5, -0.5),
                self._inside(stretch[-1], 0.5),
            )
            stretches.append(
                f"{svg.trace([(left, top), (right, top)])}v{self._size}H{svg.number(left)}Z"
            )
        return "".join(stretches)

    def _border(self, spaces: Sequence[Space]) -> str:
        inside, around = set(spaces), Tiling(stagger=self._grid.tiling.stagger).around
        return "".join(
            self._edge(space, near)
            for space in spaces
            for near in around(space)
            if near not in inside
        )

    def _edge(self, one: Space, other: Space) -> str:
        """Path data for the side that two spaces share."""
        start, end = complex(*self._inside(one)), complex(*self._inside(other))
        return svg.trace(
            (point.real, point.imag) for point in shared_side(start, end, self._grid.tiling)
        )


def _wall(path: str, thickness: float) -> str:
    return svg.element(
        "path", d=path, stroke=style.INK, stroke_width=thickness, stroke_linecap="round"
    )


def _told(terrain: Terrain) -> str:
    if terrain.blocks:
        return f"{terrain.name} (blocks)"
    return terrain.name if terrain.cost == 1 else f"{terrain.name} (costs {terrain.cost})"
