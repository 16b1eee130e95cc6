"""Printing a pack."""

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from tablewright.api.editions import expansion_of, with_own_only
from tablewright.api.loading import PackOrPath
from tablewright.api.options import checked_bleed, one_of
from tablewright.api.output import Source, open_source, output_folder
from tablewright.api.recording import Recording
from tablewright.pack.model import Card
from tablewright.pack.numbering import lock_content
from tablewright.pack.rulebook import declared
from tablewright.pack.scenarios import needs_sheets
from tablewright.press import records
from tablewright.press.editions.additions import Expansion
from tablewright.press.metadata import document_info
from tablewright.press.records import page_spans as page_spans
from tablewright.press.selection import select_cards, split_selectors
from tablewright.press.sheets import BACKS, FLIPS, PAPERS, Imposition, Size
from tablewright.source.findings import Finding, UsageError
from tablewright.source.spelling import counted
from tablewright.source.work import Progress, unwatched

MOST_OFFSET = 10
_PAGE_SIZE = re.compile(r"(\d+(?:\.\d+)?) ?[x×] ?(\d+(?:\.\d+)?) ?(mm|cm|in)?")
_UNITS = {"mm": 1, "cm": 10, "in": 25.4}
_LONGEST_PAGE = 5000
_MATS, _APART = "mats.pdf", "supplement"
_OTHER_PARTS = ("journal", "maps", "rulebook", "scenarios", "box")


@dataclass(slots=True)
class Printout:
    #: The pack's folder.
    folder: Path
    #: The pages of each file written. There are none if there was nothing to print.
    pages: dict[Path, int] = field(default_factory=dict)
    #: The file of cards, if there is one, and how many it holds.
    cards: Path | None = None
    copies: int = 0
    #: What the author should know about the pages. None of it stopped them being written.
    findings: tuple[Finding, ...] = ()
    #: The computer's own fonts that the cards needed.
    system_fonts: tuple[str, ...] = ()
    #: With `since`: the cards to take out, and the pages to replace in each of the other files.
    pulls: tuple[records.Pull, ...] = ()
    swaps: dict[str, records.Swap] = field(default_factory=dict)
    record: Path | None = None

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(self.pages)


def print_pack(
    pack: PackOrPath = ".",
    output: str | os.PathLike[str] | None = None,
    *,
    paper: str = "a4",
    backs: str = "none",
    flip: str = "long",
    offset: tuple[float, float] = (0, 0),
    bleed: float = 0,
    low_ink: bool = False,
    booklet: bool = False,
    only: str | Iterable[str] | None = None,
    record: str | None = None,
    since: str | None = None,
    lang: str | None = None,
    card_page: str | None = None,
    supplement: bool = False,
    sheet: str | None = None,
    progress: Progress | None = None,
) -> Printout:
    """Write a pack's PDFs in `output`, by default `build/`. The options are those of `print`.

    A picture that is missing or damaged prints as a placeholder, and is an error among the
    findings. Any other error in the cards or their layouts raises InputError. Neither replaces
    cards that were printed earlier.
    """
    job = _imposition(paper, backs, flip, offset, bleed, card_page)
    source, selectors = open_source(pack, lang, sheet=sheet), split_selectors(only)
    expansion = expansion_of(source.pack) if supplement else None
    if expansion:
        # Its files and its records are kept apart from those of the whole game.
        source = replace(source, build=source.build / _APART, records=source.records / _APART)
    pack, folder = source.pack, output_folder(output, source.build, source.pack.folder)
    parts = [p for p in _OTHER_PARTS if selectors is None or p in {*selectors} - pack.cards.keys()]
    chosen = select_cards(pack, selectors and [word for word in selectors if word not in parts])
    wanted = expansion.copies if expansion else {id_: c.count for id_, c in pack.cards.items()}
    if expansion:
        chosen = {id_: min(copies, wanted[id_]) for id_, copies in chosen.items() if id_ in wanted}
    recording = None
    if record is not None or since is not None:
        recording = Recording(source, job, since, record, chosen if selectors else None)
        for held in recording.held if selectors else ():
            # A deck may hold fewer copies than the box, and the others are not thereby spare.
            chosen[held.id] = max(chosen[held.id], min(held.copies, wanted[held.id]))
    lock = lock_content(pack) if pack.paragraphs and "journal" in parts else None
    total = len(chosen) + (len(pack.paragraphs) if lock else 0)

    def after(before: int) -> Progress:
        return lambda done, _total: progress(before + done, total) if progress else None

    printout = Printout(pack.folder)
    if chosen:
        cards = {pack.cards[card_id]: copies for card_id, copies in chosen.items()}
        reprint = recording.reprint if recording else None
        _print_cards(source, cards, folder, job, low_ink, reprint, printout, after(0))
    if since is not None and not (printout.cards or source.errors) and (chosen or not selectors):
        # Left there, the last printing would be taken for the changes.
        (folder / "cards.pdf").unlink(missing_ok=True)
    if since is not None and chosen and not (folder / _MATS in printout.pages or source.errors):
        (folder / _MATS).unlink(missing_ok=True)
    card_files, look = printout.files, (paper.lower(), booklet, low_ink)
    print_books = partial(_print_books, expansion, lock, look, bool(selectors))
    printout.pages |= (books := print_books(source, folder, parts, after(len(chosen))))
    if recording:
        recording.note_books(books)
        recording.discount_version(print_books)
    if recording and since is not None:
        printout.pulls = tuple(recording.reprint.stock.spare(chosen))
        printout.swaps = recording.swaps()
        if not source.errors:
            printout.pages |= recording.print_errata(folder, printout.pulls, card_files, low_ink)
    if recording and record is not None and not source.errors:
        printout.record = records.write_record(source.records, record, recording.now)
    printout.findings = source.findings
    return printout


