"""The one game that a studio has in progress, and whose eyes the page is for."""

import secrets
import time
from collections import deque
from dataclasses import replace
from threading import Lock

from tablewright.api.playing import Game
from tablewright.pack.model import Pack
from tablewright.source.findings import InputError
from tablewright.studio.failures import Failure, describe_failure
from tablewright.studio.play.moments import Manner, Moment

_MOST_UNDONE = 500
# After this, the page is drawn and asks for more, so that a slow bot is seen to be at work.
_BOT_SECONDS = 0.4


class Sitting:
    """Hold `lock` while using it."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.now: Moment | None = None
        #: The seat that the page is drawn for. An onlooker, 0, during a hand-over.
        self.viewer = 0
        #: The seat that must take the screen before play goes on, or 0.
        self.awaited = 0
        #: It changes with the game, so that a click on an outdated page does nothing.
        self.stamp = ""
        self.notes: tuple[str, ...] = ()
        #: Why the last thing asked for was not done.
        self.failure: Failure | None = None
        #: Why the game goes on under earlier files.
        self.misfit: Failure | None = None
        self._earlier: deque[Moment] = deque(maxlen=_MOST_UNDONE)
        self._followed: Pack | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def begin(self, moment: Moment) -> None:
        """The game that it replaces is one undo away."""
        before = self.now
        self._go_to(moment, moment.game.notes, is_new=True)
        if before:
            self._earlier.append(before)
        self._followed, self.misfit = moment.pack, None
        if moment.people:
            self.move_bots()

    def choose(self, option: int) -> None:
        before = self.now
        assert before
        read = {**before.read, self.viewer: len(before.game.log())}
        self._go_to(replace(before.after(option), read=read))
        self._earlier.append(before)
        self.move_bots()

    def move_bots(self) -> None:
        """With nobody to wait for they make one choice, to be watched."""
        moment, deadline = self.now, time.monotonic() + _BOT_SECONDS
        if moment is None or not moment.bot_to_move:
            return
        is_watched = not moment.people
        if is_watched:
            self._earlier.append(moment)
            moment = replace(moment, read={0: len(moment.game.log())})
        try:
            while bot := moment.bot_to_move:
                moment = moment.after(moment.game.suggest(bot))
                if is_watched or time.monotonic() > deadline:
                    break
        finally:
            self._go_to(moment, self.notes)

    def undo(self) -> None:
        if self._earlier:
            self._go_to(self._earlier.pop())
            self._followed = None

    def reseat(self, manner: Manner) -> None:
        assert self.now
        self._go_to(replace(self.now, manner=manner))

    def hand_over(self) -> None:
        self.viewer, self.awaited = self.awaited or self.viewer, 0

    def follow(self, pack: Pack) -> None:
        """Carry the game over to this version of the files, if a save of it loads there."""
        if self.now is None or pack is self._followed:
            return
        self._followed, self.misfit = pack, None
        if pack is not self.now.pack:
            try:
                carried = self.now.carried_to(pack)
                self._go_to(carried, carried.game.notes)
            except InputError as error:
                self.misfit = describe_failure(error)

    def _go_to(self, moment: Moment, notes: tuple[str, ...] = (), is_new: bool = False) -> None:
        self.viewer, self.awaited = _seats_for(moment, 0 if is_new else self.viewer)
        self.now, self.notes, self.failure = moment, notes, None
        self.stamp = secrets.token_hex(4)


def _seats_for(moment: Moment, viewer: int) -> tuple[int, int]:
    """The next viewer, and the seat that is awaited."""
    people, pending = moment.people, moment.game.pending
    if len(people) < 2:
        return people[0] if people else 0, 0
    if pending is None:
        return 0, 0
    seat = pending.seat
    if seat not in people:
        return viewer if viewer in people else 0, 0
    if seat == viewer or moment.manner.is_open or not _has_secrets(moment.game, seat):
        return seat, 0
    return 0, seat


def _has_secrets(game: Game, seat: int) -> bool:
    own, public = game.view(seat, pictured=True), game.view(0, pictured=True)
    unseated = {"seat": 0, "choice": None}
    return (
        bool(own["choice"] and own["choice"]["secret"])
        or {**own, **unseated} != {**public, **unseated}
        or game.log(seat) != game.log(0)
    )
