"""Has Typst set a book, a part at a time so that memory does not grow with its length."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from pypdf import PdfWriter

from tablewright.pack.model import Pack
from tablewright.press.book.binding import Binding, Bookmark, PagePoint
from tablewright.press.book.figures import Figure
from tablewright.press.book.model import Book, Chapter, Rulebook, ScenarioSheet, StatusSheet, Verse
from tablewright.press.book.plates import Plates
from tablewright.press.book.voice import Voice
from tablewright.press.frames.emblem import draw_emblem
from tablewright.press.low_ink import is_pale
from tablewright.press.metadata import document_info
from tablewright.press.scratch_dir import ScratchDir
from tablewright.press.sheets import PAPERS, Size
from tablewright.press.typesetter import Facts, set_batch_apart
from tablewright.source.files import write_atomically
from tablewright.source.work import Progress
from tablewright.text.markup import plain_runs

# In characters, with a verse's own furniture counted as `_VERSE_LENGTH` of them.
PART_LENGTH = 400_000
_VERSE_LENGTH = 200
# Chapters that are shorter than this, on average, run on instead of each taking a new page.
_CHAPTER_WORTH_A_PAGE = 2_500
# The contents and the outline list a long chapter by stretches of this many verses.
_STRETCH = 50
_LONG_CHAPTER = 2 * _STRETCH
_INK, _PALE_INK, _ACCENT = "#1f1b18", "#fffaf0", "#7a2a1e"

Json = dict[str, Any]


class BookTypesetter:
    def __init__(
        self, pack: Pack, scratch: ScratchDir, voice: Voice, low_ink: bool, ground: str = "#ffffff"
    ) -> None:
        """`ground` is the colour behind the words."""
        phrases = voice.phrases
        self._scratch, self._phrases, self._icons = scratch, phrases, voice.icons
        self._plates = Plates(pack, scratch, voice.report, low_ink)
        self._figures = voice.figures.named
        self._info = document_info(pack)
        self._jobs = 0
        self._low_ink = low_ink
        self._lettering = _INK if low_ink or is_pale(ground) else _PALE_INK
        self._style = {
            "low_ink": low_ink,
            "language": scratch.language,
            "fonts": scratch.fonts,
            "ink": _INK,
            "lettering": self._lettering,
            "accent": _INK if low_ink else _ACCENT,
            "span": phrases("book_span", first="\0", last="\0").split("\0"),
            "see": phrases("rulebook_see", page="\0").split("\0"),
            "is_bound": False,
        }

    def write_sheet(self, sheet: StatusSheet, path: Path, paper: Size) -> int:
        return self._write("statuses.typ", {"sheet": sheet, "paper": paper}, path, paper)

    def write_rulebook(self, book: Rulebook, path: Path, paper: Size) -> int:
        job = {"book": book, "paper": paper, "emblem": self._emblem(book.title)}
        return self._write("rulebook.typ", job, path, _rulebook_room(paper))

    def write_scenarios(
        self, title: str, sheets: Sequence[ScenarioSheet], path: Path, paper: Size
    ) -> int:
        job = {"title": title, "sheets": sheets, "paper": paper}
        return self._write("scenarios.typ", job, path, (paper[0] - 32, paper[1] * 0.42))

    def _write(self, program: str, job: Json, path: Path, room: Size) -> int:
        pdf, facts = self.set(program, job, room)
        if edition := {key: text for key, text in self._info.items() if key != "/Title"}:
            writer = PdfWriter(clone_from=pdf, keep_initial_header=True)
            writer.add_metadata(edition)
            writer.write(pdf)
        write_atomically(path, pdf.read_bytes())
        return int(facts[-1]["pages"])

    def _emblem(self, title: str) -> str:
        return "" if self._low_ink else self._scratch.add(draw_emblem(title, _ACCENT), ".svg")

    def write_book(self, book: Book, path: Path, paper: Size, progress: Progress) -> int:
        lengths = {verse.id: _length(verse) for each in book.chapters for verse in each.verses}
        runs_on = sum(lengths.values()) < _CHAPTER_WORTH_A_PAGE * len(book.chapters)
        parts = list(_parts(book.chapters, lengths))
        spots: dict[str, PagePoint] = {}
        pdfs, pages = [], 0
        for part in parts:
            job = {"title": book.title, "chapters": part, "runs_on": runs_on, "after": pages}
            job |= {"paper": paper, "is_bound": True}
            pdf, facts = self.set("chapters.typ", job, column_room(paper), apart=len(parts) > 1)
            spots |= {
                f["id"]: PagePoint(pages + f["page"], f["x"], f["y"]) for f in facts if "id" in f
            }
            pages += facts[-1]["pages"]
            pdfs.append(pdf)
            progress(len(spots.keys() & lengths.keys()), len(lengths))
        outline = [self._bookmark(index, chapter) for index, chapter in enumerate(book.chapters)]
        front = self._front(book, outline, spots, paper)
        info = self._info | {"/Title": book.title}
        return Binding(front, pdfs, spots).write(path, info, self._scratch.language, outline)

    def _span(self, verses: Sequence[Verse]) -> str:
        first, last = verses[0].number, verses[-1].number
        return str(first) if first == last else self._phrases("book_span", first=first, last=last)

    def _bookmark(self, index: int, chapter: Chapter) -> Bookmark:
        verses = chapter.verses
        step = _STRETCH if len(verses) > _LONG_CHAPTER else 1
        stretches = (verses[start : start + step] for start in range(0, len(verses), step))
        inner = [Bookmark(self._span(stretch), stretch[0].id) for stretch in stretches]
        return Bookmark(chapter.title, str(index), inner)

    def _front(
        self, book: Book, outline: Sequence[Bookmark], spots: dict[str, PagePoint], paper: Size
    ) -> Path:
        def entry(bookmark: Bookmark, places: Sequence[str], is_inner: bool) -> Json:
            where = {"to": bookmark.to, "page": spots[bookmark.to].page}
            return {"title": bookmark.title, "places": places, "is_inner": is_inner, **where}

        contents = []
        for chapter, bookmark in zip(book.chapters, outline, strict=True):
            contents.append(entry(bookmark, chapter.places, False))
            if len(chapter.verses) > _LONG_CHAPTER:
                contents += (entry(inner, (), True) for inner in bookmark.inner)
        job = {
            "paper": paper,
            "title": book.title,
            "subtitle": book.subtitle,
            "emblem": self._emblem(book.title),
            "imprint": book.imprint,
            "is_bound": True,
            "notices": book.notices,
            "contents_title": book.contents_title,
            "contents": contents,
        }
        return self.set("front.typ", job, _rulebook_room(paper))[0]

    def set(
        self, program: str, job: Json, room: Size, *, apart: bool = False
    ) -> tuple[Path, Facts]:
        """`room` is the width of the text, and the height that a picture should keep within."""
        shown: list[Figure] = []
        filled = job.get("filled") or _cover_room(job["paper"])
        job = self._plain(self._style | job | {"filled": filled}, shown)
        job |= {"room": room, "plates": self._plates.draw(shown, room, filled)}
        self._jobs += 1
        path = self._scratch.folder / f"book-{self._jobs}.json"
        path.write_text(json.dumps(job, separators=(",", ":")))
        if apart:
            return path.with_suffix(".pdf"), set_batch_apart([path], True, program)[0]
        return path.with_suffix(".pdf"), self._scratch.typesetter.set_batch(path, True, program)

    def _plain(self, value: Any, shown: list[Figure]) -> Any:
        """As JSON holds it, with a file for each icon's name. Its figures are added to `shown`."""
        if isinstance(value, str | int | float | None):
            return value
        if isinstance(value, list | tuple):
            return [self._plain(item, shown) for item in value]
        if not isinstance(value, dict):
            value = {field.name: getattr(value, field.name) for field in fields(value)}
        elif value.keys() == {"icon"}:
            return {"icon": self._scratch.icon(self._icons[value["icon"]], self._lettering).file}
        elif "figure" in value:
            shown.append(self._figures[value["figure"]])
            value = value | {"figure": len(shown) - 1}
        return {key: self._plain(item, shown) for key, item in value.items()}


