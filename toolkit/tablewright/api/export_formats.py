"""The formats that `export` writes: the files of each, and the options that it takes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote, urlsplit

from tablewright.api.options import checked_bleed, one_of
from tablewright.api.output import Source
from tablewright.api.translating import every_language, po_files
from tablewright.pack.model import Card, Pack
from tablewright.pack.numbering import lock_content, with_numbers
from tablewright.press.products import DRIVETHRUCARDS
from tablewright.press.products import PRESETS as PRESETS
from tablewright.press.selection import select_cards
from tablewright.source.findings import InputError, UsageError
from tablewright.source.work import Progress

if TYPE_CHECKING:
    from tablewright.press.images import Redraw, Sides

#: Each file's path within the output folder, and its content.
Files = Iterable[tuple[str, bytes]]
_PRINT_DPI, _SCREEN_DPI = 300, 200
#: Small words need more than art does, once they are part of a picture.
_PLATE_DPI = 600


@dataclass(slots=True)
class ExportJob:
    """What a format is given. It adds any findings to `source.report`."""

    source: Source
    folder: Path
    selectors: list[str] | None
    dpi: int | None
    bleed: float | None
    preset: str | None
    base_url: str | None
    progress: Progress
    lang: str | None = None
    runtime: Path | None = None
    profile: Path | None = None
    #: What an earlier export left, to be deleted once the new files are in place.
    outdated: list[Path] = field(default_factory=list)
    #: The computer's own fonts that the format had to use.
    system_fonts: list[str] = field(default_factory=list)

    @property
    def pack(self) -> Pack:
        return self.source.pack

    def printed_cards(self) -> dict[Card, int]:
        chosen = select_cards(self.pack, self.selectors)
        return {self.pack.cards[card_id]: copies for card_id, copies in chosen.items()}

    def all_cards(self) -> dict[Card, int]:
        """Those with a count of 0 too, unless there is a selection."""
        everything = {card: card.count for card in self.pack.cards.values()}
        return self.printed_cards() if self.selectors else everything


class ExportFormat(NamedTuple):
    files: Callable[[ExportJob], Files]
    #: The options that it takes.
    options: tuple[str, ...] = ()
    #: What a person should do with the result.
    advice: str = ""


@contextmanager
def _drawn(
    job: ExportJob,
    dpi: int,
    bleed: float,
    *,
    all_backs: bool = False,
    redraw: "Redraw | None" = None,
    cards: Iterable[Card] | None = None,
) -> Iterator["Sides"]:
    from tablewright.press.batches import RenderOptions
    from tablewright.press.images import draw_cards
    from tablewright.press.run import press_run

    with press_run(job.pack, RenderOptions("png", bleed, dpi=dpi)) as run:
        cards = job.printed_cards() if cards is None else cards
        sides = draw_cards(run, cards, job.progress, all_backs=all_backs, redraw=redraw)
        job.source.report.add(*run.findings)
        if errors := job.source.errors:
            raise InputError(*errors)
        job.system_fonts += run.scratch.system_fonts
        yield sides


def _png(job: ExportJob) -> Files:
    from tablewright.press.images import png_files
    from tablewright.press.orders import Order, order_files

    dpi = job.dpi or _PRINT_DPI
    if job.preset is None:
        bleed = checked_bleed(job.bleed or 0)
        with _drawn(job, dpi, bleed) as sides:
            yield from png_files(sides, dpi, bleed)
        return
    if job.bleed is not None:
        raise UsageError("A preset has its own bleed.", "Leave out --bleed, or --preset.")
    shop = PRESETS[one_of("preset", job.preset, PRESETS)]
    order = Order(job.pack, shop, job.printed_cards(), dpi, with_mats=bool(job.selectors))
    job.source.report.add(*order.unknown_sizes())
    with _drawn(job, dpi, order.bleed, cards=order.copies) as sides:
        yield from order_files(order, sides)


def _drivethrucards(job: ExportJob) -> Files:
    from tablewright.press.metadata import document_info
    from tablewright.press.orders import Order
    from tablewright.press.pace import share_of
    from tablewright.press.pdfx import Decks
    from tablewright.press.separation import Separator, as_ground, as_marked

    if job.profile is None:
        hint = "Add --profile FILE, with the shop's .icc file or one for U.S. Web Coated (SWOP) v2."
        raise UsageError("DriveThruCards needs a colour profile, to turn colours into inks.", hint)
    separator, report = Separator(job.profile), job.source.report
    dpi, with_mats = job.dpi or _PLATE_DPI, bool(job.selectors)
    order = Order(job.pack, DRIVETHRUCARDS, job.printed_cards(), dpi, with_mats=with_mats)
    report.add(*order.unknown_sizes())
    first, second, last = (
        share_of(job.progress, len(order.copies), *span)
        for span in ((0, 0.2), (0.2, 0.4), (0.4, 1))
    )
    again = replace(job, progress=second, system_fonts=[])
    drawn = partial(_drawn, dpi=dpi, bleed=order.bleed, cards=order.copies)
    with (
        drawn(replace(job, progress=first), redraw=as_ground) as grounds,
        drawn(again, redraw=as_marked) as marked,
    ):
        decks = Decks(order, separator, grounds, marked, report)
        yield from decks.files(document_info(job.pack), last)


def _screentop(job: ExportJob) -> Files:
    from tablewright.press.screentop import screentop_files

    with _drawn(job, job.dpi or _SCREEN_DPI, 0, all_backs=True) as sides:
        if sides:
            yield from screentop_files(sides, job.printed_cards())


def _pcio(job: ExportJob) -> Files:
    from tablewright.api.web.site import zipped
    from tablewright.press.piles import file_stem
    from tablewright.press.playingcards import room_files

    with _drawn(job, job.dpi or _SCREEN_DPI, 0, all_backs=True) as sides:
        if sides:
            room = room_files(job.pack, sides, job.printed_cards())
            yield f"{file_stem(job.pack)}.pcio", zipped(room)


def _tts(job: ExportJob) -> Files:
    from tablewright.press.tabletop import tabletop_files

    if job.base_url is None:
        # The game reads a path as it stands, so it is not escaped.
        base_url = f"file:///{job.folder.resolve().as_posix().removeprefix('/')}/"
    else:
        base_url = _checked_url(job.base_url)
    with _drawn(job, job.dpi or _SCREEN_DPI, 0, all_backs=True) as sides:
        if sides:
            yield from tabletop_files(job.pack, sides, job.printed_cards(), base_url)


def _checked_url(written: str) -> str:
    try:
        url = urlsplit(written.strip())
    except ValueError:
        url = urlsplit("")
    is_whole = url.scheme == "file" or (url.scheme in ("http", "https") and url.netloc)
    if not is_whole or url.query or url.fragment:
        hint = "Give the folder that you will upload to, as in https://example.com/my-game/."
        raise UsageError(f"'{written}' is not the address of a folder.", hint)
    return quote(url.geturl(), safe="/:%@+~,;=[]").removesuffix("/") + "/"


def _csv(job: ExportJob) -> Files:
    from tablewright.exchange.spreadsheet.export import csv_files

    return csv_files(job.pack, cards) if (cards := job.all_cards()) else ()


def _json(job: ExportJob) -> Files:
    from tablewright.exchange.as_json import as_json

    return [("pack.json", as_json(job.pack, job.all_cards()))]


def _html(job: ExportJob) -> Files:
    from tablewright.press.book.printing import keep_lock
    from tablewright.press.book.web_page import journal_page

    pack, report = job.pack, job.source.report
    if pack.paragraphs:
        report.add(*keep_lock(pack, lock_content(pack)))
        yield "journal.html", journal_page(pack, report).encode()


def _twee(job: ExportJob) -> Files:
    from tablewright.exchange.twine.export.narrator import TextWriter
    from tablewright.exchange.twine.export.twee import as_twee
    from tablewright.lowering import program_of
    from tablewright.text.markup import Block, described, to_blocks
    from tablewright.text.reflowing import reflowed

    pack = job.pack

    def blocks(markdown: str, section: str) -> list[Block]:
        text = reflowed(with_numbers(pack, markdown, section or None))
        return to_blocks(text, (), str, picture=described)

    if pack.paragraphs:
        narrator = TextWriter(pack, blocks, job.source.report)
        yield "story.twee", as_twee(program_of(pack), narrator).encode()


def _web(job: ExportJob) -> Files:
    from tablewright.api.web.folder import RECORD, outdated_by, record_of
    from tablewright.api.web.site import site_files, zipped

    if not job.pack.scenarios:
        return ()
    packs = {job.lang: job.pack} if job.lang else every_language(job.pack)
    for pack in packs.values():
        job.source.report.add(*(f for f in pack.findings if f.code.endswith("-translation")))
    files = site_files(packs, job.runtime, job.source.report, job.progress)
    if errors := job.source.errors:
        raise InputError(*errors)
    files["game.zip"] = zipped(files)
    job.outdated += outdated_by(files, job.folder)
    return [*files.items(), (RECORD, record_of(files))]


def _po(job: ExportJob) -> Files:
    return po_files(job.pack, job.lang, job.folder, job.source.report)


FORMATS = {
    "png": ExportFormat(_png, ("only", "dpi", "bleed", "preset")),
    "tts": ExportFormat(
        _tts,
        ("only", "dpi", "base-url"),
        "Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder. Other players "
        "see the cards only if the pictures are uploaded to the --base-url.",
    ),
    "screentop": ExportFormat(
        _screentop,
        ("only", "dpi"),
        "In Screentop, upload each sheet with the rows and columns in assets.csv. Then make a "
        "component for each .txt file, and follow its first line.",
    ),
    "pcio": ExportFormat(
        _pcio,
        ("only", "dpi"),
        "Import it into a new room at PlayingCards.io. It replaces what is on the table.",
    ),
    "drivethrucards": ExportFormat(
        _drivethrucards,
        ("only", "dpi", "profile"),
        "Each card's back comes before its front. Order one proof before you order more.",
    ),
    "html": ExportFormat(_html),
    "web": ExportFormat(
        _web,
        ("runtime",),
        "Upload game.zip to itch.io, or all the rest to any web site. It plays only from a site, "
        "not from a folder.",
    ),
    "twee": ExportFormat(
        _twee, advice="In Twine, choose Library, then Import. It plays in SugarCube 2."
    ),
    "csv": ExportFormat(_csv, ("only",)),
    "json": ExportFormat(_json, ("only",)),
    "po": ExportFormat(
        _po,
        advice="Translate it in Poedit or any text editor, and keep it in the pack as "
        "translations/CODE.po. Then use --lang CODE with print, export or play.",
    ),
}
