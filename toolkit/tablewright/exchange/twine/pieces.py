"""What a passage does, in terms that no longer depend on its story format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from tablewright.exchange.twine.code import StoryCode
from tablewright.source.findings import Location

#: Targets that are no passage's name, since a name holds no control character.
BACK, UNDO, RESTART = "\1back", "\1undo", "\1restart"
#: What each copy of a choice counts for against the limit on a story's size.
CHOICE_WEIGHT = 5


@dataclass(slots=True, eq=False)
class Text:
    """Prose, still in the story format's markup."""

    text: str


@dataclass(slots=True, eq=False)
class Kept:
    """Something that is not translated, and is shown as it was written."""

    words: str
    where: Location
    #: `code` may change variables and lead to the passages that it names. `shown` does neither.
    #: `passage` is code too: a whole passage that could not be read, but for its links.
    sort: Literal["code", "shown", "passage"] = "code"


@dataclass(slots=True, eq=False)
class Assignment:
    name: str
    value: StoryCode
    words: str
    where: Location


@dataclass(slots=True, eq=False)
class When:
    test: StoryCode
    where: Location
    then: list["Piece"] = field(default_factory=list)
    otherwise: list["Piece"] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Jump:
    #: A passage's name, or the code that works one out.
    target: str | StoryCode
    where: Location
    #: Whether the passage is shown within this one, which then goes on.
    is_include: bool = False


@dataclass(slots=True, eq=False)
class Link:
    """Something to click. A plain link's body is one Jump."""

    label: str
    body: list["Piece"]
    #: Whether it is still there after a click that leads nowhere.
    repeats: bool = False
    #: Whether its label stands in the prose.
    is_shown: bool = True


Piece = Text | Kept | Assignment | When | Jump | Link


def walk(pieces: Iterable[Piece], into_links: bool = True) -> Iterator[Piece]:
    pending = list(pieces)[::-1]
    while pending:
        yield (piece := pending.pop())
        if isinstance(piece, When):
            pending += reversed([*piece.then, *piece.otherwise])
        elif isinstance(piece, Link) and into_links:
            pending += reversed(piece.body)


def jumps_in(pieces: list[Piece], into_links: bool = True) -> list[Jump]:
    return [p for p in walk(pieces, into_links) if isinstance(p, Jump) and not p.is_include]


def codes_in(pieces: Iterable[Piece]) -> Iterator[StoryCode]:
    for piece in walk(pieces):
        if isinstance(piece, When | Assignment):
            yield piece.test if isinstance(piece, When) else piece.value


def is_blank(piece: Piece) -> bool:
    return isinstance(piece, Text) and not piece.text.strip("\\ \n\t\xa0")


def always_leaves(pieces: Iterable[Piece]) -> bool:
    return any(
        (isinstance(piece, Jump) and not piece.is_include)
        or (
            isinstance(piece, When) and always_leaves(piece.then) and always_leaves(piece.otherwise)
        )
        for piece in pieces
    )


def weight(piece: Piece) -> int:
    """What it counts for against the limit on a story's size, without what it holds."""
    match piece:
        case Text(words) | Kept(words) | Link(words):
            return 1 + len(words) // 100
        case When(StoryCode(words=words)) | Assignment(words=words):
            return 1 + len(words) // 20
    return 1
