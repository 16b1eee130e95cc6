"""A map as shapes and labels, in millimetres from its top left corner.

A print record holds a digest of each page's drawing. So the shapes on a sheet, their order and
their rounding must stay as they are, or `--since` would ask to swap pages that look the same.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tablewright.drawing import svg
from tablewright.drawing.maps.scene import Box

INK, PAPER, PARCHMENT = "#2a2521", "#ffffff", "#f3ead3"
START, PORTAL, AREA = "#1d6b3a", "#5f3691", "#a2461a"
#: The side of a sample in the legend.
SAMPLE = 9.0


class Label(NamedTuple):
    """Words centred on a point. They are kept out of the SVG, to be set in the pack's fonts."""

    text: str
    at: complex
    size: float
    #: The width that it must shrink to.
    room: float
    color: str = INK
    bold: bool = False
    #: Whether it stands on a white plate, to be read over anything.
    plate: bool = False


class Badges(NamedTuple):
    """How far from the middle of a space, place or area each sort of badge goes, and its size."""

    start: complex
    portal: complex
    radius: float


@dataclass(slots=True)
class Canvas:
    width: float
    height: float
    #: From back to front, each with the box that holds it.
    shapes: list[tuple[Box, str]] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    #: A sample of each thing that needs explaining, and what it means.
    legend: list[tuple["Canvas", str]] = field(default_factory=list)
    #: Draws what a window shows of the picture that lies behind the shapes.
    backdrop: Callable[[Box], str] | None = None

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def add(self, points: Sequence[complex], radius: float = 0, /, **look: str | float) -> None:
        """Draw a line, a polygon, or with a radius a circle or a rounded rectangle."""
        if len(points) == 1:
            box = Box.around(points, radius * 1.2)
        else:
            box = Box.around(points, 0 if radius else float(look.get("stroke_width", 0)))
        self.shapes.append((box, svg.figure(points, radius, **look)))

    def stamp(self, markup: str, at: complex, size: float, **look: str | float) -> None:
        """Place a picture that is drawn 100 wide, around the origin."""
        placing = f"translate({at.real:.2f} {at.imag:.2f}) scale({size / 100:.4f})"
        group = svg.element("g", markup, transform=placing, **look)
        self.shapes.append((Box.around([at], size), group))

    def start(self, at: complex, radius: float) -> None:
        self.add([at], radius, fill=START, stroke=PAPER, stroke_width=radius / 7)
        pennant = (-0.36 + 0.6j, -0.36 - 0.6j, 0.62 - 0.22j, -0.18 + 0.12j, -0.18 + 0.6j)
        self.add([at + radius * corner for corner in pennant], fill=PAPER)

    def portal(self, number: int, at: complex, radius: float) -> None:
        self.add([at], radius, fill=PORTAL, stroke=PAPER, stroke_width=radius / 7)
        self.labels.append(Label(str(number), at, radius * 1.3, radius * 1.5, PAPER, bold=True))

    def explain(self, meaning: str) -> "Canvas":
        """Add a line to the legend, and give its sample to draw on."""
        self.legend.append((sample := Canvas(SAMPLE, SAMPLE), meaning))
        return sample

    def as_svg(self, window: Box) -> str:
        left, top, right, bottom = window
        behind = self.backdrop(window) if self.backdrop else ""
        return svg.element(
            "svg",
            behind + "\n".join(markup for box, markup in self.shapes if box.meets(window)) or " ",
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"{left:.4f} {top:.4f} {right - left:.4f} {bottom - top:.4f}",
            fill="none",
            stroke_linecap="round",
            stroke_linejoin="round",
        )


MIDDLE = complex(SAMPLE, SAMPLE) / 2


def mixed(color: str, other: str, share: float) -> str:
    """A colour with this share of another in it."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
