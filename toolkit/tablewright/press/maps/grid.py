"""Draws a square or hex map."""

from collections.abc import Iterator, Sequence

from tablewright.drawing.grid_geometry import HEX_PITCH, centre_of, corners_of, shared_side
from tablewright.press.maps.drawing import (
    AREA,
    INK,
    MIDDLE,
    PAPER,
    SAMPLE,
    Drawing,
    Label,
    mixed,
)
from tablewright.press.maps.motifs import Look, looks_of
from tablewright.program.coordinates import Space, Tiling
from tablewright.program.maps import Grid, Terrain
from tablewright.text.phrases import Phrases

#: In millimetres, across a square or between a hex's opposite sides.
USUAL_SPACE = 25.4
_BORDER = 2.0
_SMALLEST_PICTURE = 5.0
_HATCHING = "".join(
    f'<path d="M{n - 36} 36L36 {n - 36}M{36 - n}-36L-36 {36 - n}"/>' for n in (0, 18, 36, 54)
)

Edge = tuple[complex, complex]


class GridBoard:
    def __init__(self, grid: Grid, space: float, phrases: Phrases, low_ink: bool) -> None:
        self._grid, self._size, self._phrases, self._low_ink = grid, space, phrases, low_ink
        tiling = grid.tiling
        self._sides = Tiling(stagger=tiling.stagger)
        self._corners = corners_of(tiling)
        # A hex has less room in its corners, so what is written there moves in.
        self._inset = 0.27 if tiling.stagger else 0.34
        half = complex(max(c.real for c in self._corners), max(c.imag for c in self._corners))
        self._origin = complex(_BORDER, _BORDER) + half * space
        across, down = float(max(grid.width - 1, 0)), float(max(len(grid.rows) - 1, 0))
        if tiling.flat_topped:
            across, down = across * HEX_PITCH, down + 0.5
        elif tiling.stagger:
            across, down = across + 0.5, down * HEX_PITCH
        self.size = across * space + 2 * self._origin.real, down * space + 2 * self._origin.imag
        self.caption = phrases(f"map_{grid.shape}", size=f"{space:g}")

    def draw(self, scale: float) -> Drawing:
        grid, drawing = self._grid, Drawing(*self.size)
        ground = {space: t for space in grid.spaces() if (t := grid.terrain_at(space))}
        looks = looks_of(list(dict.fromkeys(ground.values())), self._low_ink)
        levels = sorted({grid.height_at(space) for space in ground})
        lift = {level: 0.3 * n / max(2, len(levels) - 1) for n, level in enumerate(levels)}
        for space, terrain in ground.items():
            look = looks[terrain]
            lit = look._replace(fill=mixed(look.fill, PAPER, lift[grid.height_at(space)]))
            if self._size * scale < _SMALLEST_PICTURE:
                lit = lit._replace(motif="")
            self._tile(drawing, terrain, lit, self._middle(space), self._size)
            self._name(drawing, space, look)
        for terrain, look in looks.items():
            self._tile(drawing.explain(self._told(terrain)), terrain, look, MIDDLE, SAMPLE * 0.85)
        for edge in self._outline(list(ground)):
            drawing.path(edge, stroke=INK, stroke_width=0.8)
        if any(levels):
            self._heights(drawing, list(ground))
        self._areas(drawing)
        self._walls(drawing)
        for start in filter(None, map(grid.find, grid.starts)):
            drawing.start(self._corner(start, -1 + 1j), self._size * 0.125)
        return drawing

    def portal_spot(self, name: str, scale: float) -> tuple[complex, float]:
        return self._corner(self._grid.find(name) or Space(0, 0), 1 + 1j), self._size * 0.125

    def _tile(self, on: Drawing, terrain: Terrain, look: Look, at: complex, size: float) -> None:
        corners = (at + corner * size for corner in self._corners)
        on.path(corners, closed=True, fill=look.fill, stroke=look.ink, stroke_width=0.2)
        if terrain.blocks:
            side = size * (0.95 if self._sides.stagger else 1.36)
            on.stamp(_HATCHING, at, side, stroke=look.ink, stroke_width=1.2, opacity=0.6)
        if look.motif:
            body = look.fill if self._low_ink else mixed(look.fill, look.ink, 0.28)
            on.stamp(
                look.motif, at, size, fill=body, color=look.ink, stroke=look.ink, stroke_width=2
            )
        else:
            on.labels.append(Label(look.initials, at, size * 0.36, size * 0.6, look.ink, bold=True))

    def _name(self, drawing: Drawing, space: Space, look: Look) -> None:
        at, size = self._corner(space, -1.3j if self._sides.stagger else -0.9 - 0.95j), self._size
        drawing.labels.append(Label(space.name, at, size * 0.1, size * 0.26, look.ink))

    def _heights(self, drawing: Drawing, spaces: Sequence[Space]) -> None:
        """A cliff runs round higher ground, with strokes that point down from it."""
        grid, size = self._grid, self._size
        for space in spaces:
            height = grid.height_at(space)
            for near in self._sides.around(space):
                if grid.terrain_at(near) and (drop := height - grid.height_at(near)) > 0:
                    fall = (self._middle(near) - self._middle(space)) * 0.05 * min(drop + 0.4, 2.4)
                    self._cliff(drawing, self._edge(space, near), fall)
            if height:
                at = self._corner(space, 1 - 0.75j if self._sides.stagger else 0.9 - 1j)
                drawing.labels.append(
                    Label(f"{height:+}", at, size * 0.13, size * 0.26, bold=True, plate=True)
                )
        sample = drawing.explain(self._phrases("map_height"))
        self._cliff(sample, (0.5 + 6.5j, 8.5 + 6.5j), 1.8j)
        sample.labels.append(Label("+1", 4.5 + 3j, 3.3, SAMPLE, bold=True, plate=True))

    def _cliff(self, drawing: Drawing, edge: Edge, fall: complex) -> None:
        start, end = edge
        if not self._low_ink:
            drawing.path((start, end, end + fall, start + fall), closed=True, fill=INK, opacity=0.2)
        along = (end - start) / 14
        teeth = (start + along * n + fall * (n % 2) for n in range(15))
        drawing.path(teeth, closed=True, stroke=INK, stroke_width=0.15, opacity=0.55)
        drawing.path(edge, stroke=INK, stroke_width=0.55)

    def _areas(self, drawing: Drawing) -> None:
        look: dict[str, str | float] = {
            "stroke": AREA,
            "stroke_width": 0.6,
            "stroke_dasharray": "1.6 1.4",
        }
        named: set[Space] = set()
        areas = {name: spaces for name in self._grid.areas if (spaces := self._grid.area(name))}
        # Small areas pick first, since they have fewer spaces to put their names on.
        for name, spaces in sorted(areas.items(), key=lambda area: len(area[1])):
            for edge in self._outline(spaces, inset=0.05):
                drawing.path(edge, closed=False, **look)
            middle = sum(map(self._middle, spaces)) / len(spaces)
            host = min(spaces, key=lambda s: (s in named, round(abs(self._middle(s) - middle), 3)))
            named.add(host)
            at, size = self._middle(host) + 0.14j * self._size, self._size
            words = self._phrases.word(name)
            drawing.labels.append(Label(words, at, size * 0.115, size * 0.8, AREA, True, True))
        if areas:
            sample = drawing.explain(self._phrases("map_area"))
            sample.path((MIDDLE + c * SAMPLE * 0.8 for c in self._corners), closed=True, **look)

    def _walls(self, drawing: Drawing) -> None:
        edges = [self._edge(one, other) for one, other in sorted(self._grid.walls) if one < other]
        if not edges:
            return
        sample = drawing.explain(self._phrases("map_wall"))
        for color, width in ((INK, self._size * 0.09), ("#b9ad98", self._size * 0.03)):
            for edge in edges:
                drawing.path(edge, stroke=color, stroke_width=width)
            sample.path(
                (MIDDLE - 3, MIDDLE + 3), stroke=color, stroke_width=width * 25 / self._size
            )

    def _told(self, terrain: Terrain) -> str:
        name = terrain.name[:1].upper() + terrain.name[1:]
        if terrain.blocks:
            return self._phrases("map_blocks", name=name)
        return (
            name if terrain.cost == 1 else self._phrases("map_costs", name=name, cost=terrain.cost)
        )

    def _middle(self, space: Space) -> complex:
        return self._origin + complex(*centre_of(space, self._grid.tiling)) * self._size

    def _corner(self, space: Space, towards: complex) -> complex:
        return self._middle(space) + towards * self._inset * self._size

    def _edge(self, one: Space, other: Space) -> Edge:
        return shared_side(self._middle(one), self._middle(other), self._sides)

    def _outline(self, spaces: Sequence[Space], inset: float = 0) -> Iterator[Edge]:
        inside = set(spaces)
        for space in spaces:
            middle = self._middle(space)
            for near in self._sides.around(space):
                if near not in inside:
                    start, end = (p + (middle - p) * 2 * inset for p in self._edge(space, near))
                    yield start, end
