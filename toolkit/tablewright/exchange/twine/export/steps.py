"""Writes operations, some of which read a verse before the rest can go on."""

from contextlib import suppress
from functools import partial
from typing import assert_never

from tablewright.exchange.twine.export.narrator import TextWriter
from tablewright.exchange.twine.export.script import BeyondTwineError, ScriptWriter
from tablewright.exchange.twine.export.shelf import Destination, Shelf, Writer, paragraph_read
from tablewright.exchange.twine.export.words import chain, if_else, include, quoted
from tablewright.program import ops
from tablewright.program.analysis import state_changed, state_in, walk
from tablewright.program.model import Program, Watcher
from tablewright.program.tree import Expression


class StepWriter:
    def __init__(
        self, program: Program, shelf: Shelf, script: ScriptWriter, narrator: TextWriter
    ) -> None:
        self._program, self._shelf, self._script, self._narrator = program, shelf, script, narrator
        watchers = program.watchers.values()
        self._watchers = [(w, state_in([w.condition])) for w in watchers if w.paragraph]

    def test(self, condition: Expression | None, here: Destination) -> str:
        """Empty if there is no condition."""
        if condition is None:
            return ""
        try:
            return self._script.code(condition.node, here.names)
        except BeyondTwineError:
            self._narrator.note(condition.where, "The reader is asked whether this holds")
            return f"confirm({quoted(self._narrator.wording.condition(condition))})"

    def write(self, block: ops.Block, here: Destination, then: Writer) -> str:
        """The steps, then any `when` that they bring on, then the rest."""
        if block and isinstance(block[-1], ops.Watch):
            changed = state_changed(walk(block))
            if due := [watcher for watcher, watched in self._watchers if changed & watched]:
                watch = partial(self._watch, due, then)
                return self._block(block, here, lambda p: include(self._shelf.later(p, watch)))
        return self._block(block, here, then)

    def _watch(self, due: list[Watcher], then: Writer, here: Destination) -> str:
        code = include(self._shelf.later(here, then))
        for watcher in reversed(due):
            done = self._script.flag(watcher, f"has_read_{watcher.written}")
            read = self._shelf.read(watcher.paragraph, here.name, here)
            test = f"not {done} and ({self.test(watcher.condition, here)})"
            code = if_else(test, f"<<set {done} to true>>{read}", code)
        return code

    def _block(self, block: ops.Block, here: Destination, then: Writer) -> str:
        code: list[str] = []
        for index, step in enumerate(block):
            op = _untargeted(step)
            if _finishes(op):
                return "".join(code) + self._shelf.go(op, here)
            if _leaves(op):
                after = self._shelf.later(here, partial(self._block, block[index + 1 :], then=then))
                return "".join(code) + self._detour(op, after, here)
            line, here = self._step(step, here)
            code.append(line)
        return "".join(code) + then(here)

    def _detour(self, op: ops.Op, after: str, here: Destination) -> str:
        if isinstance(op, ops.If):
            return self._if(op, here, lambda _: include(after))
        id_ = paragraph_read(op)
        return self._shelf.read(id_, after, here) if id_ else include(after)

    def _if(self, op: ops.If, here: Destination, then: Writer) -> str:
        arms = [
            (self.test(arm.condition, here), self._block(arm.do, here, then)) for arm in op.arms
        ]
        otherwise = self._block(op.otherwise, here, then)
        return chain([*arms, ("", otherwise)] if otherwise else arms)

    def _step(self, step: ops.Op, here: Destination) -> tuple[str, Destination]:
        """As code if Twine can do it, or else in words."""
        script, names = self._script, here.names
        with suppress(BeyondTwineError):
            match op := _untargeted(step):
                case ops.Assign():
                    return f"{script.change(op, names)}\\\n", here
                case ops.If():
                    return self._if(op, here, lambda _: ""), here
                case ops.Choose(how="one") if op.question.by_chance:
                    value = script.at_random(op.candidates.node, names)
                    name = script.variable(op, op.name)
                    named = here._replace(names={**names, op.name: name})
                    return f"<<set {name} to {value}>>\\\n", named
                case ops.Watch():
                    return "", here  # `write` has seen to it.
                case ops.Choose() | ops.Share() | ops.Decide() | ops.Offer() | ops.Roll():
                    pass  # A question for the table.
                case ops.Act() | ops.Modify() | ops.Call() | ops.Enter() | ops.Meet():
                    pass  # Twine has no cards, and none of the game's effects.
                case ops.Loop() | ops.Hold() | ops.Say() | ops.Leave():
                    pass
                case _:
                    assert_never(op)
        assert step.wording
        self._narrator.note(step.where, "The reader is told to do this")
        return self._narrator.text(step.wording(), here.section), here


def _untargeted(op: ops.Op) -> ops.Op:
    """The reader chooses a step's targets on being told of it."""
    while isinstance(op, ops.Choose) and op.how == "target":
        (op,) = op.do
    return op


def _finishes(op: ops.Op) -> bool:
    return isinstance(op, ops.Leave) and op.how == "finish"


def _leaves(op: ops.Op) -> bool:
    """Whether it may read a paragraph that it names, or end the game."""
    if isinstance(op, ops.If):
        return any(_leaves(_untargeted(inner)) for do in op.footprint().blocks for inner in do)
    return paragraph_read(op) is not None or _finishes(op)
