"""A map as plain shapes, which the screen, the press and the Play page each style in their way.

A point is a complex number, across and down, in the units of whoever asks for the scene.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from tablewright.graphs.travel import portals_touching
from tablewright.program.maps import Map, Portal, Terrain

#: The `rim` is a map's outer edge. A `border` is one side of an area of a grid.
GridRole = Literal["space", "rim", "cliff", "wall", "border"]
#: A direction key is a `road`, unless it is `unanswered` or it does not fit and so is `stray`.
PlacesRole = Literal["place", "road", "unanswered", "stray"]
TableRole = Literal["ground", "rim", "rule", "area", "obstacle"]
Role = GridRole | PlacesRole | TableRole


class MapShape(NamedTuple):
    role: Role
    #: The space, place, area or obstacle that it belongs to. For a rule, its centimetres.
    id: str
    #: Where its name and badges go. For a side of a space, the middle of that space.
    at: complex
    #: The centre of a circle, the ends of a line, or the corners of a polygon.
    points: Sequence[complex]
    #: Of a circle, or of a rectangle's corners.
    radius: float = 0
    terrain: Terrain | None = None
    #: Of a space, or of a cliff.
    height: int = 0
    #: For a side of a space, the step to the neighbour. For a key, its direction.
    towards: complex = 0
    #: The place that a key leads to.
    target: str = ""

    def scaled(self, times: float, origin: complex) -> "MapShape":
        """The same shape at another size, measured from another origin."""
        at, *points = (origin + point * times for point in (self.at, *self.points))
        return self._replace(at=at, points=points, radius=self.radius * times)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Sequence[complex], spare: float = 0) -> "Box":
        xs, ys = [point.real for point in points] or [0], [point.imag for point in points] or [0]
        return cls(min(xs) - spare, min(ys) - spare, max(xs) + spare, max(ys) + spare)

    @property
    def corners(self) -> list[complex]:
        left, top, right, bottom = self
        return [left + top * 1j, right + top * 1j, right + bottom * 1j, left + bottom * 1j]

    def meets(self, other: "Box") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom


class MapScene:
    def __init__(self, map_: Map, shapes: Sequence[MapShape] = ()) -> None:
        self.map, self._shapes = map_, shapes
        self._spots = {shape.id: shape for shape in shapes if shape.role in ("place", "area")}

    def shapes(self, *roles: Role) -> Iterator[MapShape]:
        return (shape for shape in self._shapes if shape.role in roles)

    def spot(self, name: str) -> MapShape:
        """The space, place or area of this name."""
        return self._spots[name]

    def name_at(self, point: complex) -> str | None:
        """The place at a point, or the area whose middle is nearest."""
        here = Box.around([point])
        near = (
            s for s in self._spots.values() if s.role == "area" or here.meets(Box.around(s.points))
        )
        nearest = min(near, key=lambda spot: abs(spot.at - point), default=None)
        return nearest.id if nearest else None

    def portals(
        self, maps: Mapping[str, Map], offset: complex, step: float, *, blocked: bool = False
    ) -> Iterator[tuple[str, Portal, list[complex]]]:
        """Each portal's subject, and where its badges go. Those on one spot step to the left."""
        crowd: Counter[str] = Counter()
        for subject, portal in portals_touching(self.map, maps):
            points = []
            for end in portal.ends + portal.blocked if blocked else portal.ends:
                if end.map == self.map.id:
                    points.append(self.spot(end.name).at + offset - step * crowd[end.name])
                    crowd[end.name] += 1
            yield subject, portal, points
