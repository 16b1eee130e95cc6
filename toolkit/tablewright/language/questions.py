"""`ask("...")`: a condition that only the reader can settle."""

from collections.abc import Iterator
from typing import Any

from tablewright.language.step_tree import walk_steps
from tablewright.program.tree import Expression, question_of, walk


def questions_in(written: tuple[Any, ...]) -> Iterator[tuple[str, Expression]]:
    """Each question in these steps and expressions, with the expression that holds it."""
    for part in walk_steps(written):
        if isinstance(part, Expression) and "ask" in part.text:
            yield from ((words, part) for words in map(question_of, walk(part.node)) if words)
