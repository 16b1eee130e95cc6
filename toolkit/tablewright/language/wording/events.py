"""Calls of effects as things that happen: 'this champion takes damage', 'you draw a card'."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from tablewright.language.rules import Effect
from tablewright.language.wording.amounts import Unknown
from tablewright.language.wording.calls import effect_clause
from tablewright.language.wording.groups import Group
from tablewright.language.wording.narrowing import narrowed
from tablewright.language.wording.trees import conjuncts, is_local
from tablewright.program.tree import Constant, Function, Lambda, Local, Named, Node, Operation, walk
from tablewright.program.types import FLAG, NUMBER, Thing, Type, thing
from tablewright.text.grammar import Clause, Noun
from tablewright.text.templates import TemplateError

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

# Stands for a number that could be any, and is then taken out: "takes damage".
_ANY_NUMBER = Unknown("\ue000")


class Event(NamedTuple):
    clause: Clause
    actor: Noun
    #: The tests that its words do not cover.
    rest: list[Node]
    #: A speaker who knows its arguments.
    speaker: "Speaker"


def event_of(
    speaker: "Speaker", effect: Effect, tests: list[Node], locals_: Mapping[str, str] | None = None
) -> Event:
    """A call that passes these tests. `locals_` has the tests' names for its parts, if other."""
    types: dict[str, Type] = {"actor": thing("player"), "source": thing("card")}
    types |= {name: taken.type for name, taken in effect.takes.items()}
    cards = [name for name in effect.takes if speaker.is_a(types[name], "card")]
    nouns, covered, heads, after = {}, {}, {}, speaker
    for name, type_ in types.items():
        if not isinstance(type_, Thing):
            continue
        local = (locals_ or {}).get(name, name)
        covered[name] = [test for test in tests if _subject_of(test) == local]
        if known := _known(speaker, local, covered[name]):
            nouns[name], covered[name] = known
            after = after.calling(local, nouns[name])
            continue
        group = Group(speaker.kind_noun(type_))
        for test in covered[name]:
            group = narrowed(speaker, group, Lambda(FLAG, (local,), test), type_)
        nouns[name] = Noun(group.one(speaker))
        # Where there are several cards, each is known by its part: "the attacker".
        is_role = (
            name not in speaker.phrases.words("words_joining_arguments") and name != group.head
        )
        if name == "source" or (name in cards and cards[1:] and is_role):
            after = after.calling(
                local, Noun(speaker.phrases("the", noun=speaker.phrases.word(name)))
            )
        else:
            that = Noun(speaker.phrases("that", noun=group.head))
            after = after.calling(local, that, latest=cards == [name])
            heads[name] = group.head
    tested = {name for name in covered if covered[name]}
    clause, shown = _clause(speaker, effect, nouns, tested)
    heads = {name: head for name, head in heads.items() if name in shown}
    for name, noun in _told_apart(speaker, effect, nouns, tested, heads).items():
        after = after.calling((locals_ or {}).get(name, name), noun)
    said = [test for name in shown for test in covered.get(name, ())]
    return Event(clause, nouns["actor"], [test for test in tests if test not in said], after)


def _told_apart(
    speaker: "Speaker",
    effect: Effect,
    nouns: Mapping[str, Noun],
    tested: set[str],
    heads: Mapping[str, str],
) -> dict[str, Noun]:
    """Two that would both be "that unit" are "the first unit" and "the second unit", as told."""
    alike = {head: [name for name in heads if heads[name] == head] for head in heads.values()}
    pairs = {head: names for head, names in alike.items() if len(names) == 2}
    if not pairs:
        return {}
    marked = {
        name: replace(noun, text=f"{noun.text}\ue001{name}\ue001") for name, noun in nouns.items()
    }
    told = speaker.grammar.stated(_clause(speaker, effect, marked, tested)[0]).split("\ue001")[1::2]
    return {
        name: Noun(speaker.phrases(place, noun=head))
        for head, names in pairs.items()
        if set(names) <= set(told)
        for name, place in zip(sorted(names, key=told.index), ("first", "second"), strict=True)
    }


