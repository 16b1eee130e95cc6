"""Steps that start another routine: a call of an effect, `run` and `read`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tablewright.engine.faults import Halt
from tablewright.engine.state import Evaluator, Frame, Names, State
from tablewright.engine.steps.assembler import Assembler
from tablewright.engine.steps.events import RESULT, holding_triggers, push
from tablewright.language.rules import Effect
from tablewright.language.scope import ANYTHING, PLAYER
from tablewright.language.step_tree import Call, Run
from tablewright.program.tree import Constant, Expression, Local, Node
from tablewright.program.types import Field, Steps, Thing, blank_value

if TYPE_CHECKING:
    from tablewright.engine.program import Program


def _given(
    takes: Mapping[str, Field], arguments: Mapping[str, Expression], by: Expression | None
) -> dict[str, Node]:
    blanks = {name: _blank(taken) for name, taken in takes.items()}
    you = by.node if by else Local(PLAYER, "you")
    written = {name: argument.node for name, argument in arguments.items()}
    return {"you": you, "this": Local(ANYTHING, "this"), **blanks, **written}


def _blank(field: Field) -> Node:
    return Constant(field.type, blank_value(field.type))


class Caller:
    def __init__(self, program: "Program", call: Call) -> None:
        effect = self._effect = call.effect
        given = _given(effect.takes, call.arguments, call.by)
        if effect.result:
            given["result"] = _blank(effect.result)
        #: Makes the names for the effect's frame, as far as the caller gives them.
        self.given = program.compiler.names(given)
        self._key, self._spread = f"effects.{effect.id}", call.spread
        self._needs = program.evaluators[effect.needs] if effect.needs else None
        self._defaults = [
            (name, program.evaluators[taken.default])
            for name, taken in effect.takes.items()
            if taken.default and name not in call.arguments
        ]
        self._required = [
            name
            for name in call.arguments
            if isinstance(effect.takes[name].type, Thing) and not effect.takes[name].optional
        ]

    def _can_be_called(self, state: State, names: Names) -> bool:
        for name, default in self._defaults:
            names[name] = default(state, names)
        is_needed = self._needs is None or self._needs(state, names)
        return is_needed and all(map(names.get, self._required))

    def is_possible(self, state: State, outer: Names) -> bool:
        names = self.given(state, outer)
        if self._spread is None:
            return self._can_be_called(state, names)
        calls = (names | {self._spread: one} for one in names[self._spread])
        return all(self._can_be_called(state, call) for call in calls)

    def start(self, state: State, frame: Frame, names: Names | None = None) -> None:
        if names is None:
            names = self.given(state, frame.names)
        for name, default in self._defaults:
            names[name] = default(state, names)
        if self._needs is not None and not self._needs(state, names):
            if "result" in names:
                frame.names[RESULT] = names["result"]
            return
        for name in self._required:
            if not names[name]:
                raise Halt(
                    f"'{self._effect.id}' is given none for '{name}': the selection is empty.",
                    "Test that there is something first, or make that argument `optional`.",
                )
        if names["this"] and (observer := state.settings.observer):
            observer.caused(names["this"])
        push(state, self._key, names, frame.holding)


def call(lay: Assembler, step: Call) -> None:
    caller, spread = Caller(lay.program, step), step.spread
    given, start = caller.given, caller.start
    if spread is None:
        lay.add(start)
    else:
        shared = lay.scratch()
        lay.store(shared, given)
        one = f"{shared}.one"
        with holding_triggers(lay), lay.each(one, lambda _state, names: names[shared][spread]):
            lay.add(lambda state, f: start(state, f, f.names[shared] | {spread: f.names[one]}))
    if step.result_name and step.effect.result:
        blank = blank_value(step.effect.result.type)
        lay.store(step.result_name, lambda _state, names: names.pop(RESULT, blank))


def call_with(state: State, frame: Frame, effect: Effect, argument: str) -> None:
    """Call an effect of one argument that is only known in play."""
    names = {"you": frame.names["you"], "this": argument, next(iter(effect.takes)): argument}
    push(state, f"effects.{effect.id}", names | {"result": ""}, frame.holding)


def run(lay: Assembler, step: Run) -> None:
    assert isinstance(step.steps.type, Steps)
    script: Evaluator = lay.evaluator(step.steps)
    given = lay.program.compiler.names(_given(step.steps.type.takes, step.arguments, step.by))

    def run_script(state: State, frame: Frame) -> None:
        if found := script(state, frame.names):
            push(state, found[0], given(state, frame.names) | {"this": found[1]}, frame.holding)

    lay.add(run_script)
