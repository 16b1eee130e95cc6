"""The shapes of a map of places: a card for each, where its keys put it."""

from collections.abc import Collection, Sequence

from tablewright.drawing.maps.scene import Box, MapScene, MapShape, Role
from tablewright.program.coordinates import Space
from tablewright.program.maps import DIRECTIONS, Key, Place, Places


class PlacesScene(MapScene):
    map: Places

    def __init__(
        self,
        map_: Places,
        card: complex,
        *,
        gap: float,
        margin: float,
        radius: float,
        fan: float = 0,
    ) -> None:
        """Places that share a spot lie `fan` apart, downward.

        With no fan this is a mat: they lie in one pile, and empty rows and columns are closed up.
        """
        self.piles: dict[Space, list[Place]] = {}
        for place in map_.places.values():
            self.piles.setdefault(place.position, []).append(place)
        depths: dict[int, int] = {}
        for (_, row), pile in self.piles.items():
            depths[row] = max(depths.get(row, 0), len(pile))
        columns = _lines({column for column, _ in self.piles}, closed_up=not fan)
        across, down = card.real + gap, card.imag + gap
        lefts = {column: margin + rank * across for rank, column in enumerate(columns)}
        tops, fanned = {}, 0.0
        for rank, row in enumerate(_lines(depths, closed_up=not fan)):
            tops[row] = margin + rank * down + fanned
            fanned += (depths.get(row, 0) - 1) * fan
        spare = 2 * margin - gap
        self.extent = complex(spare + len(lefts) * across, spare + len(tops) * down + fanned)

        cards = {}
        for (column, row), pile in self.piles.items():
            for number, place in enumerate(pile):
                middle = complex(lefts[column], tops[row] + number * fan) + card / 2
                outline = Box.around([middle - card / 2, middle + card / 2]).corners
                cards[place.id] = MapShape("place", place.id, middle, outline, radius)
        super().__init__(map_, [cards[name] for name in map_.places])
        self._card = card
        keys = (key for place in map_.places.values() for key in place.keys)
        self._shapes = [*map(self._way, keys), *self._shapes]

    def _way(self, key: Key) -> MapShape:
        """From the side that a key leaves by, to the side of its target that should face it."""
        origin, target = self.map.places[key.origin], self.map.places[key.target]
        towards = complex(*DIRECTIONS[key.direction])
        fits = complex(*target.position) - complex(*origin.position) == towards
        role: Role = "stray" if not fits else "road" if key.answered else "unanswered"
        ends = self._side(origin, towards), self._side(target, -towards)
        return MapShape(role, key.origin, ends[0], ends, towards=towards, target=key.target)

    def _side(self, place: Place, towards: complex) -> complex:
        if towards.real:
            return self.spot(place.id).at + towards * self._card.real / 2
        outermost = self.piles[place.position][-1 if towards.imag > 0 else 0]
        return self.spot(outermost.id).at + towards * self._card.imag / 2


def _lines(used: Collection[int], closed_up: bool) -> Sequence[int]:
    return sorted(used) if closed_up else range(max(used, default=0) + 1)
