"""The open ground of a table. Import this on first use: shapely is slow to load."""

from collections.abc import Iterable
from math import cos, pi

import shapely
from shapely.geometry.base import BaseGeometry

from tablewright.pack.maps.model import Circle, Patch, Point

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
    """A table, cut into pieces by its obstacles."""

    def __init__(self, width: float, height: float, obstacles: Iterable[Patch]) -> None:
        self._table = shapely.box(0, 0, width, height)
        covered = shapely.union_all([geometry_of(p).buffer(_HAIR, quad_segs=1) for p in obstacles])
        self._pieces = shapely.STRtree(shapely.get_parts(self._table.difference(covered)))

    def touches(self, patch: Patch) -> bool:
        return bool(self._table.intersects(geometry_of(patch)))

    def piece_under(self, area: Patch) -> int | None:
        """The piece of open ground that holds most of an area, if any holds some."""
        outline = geometry_of(area)
        shares = {
            int(piece): self._pieces.geometries[piece].intersection(outline).area
            for piece in sorted(self._pieces.query(outline))
        }
        return max(shares, key=shares.__getitem__) if any(shares.values()) else None
