"""Reads `everyone_chooses`: players choose at once, and nothing follows until all have."""

from dataclasses import replace

from tablewright.language import step_tree as tree
from tablewright.language.expressions import read_optional
from tablewright.language.question_readers import choose
from tablewright.language.scope import PLAYER, Scope
from tablewright.language.step_parts import read_inner_block
from tablewright.program.tree import Expression, Function
from tablewright.program.types import ListOf
from tablewright.source.nodes import YamlMap

_PLAYERS = ListOf(PLAYER)


def read_everyone_chooses(node: YamlMap, scope: Scope) -> tree.Step:
    inner = replace(scope, picks=None).inner()
    everyone = Expression("players", node.where, Function(_PLAYERS, "players", ()))
    players = read_optional(node, "by", inner, _PLAYERS) or everyone
    own = node.merged_with(YamlMap(node.where))
    own.take("choose", node, "everyone_chooses")
    own.pop("by", None)
    choice = choose(own, inner)
    do = read_inner_block(node, "do", inner)
    return tree.EveryoneChooses(node.where, scope.made_name(), players, choice, do)
