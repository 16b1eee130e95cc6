"""Where Tiled draws each cell, in pixels, and so which spaces an object covers."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from tablewright.exchange.tiled.entries import Entry, tiled_error
from tablewright.program.coordinates import Space, Stagger, Tiling
from tablewright.source import limits
from tablewright.source.findings import Location

if TYPE_CHECKING:
    from shapely import Geometry

Point = tuple[float, float]

# Tiled counts rows and columns from 0, and a pack counts them from 1.
_STAGGERS: dict[tuple[str, str], Stagger] = {
    ("y", "odd"): "even-rows",
    ("y", "even"): "odd-rows",
    ("x", "odd"): "even-columns",
    ("x", "even"): "odd-columns",
}
_CORNER = Space(0, 0)


class Lattice:
    def __init__(
        self, map_: Entry, first: Space = _CORNER, size: tuple[int, int] | None = None
    ) -> None:
        """The cells from `first` on, which are counted and measured from there."""
        stated = (1, 1) if map_.flag("infinite") else (map_.whole("width"), map_.whole("height"))
        self.columns, self.rows = size or stated
        width, height = map_.whole("tilewidth", 1), map_.whole("tileheight", 1)
        if min(self.columns, self.rows, width, height) < 1:
            raise tiled_error("This map, or its tiles, have no width or height.", map_.where)
        self.tiling = Tiling()
        self.size = self.pitch = (float(width), float(height))
        self._looks_left = limits.SPACES_UNDER_OBJECTS
        if map_.text("orientation") == "hexagonal":
            key = (map_.text("staggeraxis") or "y", map_.text("staggerindex") or "odd")
            if key not in _STAGGERS:
                raise tiled_error("This map's stagger axis or index is unknown.", map_.where)
            axis, index = key
            if (first.column if axis == "x" else first.row) % 2:
                index = "even" if index == "odd" else "odd"
            self.tiling = Tiling(stagger=_STAGGERS[axis, index])
            if axis == "x":
                (size_x, pitch_x), height = _hex_length(width, map_), max(height & ~1, 2)
                self.size, self.pitch = (size_x, height), (pitch_x, height)
            else:
                width, (size_y, pitch_y) = max(width & ~1, 2), _hex_length(height, map_)
                self.size, self.pitch = (width, size_y), (width, pitch_y)

    def whole_cells(self, offset: Point) -> Space | None:
        """How many cells an offset moves a layer, if it puts each exactly on another."""
        across, down = offset[0] / self.pitch[0], offset[1] / self.pitch[1]
        staggered = across if self.tiling.flat_topped else down if self.tiling.stagger else 0
        return None if across % 1 or down % 1 or staggered % 2 else Space(int(across), int(down))

    def reaches_another_cell(self, offset: Point) -> bool:
        return any(2 * abs(part) >= pitch for part, pitch in zip(offset, self.pitch, strict=True))

    def centre(self, space: Space) -> Point:
        x = space.column * self.pitch[0] + self.size[0] / 2
        y = space.row * self.pitch[1] + self.size[1] / 2
        if not self.tiling.is_shifted(*space):
            return x, y
        return (x, y + self.size[1] / 2) if self.tiling.flat_topped else (x + self.size[0] / 2, y)

    def space_at(self, point: Point) -> Space:
        """It may lie off the map."""
        rough = Space(int(point[0] // self.pitch[0]), int(point[1] // self.pitch[1]))
        if not self.tiling.stagger:
            return rough
        near = [Space(rough.column + x, rough.row + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        return min(near, key=lambda space: math.dist(self.centre(space), point))

    def inside(self, outline: Sequence[Point], where: Location) -> list[Space]:
        """The positions whose centres lie within an outline."""
        import shapely

        near = self._near(outline, where)
        if not near:
            return []
        xs, ys = zip(*map(self.centre, near), strict=True)
        within = shapely.intersects_xy(_prepared(shapely.Polygon(outline)), xs, ys)
        return [space for space, is_within in zip(near, within, strict=True) if is_within]

    def along(self, line: Sequence[Point], where: Location) -> Iterator[Space]:
        """The positions that a line runs through."""
        for start, end in pairwise(line):
            steps = math.ceil(3 * math.dist(start, end) / min(self.pitch)) + 1
            self._spend(10 * steps, where)
            for step in range(steps):
                part = (step + 0.5) / steps
                yield self.space_at(
                    (start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part)
                )

    def parted_by(self, line: Sequence[Point], where: Location) -> Iterator[tuple[Space, Space]]:
        """The pairs of neighbours that a line passes between."""
        import shapely

        beside = set(self.along(line, where))
        pairs = sorted({(min(a, b), max(a, b)) for a in beside for b in self.tiling.around(a)})
        if pairs:
            steps = shapely.linestrings([[self.centre(a), self.centre(b)] for a, b in pairs])
            crossed = shapely.intersects(_prepared(shapely.LineString(line)), steps)
            yield from (pair for pair, is_crossed in zip(pairs, crossed, strict=True) if is_crossed)

    def _near(self, points: Sequence[Point], where: Location) -> list[Space]:
        columns, rows = (
            range(max(int(min(along) // pitch) - 1, 0), min(int(max(along) // pitch) + 1, most))
            for along, pitch, most in zip(
                zip(*points, strict=True), self.pitch, (self.columns, self.rows), strict=True
            )
        )
        self._spend(len(columns) * len(rows) + len(rows) * len(points) // 100, where)
        return [Space(column, row) for row in rows for column in columns]

    def _spend(self, looks: int, where: Location) -> None:
        self._looks_left -= looks
        if self._looks_left < 0:
            raise limits.LimitError(
                "Added up, this map's objects are past the limit of "
                f"{limits.SPACES_UNDER_OBJECTS:,} spaces covered.",
                where,
                "Give the property `ignore` to the object layers that the game does not need.",
            )


def _hex_length(written: int, map_: Entry) -> tuple[int, int]:
    """A hex's length from point to point, and how far apart lines of hexes lie that way."""
    side = max(map_.whole("hexsidelength"), 0)
    version = [int(part) for part in re.findall(r"\d{1,9}", map_.text("tiledversion"))]
    if version and version < [1, 10, 1]:
        # The objects were placed on hexes that had been rounded down to an even size.
        written = max(written & ~1, 2)
        return written, (written + side) // 2
    tip = (written - side) // 2
    return max(side + 2 * tip, 1), max(side + tip, 1)


def _prepared(shape: "Geometry") -> "Geometry":
    import shapely

    shapely.prepare(shape)
    return shape
