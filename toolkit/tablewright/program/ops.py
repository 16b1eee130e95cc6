"""The operations that steps, abilities and paragraphs are lowered to.

Each states its footprint. Whatever gives them a meaning matches on `Op` and ends in
`assert_never`, so that mypy names every place that a new one must be added to.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tablewright.program.deferred import NO_WORDS, Deferred
from tablewright.program.primitives import PRIMITIVES, Write
from tablewright.program.speech import Question
from tablewright.program.tree import Expression, Get, Index, Local, State, place_of
from tablewright.program.types import Choice, Range
from tablewright.source.findings import Location
from tablewright.text.templates import Template

Block = tuple["Op", ...]


class Footprint(NamedTuple):
    """What one operation does itself, apart from the blocks within it."""

    reads: tuple[Expression | None, ...] = ()
    writes: tuple[Write, ...] = ()
    blocks: tuple[Block, ...] = ()
    #: Whether it may put a question, to a player or to chance.
    asks: bool = False
    #: Whether it may start other routines: effects, cards' steps, paragraphs or abilities.
    enters: bool = False


def _naming(name: str | None) -> tuple[Write, ...]:
    return (Write("name", name),) if name else ()


@dataclass(slots=True, eq=False)
class _Op(ABC):
    where: Location
    #: Words the author's step that it came from. A stored program leaves this out.
    wording: Callable[[], str] | None = field(default=None, kw_only=True)

    @abstractmethod
    def footprint(self) -> Footprint: ...


@dataclass(slots=True, eq=False)
class Assign(_Op):
    """`let` gives a new name. The other verbs change a name, state, or a field of some things."""

    verb: Literal["let", "set", "gain", "lose", "mark", "unmark"]
    target: Expression
    value: Expression

    def footprint(self) -> Footprint:
        match place_of(self.target.node):
            case Local(name=name):
                return Footprint((self.value,), _naming(name))
            case State(field=state):
                return Footprint((self.value,), (Write("state", state.id),))
            case Get(field=own):
                keys: tuple[str, ...] = (own.id,)
            case place:
                assert isinstance(place, Index)
                keys = place.key.type.options if isinstance(place.key.type, Choice) else ("",)
        return Footprint((self.target, self.value), tuple(Write("field", key) for key in keys))


@dataclass(slots=True, eq=False)
class Modify(_Op):
    """Starts modifiers. Each change is to a field of the name `each`."""

    things: Expression
    each: str
    changes: tuple[Assign, ...]
    #: The effect whose end also ends them, or None for as long as the things stay in their zone.
    until: str | None

    def footprint(self) -> Footprint:
        return Footprint((self.things,), blocks=(self.changes,))


@dataclass(slots=True, eq=False)
class Act(_Op):
    """One of the `PRIMITIVES`."""

    name: str
    #: As far as they are given.
    arguments: Mapping[str, Expression]
    result: str | None = None

    def footprint(self) -> Footprint:
        writes = PRIMITIVES[self.name].writes + _naming(self.result)
        return Footprint(tuple(self.arguments.values()), writes)


@dataclass(slots=True, eq=False)
class Say(_Op):
    text: Template

    def footprint(self) -> Footprint:
        return Footprint(writes=(Write("log"),))


class Arm(NamedTuple):
    where: Location
    #: None always holds.
    condition: Expression | None
    do: Block


@dataclass(slots=True, eq=False)
class If(_Op):
    """Runs the first arm that holds."""

    arms: tuple[Arm, ...]
    otherwise: Block

    def footprint(self) -> Footprint:
        conditions = tuple(arm.condition for arm in self.arms)
        return Footprint(conditions, blocks=(*(arm.do for arm in self.arms), self.otherwise))


@dataclass(slots=True, eq=False)
class Loop(_Op):
    """While a condition holds, so many times, or with `name` for each item of a list."""

    how: Literal["while", "times", "each"]
    over: Expression
    do: Block
    name: str = ""

    def footprint(self) -> Footprint:
        return Footprint((self.over,), _naming(self.name), (self.do,))


@dataclass(slots=True, eq=False)
class Hold(_Op):
    """The triggers that its block sets off wait until the block is done."""

    do: Block

    def footprint(self) -> Footprint:
        return Footprint(blocks=(self.do,), enters=True)


@dataclass(slots=True, eq=False)
class Call(_Op):
    effect: str
    #: As far as the author gave them; the rest have defaults.
    arguments: Mapping[str, Expression]
    #: The argument, if any, that was given a list for a single thing: the effect runs for each.
    spread: str | None
    by: Expression | None
    result: str | None

    def footprint(self) -> Footprint:
        return Footprint((*self.arguments.values(), self.by), _naming(self.result), enters=True)


@dataclass(slots=True, eq=False)
class Enter(_Op):
    """Runs the card's steps, or reads the paragraph, that a value names. None does nothing."""

    sort: Literal["script", "paragraph"]
    target: Expression
    arguments: Mapping[str, Expression]
    by: Expression | None

    def footprint(self) -> Footprint:
        return Footprint((self.target, *self.arguments.values(), self.by), enters=True)


