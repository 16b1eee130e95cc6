"""The parts that many steps have: a fixed word, a name to give, an effect, and steps within."""

from collections.abc import Sequence
from typing import TypeVar

from tablewright.language import step_tree as tree
from tablewright.language.scope import Scope
from tablewright.program.tree import Local
from tablewright.program.types import Type
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import suggest

Word = TypeVar("Word", bound=str)


def read_word(node: YamlMap, key: str, scope: Scope, words: Sequence[Word]) -> Word:
    """One of a fixed set of words. The first stands in for a missing or a wrong one."""
    written = node.get(key, words[0])
    for word in words:
        if word == written:
            return word
    hint = suggest(str(written), words)
    scope.error("schema", f"'{key}' cannot be '{written or ''}'.", node.value_at(key), hint)
    return words[0]


def bind_name(node: YamlMap, key: str, scope: Scope, type_: Type) -> str:
    name = str(node[key] or "")
    scope.bind(name, type_, node.value_at(key))
    return name


def result_name(node: YamlMap, scope: Scope, type_: Type) -> str | None:
    return bind_name(node, "as", scope, type_) if "as" in node else None


def effect_name(node: YamlMap, key: str, scope: Scope) -> str:
    name = str(node[key] or "")
    if name not in scope.rules.effects:
        where = node.value_at(key)
        scope.context.report.unknown("effect", name, scope.rules.effects, where, scope.subject)
    return name


def with_latest_target(scope: Scope) -> Scope:
    """For the steps within a step, where `that` is the step's own target if it has one."""
    if scope.picks:
        latest, scope = scope.picks[-1], scope.inner()
        scope.names["that"] = Local(latest.type, latest.name)
    return scope


def read_inner_block(node: YamlMap, key: str, scope: Scope) -> tree.Block:
    return scope.context.read_block(node, key, with_latest_target(scope))
