"""The table in a web build. The page calls these methods, through its worker, with text alone."""

import gc
import json
from pathlib import Path
from urllib.parse import parse_qsl

import jinja2

from tablewright.playtest.bots import STORY
from tablewright.program import storage
from tablewright.source.files import data_folder
from tablewright.source.findings import InputError, UsageError
from tablewright.table.companion.browser import BrowserCompanion
from tablewright.table.keeping import from_kept, kept_text
from tablewright.table.notes import leave_note
from tablewright.table.pages import Page, Request, TablePages, drawing_once, templates
from tablewright.table.record import playtest_in
from tablewright.table.recorder import Recorder
from tablewright.table.rehearsal import rehearsal
from tablewright.table.session import Session
from tablewright.table.shared_game import SharedGame
from tablewright.table.snapshots import BOT_NAMES

#: The folder of the page templates, which the exporter has compiled to save time here.
COMPILED = "compiled"
_COMPANION = "companion"
# The story bot first searches the whole campaign, with a library that is not shipped.
_BOTS = tuple(name for name in BOT_NAMES if name != STORY)


class BrowserTable:
    def __init__(self) -> None:
        templates("web").loader = jinja2.ModuleLoader(data_folder(COMPILED))
        self._recorder = Recorder()
        self._shared = SharedGame(self._recorder)
        self._misfit: InputError | None = None
        self._companion: BrowserCompanion | None = None

    def open(self, file: str) -> None:
        """Take up the game in one language. A game in progress follows, when it is next shown."""
        playable, pictures, book = storage.loads(Path(file).read_bytes())
        self._table = TablePages(self._shared, playable, pictures)
        self._companion = BrowserCompanion(book, self._table, self._recorder, self._companion)
        self._rehearsal, self._drawing = rehearsal(playable), drawing_once()

    def rehearse(self) -> bool:
        """A little work for an idle moment. Whether there is more."""
        # Or else garbage would be collected, all at once, in the middle of some choice.
        gc.collect(0)
        return next(self._rehearsal, False)

    def companion(self, action: str, fields: str, stored: str) -> str:
        assert self._companion
        page, kept = self._companion.answer(Request(action, _parsed(fields)), stored)
        return json.dumps({"html": page.html("web"), "kept": kept})

    def resume(self, kept: str, playtest: str) -> None:
        """Go on with what `kept` and `playtest` once gave, if this edition can."""
        assert self._companion
        try:
            self._recorder = Recorder(playtest_in(json.loads(playtest), Path()).plays)
        except (ValueError, InputError):
            self._recorder = Recorder()
        # With a new stamp, a click on what was shown before does nothing.
        self._shared, self._misfit = SharedGame(self._recorder), None
        self._table = self._table._replace(shared=self._shared)
        self._companion.record.recorder = self._recorder
        try:
            if game := from_kept(self._table.playable, kept):
                self._recorder.resume(game)
                self._shared.session = Session(game, self._recorder)
        except InputError as error:
            self._misfit = error

    def act(self, action: str, fields: str) -> str | None:
        """It gives a page only for a game that could not be set up."""
        refusal = self._table.act(Request(action, _parsed(fields)))
        return refusal and self._drawn(refusal)

    def look(self, query: str) -> str:
        return self._drawn(self._table.look(Request(fields=_parsed(query))))

    def stamp(self) -> str:
        return self._shared.stamp

    def kept(self) -> str | None:
        session = self._shared.session
        return kept_text(session.now) if session else None

    def saved(self, mode: str = "play") -> str | None:
        if self._companion and mode == _COMPANION:
            return self._companion.saved()
        session = self._shared.session
        return session.now.saved() if session else None

    def note(self, fields: str, mode: str) -> str:
        """Why it was not kept, or nothing."""
        try:
            if self._companion and mode == _COMPANION:
                self._companion.note(_parsed(fields))
            elif self._shared.session:
                leave_note(self._shared.session, _parsed(fields))
        except UsageError as error:
            return error.message
        return ""

    def playtest(self) -> str:
        return self._recorder.text(self._table.playable)

    def _drawn(self, page: Page) -> str:
        session = self._shared.session
        misfit = session.misfit if session else self._misfit
        return page.html("web", bots=_BOTS, misfit=misfit, drawn=self._drawing)


def _parsed(fields: str) -> dict[str, str]:
    return dict(parse_qsl(fields, keep_blank_values=True))
