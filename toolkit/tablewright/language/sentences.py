"""Writes out a step that has no colon, such as `set mode to story`, as the keys that it means."""

import re

from tablewright.language.scope import Scope
from tablewright.language.short_steps import InSentence, Words
from tablewright.language.syntax import ExpressionError, Syntax, parse
from tablewright.program.primitives import PRIMITIVES
from tablewright.program.types import ListOf
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import counted, join_words

#: The built-in steps that take one value, and so need no colon before it.
VERBS = frozenset(
    {"abort", "return", "end", "win", "run", "read", "encounter", "phase", "offer", "choose"}
    | {"order", *PRIMITIVES}
)
_CHANGES = {"gains": "gain", "loses": "lose"}
_VERB = re.compile(r"([\w-]+)(?:( +|(?=\())(\S.*))?")
_ID = re.compile(r"[\w-]+")
_NAMED_ARGUMENT = re.compile(r"(\w+) *=(?!=) *(\S.*)")


class _SentenceError(Exception):
    """Its arguments are the message, the place and the hint."""


def sentence_keys(text: str, where: Location, scope: Scope) -> YamlMap | None:
    """None if it is no sentence. One that is faulty has been reported, and has no keys."""
    # `draw card` is more likely a slip for an effect, if there is a `draw_card`.
    if _is_effect(text.replace(" ", "_"), where, scope):
        return None
    try:
        _refuse_run_on(Words(text, where), scope)
        return _sentence(Words(text, where), scope)
    except _SentenceError as error:
        scope.error("schema", *error.args)
        return YamlMap(where)


def _sentence(words: Words, scope: Scope) -> YamlMap | None:
    if words.around("else") or not (guarded := words.around("if")):
        return _change(words) or _deed(words, scope)
    step, condition = guarded[0]
    if not _sentence(step, scope):
        return None
    hint = f"Write `if {condition.text}: {step.text}`. Text with 'if' in it goes in quotes."
    raise _SentenceError("A step's condition goes before it.", condition.where, hint)


def _refuse_run_on(words: Words, scope: Scope) -> None:
    """YAML joins a deeper line to the one above, so `draw n` over `- 1` would be `draw n - 1`."""
    end = words.where.width
    if not words.text.startswith(" ", end):
        return
    first, rest = words.part(0, end), words.part(end)
    if _sentence(first, scope) and (rest.text.startswith("- ") or _sentence(rest, scope)):
        message = "YAML takes the next line for more of this step."
        hint = "Start each step with `- `, and line those up under each other."
        raise _SentenceError(message, words.where, hint)


def _is_effect(name: str, where: Location, scope: Scope) -> bool:
    return name in scope.rules.effects and scope.context.defines("effects", name, where)


def _change(words: Words) -> YamlMap | None:
    setting = words.part(len("set")).around("to") if words.text.startswith("set ") else []
    found = [("set", *sides) for sides in setting]
    found += [(verb, *sides) for word, verb in _CHANGES.items() for sides in words.around(word)]
    if not found:
        return None
    verb, place, value = found[0]
    step, entries = YamlMap(words.where), YamlMap(words.where)
    entries.put(place.text, InSentence(value.text), value.where, place.where)
    step.put(verb, entries, words.where)
    return step


def _deed(whole: Words, scope: Scope) -> YamlMap | None:
    """A call of an effect, or one of the built-in steps."""
    words, beside = _without_by_and_as(whole)
    found, step = _VERB.fullmatch(words.text), YamlMap(words.where)
    if found is None:
        return None
    verb, rest = words.part(*found.span(1)), words.part(found.end(1))
    value: object
    if not _is_effect(verb.text, verb.where, scope):
        if verb.text not in VERBS or found[2] == "":
            return None
        _refuse_other_preposition(verb, rest)
        value = _menus(rest) if verb.text == "offer" else rest.text or None
    elif (listed := rest.inside("()")) is not None:
        arguments = _arguments(verb, listed.separated(), scope)
        first = next(iter(scope.rules.effects[verb.text].takes), None)
        # On its own, the first may be a bundle, which gives several.
        is_first = [*arguments] == [first] and not _NAMED_ARGUMENT.fullmatch(listed.text)
        value, rest = (InSentence(listed.text), listed) if is_first else (arguments or None, verb)
    elif found[2] == "" or not _is_one_value(verb, rest, scope):
        return None
    else:
        value = InSentence(rest.text) or None
    step.put(verb.text, value, rest.where if rest.text else verb.where, verb.where)
    return step.merged_with(beside)


