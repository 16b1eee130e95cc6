"""Has Typst set a book, a part at a time so that memory does not grow with its length."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from tablewright.pack.model import Pack
from tablewright.press.book.binding import Binding, Bookmark, PagePoint
from tablewright.press.book.model import Book, Chapter, StatusSheet, Verse
from tablewright.press.frames.emblem import draw_emblem
from tablewright.press.icons import read_icons
from tablewright.press.scratch_dir import ScratchDir
from tablewright.press.sheets import Size
from tablewright.press.typesetter import Facts, set_batch_apart
from tablewright.source.files import write_atomically
from tablewright.source.findings import Report
from tablewright.source.work import Progress
from tablewright.text.markup import plain_runs
from tablewright.text.phrases import Phrases

# In characters, with a verse's own furniture counted as `_VERSE_LENGTH` of them.
PART_LENGTH = 400_000
_VERSE_LENGTH = 200
# Chapters that are shorter than this, on average, run on instead of each taking a new page.
_CHAPTER_WORTH_A_PAGE = 2_500
# The contents and the outline list a long chapter by stretches of this many verses.
_STRETCH = 50
_LONG_CHAPTER = 2 * _STRETCH
_INK, _ACCENT = "#1f1b18", "#7a2a1e"

Json = dict[str, Any]


class BookTypesetter:
    def __init__(self, pack: Pack, scratch: ScratchDir, phrases: Phrases, low_ink: bool) -> None:
        self._scratch, self._phrases = scratch, phrases
        self._icons = read_icons(pack, Report())
        self._jobs = 0
        self._low_ink = low_ink
        self._style = {
            "low_ink": low_ink,
            "language": scratch.language,
            "fonts": scratch.fonts,
            "ink": _INK,
            "accent": _INK if low_ink else _ACCENT,
            "span": phrases("book_span", first="\0", last="\0").split("\0"),
        }

    def write_sheet(self, sheet: StatusSheet, path: Path, paper: Size) -> int:
        pdf, facts = self._set("statuses.typ", {"sheet": sheet, "paper": paper})
        write_atomically(path, pdf.read_bytes())
        return int(facts[-1]["pages"])

    def write_book(self, book: Book, path: Path, paper: Size, progress: Progress) -> int:
        lengths = {verse.id: _length(verse) for each in book.chapters for verse in each.verses}
        runs_on = sum(lengths.values()) < _CHAPTER_WORTH_A_PAGE * len(book.chapters)
        parts = list(_parts(book.chapters, lengths))
        spots: dict[str, PagePoint] = {}
        pdfs, pages = [], 0
        for part in parts:
            job = {"title": book.title, "chapters": part, "runs_on": runs_on, "after": pages}
            pdf, facts = self._set("chapters.typ", job | {"paper": paper}, apart=len(parts) > 1)
            spots |= {
                f["id"]: PagePoint(pages + f["page"], f["x"], f["y"]) for f in facts if "id" in f
            }
            pages += facts[-1]["pages"]
            pdfs.append(pdf)
            progress(len(spots.keys() & lengths.keys()), len(lengths))
        outline = [self._bookmark(index, chapter) for index, chapter in enumerate(book.chapters)]
        front = self._front(book, outline, spots, paper)
        return Binding(front, pdfs, spots).write(path, book.title, self._scratch.language, outline)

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
        emblem = (
            "" if self._low_ink else self._scratch.add(draw_emblem(book.title, _ACCENT), ".svg")
        )
        job = {
            "paper": paper,
            "title": book.title,
            "subtitle": book.subtitle,
            "emblem": emblem,
            "notices": book.notices,
            "contents_title": book.contents_title,
            "contents": contents,
        }
        return self._set("front.typ", job)[0]

    def _set(self, program: str, job: Json, *, apart: bool = False) -> tuple[Path, Facts]:
        self._jobs += 1
        path = self._scratch.folder / f"book-{self._jobs}.json"
        path.write_text(json.dumps(self._plain(self._style | job), separators=(",", ":")))
        set_batch = set_batch_apart if apart else self._scratch.typesetter.set_batch
        return path.with_suffix(".pdf"), set_batch(path, True, program)

    def _plain(self, value: Any) -> Any:
        """As JSON holds it, with a file in place of each icon's name."""
        if isinstance(value, str | int | float):
            return value
        if isinstance(value, list | tuple):
            return [self._plain(item) for item in value]
        if not isinstance(value, dict):
            value = {field.name: getattr(value, field.name) for field in fields(value)}
        elif value.keys() == {"icon"}:
            return {"icon": self._scratch.icon(self._icons[value["icon"]], _INK).file}
        return {key: self._plain(item) for key, item in value.items()}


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
