"""Whether a cost can be paid in full. Paying it is just running its steps."""

from collections.abc import Iterable
from functools import reduce
from typing import TYPE_CHECKING, Any

from tablewright.engine.fields import Bounds, slot_of
from tablewright.engine.state import Evaluator, Names, State
from tablewright.engine.steps.calls import Caller
from tablewright.engine.steps.values import holders_and_key
from tablewright.language.step_tree import Call, Change, Cost
from tablewright.program import tree
from tablewright.program.types import FLAG, NUMBER
from tablewright.source import limits

if TYPE_CHECKING:
    from tablewright.engine.program import Program


def affordable(program: "Program", cost: Cost) -> Evaluator | None:
    tests = [
        Caller(program, part).is_possible if isinstance(part, Call) else _can_lose(program, part)
        for part in cost
    ]
    return all_of(tests)


def all_of(tests: Iterable[Evaluator | None]) -> Evaluator | None:
    given = [test for test in tests if test]
    return reduce(_both, given) if given else None


def _both(one: Evaluator, other: Evaluator) -> Evaluator:
    return lambda state, names: one(state, names) and other(state, names)


def _can_lose(program: "Program", payment: Change) -> Evaluator:
    target, price = payment.target.node, program.evaluators[payment.value]
    if isinstance(target, tree.Local | tree.State):
        held = program.compiler.evaluator(target)
        bounds = (
            program.state_bounds.get(target.field.id) if isinstance(target, tree.State) else None
        )
        return lambda state, names: _covers(
            state, "", held(state, names), price(state, names), bounds
        )
    if isinstance(target, tree.Get) and (least := program.least(target.field.id)) is not None:
        return program.compiler.evaluator(_leaves_at_least(payment, target, least))
    holders, key = holders_and_key(program, target)

    def all_can(state: State, names: Names) -> bool:
        field, amount = key(state, names), price(state, names)
        for thing in holders(state, names):
            if not thing:
                return False
            held = state.rows[thing].get(field, () if isinstance(amount, tuple) else 0)
            if not _covers(state, thing, held, amount, slot_of(state, thing, field).bounds):
                return False
        return True

    return all_can


def _leaves_at_least(payment: Change, target: tree.Get, least: int) -> tree.Node:
    """The usual cost as one expression, since menus test it for every option."""
    held = tree.Function(NUMBER, "unmodified", (target,))
    left = tree.Arithmetic(NUMBER, held, (("-", payment.value.node),))
    floor = tree.Constant(NUMBER, 0 if least == -limits.NUMBER else least)
    return tree.Operation(FLAG, "and", (target.owner, tree.Operation(FLAG, ">=", (left, floor))))


def _covers(state: State, thing: str, held: Any, price: Any, bounds: Bounds | None) -> bool:
    if isinstance(price, tuple):
        return all(held.count(item) >= price.count(item) for item in price)
    least = bounds.limits(state, thing)[0] if bounds else 0
    return bool(held - price >= (0 if least == -limits.NUMBER else least))
