"""Reads what changes a value (`set`, `gain`, `lose`, `mark`, `unmark`), and calls of effects."""

from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from tablewright.language.assignability import as_list, common_type, converted
from tablewright.language.bundles import amounts_in, arguments_bundle, is_bundle, is_written_out
from tablewright.language.checker import Checker, refuse_missing_part
from tablewright.language.expressions import read_expression, read_optional, read_value, read_with
from tablewright.language.rules import Effect
from tablewright.language.scope import PLAYER, Scope
from tablewright.language.step_hints import with_effect_for_card, with_effects_offered
from tablewright.language.step_tree import Call, Change, Cost
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.program.tree import (
    Expression,
    Get,
    Index,
    Local,
    Node,
    Operation,
    State,
    place_of,
)
from tablewright.program.types import (
    FLAG,
    NOTHING,
    NUMBER,
    REGION,
    UNKNOWN,
    Field,
    Formula,
    ListOf,
    Parts,
    Thing,
    Type,
    describe,
    item_type,
)
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words, suggest

Verb = Literal["set", "gain", "lose", "mark", "unmark"]
_EXAMPLES = {"set": "{paid: true}", "mark": "{bell: 1}", "unmark": "{bell: 1}"}
# The built-in fields that steps may set. `move` keeps the others in step with the zones.
_SETTABLE = frozenset({"@owner", "@scripted", "@name"})


def entries_of(node: YamlMap, key: str, scope: Scope, example: str) -> YamlMap:
    value = node[key]
    if isinstance(value, YamlMap):
        return _without_condition(value, key, scope)
    for_card = isinstance(value, str) and with_effect_for_card(key, value, scope)
    hint = for_card or f"Write it as `{key}: {example}`."
    scope.error("schema", f"'{key}' needs names, each with a value.", node.value_at(key), hint)
    return YamlMap(node.where)


def _without_condition(entries: YamlMap, key: str, scope: Scope) -> YamlMap:
    if "if" not in entries:
        return entries
    hint = f"Put it on a line of its own, lined up with '{key}'."
    scope.error("schema", f"'if' cannot go inside '{key}'.", entries.key_at("if"), hint)
    entries = entries.merged_with(YamlMap(entries.where))
    del entries["if"]
    return entries


def read_changes(node: YamlMap, scope: Scope, verb: Verb) -> list[Change]:
    example = _EXAMPLES.get(verb, "{coins: 2}")
    if isinstance(name := node[verb], str) and name in scope.rules.state:
        is_flag = verb == "set" and scope.rules.state[name].type == FLAG
        example = f"{{{name}: {'true' if is_flag else '...'}}}"
    entries = entries_of(node, verb, scope, example)
    return [_read_change(entries, key, verb, scope) for key in entries]


def _read_change(
    entries: YamlMap, key: str, verb: Verb, scope: Scope, *, in_cost: bool = False
) -> Change:
    where = entries.key_at(key)
    advise = partial(with_effects_offered, "cost" if in_cost else verb, entries, key, scope)
    target = read_with(
        key, where, scope, lambda c, s: _target(c, s, verb), is_target=True, advise=advise
    )
    type_ = place_of(target.node).type
    if isinstance(type_, Parts):
        value = read_with(
            entries[key], entries.value_at(key), scope, lambda c, s: _parts(c, s, type_)
        )
    elif isinstance(target.node, Local) and NOTHING in (type_, item_type(type_)):
        value = _first_value(entries, key, target.node, scope)
    else:
        value = read_expression(entries, key, scope, type_)
    return Change(where, verb, target, value)


def _first_value(entries: YamlMap, key: str, local: Local, scope: Scope) -> Expression:
    """A name that began as `none` or `[]` takes its type from what is first put in it."""
    value = read_expression(entries, key, scope, None)
    if isinstance(local.type, ListOf):
        node = as_list(value.node) or Operation(ListOf(value.type), "only", (value.node,))
        value = replace(value, node=node)
    scope.retype(local.name, common_type(local.type, value.type) or UNKNOWN)
    return value


