"""What players are asked and told. The author's tree holds these too, just as they are."""

from dataclasses import dataclass
from typing import NamedTuple

from tablewright.program.deferred import NO_WORDS, Deferred
from tablewright.program.tree import Expression
from tablewright.text.templates import Template


@dataclass(frozen=True, slots=True, eq=False)
class Question:
    """Who decides, and what they are asked."""

    #: None for `you`.
    by: Expression | None = None
    by_chance: bool = False
    ask: Template | None = None
    #: The label of each candidate, as `it`.
    text: Template | None = None
    #: What is asked where there is no `ask`.
    prompt: Deferred[str] = NO_WORDS
    #: Whether the prompt follows the name of the card `this`.
    names_card: bool = False


class Passage(NamedTuple):
    """A part of a paragraph's text: `text` if the condition holds, else `otherwise`."""

    text: str
    condition: Expression | None = None
    otherwise: str = ""
