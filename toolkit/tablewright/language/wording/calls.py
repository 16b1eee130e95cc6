"""Calls of effects in words: the effect's `says`, or else its id and its arguments."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from tablewright.language.rules import Effect
from tablewright.language.step_tree import Call
from tablewright.language.wording import terms
from tablewright.language.wording.amounts import Amounts, with_amounts
from tablewright.program.types import NUMBER, Thing
from tablewright.text.grammar import Clause, Grammar, Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

Arguments = Mapping[str, str | int]


def call_clause(speaker: "Speaker", call: Call) -> Clause:
    effect, grammar = call.effect, speaker.grammar
    nodes = {name: given.node for name, given in call.arguments.items()}
    inside = replace(speaker, names={}, latest=None)
    nouns = {name: speaker.noun(node) for name, node in nodes.items() if node.type != NUMBER}
    values: dict[str, Any] = {}
    for name, taken in effect.takes.items():
        if name in nodes:
            values[name] = terms.argument(speaker, nodes[name])
        elif effect.says:
            values[name] = terms.argument(inside, taken.default.node) if taken.default else ""
            if taken.default and taken.type != NUMBER:
                nouns[name] = inside.noun(taken.default.node)
        if name in nouns:
            inside = inside.calling(name, nouns[name])
    actor = speaker.noun(call.by.node) if call.by else grammar.you

    if call.bundle and not (effect.says and nodes.keys() & effect.says.names):
        whole = speaker.words(call.bundle.node)
        if effect.says is None:
            return Clause(grammar.followed(speaker.phrases.word(effect.id), [whole]), actor)
        values, nodes = {**values, "amounts": [whole]}, {}

    def word(amounts: Amounts) -> Clause:
        given = [noun.text for name, noun in nouns.items() if name in nodes]
        clause = effect_clause(speaker, effect, {**values, **amounts}, actor, [*nouns.values()])
        is_theirs = actor != grammar.you and not (effect.says and "by" in effect.says.names)
        return _as_theirs(speaker, clause, given) if is_theirs else clause

    numbers = {name: node for name, node in nodes.items() if node.type == NUMBER}
    return with_amounts(speaker, numbers, word)


def effect_clause(
    speaker: "Speaker", effect: Effect, values: Arguments, actor: Noun, nouns: list[Noun]
) -> Clause:
    """Words that start with no subject of their own are what the actor does."""
    grammar, words = speaker.grammar, None
    if effect.says:
        by = "" if actor == grammar.you else actor.text
        where = effect.source.value_at("says")
        given = {"amounts": amounts_in_words(grammar, effect, values)}
        words = speaker.phrases.render(effect.says, where, {"by": by, **given, **values}, effect.id)
    if words is None:
        return Clause(_from_id(speaker, effect, values), actor)
    words = re.sub(" {2,}", " ", words).removesuffix(".")
    subjects = [actor, grammar.you, *nouns]
    clause = grammar.parsed(words, subjects)
    if clause.subject:
        return replace(clause, subject=actor) if clause.subject == grammar.you else clause
    starts = tuple(f"{noun.text}{after}" for noun in subjects for after in " '")
    if words.startswith(starts) or words.partition(" ")[0] in speaker.phrases.words(
        "words_not_verbs"
    ):
        return Clause(words, closed=". " in words)
    return Clause(words, actor, closed=". " in words)


def amounts_in_words(grammar: Grammar, effect: Effect, values: Mapping[str, Any]) -> list[str]:
    """The numbers that a call gives, each with its name: ['2 energy', '1 coin']."""
    return [
        grammar.counted(
            values[id_],
            taken.source.get("name") or grammar.phrases.glossary.in_sentence(taken.name),
        )
        for id_, taken in effect.takes.items()
        if taken.type == NUMBER and values.get(id_)
    ]


def _from_id(speaker: "Speaker", effect: Effect, values: Arguments) -> str:
    phrases, parts = speaker.phrases, []
    name = speaker.phrases.word(effect.id)
    for id_, value in values.items():
        taken = effect.takes[id_]
        label = speaker.field_noun(taken)
        if isinstance(value, bool):
            parts.append(phrases("bracketed", words=label) if value else "")
        elif id_ in phrases.words("words_joining_arguments"):
            parts.append(phrases("argument", name=label, value=value))
        elif taken.type == NUMBER and speaker.grammar.is_plural(label):
            parts.append(speaker.grammar.counted(value, label))
        elif not parts:
            # `discard_card: that` is "discard it".
            is_named = isinstance(taken.type, Thing)
            name = name.removesuffix(f" {label}") if is_named else name
            parts.append(str(value))
        else:
            parts.append(phrases("bracketed", words=phrases("argument", name=label, value=value)))
    return speaker.grammar.followed(name, parts)


def _as_theirs(speaker: "Speaker", clause: Clause, given: list[str]) -> Clause:
    """The effect's own 'your' is the actor's. One in what the caller gave is still yours."""
    phrases = speaker.phrases
    swaps = {phrases("your"): phrases("their"), phrases("you"): phrases("they")}
    kept = [re.escape(words) for words in sorted(given, key=len, reverse=True) if words]
    pattern = "|".join(
        [*(rf"(?<!\w){words}(?!\w)" for words in kept), rf"\b({'|'.join(map(re.escape, swaps))})\b"]
    )
    return replace(clause, words=re.sub(pattern, lambda m: swaps.get(m[1], m[0]), clause.words))