def _target(checker: Checker, syntax: Syntax, verb: Verb) -> Node:
    target = checker.check(syntax)
    place = place_of(target)
    if place.type == UNKNOWN:
        return target
    if not _can_change(place):
        message = f"{checker.quote(syntax)} is not something that steps can change."
        raise ExpressionError(message, syntax, "Name a piece of state, or a thing's field.")
    verbs: tuple[str, ...] = ("set",)
    if isinstance(place.type, Parts):
        verbs = ("mark", "unmark")
    elif place.type == NUMBER or isinstance(place.type, ListOf):
        verbs = ("set", "gain", "lose")
    if verb not in verbs:
        message = (
            f"{checker.quote(syntax)} is {describe(place.type)}, which `{verb}` cannot change."
        )
        raise ExpressionError(message, syntax, f"Use {join_words(verbs, 'or')}.")
    return target


def _can_change(place: Node) -> bool:
    match place:
        case Get(owner=owner, field=field):
            kept = field.id.startswith("@") and field.id not in _SETTABLE
            return isinstance(owner.type, Thing) and not (kept or isinstance(field.type, Formula))
        case Index(owner=owner):
            return isinstance(owner.type, Thing)
        case Local(name=name):
            return name not in ("you", "this") and not name.startswith("#")
    return isinstance(place, State)


def _parts(checker: Checker, syntax: Syntax, status: Parts) -> Node:
    parts = checker.need(syntax, ListOf(NUMBER))
    if isinstance(parts, Operation) and parts.operator in ("only", "list", "to"):
        for part in parts.operands:
            refuse_missing_part(part, status, syntax)
    return parts


def read_modifications(node: YamlMap, item: Type, scope: Scope) -> tuple[str, tuple[Change, ...]]:
    """The changes of a modifier, and the name by which they know the thing modified."""
    inner, each = scope.about("it", item)
    verbs: tuple[Verb, ...] = ("set", "gain", "lose")
    changes = []
    for change in (c for verb in verbs if verb in node for c in read_changes(node, inner, verb)):
        target = change.target.node
        if isinstance(target, Get) and target.owner == each and not target.field.id.startswith("@"):
            changes.append(change)
        elif target.type != UNKNOWN:
            message = "A modifier changes only the fields of what it modifies."
            scope.error("bad-expression", message, change.where, "Name one, as in `{offense: 1}`.")
    if not any(verb in node for verb in verbs):
        message = "This modifier changes nothing."
        scope.error("schema", message, node.key_at("modify"), "Add `set`, `gain` or `lose`.")
    return each.name, tuple(changes)


def read_cost(node: YamlMap, scope: Scope) -> Cost:
    if node.get("cost") is None:
        return ()
    entries, scope = entries_of(node, "cost", scope, "{coins: 2}"), replace(scope, picks=None)
    cost: list[Change | Call] = []
    for key in entries:
        if key in scope.rules.effects and key not in scope.rules.state:
            cost.append(read_call(entries, scope.rules.effects[key], scope, in_cost=True))
        else:
            cost.append(_read_change(entries, key, "lose", scope, in_cost=True))
            scope.context.tested.add(key)
    return tuple(cost)


def read_call(node: YamlMap, effect: Effect, scope: Scope, *, in_cost: bool = False) -> Call:
    where, written = node.key_at(effect.id), node[effect.id]
    first = next(iter(effect.takes.values()), None)
    if first and first.type == NUMBER and isinstance(written, str):
        given = read_with(written, node.value_at(effect.id), scope, _number_or_bundle)
        bundle = given if is_bundle(given.type) else None
        arguments = _unbundled(bundle, effect, scope) if bundle else {first.id: given}
        _report_missing(arguments, effect.takes, effect.id, where, scope)
        by = None if in_cost else read_optional(node, "by", scope, PLAYER)
        return Call(where, effect, arguments, None, by, None, bundle)
    if not isinstance(written, YamlMap) or _is_first_argument(written, effect):
        value, written = written, YamlMap(where)
        if effect.takes and value is not None:
            written.take(next(iter(effect.takes)), node, effect.id)
        elif value is not None:
            message = f"'{effect.id}' takes no value."
            scope.error("schema", message, node.value_at(effect.id), f"Write just `{effect.id}`.")
    arguments = read_arguments(written, effect.takes, effect.id, scope, may_spread=True)
    spread = [
        name
        for name, given in arguments.items()
        if isinstance(given.type, ListOf) and not isinstance(effect.takes[name].type, ListOf)
    ]
    if len(spread) > 1:
        message = f"Both {join_words(spread)} are lists, and '{effect.id}' takes one of each."
        scope.error("bad-expression", message, where, "Go through one of them with `for_each`.")
    by = None if in_cost else read_optional(node, "by", scope, PLAYER)
    return Call(where, effect, arguments, next(iter(spread), None), by, None)


