"""Keeps the record of play as a session goes along."""

import secrets
from collections.abc import Iterable
from time import monotonic

from tablewright.program.model import Program
from tablewright.source import limits
from tablewright.source.findings import UsageError
from tablewright.table.game import asking_key, log_length, paragraphs_read, scenario_of
from tablewright.table.playable import Playable
from tablewright.table.record import (
    COMPANION,
    Event,
    Happening,
    Note,
    Playtest,
    RecordedPlay,
    packed,
)
from tablewright.table.snapshots import Snapshot


class Recorder:
    def __init__(self, plays: Iterable[RecordedPlay] = ()) -> None:
        #: The one in hand is last.
        self.plays = list(plays)
        self._by_origin: dict[str, RecordedPlay] = {}
        self._now: Snapshot | None = None
        self._stored: Snapshot | None = None
        self._seconds, self._clock = 0.0, monotonic()

    def resume(self, game: Snapshot) -> None:
        """This game is the last play, taken up again from its save."""
        if self.plays and self.plays[-1].scenario != COMPANION:
            self._by_origin[game.origin] = play = self.plays[-1]
            self._now, self._seconds = game, play.events[-1].seconds

    def hear(self, what: Happening, now: Snapshot, option: int | None = None) -> None:
        before = self._now
        if before is None or before.origin != now.origin:
            self._store()
            self._take_up(now)
        self._now, events = now, self.plays[-1].events
        if what == "begin" and events:
            return
        event = Event(self._time(), what, at=asking_key(now.game), ending=_ending(now))
        if what == "begin":
            event = event._replace(read=paragraphs_read(now.game, now.read.get(0, 0)))
        elif before and option is not None:
            read = paragraphs_read(now.game, log_length(before.game))
            seat, at = before.seat_to_move or 0, asking_key(before.game)
            event = event._replace(seat=seat, option=option, at=at, read=read)
            if before.is_bluff:
                # It is no choice, so what follows from it belongs to the one before.
                last = events.pop()
                event = last._replace(read=last.read + read, ending=event.ending)
        add_event(self.plays[-1], event)

    def saw(self, cards: Iterable[str]) -> None:
        seen = self.plays[-1].seen
        seen += sorted(set(cards).difference(seen))

    def note(self, game: Snapshot, seat: int, on: str, text: str) -> None:
        note = Note(self._time(), seat, text, on, *self._standing(game))
        add_note(self.plays[-1], note, game.playable.program)

    def text(self, playable: Playable) -> str:
        """The playtest file."""
        self._store()
        return Playtest(playable.program.written_title, self.plays).text()

    def _take_up(self, game: Snapshot) -> None:
        """A new play, or one that undo has gone back to."""
        seed = None if game.seed is None else str(game.seed)
        fresh = RecordedPlay(secrets.token_hex(6), scenario_of(game.game), len(game.seats), seed)
        play = self._by_origin.setdefault(game.origin, fresh)
        self.plays = [*with_room([other for other in self.plays if other is not play], 1), play]
        self._seconds, self._clock = play.events[-1].seconds if play.events else 0, monotonic()

    def _store(self) -> None:
        if (now := self._now) and now is not self._stored:
            play = self.plays[-1]
            play.at, play.after, play.save = self._standing(now)
            play.bots = {
                str(seat): now.options.bots[seat] for seat in now.seats if seat in now.options.bots
            }
            if play.rules[-1:] != [rules := now.playable.rules()]:
                play.rules.append(rules)
            self._stored = now

    def _standing(self, game: Snapshot) -> tuple[str, str, str]:
        # The log knows of undo, but a save keeps only its end.
        earlier = (event.read for event in reversed(self.plays[-1].events) if event.read)
        read = paragraphs_read(game.game, 0, most=1) or next(earlier, ("",))
        return asking_key(game.game), read[-1], packed(game.saved())

    def _time(self) -> int:
        last, self._clock = self._clock, monotonic()
        self._seconds += min(self._clock - last, limits.BREAK_SECONDS)
        return round(self._seconds)


def add_event(play: RecordedPlay, event: Event) -> None:
    """Past the limit, the last event still tells how the play stands."""
    play.events[limits.PLAY_EVENTS - 1 :] = []
    play.events.append(event)


def add_note(play: RecordedPlay, note: Note, program: Program) -> None:
    """One that is sent twice is kept once."""
    own = [other for other in play.notes if other.seat == note.seat]
    if own and (own[-1].on, own[-1].text) == (note.on, note.text):
        return
    if len(own) >= limits.SEAT_NOTES:
        raise UsageError(program.phrase("table_note_limit", number=limits.SEAT_NOTES))
    play.notes.append(note)


def with_room(plays: list[RecordedPlay], more: int) -> list[RecordedPlay]:
    """Less one, and one with no notes if any, if that many more would not fit in a file."""
    if len(plays) + more <= limits.FILE_PLAYS:
        return plays
    dropped = min(plays, key=lambda play: bool(play.notes))
    return [play for play in plays if play is not dropped]


def _ending(now: Snapshot) -> str | None:
    if (result := now.game.result) is None:
        return None
    is_beaten = result.winners and now.people and not set(result.winners) & set(now.people)
    return "defeat" if is_beaten else result.ending
