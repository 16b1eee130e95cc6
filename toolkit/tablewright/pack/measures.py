"""Reads measures: the numbers that bots play for, and that a balance report averages."""

from tablewright.language.expressions import read_expression
from tablewright.language.scope import Context, Scope
from tablewright.pack.model import Measure
from tablewright.program.measures import BUILT_IN
from tablewright.program.types import FLAG, NUMBER, UNKNOWN, describe
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import label_of


def read_measure(id_: str, node: YamlMap, context: Context) -> Measure:
    scope = Scope.of(context, id_)
    value = read_expression(node, "is", scope, NUMBER if id_ in BUILT_IN else None)
    if value.type not in (NUMBER, FLAG, UNKNOWN):
        message = f"A measure is a number or a condition, and this is {describe(value.type)}."
        scope.error("bad-expression", message, value.where, "For a list, write count(...).")
    return Measure(node.get("name", label_of(id_)), value)
