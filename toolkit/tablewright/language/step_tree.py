"""Checked steps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from tablewright.program.speech import Question
from tablewright.program.tree import Expression, Picked
from tablewright.source.findings import Location
from tablewright.text.templates import Template

if TYPE_CHECKING:
    from tablewright.language.rules import Effect


@dataclass(slots=True, eq=False)
class Step:
    where: Location
    #: The author's own words for this step, in place of generated ones.
    says: str | None = field(default=None, kw_only=True)
    #: Targets to choose first. If one has no candidates, the step is passed over.
    picks: tuple[Picked, ...] = field(default=(), kw_only=True)


Block = tuple[Step, ...]
GameEnding = Literal["victory", "defeat", "neutral"]
ENDINGS: tuple[GameEnding, ...] = ("victory", "defeat", "neutral")


@dataclass(slots=True, eq=False)
class Change(Step):
    verb: Literal["set", "gain", "lose", "mark", "unmark"]
    target: Expression
    value: Expression


@dataclass(slots=True, eq=False)
class Call(Step):
    effect: "Effect"
    #: As far as the author gave them; the rest have defaults.
    arguments: Mapping[str, Expression]
    #: The argument, if any, that was given a list for a single thing: the effect runs for each.
    spread: str | None
    by: Expression | None
    result_name: str | None
    #: The bundle, if any, whose amounts the arguments are.
    bundle: Expression | None = None


# Numbers to lose, and effects to carry out. It can be paid if every part can be in full.
Cost = tuple[Change | Call, ...]


@dataclass(slots=True, eq=False)
class Let(Step):
    name: str
    value: Expression


@dataclass(slots=True, eq=False)
class If(Step):
    condition: Expression
    then: Block
    otherwise: Block


@dataclass(slots=True, eq=False)
class ForEach(Step):
    name: str
    items: Expression
    do: Block


@dataclass(slots=True, eq=False)
class Repeat(Step):
    times: Expression
    do: Block


@dataclass(slots=True, eq=False)
class While(Step):
    condition: Expression
    do: Block


@dataclass(slots=True, eq=False)
class Phase(Step):
    """The players carry out an effect in turn."""

    #: The name of the Local that stands for each player, who makes the call.
    each: str
    call: Call
    #: One of the named turn orders, or `listed`.
    way: str
    players: Expression
    first: Expression | None
    until: Expression | None
    #: The loop that it stands for.
    does: Step


@dataclass(slots=True, eq=False)
class Lay(Step):
    """Lays the tile that the Let before it has named."""

    name: str
    zone: Expression
    #: None asks a player.
    at: Expression | None
    by: Expression | None
    #: For when it fits nowhere.
    otherwise: Block
    #: The steps that it stands for.
    does: Step


@dataclass(slots=True, eq=False)
class Together(Step):
    do: Block


@dataclass(slots=True, eq=False)
class Abort(Step):
    effect: str
    #: Whether it is written as `return`, in that effect's own steps.
    is_return: bool = False


@dataclass(slots=True, eq=False)
class Act(Step):
    """One of the `PRIMITIVES`."""

    verb: str
    #: As far as they are given, in the order that it takes them.
    arguments: Mapping[str, Expression]
    #: The arguments that are one of two plain words, and were given the second.
    switches: frozenset[str]
    result_name: str | None


@dataclass(slots=True, eq=False)
class Choose(Step):
    name: str
    candidates: Expression
    question: Question
    #: One gives a single value. Some and order give a list, in the order chosen.
    how: Literal["one", "some", "order"]
    optional: bool
    at_least: Expression | None
    at_most: Expression | None
    #: A Lambda over a candidate. A scripted seat takes the highest.
    prefer: Expression | None


@dataclass(slots=True, eq=False)
class EveryoneChooses(Step):
    """Each of the players, as `you`, makes the choice in secret. Then each carries out `do`."""

    #: Starts the names that are made up for it.
    prefix: str
    players: Expression
    choice: Choose
    do: Block


@dataclass(slots=True, eq=False)
class Share(Step):
    """Split an amount, then run `do` with `it` and `share` for each that got any."""

    amount: Expression
    among: Expression
    question: Question
    #: Lambdas over a receiver.
    at_least: Expression | None
    at_most: Expression | None
    do: Block


@dataclass(slots=True, eq=False)
class Option:
    id: str | None
    text: Template | None
    condition: Expression | None
    cost: Cost
    do: Block
    prefer: Expression | None
    where: Location


@dataclass(slots=True, eq=False)
class Decide(Step):
    """`choices`, or `may`: one option that can be declined, in which case `otherwise` runs."""

    options: tuple[Option, ...]
    question: Question
    optional: bool
    otherwise: Block


@dataclass(slots=True, eq=False)
class Offer(Step):
    menus: tuple[str, ...]
    question: Question
    #: The label of the option to do nothing. Without one, an action must be taken.
    pass_label: str | None
    result_name: str | None
    #: Whether to offer again after an action.
    again: Expression | None = None


@dataclass(slots=True, eq=False)
class Modify(Step):
    things: Expression
    #: The name of the Local that stands for each thing. Each target is a Get on it.
    each: str
    changes: tuple[Change, ...]
    #: The effect whose end also ends this, or None for as long as the things stay in their zone.
    until: str | None


@dataclass(slots=True, eq=False)
class Run(Step):
    steps: Expression
    arguments: Mapping[str, Expression]
    by: Expression | None


@dataclass(slots=True, eq=False)
class Read(Step):
    paragraph: Expression
    by: Expression | None


@dataclass(slots=True, eq=False)
class Meet(Step):
    """Play out an encounter, and then its steps for the outcome."""

    card: Expression
    result_name: str | None


@dataclass(slots=True, eq=False)
class Say(Step):
    text: Template


@dataclass(slots=True, eq=False)
class Finish(Step):
    """End the game: with an ending for everyone, or with winners."""

    ending: GameEnding
    winners: Expression | None


@cache
def _parts_named(sort: Any) -> tuple[str, ...]:
    """The fields that may hold steps or expressions, last first."""
    has_parts = issubclass(sort, Step | Option | Question)
    return tuple(part.name for part in reversed(fields(sort))) if has_parts else ()


def walk_steps(steps: Block) -> Iterator[Step | Expression]:
    """Every step and expression in these steps, at any depth. Effects are not entered."""
    pending: list[Any] = [steps]
    while pending:
        item = pending.pop()
        if isinstance(item, (Step, Expression)):
            yield item
        if names := _parts_named(item.__class__):
            pending += [getattr(item, name) for name in names]
        elif isinstance(item, dict):
            pending += reversed(item.values())
        elif type(item) is tuple:
            pending += reversed(item)
