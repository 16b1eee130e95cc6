"""What a book says, in reading order, with nothing about how it looks.

Words are the blocks and runs of `text.markup`, with icons by name and more marks: `link`, whose
`to` is a paragraph's id; `draft`, for what is not written yet; and `picture`, from `figures`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tablewright.text.markup import Block, Run

Role = Literal["story", "variant", "rule", "choice", "outcome", "onward", "ending"]


@dataclass(frozen=True, slots=True)
class Part:
    """A stretch of a verse.

    `story` is read aloud, and so is a `variant` if its `note` holds. A `rule` is carried out. A
    `choice` is for the reader to take, an `outcome` is decided for them, and `onward` is the only
    way on.
    """

    role: Role
    text: Sequence[Block] = ()
    #: Its conditions, costs and effects.
    note: Sequence[Block] = ()
    #: Where it sends the reader.
    way: Sequence[Run] = ()

    def runs(self) -> Iterator[Run]:
        for block in (*self.text, *self.note):
            yield from block.get("runs", ())
        yield from self.way


@dataclass(frozen=True, slots=True)
class Verse:
    #: `section.paragraph`
    id: str
    number: int
    title: Sequence[Run]
    parts: Sequence[Part]

    def runs(self) -> Iterator[Run]:
        yield from self.title
        for part in self.parts:
            yield from part.runs()


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    #: The numbers of the places whose journal this is.
    places: Sequence[str]
    #: Says where to begin, if that is not at the first verse.
    preface: Sequence[Part]
    #: In the order of their numbers.
    verses: Sequence[Verse]


@dataclass(frozen=True, slots=True)
class Notice:
    """Something to read before play."""

    title: str
    parts: Sequence[Part]


@dataclass(frozen=True, slots=True)
class Imprint:
    """What every book of a pack says of the pack itself."""

    #: A picture, or none.
    cover: Sequence[Run]
    #: Lines for the cover: its authors and its version.
    byline: Sequence[str]
    credits_title: str
    credits: Sequence[str]


@dataclass(frozen=True, slots=True)
class Rulebook:
    title: str
    subtitle: str
    contents_title: str
    imprint: Imprint
    blocks: Sequence[Block]


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True, slots=True)
class ScenarioSheet:
    title: str
    players: str
    text: Sequence[Block]
    figures: Sequence[Run]
    topics: Sequence[Topic]


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    subtitle: str
    contents_title: str
    notices: Sequence[Notice]
    chapters: Sequence[Chapter]
    imprint: Imprint


@dataclass(frozen=True, slots=True)
class TickBox:
    label: str
    #: Whether play begins with it marked.
    marked: bool


@dataclass(frozen=True, slots=True)
class Status:
    id: str
    name: str
    #: With none, players write its value on a line.
    boxes: Sequence[TickBox]
    #: Its start and its bounds, where the boxes do not show them.
    note: str
    #: Paragraphs to read once, as it changes.
    reminders: Sequence[Sequence[Run]]
    #: Whether any number of its boxes may be marked, and not just one.
    has_marks: bool = False


@dataclass(frozen=True, slots=True)
class StatusGroup:
    title: str
    statuses: Sequence[Status]


@dataclass(frozen=True, slots=True)
class StatusSheet:
    game: str
    title: str
    instructions: str
    groups: Sequence[StatusGroup]