def _is_first_argument(written: YamlMap, effect: Effect) -> bool:
    """Whether these are a bundle's amounts, and not the effect's arguments."""
    first = next((taken.type for taken in effect.takes.values()), None)
    names_none = effect.takes.keys().isdisjoint(written)
    return is_bundle(first) and names_none and not first.fields.keys().isdisjoint(written)


def _number_or_bundle(checker: Checker, syntax: Syntax) -> Node:
    node = checker.check(syntax, NUMBER)
    return node if is_bundle(node.type) else checker.convert(node, NUMBER, syntax)


def _unbundled(bundle: Expression, effect: Effect, scope: Scope) -> dict[str, Expression]:
    """Each amount as the argument of its name. `amounts` passes on those that are taken."""
    amounts = amounts_in(bundle.node)
    taken = [name for name in amounts_in(arguments_bundle(effect.takes)) if name in amounts]
    if not taken or (len(taken) < len(amounts) and not is_written_out(bundle.node)):
        spare = join_words([name for name in amounts if name not in taken]) or "nothing"
        message = f"'{bundle.text}' holds {spare}, which '{effect.id}' does not take."
        hint = f"Give the amounts one by one, each as `NAME: {bundle.text}.NAME`."
        scope.error("bad-expression", message, bundle.where, hint)
    return {
        name: Expression(f"{bundle.text}.{name}", bundle.where, amounts[name]) for name in taken
    }


def read_arguments(
    written: YamlMap, takes: Mapping[str, Field], owner: str, scope: Scope, *, may_spread: bool
) -> dict[str, Expression]:
    arguments = {}
    written = written if "if" in takes else _without_condition(written, owner, scope)
    for name, value in written.items():
        if name in takes:
            where, needed = written.value_at(name), takes[name].type
            is_one = isinstance(needed, Thing) or needed == REGION
            read = _read_one_or_many if may_spread and is_one else read_value
            arguments[name] = read(value, where, scope, needed)
        else:
            hint = suggest(name, takes) or "Remove it."
            scope.error("schema", f"'{owner}' takes no '{name}'.", written.key_at(name), hint)
    if len(arguments) == len(written):
        _report_missing(arguments, takes, owner, written.where, scope)
    return arguments


def _report_missing(
    given: Container[str], takes: Mapping[str, Field], owner: str, where: Location, scope: Scope
) -> None:
    needs = [
        name for name, taken in takes.items() if not (taken.optional or "default" in taken.source)
    ]
    if missing := [name for name in needs if name not in given]:
        hint = f"Write `{owner}: {{{', '.join(f'{name}: ...' for name in needs)}}}`."
        scope.error("schema", f"'{owner}' needs {join_words(missing)}.", where, hint)


def _read_one_or_many(value: Any, where: Location, scope: Scope, needed: Type) -> Expression:
    def reading(checker: Checker, syntax: Syntax) -> Node:
        node = checker.check(syntax, needed)
        many = as_list(node) and converted(node, ListOf(needed), checker.rules)
        return many or checker.convert(node, needed, syntax)

    if isinstance(value, str) and value in scope.rules.named["card"]:
        return read_value(value, where, scope, needed)
    return read_with(value, where, scope, reading)
