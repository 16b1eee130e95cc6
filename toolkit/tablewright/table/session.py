"""People and bots at one screen: whose eyes it is for, when it changes hands, and undo."""

from collections import deque
from copy import copy
from dataclasses import replace
from typing import NamedTuple, Self

from tablewright.engine.view import View
from tablewright.source.findings import InputError, UsageError
from tablewright.table.game import GameInPlay, LogLine, is_still_sealed, log_length, shared_view
from tablewright.table.playable import Playable
from tablewright.table.record import Event
from tablewright.table.recorder import Recorder
from tablewright.table.snapshots import SeatOptions, Snapshot
from tablewright.text.reflowing import reflowed

_MOST_UNDONE = 500


class ShownLine(NamedTuple):
    #: Its place in the whole log.
    number: int
    text: str
    sort: str
    paragraph: str
    #: For a paragraph's text: its title, or its section's.
    title: str
    #: Whether it has happened since the viewer last chose.
    is_new: bool


class Session:
    """A shell shows only `view` and `log`. A step that raises leaves the session as it was."""

    def __init__(self, start: Snapshot, recorder: Recorder | None = None) -> None:
        #: The seat that the screen is for. An onlooker, 0, during a hand-over.
        self.viewer = 0
        #: The seat that must take the screen before play goes on, or 0.
        self.awaited = 0
        #: It rises whenever `now` is replaced.
        self.revision = 0
        #: Why the game goes on under earlier files.
        self.misfit: InputError | None = None
        self.recorder = recorder or Recorder()
        self._earlier: deque[Snapshot] = deque(maxlen=_MOST_UNDONE)
        self._followed: Playable | None = None
        self._has_shown_secrets = False
        self._go_to(start, start.game.notes)
        self.recorder.hear("begin", start)

    @property
    def events(self) -> list[Event]:
        """All that was done in this game, oldest first, with what was undone."""
        return self.recorder.plays[-1].events

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_choose(self) -> bool:
        return self.now.seat_to_move is not None and not (self.awaited or self.now.bot_to_move)

    def seen_from(self, seat: int) -> Self:
        """A copy, only to look at, for a screen that is one seat's own, or an onlooker's."""
        seen = copy(self)
        seen.viewer, seen.awaited = seat, 0
        return seen

    def view(self, *, pictured: bool = False) -> View:
        return shared_view(self.now.game, self.viewer, pictured)

    def log(self, start: int = 0) -> list[ShownLine]:
        """From line `start` on. A negative one counts from the end."""
        now, seat = self.now, self.viewer
        start = start if start >= 0 else max(log_length(now.game) + start, 0)
        # Who has not chosen yet has all to read. An onlooker has what followed the last choice.
        read = now.read.get(seat, 0) if seat else max(now.read.values(), default=0)
        lines = enumerate(now.game.log(seat, start), start)
        return [_shown(now.playable, number, line, number >= read) for number, line in lines]

    def begin(self, start: Snapshot) -> None:
        """The game that it replaces is one undo away."""
        before = self.now
        self._go_to(start, start.game.notes, is_new=True)
        self._earlier.append(before)
        self._followed = self.misfit = None
        self.recorder.hear("begin", start)

    def choose(self, option: int) -> None:
        before = self.now
        if not (self.can_choose and 0 <= option < len(before.game.options())):
            raise UsageError("That is not one of the choices.")
        read = {**before.read, self.viewer: log_length(before.game)}
        self._go_to(replace(before.after(option, with_bluffs=True), read=read))
        if not before.is_bluff:
            self._earlier.append(before)
        self.recorder.hear("choose", self.now, option)

    def move_bot(self, option: int | None = None, *, is_watched: bool = False) -> None:
        """One move, if it is a bot's. Undo passes over it, unless it `is_watched`."""
        before = self.now
        if bot := before.bot_to_move:
            option = before.game.suggest(bot) if option is None else option
            after = before.after(option, with_bluffs=True)
            if is_watched:
                after = replace(after, read={0: log_length(before.game)})
                self._earlier.append(before)
            self._go_to(after, self.notes)
            self.recorder.hear("bot", after, option)

    def undo(self) -> None:
        if not self._earlier:
            raise UsageError("There is nothing to undo.")
        earlier, back = self._earlier, 1
        # Once sealed choices are out, nobody may choose again against those that stand.
        if not is_still_sealed(earlier[-1].game, self.now.game):
            while back < len(earlier) and is_still_sealed(
                earlier[-back - 1].game, earlier[-back].game
            ):
                back += 1
        # A bot that has since been given the seat would only choose again.
        while back < len(earlier) and earlier[-back].bot_to_move and earlier[-back].people:
            back += 1
        self._go_to(earlier[-back])
        for _ in range(back):
            earlier.pop()
        self._followed = None
        self.recorder.hear("undo", self.now)

    def reseat(self, options: SeatOptions) -> None:
        """Undo keeps the new seating, as far back as this game goes."""
        before = self.now.options
        self._go_to(replace(self.now, options=options))
        for index, earlier in enumerate(list(self._earlier)):
            if earlier.options is before:
                self._earlier[index] = replace(earlier, options=options)

    def hand_over(self) -> None:
        if self.awaited:
            self._has_shown_secrets = _has_secrets(self.now.game, self.awaited)
            self.viewer, self.awaited = self.awaited, 0

    def follow(self, playable: Playable) -> None:
        """Carry the game over to this version of the files, if a save of it loads there."""
        if playable is self._followed:
            return
        self._followed, self.misfit = playable, None
        if playable is not self.now.playable:
            try:
                carried = self.now.carried_to(playable)
                self._go_to(carried, carried.game.notes)
                self.recorder.hear("carry", carried)
            except InputError as error:
                self.misfit = error

    def _go_to(self, now: Snapshot, notes: tuple[str, ...] = (), is_new: bool = False) -> None:
        last = 0 if is_new else self.viewer
        seat, awaited = _next_viewer(now, last), 0
        if seat and len(now.people) > 1 and not (now.options.is_open or now.bot_to_move):
            # What was shown counts too, since a screen may keep it, as a terminal's history does.
            is_private = self._has_shown_secrets or _has_secrets(now.game, seat)
            if is_private and seat != last:
                seat, awaited = 0, seat
            else:
                self._has_shown_secrets = is_private
        self.now, self.notes, self.viewer, self.awaited = now, notes, seat, awaited
        self.revision += 1


