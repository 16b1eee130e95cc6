"""Reads a list of steps, choosing each step's reader by its key."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, get_args

from tablewright.language import question_readers as asking
from tablewright.language import step_readers as read
from tablewright.language.assignability import FAULTY
from tablewright.language.changes import Verb, read_call, read_changes
from tablewright.language.expressions import read_expression
from tablewright.language.phases import read_phase
from tablewright.language.primitive_reader import read_primitive, read_shuffle
from tablewright.language.rules import Effect
from tablewright.language.scope import Scope
from tablewright.language.sealed_choices import read_everyone_chooses
from tablewright.language.sentence_hints import (
    ELSE_IF,
    ONE_STEP_A_LINE,
    first_word,
    hint_after_verb,
    hint_for_cut_sentence,
    hint_for_rewording,
)
from tablewright.language.sentences import sentence_keys
from tablewright.language.short_steps import long_step, preposition_for, with_parts
from tablewright.language.step_hints import step_for_words
from tablewright.language.step_parts import result_name, with_latest_target
from tablewright.language.step_tree import Block, If, Step
from tablewright.language.tiles import read_lay
from tablewright.program.primitives import PRIMITIVES
from tablewright.program.tree import Expression, Local, Picked
from tablewright.program.types import FLAG
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import closest, join_words


class Form(NamedTuple):
    read: Callable[[YamlMap, Scope], Step | Sequence[Step]]
    needs: tuple[str, ...] = ()
    allows: tuple[str, ...] = ()


def _primitive_form(verb: str) -> Form:
    _, *rest = PRIMITIVES[verb].takes.values()
    needs = tuple(argument.key for argument in rest if not argument.optional)
    allows = tuple(argument.key for argument in rest if argument.optional)
    naming = ("as",) if PRIMITIVES[verb].gives else ()
    return Form(partial(read_primitive, verb), needs, allows + naming)


_ASKING = ("by", "ask")
_CHOOSING = (*_ASKING, "text", "optional", "count", "at_least", "at_most", "prefer")
#: A pack may give these names to effects of its own, which then win. So a new step breaks no pack.
UNRESERVED = {"return", "phase", "everyone_chooses", *PRIMITIVES} - {
    "move",
    "shuffle",
    "create",
    "destroy",
    "reveal",
}
FORMS: dict[str, Form] = {
    **{verb: Form(partial(read_changes, verb=verb)) for verb in get_args(Verb)},
    "let": Form(read.let),
    "if": Form(read.if_then, ("then",), ("else",)),
    "for_each": Form(read.for_each, ("in", "do")),
    "repeat": Form(read.repeat, ("do",)),
    "while": Form(read.while_loop, ("do",)),
    "phase": Form(read_phase, (), ("turns", "from", "until")),
    "together": Form(read.together),
    "abort": Form(read.abort),
    "return": Form(read.leave_effect),
    "choose": Form(asking.choose, ("from",), _CHOOSING),
    "everyone_chooses": Form(read_everyone_chooses, ("from", "do"), _CHOOSING),
    "order": Form(asking.order, ("from",), (*_ASKING, "text", "prefer")),
    "share": Form(asking.share, ("among", "do"), (*_ASKING, "at_least", "at_most")),
    "choices": Form(asking.choices, (), _ASKING),
    "may": Form(asking.may, (), (*_ASKING, "text", "cost", "else", "prefer")),
    "offer": Form(asking.offer, (), (*_ASKING, "pass", "again", "as")),
    "modify": Form(read.modify, (), ("set", "gain", "lose", "until")),
    "run": Form(read.run, (), ("with", "by")),
    "read": Form(read.read_paragraph, (), ("by",)),
    "encounter": Form(read.encounter, (), ("as",)),
    "say": Form(read.say),
    "end": Form(read.end),
    "win": Form(read.win),
    **{verb: _primitive_form(verb) for verb in PRIMITIVES},
    "shuffle": Form(read_shuffle, (), ("into",)),
    "lay": Form(read_lay, ("in",), ("at", "as", *_ASKING, "else")),
}


def read_block(node: YamlMap, key: str, scope: Scope) -> Block:
    """The steps under `key`. Names that they give last to the end of the list."""
    written = node.get(key)
    if written is None:
        return ()
    if isinstance(written, str):
        return tuple(read_step(written, node.value_at(key), scope.inner()))
    if not isinstance(written, YamlList):
        message = f"'{key}' must be a list of steps."
        scope.error("schema", message, node.value_at(key), ONE_STEP_A_LINE)
        written, single = YamlList(node.key_at(key)), written
        if isinstance(single, YamlMap):
            written.put(single, single.where)
    steps: list[Step] = []
    # Steps that another file has added keep their names apart, so that no two packs' can clash.
    for _, items in groupby(written.located(), lambda item: item[1].path):
        inner = scope.inner()
        steps += (step for item, at in items for step in read_step(item, at, inner))
    return tuple(steps)


def read_step(written: Any, where: Location, scope: Scope) -> Sequence[Step]:
    node, effects = _in_long_form(written, where, scope), scope.rules.effects
    if node is None:
        return ()
    verbs = [key for key in node if key in FORMS or key in effects]
    if not verbs:
        _report_unknown(node, scope)
        return ()
    verb = "modify" if "modify" in node else verbs[0]
    if "if" in node and "then" not in node and len(verbs) > 1:
        form = Form(partial(_guarded, next(key for key in verbs if key != "if")), (), tuple(node))
    elif verb in effects and (verb not in FORMS or scope.context.defines("effects", verb, where)):
        form = _call_form(effects[verb])
    else:
        form = FORMS[verb]
    if not _keys_fit(node, verb, form, scope):
        return ()
    picks: list[Picked] = []
    made = form.read(node, replace(scope, picks=picks))
    steps = [made] if isinstance(made, Step) else made
    if picks:
        scope.names["that"] = Local(picks[-1].type, picks[-1].name)
    return _annotated(steps, tuple(picks), node.get("says"))


def _in_long_form(written: Any, where: Location, scope: Scope) -> YamlMap | None:
    node, clash = written, partial(_report_clash, scope)
    if isinstance(written, str):
        node = YamlMap(where)
        node.put(written, None, where)
    if not isinstance(node, YamlMap) or not node:
        hint = "Write a step, such as `- gain: {coins: 1}`, or remove this one."
        scope.error("schema", "This is not a step.", where, hint)
        return None
    for key in [key for key in node if " " in key or "(" in key]:
        at = where if isinstance(written, str) else node.key_at(key)
        if node[key] is not None and (advice := hint_for_cut_sentence(key)):
            scope.error("schema", "YAML ends this step at its colon.", at, advice)
            return None
        if node[key] is None and (parts := sentence_keys(key, at, scope)) is not None:
            if not parts:
                return None
            node = with_parts(node, key, parts, clash)
            break
    return long_step(node, partial(scope.context.defines, "effects", use=where), clash)


def _guarded(verb: str, node: YamlMap, scope: Scope) -> Step:
    """A step with `if` beside it is that step under `then`."""
    step = node.merged_with(YamlMap(node.where))
    for key in ("if", "else", "says"):
        step.pop(key, None)
    if "else" in node:
        hint = f"Put the '{verb}' step under `then`, with `- ` before it."
        scope.error("schema", "With 'if', an 'else' needs a 'then'.", node.key_at("else"), hint)
    each = str(node["for_each"]) if verb == "for_each" else ""
    if each and each not in scope.names and each in re.findall(r"(?<![.\w])\w+", str(node["if"])):
        message = f"This 'if' is tested once, before there is any '{each}'."
        hint = "Narrow the list with `where`, or put `if` on the steps under `do`."
        scope.error("bad-expression", message, node.key_at("if"), hint)
        condition = Expression("", node.where, FAULTY)
    else:
        condition = read_expression(node, "if", scope, FLAG)
    inner = with_latest_target(scope).inner()
    before = dict(inner.names)
    then = tuple(read_step(step, node.where, inner))
    if inner.names.get("that") is not before.get("that"):
        scope.names.pop("that", None)  # Or it would quietly mean an earlier target.
    for name in sorted(inner.names.keys() - before.keys() - {"that"}):
        message = f"'{name}' would name nothing when this 'if' does not hold."
        hint = f"Put this step, and those that use '{name}', under `if` and `then`."
        scope.error("schema", message, node.key_at("if"), hint)
        scope.names[name] = inner.names[name]
    return If(node.where, condition, then, ())


def _annotated(steps: Sequence[Step], picks: tuple[Picked, ...], says: Any) -> Sequence[Step]:
    for index, step in enumerate(steps):
        step.picks = picks if index == 0 else ()
        if isinstance(says, str):
            step.says = says if index == 0 else ""
    return steps


def _call_form(effect: Effect) -> Form:
    def call(node: YamlMap, scope: Scope) -> Step:
        step = read_call(node, effect, scope)
        if effect.result:
            step.result_name = result_name(node, scope, effect.result.type)
        return step

    return Form(call, (), ("by", "as") if effect.result else ("by",))


def _keys_fit(node: YamlMap, verb: str, form: Form, scope: Scope) -> bool:
    """Report keys that do not belong, and say whether all that are needed are there."""
    accepted = (verb, *form.needs, *form.allows, "says")
    meant = set()
    for key in node:
        if key in accepted:
            continue
        if match := closest(key, accepted):
            meant.add(match)
            hint = f"Did you mean '{match}'?"
        elif verb in scope.rules.effects and key in scope.rules.effects[verb].takes:
            hint = f"Indent it further, so that it stands under '{verb}'."
        elif key == "if":
            hint = "Remove `then`, or put this step under it."
        elif key.startswith(("else if ", "elif ")):
            hint = ELSE_IF
        elif first_word(key) in FORMS or first_word(key) in scope.rules.effects:
            hint = "It is a step of its own: put `- ` before it."
        else:
            hint = f"It takes {join_words(accepted[1:])}."
        scope.error("schema", f"'{key}' does not go with '{verb}'.", node.key_at(key), hint)
    missing = [key for key in form.needs if key not in node]
    if unexplained := [f"'{key}'" for key in missing if key not in meant]:
        message = f"This '{verb}' step needs {join_words(unexplained)}."
        hint = f"Add it, lined up under '{verb}'."
        if word := preposition_for(verb, missing[0]):
            hint = f"Write `{verb.replace('_', ' ')} ... {word} ...`, or add it on a line below."
        scope.error("schema", message, node.key_at(verb), hint)
    return not missing


def _report_clash(scope: Scope, key: str, where: Location) -> None:
    hint = "Remove it, or put `- ` before it if it is a step of its own."
    scope.error("schema", f"This step has its '{key}' already.", where, hint)


def _step_meant(written: str, scope: Scope) -> tuple[str, str] | None:
    """The words that are a slip, and what for. A fix replaces just those, so it loses no value."""
    verb, known = first_word(written), [*scope.rules.effects, *FORMS]
    whole = closest(written, scope.rules.effects) or closest(written, FORMS)
    if whole and (written == verb or whole in scope.context.slips.meant_by(written)):
        return written, whole
    is_misspelt = whole and whole.count("_") == written.count(" ") + written.count("_")
    if whole and is_misspelt and not re.search(r"[\d(]", written):
        return written, whole
    match = None if verb in known else closest(verb, scope.rules.effects) or closest(verb, FORMS)
    return (verb, match) if match else None


def _report_unknown(node: YamlMap, scope: Scope) -> None:
    key = named = next(iter(node))
    where = node.key_at(key)
    if not scope.context.report.unread_names.isdisjoint((key, first_word(key))):
        return
    if key == "goto":
        hint = "`goto` is a way on: write it beside `do`, not inside it."
    elif step := step_for_words(key, scope):
        hint = f"Write `{step}`."
    elif (joined := key.replace(" ", "_")) in scope.rules.effects:
        hint = f"Did you mean '{joined}'?"
    elif advice := hint_for_rewording(key):
        hint = advice
    elif slip := _step_meant(key, scope):
        named, hint = slip[0], f"Did you mean '{slip[1]}'?"
    elif advice := hint_after_verb(key, where, scope):
        hint = advice
    else:
        hint = "Use a step such as set, gain, lose, mark or if, or an effect that the pack defines."
    where = where._replace(width=len(named))
    scope.error("schema", f"There is no step or effect called '{named}'.", where, hint)
    if isinstance(node[key], dict):
        scope.context.changed.update(node[key])
