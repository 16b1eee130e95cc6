"""A map's obstacles and areas."""

from tablewright.engine.plane.points import CENTIMETRE, XY
from tablewright.program.maps import Circle, Patch

#: From (px, py) to (qx, qy).
Side = tuple[float, float, float, float]


class Shape:
    """A polygon, or a circle: one corner with a radius."""

    def __init__(self, corners: list[XY], radius: float) -> None:
        self.corners, self.radius = corners, radius
        following = self.corners[1:] + self.corners[:1]
        self.sides: list[Side] = [(*p, *q) for p, q in zip(self.corners, following, strict=True)]

    def box(self, margin: float = 0) -> Side:
        """Its left, top, right and bottom."""
        xs, ys = [x for x, _ in self.corners], [y for _, y in self.corners]
        margin += self.radius
        return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin

    def holds(self, x: float, y: float) -> bool:
        """Its outline counts as within it."""
        if self.radius:
            dx, dy = x - self.corners[0][0], y - self.corners[0][1]
            return dx * dx + dy * dy <= self.radius * self.radius
        is_inside = False
        for px, py, qx, qy in self.sides:
            turn = (qx - px) * (y - py) - (qy - py) * (x - px)
            if not turn and (x - px) * (x - qx) + (y - py) * (y - qy) <= 0:
                return True
            if (py > y) != (qy > y) and (turn > 0) == (qy > py):
                is_inside = not is_inside
        return is_inside


def shape_of(patch: Patch) -> Shape:
    """In millimetres."""
    outline = patch.outline
    corners = (outline.centre,) if isinstance(outline, Circle) else outline.corners
    radius = outline.radius if isinstance(outline, Circle) else 0.0
    return Shape([(x * CENTIMETRE, y * CENTIMETRE) for x, y in corners], radius * CENTIMETRE)
