"""What players are asked and told. The author's tree holds these too, just as they are."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tablewright.program.deferred import NO_WORDS, Deferred
from tablewright.program.tree import Expression
from tablewright.text.templates import Template

#: State that a paragraph's text shows.
SHOWN = re.compile(r"\{\{ *+(\w++) *+\}\}")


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
    #: The state that either shows, as `{{ coins }}`.
    shown: tuple[Expression, ...] = ()

    def filled(self, say: Callable[[Expression], str]) -> "Passage":
        """With words in place of the state that it shows."""
        if not self.shown:
            return self
        said = {value.text: say(value) for value in self.shown}
        text, otherwise = (
            SHOWN.sub(lambda name: said.get(name[1], name[0]), words)
            for words in (self.text, self.otherwise)
        )
        return Passage(text, self.condition, otherwise)
