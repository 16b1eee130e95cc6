"""A pack's story: sections of paragraphs, each with one way on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tablewright.language.step_tree import Cost, Step
from tablewright.program.speech import Passage
from tablewright.program.tree import Expression
from tablewright.program.types import Range
from tablewright.source.findings import Location

Ending = Literal["victory", "defeat", "neutral", "back"]
#: The keys that give a paragraph its way on.
WAY_KEYS = ("goto", "choices", "branch", "roll", "encounter", "visit", "end")


@dataclass(frozen=True, slots=True)
class Goto:
    #: `section.paragraph`, or None where the link names a paragraph that is not written yet.
    target: str | None
    written: str
    where: Location


@dataclass(frozen=True, slots=True)
class End:
    ending: Ending
    where: Location


@dataclass(frozen=True, slots=True)
class StoryChoice:
    id: str | None
    text: str
    condition: Expression | None
    cost: Cost
    do: tuple[Step, ...]
    #: None where the author has written neither `goto` nor `end`.
    then: Goto | End | None
    unlisted: bool
    where: Location


@dataclass(frozen=True, slots=True)
class Choices:
    choices: tuple[StoryChoice, ...]


@dataclass(frozen=True, slots=True)
class Arm:
    condition: Expression | None
    then: Goto
    where: Location


@dataclass(frozen=True, slots=True)
class Branch:
    arms: tuple[Arm, ...]


@dataclass(frozen=True, slots=True)
class Roll:
    dice: int
    sides: int
    plus: Expression | None
    bands: tuple[tuple[Range, Goto], ...]
    where: Location


@dataclass(frozen=True, slots=True)
class Encounter:
    card: str | None
    deck: str | None
    #: By `won`, `lost` and `escaped`, as far as they are written.
    outcomes: Mapping[str, Goto]
    where: Location


@dataclass(frozen=True, slots=True)
class Visit:
    read: Goto
    then: Goto


WayOn = Goto | End | Choices | Branch | Roll | Encounter | Visit


@dataclass(frozen=True, slots=True, eq=False)
class Paragraph:
    #: `section.paragraph`
    id: str
    section: str
    title: str | None
    text: tuple[Passage, ...]
    do: tuple[Step, ...]
    #: None where no way on is written.
    way: WayOn | None
    #: Paragraphs that `read` steps enter, from its own steps and those of its choices.
    reads: tuple[Goto, ...]
    number: int | None
    #: The finding codes silenced here, its section's included, each with its reason.
    allow: Mapping[str, str]
    where: Location
    #: The pack that first wrote it, counted from 0 in the order that packs are read.
    layer: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    id: str
    title: str
    #: `section.paragraph`, or None while the section has no paragraphs.
    start: str | None
    paragraphs: tuple[str, ...]
    numbering: Literal["section", "book", "shuffled"]
    where: Location


def links_of(way: WayOn | None) -> list[Goto]:
    """Every link that a way on holds, in the order written."""
    match way:
        case Goto():
            return [way]
        case Choices(choices):
            return [choice.then for choice in choices if isinstance(choice.then, Goto)]
        case Branch(arms):
            return [arm.then for arm in arms]
        case Roll():
            return [link for _, link in way.bands]
        case Encounter():
            return list(way.outcomes.values())
        case Visit(read, then):
            return [read, then]
    return []
