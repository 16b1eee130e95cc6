"""The sorts of value that a frame's keys take: the schema of each, and how it is read."""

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
_MEASURE = re.compile(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)) *(mm|cm|in|pt|%|)")
_MILLIMETRES = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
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
    #: What a string is. Each string in a list is a template, unless all is `data`.
    syntax: Literal["template", "expression", "data"] = "template"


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


def _extent(written: str, _: Theme) -> float | list[float] | str:
    return written if written == "auto" else _distance(written, 0)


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


_NUMERIC = {"type": ["number", "string"]}

LENGTH = Value(_NUMERIC, lambda written, _: _millimetres(written))
DISTANCE = Value(_NUMERIC, lambda written, _: _distance(written))
EXTENT = Value(_NUMERIC, _extent)
SIDES = Value(list_of(_NUMERIC, 1, 4) | {"type": ["number", "string", "array"]}, LENGTH.read)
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
FRAMES = Value({"$ref": "layouts.json#/definitions/frames"})
