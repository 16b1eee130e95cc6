"""Prints a pack's journal and its status sheet, or checks that they would print."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.pack.numbering import LOCK_NAME
from tablewright.press.book.compose import compose_book
from tablewright.press.book.glyphs import find_missing_glyphs
from tablewright.press.book.model import Book, StatusSheet
from tablewright.press.book.statuses import compose_sheet
from tablewright.press.book.voice import Voice
from tablewright.press.scratch_dir import ScratchDir, scratch_dir
from tablewright.press.sheets import PAPERS
from tablewright.source.files import data_folder, is_inside, write_atomically
from tablewright.source.findings import Finding, Location, Report
from tablewright.source.work import Progress


def print_book(
    pack: Pack,
    folder: Path,
    paper: str,
    report: Report,
    progress: Progress,
    *,
    booklet: bool = False,
    low_ink: bool = False,
) -> dict[Path, int]:
    """Gives the number of pages in each file written."""
    from tablewright.press.book.booklet import write_book
    from tablewright.press.book.typeset import BookTypesetter

    with _composed(pack, report) as (book, sheet, voice, scratch):
        typesetter = BookTypesetter(pack, scratch, voice, low_ink)
        journal, statuses = folder / "journal.pdf", folder / "statuses.pdf"
        size = PAPERS[paper]
        pages = {
            journal: write_book(
                lambda to, page: typesetter.write_book(book, to, page, progress),
                journal,
                size,
                scratch.folder if booklet else None,
            )
        }
        if sheet:
            pages[statuses] = typesetter.write_sheet(sheet, statuses, size)
        return pages


def check_book(pack: Pack) -> tuple[Finding, ...]:
    """What cannot be put into words, and characters and pictures that cannot be drawn."""
    report = Report()
    with _composed(pack, report) as (_, _, voice, scratch):
        if voice.figures.named:
            from tablewright.press.book.typeset import check_pictures

            check_pictures(pack, scratch, voice)
        return report.findings


def keep_lock(pack: Pack, content: str) -> Iterator[Finding]:
    """Bring `numbers.lock` up to date. A pack that came with Tablewright is never written to."""
    path = pack.folder / LOCK_NAME
    if is_inside(pack.folder, [data_folder("content").resolve()]):
        return
    try:
        if not path.is_file() or path.read_bytes() != content.encode():
            write_atomically(path, content)
    except OSError as error:
        yield Finding(
            "missing-asset",
            "warning",
            f"{LOCK_NAME} cannot be written ({error.strerror}), so the numbers may change in the "
            "next edition.",
            Location(pack.folder / "pack.yaml"),
            hint="Print from a folder that you may write to.",
        )


@contextmanager
def _composed(
    pack: Pack, report: Report
) -> Iterator[tuple[Book, StatusSheet | None, Voice, ScratchDir]]:
    voice = Voice(pack, report)
    sheet = compose_sheet(pack, voice)
    book = compose_book(pack, voice, sheet is not None)
    with scratch_dir(pack, report) as scratch:
        report.add(*voice.phrases.report.findings, *find_missing_glyphs(pack, book, sheet, scratch))
        yield book, sheet, voice, scratch
