"""The open ground of a table. Import this on first use: shapely is slow to load."""

from collections.abc import Iterable
from math import cos, pi

import shapely
from shapely.geometry.base import BaseGeometry

from tablewright.program.maps import Circle, Patch, Point

# In centimetres. Obstacles are grown by this, so that rounding leaves no way between two that meet.
_HAIR = 1e-4
_QUARTER_SIDES = 32


def geometry_of(patch: Patch) -> BaseGeometry:
    outline = patch.outline
    if isinstance(outline, Circle):
        # Drawn around the circle, not within it, so that it meets whatever the circle would.
        radius = outline.radius / cos(pi / (4 * _QUARTER_SIDES))
        return shapely.Point(outline.centre).buffer(radius, quad_segs=_QUARTER_SIDES)
    if len(outline.corners) < 3:
        return shapely.Polygon()
    return shapely.make_valid(shapely.Polygon(outline.corners))


def point_within(patch: Patch, width: float, height: float) -> Point:
    """A point in the part of a patch that lies on a table of this size, else the table's corner."""
    point = geometry_of(patch).intersection(shapely.box(0, 0, width, height)).point_on_surface()
    return Point(0, 0) if point.is_empty else Point(point.x, point.y)


class Ground:
    """Where the centre of a round base can be on a table, cut into pieces by the obstacles."""

    def __init__(
        self, width: float, height: float, obstacles: Iterable[Patch], clearance: float = 0
    ) -> None:
        self._table, self._radius = shapely.box(0, 0, width, height), clearance / 2
        sides = _QUARTER_SIDES if clearance else 1
        grown = [geometry_of(p).buffer(self._radius + _HAIR, quad_segs=sides) for p in obstacles]
        ground = self._table.buffer(-self._radius).difference(shapely.union_all(grown))
        self._pieces = shapely.STRtree(shapely.get_parts(ground))

    def touches(self, patch: Patch) -> bool:
        return bool(self._table.intersects(geometry_of(patch)))

    def piece_under(self, area: Patch) -> int | None:
        """The piece of open ground that holds most of an area, if any holds some."""
        return self._piece_under(geometry_of(area))

    def piece_beside(self, area: Patch) -> int | None:
        """The same, for an area that a base need only touch."""
        return self._piece_under(geometry_of(area).buffer(self._radius))

    def _piece_under(self, outline: BaseGeometry) -> int | None:
        shares = {
            int(piece): self._pieces.geometries[piece].intersection(outline).area
            for piece in sorted(self._pieces.query(outline))
        }
        return max(shares, key=shares.__getitem__) if any(shares.values()) else None
