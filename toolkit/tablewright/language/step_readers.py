"""One reader for each built-in step. Each is given a step whose keys are known to fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tablewright.language import step_tree as tree
from tablewright.language.changes import entries_of, read_arguments, read_cost, read_modifications
from tablewright.language.checker import Checker
from tablewright.language.expressions import (
    read_expression,
    read_for_each,
    read_list,
    read_optional,
    read_template,
    read_with,
)
from tablewright.language.fitting import converted, item_type
from tablewright.language.scope import ANYTHING, CARD, PLAYER, SPACE, Scope
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.language.tree import Constant, Local, Node, Operation
from tablewright.language.types import (
    FLAG,
    NUMBER,
    OUTCOME,
    PARAGRAPH,
    Choice,
    ListOf,
    Steps,
    Type,
    Zone,
    describe,
)
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.scalars import FLAGS
from tablewright.source.spelling import suggest

Word = TypeVar("Word", bound=str)
_OPTION_KEYS = ("id", "text", "if", "cost", "do", "prefer")


def _word(node: YamlMap, key: str, scope: Scope, words: Sequence[Word]) -> Word:
    """One of a fixed set of words. The first stands in for a missing or a wrong one."""
    written = node.get(key, words[0])
    for word in words:
        if word == written:
            return word
    hint = suggest(str(written), words)
    scope.error("schema", f"'{key}' cannot be '{written or ''}'.", node.value_at(key), hint)
    return words[0]


def _bind(node: YamlMap, key: str, scope: Scope, type_: Type) -> str:
    name = str(node[key] or "")
    scope.bind(name, type_, node.value_at(key))
    return name


def result_name(node: YamlMap, scope: Scope, type_: Type) -> str | None:
    return _bind(node, "as", scope, type_) if "as" in node else None


def effect_name(node: YamlMap, key: str, scope: Scope) -> str:
    name = str(node[key] or "")
    if name not in scope.rules.effects:
        where = node.value_at(key)
        scope.context.report.unknown("effect", name, scope.rules.effects, where, scope.subject)
    return name


def _block(node: YamlMap, key: str, scope: Scope) -> tree.Block:
    if scope.picks:
        latest, scope = scope.picks[-1], scope.inner()
        scope.names["that"] = Local(latest.type, latest.name)
    return scope.context.read_block(node, key, scope)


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
    return tree.If(node.where, condition, _block(node, "then", scope), _block(node, "else", scope))


def for_each(node: YamlMap, scope: Scope) -> tree.Step:
    items, inner = read_list(node, "in", scope), scope.inner()
    name = _bind(node, "for_each", inner, item_type(items.type))
    return tree.ForEach(node.where, name, items, _block(node, "do", inner))


def repeat(node: YamlMap, scope: Scope) -> tree.Step:
    times = read_expression(node, "repeat", scope, NUMBER)
    return tree.Repeat(node.where, times, _block(node, "do", scope))


def while_loop(node: YamlMap, scope: Scope) -> tree.Step:
    condition = read_expression(node, "while", replace(scope, picks=None), FLAG)
    return tree.While(node.where, condition, _block(node, "do", scope))


def together(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Together(node.where, _block(node, "together", scope))


def settle(node: YamlMap, _scope: Scope) -> tree.Step:
    return tree.Settle(node.where)


def abort(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Abort(node.where, effect_name(node, "abort", scope))


def _destination(checker: Checker, syntax: Syntax) -> Node:
    node = checker.check(syntax, Zone(ANYTHING))
    if isinstance(node.type, Zone) or converted(node, SPACE, checker.rules):
        return node
    message = f"{checker.quote(syntax)} is {describe(node.type)}, not a zone or a space."
    hint = "Name a zone, a space, or `none` for out of the game."
    if syntax.form == "call" and syntax.word in ("top", "first", "last"):
        hint = "Name the zone alone. Cards go on top, unless you add `at: bottom`."
    raise ExpressionError(message, syntax, hint)


def move(node: YamlMap, scope: Scope) -> tree.Step:
    things = read_expression(node, "move", scope, ListOf(ANYTHING))
    to = read_with(node["to"], node.value_at("to"), scope, _destination)
    return tree.Move(node.where, things, to, _word(node, "at", scope, ("top", "bottom")) != "top")


def shuffle(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Shuffle(node.where, read_expression(node, "shuffle", scope, Zone(ANYTHING)))


def create(node: YamlMap, scope: Scope) -> tree.Step:
    original = read_expression(node, "create", scope, ListOf(CARD))
    if isinstance(original.node, Operation) and original.node.operator == "only":
        original = replace(original, node=original.node.operands[0])
    to = read_with(node["in"], node.value_at("in"), scope, _destination) if "in" in node else None
    return tree.Create(node.where, original, to, result_name(node, scope, original.type))


def destroy(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Destroy(node.where, read_expression(node, "destroy", scope, ListOf(CARD)))


def reveal(node: YamlMap, scope: Scope) -> tree.Step:
    things = read_expression(node, "reveal", scope, ListOf(CARD))
    return tree.Reveal(node.where, things, read_optional(node, "to", scope, ListOf(PLAYER)))


def _question(node: YamlMap, scope: Scope) -> tree.Question:
    by_chance = node.get("by") == "chance"
    by = None if by_chance else read_optional(node, "by", scope, PLAYER)
    ask = read_template(node, "ask", scope, scope.shown_names())
    if "from" not in node:
        return tree.Question(by, by_chance, ask)
    label = read_template(node, "text", scope, ["it", *scope.shown_names()])
    return tree.Question(by, by_chance, ask, label)


def choose(node: YamlMap, scope: Scope) -> tree.Step:
    candidates, question = read_list(node, "from", scope), _question(node, scope)
    item = item_type(candidates.type)
    exactly, at_least, at_most = (
        read_optional(node, key, scope, NUMBER) for key in ("count", "at_least", "at_most")
    )
    several = bool(exactly or at_least or at_most)
    prefer = read_for_each(node, "prefer", scope, item)
    return tree.Choose(
        node.where,
        _bind(node, "choose", scope, candidates.type if several else item),
        candidates,
        question,
        "some" if several else "one",
        FLAGS[_word(node, "optional", scope, ("false", "true", "no", "yes"))],
        exactly or at_least,
        exactly or at_most,
        prefer,
    )


def order(node: YamlMap, scope: Scope) -> tree.Step:
    candidates, question = read_list(node, "from", scope), _question(node, scope)
    prefer = read_for_each(node, "prefer", scope, item_type(candidates.type))
    name = _bind(node, "order", scope, candidates.type)
    return tree.Choose(node.where, name, candidates, question, "order", False, None, None, prefer)


def share(node: YamlMap, scope: Scope) -> tree.Step:
    amount, among = read_expression(node, "share", scope, NUMBER), read_list(node, "among", scope)
    item, inner = item_type(among.type), scope.inner()
    at_least, at_most = (read_for_each(node, key, scope, item) for key in ("at_least", "at_most"))
    inner.bind("it", item, node.where)
    inner.bind("share", NUMBER, node.where)
    question, do = _question(node, scope), _block(node, "do", inner)
    return tree.Share(node.where, amount, among, question, at_least, at_most, do)


def _option(node: YamlMap, steps_key: str, scope: Scope) -> tree.Option:
    scope = replace(scope, picks=None)
    return tree.Option(
        str(node["id"]) if "id" in node else None,
        read_template(node, "text", scope, scope.shown_names()),
        read_optional(node, "if", scope, FLAG),
        read_cost(node, scope),
        _block(node, steps_key, scope),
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
    return tree.Decide(node.where, (option,), question, True, _block(node, "else", scope))


def offer(node: YamlMap, scope: Scope) -> tree.Step:
    written = node["offer"]
    menus = tuple(map(str, written if isinstance(written, list) else [written]))
    for menu in menus:
        scope.context.menus_offered.setdefault(menu, node.value_at("offer"))
    label = str(node["pass"] or "Pass") if "pass" in node else None
    question = _question(node, scope)
    again = read_optional(node, "again", replace(scope, picks=None), FLAG)
    return tree.Offer(node.where, menus, question, label, result_name(node, scope, FLAG), again)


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
    return tree.Finish(node.where, _word(node, "end", scope, tree.ENDINGS), None)


def win(node: YamlMap, scope: Scope) -> tree.Step:
    return tree.Finish(node.where, "victory", read_expression(node, "win", scope, ListOf(PLAYER)))
