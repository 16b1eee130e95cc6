"""Draws a map of places as a mat, with room for each card where its keys put it."""

from collections.abc import Sequence

from tablewright.drawing.maps.places_scene import PlacesScene
from tablewright.drawing.maps.scene import Box
from tablewright.press.maps.canvas import (
    INK,
    MIDDLE,
    PAPER,
    PARCHMENT,
    Badges,
    Canvas,
    Label,
    mixed,
)
from tablewright.press.sheets import Size
from tablewright.program.maps import Place, Places
from tablewright.text.phrases import Phrases

_GAP = 12.0
_ROAD = "#a9834e"


class PlacesBoard:
    def __init__(self, map_: Places, card: Size, phrases: Phrases, low_ink: bool) -> None:
        self._card, self._phrases, self._low_ink = card, phrases, low_ink
        self.scene = PlacesScene(map_, complex(*card), gap=_GAP, margin=_GAP, radius=3)
        self.size = self.scene.extent.real, self.scene.extent.imag
        self.caption = phrases("map_places", width=f"{card[0]:g}", height=f"{card[1]:g}")

    def draw(self, scale: float) -> Canvas:
        canvas = Canvas(*self.size)
        if not self._low_ink:
            canvas.add(canvas.whole.corners, 4, fill=mixed(PARCHMENT, _ROAD, 0.18))
        for road in self.scene.shapes("road", "unanswered"):
            _road(canvas, [self.scene.spot(end).at for end in (road.id, road.target)], 7)
        if any(self.scene.shapes("road", "unanswered", "stray")):
            _road(canvas.explain(self._phrases("map_road")), (MIDDLE - 4, MIDDLE + 4), 4)
        for pile in self.scene.piles.values():
            self._spot(canvas, pile)
        return canvas

    def badges(self, scale: float) -> Badges:
        """At the foot of a spot, on the left and the right."""
        radius = min(self._card) * 0.09
        across, down = (length / 2 - radius - 4 for length in self._card)
        return Badges(complex(-across, down), complex(across, down), radius)

    def _spot(self, canvas: Canvas, pile: list[Place]) -> None:
        """A spot shows its first state. Later ones are given by id alone, which spoils nothing."""
        first, *later = sorted(pile, key=lambda place: place.replaces is not None)
        card = self.scene.spot(first.id)
        middle, size, room = card.at, min(self._card) / 8, self._card[0] * 0.84
        fill = PAPER if self._low_ink else mixed(PARCHMENT, PAPER, 0.5)
        canvas.add(card.points, card.radius, fill=fill, stroke=INK, stroke_width=0.5)
        canvas.add(Box.around(card.points, -2).corners, 1.5, stroke=_ROAD, stroke_width=0.3)
        canvas.labels.append(Label(first.name, middle, size, room, bold=True))
        if first.id != first.name:
            canvas.labels.append(
                Label(first.id, middle - 1.5j * size, size * 0.85, room, _ROAD, True)
            )
        if later:
            words = self._phrases("map_later", places=", ".join(place.id for place in later))
            canvas.labels.append(Label(words, middle + 1.4j * size, size * 0.65, room))


def _road(canvas: Canvas, ends: Sequence[complex], width: float) -> None:
    for color, share in ((_ROAD, 1), (PARCHMENT, 0.7)):
        canvas.add(ends, stroke=color, stroke_width=width * share, stroke_linecap="butt")
