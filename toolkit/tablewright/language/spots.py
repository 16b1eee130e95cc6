"""A spot is a point on a table, or a thing that may stand on one."""

from typing import TYPE_CHECKING

from tablewright.language.assignability import is_assignable
from tablewright.language.rules import Rules
from tablewright.language.scope import CARD, PLAYER
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.program.tree import Node
from tablewright.program.types import POINT, Type, describe

if TYPE_CHECKING:
    from tablewright.language.checker import Checker


def is_spot(type_: Type, rules: Rules) -> bool:
    return any(is_assignable(type_, allowed, rules) for allowed in (POINT, CARD, PLAYER))


def as_spot(checker: "Checker", node: Node, syntax: Syntax, type_: Type | None = None) -> Node:
    """`type_` is that of the node's items, if it is a list of spots."""
    if is_spot(type_ or node.type, checker.rules):
        return node
    wanted = "a list of things or points" if type_ else "a thing or a point on a table"
    message = f"{checker.quote(syntax)} is {describe(node.type)}, not {wanted}."
    raise ExpressionError(message, syntax, "Name a card, or write a point as `point(45, 30)`.")