def describe_file(printout: Printout, path: Path, paper: str) -> str:
    """As in '18 cards on 2 A4 pages'."""
    pages = counted(printout.pages[path], f"{paper.capitalize()} page".strip())
    return f"{counted(printout.copies, 'card')} on {pages}" if path == printout.cards else pages


def print_calibration(
    output: str | os.PathLike[str] | None = None, *, paper: str = "a4", flip: str = "long"
) -> Path:
    """Write `calibration.pdf`, from which a printer's `offset` is read."""
    from tablewright.press.calibration import write_calibration

    path = output_folder(output, Path("build"), Path.cwd()) / "calibration.pdf"
    write_calibration(path, _imposition(paper, "duplex", flip, (0, 0), 0))
    return path


def _imposition(
    paper: str,
    backs: str,
    flip: str,
    offset: tuple[float, float],
    bleed: float,
    card_page: str | None = None,
) -> Imposition:
    job = Imposition(
        PAPERS[one_of("paper", paper, PAPERS)],
        one_of("way to print backs", backs, BACKS),
        one_of("edge to flip on", flip, FLIPS),
        offset,
        checked_bleed(bleed),
        None if card_page is None else _page_size(card_page),
    )
    if job.card_page and job.backs == "fold":
        raise UsageError("A card on a page of its own has no fold.", "Use --backs duplex.")
    if not all(abs(shift) <= MOST_OFFSET for shift in offset):
        hint = f"Use -{MOST_OFFSET} to {MOST_OFFSET} mm. `print --calibrate` finds the numbers."
        raise UsageError(f"The offset {offset[0]:g},{offset[1]:g} is out of range.", hint)
    if job.backs != "duplex" and (any(offset) or job.flip != "long"):
        option = "--offset" if any(offset) else "--flip"
        raise UsageError(f"{option} is for backs printed on both sides.", "Add --backs duplex.")
    return job


def _page_size(written: str) -> Size | Literal["card"]:
    name = written.strip().lower()
    if name == "card":
        return "card"
    if name in PAPERS:
        return PAPERS[name]
    if found := _PAGE_SIZE.fullmatch(name):
        unit = _UNITS[found[3] or "mm"]
        size = float(found[1]) * unit, float(found[2]) * unit
        if max(size) <= _LONGEST_PAGE:
            return size
    hint = "Write card, a4, letter, a3, or a size of up to 5 metres, as in 100x150mm or 4x6in."
    raise UsageError(f"'{written}' is not the size of a page.", hint)