@dataclass(slots=True, eq=False)
class Meet(_Op):
    """Plays out an encounter, then its card's steps for the outcome, then `when` entries."""

    #: None draws one of the deck's cards at random.
    card: Expression | None
    deck: str | None
    result: str | None
    #: As a paragraph's way on: where each outcome leads. Without one of its own, an escape leads
    #: where a loss does, and any other outcome is stuck.
    ways: "Mapping[str, Leave] | None" = None

    def footprint(self) -> Footprint:
        ways = tuple((way,) for way in (self.ways or {}).values())
        return Footprint((self.card,), _naming(self.result), ways, asks=True, enters=True)


class Seal(NamedTuple):
    """The names under which a routine keeps track of a choice that players make at once."""

    #: All who choose, and those who have not finished, the one being asked first.
    players: str
    waiting: str
    #: Those who have chosen, and what each chose.
    asked: str
    answers: str


#: While each of those players is `you` in turn, a name that starts with this keeps the real one.
STARTER = "#you"


@dataclass(slots=True, eq=False)
class Choose(_Op):
    """`one` and `target` give a single value. `some` and `order` give a list, as it was chosen."""

    how: Literal["one", "target", "some", "order"]
    name: str
    candidates: Expression
    question: Question
    #: A Lambda over a candidate. A scripted seat takes the highest.
    prefer: Expression | None
    optional: bool = False
    at_least: Expression | None = None
    at_most: Expression | None = None
    #: For a target: what it is chosen for. That is passed over if there are no candidates.
    do: Block = ()
    #: Given if no other seat may learn the answer yet.
    seal: Seal | None = None

    def footprint(self) -> Footprint:
        reads = (self.candidates, self.question.by, self.at_least, self.at_most, self.prefer)
        return Footprint(reads, _naming(self.name), (self.do,), asks=True)


@dataclass(slots=True, eq=False)
class Share(_Op):
    """Splits an amount, then runs `do` with `it` and `share` for each that got any, as one Hold."""

    amount: Expression
    among: Expression
    question: Question
    #: Lambdas over a receiver.
    at_least: Expression | None
    at_most: Expression | None
    do: Block

    def footprint(self) -> Footprint:
        reads = (self.amount, self.among, self.question.by, self.at_least, self.at_most)
        return Footprint(reads, _naming("it") + _naming("share"), (self.do,), True, True)


#: Numbers to lose, and effects to carry out. It can be paid if every part can be in full.
Cost = tuple[Assign | Call, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    where: Location
    id: str | None
    condition: Expression | None
    #: Only says whether it is open: `do` begins by paying it.
    cost: Cost
    do: Block
    prefer: Expression | None = None
    #: Its label, as a template or else in plain words.
    text: Template | None = None
    words: Deferred[str] = NO_WORDS
    cost_words: Deferred[str] = NO_WORDS


@dataclass(slots=True, eq=False)
class Decide(_Op):
    """Runs the option that is chosen, or `otherwise` if none is open or it is declined."""

    options: tuple[Option, ...]
    question: Question
    optional: bool
    otherwise: Block

    def footprint(self) -> Footprint:
        reads = (part for option in self.options for part in (option.condition, option.prefer))
        blocks = (*(option.do for option in self.options), self.otherwise)
        return Footprint((*reads, self.question.by), blocks=blocks, asks=True)


@dataclass(slots=True, eq=False)
class Offer(_Op):
    """Runs an action from these menus. Queued triggers and `when` entries run before and after."""

    menus: tuple[str, ...]
    question: Question
    #: The label of the option to do nothing. Without one, an action must be taken.
    pass_label: str | None
    result: str | None
    #: Whether to offer again after an action.
    again: Expression | None

    def footprint(self) -> Footprint:
        return Footprint((self.question.by, self.again), _naming(self.result), (), True, True)


@dataclass(slots=True, eq=False)
class Roll(_Op):
    """A paragraph's way on. A total that no band holds is stuck."""

    dice: int
    sides: int
    plus: Expression | None
    bands: "tuple[tuple[Range, Leave], ...]"

    @property
    def totals(self) -> range:
        """What the dice can come to, before `plus`."""
        return range(self.dice, self.dice * self.sides + 1)

    def footprint(self) -> Footprint:
        return Footprint((self.plus,), (Write("log"),), tuple((to,) for _, to in self.bands), True)


@dataclass(slots=True, eq=False)
class Watch(_Op):
    """Reads the paragraph of each `when` entry that holds for the first time."""

    def footprint(self) -> Footprint:
        return Footprint(enters=True)


@dataclass(slots=True, eq=False)
class Leave(_Op):
    """Never comes back.

    `finish` ends the game: `to` is victory, defeat, neutral or stuck. `abort` cuts short the
    effect `to`. `goto` turns to the paragraph `to`, which is empty if it is not written yet.
    `back` ends a reading.
    """

    how: Literal["finish", "abort", "goto", "back"]
    to: str = ""
    winners: Expression | None = None
    #: A link as its author wrote it.
    written: str = ""

    def footprint(self) -> Footprint:
        return Footprint((self.winners,), enters=True)


Op = (
    Assign | Modify | Act | Say | If | Loop | Hold | Call | Enter | Meet
    | Choose | Share | Decide | Offer | Roll | Watch | Leave
)  # fmt: skip
