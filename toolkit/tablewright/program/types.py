"""The types of fields, state and expressions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.spelling import join_words

if TYPE_CHECKING:
    from tablewright.program.tree import Expression


@dataclass(frozen=True, slots=True)
class Simple:
    """A type with nothing more to say about it than its name."""

    name: str


NUMBER = Simple("number")
# A number with a fraction. It is printed, and no rule can use it.
DECIMAL = Simple("decimal")
FLAG = Simple("flag")
TEXT = Simple("text")
PARAGRAPH = Simple("paragraph")
POINT = Simple("point")
#: A cell for a tile, with a turn; and the edges of laid tiles that join up.
PLACEMENT, REGION = Simple("placement"), Simple("region")
NOTHING = Simple("nothing")
# Given to whatever was reported as faulty. It fits everywhere, so one slip gives one finding.
UNKNOWN = Simple("unknown")


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple[str, ...]


OUTCOME = Choice(("won", "lost", "escaped"))


@dataclass(frozen=True, slots=True)
class Parts:
    """A status with numbered boxes."""

    count: int


@dataclass(frozen=True, slots=True)
class Thing:
    """A card, player or space of one of these kinds, or none."""

    kinds: frozenset[str]


@dataclass(frozen=True, slots=True)
class Zone:
    holds: Thing


@dataclass(frozen=True, slots=True)
class ListOf:
    item: "Type"


@dataclass(frozen=True, slots=True)
class RangeTable:
    item: "Type"


@dataclass(frozen=True, slots=True)
class Record:
    fields: Mapping[str, "Field"] = field(hash=False)


@dataclass(frozen=True, slots=True)
class Steps:
    """Steps written on a card, for the rules to run. `takes` are the names they are given."""

    takes: Mapping[str, "Field"] = field(hash=False)


@dataclass(frozen=True, slots=True)
class Formula:
    """An expression written on a card, worked out each time that it is read."""

    result: "Type"


Type = Simple | Choice | Parts | Thing | Zone | ListOf | RangeTable | Record | Steps | Formula


@dataclass(slots=True, eq=False)
class Field:
    """A named, typed value: a kind's field, a piece of state or an effect's argument."""

    id: str
    type: Type
    where: Location
    #: What players see it called.
    name: str
    optional: bool = False
    #: False for a field with a `start`, which play keeps and cards do not show.
    printed: bool = True
    #: Whether the log tells of its changes, and whether its name is one that its author gave.
    logged: bool = False
    named: bool = False
    minimum: "Expression | None" = None
    maximum: "Expression | None" = None
    start: "Expression | None" = None
    default: "Expression | None" = None
    #: The kind that an argument is worked out for, once for each thing asked about.
    about: Thing | None = None
    #: The definition as written.
    source: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False)
class ZoneRule:
    id: str
    name: str
    #: The kind that has one each, or None for a shared zone.
    for_each: str | None
    holds: Thing
    seen_by: Literal["everyone", "owner", "team", "nobody"]
    in_play: bool
    where: Location


def thing(*kinds: str) -> Thing:
    return Thing(frozenset(kinds))


def describe(type_: Type) -> str:
    """The type in an author's words, to follow 'is' or 'needs'."""
    match type_:
        case Choice(options):
            return f"one of {join_words(options, 'or')}" if len(options) > 1 else "a word"
        case Parts():
            return "a status with parts"
        case Thing(kinds):
            return _with_article(join_words(sorted(kinds), "or"))
        case Zone():
            return "a zone"
        case ListOf(item):
            return f"a list (each {describe(item)})"
        case RangeTable():
            return "a range table"
        case Record():
            return "a record"
        case Steps():
            return "steps"
        case Formula(result):
            return describe(result)
    return _SIMPLE_WORDS.get(type_.name) or _with_article(type_.name)


_SIMPLE_WORDS = {"flag": "a yes or no", "text": "text", "nothing": "nothing"}


def _with_article(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeio' else 'a'} {noun}"


def item_type(listed: Type) -> Type:
    return listed.item if isinstance(listed, ListOf) else UNKNOWN


def blank_value(type_: Type) -> int | bool | str | tuple[()]:
    """What a field holds before anything is put in it."""
    if isinstance(type_, ListOf | Parts | RangeTable):
        return ()
    return 0 if type_ == NUMBER else False if type_ == FLAG else ""


class Team(NamedTuple):
    #: "" if it has none.
    name: str
    #: With as many players as its scenario can have.
    seats: tuple[int, ...]


class Range(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        if self.high == limits.NUMBER:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high
