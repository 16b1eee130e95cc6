"""Points, directions and lengths.

In play a point is the text that shows it, such as `(45.2, 30)`, and "" for none. So it is
compared, cloned, saved and logged like any other value.
"""

from bisect import bisect
from functools import lru_cache
from math import ceil, cos, radians, sin, sqrt

XY = tuple[float, float]

CENTIMETRE = 10
#: What a measurement forgives, because things stand only on whole millimetres.
SLACK = 1.5

# The last bits of a sine differ between maths libraries, so they are rounded away.
#: For each whole degree clockwise from the top of the table, a step of length 1.
HEADINGS: tuple[XY, ...] = tuple(
    (round(sin(radians(degrees)), 9), round(-cos(radians(degrees)), 9)) for degrees in range(360)
)
#: For each half-width of an arc: the cosine of the widest turn that rounds to within it.
ARC_COSINES = [round(cos(radians(degrees + 0.5)), 9) for degrees in range(180)]
_SINES_OF_HALF_DEGREES = [round(sin(radians(degrees + 0.5)), 9) for degrees in range(90)]


def point_at(x: float, y: float) -> str:
    return f"({round(x) / CENTIMETRE:.12g}, {round(y) / CENTIMETRE:.12g})"


@lru_cache(maxsize=8192)
def coordinates(point: str) -> XY:
    x, y = point[1:-1].split(",")
    return float(round(float(x) * CENTIMETRE)), float(round(float(y) * CENTIMETRE))


def is_point(value: object) -> bool:
    try:
        return isinstance(value, str) and point_at(*coordinates(value)) == value
    except (ValueError, OverflowError):
        return False


def length(dx: float, dy: float) -> float:
    return sqrt(dx * dx + dy * dy)


def centimetres(millimetres: float) -> int:
    """Rounded up, so that `<= 5` means within 5 cm."""
    return ceil((millimetres - SLACK) / CENTIMETRE) if millimetres > SLACK else 0


def bearing(dx: float, dy: float) -> int:
    """The nearest whole degree, clockwise from the top of the table."""
    if not dx and not dy:
        return 0
    acute = bisect(_SINES_OF_HALF_DEGREES, abs(dx) / sqrt(dx * dx + dy * dy))
    degrees = acute if dy < 0 else 180 - acute
    return degrees if dx >= 0 else -degrees % 360


def nearest_on(x: float, y: float, px: float, py: float, qx: float, qy: float) -> XY:
    """The point of the stretch from p to q that is nearest to (x, y)."""
    dx, dy = qx - px, qy - py
    along = (x - px) * dx + (y - py) * dy
    if along <= 0:
        return px, py
    whole = dx * dx + dy * dy
    return (qx, qy) if along >= whole else (px + dx * along / whole, py + dy * along / whole)
