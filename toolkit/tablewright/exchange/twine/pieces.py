"""What a passage does, in terms that no longer depend on its story format."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tablewright.exchange.twine.code import StoryCode, indexed, literal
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
class Shown:
    """A value in the prose."""

    code: StoryCode
    where: Location


@dataclass(slots=True, eq=False)
class Kept:
    """Something that is not translated, and is listed as it was written."""

    words: str
    where: Location
    #: `code` may change variables and lead to the passages that it names. So may a `passage`,
    #: which could not be read but for its links. A `doubt` is translated, but may play otherwise.
    #: What is `shown`, and a `picture`, are only to look at. An `aside` is not even that.
    sort: Literal["code", "passage", "doubt", "shown", "picture", "aside"] = "code"
    #: If it is a macro, which may prove to be a widget: its name, and what it is given.
    macro: str = ""
    arguments: tuple[StoryCode, ...] = ()
    #: Whether a `loop` follows, which holds what stands between its tags.
    encloses: bool = False


@dataclass(slots=True, eq=False)
class Assignment:
    name: str
    value: StoryCode
    words: str
    where: Location


class Loop(NamedTuple):
    """The `value` of a `loop`. It goes on while that one's part holds, or for each member of it."""

    #: The variables for each member's key and value, either of which may be blank.
    each: tuple[str, str] | None = None
    first: tuple[Assignment, ...] = ()
    between: tuple[Assignment, ...] = ()

    def steps(self, subject: StoryCode, where: Location) -> list[Assignment]:
        """All that it sets, in some round or other."""
        values = (StoryCode("key"), indexed(subject, StoryCode("key")))
        pairs = zip(self.each or (), values, strict=False)
        each = (Assignment(name, value, "", where) for name, value in pairs if name)
        return [*self.first, *self.between, *each]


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
    #: Whether a macro such as `goto` makes it, and not the link that holds it.
    is_command: bool = False


@dataclass(slots=True, eq=False)
class Link:
    """Something to click. A plain link's body is one Jump."""

    label: str
    body: list["Piece"]
    #: Whether it is still there after a click that leads nowhere.
    repeats: bool = False
    #: Whether its label stands in the prose.
    is_shown: bool = True
    #: The flag that is true while it is on the page, if it can come or go between clicks.
    offered: str | None = None


@dataclass(slots=True, eq=False)
class Span:
    """Pieces that are not simply run in their place. None is left by the time of laying out."""

    #: A `region`, shown or `hidden`, is a named part of the page, which the next four act on.
    #: `later` runs once the page is up, and an `event` whenever its condition comes to hold.
    #: Links within a `capture` remember the variables that it names.
    sort: Literal[
        "region",
        "hidden",
        "replace",
        "append",
        "show",
        "hide",
        "later",
        "event",
        "silent",
        "widget",
        "capture",
    ]
    name: str
    body: list["Piece"]
    where: Location
    words: str = ""


Piece = Text | Shown | Kept | Assignment | When | Jump | Link | Span
#: By paragraph id.
Passages = dict[str, list[Piece]]


def walk(pieces: Iterable[Piece], into_links: bool = True) -> Iterator[Piece]:
    pending = list(pieces)[::-1]
    while pending:
        yield (piece := pending.pop())
        if isinstance(piece, When):
            pending += reversed([*piece.then, *piece.otherwise])
        elif isinstance(piece, Span) or (isinstance(piece, Link) and into_links):
            pending += reversed(piece.body)


def rewritten(
    pieces: Iterable[Piece], change: Callable[[Piece], Iterable[Piece]], into_links: bool = True
) -> list[Piece]:
    """With what `change` makes of each piece, innermost first."""
    result: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, When):
            arms = (rewritten(arm, change, into_links) for arm in (piece.then, piece.otherwise))
            piece = When(piece.test, piece.where, *arms)
        elif isinstance(piece, Span) or (isinstance(piece, Link) and into_links):
            piece = replace(piece, body=rewritten(piece.body, change, into_links))
        result += change(piece)
    return result


def all_rewritten(passages: Passages, change: Callable[[Piece], Iterable[Piece]]) -> Passages:
    return {id_: rewritten(pieces, change) for id_, pieces in passages.items()}


def all_pieces(passages: Passages) -> list[Piece]:
    return [piece for pieces in passages.values() for piece in walk(pieces)]


def recoded(piece: Piece, change: Callable[[StoryCode], StoryCode]) -> Piece:
    """With `change` made to each part of its own code."""
    match piece:
        case When(test):
            return replace(piece, test=test.mapped(change))
        case Assignment(value=value):
            return replace(piece, value=value.mapped(change))
        case Shown(code):
            return replace(piece, code=code.mapped(change))
        case Jump(StoryCode() as target):
            return replace(piece, target=target.mapped(change))
    return piece


def code_of(piece: Piece) -> tuple[StoryCode, ...]:
    match piece:
        case When(code) | Shown(code) | Assignment(value=code) | Jump(StoryCode() as code):
            return (code,)
    return piece.arguments if isinstance(piece, Kept) else ()


def flagged(name: str, value: bool, where: Location) -> Assignment:
    return Assignment(name, literal(value), "", where)


def loss(name: str, where: Location, lingers: bool = False) -> Assignment:
    """Stands where untranslated code may change a variable, or from there on if it `lingers`."""
    return Assignment(name, StoryCode("lost", lingers), "", where)


def is_loss(assign: Assignment) -> bool:
    return assign.value.form == "lost"


def is_code(piece: Piece) -> bool:
    return isinstance(piece, Kept) and piece.sort in ("code", "passage")


def is_read(piece: Piece) -> bool:
    """Whether it puts words before the reader."""
    if isinstance(piece, Kept):
        return piece.sort not in ("code", "doubt", "aside")
    return isinstance(piece, Text | Shown) and not is_blank(piece)


def acts(pieces: Iterable[Piece]) -> bool:
    """Whether they do more than show words."""
    return any(isinstance(piece, Assignment | Jump) for piece in walk(pieces))


def jumps_in(pieces: list[Piece], into_links: bool = True) -> list[Jump]:
    return [p for p in walk(pieces, into_links) if isinstance(p, Jump) and not p.is_include]


def steps_in(pieces: Iterable[Piece]) -> list[Assignment]:
    return [piece for piece in walk(pieces) if isinstance(piece, Assignment)]


def codes_in(pieces: Iterable[Piece]) -> Iterator[StoryCode]:
    return (code for piece in walk(pieces) for code in code_of(piece))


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
