"""Reads any primitive step, by its declaration."""

from dataclasses import replace

from tablewright.language.assignability import converted
from tablewright.language.checker import Checker
from tablewright.language.expressions import Reading, read_expression, read_with
from tablewright.language.scope import ANYTHING, SPACE, Scope
from tablewright.language.spots import as_spot
from tablewright.language.step_parts import read_word, result_name
from tablewright.language.step_tree import Act
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.program.primitives import PRIMITIVES, Union
from tablewright.program.tree import Node, Operation
from tablewright.program.types import NUMBER, Choice, Zone, describe
from tablewright.source.nodes import YamlMap


def read_primitive(verb: str, node: YamlMap, scope: Scope) -> Act:
    primitive, arguments, switches, result = PRIMITIVES[verb], {}, set(), None
    for name, (key, type_, *_) in primitive.takes.items():
        if key not in node:
            continue
        if isinstance(type_, str):
            arguments[name] = read_with(node[key], node.value_at(key), scope, _UNIONS[type_])
        elif not isinstance(type_, Choice):
            arguments[name] = read_expression(node, key, scope, type_)
        elif read_word(node, key, scope, type_.options) != type_.options[0]:
            switches.add(name)
    if primitive.gives:
        name, first = next(iter(arguments.items()))
        # Given a single thing, it gives a single thing and not a list of one.
        if isinstance(first.node, Operation) and first.node.operator == "only":
            arguments[name] = replace(first, node=first.node.operands[0])
        result = result_name(node, scope, arguments[name].type)
    return Act(node.where, verb, arguments, frozenset(switches), result)


def read_shuffle(node: YamlMap, scope: Scope) -> list[Act]:
    """With `into`, it stands for a move and then a shuffle."""
    if "into" not in node:
        return [read_primitive("shuffle", node, scope)]
    moving, shuffling = YamlMap(node.where), YamlMap(node.where)
    moving.take("move", node, "shuffle")
    shuffling.take("shuffle", node, "into")
    move = read_primitive("move", moving, scope)
    # A target would be known only to the move.
    shuffle = read_primitive("shuffle", shuffling, replace(scope, picks=None))
    return [replace(move, arguments={**move.arguments, "to": shuffle.arguments["zone"]}), shuffle]


def _destination(checker: Checker, syntax: Syntax) -> Node:
    node = checker.check(syntax, Zone(ANYTHING))
    if isinstance(node.type, Zone) or converted(node, SPACE, checker.rules):
        return node
    message = f"{checker.quote(syntax)} is {describe(node.type)}, not a zone or a space."
    hint = "Name a zone, a space, or `none` for out of the game."
    if syntax.form == "call" and syntax.word in ("top", "first", "last"):
        hint = "Name the zone alone. Cards go on top, unless you add `at: bottom`."
    raise ExpressionError(message, syntax, hint)


def _spot(checker: Checker, syntax: Syntax) -> Node:
    return as_spot(checker, checker.check(syntax), syntax)


def _heading(checker: Checker, syntax: Syntax) -> Node:
    node = checker.check(syntax)
    return node if node.type == NUMBER else as_spot(checker, node, syntax)


_UNIONS: dict[Union, Reading] = {"destination": _destination, "spot": _spot, "heading": _heading}
