"""SVG elements, and the page that puts a title above a picture and a key below it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tablewright.drawing import style
from tablewright.drawing.maps.scene import Box, MapShape
from tablewright.source.findings import Finding

#: The attributes that style an element.
Look = dict[str, str | float]

_MARGIN = 24
_LINE = 18
_NARROWEST = 480
TAG_HEIGHT = 16
_LETTER = 6.8
_MOST_LISTED = 30


class Picture(NamedTuple):
    markup: str
    width: float
    height: float


class KeyEntry(NamedTuple):
    #: Markup for a sample, up to 28 wide and 18 high, around the origin.
    sample: str
    text: str


def element(tag: str, content: str = "", /, **attributes: str | float) -> str:
    """`content` is markup already. In an attribute's name, `_` stands for `-`."""
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def label(text: str, at: complex, size: float = 12, /, **attributes: str | float) -> str:
    """Text centred on a point, unless `text_anchor` says otherwise."""
    attributes = {"fill": style.INK, "text_anchor": "middle", **attributes}
    x, y = at.real, at.imag + size * 0.35
    return element("text", style.as_markup(text), x=x, y=y, font_size=size, **attributes)


def tag(text: str, at: complex, colour: str) -> str:
    """A name on a small white plate, to be read over anything."""
    width, text = tag_width(text), _shortened(text)
    x, y = at.real - width / 2, at.imag - TAG_HEIGHT / 2
    plate = element(
        "rect", x=x, y=y, width=width, height=TAG_HEIGHT, rx=4, fill=style.PAPER, stroke=colour
    )
    return plate + label(text, at, 11, fill=colour, font_weight="bold")


def tag_width(text: str) -> float:
    return style.text_width(_shortened(text)) * _LETTER + 10


def _shortened(text: str) -> str:
    return "".join(style.wrapped(text, 28, 1))


def badge(text: str, at: complex, colour: str) -> str:
    disc = figure([at], 9.5, fill=colour, stroke=style.PAPER)
    return disc + label(text, at, 11 if len(text) < 3 else 8, fill=style.PAPER, font_weight="bold")


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def trace(points: Sequence[complex]) -> str:
    """Path data for a line between two points, or for a polygon."""
    return "M" + "L".join(map(pair, points)) + "Z" * (len(points) > 2)


def path(shapes: Iterable[MapShape], **look: str | float) -> str:
    """Many lines or polygons as one element."""
    return element("path", d="".join(trace(shape.points) for shape in shapes), **look)


def figure(points: Sequence[complex], radius: float = 0, /, **look: str | float) -> str:
    """A line, a polygon, or with a radius a circle or a rounded rectangle."""
    if not radius:
        return element("path", d=trace(points), **look)
    if len(points) == 1:
        return element("circle", cx=points[0].real, cy=points[0].imag, r=radius, **look)
    x, y, right, bottom = Box.around(points)
    return element("rect", x=x, y=y, width=right - x, height=bottom - y, rx=radius, **look)


def arrowhead(start: complex, tip: complex, colour: str) -> str:
    back = 9 * (start - tip) / (abs(start - tip) or 1)
    return figure([tip, tip + back * (1 + 0.45j), tip + back * (1 - 0.45j)], fill=colour)


def swatch(**attributes: str | float) -> str:
    return element("rect", x=-11, y=-8, width=22, height=16, rx=2, **attributes)


def moved(markup: str, x: float, y: float) -> str:
    return element("g", markup, transform=f"translate({number(x)} {number(y)})")


def hatching(name: str, colour: str) -> str:
    """Defines the fill `url(#name)`."""
    stripe = element("rect", width=2, height=7, fill=colour)
    placing = {"patternUnits": "userSpaceOnUse", "patternTransform": "rotate(45)"}
    return element("defs", element("pattern", stripe, id=name, width=7, height=7, **placing))


def page(title: str, picture: Picture, key: Sequence[KeyEntry], faults: Sequence[Finding]) -> str:
    inner = max(picture.width, _NARROWEST)
    parts = []
    y: float = _MARGIN
    for line in style.wrapped(title, int(inner / 12), 3):
        parts.append(
            label(line, complex(_MARGIN, y + 10), 20, text_anchor="start", font_weight="bold")
        )
        y += 26
    parts.append(moved(picture.markup, _MARGIN, y + 8))
    y += picture.height + 22
    for block in (_key(key, inner), _fault_list(faults, inner)):
        if block.height:
            parts.append(moved(block.markup, _MARGIN, y))
            y += block.height + 10
    width, height = inner + 2 * _MARGIN, y + _MARGIN - 10
    backdrop = element("rect", width=width, height=height, fill=style.PAPER)
    body = "\n".join(["", element("title", style.as_markup(title)), backdrop, *parts, ""])
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {width:.0f} {height:.0f}"}
    root = element(
        "svg", body, width=round(width), height=round(height), font_family=style.FONT, **frame
    )
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n'


def _key(entries: Sequence[KeyEntry], width: float) -> Picture:
    parts = []
    x = y = height = 0.0
    for sample, text in entries:
        lines = style.wrapped(text, int((width - 36) / _LETTER), 3)
        needed = 48 + _LETTER * max(map(style.text_width, lines), default=0)
        if x and x + needed > width:
            x, y = 0, height
        parts.append(moved(sample, x + 14, y + 10))
        for row, line in enumerate(lines):
            parts.append(label(line, complex(x + 34, y + 10 + row * _LINE), text_anchor="start"))
        x, height = x + needed, max(height, y + len(lines) * _LINE + 6)
    return Picture("\n".join(parts), width, height)


def _fault_list(faults: Sequence[Finding], width: float) -> Picture:
    rows: list[tuple[str, dict[str, str]]] = []
    for fault in faults[:_MOST_LISTED]:
        colour = style.FAULT_COLOURS[fault.severity][0]
        rows.append((f"{fault.severity}: {fault.code}", {"fill": colour, "font_weight": "bold"}))
        rows += [(s, {}) for s in style.wrapped(fault.message, min(int(width / _LETTER), 140), 4)]
    if unlisted := faults[_MOST_LISTED:]:
        rows.append((f"And {len(unlisted):,} more, which tablewright check lists.", {}))
    lines = (
        label(text, (row + 0.5) * _LINE * 1j, 12, text_anchor="start", **look)
        for row, (text, look) in enumerate(rows)
    )
    return Picture("\n".join(lines), width, len(rows) * _LINE)
