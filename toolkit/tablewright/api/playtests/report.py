"""What the plays show, as plain data. It goes by ids alone, and runs nothing from the files."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple, TypedDict

from tablewright.api.excerpts import Sources
from tablewright.api.places import relative_name
from tablewright.api.playing import playable_of
from tablewright.api.playtests.reading import Received, SentPlay
from tablewright.engine.saves.renames import Renames
from tablewright.pack.model import Pack
from tablewright.source.findings import Location
from tablewright.table.record import RecordedPlay

_SOURCE_LINES = 6
_SLOWEST = 10
_JOURNAL, _CARDS = "journal.", "cards."


class Place(TypedDict):
    #: paragraph, card, rule or end
    sort: str
    id: str
    #: For a rule: the last paragraph read before it.
    after: str | None
    #: Both are None if the pack no longer has it.
    file: str | None
    line: int | None


class Count(TypedDict):
    place: Place
    times: int
    plays: int


class Wait(TypedDict):
    place: Place
    times: int
    #: The median.
    seconds: int


class NoteEntry(TypedDict):
    id: str
    file: str
    seat: int
    seconds: int
    text: str
    is_on_moment: bool
    place: Place
    #: The lines from the place's own on.
    source: list[str]


class PlayEntry(TypedDict):
    id: str
    file: str
    scenario: str
    players: int
    bots: int
    seconds: int
    choices: int
    undos: int
    #: None if it was not finished.
    ending: str | None
    has_same_rules: bool


class PlaytestReport(TypedDict):
    title: str
    plays: list[PlayEntry]
    #: How many more had no people in them. Only their notes count.
    bots_only: int
    #: The median of the finished plays.
    seconds: int | None
    notes: list[NoteEntry]
    stopped: list[Count]
    lost: list[Count]
    undid: list[Count]
    slowest: list[Wait]
    read: list[Count]
    never_read: list[Place]
    never_seen: list[Place]
    skipped: list[dict[str, str]]


class _Spot(NamedTuple):
    key: str
    after: str = ""


def report_on(pack: Pack, received: Received) -> PlaytestReport:
    places = _Places(pack)
    sent = [one for one in received.plays if _has_people(one.play)]
    plays = [one.play for one in sent]
    entries = [_entry(one, received, places) for one in sent]
    finished = [entry["seconds"] for entry in entries if entry["ending"]]
    read = places.counts([_reads(play) for play in plays])
    known = {count["place"]["id"] for count in read}
    seen = {places.today(_Spot(_CARDS + id_)).key for play in plays for id_ in play.seen}
    paragraphs = (one for one in pack.paragraphs.values() if one.text and one.id not in known)
    cards = (_CARDS + card.id for card in pack.cards.values() if card.count)
    stops = ([_Spot(play.at, play.after)] for play in plays if not play.events[-1].ending)
    return {
        "title": pack.title,
        "plays": entries,
        "bots_only": len(received.plays) - len(sent),
        "seconds": median_low(finished) if finished else None,
        "notes": _notes(received, places),
        "stopped": places.counts(stops),
        "lost": places.counts(map(_losses, plays)),
        "undid": places.counts(map(_undos, plays)),
        "slowest": _slowest(plays, places),
        "read": read,
        "never_read": [places.of(_Spot(_JOURNAL + one.id)) for one in paragraphs],
        "never_seen": [places.of(_Spot(key)) for key in cards if key not in seen],
        "skipped": [{"file": name, "why": why} for name, why in received.skipped.items()],
    }


class _Places:
    """Where in today's pack a recorded key is."""

    def __init__(self, pack: Pack) -> None:
        self.playable = playable_of(pack)
        self._folder, self._program = pack.folder, self.playable.program
        self.renames, self._sources = Renames(self._program), Sources(pack.folder)

    def today(self, spot: _Spot) -> _Spot:
        key, after = self.renames.word(spot.key), self.renames.word(_JOURNAL + spot.after)
        return _Spot(key, "" if key.startswith(_JOURNAL) else after.removeprefix(_JOURNAL))

    def of(self, spot: _Spot) -> Place:
        (key, after), where = spot, self._where(spot)
        sort, id_ = "rule" if key else "end", key
        if key.startswith(_JOURNAL):
            sort, id_ = "paragraph", key.removeprefix(_JOURNAL)
        elif key.startswith(_CARDS) and (not where or key[len(_CARDS) :] in self._program.cards):
            sort, id_ = "card", key.removeprefix(_CARDS)
        file, line = (self._sources.name(where.path), where.line) if where else (None, None)
        return {"sort": sort, "id": id_, "after": after or None, "file": file, "line": line}

    def source(self, spot: _Spot) -> list[str]:
        lines = self._sources.definition(where) if (where := self._where(spot)) else []
        return [line.before for line in lines[:_SOURCE_LINES]]

    def counts(self, by_play: Iterable[Iterable[_Spot]]) -> list[Count]:
        times, plays = Counter[_Spot](), Counter[_Spot]()
        for spots in by_play:
            times.update(own := Counter(map(self.today, spots)))
            plays.update(own.keys())
        most_first = sorted(times, key=lambda spot: (-plays[spot], -times[spot], spot))
        return [{"place": self.of(s), "times": times[s], "plays": plays[s]} for s in most_first]

    def _where(self, spot: _Spot) -> Location | None:
        key = spot.key or _JOURNAL + spot.after
        if key.startswith(_CARDS) and (card := self._program.cards.get(key[len(_CARDS) :])):
            return card.where
        with suppress(KeyError):
            return self._program.routine(key).where
        return None


