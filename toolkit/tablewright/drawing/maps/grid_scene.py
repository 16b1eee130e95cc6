"""The shapes of a square or hex map."""

import cmath
from collections.abc import Collection, Iterable, Iterator
from math import pi, sqrt

from tablewright.drawing.maps.scene import Box, MapScene, MapShape, Role
from tablewright.program.coordinates import Space, Tiling
from tablewright.program.maps import Grid

# How far apart lines of hexes lie, where neighbours are 1 apart.
_HEX_PITCH = sqrt(3) / 2


def centre_of(space: Space, tiling: Tiling) -> tuple[float, float]:
    """Where a space lies from A1's row and column, with neighbours 1 apart."""
    shift = 0.5 if tiling.is_shifted(*space) else 0
    if not tiling.stagger:
        return space
    if tiling.flat_topped:
        return space.column * _HEX_PITCH, space.row + shift
    return space.column + shift, space.row * _HEX_PITCH


def corners_of(tiling: Tiling) -> list[complex]:
    """The corners of a space around its middle, with neighbours 1 apart."""
    if tiling.stagger:
        first, sides, reach = 0 if tiling.flat_topped else pi / 6, 6, 1 / sqrt(3)
    else:
        first, sides, reach = pi / 4, 4, 1 / sqrt(2)
    return [cmath.rect(reach, first + 2 * pi * n / sides) for n in range(sides)]


class GridScene(MapScene):
    """A grid may have a million spaces, so its shapes are worked out only as they are asked for."""

    map: Grid

    def __init__(
        self, grid: Grid, size: float = 1, origin: complex = 0, part: Collection[Space] = ()
    ) -> None:
        """Neighbours' middles are `size` apart. If a `part` is given, the rest is left out."""
        super().__init__(grid)
        self.size, self._origin, self._part = size, origin, dict.fromkeys(part)
        self._tiling = tiling = Tiling(stagger=grid.tiling.stagger)
        self._corners = [corner * size for corner in corners_of(tiling)]
        self._pitch = complex(
            _HEX_PITCH if tiling.flat_topped else 1,
            _HEX_PITCH if tiling.stagger and not tiling.flat_topped else 1,
        )
        columns, rows = max(grid.width - 1, 0), max(len(grid.rows) - 1, 0)
        #: In spaces, from the first column and row to the last, leaving aside the shift of hexes.
        self.span = complex(columns * self._pitch.real, rows * self._pitch.imag)
        areas = {name: list(filter(self._has, grid.area(name))) for name in grid.areas}
        self.areas = {name: spaces for name, spaces in areas.items() if spaces}

    def shapes(self, *roles: Role) -> Iterator[MapShape]:
        if "space" in roles:
            yield from map(self.tile, self._spaces())
        if "rim" in roles:
            yield from self.border(list(self._spaces()), "rim")
        if "cliff" in roles:
            yield from self._cliffs()
        if "border" in roles:
            for name, spaces in self.areas.items():
                yield from (side._replace(id=name) for side in self.border(spaces))
        if "wall" in roles:
            for one, other in sorted(self.map.walls):
                if one < other and self._has(one) and self._has(other):
                    yield self._side("wall", one, other)

    def spot(self, name: str) -> MapShape:
        return self.tile(self.map.find(name) or Space(0, 0))

    def name_at(self, point: complex) -> str | None:
        within = (point - self._origin) / self.size
        column, row = round(within.real / self._pitch.real), round(within.imag / self._pitch.imag)
        near = (Space(column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1))
        space = min(near, key=lambda space: abs(self.middle(space) - point))
        return space.name if self.map.terrain_at(space) else None

    def middle(self, space: Space) -> complex:
        return self._origin + complex(*centre_of(space, self._tiling)) * self.size

    def bounds(self) -> Box:
        """The rectangle that just holds the spaces."""
        left, top, right, bottom = Box.around([*map(self.middle, self._spaces())] or [self._origin])
        _, _, across, down = Box.around(self._corners)
        return Box(left - across, top - down, right + across, bottom + down)

    def tile(self, space: Space) -> MapShape:
        at, terrain, height = (
            self.middle(space),
            self.map.terrain_at(space),
            self.map.height_at(space),
        )
        return MapShape(
            "space", space.name, at, [at + c for c in self._corners], 0, terrain, height
        )

    def border(self, spaces: Collection[Space], role: Role = "border") -> Iterator[MapShape]:
        """The sides that these spaces do not share with each other."""
        inside = set(spaces)
        for space in spaces:
            beyond = (near for near in self._tiling.around(space) if near not in inside)
            yield from (self._side(role, space, near) for near in beyond)

    def area_labels(
        self, names: Iterable[str], busy: Iterable[Space] = ()
    ) -> Iterator[tuple[str, complex, bool]]:
        """Each area, its most central space that is free if any is, and whether that is free."""
        taken = set(busy)
        # Small areas pick first, since they have fewer spaces to put their names on.
        for name in sorted(names, key=lambda name: len(self.areas[name])):
            spaces = self.areas[name]
            middle = sum(map(self.middle, spaces)) / len(spaces)
            host = min(spaces, key=lambda s: (s in taken, round(abs(self.middle(s) - middle), 3)))
            yield name, self.middle(host), host not in taken
            taken.add(host)

    def _spaces(self) -> Iterable[Space]:
        return self._part or self.map.spaces()

    def _has(self, space: Space) -> bool:
        return not self._part or space in self._part

    def _cliffs(self) -> Iterator[MapShape]:
        grid = self.map
        for space in self._spaces():
            for near in filter(grid.terrain_at, self._tiling.around(space)):
                if (drop := grid.height_at(space) - grid.height_at(near)) > 0:
                    yield self._side("cliff", space, near)._replace(height=drop)

    def _side(self, role: Role, space: Space, neighbour: Space) -> MapShape:
        one, other = self.middle(space), self.middle(neighbour)
        half = (other - one) * 0.5j / (sqrt(3) if self._tiling.stagger else 1)
        ends = (one + other) / 2 - half, (one + other) / 2 + half
        return MapShape(role, space.name, one, ends, towards=other - one)
