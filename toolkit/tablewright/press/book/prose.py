"""Prose as typed, made ready to set: its line ends, and its quotation marks."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tablewright.press.markup import Run

_SENTENCE_END = re.compile(r"[.!?:…。！？—][\"'”’»)*_]*\Z")
_STARTS_BLOCK = re.compile(r"\s*([-+*•] |\d+[.)] |#+ |---|\Z)")
# Lines of verse are shorter than this, and lines wrapped in an editor are longer.
_FULL_LINE = 60


def reflowed(text: str) -> str:
    """Text under `|` has its wrapped lines joined, and text under `>` gets its paragraphs back.

    Short lines, as in a song or an inscription, stay as they are.
    """
    lines = [line.rstrip() for line in text.strip().split("\n")]
    breaks = [(a, b) for a, b in pairwise(lines) if a and not _STARTS_BLOCK.match(b)]
    is_wrapped = any(len(a) >= _FULL_LINE and not _SENTENCE_END.search(a) for a, _ in breaks)
    pieces = lines[:1]
    for line, following in pairwise(lines):
        if not line or _STARTS_BLOCK.match(following):
            joint = "\n"
        elif is_wrapped:
            joint = " " if len(line) >= _FULL_LINE else "\n"
        else:
            is_long = max(len(line), len(following)) >= _FULL_LINE
            joint = "\n\n" if is_long and _SENTENCE_END.search(line) else "\n"
        pieces += [joint, following.lstrip() if joint == " " else following]
    return "".join(pieces)


def curled(runs: Sequence[Run], marks: Sequence[str]) -> list[Run]:
    """`marks` open and close a double quotation, then a single one. The last is the apostrophe."""
    before = " "

    def curl(run: Run) -> Run:
        nonlocal before
        if isinstance(run, str):
            letters = []
            for letter in run:
                if letter in "\"'":
                    opens = before.isspace() or before in ("(", "[", marks[0], marks[2])
                    letter = marks[2 * (letter == "'") + (not opens)]
                letters.append(before := letter)
            return "".join(letters)
        if "runs" in run and run["mark"] != "code":
            return run | {"runs": [curl(inner) for inner in run["runs"]]}
        before = " " if "break" in run else "x"
        return run

    return [curl(run) for run in runs]
