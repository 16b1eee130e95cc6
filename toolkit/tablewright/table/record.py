"""The record of play, and the playtest file that carries it to the author.

Places, verses and cards are named by their ids and each note has a save, so all of that outlasts
edits to the pack. The options mean something only under the `rules` that a play names.
"""

import base64
import json
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from tablewright.source import limits
from tablewright.source.findings import Finding, InputError, Location
from tablewright.source.release import VERSION

MARKER, _FORMAT = "tablewright_playtest", 1
#: Stands for the scenario of a reading beside the real box. No id can be this.
COMPANION = "the companion"
ASK_AGAIN = "Ask the player to send it again, as an attachment."
_ABOUT = (
    "Plays of a game, for its author: the choices made, what was read, how long it took, "
    "the notes left, and a saved game for each note. Nothing about the player or their device."
)

Happening = Literal["begin", "choose", "bot", "undo", "carry"]
Value = TypeVar("Value")


class Event(NamedTuple):
    #: Of play so far, without breaks.
    seconds: int
    #: `carry` takes the game into other files, where earlier options no longer replay.
    what: Happening
    #: Who chose, and which option.
    seat: int = 0
    option: int | None = None
    #: The key of the routine that asked or, after an undo, that asks again.
    at: str = ""
    #: The paragraphs that it led through.
    read: tuple[str, ...] = ()
    #: If it left the game over: how that ended for the people playing.
    ending: str | None = None


@dataclass
class Note:
    seconds: int
    seat: int
    text: str
    #: `journal.ID` or `cards.ID`. Empty for a note on the moment.
    on: str
    #: The key of the routine that was asking, and the last paragraph read.
    at: str
    after: str
    save: str


@dataclass
class RecordedPlay:
    id: str
    scenario: str
    players: int
    #: As text, like a save's. None where it began from a save.
    seed: str | None
    #: By seat.
    bots: dict[str, str] = field(default_factory=dict)
    #: The digest of each version of the rules that it has been played under.
    rules: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    #: The cards that have been on show.
    seen: list[str] = field(default_factory=list)
    #: Where it stands, as for a note.
    at: str = ""
    after: str = ""
    save: str = ""


class Playtest(NamedTuple):
    #: The pack's title in its own language.
    pack: str
    plays: list[RecordedPlay]

    def text(self) -> str:
        content = {MARKER: _FORMAT, "about": _ABOUT, "release": VERSION, **self._asdict()}
        return json.dumps(content, default=vars, separators=(",", ":")) + "\n"


def packed(save: str) -> str:
    return base64.b64encode(zlib.compress(save.encode())).decode()


def unpacked(save: str, path: Path) -> str:
    try:
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(base64.b64decode(save), limits.FILE_BYTES)
        if unpacker.eof:
            return content.decode()
    except (ValueError, zlib.error):
        pass
    raise refusal(path, "The saved game in this file is damaged, or far too large.")


def refusal(path: Path, message: str, hint: str = ASK_AGAIN) -> InputError:
    return InputError(Finding("playtest", "error", message, Location(path), (), hint))


def playtest_in(content: Any, path: Path) -> Playtest:
    """From parsed JSON that anyone may have written. Keys that are not known are passed over."""
    if not isinstance(content, dict) or MARKER not in content:
        hint = "A player gets one from `Note`, at the table. A saved game holds no record of play."
        raise refusal(path, "This is not a playtest file.", hint)
    if type(version := content[MARKER]) is int and _FORMAT < version < limits.NUMBER:
        message = f"This file has format {version}, and this Tablewright reads format {_FORMAT}."
        raise refusal(path, message, "Update Tablewright.")
    try:
        _record(dict, **{MARKER: _whole(_FORMAT, _FORMAT)})(content)
        return _PLAYTEST(content)
    except _ShapeError as error:
        place = ".".join(map(str, reversed(error.keys)))
        raise refusal(path, f"This file is damaged: `{place}` must be {error.wanted}.") from None


