"""Hints that give the step, or the cost, that a game has for what an author wrote."""

import re
from collections.abc import Iterator

from tablewright.language.names import fields_called
from tablewright.language.rewrites import group_owners
from tablewright.language.scope import PLAYER, Scope
from tablewright.program.types import NUMBER, Thing
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words

_SENTENCE = re.compile(r"([^\W\d]+) +(\d+) +([^\W\d][\w ]*)")


def with_effects_offered(
    verb: str, entries: YamlMap, key: str, scope: Scope, whose: str | None
) -> str | None:
    """For `gain: {food: 1}` or a `cost`, where 'food' cannot be changed by that name alone."""
    slips, effects = scope.context.slips, scope.rules.effects
    if not all(isinstance(value, str) for value in entries.values()):
        return None
    if for_card := with_effect_for_card(verb, key, scope):
        return for_card
    for name in (key, *slips.meant_by(key)):
        if own := next(_effects_for(verb, name, scope), None):
            return f"Write `{own}: {entries[key]}`{_place(verb)}."
        offers = []
        for effect in (effects[id_] for id_ in slips.meant_by(verb) if id_ in effects):
            if name in effect.takes:
                given = {name if one == key else one: value for one, value in entries.items()}
                amounts = ", ".join(f"{n}: {v}" for n, v in given.items() if n in effect.takes)
                offers.append(f"`{effect.id}: {{{amounts}}}`{_gloss(effect.source)}")
        if offers and verb == "cost":
            return f"Write {join_words(offers, 'or')}{_place(verb)}."
        if offers and whose and group_owners(scope):
            return f"{whose} Or write {join_words(offers, 'or')}{_place(verb)}."
    return None


def with_effect_for_card(verb: str, written: str, scope: Scope) -> str | None:
    """For `gain: knife`, where the game has an effect such as `gain_item` for cards of its kind."""
    slips, rules = scope.context.slips, scope.rules
    for id_ in (written, *slips.meant_by(written)):
        type_ = rules.named["card"].get(id_)
        kinds = type_.kinds if isinstance(type_, Thing) else ()
        for kind in (
            one for own in kinds if own in rules.kinds for one in rules.kinds[own].lineage
        ):
            phrase = f"{'lose' if verb == 'cost' else verb}_{kind}"
            for effect in (phrase, *slips.meant_by(phrase)):
                if effect in rules.effects and rules.effects[effect].takes:
                    return f"Write `{effect}: {id_}`{_place(verb)}."
    return None


def step_for_words(written: str, scope: Scope) -> str | None:
    """For a step that is written as a card would say it, such as `lose 1 marker`."""
    if not (found := _SENTENCE.fullmatch(written.rstrip("."))):
        return None
    verb, amount, noun = found[1].lower(), found[2], found[3].lower().replace(" ", "_")
    if effect := next(_effects_for(verb, noun, scope), None):
        return f"{effect}: {amount}"
    takes = scope.rules.effects[verb].takes if verb in scope.rules.effects else {}
    if next(iter(takes), None) in (noun, f"{noun}s"):
        return f"{verb}: {amount}"
    return (
        f"{verb}: {{{_number_called(noun, scope)}: {amount}}}" if verb in ("gain", "lose") else None
    )


def _number_called(noun: str, scope: Scope) -> str:
    """`coins` or `you.coins`, for "1 coin"."""
    for name in (noun, f"{noun}s"):
        if name in scope.rules.state:
            return name
        if fields_called(PLAYER, name, scope.rules) and not group_owners(scope):
            return f"you.{name}"
    return noun


def _effects_for(verb: str, noun: str, scope: Scope) -> Iterator[str]:
    """Those that are for just this deed, such as `gain_health`, and need only an amount."""
    for phrase in (f"{verb}_{noun}", f"{verb}_{noun}s", f"{verb}_{noun.removesuffix('s')}"):
        for id_ in (*scope.context.slips.meant_by(phrase), phrase):
            takes = scope.rules.effects[id_].takes if id_ in scope.rules.effects else {}
            if takes and next(iter(takes.values())).type == NUMBER:
                yield id_


def _place(verb: str) -> str:
    return " under `cost`" if verb == "cost" else " as the step"


def _gloss(source: YamlMap) -> str:
    sentence = source.get("description", "")
    first = sentence.partition(". ")[0].rstrip(". \n")
    return f" ({first[0].lower()}{first[1:]})" if first else ""
