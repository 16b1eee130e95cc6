"""`place`, `travel` and `face`: how they are read, and what they hold."""

from dataclasses import dataclass

from tablewright.language.checker import Checker
from tablewright.language.expressions import read_expression, read_optional, read_with
from tablewright.language.plane.spots import as_spot
from tablewright.language.scope import CARD, PLAYER, Scope
from tablewright.language.step_tree import Step
from tablewright.language.syntax import Syntax
from tablewright.program.tree import Expression, Node
from tablewright.program.types import NUMBER, TEXT, ListOf, Thing
from tablewright.source.nodes import YamlMap

_PIECES = ListOf(Thing(CARD.kinds | PLAYER.kinds))


@dataclass(slots=True, eq=False)
class Place(Step):
    things: Expression
    at: Expression
    facing: Expression | None
    area: Expression | None


@dataclass(slots=True, eq=False)
class Travel(Step):
    things: Expression
    toward: Expression
    up_to: Expression
    stop_at: Expression | None


@dataclass(slots=True, eq=False)
class Face(Step):
    things: Expression
    #: A spot, or a direction.
    toward: Expression
    up_to: Expression | None


def _spot(checker: Checker, syntax: Syntax) -> Node:
    return as_spot(checker, checker.check(syntax), syntax)


def _spot_or_direction(checker: Checker, syntax: Syntax) -> Node:
    node = checker.check(syntax)
    return node if node.type == NUMBER else as_spot(checker, node, syntax)


def read_place(node: YamlMap, scope: Scope) -> Step:
    return Place(
        node.where,
        read_expression(node, "place", scope, _PIECES),
        read_with(node["at"], node.value_at("at"), scope, _spot),
        read_optional(node, "facing", scope, NUMBER),
        read_optional(node, "in", scope, TEXT),
    )


def read_travel(node: YamlMap, scope: Scope) -> Step:
    return Travel(
        node.where,
        read_expression(node, "travel", scope, _PIECES),
        read_with(node["toward"], node.value_at("toward"), scope, _spot),
        read_expression(node, "up_to", scope, NUMBER),
        read_optional(node, "stop_at", scope, NUMBER),
    )


def read_face(node: YamlMap, scope: Scope) -> Step:
    return Face(
        node.where,
        read_expression(node, "face", scope, _PIECES),
        read_with(node["toward"], node.value_at("toward"), scope, _spot_or_direction),
        read_optional(node, "up_to", scope, NUMBER),
    )
