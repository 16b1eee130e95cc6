"""Widths that plain text in the sans-serif cannot pass, so that Typst need not measure it.

Measuring is half of Typst's work, and most text on most cards has room to spare.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from tablewright.text.markup import Block, Run, longest_words

_ICON = "\0"
# Kerning can widen a pair of letters as well as narrow it.
_SLACK = 1.03
_ICON_MARGINS = 0.08
# Shorter text is seldom near to filling its frame.
_LONG_EMS = 50
_PARTS = re.compile(r"[^ \n]+|[ \n]")
# A line may not end at these spaces, so the words beside them cannot be counted apart.
_TIED = re.compile(r"""[(\[{"'] | [)\]}!?:;,./]""")


def add_widths(node: dict[str, Any]) -> None:
    """To each text within it. This waits until a face must be set, which few must after an edit.

    Text that has an `icon_aspect`, that of its widest icon, is in the sans-serif.
    """
    if "blocks" in node:
        node["words"] = longest_words(node["blocks"])
        if (icon := node.pop("icon_aspect", None)) is not None:
            node |= most_ems(node["blocks"], node["bold"], node["tracking"], icon)
    for inner in node.get("frames", ()):
        add_widths(inner)


def most_ems(
    blocks: list[Block], is_bold: bool, tracking: float, icon_aspect: float
) -> dict[str, Any]:
    """In ems: all of the text, its widest word, and for long text a space and every word.

    Nothing, for text that is not so simple.
    """
    if len(blocks) != 1 or blocks[0].keys() != {"runs"}:
        return {}
    pieces: list[tuple[str, bool]] = []
    if not _flatten(blocks[0]["runs"], is_bold, pieces):
        return {}
    text = "".join(piece for piece, _ in pieces)
    if not text.isascii() or _TIED.search(text):
        return {}
    ems = _measure(max(tracking, 0), icon_aspect + _ICON_MARGINS)
    # A number is tied to the icon that follows it.
    words = set(text.replace(f" {_ICON}", f"_{_ICON}").split())
    bounds: dict[str, Any] = {
        "ems": round(sum(ems(*piece) for piece in pieces), 2),
        "widest": round(max((ems(f"{word} ", True) for word in words), default=0), 2),
        "breaks": text.count("\n"),
        "has_icons": _ICON in text,
    }
    if bounds["ems"] < _LONG_EMS:
        return bounds
    lines = [[0.0]]
    for (piece, bold), (following, _) in pairwise([*pieces, ("", False)]):
        for part in _PARTS.findall(_tied(piece) if following == _ICON else piece):
            if part == "\n":
                lines.append([0.0])
            elif part == " " and lines[-1][-1]:
                lines[-1].append(0.0)
            else:
                lines[-1][-1] += ems(part, bold)
    space = round(max(ems(" ", False), ems(" ", True)), 3)
    return bounds | {"line_ems": [space, [[round(w, 2) for w in line] for line in lines]]}


def _tied(before_icon: str) -> str:
    return before_icon[:-1] + "_" if before_icon.endswith(" ") else before_icon


def _flatten(runs: list[Run], bold: bool, pieces: list[tuple[str, bool]]) -> bool:
    for run in runs:
        if isinstance(run, str):
            pieces.append((run, bold))
        elif "runs" not in run:
            pieces.append((_ICON if "icon" in run else "\n", bold))
        elif run["mark"] in ("code", "small_caps") or not _flatten(
            run["runs"], bold or run["mark"] == "strong", pieces
        ):
            return False
    return True


@lru_cache(maxsize=16)
def _measure(tracking: float, icon: float) -> Callable[[str, bool], float]:
    """Cards repeat each other's words, so each is measured once."""

    @lru_cache(maxsize=4096)
    def ems(words: str, bold: bool) -> float:
        letters = sum(map(_advances(bold).__getitem__, words)) * _SLACK
        return letters + len(words) * tracking + words.count(_ICON) * icon

    return ems


@cache
def _advances(bold: bool) -> dict[str, float]:
    """Of each ASCII character, upright or italic, whichever is wider."""
    from PIL import ImageFont

    from tablewright.press.typesetter import sans_folder

    cuts = ("Bold", "BoldItalic") if bold else ("Regular", "Italic")
    fonts = [
        ImageFont.FreeTypeFont(
            sans_folder() / f"FiraSansCondensed-{cut}.ttf",
            1000,
            layout_engine=ImageFont.Layout.BASIC,
        )
        for cut in cuts
    ]
    return {
        letter: max(font.getlength(letter) for font in fonts) / 1000 if letter.isprintable() else 0
        for letter in map(chr, range(128))
    }
