"""The least that a step between spaces can cost, which lets a search stop a ring sooner."""

from collections.abc import Callable, Collection

from tablewright.program import tree
from tablewright.program.model import Program
from tablewright.program.tree import Term
from tablewright.program.types import Field


def least_cost(cost: tree.Node, program: Program) -> int:
    """0, unless more is plain to see."""
    assert isinstance(cost, tree.Lambda)
    terrain = min((terrain.cost for terrain in program.terrain.values()), default=0)
    return max(_floor(cost.body, cost.names, terrain) or 0, 0)


def _floor(node: tree.Node, spaces: Collection[str], terrain: int) -> int | None:
    """`spaces` are the names that are sure to stand for a space."""
    joined: Callable[[list[int]], int] = min
    match node:
        case tree.Constant(value=int(number)):
            return number
        case tree.Get(owner=tree.Local(name=name), field=Field(id="@cost")) if name in spaces:
            return terrain
        case tree.TermUse(term=Term(value=tree.Expression(node=body)) as term):
            given = zip(term.takes, node.arguments, strict=True)
            inner = [to for to, arg in given if isinstance(arg, tree.Local) and arg.name in spaces]
            return _floor(body, inner, terrain)
        case tree.Operation(operator="if"):
            parts = node.operands[1:]
        case tree.Arithmetic(first=first, rest=rest) if all(sign == "+" for sign, _ in rest):
            parts, joined = (first, *(part for _, part in rest)), sum
        case _:
            return None
    floors = [floor for part in parts if (floor := _floor(part, spaces, terrain)) is not None]
    return joined(floors) if len(floors) == len(parts) else None
