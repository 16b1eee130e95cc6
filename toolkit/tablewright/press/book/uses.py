"""What steps may bring on, and which paragraphs lead on from others."""

from collections.abc import Iterable

from tablewright.program import ops
from tablewright.program.analysis import exits, state_changed, state_in
from tablewright.program.model import Program
from tablewright.program.tree import Constant, Expression, Operation, State, constant_number


def may_make_true(changes: Iterable[ops.Assign], condition: Expression) -> bool:
    """Gaining health cannot make it run out, and losing coins cannot make a fortune."""
    harmless = _harmless_verb(condition)
    others = (c for c in changes if not (c.verb == harmless and _is_plain_amount(c.value)))
    return not state_changed(others).isdisjoint(state_in([condition]))


def _is_plain_amount(value: Expression) -> bool:
    return (constant_number(value) or 0) > 0


def _harmless_verb(condition: Expression) -> str | None:
    match condition.node:
        case Operation(operator="<" | "<=", operands=(State(), Constant())):
            return "gain"
        case Operation(operator=">" | ">=", operands=(State(), Constant())):
            return "lose"
        case Operation(operator="==", operands=(State(field=field), Constant(value=value))):
            bounds = {
                constant_number(field.maximum): "lose",
                constant_number(field.minimum): "gain",
            }
            return bounds.get(value)
    return None


def read_on_from(program: Program, starts: Iterable[str | None]) -> set[str]:
    """These paragraphs, and all that a reader turns to from them without keeping their place."""
    pending, reached = list(starts), set()
    while pending:
        if (id_ := pending.pop()) and id_ not in reached:
            reached.add(id_)
            pending += (way.to for way in exits(program.paragraphs[id_]))
    return reached