def _print_cards(
    source: Source,
    cards: dict[Card, int],
    folder: Path,
    job: Imposition,
    low_ink: bool,
    reprint: records.Reprint | None,
    printout: Printout,
    progress: Progress,
) -> None:
    from tablewright.press.batches import RenderOptions
    from tablewright.press.cards import CardSheets
    from tablewright.press.pace import Pace
    from tablewright.press.run import press_run

    with press_run(source.pack, RenderOptions("pdf", job.bleed, low_ink)) as run:
        sheets, pace = CardSheets(run, job), Pace(run, len(cards), progress)
        sheets.gather(cards, reprint, pace.composing)
        run.typeset(pace.setting)
        source.report.add(*run.findings)
        if sheets.mats:
            from tablewright.press.maps.mats import print_mats

            is_draft = source.errors and (folder / _MATS).exists()
            mats = folder / ("mats-draft.pdf" if is_draft else _MATS)
            printout.pages |= print_mats(
                source.pack, run, sheets.mats, mats, job.paper, source.report
            )
        if not sheets.copies:
            return
        path, draft = folder / "cards.pdf", folder / "cards-draft.pdf"
        if source.errors and path.exists():
            path = draft
        printout.pages[path] = sheets.write(path, document_info(source.pack), pace.writing)
        if path != draft:
            draft.unlink(missing_ok=True)
        printout.cards, printout.copies = path, sheets.copies
        printout.system_fonts = tuple(run.scratch.system_fonts)


def _print_books(
    expansion: Expansion | None,
    lock: str | None,
    look: tuple[str, bool, bool],
    are_named: bool,
    source: Source,
    folder: Path,
    parts: Collection[str],
    progress: Progress = unwatched,
) -> dict[Path, int]:
    expansion, books = expansion and replace(expansion, pack=source.pack), dict[Path, int]()
    if "journal" in parts:
        books = _print_journal(source, expansion, lock, folder, *look, progress)
    asked = parts if are_named else ()
    return books | _print_the_rest(source, expansion, folder, parts, asked, *look)


def _print_journal(
    source: Source,
    expansion: Expansion | None,
    lock: str | None,
    folder: Path,
    paper: str,
    booklet: bool,
    low_ink: bool,
    progress: Progress,
) -> dict[Path, int]:
    """Or the supplement that takes its place. There is a `lock` if the pack has paragraphs."""
    if not (lock or expansion):
        return {}
    from tablewright.press.book.printing import keep_lock, print_book

    pack, report = source.pack, source.report
    report.add(*(keep_lock(pack, lock) if lock else ()))
    if not expansion:
        return print_book(pack, folder, paper, report, progress, booklet=booklet, low_ink=low_ink)
    from tablewright.press.editions.supplement import print_supplement

    return print_supplement(expansion, folder, PAPERS[paper], report, low_ink)


def _print_the_rest(
    source: Source,
    expansion: Expansion | None,
    folder: Path,
    parts: Collection[str],
    asked: Collection[str],
    paper: str,
    booklet: bool,
    low_ink: bool,
) -> dict[Path, int]:
    """A box and sheets for scenarios are made for any pack, if they are `asked` for by name."""
    pack, pages = source.pack, dict[Path, int]()
    job = folder, paper, source.report
    is_inherited = expansion and "rulebook" not in pack.manifests[0]
    if "rulebook" in parts and declared(pack, "rulebook") and not is_inherited:
        from tablewright.press.book.documents import print_rulebook

        pages |= print_rulebook(pack, *job, booklet=booklet, low_ink=low_ink)
    elif "rulebook" in asked:
        hint = "Write it in Markdown, and add `rulebook: rules.md` to pack.yaml."
        raise UsageError("This pack has no rulebook.", hint)
    own = with_own_only(expansion, "scenarios") if expansion else pack
    # Nothing else would tell of the set-up that an expansion changes.
    is_needed = needs_sheets(pack) or (expansion and any(s.do for s in own.scenarios.values()))
    if "scenarios" in parts and own.scenarios and ("scenarios" in asked or is_needed):
        from tablewright.press.book.documents import print_scenarios

        pages |= print_scenarios(own, *job, low_ink=low_ink)
    own = with_own_only(expansion, "boxes") if expansion else pack
    if "box" in asked or ("box" in parts and own.definitions["boxes"]):
        from tablewright.press.box.printing import print_boxes

        pages |= print_boxes(own, *job, low_ink=low_ink)
    own = with_own_only(expansion, "maps") if expansion else pack
    if "maps" in parts and own.maps:
        from tablewright.press.maps.printing import print_maps

        pages |= print_maps(own, *job, low_ink=low_ink)
    return pages
