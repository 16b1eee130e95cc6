"""Draws a square or hex map."""

from typing import TYPE_CHECKING

from tablewright.drawing import svg
from tablewright.drawing.maps.art import art_element, art_sample
from tablewright.drawing.maps.grid_scene import GridScene, corners_of
from tablewright.drawing.maps.scene import Box, MapShape
from tablewright.press.maps.canvas import (
    AREA,
    INK,
    MIDDLE,
    PAPER,
    SAMPLE,
    Badges,
    Canvas,
    Label,
    mixed,
)
from tablewright.press.maps.motifs import PrintedTerrain, looks_of
from tablewright.program.maps import Grid, Terrain
from tablewright.text.phrases import Phrases

if TYPE_CHECKING:
    from PIL.Image import Image

#: In millimetres, across a square or between a hex's opposite sides.
USUAL_SPACE = 25.4
_BORDER = 2.0
_SMALLEST_PICTURE = 5.0
_ART_PIXELS_A_MM = 6
_HATCHING = "".join(
    f'<path d="M{n - 36} 36L36 {n - 36}M{36 - n}-36L-36 {36 - n}"/>' for n in (0, 18, 36, 54)
)


class GridBoard:
    def __init__(
        self,
        grid: Grid,
        space: float,
        phrases: Phrases,
        low_ink: bool,
        art: "Image | None" = None,
        trim: bool = False,
    ) -> None:
        self._art = art
        self._size, self._phrases, self._low_ink = space, phrases, low_ink
        self._is_hex = grid.shape == "hex"
        # A hex has less room in its corners, so what is written there moves in.
        self._inset = (0.27 if self._is_hex else 0.34) * space
        self._corners = corners_of(grid.tiling)
        _, _, right, bottom = Box.around(self._corners)
        origin = complex(_BORDER + right * space, _BORDER + bottom * space)
        self.scene = GridScene(grid, space, origin)
        shift = 0.5j if grid.tiling.flat_topped else 0.5 if self._is_hex else 0
        extent = (self.scene.span + shift) * space + 2 * origin
        self.size = extent.real, extent.imag
        if trim:
            left, top, right, bottom = self.scene.bounds()
            self.scene = GridScene(grid, space, origin - complex(left - _BORDER, top - _BORDER))
            self.size = right - left + 2 * _BORDER, bottom - top + 2 * _BORDER
        self.caption = phrases(f"map_{grid.shape}", size=f"{space:g}")

    def draw(self, scale: float) -> Canvas:
        canvas, size = Canvas(*self.size), self._size
        ground = [(space, space.terrain) for space in self.scene.shapes("space") if space.terrain]
        looks = looks_of(list(dict.fromkeys(terrain for _, terrain in ground)), self._low_ink)
        levels = sorted({space.height for space, _ in ground})
        lift = {level: 0.3 * n / max(2, len(levels) - 1) for n, level in enumerate(levels)}
        name_offset = (-1.3j if self._is_hex else -0.9 - 0.95j) * self._inset
        for space, terrain in ground:
            look = looks[terrain]
            lit = look._replace(fill=mixed(look.fill, PAPER, lift[space.height]))
            if size * scale < _SMALLEST_PICTURE:
                lit = lit._replace(motif="")
            self._tile(canvas, space, lit, size)
            name = Label(space.id, space.at + name_offset, size * 0.1, size * 0.26, look.ink)
            canvas.labels.append(name._replace(color=INK, plate=True) if self._art else name)
        for terrain, look in looks.items():
            tile = MapShape("space", "", 0, self._corners, terrain=terrain).scaled(
                SAMPLE * 0.85, MIDDLE
            )
            self._tile(canvas.explain(self._legend_text(terrain)), tile, look, SAMPLE * 0.85)
        if self._art:
            self._lay_art(canvas, self._art, {t: space for space, t in ground}, scale)
        for side in self.scene.shapes("rim"):
            canvas.add(side.points, stroke=INK, stroke_width=0.8)
        if any(levels):
            self._heights(canvas, [space for space, _ in ground if space.height])
        self._areas(canvas)
        self._walls(canvas)
        return canvas

    def badges(self, scale: float) -> Badges:
        return Badges((-1 + 1j) * self._inset, (1 + 1j) * self._inset, self._size * 0.125)

    def _lay_art(
        self, canvas: Canvas, art: "Image", examples: dict[Terrain, MapShape], scale: float
    ) -> None:
        """Behind the ground, and behind each terrain's sample, with which the legend starts."""
        frame = self.scene.bounds()
        canvas.backdrop = lambda window: art_element(art, frame, window, _ART_PIXELS_A_MM * scale)
        for (sample, _), space in zip(canvas.legend, examples.values(), strict=True):
            room = Box.around([MIDDLE + corner * SAMPLE * 0.85 for corner in self._corners])
            side = max(room.right - room.left, room.bottom - room.top)
            room = room._replace(right=room.left + side)
            picture = art_sample(art, frame, Box.around(space.points), room, _ART_PIXELS_A_MM)
            sample.shapes.insert(0, (room, picture))

    def _tile(self, on: Canvas, space: MapShape, look: PrintedTerrain, size: float) -> None:
        at = space.at
        if self._art:
            look = look._replace(fill="none", ink=INK)
        on.add(space.points, fill=look.fill, stroke=look.ink, stroke_width=0.2)
        if space.terrain and space.terrain.blocks:
            side = size * (0.95 if self._is_hex else 1.36)
            on.stamp(_HATCHING, at, side, stroke=look.ink, stroke_width=1.2, opacity=0.6)
        if self._art:
            return
        if look.motif:
            body = look.fill if self._low_ink else mixed(look.fill, look.ink, 0.28)
            on.stamp(
                look.motif, at, size, fill=body, color=look.ink, stroke=look.ink, stroke_width=2
            )
        else:
            on.labels.append(Label(look.initials, at, size * 0.36, size * 0.6, look.ink, bold=True))

    def _heights(self, canvas: Canvas, raised: list[MapShape]) -> None:
        """A cliff runs round higher ground, with strokes that point down from it."""
        for cliff in self.scene.shapes("cliff"):
            start, end = cliff.points
            self._cliff(canvas, start, end, cliff.towards * 0.05 * min(cliff.height + 0.4, 2.4))
        offset, size = (1 - 0.75j if self._is_hex else 0.9 - 1j) * self._inset, self._size
        for space in raised:
            words, at = f"{space.height:+}", space.at + offset
            canvas.labels.append(Label(words, at, size * 0.13, size * 0.26, bold=True, plate=True))
        sample = canvas.explain(self._phrases("map_height"))
        self._cliff(sample, 0.5 + 6.5j, 8.5 + 6.5j, 1.8j)
        sample.labels.append(Label("+1", 4.5 + 3j, 3.3, SAMPLE, bold=True, plate=True))

    def _cliff(self, canvas: Canvas, start: complex, end: complex, fall: complex) -> None:
        if not self._low_ink:
            canvas.add((start, end, end + fall, start + fall), fill=INK, opacity=0.2)
        teeth = [start + (end - start) / 14 * n + fall * (n % 2) for n in range(15)]
        canvas.add(teeth, stroke=INK, stroke_width=0.15, opacity=0.55)
        canvas.add((start, end), stroke=INK, stroke_width=0.55)

    def _areas(self, canvas: Canvas) -> None:
        scene, size = self.scene, self._size
        look: svg.Look = {"stroke": AREA, "stroke_width": 0.6, "stroke_dasharray": "1.6 1.4"}
        for side in sorted(scene.shapes("border"), key=lambda side: len(scene.areas[side.id])):
            canvas.add([end + (side.at - end) * 0.1 for end in side.points], **look)
        for name, middle, _ in scene.area_labels(scene.areas):
            words, at = self._phrases.word(name), middle + 0.14j * size
            canvas.labels.append(Label(words, at, size * 0.115, size * 0.8, AREA, True, True))
        if scene.areas:
            sample = canvas.explain(self._phrases("map_area"))
            sample.add([MIDDLE + corner * SAMPLE * 0.8 for corner in self._corners], **look)

    def _walls(self, canvas: Canvas) -> None:
        walls = list(self.scene.shapes("wall"))
        if not walls:
            return
        sample = canvas.explain(self._phrases("map_wall"))
        for color, share in ((INK, 0.09), ("#b9ad98", 0.03)):
            for wall in walls:
                canvas.add(wall.points, stroke=color, stroke_width=share * self._size)
            sample.add((MIDDLE - 3, MIDDLE + 3), stroke=color, stroke_width=share * 25)

    def _legend_text(self, terrain: Terrain) -> str:
        name = terrain.name[:1].upper() + terrain.name[1:]
        if terrain.blocks:
            return self._phrases("map_blocks", name=name)
        return (
            name if terrain.cost == 1 else self._phrases("map_costs", name=name, cost=terrain.cost)
        )
