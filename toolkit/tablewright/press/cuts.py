"""The shapes that cards and tokens are cut to."""

import math

Point = tuple[float, float]

RECTANGLE = "rectangle"
CUTS = (RECTANGLE, "round", "hex", "hex-flat")

_ROUND_CORNERS = 180


def outline(cut: str, size: tuple[float, float], bleed: float = 0) -> list[Point]:
    """The corners of a cut, or of its bleed, in millimetres from the card's top left.

    A hexagon is regular, and as large as the size allows.
    """
    width, height = size
    if cut == RECTANGLE:
        right, bottom = width + bleed, height + bleed
        return [(-bleed, -bleed), (right, -bleed), (right, bottom), (-bleed, bottom)]
    if cut == "round":
        across, down, corners, start = width / 2 + bleed, height / 2 + bleed, _ROUND_CORNERS, 0.0
    else:
        flats, points = size if cut == "hex" else size[::-1]
        across = down = min(points / 2, flats / math.sqrt(3)) + bleed * 2 / math.sqrt(3)
        corners, start = 6, math.pi / 6 if cut == "hex" else 0.0
    angles = (start + corner * math.tau / corners for corner in range(corners))
    return [(width / 2 + across * math.cos(a), height / 2 + down * math.sin(a)) for a in angles]