def check_pictures(pack: Pack, scratch: ScratchDir, voice: Voice) -> None:
    """Report the picture files that are damaged, or that would be blurred on A4."""
    files = [figure for figure in voice.figures.named if figure.sort == "file"]
    paper = PAPERS["a4"]
    room = _rulebook_room(paper) if voice.figures.live else column_room(paper)
    Plates(pack, scratch, voice.report, False).draw(files, room, _cover_room(paper))


def _cover_room(paper: Size) -> Size:
    return paper[0] - 20, paper[1] * 0.64


def _rulebook_room(paper: Size) -> Size:
    return min(paper[0] - 30, paper[0] * 0.2 + 100), paper[1] * 0.36


def column_room(paper: Size) -> Size:
    """As `words.typ` divides the journal's page."""
    columns = max(1, paper[0] // 95)
    return (paper[0] - 36 - 9 * (columns - 1)) / columns, paper[1] * 0.36


def _length(verse: Verse) -> int:
    return _VERSE_LENGTH + sum(len(text) for text, _ in plain_runs(list(verse.runs())))


def _parts(chapters: Sequence[Chapter], lengths: dict[str, int]) -> Iterator[list[Json]]:
    """Each part's chapters. Only a chapter too long for a part of its own is divided."""
    part: list[Json] = []
    used = 0
    for index, chapter in enumerate(chapters):
        is_full = used + sum(lengths[verse.id] for verse in chapter.verses) > PART_LENGTH
        for verse in chapter.verses:
            opens = verse is chapter.verses[0]
            if part and (is_full if opens else used > PART_LENGTH):
                yield part
                part, used = [], 0
            if opens or not part:
                heading = {"id": str(index), "preface": chapter.preface} if opens else {}
                part.append({"title": chapter.title, "places": chapter.places, "verses": []})
                part[-1] |= heading
            part[-1]["verses"].append(verse)
            used += lengths[verse.id]
    yield part
