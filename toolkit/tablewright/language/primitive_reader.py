"""Reads any primitive step, by its declaration."""

from dataclasses import replace

from tablewright.language.assignability import converted
from tablewright.language.checker import Checker
from tablewright.language.expressions import Reading, read_expression, read_with
from tablewright.language.scope import ANYTHING, SPACE, Scope
from tablewright.language.spots import as_spot
from tablewright.language.step_parts import read_word, result_name
from tablewright.language.step_tree import Act, Let, Step
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.program.primitives import PRIMITIVES, Union
from tablewright.program.tree import Expression, Get, Local, Named, Node, Operation, State, TermUse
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
    _refuse_none(verb, arguments, scope)
    if primitive.gives:
        name, first = next(iter(arguments.items()))
        # Given a single thing, it gives a single thing and not a list of one.
        if isinstance(first.node, Operation) and first.node.operator == "only":
            arguments[name] = replace(first, node=first.node.operands[0])
        result = result_name(node, scope, arguments[name].type)
    return Act(node.where, verb, arguments, frozenset(switches), result)


def _refuse_none(verb: str, arguments: dict[str, Expression], scope: Scope) -> None:
    """A spot or a destination may be `none`, for the box. Nothing else that is needed can."""
    primitive = PRIMITIVES[verb]
    for name in primitive.needs:
        given, needed = arguments.get(name), primitive.takes[name].type
        if given and given.text == "none" and not isinstance(needed, str):
            hint = f"Name {describe(needed)}. To put cards back in the box, `move` them to `none`."
            scope.error("bad-expression", f"'{verb}' cannot be given `none`.", given.where, hint)


def read_shuffle(node: YamlMap, scope: Scope) -> list[Step]:
    """With `into`, it stands for a move and then a shuffle."""
    if "into" not in node:
        return [read_primitive("shuffle", node, scope)]
    moving, shuffling = YamlMap(node.where), YamlMap(node.where)
    moving.take("move", node, "shuffle")
    shuffling.take("shuffle", node, "into")
    move = read_primitive("move", moving, scope)
    # A target would be known only to the first step.
    shuffle = read_primitive("shuffle", shuffling, replace(scope, picks=None))
    zone, steps = shuffle.arguments["zone"], list[Step]()
    if not _is_named_outright(zone.node):
        # The move could change which zone `top(pile).owner.deck` is.
        steps.append(Let(node.where, name := scope.made_name(), zone))
        zone = replace(zone, node=Local(zone.type, name))
    steps.append(replace(move, arguments={**move.arguments, "to": zone}))
    return [*steps, replace(shuffle, arguments={"zone": zone})]


def _is_named_outright(zone: Node) -> bool:
    if isinstance(zone, Get):
        return _is_named_outright(zone.owner)
    if isinstance(zone, TermUse) and zone.term.value and not zone.term.takes:
        return _is_named_outright(zone.term.value.node)
    return isinstance(zone, Local | Named | State)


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
