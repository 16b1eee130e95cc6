"""Where a base of one size can stand and go straight, among a table's obstacles and edges."""

from collections.abc import Iterator, Sequence
from math import sqrt

from tablewright.engine.plane.points import HEADINGS, XY, nearest_on
from tablewright.engine.plane.shapes import Shape

# Even a thing with no base cannot slip between two obstacles that touch.
_LEAST_RADIUS = 0.25
_HAIR = 1e-6
_FIRST_RING, _RINGS = 5.0, 400
# The degrees between the points of a ring, which are more as it widens.
_COARSE, _FINE, _WIDE = 30, 10, 60.0


class Floor:
    def __init__(self, size: XY, obstacles: Sequence[Shape], radius: float) -> None:
        self.width, self.height = size
        self.radius = max(radius, _LEAST_RADIUS)
        self._inset = radius
        self.obstacles = obstacles
        self._boxed = [
            (*shape.box(self.radius), shape.radius + self.radius - _HAIR, shape)
            for shape in obstacles
        ]

    def on_table(self, x: float, y: float) -> XY:
        """The nearest point at which the whole base is on the table."""
        inset = self._inset
        if inset <= x <= self.width - inset and inset <= y <= self.height - inset:
            return x, y
        return max(min(x, self.width - inset), inset), max(min(y, self.height - inset), inset)

    def is_on_table(self, x: float, y: float) -> bool:
        inset = self._inset - _HAIR
        return inset <= x <= self.width - inset and inset <= y <= self.height - inset

    def stands(self, x: float, y: float) -> bool:
        if not self.is_on_table(x, y):
            return False
        for left, top, right, bottom, reach, shape in self._boxed:
            if left < x < right and top < y < bottom:
                if shape.holds(x, y):
                    return False
                for side in shape.sides:
                    if _is_within(reach, x, y, *side):
                        return False
        return True

    def is_clear(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether it meets no obstacle on a straight line, starting from open ground."""
        x0, x1 = (ax, bx) if ax < bx else (bx, ax)
        y0, y1 = (ay, by) if ay < by else (by, ay)
        dx, dy = bx - ax, by - ay
        span = sqrt(dx * dx + dy * dy)
        for left, top, right, bottom, reach, shape in self._boxed:
            if x1 <= left or x0 >= right or y1 <= top or y0 >= bottom:
                continue
            aside = reach * span
            for px, py, qx, qy in shape.sides:
                p_off, q_off = dx * (py - ay) - dy * (px - ax), dx * (qy - ay) - dy * (qx - ax)
                if (p_off >= aside and q_off >= aside) or (p_off <= -aside and q_off <= -aside):
                    continue
                if p_off * q_off < 0:
                    a_off = (qx - px) * (ay - py) - (qy - py) * (ax - px)
                    if a_off * ((qx - px) * (by - py) - (qy - py) * (bx - px)) < 0:
                        return False
                # The next side starts at q, so that corner has its turn too.
                if (
                    _is_within(reach, px, py, ax, ay, bx, by)
                    or _is_within(reach, bx, by, px, py, qx, qy)
                    or _is_within(reach, ax, ay, px, py, qx, qy)
                ):
                    return False
        return True

    def around(self, x: float, y: float) -> Iterator[XY]:
        """Whole points at which it stands, in widening rings, starting with this one."""
        x, y = self.on_table(x, y)
        step = max(_FIRST_RING, (self.width + self.height) / _RINGS)
        for ring in range(int((self.width + self.height) / step) + 1):
            out = ring * step
            for ux, uy in HEADINGS[:: 360 if not ring else _COARSE if out < _WIDE else _FINE]:
                there = float(round(x + ux * out)), float(round(y + uy * out))
                if self.stands(*there):
                    yield there


def _is_within(
    reach: float, x: float, y: float, px: float, py: float, qx: float, qy: float
) -> bool:
    nx, ny = nearest_on(x, y, px, py, qx, qy)
    return (x - nx) * (x - nx) + (y - ny) * (y - ny) < reach * reach
