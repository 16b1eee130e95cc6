"""Printing a pack."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tablewright.api.loading import require_usable
from tablewright.pack.model import Pack
from tablewright.press.checks import check_layouts
from tablewright.press.sheets import PAPERS
from tablewright.source.findings import Finding, InputError, Report, UsageError
from tablewright.source.spelling import suggest

_BACKS = ("none", "duplex")


@dataclass(frozen=True, slots=True)
class Printout:
    #: The files written. There are none if the pack has nothing to print.
    files: tuple[Path, ...]
    copies: int
    pages: int
    #: What the author should know about the pages. None of it stopped them being written.
    findings: tuple[Finding, ...]


def print_pack(
    pack: Pack,
    output: str | os.PathLike[str],
    *,
    paper: str = "a4",
    backs: str = "none",
    progress: Callable[[int, int], None] | None = None,
) -> Printout:
    """Write `cards.pdf` in the folder `output`.

    A picture that is missing or damaged prints as a placeholder. Any other error in the cards or
    their layouts raises InputError, and leaves earlier output as it was.
    """
    paper, backs, folder = paper.lower(), backs.lower(), Path(output)
    for what, given, known in (("paper", paper, PAPERS), ("way to print backs", backs, _BACKS)):
        if given not in known:
            raise UsageError(f"There is no {what} called '{given}'.", suggest(given, known))
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"'{folder}' is a file.", "Name a folder, and cards.pdf is put in it.")
    require_usable(pack)
    report = Report()
    report.add(*check_layouts(pack))
    if errors := [
        f for f in report.findings if f.severity == "error" and f.code != "missing-asset"
    ]:
        raise InputError(*errors)
    # A spreadsheet's guesses and oddities show on its cards; a story's faults do not.
    report.add(*(finding for finding in pack.findings if finding.severity != "error"))
    if not any(card.count for card in pack.cards.values()):
        return Printout((), 0, 0, report.findings)
    from tablewright.press.cards import print_cards

    path = folder / "cards.pdf"
    sheets = print_cards(pack, path, paper, backs == "duplex", progress)
    report.add(*sheets.findings)
    return Printout((path,), sheets.copies, sheets.pages, report.findings)
