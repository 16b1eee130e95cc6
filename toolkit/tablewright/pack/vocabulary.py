"""Declares state, terms, effects and moments, then checks their bodies once all are known."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tablewright.language.abilities import read_abilities, read_ability
from tablewright.language.assignability import is_assignable
from tablewright.language.expressions import read_optional, read_template, settle_term
from tablewright.language.fields import FieldReader, as_declaration, read_bounds
from tablewright.language.rules import Effect, Kind, Moment
from tablewright.language.scope import CARD, NAME_HINT, Context, Scope, is_name
from tablewright.language.short_steps import long_step
from tablewright.language.steps import FORMS, UNRESERVED, read_block
from tablewright.pack.definitions import Definitions
from tablewright.program.tree import Expression, Term
from tablewright.program.types import FLAG, OUTCOME, Field, Record, thing
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import closest

# An effect's steps, and the triggers that answer it, are given these already.
_GIVEN_NAMES = ("you", "this", "actor", "source", "result")
_GIVES_RESULT = re.compile(r"result$|return +\S|set +result ")


def declare(definitions: Definitions, reader: FieldReader) -> None:
    rules, report = reader.context.rules, reader.context.report
    for id_, node in definitions.valid("state").items():
        rules.state[id_] = reader.read(id_, node, id_)
        rules.state[id_].printed = False
    for id_, node in definitions.valid("types").items():
        rules.types[id_] = reader.read(id_, node, id_).type
    for id_, node in definitions.valid("terms").items():
        if not is_name(id_):
            message = f"'{id_}' cannot be used in expressions."
            report.error("schema", message, node.where, id_, hint=NAME_HINT)
        if ("is" in node) == ("pick" in node):
            hint = "Use `is` for a value, or `pick` for a target that a player chooses."
            report.error(
                "schema", "A term needs either 'is' or 'pick'.", node.where, id_, hint=hint
            )
            report.unread_names.add(id_)
        else:
            rules.terms[id_] = Term(id_, _read_takes(node, id_, reader), "pick" in node, node)
    for id_, node in definitions.valid("effects").items():
        if id_ in FORMS and id_ not in UNRESERVED:
            message = f"'{id_}' is a built-in step."
            report.error("duplicate-id", message, node.where, id_, hint="Pick another name.")
            continue
        result = (
            reader.read("result", as_declaration(node, "result"), id_) if "result" in node else None
        )
        takes = _read_takes(node, id_, reader)
        rules.effects[id_] = Effect(id_, takes, result, node.get("checkpoint", False), node)
    for id_, node in definitions.valid("moments").items():
        says = read_template(node, "says", Scope.of(reader.context, id_), ("do", "cost", "if"))
        rules.moments[id_] = Moment(id_, says, node)


def _read_takes(node: YamlMap, id_: str, reader: FieldReader) -> dict[str, Field]:
    takes = reader.read_all(node, "takes", id_)
    for name in _GIVEN_NAMES:
        if name in takes:
            message = f"'{name}' has a meaning in every effect, so it cannot name an argument."
            hint = "Pick another name."
            reader.context.report.error("schema", message, takes.pop(name).where, id_, hint=hint)
    return takes


def check_bounds(context: Context) -> None:
    for id_, field in context.rules.state.items():
        read_bounds(field, Scope.of(context, id_))
    for kind in context.rules.kinds.values():
        _check_field_bounds(kind.fields, Scope.of(context, kind.id, thing(kind.id)).about_this())


def _check_field_bounds(fields: Mapping[str, Field], scope: Scope) -> None:
    for field in fields.values():
        read_bounds(field, scope)
        if isinstance(field.type, Record):
            _check_field_bounds(field.type.fields, scope)


def check_bodies(definitions: Definitions, context: Context) -> None:
    rules = context.rules
    for term in rules.terms.values():
        settle_term(term, Scope.of(context, term.id))
    for effect in rules.effects.values():
        _check_effect(effect, Scope.of(context, effect.id))
    for id_, moment in rules.moments.items():
        read_ability(moment.source, id_, Scope.of(context, id_), is_moment=True)
    for id_, node in definitions.valid("rules").items():
        if ability := read_ability(node, f"rules.{id_}", Scope.of(context, id_)):
            ability.id = id_
            rules.standing[id_] = ability
    written = definitions.valid("kinds")
    own = {
        id_: read_abilities(node, f"kinds.{id_}", Scope.of(context, id_, thing(id_)))
        for id_, node in written.items()
    }
    for kind in rules.kinds.values():
        kind.abilities = tuple(a for id_ in reversed(kind.lineage) for a in own.get(id_, ()))
        scope = Scope.of(context, kind.id, thing(kind.id))
        kind.active_if = read_optional(kind.source, "active_if", scope, FLAG)
        kind.resolved_by = _encounter_effect(kind, scope)
        kind.outcome_by = read_optional(kind.source, "outcome_by", scope, thing("player"))


def _read_payable(source: YamlMap, scope: Scope) -> Expression | None:
    """A later pack that changes what an effect takes or needs leaves its old `payable` behind."""
    if "payable" not in source:
        return None
    places = (source.key_at(key) for key in ("takes", "needs") if key in source)
    is_current = all(scope.context.is_known_at(at, source.key_at("payable")) for at in places)
    return read_optional(source, "payable", scope, FLAG) if is_current else None


def _check_effect(effect: Effect, scope: Scope) -> None:
    source = effect.source
    for name, taken in effect.takes.items():
        assert isinstance(taken.source, YamlMap)
        taken.default = read_optional(taken.source, "default", scope, taken.type)
        scope = scope.inner(**{name: taken.type})
    scope = replace(scope, effect=effect)
    effect.needs = read_optional(source, "needs", scope, FLAG)
    effect.payable = _read_payable(source, scope) or effect.needs
    effect.says = read_template(source, "says", scope, [*effect.takes, "by", "amounts"])
    if effect.result:
        scope = scope.inner(result=effect.result.type)
    effect.log = read_template(source, "log", scope, scope.shown_names())
    effect.do = read_block(source, "do", scope)


def _encounter_effect(kind: Kind, scope: Scope) -> Effect | None:
    if "resolved_by" not in kind.source:
        return None
    name, where = kind.source["resolved_by"], kind.source.value_at("resolved_by")
    effect = scope.rules.effects.get(name)
    if effect is None:
        scope.context.report.unknown("effect", name, scope.rules.effects, where, kind.id)
        return None
    takes = [taken.type for taken in effect.takes.values()]
    gives_outcome = effect.result and is_assignable(effect.result.type, OUTCOME, scope.rules)
    if len(takes) != 1 or not is_assignable(takes[0], CARD, scope.rules):
        hint = f"It must take just the card, as in `takes: {{foe: {kind.id}}}`."
    elif not gives_outcome:
        hint = "Give it `result: {type: choice, of: [won, lost]}`, perhaps with `escaped` too."
    elif not _mentions_result(effect.source.get("do")):
        hint = "Its steps never say how it ends. Add one such as `- set: {result: lost}`."
    else:
        return effect
    scope.error("schema", f"'{name}' cannot play out an encounter.", where, hint)
    return None


def _mentions_result(written: object) -> bool:
    """Judged from the steps as written, so that a faulty one still counts."""
    if isinstance(written, YamlMap):
        written = long_step(written, lambda _name: False)
        return bool(written.get("return")) or _mentions_result([*written, *written.values()])
    if isinstance(written, list):
        return any(map(_mentions_result, written))
    return isinstance(written, str) and bool(_GIVES_RESULT.match(written))


def check_menus(context: Context) -> None:
    for menu, where in context.menus_joined.items():
        if menu not in context.menus_offered and menu not in context.report.unread_names:
            hint = f"Add the step `- offer: {menu}` where a player may take this action."
            if match := closest(menu, context.menus_offered):
                hint = f"Did you mean '{match}'?"
            message = f"No step offers the menu '{menu}'."
            context.report.error("unknown-reference", message, where, menu, hint=hint)
