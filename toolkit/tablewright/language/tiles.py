"""Reads `lay`, which asks where a tile goes."""

from dataclasses import replace

from tablewright.language import step_tree as tree
from tablewright.language.expressions import read_optional, read_template
from tablewright.language.primitive_reader import read_primitive
from tablewright.language.scope import PLAYER, Scope
from tablewright.language.step_parts import read_inner_block, result_name
from tablewright.program.speech import Question
from tablewright.program.tree import Constant, Expression, Function, Local, Node, Operation
from tablewright.program.types import FLAG, PLACEMENT, ListOf, Thing, Type, Zone, describe
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap

#: The keys that only a `lay` that asks can have.
_ASKING_KEYS = ("by", "ask", "else")


def read_lay(node: YamlMap, scope: Scope) -> list[tree.Step]:
    act = read_primitive("lay", node, scope)
    tile, zone, at = act.arguments["tile"], act.arguments["zone"], act.arguments.get("at")
    _require_tiles(tile, tile.type, scope)
    _require_tiles(zone, zone.type.holds if isinstance(zone.type, Zone) else zone.type, scope)
    for key in (key for key in _ASKING_KEYS if at and key in node):
        message = f"With 'at' nobody is asked, so '{key}' does not go with it."
        scope.error("schema", message, node.key_at(key), "Remove one of the two.")
    name = result_name(node, scope, tile.type) or scope.made_name()
    # The tile is worked out once, since laying it changes what `top(pile)` means.
    kept = replace(tile, node=Local(tile.type, name))
    by = read_optional(node, "by", scope, PLAYER)
    question = Question(by, ask=read_template(node, "ask", scope, scope.shown_names()))
    otherwise = read_inner_block(node, "else", scope)
    where = node.where
    does = _act(where, "lay", tile=kept, zone=zone, at=at) if at else None
    does = does or _asking(where, kept, zone, question, otherwise, scope)
    if scope.picks:  # With no target to choose, the Let is passed over, and so must this be.
        does = tree.If(
            where, replace(tile, node=Operation(FLAG, "given", (kept.node,))), (does,), ()
        )
    return [tree.Let(where, name, tile), tree.Lay(where, name, zone, at, by, otherwise, does)]


def _require_tiles(written: Expression, type_: Type, scope: Scope) -> None:
    if isinstance(type_, Thing) and not scope.rules.may_be_tile(type_):
        verb = "holds" if isinstance(written.type, Zone) else "is"
        message = f"'{written.text}' {verb} {describe(type_)}, which is no tile."
        hint = "Give the tiles' kind `tile: square` or `tile: hex`."
        scope.error("bad-expression", message, written.where, hint)


def _act(where: Location, verb: str, **arguments: Expression) -> tree.Step:
    return tree.Act(where, verb, arguments, frozenset(), None)


def _asking(
    where: Location,
    tile: Expression,
    zone: Expression,
    question: Question,
    otherwise: tree.Block,
    scope: Scope,
) -> tree.Step:
    """Whoever lays it is shown it first, for where it fits would give it away."""

    def listed(one: Node) -> Node:
        return Operation(ListOf(one.type), "only", (one,))

    def expression(node: Node) -> Expression:
        return replace(tile, node=node)

    player = question.by.node if question.by else scope.names["you"]
    show = _act(
        where, "reveal", things=expression(listed(tile.node)), to=expression(listed(player))
    )
    chosen, both = Local(PLACEMENT, scope.made_name()), (tile.node, zone.node)
    placements = expression(Function(ListOf(PLACEMENT), "placements", both))
    choose = tree.Choose(where, chosen.name, placements, question, "one", False, None, None, None)
    laying = (choose, _act(where, "lay", tile=tile, zone=zone, at=expression(chosen)))
    otherwise = otherwise or (_act(where, "lay", tile=tile, zone=zone),)
    fitting = tree.If(where, expression(Function(FLAG, "fits", both)), laying, otherwise)
    return tree.If(where, expression(Constant(FLAG, True)), (show, fitting), ())
