"""The companion in a web build, which keeps in step with what the browser has stored."""

from collections.abc import Mapping
from functools import cached_property
from typing import Self

from tablewright.program import storage
from tablewright.table.companion.pages import CompanionPages
from tablewright.table.companion.plays import ReadingRecorder
from tablewright.table.pages import Page, Request, TablePages
from tablewright.table.recorder import Recorder


class BrowserCompanion:
    def __init__(
        self, book: bytes, table: TablePages, recorder: Recorder, earlier: Self | None
    ) -> None:
        """`earlier` is that of the last language."""
        self._book, self._table = book, table
        self.record = ReadingRecorder(recorder, table.playable)
        #: What was last stored, or would have been; and what the browser then held.
        self._kept: str = earlier._kept if earlier else ""
        self._stored: str = earlier._stored if earlier else ""

    @cached_property
    def _pages(self) -> CompanionPages:
        """Not before it is asked for, so that those who only play do not wait for it."""
        table = self._table
        pages = CompanionPages(storage.loads(self._book), table.playable.language, table.pictures)
        if self._kept:
            pages.resume(self._kept)
        return pages

    def answer(self, request: Request, stored: str) -> tuple[Page, str | None]:
        """With what to store, after a move. `stored` may be of an earlier visit, or another tab."""
        pages = self._pages
        if stored not in ("", self._kept, self._stored):
            pages.resume(stored)
            self._kept = stored
        self._stored = stored
        page = pages.answer(request, self.record)
        if not request.action:
            return page, None
        self._kept = pages.kept()
        return page, self._kept

    def saved(self) -> str:
        return self._pages.kept()

    def note(self, fields: Mapping[str, str]) -> None:
        self.record.note(self._pages.reading, fields)
