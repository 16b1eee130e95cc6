"""Lays a routine's instructions out in a row, with jumps between them."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from tablewright.engine.state import Evaluator, Frame, Instruction, Routine, State
from tablewright.language.step_tree import Block, Call, Step, walk_steps
from tablewright.pack.faces import wording_of
from tablewright.program.tree import Expression
from tablewright.source.findings import Location

if TYPE_CHECKING:
    from tablewright.engine.program import Program
    from tablewright.text.phrases import Phrases


class Label:
    """A position that may be jumped to before it is known."""

    __slots__ = ("at",)
    at: int


class Assembler:
    def __init__(
        self, program: "Program", where: Location, lay_step: Callable[["Assembler", Step], None]
    ) -> None:
        self.program = program
        self.where = where
        self.code: list[Instruction] = []
        self._places: list[Location] = []
        self._lay_step = lay_step

    @property
    def say(self) -> "Phrases":
        return wording_of(self.program.pack).phrases

    def add(self, instruction: Instruction) -> None:
        self.code.append(instruction)
        self._places.append(self.where)

    def block(self, steps: Block) -> None:
        outer = self.where
        for step in steps:
            self.where = step.where
            self._lay_step(self, step)
        self.where = outer

    def evaluator(self, expression: Expression) -> Evaluator:
        return self.program.evaluators[expression]

    def player(self, expression: Expression | None) -> Evaluator:
        return self.evaluator(expression) if expression else lambda _state, names: names["you"]

    def scratch(self) -> str:
        """A name in the frame for the next instruction's own use."""
        return f"%{len(self.code)}"

    def place(self, label: Label | None = None) -> Label:
        label = label or Label()
        label.at = len(self.code)
        return label

    def jump(self, label: Label) -> None:
        def jump(_state: State, frame: Frame) -> None:
            frame.next = label.at

        self.add(jump)

    def jump_unless(self, holds: Evaluator, label: Label) -> None:
        def test(state: State, frame: Frame) -> None:
            if not holds(state, frame.names):
                frame.next = label.at

        self.add(test)

    def store(self, name: str, value: Evaluator) -> None:
        def store(state: State, frame: Frame) -> None:
            frame.names[name] = value(state, frame.names)

        self.add(store)

    @contextmanager
    def each(self, name: str, items: Evaluator) -> Iterator[None]:
        """Repeat what is laid within, with `name` for each item."""
        left, done = self.scratch(), Label()

        def begin(state: State, frame: Frame) -> None:
            names = frame.names
            if listed := items(state, names):
                names[name], names[left] = listed[0], (listed, 1)
            else:
                frame.next = done.at

        def advance(_state: State, frame: Frame) -> None:
            names = frame.names
            listed, index = names[left]
            if index < len(listed):
                names[name], names[left] = listed[index], (listed, index + 1)
                frame.next = top.at
            else:
                del names[left]

        self.add(begin)
        top = self.place()
        yield
        self.add(advance)
        self.place(done)

    def finish(self, key: str, written: tuple[Any, ...]) -> Routine:
        """`written` is the steps and expressions that the routine was made from."""
        return Routine(key, self.code, self._places, lambda: _outline(written, len(self.code)))


def _outline(written: tuple[Any, ...], length: int) -> str:
    words = [str(length)]
    for part in walk_steps(written):
        if isinstance(part, Expression):
            words.append(" ".join(part.text.split()))
        else:
            name = part.effect.id if isinstance(part, Call) else getattr(part, "name", "")
            words.append(f"{type(part).__name__} {name}")
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:12]


def leave(state: State, _frame: Frame) -> None:
    state.stack.pop()