def _without_by_and_as(words: Words) -> tuple[Words, YamlMap]:
    beside = YamlMap(words.where)
    for key in ("as", "by", "as"):
        for before, after in reversed(words.around(key)):
            # Either may be a name, and `you.hand as card where ...` is a selection.
            if key not in beside and (_parsed(after) if key == "by" else after.text.isidentifier()):
                beside.put(key, *after.bare(), words.part(len(before.text)).part(0, len(key)).where)
                words = before
    return words, beside


def _refuse_other_preposition(verb: Words, rest: Words) -> None:
    """`in` and `to` are operators too, so the fault would otherwise be one of types."""
    if verb.text != "shuffle" or any(map(rest.around, ("into", "where", "if"))):
        return
    for cards, zone in (*rest.around("in"), *rest.around("to")):
        hint = f"Write `shuffle {cards.text} into {zone.text}`."
        raise _SentenceError("Cards are shuffled `into` a zone.", rest.where, hint)


def _menus(words: Words) -> YamlList | str:
    menus = YamlList(words.where)
    for menu in (words.inside("[]") or words).separated() or [words]:
        if not _ID.fullmatch(menu.text):
            hint = "Name one, or several with commas. For other keys, write `offer:` with a colon."
            raise _SentenceError(f"'{menu.text}' cannot be a menu.", menu.where, hint)
        menus.put(*menu)
    return menus if menus[1:] else str(menus[0])


def _is_one_value(effect: Words, value: Words, scope: Scope) -> bool:
    """Prose, as in `draw 2 cards`, has a better hint than a faulty expression would give."""
    if " " not in value.text:
        return True
    syntax, takes = _parsed(value), scope.rules.effects[effect.text].takes
    names = [*takes]
    # To an effect that takes a list, `1 to 3` is one.
    is_span = syntax and syntax.form == "to" and names and isinstance(takes[names[0]].type, ListOf)
    for name in names[1:] if syntax is None or (syntax.form == "to" and not is_span) else ():
        for before, after in value.around(name):
            hint = f"Write `{effect.text}({before.text}, {name} = {after.text})`."
            raise _SentenceError("A call with several values needs brackets.", value.where, hint)
    return syntax is not None


def _parsed(words: Words) -> Syntax | None:
    try:
        return parse(*words)
    except ExpressionError:
        return None


def _arguments(effect: Words, listed: list[Words], scope: Scope) -> YamlMap:
    names, arguments = _argument_order(effect, scope), YamlMap(effect.where)
    for number, value in enumerate(listed):
        if named := _NAMED_ARGUMENT.fullmatch(value.text):
            name, value = value.part(*named.span(1)), value.part(named.start(2))
        elif number < len(names):
            name = Words(names[number], value.where)
        else:
            message = f"'{effect.text}' takes only {counted(len(names), 'value')}."
            hint = f"It takes {join_words(names)}." if names else f"Write just `{effect.text}`."
            raise _SentenceError(message, value.where, hint)
        if name.text in arguments:
            message = f"'{effect.text}' is given its '{name.text}' twice."
            hint = f"Values with no name go in this order: {', '.join(names)}."
            raise _SentenceError(message, name.where, hint)
        arguments.put(name.text, InSentence(value.text), value.where, name.where)
    return arguments


def _argument_order(effect: Words, scope: Scope) -> list[str]:
    """As the call's own pack knows it, so that a later override can put them in any order."""
    context = scope.context
    for takes in context.replaced_takes.get(effect.text, ()):
        if not context.is_known_at(takes.replaced_at, effect.where):
            return list(takes.names)
    return list(scope.rules.effects[effect.text].takes)
