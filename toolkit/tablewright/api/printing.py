"""Printing a pack."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tablewright.api.loading import require_usable
from tablewright.pack.model import Pack
from tablewright.pack.numbering import lock_content
from tablewright.press.checks import check_layouts
from tablewright.press.sheets import PAPERS
from tablewright.source.findings import Finding, InputError, Report, UsageError
from tablewright.source.spelling import suggest

_BACKS = ("none", "duplex")


@dataclass(frozen=True, slots=True)
class Printout:
    #: The files written. There are none if the pack has nothing to print.
    files: tuple[Path, ...]
    #: The cards printed, and the pages that they take.
    copies: int
    pages: int
    #: The pages of the journal and of the status sheet, by file.
    book_pages: Mapping[Path, int]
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
    """Write `cards.pdf`, `journal.pdf` and `statuses.pdf` in `output`, where the pack has them.

    The journal's numbers are kept in `numbers.lock`, beside the pack's `pack.yaml`.

    A picture that is missing or damaged prints as a placeholder. Any other error in the cards or
    their layouts raises InputError, and leaves earlier output as it was.
    """
    paper, backs, folder = paper.lower(), backs.lower(), Path(output)
    for what, given, known in (("paper", paper, PAPERS), ("way to print backs", backs, _BACKS)):
        if given not in known:
            raise UsageError(f"There is no {what} called '{given}'.", suggest(given, known))
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"'{folder}' is a file.", "Name a folder, and the PDFs are put in it.")
    require_usable(pack)
    report = Report()
    report.add(*check_layouts(pack))
    if errors := [
        f for f in report.findings if f.severity == "error" and f.code != "missing-asset"
    ]:
        raise InputError(*errors)
    # A spreadsheet's guesses and oddities show on its cards; a story's faults do not.
    report.add(*(finding for finding in pack.findings if finding.severity != "error"))
    lock = lock_content(pack) if pack.paragraphs else None
    cards, verses = sum(bool(card.count) for card in pack.cards.values()), len(pack.paragraphs)

    def after(before: int) -> Callable[[int, int], None]:
        return lambda done, _total: progress(before + done, cards + verses) if progress else None

    files, copies, pages, book_pages = [], 0, 0, {}
    if cards:
        from tablewright.press.cards import print_cards

        files.append(folder / "cards.pdf")
        sheets = print_cards(pack, files[0], paper, backs == "duplex", after(0))
        copies, pages = sheets.copies, sheets.pages
        report.add(*sheets.findings)
    if lock:
        from tablewright.press.book.printing import keep_lock, print_book

        report.add(*keep_lock(pack, lock))
        book_pages = print_book(pack, folder, paper, report, after(cards))
    return Printout((*files, *book_pages), copies, pages, book_pages, report.findings)
