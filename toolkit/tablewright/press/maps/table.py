"""Draws a table, with a measured grid to set it up by."""

from tablewright.drawing import svg
from tablewright.drawing.maps.scene import MapShape
from tablewright.drawing.maps.table_scene import round_step, table_scene
from tablewright.press.maps.canvas import (
    AREA,
    INK,
    MIDDLE,
    PAPER,
    PARCHMENT,
    START,
    Badges,
    Canvas,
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
        apart = round_step(table, _MOST_LINES)
        self.scene = table_scene(table, apart, _MM_A_CM)
        width, height, step = (f"{length:g}" for length in (table.width, table.height, apart))
        self.caption = phrases("map_table", width=width, height=height, step=step)

    def draw(self, scale: float) -> Canvas:
        """Lines and words are drawn larger for a plan, so that they can still be read."""
        canvas, table, pen = Canvas(*self.size), self._table, 1 / scale
        if not self._low_ink:
            canvas.add(canvas.whole.corners, fill=PARCHMENT)
        for rule in sorted(self.scene.shapes("rule"), key=lambda rule: abs(rule.at)):
            canvas.add(rule.points, stroke=mixed(PARCHMENT, INK, 0.25), stroke_width=0.15 * pen)
            offset, room = (2.6j, 8) if rule.at.real else (3.2, 5)
            canvas.labels.append(Label(rule.id, rule.at + offset * pen, 2.4 * pen, room * pen))
        for area in self.scene.shapes("area"):
            color = START if area.id in table.starts else AREA
            self._patch(canvas, table.areas[area.id], area, color, pen)
        for obstacle in self.scene.shapes("obstacle"):
            self._patch(canvas, table.obstacles[obstacle.id], obstacle, INK, pen)
        canvas.add(canvas.whole.corners, stroke=INK, stroke_width=pen)
        return canvas

    def badges(self, scale: float) -> Badges:
        return Badges(-6j / scale, 6j / scale, 2.6 / scale)

    def _patch(self, canvas: Canvas, patch: Patch, shape: MapShape, color: str, pen: float) -> None:
        is_solid = shape.role == "obstacle"
        look: svg.Look = {
            "stroke": color,
            "fill": PAPER if self._low_ink else _OBSTACLE if is_solid else color,
            "fill_opacity": 1 if is_solid else 0.14,
        }
        sample = canvas.explain(self._legend_text(patch))
        for on, drawn, width in ((canvas, shape, pen), (sample, _shrunk(shape), 1)):
            dashes = "none" if is_solid else f"{2 * width:.2f} {1.5 * width:.2f}"
            on.add(
                drawn.points, drawn.radius, stroke_width=width / 2, stroke_dasharray=dashes, **look
            )
        canvas.labels.append(Label(patch.name, shape.at, 2.9 * pen, 30 * pen, color, True, True))

    def _legend_text(self, patch: Patch) -> str:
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


def _shrunk(shape: MapShape) -> MapShape:
    """The same shape, as large as a sample."""
    middle = sum(shape.points) / len(shape.points)
    reach = max(abs(point - middle) for point in shape.points) or 1
    times = 3.8 / shape.radius if shape.radius else 4.2 / reach
    return shape.scaled(1, -middle).scaled(times, MIDDLE)
