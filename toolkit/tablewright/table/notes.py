"""What a player can leave a note on: the verses and cards that they are shown, or the moment."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from tablewright.program.model import Program
from tablewright.source import limits
from tablewright.source.findings import UsageError
from tablewright.table.game import paragraphs_read
from tablewright.table.offers import in_sight
from tablewright.table.scene import Scene
from tablewright.table.session import Session
from tablewright.table.views import ThingView, cards_in, options_of, outer_zones

_OPENING_WORDS = 7


class Subjects(NamedTuple):
    """Each is its name, by what the form sends for it."""

    #: The latest first.
    verses: dict[str, str]
    cards: dict[str, str]


def subjects_in(scene: Scene) -> Subjects:
    told = (line for line in reversed(scene.log) if line.sort == "story" and line.paragraph)
    verses = {handle_of(line.paragraph): _opening(line.text) for line in told}
    return Subjects(verses, {card["card"]: card["name"] for card in _things(scene) if card["card"]})


def leave_note(session: Session, fields: Mapping[str, str]) -> None:
    """The viewer's `text`, on the `verse` or the `card` that the form names, if any."""
    now, on = session.now, ""
    text = note_text(fields, now.playable.program)
    if verse := verse_named(fields, paragraphs_read(now.game, 0)):
        on = f"journal.{verse}"
    elif fields.get("card") in now.playable.program.cards:
        on = f"cards.{fields['card']}"
    session.recorder.note(now, session.viewer, on, text)


def note_text(fields: Mapping[str, str], program: Program) -> str:
    text = fields.get("text", "").replace("\r\n", "\n").strip()
    if not 0 < len(text) <= limits.NOTE_CHARACTERS:
        raise UsageError(program.phrase("table_note_length", number=limits.NOTE_CHARACTERS))
    return text


def verse_named(fields: Mapping[str, str], read: Iterable[str]) -> str:
    """Empty unless it is among those that have been read."""
    return next((id_ for id_ in read if handle_of(id_) == fields.get("verse")), "")


def _things(scene: Scene) -> Iterator[ThingView]:
    view = scene.view
    yield from (shown := list(in_sight(view)))
    held = (zone for thing in shown for zone in thing["zones"])
    yield from cards_in([*outer_zones(view), *held], with_piles=True)
    yield from (thing for option in options_of(view) for thing in option["things"])
    for board in view["boards"]:
        yield from (tile["thing"] for tile in (*board["tiles"], board["laying"]) if tile)


def handle_of(paragraph: str) -> str:
    """An id may give the story away."""
    return hashlib.sha256(paragraph.encode()).hexdigest()[:12]


def _opening(text: str) -> str:
    words = text.replace("*", "").split(maxsplit=_OPENING_WORDS)
    return " ".join(words[:_OPENING_WORDS]) + ("…" if words[_OPENING_WORDS:] else "")
