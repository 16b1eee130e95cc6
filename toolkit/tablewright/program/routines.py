"""Whatever has operations to run: effects, abilities, paragraphs, scenarios and cards' steps."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tablewright.program.deferred import NO_WORDS, Deferred
from tablewright.program.ops import Assign, Block, Cost, Decide, Footprint
from tablewright.program.speech import Passage
from tablewright.program.tree import Expression
from tablewright.program.types import Field, Range, Team
from tablewright.source.findings import Location
from tablewright.text.templates import Template


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Routine:
    #: `effects.draw`, `journal.ferry.landing`, `cards.wolf.1`...
    key: str
    where: Location
    do: Block
    #: The author's steps in brief, by which a save can tell whether they have changed.
    outline: Deferred[str] = NO_WORDS

    def footprint(self) -> Footprint:
        return Footprint(blocks=(self.do,))


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Effect(Routine):
    id: str
    takes: Mapping[str, Field]
    result: Field | None
    #: Whether each call starts a new turn. It ends by running queued triggers and `when` entries.
    checkpoint: bool
    needs: Expression | None
    #: What must hold for a call to pay a cost.
    payable: Expression | None
    log: Template | None

    @property
    def shared(self) -> tuple[str, ...]:
        """The names that a trigger on it sees and, if it comes first, may change."""
        return (*self.takes, "result") if self.result else tuple(self.takes)

    def footprint(self) -> Footprint:
        defaults = (taken.default for taken in self.takes.values())
        return Footprint((self.needs, self.payable, *defaults), blocks=(self.do,))


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Trigger(Routine):
    """If it can be declined, `do` is one Decide."""

    #: The zones from which a card's ability works. Empty means every zone that is `in_play`.
    zones: tuple[str, ...]
    conditions: tuple[Expression, ...]
    effect: str
    timing: Literal["before", "instead_of", "when"]
    queued: bool
    limit: int | None
    cost: Cost

    @property
    def can_be_declined(self) -> bool:
        return any(isinstance(op, Decide) and op.question.names_card for op in self.do)

    def footprint(self) -> Footprint:
        return Footprint(self.conditions, blocks=(self.do,))


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Action(Routine):
    """`do` begins by paying `cost`."""

    zones: tuple[str, ...]
    conditions: tuple[Expression, ...]
    #: What a rule test calls it.
    id: str
    menu: str
    #: It is offered once for each way of filling these names.
    targets: Mapping[str, Expression]
    cost: Cost
    limit: int | None
    prefer: Expression | None
    #: Its label, as a template or else in plain words: on a card, and as a rule of its own.
    text: Template | None
    words: Deferred[str]
    name: Deferred[str]
    cost_words: Deferred[str]

    def footprint(self) -> Footprint:
        reads = (*self.conditions, *self.targets.values(), self.prefer)
        return Footprint(reads, blocks=(self.do,))


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Modifier:
    """Each change is to a field of the name `each`, for as long as the ability works."""

    key: str
    where: Location
    zones: tuple[str, ...]
    conditions: tuple[Expression, ...]
    things: Expression
    each: str
    changes: tuple[Assign, ...]

    def footprint(self) -> Footprint:
        return Footprint((*self.conditions, self.things), blocks=(self.changes,))


Ability = Trigger | Action | Modifier


class ReaderQuestion(NamedTuple):
    """An `ask("...")`. Its answer is kept under `tree.answer_name`."""

    words: str
    where: Location
    #: Whether the text hangs on it, so that it is put before the text is shown.
    is_early: bool
    #: Whether it is written more than once.
    is_repeated: bool


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Paragraph(Routine):
    #: `section.paragraph`
    id: str
    title: str | None
    text: tuple[Passage, ...]
    #: In the order that they are put.
    questions: tuple[ReaderQuestion, ...]
    #: Follows `do`, and always leaves: a Leave, an Enter and a Leave, or one If, Decide, Roll or
    #: Meet, whose arms, options, bands and outcomes are in the order written.
    way: Block

    def footprint(self) -> Footprint:
        conditions = tuple(passage.condition for passage in self.text)
        return Footprint(conditions, blocks=(self.do, self.way), asks=bool(self.questions))


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Scenario(Routine):
    id: str
    title: str
    #: The paragraph that is read after `do`: None if there is none, empty if it is not written.
    start: str | None
    #: Reads that paragraph, and ends the game if the story comes back.
    way: Block
    players: Range
    #: The names of the seats that the rules play. They follow those of its `players`.
    scripted_seats: tuple[str, ...]
    #: Those of the names that are plural.
    plural_seats: tuple[str, ...]
    teams: tuple[Team, ...]
    map: str | None
    next: str | None
    abilities: tuple[Ability, ...]
    #: Whether the pack itself defines it, and not one that it extends.
    is_own: bool

    def footprint(self) -> Footprint:
        return Footprint(blocks=(self.do, self.way))
