"""The sorts of value that a frame's keys take: the schema of each, and how it is read."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from tablewright.press.fonts import BUILT_IN_FONTS
from tablewright.source.findings import HintedError
from tablewright.source.spelling import closest, suggest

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

LONGEST_MM = 2000
_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_MEASURE = re.compile(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)) *(mm|cm|in|pt|px|%|)")
_MILLIMETRES = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 300}
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_SPELLINGS = {"centre": "center", "ellipse": "circle", "square": "rectangle"}


class Theme(NamedTuple):
    """The colours and the fonts that one layout may name."""

    colors: Mapping[str, str]
    fonts: tuple[str, ...]


class Value(NamedTuple):
    schema: Mapping[str, Any]
    #: Turns a filled-in template into a setting, or raises SettingError.
    read: Callable[[str, Theme], Any] | None = None
    #: To a translator: `words` and `cells` are messages, the `items` written in a list are single
    #: words, and a field that gives a `name` must be left as it is.
    translation: Literal["words", "cells", "items", "name"] | None = None
    #: What a string is. Each string in a list is a template, unless all is `data`. The items of
    #: a `list` are read together, with commas between them.
    syntax: Literal["template", "expression", "data", "list"] = "template"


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
    if match and (unit, match[2]) == ("pt", "px"):
        return _within(float(match[1]) * 72 / 300, written, least, most)
    if not match or match[2] not in ("", unit):
        raise SettingError(f"'{written}' is not a number.", "Write digits, as in 9 or 1.5.")
    return _within(float(match[1]), written, least, most)


def millimetres(written: str, least: float = 0, most: float = LONGEST_MM) -> float:
    match = _MEASURE.fullmatch(written)
    if not match or match[2] == "%":
        raise SettingError(f"'{written}' is not a length.", "Write millimetres, as in 12.5.")
    return _within(float(match[1]) * _MILLIMETRES[match[2]], written, least, most)


def _distance(written: str, least: float = -LONGEST_MM) -> float | list[float]:
    """Millimetres, or a percentage as a list of one fraction."""
    if written.endswith("%"):
        return [_number(written, least, 1000, "%") / 100]
    return millimetres(written, least)


def _extent(written: str, _: Theme) -> float | list[float] | str:
    return written if written == "auto" else _distance(written, 0)


def _lengths(written: str, least: float = 0) -> list[float]:
    return [millimetres(part.strip(), least) for part in written.split(",")]


def _corners(written: str, _: Theme) -> float | list[float]:
    radii = _lengths(written)
    if len(radii) not in (1, 4):
        hint = "Give one radius, or [top left, top right, bottom right, bottom left]."
        raise SettingError(f"There are four corners, and {len(radii)} radii.", hint)
    return radii if len(radii) == 4 else radii[0]


def _offset(written: str, _: Theme) -> list[float]:
    if written.count(",") != 1:
        hint = "Give millimetres to the right and down, as in [1, -0.5]."
        raise SettingError(f"'{written}' is not two lengths.", hint)
    return _lengths(written, -LONGEST_MM)


def _dash(written: str, _: Theme) -> str | list[float] | None:
    if written[0].isalpha():
        style = _one_of(written, "line", ("solid", "dashed", "dotted"))
        return None if style == "solid" else style
    lengths = _lengths(written)
    if sum(lengths) < 0.1:
        hint = "Give the millimetres of a dash and of a gap, as in [2, 1]."
        raise SettingError("These dashes are too fine to print.", hint)
    return lengths * (1 + len(lengths) % 2)


def _focus(written: str, _: Theme) -> list[float]:
    words, focus = written.replace(",", " ").split(), [0.5, 0.5]
    if len(words) == 2 and not words[0].isalpha():
        return [_number(word, 0, 100, "%") / 100 for word in words]
    if not (words and all(word in _SIDES or word in ("center", "centre") for word in words)):
        hint = "Write top, bottom, left or right, or [across, down] from 0 to 100, as in [30, 20]."
        raise SettingError(f"'{written}' is not a point in a picture.", hint)
    for axis, share in (_SIDES[word] for word in words if word in _SIDES):
        focus[axis] = share
    return focus


def _share(written: str, _: Theme) -> float:
    if written.endswith("%"):
        return _number(written, 0, 100, "%") / 100
    if not 0 <= (share := _number(written, -math.inf, math.inf)) <= 1:
        hint = "Use 0 to 1, or a percentage such as 50%."
        raise SettingError(f"{written} is out of range here.", hint)
    return share


def _gradient(written: str, _: Theme) -> float | str:
    if written != "radial" and not _MEASURE.fullmatch(written):
        hint = "Write radial, or an angle: 90 runs to the right, and 180 down."
        raise SettingError(f"There is no gradient called '{written}'.", hint)
    return written if written == "radial" else _number(written, -360, 360)


def _flag(written: str, _: Theme) -> bool:
    if written.lower() not in _FLAGS:
        raise SettingError(f"'{written}' is neither true nor false.", "Use true or false.")
    return _FLAGS[written.lower()]


def _one_of(written: str, what: str, options: tuple[str, ...]) -> str:
    word = written if written in options else _SPELLINGS.get(written, written)
    if word not in options:
        raise SettingError(f"There is no {what} called '{written}'.", suggest(written, options))
    return word


def number(least: float, most: float, unit: str = "") -> Value:
    return Value(_NUMERIC, lambda written, _: _number(written, least, most, unit))


def one_of(what: str, *options: str) -> Value:
    schema = {"type": "string", "examples": list(options)}
    return Value(schema, lambda written, _: _one_of(written, what, options))


def list_of(item: Mapping[str, Any], least: int, most: int) -> dict[str, Any]:
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def _together(least: int, most: int, read: Callable[[str, Theme], Any], *words: str) -> Value:
    schema = list_of(_NUMERIC, least, most) | {"type": ["number", "string", "array"]}
    if words:
        return Value(schema | {"examples": list(words)}, read, "name", "list")
    return Value(schema, read, syntax="list")


_NUMERIC = {"type": ["number", "string"]}

LENGTH = Value(_NUMERIC, lambda written, _: millimetres(written))
DISTANCE = Value(_NUMERIC, lambda written, _: _distance(written))
EXTENT = Value(_NUMERIC, _extent)
SIDES = Value(list_of(_NUMERIC, 1, 4) | {"type": ["number", "string", "array"]}, LENGTH.read)
CORNERS = _together(1, 4, _corners)
OFFSET = _together(2, 2, _offset)
DASH = _together(1, 8, _dash, "solid", "dashed", "dotted")
FOCUS = _together(1, 2, _focus, "center", "top", "bottom", "left", "right")
SHARE = Value(_NUMERIC, _share)
GRADIENT = Value(_NUMERIC | {"examples": ["radial"]}, _gradient, "name")
FLAG = Value({"type": ["boolean", "string"]}, _flag)
COLOR = Value(
    {"$ref": "layouts.json#/definitions/color"},
    lambda written, theme: read_color(written, theme.colors),
    "name",
)
COLORS = COLOR._replace(schema={"$ref": "layouts.json#/definitions/fill"})
FONT = Value(
    {"type": "string", "examples": list(BUILT_IN_FONTS)},
    lambda written, theme: _one_of(written, "font", theme.fonts),
    "name",
)
TEXT = Value({"$ref": "common.json#/definitions/text"})
EXPRESSION = TEXT._replace(syntax="expression")
NAME = Value({"type": "string"}, translation="name")
FILE = NAME._replace(read=lambda written, _: written)
FRAMES = Value({"$ref": "layouts.json#/definitions/frames"})
