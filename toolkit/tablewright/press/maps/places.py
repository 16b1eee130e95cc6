"""Draws a map of places as a mat, with room for each card where its keys put it."""

from collections.abc import Mapping

from tablewright.press.maps.drawing import (
    INK,
    MIDDLE,
    PAPER,
    PARCHMENT,
    Box,
    Drawing,
    Label,
    mixed,
)
from tablewright.press.sheets import Size
from tablewright.program.coordinates import Space
from tablewright.program.maps import DIRECTIONS, Place, Places
from tablewright.text.phrases import Phrases

_GAP = 12.0
_ROAD = "#a9834e"


class PlacesBoard:
    def __init__(self, map_: Places, card: Size, phrases: Phrases, low_ink: bool) -> None:
        self._map, self._card, self._phrases, self._low_ink = map_, card, phrases, low_ink
        positions = [place.position for place in map_.places.values()]
        # Rows and columns with nothing in them are closed up.
        self._columns = _ranks({position.column for position in positions})
        self._rows = _ranks({position.row for position in positions})
        self.size = (
            _GAP + len(self._columns) * (card[0] + _GAP),
            _GAP + len(self._rows) * (card[1] + _GAP),
        )
        self.caption = phrases("map_places", width=f"{card[0]:g}", height=f"{card[1]:g}")

    def draw(self, scale: float) -> Drawing:
        drawing, places = Drawing(*self.size), self._map.places
        if not self._low_ink:
            drawing.rectangle(drawing.whole, fill=mixed(PARCHMENT, _ROAD, 0.18), rx=4)
        keys = [key for place in places.values() for key in place.keys]
        for key in keys:
            start, end = places[key.origin].position, places[key.target].position
            across, down = DIRECTIONS[key.direction]
            if end == (start.column + across, start.row + down):
                _road(drawing, self._middle(start), self._middle(end), 7)
        if keys:
            _road(drawing.explain(self._phrases("map_road")), MIDDLE - 4, MIDDLE + 4, 4)
        piles: dict[Space, list[Place]] = {}
        for place in places.values():
            piles.setdefault(place.position, []).append(place)
        for position, pile in piles.items():
            self._spot(drawing, self._middle(position), pile)
        for name in self._map.starts:
            drawing.start(self._corner(name, -1), self._badge)
        return drawing

    def portal_spot(self, name: str, scale: float) -> tuple[complex, float]:
        return self._corner(name, 1), self._badge

    @property
    def _badge(self) -> float:
        return min(self._card) * 0.09

    def _spot(self, drawing: Drawing, middle: complex, pile: list[Place]) -> None:
        """A spot shows its first state. Later ones are given by id alone, which spoils nothing."""
        half, size, room = complex(*self._card) / 2, min(self._card) / 8, self._card[0] * 0.84
        fill = PAPER if self._low_ink else mixed(PARCHMENT, PAPER, 0.5)
        outline = Box.around([middle - half, middle + half])
        drawing.rectangle(outline, fill=fill, stroke=INK, stroke_width=0.5, rx=3)
        inner = Box.around([middle - half, middle + half], -2)
        drawing.rectangle(inner, stroke=_ROAD, stroke_width=0.3, rx=1.5)
        first, *later = sorted(pile, key=lambda place: place.replaces is not None)
        drawing.labels.append(Label(first.name, middle, size, room, bold=True))
        if first.id != first.name:
            drawing.labels.append(
                Label(first.id, middle - 1.5j * size, size * 0.85, room, _ROAD, True)
            )
        if later:
            words = self._phrases("map_later", places=", ".join(place.id for place in later))
            drawing.labels.append(Label(words, middle + 1.4j * size, size * 0.65, room))

    def _middle(self, position: Space) -> complex:
        (width, height), column, row = (
            self._card,
            self._columns[position.column],
            self._rows[position.row],
        )
        return complex(
            _GAP + column * (width + _GAP) + width / 2, _GAP + row * (height + _GAP) + height / 2
        )

    def _corner(self, name: str, side: int) -> complex:
        """At the foot of a spot, on the left or the right."""
        across, down = (length / 2 - self._badge - 4 for length in self._card)
        return self._middle(self._map.places[name].position) + complex(side * across, down)


def _ranks(numbers: set[int]) -> Mapping[int, int]:
    return {number: rank for rank, number in enumerate(sorted(numbers))}


def _road(drawing: Drawing, start: complex, end: complex, width: float) -> None:
    for color, share in ((_ROAD, 1), (PARCHMENT, 0.7)):
        drawing.path((start, end), stroke=color, stroke_width=width * share, stroke_linecap="butt")