# JSON Schema would need a native library, and a web build reads its own record back.
_Reader = Callable[[Any], Value]


class _ShapeError(Exception):
    def __init__(self, wanted: str) -> None:
        self.wanted = wanted
        #: The way to the value, innermost first.
        self.keys: list[object] = []


def _read(key: object, reader: _Reader[Value], value: Any) -> Value:
    try:
        return reader(value)
    except _ShapeError as error:
        error.keys.append(key)
        raise


def _such(wanted: str, test: Callable[[Any], object]) -> _Reader[Any]:
    def read(value: Any) -> Any:
        if not test(value):
            raise _ShapeError(wanted)
        return value

    return read


def _whole(least: int, most: int) -> _Reader[Any]:
    wanted = f"a whole number from {least} to {most:,}"
    return _such(wanted, lambda value: type(value) is int and least <= value <= most)


def _text(most: int) -> _Reader[Any]:
    wanted = f"text of at most {most:,} characters"
    return _such(wanted, lambda value: isinstance(value, str) and len(value) <= most)


def _or_none(reader: _Reader[Value]) -> _Reader[Value | None]:
    return lambda value: None if value is None else reader(value)


def _list(reader: _Reader[Value], least: int, most: int) -> _Reader[list[Value]]:
    wanted = f"a list of {least} to {most:,}"
    check = _such(wanted, lambda value: isinstance(value, list) and least <= len(value) <= most)
    return lambda value: [_read(n, reader, item) for n, item in enumerate(check(value), 1)]


def _record(make: Callable[..., Value], **readers: _Reader[Any]) -> _Reader[Value]:
    check = _such("a set of keys and values", lambda value: isinstance(value, dict))
    return lambda value: make(
        **{key: _read(key, reader, check(value).get(key, ...)) for key, reader in readers.items()}
    )


def _event(value: Any) -> Event:
    return _EVENT(dict(zip(Event._fields, value, strict=False)) if type(value) is list else {})


def _are_bots(value: Any) -> bool:
    return isinstance(value, dict) and all(
        re.fullmatch("[1-9][0-9]{0,2}", seat) and isinstance(bot, str) and len(bot) < 100
        for seat, bot in value.items()
    )


_NAME, _SAVE = _text(1_000), _text(limits.FILE_BYTES)
_SECONDS, _SEAT = _whole(0, 10**8), _whole(0, limits.SEATS)
_NAMES = _list(_NAME, 0, limits.STEPS_BETWEEN_CHOICES)
_HAPPENINGS = get_args(Happening)
_EVENT = _record(
    Event,
    seconds=_SECONDS,
    what=_such(f"one of {', '.join(_HAPPENINGS)}", _HAPPENINGS.__contains__),
    seat=_SEAT,
    option=_or_none(_whole(0, limits.NUMBER)),
    at=_NAME,
    read=lambda value: tuple(_NAMES(value)),
    ending=_or_none(_text(20)),
)
_NOTE = _record(
    Note,
    seconds=_SECONDS,
    seat=_SEAT,
    text=_text(limits.NOTE_CHARACTERS),
    on=_NAME,
    at=_NAME,
    after=_NAME,
    save=_SAVE,
)
_PLAY = _record(
    RecordedPlay,
    id=_such(
        "12 hex digits", lambda id_: isinstance(id_, str) and re.fullmatch("[0-9a-f]{12}", id_)
    ),
    scenario=_NAME,
    players=_whole(0, limits.SEATS),
    seed=_or_none(_text(5_000)),
    bots=_such("the bots' names by seat", _are_bots),
    rules=_NAMES,
    events=_list(_event, 1, limits.PLAY_EVENTS),
    notes=_list(_NOTE, 0, limits.SEAT_NOTES * (limits.SEATS + 1)),
    seen=_NAMES,
    at=_NAME,
    after=_NAME,
    save=_SAVE,
)
_PLAYTEST = _record(Playtest, pack=_text(10_000), plays=_list(_PLAY, 0, limits.FILE_PLAYS))