def counted(speaker: "Speaker", times: Function) -> Clause:
    """What `times(EFFECT, CONDITION)` counts."""
    named, *tests = times.arguments
    assert isinstance(named, Constant)
    effect, names, parts = speaker.rules.effects[str(named.value)], {}, []
    for test in tests:
        assert isinstance(test, Lambda)
        names = dict(zip(("actor", *effect.takes), test.names, strict=True))
        parts = conjuncts(test.body)
    event = event_of(speaker, effect, parts, names)
    if not event.rest:
        return event.clause
    condition = event.speaker.condition(Operation(FLAG, "and", tuple(event.rest)))
    where = speaker.phrases("where", condition=condition)
    return replace(event.clause, words=speaker.grammar.followed(event.clause.words, [where]))


def _subject_of(test: Node) -> str | None:
    """The one name that a test is about."""
    names = {node.name for node in walk(test) if isinstance(node, Local)} - {"you", "this"}
    return names.pop() if len(names) == 1 else None


def _known(speaker: "Speaker", name: str, tests: list[Node]) -> tuple[Noun, list[Node]] | None:
    """Just what an argument is, if a test such as `to == this` says so, and that test."""
    for test in tests:
        if isinstance(test, Operation) and test.operator == "==":
            others = [part for part in test.operands if not is_local(part, name)]
            if len(others) == 1 and _subject_of(others[0]) is None:
                return speaker.noun(others[0]), [test]
        match test:
            case Operation(_, "is", (subject, Named(sort="card") as card)):
                if is_local(subject, name) and speaker.lookups.is_unique(card.id):
                    return speaker.noun(card), [test]
    return None


def _clause(
    speaker: "Speaker", effect: Effect, nouns: Mapping[str, Noun], tested: set[str]
) -> tuple[Clause, set[str]]:
    """The event, and the parts of it that are named. A log line tells it best, if it tells all."""
    values: dict[str, str | int] = {
        name: nouns[name].text if name in nouns else _ANY_NUMBER if taken.type == NUMBER else ""
        for name, taken in effect.takes.items()
    }
    if effect.log:
        shown = {{"you": "actor", "this": "source"}.get(name, name) for name in effect.log.names}
        if tested <= shown <= {*nouns, *(name for name in values if values[name]), "result"}:
            given = {
                "you": nouns["actor"].text,
                "this": nouns["source"].text,
                "result": _ANY_NUMBER,
            }
            try:
                line = effect.log.render(values | given)
            except TemplateError:
                line = ""
            clause = speaker.grammar.parsed(_without_numbers(line), nouns.values())
            if clause.subject:
                return clause, shown
    doer = "source" if "source" in tested and "actor" not in tested else "actor"
    if effect.says and any(_is_blank(effect, name, values) for name in effect.says.names):
        effect = replace(effect, says=None)
    if not effect.says:
        values = {name: value for name, value in values.items() if name in nouns}
        cards = [name for name in values if speaker.is_a(effect.takes[name].type, "card")]
        # With two cards and no player named, the first is taken to act: "this unit hits a unit".
        if cards[1:] and tested.isdisjoint(("actor", "source")):
            doer = cards[0]
            del values[doer]
    clause = effect_clause(speaker, effect, values, nouns[doer], [*nouns.values()])
    shown = set(effect.says.names if effect.says else values)
    shown |= {doer} if clause.subject == nouns[doer] else set()
    return replace(clause, words=_without_numbers(clause.words)), shown


def _is_blank(effect: Effect, name: str, values: Mapping[str, str | int]) -> bool:
    """Whether words that count on this argument would have a gap: "deal to"."""
    taken = effect.takes.get(name)
    return bool(taken and not (taken.optional or taken.default or values[name]))


def _without_numbers(words: str) -> str:
    return re.sub(rf" [*_+]*{_ANY_NUMBER}[*_]*", "", words).removesuffix(".")
