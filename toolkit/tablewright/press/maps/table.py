"""Draws a table, with a measured grid to set it up by."""

from math import floor, log10

from tablewright.press.maps.drawing import (
    AREA,
    INK,
    MIDDLE,
    PAPER,
    PARCHMENT,
    START,
    Drawing,
    Label,
    mixed,
)
from tablewright.program.maps import Circle, Patch, Point, Table
from tablewright.text.phrases import Phrases

_MM_A_CM = 10
_MOST_LINES = 20
_OBSTACLE = "#8b8378"


class TableBoard:
    def __init__(self, table: Table, phrases: Phrases, low_ink: bool) -> None:
        self._table, self._phrases, self._low_ink = table, phrases, low_ink
        self.size = table.width * _MM_A_CM, table.height * _MM_A_CM
        longer = max(table.width, table.height)
        unit = 10.0 ** floor(log10(longer / _MOST_LINES))
        self._step = next(unit * n for n in (1, 2, 5, 10) if longer / (unit * n) <= _MOST_LINES)
        width, height, step = (f"{length:g}" for length in (table.width, table.height, self._step))
        self.caption = phrases("map_table", width=width, height=height, step=step)

    def draw(self, scale: float) -> Drawing:
        """Lines and words are drawn larger for a plan, so that they can still be read."""
        drawing, table, pen = Drawing(*self.size), self._table, 1 / scale
        if not self._low_ink:
            drawing.rectangle(drawing.whole, fill=PARCHMENT)
        self._rule(drawing, pen)
        for name, area in table.areas.items():
            self._patch(drawing, area, START if name in table.starts else AREA, pen)
        for obstacle in table.obstacles.values():
            self._patch(drawing, obstacle, INK, pen)
        drawing.rectangle(drawing.whole, stroke=INK, stroke_width=pen)
        for name in table.starts:
            drawing.start(self._middle(table.areas[name]) - 6j * pen, 2.6 * pen)
        return drawing

    def portal_spot(self, name: str, scale: float) -> tuple[complex, float]:
        return self._middle(self._table.areas[name]) + 6j / scale, 2.6 / scale

    def _rule(self, drawing: Drawing, pen: float) -> None:
        faint, (width, height) = mixed(PARCHMENT, INK, 0.25), self.size
        for count in range(1, _MOST_LINES):
            words, at = f"{count * self._step:g}", count * self._step * _MM_A_CM
            if at < width:
                drawing.path((at, at + height * 1j), stroke=faint, stroke_width=0.15 * pen)
                drawing.labels.append(Label(words, at + 2.6j * pen, 2.4 * pen, 8 * pen))
            if at < height:
                drawing.path((at * 1j, width + at * 1j), stroke=faint, stroke_width=0.15 * pen)
                drawing.labels.append(Label(words, 3.2 * pen + at * 1j, 2.4 * pen, 5 * pen))

    def _patch(self, drawing: Drawing, patch: Patch, color: str, pen: float) -> None:
        is_solid = color == INK
        look: dict[str, str | float] = {
            "stroke": color,
            "fill": PAPER if self._low_ink else _OBSTACLE if is_solid else color,
            "fill_opacity": 1 if is_solid else 0.14,
        }
        sample = drawing.explain(self._told(patch))
        for on, width in ((drawing, pen), (sample, 1)):
            look["stroke_width"] = 0.5 * width
            look["stroke_dasharray"] = "none" if is_solid else f"{2 * width:.2f} {1.5 * width:.2f}"
            if isinstance(outline := patch.outline, Circle):
                at, radius = _at(outline.centre), outline.radius * _MM_A_CM
                on.circle(at if on is drawing else MIDDLE, radius if on is drawing else 3.8, **look)
            else:
                corners = [_at(corner) for corner in outline.corners]
                on.path(corners if on is drawing else _shrunk(corners), closed=True, **look)
        label = Label(patch.name, self._middle(patch), 2.9 * pen, 30 * pen, color, True, True)
        drawing.labels.append(label)

    def _told(self, patch: Patch) -> str:
        """Enough to lay it out with a tape measure."""
        outline, name = patch.outline, patch.name[:1].upper() + patch.name[1:]
        if isinstance(outline, Circle):
            at, radius = self._point(outline.centre), f"{outline.radius:g}"
            return self._phrases("map_circle", name=name, at=at, radius=radius)
        return self._phrases(
            "map_polygon", name=name, corners=" ".join(map(self._point, outline.corners))
        )

    def _point(self, point: Point) -> str:
        return self._phrases("map_point", x=f"{point.x:g}", y=f"{point.y:g}")

    def _middle(self, patch: Patch) -> complex:
        from tablewright.pack.maps.ground import point_within

        return _at(point_within(patch, self._table.width, self._table.height))


def _at(point: Point) -> complex:
    return complex(*point) * _MM_A_CM


def _shrunk(corners: list[complex]) -> list[complex]:
    """The same shape, as large as a sample."""
    middle = sum(corners) / len(corners)
    reach = max(abs(corner - middle) for corner in corners) or 1
    return [MIDDLE + (corner - middle) * 4.2 / reach for corner in corners]
