"""The colours and the handling of text that all drawings share."""

import re
import unicodedata
from collections.abc import Iterator
from html import escape

FONT = "Helvetica, Arial, sans-serif"
INK = "#23272e"
FAINT = "#667080"
RULE = "#c9ced6"
PAPER = "#ffffff"
PANEL = "#f6f4ef"
START = "#1d7a46"
PORTAL = "#6741b8"
AREA = "#1c5fa8"
#: By severity, a line colour and a fill.
FAULT_COLOURS = {"error": ("#c62828", "#fde7e7"), "warning": ("#a85d00", "#fff1d6")}

# What XML forbids, and what a terminal would obey.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    return " ".join(_UNSHOWABLE.sub(" ", text).split())


def as_markup(text: str) -> str:
    return escape(one_line(text))


def text_width(text: str) -> int:
    """In narrow letters, of which a Chinese or Japanese one fills two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def wrapped(text: str, width: int, most_lines: int) -> list[str]:
    """Lines of at most `width` narrow letters. An ellipsis stands for what does not fit."""
    lines: list[str] = []
    for word in _words(one_line(text)[: 2 * width * most_lines], width):
        if lines and text_width(lines[-1]) + 1 + text_width(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [lines[most_lines - 1].rstrip(".,;:") + "…"]
    return lines


def _words(text: str, width: int) -> Iterator[str]:
    for word in text.split():
        piece = ""
        for letter in word:
            if text_width(piece + letter) > width:
                yield piece
                piece = ""
            piece += letter
        yield piece
