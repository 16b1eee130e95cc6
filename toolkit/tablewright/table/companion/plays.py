"""A group's reading, as one of the plays in a playtest file.

In place of a save it has a bookmark: the verse, and the statuses as `play --set` takes them.
"""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path
from time import monotonic

from tablewright.engine.saves.renames import Renames
from tablewright.source import limits
from tablewright.table.companion.reading import Reading
from tablewright.table.notes import note_text, verse_named
from tablewright.table.playable import Playable
from tablewright.table.record import COMPANION, Event, Note, RecordedPlay, packed, refusal
from tablewright.table.recorder import Recorder, add_event, add_note, with_room
from tablewright.table.snapshots import SeatOptions, Snapshot, deal

_JOURNAL = "journal."


class ReadingRecorder:
    """Its play is the first of the recorder's, since the last is the game's own."""

    def __init__(self, recorder: Recorder, playable: Playable) -> None:
        self.recorder, self._playable = recorder, playable
        self._clock = monotonic()

    def hear(self, action: str, reading: Reading) -> None:
        play = self._in_hand(reading, is_new=action == "new")
        before = play.at
        self._place(play, reading)
        seconds, ending = self._time(play), reading.ending
        if action == "undo":
            add_event(play, Event(seconds, "undo", at=play.at, ending=ending))
        elif action in ("choose", "turn"):
            add_event(play, Event(seconds, "choose", 1, 0, before, reading.just_read, ending))
        elif action != "new":
            add_event(play, Event(seconds, "carry", 1, None, play.at, reading.just_read, ending))

    def note(self, reading: Reading, fields: Mapping[str, str]) -> None:
        program = self._playable.program
        text, play = note_text(fields, program), self._in_hand(reading)
        verse = verse_named(fields, reading.verses())
        on, save = verse and _JOURNAL + verse, _bookmark(reading, verse or play.after)
        add_note(play, Note(self._time(play), 1, text, on, play.at, play.after, save), program)

    def _in_hand(self, reading: Reading, *, is_new: bool = False) -> RecordedPlay:
        plays = self.recorder.plays
        if is_new or not plays or plays[0].scenario != COMPANION:
            play = RecordedPlay(secrets.token_hex(6), COMPANION, 1, None)
            play.events.append(Event(0, "begin"))
            self._place(play, reading)
            self.recorder.plays = [play, *with_room(plays[:-1], len(plays[-1:]) + 1), *plays[-1:]]
        return self.recorder.plays[0]

    def _place(self, play: RecordedPlay, reading: Reading) -> None:
        play.after = next(reversed(reading.verses()), play.after)
        play.at, play.save = play.after and _JOURNAL + play.after, _bookmark(reading, play.after)
        if play.rules[-1:] != [rules := self._playable.rules()]:
            play.rules.append(rules)

    def _time(self, play: RecordedPlay) -> int:
        last, self._clock = self._clock, monotonic()
        return play.events[-1].seconds + round(min(self._clock - last, limits.BREAK_SECONDS))


def _bookmark(reading: Reading, verse: str) -> str:
    statuses = {id_: reading.statuses[id_] for id_ in reading.companion.statuses}
    written = {
        id_: ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
        for id_, value in statuses.items()
        if value != ""
    }
    return packed(json.dumps({"verse": verse, "statuses": written}))


def from_bookmark(playable: Playable, options: SeatOptions, text: str, file: Path) -> Snapshot:
    """A new game at that verse, with those statuses. What was on the group's table is not known."""
    program, renames = playable.program, Renames(playable.program)
    try:
        mark = json.loads(text)
        verse = renames.word(_JOURNAL + mark["verse"]).removeprefix(_JOURNAL)
        marks = {renames.state.get(id_, id_): str(one) for id_, one in mark["statuses"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise refusal(file, "The place in the book that this file gives is damaged.") from None
    state = {id_: value for id_, value in marks.items() if id_ in program.state}
    return deal(playable, options, seed=0, paragraph=verse or None, state=state)
