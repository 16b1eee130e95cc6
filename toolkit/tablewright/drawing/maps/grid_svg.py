"""A square or hex map on a screen."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil
from typing import TYPE_CHECKING

from tablewright.drawing import style, svg
from tablewright.drawing.maps.art import art_element, art_sample
from tablewright.drawing.maps.grid_scene import GridScene
from tablewright.drawing.maps.picture import Faults, MapPicture
from tablewright.drawing.maps.scene import Box
from tablewright.drawing.terrain_colours import colours_for, is_dark
from tablewright.program.coordinates import Space
from tablewright.program.maps import Grid, Terrain
from tablewright.source.spelling import column_name

if TYPE_CHECKING:
    from PIL.Image import Image

# Sizes are in pixels, from the middle of one space to the middle of the next.
_LARGEST = 60
_SMALLEST = 2
# Below this, spaces are drawn a stretch of a row at a time, with no outlines.
_OUTLINED = 8
_NAMED = 40
_WANTED_SPAN = 1600
_RULER = 30
_MOST_TRIED = 30


class GridPicture(MapPicture):
    scene: GridScene

    def __init__(self, grid: Grid, faults: Faults, art: "Image | None") -> None:
        size = max(_SMALLEST, min(_LARGEST, _WANTED_SPAN // max(grid.width, len(grid.rows), 1)))
        origin = (_RULER + 0.6 * size) * (1 + 1j)
        scene = GridScene(grid, size, origin)
        spare = (1.1 if grid.tiling.stagger else 0.5) * size * (1 + 1j)
        super().__init__(scene, origin + scene.span * size + spare, (0.2 + 0.17j) * size)
        colours = self._draw_ground(art)
        fault_key = self._draw_faults(faults)
        self.parts += [*self._areas(), *self._captions(colours, art is not None), *self._rulers()]
        if grid.walls:
            wall: svg.Look = {"stroke": style.INK, "stroke_linecap": "round"}
            self.parts.append(
                svg.path(scene.shapes("wall"), stroke_width=max(1.5, size / 11), **wall)
            )
            self.add_to_key(svg.figure([-10, 10], stroke_width=5, **wall), "wall")
        if grid.heights and size >= _NAMED:
            self.add_to_key(svg.label("+1", 0, font_weight="bold"), "height")
        self.mark_starts((-0.2 + 0.17j) * size)
        self.key += fault_key

    def cover(self, names: Iterable[str]) -> str:
        return svg.element("path", d=self._tiles(self._in_reading_order(names)))

    def caption_point(self, name: str) -> complex | None:
        scene = self.scene
        # A start has its badge in the usual corner.
        offset = complex(0.15 if name in scene.map.starts else -0.2, 0.17) * scene.size
        return scene.spot(name).at + offset if scene.size >= _NAMED / 2 else None

    def _draw_ground(self, art: "Image | None") -> dict[Terrain, str]:
        grid = self.scene.map
        spaces: dict[Terrain | None, list[Space]] = {}
        for space in grid.spaces():
            spaces.setdefault(grid.terrain_at(space), []).append(space)
        colours = colours_for(terrain for terrain in grid.palette if terrain and terrain in spaces)
        edge: svg.Look = {
            "stroke": style.INK,
            "stroke_opacity": 0.25 * (self.scene.size >= _OUTLINED),
        }
        self.parts.append(svg.hatching("blocked", style.INK))
        if art:
            frame = self.scene.bounds()
            self.parts.append(art_element(art, frame, frame, 1))
        for terrain, colour in colours.items():
            tiles, fill = self._tiles(spaces[terrain]), "none" if art else colour
            self.parts.append(svg.element("path", d=tiles, fill=fill, **edge))
            sample = svg.swatch(fill=fill, stroke=style.FAINT, stroke_width=0.5)
            if art:
                box = Box.around(self.scene.tile(spaces[terrain][0]).points)
                sample = art_sample(art, frame, box, Box(-8, -8, 8, 8), 2) + sample
            if terrain.blocks:
                self.parts.append(svg.element("path", d=tiles, fill="url(#blocked)", opacity=0.35))
                sample += svg.swatch(fill="url(#blocked)", opacity=0.35)
            self.add_to_key(sample, _key_text(terrain))
        return colours

    def _draw_faults(self, faults: Faults) -> list[svg.KeyEntry]:
        faulty: dict[tuple[str, str], list[str]] = {}
        for name, (worst, *_) in faults.items():
            if self.scene.map.find(name):
                faulty.setdefault((worst.severity, worst.code), []).append(name)
        self.parts += [svg.hatching(name, line) for name, (line, _) in style.FAULT_COLOURS.items()]
        key = []
        for (severity, code), names in faulty.items():
            spaces = self._in_reading_order(names)
            (line, fill), tiles = style.FAULT_COLOURS[severity], self._tiles(spaces)
            self.parts.append(svg.element("path", d=tiles, fill=fill, opacity=0.5))
            self.parts.append(svg.element("path", d=tiles, fill=f"url(#{severity})", opacity=0.45))
            if self.scene.size >= _OUTLINED:
                border = self.scene.border(spaces)
                self.parts.append(
                    svg.path(border, stroke=line, stroke_width=2.5, stroke_linecap="round")
                )
            key.append(svg.KeyEntry(svg.swatch(fill=f"url(#{severity})", stroke=line), code))
        return key

    def _areas(self) -> Iterator[str]:
        scene = self.scene
        for _, sides in groupby(scene.shapes("border"), lambda side: side.id):
            yield svg.path(sides, stroke=style.AREA, stroke_width=2.5, stroke_dasharray="6 3")
        plates: list[tuple[complex, float]] = []
        for name, spaces in scene.areas.items():
            top = min(space.row for space in spaces)
            along = sorted(space for space in spaces if space.row == top)
            text, choices = name.replace("_", " "), [along[len(along) // 2], *sorted(spaces)]
            width = svg.tag_width(text)
            # The top of one of its spaces if there is room, or else lower down.
            points = [
                scene.middle(space) + 1j * down * scene.size
                for down in (-0.52, 0.1, 0.4)
                for space in choices[:_MOST_TRIED]
            ]
            at = next((p for p in points if _is_clear(p, width, plates)), points[0])
            plates.append((at, width))
            yield svg.tag(text, at, style.AREA)

    def _captions(self, colours: dict[Terrain, str], is_on_art: bool) -> Iterator[str]:
        """Each space's name and height, where there is room."""
        size = self.scene.size
        for space in self.scene.shapes("space") if size >= _NAMED else ():
            ink = style.PAPER if space.terrain and is_dark(colours[space.terrain]) else style.INK
            at = space.at + complex(-0.17 if space.height else 0, -0.2) * size
            if is_on_art:
                ink = style.INK
                yield svg.label(space.id, at, size / 6, stroke=style.PAPER, stroke_width=3)
            yield svg.label(space.id, at, size / 6, fill=ink, opacity=0.75)
            if space.height:
                at = space.at + (0.22 - 0.2j) * size
                yield svg.label(f"{space.height:+}", at, size / 5, fill=ink, font_weight="bold")

    def _rulers(self) -> Iterator[str]:
        scene = self.scene
        for column in range(0, scene.map.width, ceil(28 / scene.size)):
            at = complex(scene.middle(Space(column, 0)).real, _RULER - 12)
            yield svg.label(column_name(column), at, 11, fill=style.FAINT)
        for row in range(0, len(scene.map.rows), ceil(16 / scene.size)):
            at = complex(_RULER - 6, scene.middle(Space(0, row)).imag)
            yield svg.label(str(row + 1), at, 11, fill=style.FAINT, text_anchor="end")

    def _in_reading_order(self, names: Iterable[str]) -> list[Space]:
        return sorted(filter(None, map(self.scene.map.find, names)), key=lambda space: space[::-1])

    def _tiles(self, spaces: Iterable[Space]) -> str:
        """Path data that covers these spaces, which are in reading order."""
        scene, size = self.scene, self.scene.size
        if size >= _OUTLINED:
            return "".join(svg.trace(scene.tile(space).points) for space in spaces)
        stretches = []
        for _, run in groupby(enumerate(spaces), lambda at: (at[1].row, at[1].column - at[0])):
            stretch = [space for _, space in run]
            first, last = scene.middle(stretch[0]), scene.middle(stretch[-1])
            corner, width = first - size * (0.5 + 0.5j), svg.number((last - first).real + size)
            stretches.append(f"M{svg.pair(corner)}h{width}v{size}h-{width}Z")
        return "".join(stretches)


def _is_clear(at: complex, width: float, plates: Iterable[tuple[complex, float]]) -> bool:
    return all(
        abs((at - other).real) > (width + its) / 2 or abs((at - other).imag) > svg.TAG_HEIGHT
        for other, its in plates
    )


def _key_text(terrain: Terrain) -> str:
    if terrain.blocks:
        return f"{terrain.name} (blocks)"
    return terrain.name if terrain.cost == 1 else f"{terrain.name} (costs {terrain.cost})"
