"""Writes out a step that has no colon, such as `set mode to story`, as the keys that it means."""

import re
from itertools import pairwise
from typing import NamedTuple, Self

from tablewright.language.scope import Scope
from tablewright.language.short_steps import outside_brackets, part_of
from tablewright.language.syntax import ExpressionError, parse
from tablewright.program.primitives import PRIMITIVES
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import counted, join_words

# The built-in steps that take one value, and so need no colon before it.
_VERBS = frozenset(
    {"abort", "return", "end", "win", "run", "read", "encounter", "phase", "offer", "choose"}
    | {"order", *PRIMITIVES}
)
_CHANGES = {"gains": "gain", "loses": "lose"}
_FIRST_WORD = re.compile(r"([\w-]+)(?: +(\S.*)|\((.*)\))?")
_NAMING = re.compile(r"(.*\S) +as +(\w+)")
_NAMED_ARGUMENT = re.compile(r"(\w+) *=(?!=) *(\S.*)")


class _Words(NamedTuple):
    text: str
    where: Location

    def part(self, start: int, end: int | None = None) -> Self:
        piece = self.text[start:end]
        start += len(piece) - len(piece.lstrip())
        # Folded over lines, its words are not where their places in the text would put them.
        is_placed = self.where.width == len(self.text)
        where = part_of(self.where, start, start + len(piece.strip())) if is_placed else self.where
        return self._replace(text=piece.strip(), where=where)

    def around(self, word: str) -> list[tuple[Self, Self]]:
        """What stands before and after this word, each time that it stands between two others."""
        if f" {word} " not in self.text:
            return []
        return [
            (self.part(0, one.start()), self.part(one.end()))
            for one in outside_brackets(self.text, word)
            if one.start() and self.text.startswith(f" {word} ", one.start() - 1)
        ]


def sentence_keys(text: str, where: Location, scope: Scope) -> YamlMap | None:
    """None if it is no sentence. One that is faulty has been reported, and has no keys."""
    words, beside = _Words(text, where), YamlMap(where)
    # `gain health` is more likely a slip for an effect, if there is a `gain_health`.
    if _is_effect(text.replace(" ", "_"), where, scope):
        return None
    if not words.around("else") and (guarded := words.around("if")):
        return _report_late_condition(*guarded[0], scope)
    if naming := _NAMING.fullmatch(text):
        beside.put("as", *words.part(naming.start(2)))
        words = words.part(0, naming.end(1))
    if doers := words.around("by"):
        words, doer = doers[-1]
        beside.put("by", *doer)
    step = _change(words) or _deed(words, scope)
    return step and step.merged_with(beside)


def hint_for_sentence(text: str, scope: Scope) -> str | None:
    """For a step that is not known, but is nearly a sentence."""
    verb = re.split(r"[ (]", text)[0]
    if verb in ("set", "gain", "lose"):
        return "Write it as in `set paid to true`, `coins gains 1` or `gain: {coins: 1}`."
    if verb in scope.rules.effects and text.count("(") > text.count(")"):
        return "Close its bracket. Inside [ ] or { }, put the whole step in double quotes."
    if verb in ("say", "let", *scope.rules.effects):
        return f"Put a colon after '{verb}', and then just its value."
    if found := re.fullmatch(r"(\S+ +(?:gain|lose))( +\S+)", text):
        return f"Write `{found[1]}s{found[2]}`."
    return None


def _report_late_condition(step: _Words, condition: _Words, scope: Scope) -> YamlMap | None:
    if step.text not in scope.rules.effects and not sentence_keys(*step, scope):
        return None
    hint = f"Write `if {condition.text}: {step.text}`."
    scope.error("schema", "A step's condition goes before it.", condition.where, hint)
    return YamlMap(step.where)


def _is_effect(name: str, where: Location, scope: Scope) -> bool:
    return name in scope.rules.effects and scope.context.defines("effects", name, where)


def _change(words: _Words) -> YamlMap | None:
    if words.text.startswith("set "):
        found = [("set", *sides) for sides in words.part(len("set")).around("to")]
    else:
        found = [(verb, *sides) for word, verb in _CHANGES.items() for sides in words.around(word)]
    if not found:
        return None
    verb, place, value = found[0]
    step, entries = YamlMap(words.where), YamlMap(words.where)
    entries.put(place.text, *value, place.where)
    step.put(verb, entries, words.where)
    return step


def _deed(words: _Words, scope: Scope) -> YamlMap | None:
    found, step = _FIRST_WORD.fullmatch(words.text), YamlMap(words.where)
    if found is None:
        return None
    verb = words.part(*found.span(1))
    is_effect = _is_effect(verb.text, verb.where, scope)
    if not (is_effect or (verb.text in _VERBS and found[3] is None)):
        return None
    if found[2]:
        value = words.part(found.start(2))
        # Prose, such as `draw 2 cards`, has a better hint than a faulty expression would give.
        if is_effect and " " in value.text and not _is_expression(value):
            return None
        step.put(verb.text, *value, verb.where)
        return step
    listed = _listed(words.part(*found.span(3))) if found[3] else []
    if len(listed) == 1 and not _NAMED_ARGUMENT.fullmatch(listed[0].text):
        step.put(verb.text, *listed[0], verb.where)
    elif not listed:
        step.put(verb.text, None, verb.where)
    elif arguments := _arguments(verb, listed, scope):
        step.put(verb.text, arguments, verb.where)
    return step


def _is_expression(words: _Words) -> bool:
    try:
        parse(*words)
    except ExpressionError:
        return False
    return True


def _listed(words: _Words) -> list[_Words]:
    commas = [-1, *(comma.start() for comma in outside_brackets(words.text, ",")), len(words.text)]
    return [words.part(comma + 1, end) for comma, end in pairwise(commas)]


def _arguments(effect: _Words, listed: list[_Words], scope: Scope) -> YamlMap | None:
    names, arguments = _argument_order(effect, scope), YamlMap(effect.where)
    for number, value in enumerate(listed):
        if named := _NAMED_ARGUMENT.fullmatch(value.text):
            name, value = value.part(*named.span(1)), value.part(named.start(2))
        elif number < len(names):
            name = _Words(names[number], value.where)
        else:
            message = f"'{effect.text}' takes only {counted(len(names), 'value')}."
            hint = f"It takes {join_words(names)}." if names else f"Write just `{effect.text}`."
            scope.error("schema", message, value.where, hint)
            return None
        if name.text in arguments:
            message = f"'{effect.text}' is given its '{name.text}' twice."
            hint = f"Values with no name go in this order: {', '.join(names)}."
            scope.error("schema", message, name.where, hint)
            return None
        arguments.put(name.text, *value, name.where)
    return arguments


def _argument_order(effect: _Words, scope: Scope) -> list[str]:
    """As the call's own pack knows it, so that a later override can put them in any order."""
    context = scope.context
    for takes in context.replaced_takes.get(effect.text, ()):
        if not context.is_known_at(takes.replaced_at, effect.where):
            return list(takes.names)
    return list(scope.rules.effects[effect.text].takes)
