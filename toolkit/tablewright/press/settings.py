"""What each setting of a frame may be, and its value once read."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tablewright.source.findings import HintedError
from tablewright.source.spelling import closest, suggest

Reader = Callable[[str], Any]

NAMED_COLORS = {
    "black": "#000000",
    "white": "#ffffff",
    "gray": "#6b7078",
    "grey": "#6b7078",
    "silver": "#c5c9cf",
    "cream": "#faf3e1",
    "red": "#b3402e",
    "orange": "#cf6f1e",
    "gold": "#c9972a",
    "yellow": "#f0c93c",
    "green": "#3f7a45",
    "teal": "#1f7472",
    "blue": "#2f64a3",
    "navy": "#22355c",
    "purple": "#6d4a94",
    "pink": "#d0668f",
    "brown": "#7a5535",
}

#: Corners as (across, down), from 0 to 100.
POLYGONS = {
    "diamond": [(50, 0), (100, 50), (50, 100), (0, 50)],
    "triangle": [(50, 0), (100, 100), (0, 100)],
    "hexagon": [(50, 0), (100, 25), (100, 75), (50, 100), (0, 75), (0, 25)],
    "banner": [(0, 0), (100, 0), (100, 100), (50, 80), (0, 100)],
    "shield": [(0, 10), (50, 0), (100, 10), (100, 55), (84, 81), (50, 100), (16, 81), (0, 55)],
    "star": [
        *[(50, 0), (65, 32), (100, 38), (75, 64), (81, 100)],
        *[(50, 83), (19, 100), (25, 64), (0, 38), (35, 32)],
    ],
}

#: Settings that a frame passes on to the frames inside it, with their defaults.
STYLE: dict[str, Any] = {
    "font": "sans",
    "font_size": 9.0,
    "min_font_size": 6.0,
    "color": "#1d1f24",
    "bold": False,
    "italic": False,
    "uppercase": False,
    "letter_spacing": 0.0,
    "line_height": 1.2,
    "align": "left",
}

LONGEST_MM = 2000
_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_MEASURE = re.compile(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)) *(mm|cm|in|pt|%|)")
_MILLIMETRES = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_SPELLINGS = {"centre": "center", "ellipse": "circle", "square": "rectangle"}


class SettingError(HintedError):
    """A value that its setting cannot take."""


def read_color(written: str, palette: Mapping[str, str]) -> str:
    name = written.lower()
    if color := palette.get(name) or NAMED_COLORS.get(name):
        return color
    if _HEX.fullmatch(name):
        return name
    match = closest(name, [*palette, *NAMED_COLORS])
    raise SettingError(
        f"'{written}' is not a colour.",
        f"Did you mean '{match}'?"
        if match
        else 'Write one in quotes, as in "#b3402e", or add this name to the layout\'s `colors`.',
    )


def _within(number: float, written: str, least: float, most: float) -> float:
    if not least <= number <= most:
        raise SettingError(f"{written} is out of range here.", f"Use {least:g} to {most:g}.")
    return number


def _number(written: str, least: float, most: float, unit: str = "") -> float:
    match = _MEASURE.fullmatch(written)
    if not match or match[2] not in ("", unit):
        raise SettingError(f"'{written}' is not a number.", "Write digits, as in 9 or 1.5.")
    return _within(float(match[1]), written, least, most)


def _millimetres(written: str, least: float = 0) -> float:
    match = _MEASURE.fullmatch(written)
    if not match or match[2] == "%":
        raise SettingError(f"'{written}' is not a length.", "Write millimetres, as in 12.5.")
    return _within(float(match[1]) * _MILLIMETRES[match[2]], written, least, LONGEST_MM)


def _distance(written: str, least: float = -LONGEST_MM) -> float | list[float]:
    """Millimetres, or a percentage as a list of one fraction."""
    if written.endswith("%"):
        return [_number(written, least, 1000, "%") / 100]
    return _millimetres(written, least)


def _extent(written: str) -> float | list[float] | str:
    return written if written == "auto" else _distance(written, 0)


def _flag(written: str) -> bool:
    if written.lower() not in _FLAGS:
        raise SettingError(f"'{written}' is neither true nor false.", "Use true or false.")
    return _FLAGS[written.lower()]


def _one_of(written: str, what: str, options: tuple[str, ...]) -> str:
    word = written if written in options else _SPELLINGS.get(written, written)
    if word not in options:
        raise SettingError(f"There is no {what} called '{written}'.", suggest(written, options))
    return word


def readers(palette: Mapping[str, str], fonts: tuple[str, ...]) -> dict[str, Reader]:
    """How to read each setting, in a layout that has these colours and fonts."""
    shapes = ("rectangle", "circle", "line", *POLYGONS)
    return {
        **dict.fromkeys(("left", "top", "right", "bottom"), _distance),
        **dict.fromkeys(("width", "height"), _extent),
        **dict.fromkeys(("min_height", "padding", "gap", "radius", "stroke_width"), _millimetres),
        **dict.fromkeys(("bold", "italic", "uppercase", "wrap", "markdown", "header"), _flag),
        **dict.fromkeys(
            ("color", "fill", "stroke", "stripe"), partial(read_color, palette=palette)
        ),
        **dict.fromkeys(
            ("font_size", "min_font_size"), partial(_number, least=1, most=500, unit="pt")
        ),
        "letter_spacing": partial(_number, least=-5, most=50, unit="pt"),
        "line_height": partial(_number, least=0.5, most=5),
        "grow": partial(_number, least=0, most=1000),
        "rotate": partial(_number, least=-360, most=360),
        "font": partial(_one_of, what="font", options=fonts),
        "shape": partial(_one_of, what="shape", options=shapes),
        "fit": partial(_one_of, what="fit", options=("cover", "contain", "stretch", "auto")),
        "align": partial(_one_of, what="alignment", options=("left", "center", "right", "justify")),
        "valign": partial(_one_of, what="alignment", options=("top", "middle", "bottom")),
    }
