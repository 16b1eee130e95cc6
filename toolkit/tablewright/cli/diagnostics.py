"""Findings as a person reads them: where, what, the line itself, and how to mend it."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from tablewright.api.places import cell_name, shown_name, source_lines
from tablewright.api.types import Finding
from tablewright.cli.excerpt import excerpt
from tablewright.cli.terminal import Screen

COLOURS = {"error": "red", "warning": "yellow", "note": "blue"}

_PIPE_WIDTH = 120
_NARROWEST = 40
_LONGEST_MESSAGE = 2_000
_LONGEST_PLAY = 8


def write_findings(findings: Iterable[Finding], folder: Path, screen: Screen) -> None:
    """Each finding, with a blank line after it."""
    # Findings come file by file, so one file at a time is enough to remember.
    lines_of = lru_cache(1)(lambda path: source_lines(path, folder))
    name_of = lru_cache(1)(lambda path: shown_name(path, folder))
    for finding in findings:
        path = finding.where.path
        screen.write(
            *_heading(finding, name_of(path), screen),
            *_quotation(finding, lines_of(path), screen),
            *_play(finding, screen),
            *_hint(finding, screen),
            "",
        )


def _heading(finding: Finding, file: str, screen: Screen) -> list[str]:
    where = finding.where
    cell = cell_name(where)
    place = f"{file}, cell {cell}:" if cell else f"{file}:{where.line}:{where.column}:"
    label = f"{finding.severity}[{finding.code}]:"
    start = (
        f"{screen.paint(place, bold=True)} "
        f"{screen.paint(label, COLOURS[finding.severity], bold=True)}"
    )
    message = _wrapped(finding.message, screen, indent=2)
    if screen.width is None or len(f"{place} {label} {finding.message}") < screen.width:
        return [f"{start} {' '.join(message)}"]
    return [start, *(f"  {line}" for line in message)]


def _quotation(finding: Finding, lines: list[str], screen: Screen) -> list[str]:
    where = finding.where
    if not 1 <= where.line <= len(lines) or not lines[where.line - 1].strip():
        return []
    number = f"{where.line:>5}"
    room = max(screen.width or _PIPE_WIDTH, _NARROWEST) - len(f"{number} | ") - 1
    shown = excerpt(lines[where.line - 1], where.column, where.width, room, screen.spelled)
    mark = screen.paint("^" * shown.width, COLOURS[finding.severity], bold=True)
    return [
        f"{number} | {shown.text}".rstrip(),
        f"{' ' * len(number)} | {' ' * shown.indent}{mark}",
    ]


def _play(finding: Finding, screen: Screen) -> list[str]:
    """The end of the play that shows a fault, with the way taken from each paragraph."""
    if not finding.witness:
        return []
    steps = [f"{s.at} ({s.took})" if s.took else s.at for s in finding.witness[-_LONGEST_PLAY:]]
    play = " > ".join(["...", *steps] if len(finding.witness) > _LONGEST_PLAY else steps)
    assuming = ", with assumptions" * any(step.assumes for step in finding.witness)
    whole = f"In full{assuming}: tablewright route PACK {finding.subjects[0]} --fault"
    return [*_labelled("play:", play, screen), *_labelled("     ", whole, screen)]


def _hint(finding: Finding, screen: Screen) -> list[str]:
    return _labelled("hint:", finding.hint, screen) if finding.hint else []


def _labelled(label: str, text: str, screen: Screen) -> list[str]:
    margin = " " * len(f"  {label} ")
    first, *rest = _wrapped(text, screen, indent=len(margin))
    return [f"  {screen.paint(label, 'cyan', bold=True)} {first}", *(margin + x for x in rest)]


def _wrapped(text: str, screen: Screen, indent: int) -> list[str]:
    """Safe text, broken between words on a terminal, and kept whole for a file or a pipe."""
    if len(text) > _LONGEST_MESSAGE:
        text = f"{text[: _LONGEST_MESSAGE // 2]} ... {text[-_LONGEST_MESSAGE // 2 :]}"
    text = screen.spelled(text)
    if screen.width is None:
        return [text]
    room = max(screen.width, _NARROWEST) - indent - 1
    return textwrap.wrap(text, room, break_on_hyphens=False) or [""]
