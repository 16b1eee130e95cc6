"""One hosted game. Its playtest file is all that there is of it, and is written at every change."""

import json
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread

from tablewright.api.hosting.bots import BotPool
from tablewright.api.hosting.engine_lock import ENGINE
from tablewright.api.hosting.screens import Screen, Shown
from tablewright.source.files import write_atomically
from tablewright.source.findings import UsageError
from tablewright.table.game import log_length
from tablewright.table.notes import leave_note
from tablewright.table.playable import Playable
from tablewright.table.record import Playtest, RecordedPlay, playtest_in, refusal, unpacked
from tablewright.table.recorder import Recorder
from tablewright.table.session import Session
from tablewright.table.snapshots import SeatOptions, from_save

#: A bot takes at least this long over a move that others can see, so that they can follow it.
BOT_SECONDS = 0.4
_RETRY_SECONDS = 10


def seating(bots: Mapping[int, str]) -> SeatOptions:
    return SeatOptions(bots, is_open=True, is_apart=True)


def resumed_session(playable: Playable, playtest: Playtest, file: Path) -> Session:
    """InputError if the pack has changed too much to go on."""
    if len(playtest.plays) != 1:
        raise refusal(file, "This is not a hosted game.", "Move it out of this folder.")
    (play,) = playtest.plays
    options = seating({int(seat): bot for seat, bot in play.bots.items()})
    game = from_save(playable, options, unpacked(play.save, file), bluffing=play.players)
    recorder = Recorder([play])
    recorder.resume(game)
    return Session(game, recorder)


class HostedGame:
    """Any thread may call it."""

    def __init__(
        self, file: Path, session: Session, screen: Callable[[int], Screen], bots: BotPool
    ) -> None:
        self.file, self.session, self._bots = file, session, bots
        #: By seat, with 0 for onlookers.
        self.screens = {seat: screen(seat) for seat in (0, *session.now.people)}
        #: Called, from any thread, whenever a page might look different.
        self.listeners: set[Callable[[], object]] = set()
        #: Why the last move could not be made. It is for the host's eyes only.
        self.failure: Exception | None = None
        #: What the host should be told about the loading.
        self.remarks = session.notes
        self.closed = Event()
        self._lock = Lock()
        self._bluffs = Counter[int]()
        self._onlookers_read = session.now.read.get(0, 0)
        self._are_bots_moving = False
        self._kept, self._kept_seen = self.text(), len(self.play.seen)

    @property
    def play(self) -> RecordedPlay:
        return self.session.recorder.plays[-1]

    def text(self) -> str:
        """What its file should hold."""
        with ENGINE:
            return self.session.recorder.text(self.session.now.playable)

    def open(self) -> None:
        with self._lock:
            self._changed()

    def close(self) -> None:
        """Nothing more is written once this returns."""
        with self._lock:
            self._keep_seen()
            self.closed.set()
            self._changed()

    def page(self, seat: int) -> Shown:
        with self._lock:
            return self._page(seat)

    def choose(self, seat: int, fields: Mapping[str, str]) -> Shown:
        """A choice from an outdated page, or that is not this seat's to make, does nothing."""
        with self._lock:
            now, written = self.session.now, fields.get("option", "")
            is_asked = seat == now.seat_to_move and seat in now.people and not self.closed.is_set()
            is_fresh = is_asked and fields.get("stamp", "").startswith(self._page(seat).question)
            if is_fresh and written in map(str, range(self._page(seat).options)):
                self._move(lambda: self.session.choose(int(written)))
            return self._page(seat)

    def note(self, seat: int, fields: Mapping[str, str]) -> None:
        with self._lock:
            if self.closed.is_set():
                raise UsageError(self.session.now.playable.program.phrase("table_no_game"))
            earlier = self.screens[seat].moments.get(fields.get("stamp", ""))
            seen = self.session.seen_from(seat)
            seen.now = earlier.now if earlier else seen.now
            with ENGINE:
                leave_note(seen, fields)
            self._keep()

    def _page(self, seat: int) -> Shown:
        screen = self.screens[seat]
        if shown := screen.shown:
            return shown
        session = copy(self.session)
        session.notes = ()
        if not seat:
            session.now = replace(session.now, read={0: self._onlookers_read})
        choices = sum(event.seat == seat and event.what == "choose" for event in session.events)
        is_told = seat == session.now.seat_to_move or bool(session.now.bot_to_move)
        has_failed = is_told and self.failure is not None
        with ENGINE:
            shown = screen.draw(session, (choices, self._bluffs[seat]), has_failed)
        if session.now.seat_to_move is None:
            self._keep_seen()
        return shown

    def _move(self, move: Callable[[], None]) -> None:
        before, self.failure = self.session.now, None
        try:
            with ENGINE:
                move()
            self._keep()
        except Exception as error:
            self.failure = error
        else:
            self._bluffs[before.seat_to_move or 0] += before.is_bluff
            # A move that adds nothing to the log must not change what it marks as new.
            if log_length(self.session.now.game) > log_length(before.game):
                self._onlookers_read = log_length(before.game)
        self._changed()

    def _keep(self) -> None:
        """What cannot be written has not happened."""
        try:
            write_atomically(self.file, text := self.text())
        except Exception:
            kept = playtest_in(json.loads(self._kept), self.file)
            with ENGINE:
                self.session = resumed_session(self.session.now.playable, kept, self.file)
            self._onlookers_read = self.session.now.read.get(0, 0)
            raise
        self._kept, self._kept_seen = text, len(self.play.seen)

    def _keep_seen(self) -> None:
        """What the latest pages showed is otherwise written with the next choice."""
        if not self.closed.is_set() and len(self.play.seen) > self._kept_seen:
            with suppress(OSError):
                self._keep()

    def _changed(self) -> None:
        for screen in self.screens.values():
            screen.shown = None
        for listener in list(self.listeners):
            listener()
        if self.session.now.bot_to_move and not (self._are_bots_moving or self.closed.is_set()):
            self._are_bots_moving = True
            Thread(target=self._move_bots, daemon=True).start()

    def _move_bots(self) -> None:
        thought, last = 0.0, None
        while True:
            with self._lock:
                now = self.session.now
                if self.closed.is_set() or not (bot := now.bot_to_move):
                    self._are_bots_moving = False
                    return
            started, public = time.monotonic(), (now.seat_to_move, log_length(now.game))
            pause, last = BOT_SECONDS if public != last else 0, public
            move = self._bot_move(bot)
            # A bluff takes as long as the last real choice did.
            thought = thought if now.is_bluff else time.monotonic() - started
            self.closed.wait(started + max(pause, thought) - time.monotonic())
            with self._lock:
                if not self.closed.is_set():
                    self._move(move)
            self.closed.wait(_RETRY_SECONDS if self.failure else 0)

    def _bot_move(self, bot: str) -> Callable[[], None]:
        try:
            option = self._bots.choice(self.session.now, bot)
        except Exception as error:
            failure = error

            def fail() -> None:
                raise failure

            return fail
        return lambda: self.session.move_bot(option)
