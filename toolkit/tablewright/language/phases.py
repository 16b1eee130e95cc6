"""Reads `phase`: the players carry out an effect in turn, once round or until something holds."""

from dataclasses import replace

from tablewright.language import step_tree as tree
from tablewright.language.changes import read_call
from tablewright.language.checker import Checker
from tablewright.language.expressions import read_optional, read_with
from tablewright.language.names import meanings
from tablewright.language.rules import Effect
from tablewright.language.scope import PLAYER, Scope
from tablewright.language.step_parts import effect_name
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.program.tree import (
    Arithmetic,
    Constant,
    Expression,
    Function,
    Local,
    Node,
    Operation,
    State,
)
from tablewright.program.types import FLAG, NUMBER, ListOf
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import closest, join_words

TURN_ORDERS = ("clockwise", "counterclockwise", "snake")
_PLAYERS = ListOf(PLAYER)


def read_phase(node: YamlMap, scope: Scope) -> list[tree.Step]:
    scope = replace(scope, picks=None)
    written = node.get("turns", TURN_ORDERS[0])
    way = written if written in TURN_ORDERS else None
    first = read_optional(node, "from", scope, PLAYER)
    order = _named_order(node, way, first, scope) if way else _own_order(node, scope)
    until = read_optional(node, "until", scope, FLAG)
    effect = _effect(node, scope)
    if effect is None:
        return []
    where, each = node.where, Local(PLAYER, scope.made_name())
    player = Expression("player", where, each)
    bare = YamlMap(where)
    bare.put(effect.id, None, node.value_at("phase"))
    call = replace(read_call(bare, effect, scope), by=player)
    turn: tree.Block = (call,)
    if effect.checkpoint and (active := _player_state("active_player", node, scope)):
        scope.context.changed.add(active.field.id)
        turn = (tree.Change(where, "set", Expression(active.field.id, where, active), player), call)
    does: tree.Step = tree.ForEach(where, each.name, order, turn)
    if until:
        goes_on = replace(until, node=Operation(FLAG, "not", (until.node,)))
        has_players = Function(FLAG, "any", (order.node,))
        again = replace(until, node=Operation(FLAG, "and", (goes_on.node, has_players)))
        round_ = tree.ForEach(where, each.name, order, (tree.If(where, goes_on, turn, ()),))
        does = tree.While(where, again, (round_,))
    return [tree.Phase(where, each.name, call, way or "listed", order, first, until, does)]


def _effect(node: YamlMap, scope: Scope) -> Effect | None:
    if isinstance(node["phase"], str):
        return scope.rules.effects.get(effect_name(node, "phase", scope))
    hint = "Put one player's steps in an effect, and name it here, as in `phase: bid`."
    scope.error("schema", "'phase' needs the name of an effect.", node.key_at("phase"), hint)
    return None


def _player_state(id_: str, node: YamlMap, scope: Scope) -> State | None:
    """The state in which `common` keeps whose turn it is, or who goes first."""
    field = scope.rules.state.get(id_)
    if field and field.type == PLAYER and scope.context.defines("state", id_, node.where):
        return State(PLAYER, field)
    return None


def _named_order(node: YamlMap, way: str, first: Expression | None, scope: Scope) -> Expression:
    order: Node = Function(_PLAYERS, "players", ())
    if first:
        order = Function(_PLAYERS, "players_from", (first.node,))
    elif usual := _player_state("first_player", node, scope):
        scope.context.tested.add(usual.field.id)
        order = Function(_PLAYERS, "players_from", (usual,))
    backward = Function(_PLAYERS, "reversed", (order,))
    if way == "snake":
        order = Arithmetic(_PLAYERS, order, (("+", backward),))
    elif way == "counterclockwise":
        starter = Function(_PLAYERS, "first", (order, Constant(NUMBER, 1)))
        others = Arithmetic(_PLAYERS, backward, (("-", starter),))
        order = Arithmetic(_PLAYERS, starter, (("+", others),))
    return Expression(f"{way} {first.text if first else ''}", node.value_at("turns"), order)


def _own_order(node: YamlMap, scope: Scope) -> Expression:
    def reading(checker: Checker, syntax: Syntax) -> Node:
        is_known = any(meanings(syntax.word, scope, checker.where))
        if syntax.form == "name" and not is_known and (meant := closest(syntax.word, TURN_ORDERS)):
            message = f"There is no turn order called '{syntax.word}'."
            raise ExpressionError(message, syntax, f"Did you mean '{meant}'?")
        return checker.need(syntax, _PLAYERS)

    if "from" in node:
        hint = f"Remove it, or use {join_words(TURN_ORDERS, 'or')}."
        message = "A list of players has its own start, so 'from' does not go with it."
        scope.error("schema", message, node.key_at("from"), hint)
    return read_with(node["turns"], node.value_at("turns"), scope, reading)
