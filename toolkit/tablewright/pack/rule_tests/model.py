"""A checked rule test: a position, and a script of choices and expectations."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablewright.language.step_tree import Block
from tablewright.program.tree import Expression
from tablewright.source.findings import Finding, Location


@dataclass(frozen=True, slots=True, eq=False)
class ScriptLine:
    """One thing to do or to expect. A written line that lists several makes one for each."""

    verb: str
    where: Location
    #: The option, ending, paragraph or words of the log that it names.
    word: str = ""
    #: Its things or seats or, for `expect`, the parts of the condition worth showing.
    values: tuple[Expression, ...] = ()
    #: Whether `values` were written as a list.
    is_list: bool = False
    #: What it expects, or waits for.
    condition: Expression | None = None
    #: A seat's number, or a player.
    seat: Expression | None = None
    #: For `share`, the amount for each of `values`.
    amounts: tuple[Expression, ...] = ()
    names: Mapping[str, Expression] = field(default_factory=dict)
    steps: Block = ()


@dataclass(frozen=True, slots=True, eq=False)
class RuleTest:
    id: str
    #: The ids in RULES.md that it cites.
    rules: tuple[str, ...]
    scenario: str | None
    players: int | None
    seed: int
    given: Block
    #: None for the scenario's own steps.
    start: Block | None
    dice: tuple[str, ...]
    dice_at: Location
    script: tuple[ScriptLine, ...]
    #: What is wrong with the way it is written. With any, it fails unrun.
    errors: tuple[Finding, ...]
    where: Location