def _has_people(play: RecordedPlay) -> bool:
    return len(play.bots) < play.players or any(one.what == "choose" for one in play.events)


def _entry(sent: SentPlay, received: Received, places: _Places) -> PlayEntry:
    play, done = sent.play, Counter(event.what for event in sent.play.events)
    return {
        "id": sent.id,
        "file": relative_name(sent.file, received.folder),
        "scenario": places.renames.scenarios.get(play.scenario, play.scenario),
        "players": play.players,
        "bots": len(play.bots),
        "seconds": play.events[-1].seconds,
        "choices": done["choose"],
        "undos": done["undo"],
        "ending": play.events[-1].ending,
        "has_same_rules": play.rules == [places.playable.rules()],
    }


def _notes(received: Received, places: _Places) -> list[NoteEntry]:
    """In the order of the source."""
    notes = list[NoteEntry]()
    for sent in received.plays:
        for number, note in enumerate(sent.play.notes, 1):
            spot = places.today(_Spot(note.on) if note.on else _Spot(note.at, note.after))
            notes.append(
                {
                    "id": f"{sent.id}.{number}",
                    "file": relative_name(sent.file, received.folder),
                    "seat": note.seat,
                    "seconds": note.seconds,
                    "text": note.text,
                    "is_on_moment": not note.on,
                    "place": places.of(spot),
                    "source": places.source(spot),
                }
            )
    return sorted(notes, key=lambda one: (one["place"]["file"] or "~", one["place"]["line"] or 0))


def _reads(play: RecordedPlay) -> Iterator[_Spot]:
    return (_Spot(_JOURNAL + id_) for event in play.events for id_ in event.read)


def _spots(play: RecordedPlay) -> Iterator[_Spot]:
    """Where each event was chosen. An undo is where the choice that it took back was."""
    after, chosen = "", list[_Spot]()
    for event in play.events:
        spot = _Spot(event.at, after)
        if event.what == "choose":
            chosen.append(spot)
        # Taking back a sealed choice takes back several.
        while event.what == "undo" and chosen:
            if (last := chosen.pop()).key == event.at:
                spot, after = last, last.after
                break
        yield spot
        after = event.read[-1] if event.read else after


def _losses(play: RecordedPlay) -> Iterator[_Spot]:
    """Those that were then undone count too."""
    for event, spot in zip(play.events, _spots(play), strict=True):
        if event.ending == "defeat" and event.option is not None:
            yield _Spot(_JOURNAL + event.read[-1]) if event.read else spot


def _undos(play: RecordedPlay) -> Iterator[_Spot]:
    pairs = zip(play.events, _spots(play), strict=True)
    return (spot for event, spot in pairs if event.what == "undo")


def _slowest(plays: Iterable[RecordedPlay], places: _Places) -> list[Wait]:
    waits: dict[_Spot, list[int]] = defaultdict(list)
    for play in plays:
        for before, event in pairwise(play.events):
            if event.what == "choose":
                waits[places.today(_Spot(event.at))].append(event.seconds - before.seconds)
    medians = {spot: median_low(seconds) for spot, seconds in waits.items()}
    slowest = sorted(medians, key=lambda spot: (-medians[spot], spot))[:_SLOWEST]
    return [
        {"place": places.of(spot), "times": len(waits[spot]), "seconds": medians[spot]}
        for spot in slowest
        if medians[spot] > 0
    ]
