"""Reads abilities: triggers, modifiers and actions, on cards or standing as rules."""

from typing import Any, Literal

from tablewright.language.changes import read_cost, read_modifications
from tablewright.language.checker import Checker
from tablewright.language.expressions import (
    read_expression,
    read_optional,
    read_template,
    read_with,
)
from tablewright.language.rules import Ability, Action, Modifier, Moment, Trigger
from tablewright.language.scope import ANYTHING, PLAYER, Scope
from tablewright.language.steps import read_block
from tablewright.language.syntax import Syntax
from tablewright.program.tree import Expression, Node
from tablewright.program.types import FLAG, NUMBER, ListOf, item_type
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words

Timing = Literal["when", "before", "instead_of"]
_TIMINGS: tuple[Timing, ...] = ("when", "before", "instead_of")
_EVERY_ABILITY = ("id", "if", "from", "says", "description", "override")
_DEED_KEYS = ("text", "cost", "do", "limit", "prefer")
_MOST_MOMENTS_LISTED = 12
_KEYS = {
    "when": (*_DEED_KEYS, "queued"),
    "before": _DEED_KEYS,
    "instead_of": _DEED_KEYS,
    "modify": ("set", "gain", "lose"),
    "action": ("with", *_DEED_KEYS),
}


def read_abilities(
    node: YamlMap, key: str, scope: Scope, guards: tuple[Expression, ...] = ()
) -> tuple[Ability, ...]:
    """The list under `abilities`. `key` names their holder, as `cards.wolf` does."""
    read = (
        read_ability(written, f"{key}.{number}", scope, guards)
        for number, written in enumerate(node.get("abilities", ()), 1)
    )
    return tuple(ability for ability in read if ability)


def read_ability(
    written: YamlMap,
    key: str,
    scope: Scope,
    guards: tuple[Expression, ...] = (),
    *,
    is_moment: bool = False,
) -> Ability | None:
    moment = None if is_moment else scope.rules.moments.get(written.get("when", ""))
    node, scope = _with_moment(written, moment), scope.inner()
    form = _form_of(node, scope)
    if form is None:
        return None
    timing = next((timing for timing in _TIMINGS if timing == form), None)
    if timing and not _enter_event(node, timing, scope):
        return None
    targets = _read_targets(node, scope)
    if moment and "if" in moment.source:
        guards = (*guards, read_expression(moment.source, "if", scope, FLAG))
    shared: dict[str, Any] = {
        "key": key,
        "id": node.get("id"),
        "zones": _read_zones(node, scope),
        "guards": guards,
        "condition": read_optional(node, "if", scope, FLAG),
        "moment": moment,
        "says": node.get("says"),
        "where": written.where,
    }
    if form == "modify":
        things = read_expression(node, "modify", scope, ListOf(ANYTHING))
        each, changes = read_modifications(node, item_type(things.type), scope)
        return Modifier(**shared, things=things, each=each, changes=changes)
    shared |= {
        "text": read_template(node, "text", scope, scope.shown_names()),
        "cost": read_cost(node, scope),
        "limit": node.get("limit"),
        "prefer": read_optional(node, "prefer", scope, NUMBER),
        "do": read_block(node, "do", scope),
    }
    if timing:
        effect = scope.rules.effects[node[timing]]
        return Trigger(**shared, effect=effect, timing=timing, queued=node.get("queued", False))
    scope.context.menus_joined.setdefault(node["action"], node.value_at("action"))
    return Action(**shared, menu=node["action"], targets=targets)


def _with_moment(written: YamlMap, moment: Moment | None) -> YamlMap:
    """The ability, with its moment's keys in place of the moment's name."""
    if moment is None:
        return written
    node = YamlMap(written.where)
    for source, left_out in ((moment.source, ("if", "says")), (written, ("when",))):
        for key in source:
            if key not in left_out:
                node.take(key, source)
    return node


def _form_of(node: YamlMap, scope: Scope) -> str | None:
    forms = [form for form in _KEYS if form in node]
    if len(forms) != 1:
        message = f"An ability needs exactly one of {join_words(_KEYS, 'or')}."
        where = node.key_at(forms[1]) if forms else node.where
        scope.error("schema", message, where, "Start each ability with `- ` and one of those.")
        return None
    for key in node:
        if key not in (forms[0], *_KEYS[forms[0]], *_EVERY_ABILITY):
            hint = f"It takes {join_words(('if', *_KEYS[forms[0]]))}."
            scope.error("schema", f"'{key}' does not go with '{forms[0]}'.", node.key_at(key), hint)
    return forms[0]


def _enter_event(node: YamlMap, timing: Timing, scope: Scope) -> bool:
    """Give the scope the names of the event that a trigger answers."""
    rules = scope.rules
    effect = rules.effects.get(node[timing])
    if effect is None:
        known = [*rules.moments, *rules.effects] if timing == "when" else list(rules.effects)
        what = "moment or effect" if timing == "when" else "effect"
        moments = [*rules.moments] if timing == "when" else []
        otherwise = "Name an effect that the rules carry out, or define one and call it then."
        if 0 < len(moments) <= _MOST_MOMENTS_LISTED:
            otherwise = f"Use {join_words(moments, 'or')}, or the name of an effect."
        where, report = node.value_at(timing), scope.context.report
        report.unknown(what, node[timing], known, where, scope.subject, otherwise=otherwise)
        return False
    types = {"actor": PLAYER, "source": ANYTHING} | {n: f.type for n, f in effect.takes.items()}
    if effect.result:
        types["result"] = effect.result.type
    for name, type_ in types.items():
        scope.bind(name, type_, node.value_at(timing))
    return True


def _read_targets(node: YamlMap, scope: Scope) -> dict[str, Expression]:
    targets = {}
    for name in node.get("with", ()):
        written = node["with"]
        targets[name] = read_with(written[name], written.value_at(name), scope, _candidates)
        scope.bind(name, item_type(targets[name].type), written.key_at(name))
    return targets


def _candidates(checker: Checker, syntax: Syntax) -> Node:
    """A lone number gives a name to a price, for the action's text, cost and steps to share."""
    node = checker.check(syntax)
    if node.type == NUMBER:
        return checker.convert(node, ListOf(NUMBER), syntax)
    return checker.listed(node, syntax)


def _read_zones(node: YamlMap, scope: Scope) -> tuple[str, ...]:
    if "from" not in node:
        return ()
    zones = (node["from"],) if isinstance(node["from"], str) else tuple(node["from"])
    for zone in zones:
        if zone not in scope.rules.zones:
            where = node.value_at("from")
            scope.context.report.unknown("zone", zone, scope.rules.zones, where, scope.subject)
    return zones
