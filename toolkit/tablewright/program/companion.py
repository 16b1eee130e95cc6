"""A journal for a group with the real box: a program that keeps their statuses, and its words.

Whatever the program says, asks or offers is the key of a `Line`, so a save suits any language.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tablewright.program.model import Program
from tablewright.program.ops import Cost, Op
from tablewright.program.tree import Expression
from tablewright.text.markup import Block

#: Every key starts with this, and goes on with its paragraph's id.
KEY = "\0"
#: After a key, each of these brings a value, which its line has a `slot` for.
VALUE = "\1"
#: A paragraph of no book, which only reads each `when` entry that is due.
WATCHING = "%.watch"

#: Of what is said, `kept` has been carried out and `told` is for the group to do. A `question` is
#: about their table, `marks` asks what has become of some statuses, and `way` leads on.
Role = Literal[
    "heading", "story", "kept", "told", "question", "marks", "way", "option", "unlisted"
]  # fmt: skip


def slot(number: int) -> str:
    """A character that is no letter, and so in no author's text."""
    return chr(0x10FF00 + number)


class Line(NamedTuple):
    role: Role
    text: Sequence[Block]
    #: A choice's costs and steps, or a heading's number.
    note: Sequence[Block] = ()
    #: Those to show beside a question.
    statuses: tuple[str, ...] = ()
    #: Where to ask again from, if a status is corrected while this question is open.
    again: Op | None = None
    #: Where an unlisted choice leads.
    target: str = ""


class KeptStatus(NamedTuple):
    name: str
    #: The words of a choice.
    labels: Sequence[str]
    #: Its `when` entries, by their keys.
    reminders: Mapping[str, Sequence[Block]]


class Place(NamedTuple):
    """A place, a scenario's beginning, or a part of the book."""

    title: str
    #: What is read if no number is given.
    start: str | None
    verses: Mapping[int, str]


class Link(NamedTuple):
    target: str
    #: Whether the statuses allow it, at best. None always holds.
    gate: Expression | None = None
    #: What it costs in statuses.
    cost: Cost = ()


@dataclass(frozen=True, slots=True, eq=False)
class Companion:
    program: Program
    #: A digest that stays the same for as long as each key means the same line.
    shape: str
    lines: Mapping[str, Line]
    statuses: Mapping[str, KeptStatus]
    #: The statuses that rules outside the journal may change.
    ruled: tuple[str, ...]
    #: The names of those on the printed sheet that cannot be kept here.
    on_paper: tuple[str, ...]
    places: tuple[Place, ...]
    #: By paragraph. Under "" are those that a group can be sent to from outside the book.
    links: Mapping[str, Sequence[Link]]
    #: The book's own notes, such as how to fight.
    notes: Sequence[Block]