def _next_viewer(now: Snapshot, last: int) -> int:
    people = now.people
    if len(people) < 2:
        return people[0] if people else 0
    if now.seat_to_move is None:
        return 0
    return next((seat for seat in (now.seat_to_move, last) if seat in people), 0)


def _has_secrets(game: GameInPlay, seat: int) -> bool:
    """Whether a seat could be shown anything that an onlooker could not, by any shell."""
    unseated = {"seat": 0, "choice": None}
    for pictured in (False, True):
        own, public = shared_view(game, seat, pictured), shared_view(game, 0, pictured)
        if (own["choice"] and own["choice"]["secret"]) or {**own, **unseated} != {
            **public,
            **unseated,
        }:
            return True
    return game.log(seat) != game.log(0)


def _shown(playable: Playable, number: int, line: LogLine, is_new: bool) -> ShownLine:
    text, title = line.text, ""
    if line.sort == "story":
        if paragraph := playable.program.paragraphs.get(line.paragraph):
            title = paragraph.title or playable.section_titles[paragraph.id.partition(".")[0]]
            # The log has it as it was read, and its author may have rewritten it since.
            if not any(part.condition or part.shown for part in paragraph.text):
                written = "\n\n".join(part.text.strip() for part in paragraph.text)
                text = playable.with_numbers(written, paragraph.id)
        text = reflowed(text)
    return ShownLine(number, text, line.sort, line.paragraph, title, is_new)
