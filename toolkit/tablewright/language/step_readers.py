"""One reader for each built-in step that asks nothing. Its keys are already known to fit."""

from dataclasses import replace

from tablewright.language import step_tree as tree
from tablewright.language.changes import entries_of, read_arguments, read_modifications
from tablewright.language.expressions import (
    read_expression,
    read_list,
    read_optional,
    read_template,
)
from tablewright.language.scope import ANYTHING, CARD, PLAYER, Scope
from tablewright.language.step_parts import (
    bind_name,
    effect_name,
    read_inner_block,
    read_word,
    result_name,
)
from tablewright.program.tree import Constant, Expression
from tablewright.program.types import (
    FLAG,
    NUMBER,
    OUTCOME,
    PARAGRAPH,
    Choice,
    ListOf,
    Steps,
    item_type,
)
from tablewright.source.nodes import YamlMap


def let(node: YamlMap, scope: Scope) -> list[tree.Step]:
    entries = entries_of(node, "let", scope, "{total: 0}")
    made: list[tree.Step] = []
    for name in entries:
        value = read_expression(entries, name, scope, None)
        type_ = value.type
        if isinstance(value.node, Constant) and isinstance(type_, Choice):
            type_ = scope.rules.words.get(type_.options[0], type_)
        scope.bind(name, type_, entries.key_at(name))
        made.append(tree.Let(entries.key_at(name), name, value))
    return made


def if_then(node: YamlMap, scope: Scope) -> tree.Step:
    condition = read_expression(node, "if", scope, FLAG)
    return tree.If(
        node.where,
        condition,
        read_inner_block(node, "then", scope),
        read_inner_block(node, "else", scope),
    )


def for_each(node: YamlMap, scope: Scope) -> tree.Step:
    items, inner = read_list(node, "in", scope), scope.inner()
    name = bind_name(node, "for_each", inner, item_type(items.type))
    return tree.ForEach(node.where, name, items, read_inner_block(node, "do", inner))


def repeat(node: YamlMap, scope: Scope) -> tree.Step:
    times = read_expression(node, "repeat", scope, NUMBER)
    return tree.Repeat(node.where, times, read_inner_block(node, "do", scope))


def while_loop(node: YamlMap, scope: Scope) -> tree.Step:
    condition = read_expression(node, "while", replace(scope, picks=None), FLAG)
    return tree.While(node.where, condition, read_inner_block(node, "do", scope))


def together(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Together(node.where, read_inner_block(node, "together", scope))


def abort(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Abort(node.where, effect_name(node, "abort", scope))


def leave_effect(node: YamlMap, scope: Scope) -> list[tree.Step]:
    effect = scope.effect
    if effect is None:
        hint = "Put the steps to skip under `if` and `then`, or move these steps into an effect."
        scope.error("schema", "Only an effect's own steps can 'return'.", node.where, hint)
        return []
    leaving = tree.Abort(node.where, effect.id, is_return=True)
    if node["return"] is None:
        return [leaving]
    if effect.result is None:
        message = f"'{effect.id}' has no result, so it cannot return a value."
        hint = "For a condition, write `if` under `return`. For a value, give it a `result` type."
        scope.error("schema", message, node.value_at("return"), hint)
        return []
    result = Expression("result", node.where, scope.names["result"])
    value = read_expression(node, "return", scope, effect.result.type)
    return [tree.Change(node.where, "set", result, value), leaving]


def modify(node: YamlMap, scope: Scope) -> tree.Step:
    things = read_expression(node, "modify", scope, ListOf(ANYTHING))
    each, changes = read_modifications(node, item_type(things.type), scope)
    until = effect_name(node, "until", scope) if "until" in node else None
    return tree.Modify(node.where, things, each, changes, until)


def run(node: YamlMap, scope: Scope) -> tree.Step:
    script, arguments = read_expression(node, "run", scope, Steps({})), {}
    given = (
        entries_of(node, "with", scope, "{target: x}") if "with" in node else YamlMap(node.where)
    )
    if isinstance(script.type, Steps):
        arguments = read_arguments(given, script.type.takes, "with", scope, may_spread=False)
    return tree.Run(node.where, script, arguments, read_optional(node, "by", scope, PLAYER))


def read_paragraph(node: YamlMap, scope: Scope) -> tree.Step:
    paragraph = read_expression(node, "read", scope, PARAGRAPH)
    return tree.Read(node.where, paragraph, read_optional(node, "by", scope, PLAYER))


def encounter(node: YamlMap, scope: Scope) -> tree.Step:
    card = read_expression(node, "encounter", scope, CARD)
    return tree.Meet(node.where, card, result_name(node, scope, OUTCOME))


def say(node: YamlMap, scope: Scope) -> list[tree.Step]:
    text = read_template(node, "say", scope, scope.shown_names())
    return [tree.Say(node.where, text)] if text else []


def end(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Finish(node.where, read_word(node, "end", scope, tree.ENDINGS), None)


def win(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Finish(node.where, "victory", read_expression(node, "win", scope, ListOf(PLAYER)))
