"""One reader for each built-in step that puts a question to a player."""

from dataclasses import replace

from tablewright.language import step_tree as tree
from tablewright.language.changes import read_cost
from tablewright.language.expressions import (
    read_expression,
    read_for_each,
    read_list,
    read_optional,
    read_template,
)
from tablewright.language.scope import PLAYER, Scope
from tablewright.language.step_parts import bind_name, read_inner_block, read_word, result_name
from tablewright.program.speech import Question
from tablewright.program.types import FLAG, NUMBER, item_type
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.scalars import FLAGS
from tablewright.source.spelling import suggest

_OPTION_KEYS = ("id", "text", "if", "cost", "do", "prefer")


def _question(node: YamlMap, scope: Scope) -> Question:
    by_chance = node.get("by") == "chance"
    by = None if by_chance else read_optional(node, "by", scope, PLAYER)
    ask = read_template(node, "ask", scope, scope.shown_names())
    if "from" not in node:
        return Question(by, by_chance, ask)
    label = read_template(node, "text", scope, ["it", *scope.shown_names()])
    return Question(by, by_chance, ask, label)


def choose(node: YamlMap, scope: Scope) -> tree.Choose:
    candidates, question = read_list(node, "from", scope), _question(node, scope)
    item = item_type(candidates.type)
    exactly, at_least, at_most = (
        read_optional(node, key, scope, NUMBER) for key in ("count", "at_least", "at_most")
    )
    several = bool(exactly or at_least or at_most)
    prefer = read_for_each(node, "prefer", scope, item)
    return tree.Choose(
        node.where,
        bind_name(node, "choose", scope, candidates.type if several else item),
        candidates,
        question,
        "some" if several else "one",
        FLAGS[read_word(node, "optional", scope, ("false", "true", "no", "yes"))],
        exactly or at_least,
        exactly or at_most,
        prefer,
    )


def order(node: YamlMap, scope: Scope) -> tree.Step:
    candidates, question = read_list(node, "from", scope), _question(node, scope)
    prefer = read_for_each(node, "prefer", scope, item_type(candidates.type))
    name = bind_name(node, "order", scope, candidates.type)
    return tree.Choose(node.where, name, candidates, question, "order", False, None, None, prefer)


def share(node: YamlMap, scope: Scope) -> tree.Step:
    amount, among = read_expression(node, "share", scope, NUMBER), read_list(node, "among", scope)
    item, inner = item_type(among.type), scope.inner()
    at_least, at_most = (read_for_each(node, key, scope, item) for key in ("at_least", "at_most"))
    inner.bind("it", item, node.where)
    inner.bind("share", NUMBER, node.where)
    question, do = _question(node, scope), read_inner_block(node, "do", inner)
    return tree.Share(node.where, amount, among, question, at_least, at_most, do)


def _option(node: YamlMap, steps_key: str, scope: Scope) -> tree.Option:
    scope = replace(scope, picks=None)
    return tree.Option(
        str(node["id"]) if "id" in node else None,
        read_template(node, "text", scope, scope.shown_names()),
        read_optional(node, "if", scope, FLAG),
        read_cost(node, scope),
        read_inner_block(node, steps_key, scope),
        read_optional(node, "prefer", scope, NUMBER),
        node.where,
    )


def choices(node: YamlMap, scope: Scope) -> tree.Step:
    written = node["choices"]
    if not (isinstance(written, YamlList) and all(isinstance(o, YamlMap) for o in written)):
        hint = "Start each with `- `, and give it `do` and, if you like, `text`, `if` and `cost`."
        scope.error("schema", "'choices' must be a list of options.", node.key_at("choices"), hint)
        written = []
    for option in written:
        for key in (key for key in option if key not in _OPTION_KEYS):
            message = f"'{key}' does not belong in an option."
            scope.error("schema", message, option.key_at(key), suggest(key, _OPTION_KEYS))
    options = tuple(_option(option, "do", scope) for option in written)
    return tree.Decide(node.where, options, _question(node, scope), False, ())


def may(node: YamlMap, scope: Scope) -> tree.Step:
    option, question = _option(node, "may", scope), _question(node, scope)
    return tree.Decide(node.where, (option,), question, True, read_inner_block(node, "else", scope))


def offer(node: YamlMap, scope: Scope) -> tree.Step:
    written = node["offer"]
    menus = tuple(map(str, written if isinstance(written, list) else [written]))
    for menu in menus:
        scope.context.menus_offered.setdefault(menu, node.value_at("offer"))
    label = str(node["pass"] or "Pass") if "pass" in node else None
    question = _question(node, scope)
    again = read_optional(node, "again", replace(scope, picks=None), FLAG)
    return tree.Offer(node.where, menus, question, label, result_name(node, scope, FLAG), again)
