"""What `where` adds to a list or a target: 'evil', 'you control', 'with offense 3 or less'."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.wording import terms
from tablewright.language.wording.facts import Fact
from tablewright.language.wording.groups import Group
from tablewright.language.wording.trees import conjuncts
from tablewright.program.tree import Function, Lambda, Local, Picked, TermUse, walk
from tablewright.program.types import Type
from tablewright.text.grammar import Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


def narrowed(speaker: "Speaker", group: Group, test: Lambda, item: Type) -> Group:
    # A copy, so that facts about the item can be told from facts about any other "it".
    it, inner = replace(speaker.grammar.it), speaker
    for node in walk(test):
        if isinstance(node, Local) and speaker.names.get(node.name) == it:
            inner = inner.remembering(node.name, node.type)
    inner = replace(inner, latest=None).calling(test.names[0], it)
    for fact in map(inner.fact, conjuncts(test.body)):
        is_about_it = fact.about is it
        if is_about_it and fact.kind:
            group = replace(group, head=fact.kind)
        elif is_about_it and fact.adjective:
            group = replace(group, adjectives=(*group.adjectives, fact.adjective))
        elif is_about_it and fact.controller and not group.controller:
            group = replace(group, controller=fact.controller)
        elif is_about_it and fact.place:
            group = replace(group, places=(*group.places, fact.place))
        else:
            group = replace(group, traits=(*group.traits, _trait(speaker, fact, it, item)))
    return group


def _trait(speaker: "Speaker", fact: Fact, it: Noun, item: Type) -> str:
    phrases, grammar, subject = speaker.phrases, speaker.grammar, fact.clause.subject
    if fact.about is it and fact.trait:
        return fact.trait
    if fact.joint and subject is not it:
        return grammar.listed([_trait(speaker, part, it, item) for part in fact.parts], fact.joint)
    does, its = grammar.agreeing(it, fact.clause.words), f"{it.whose} "
    if subject is it:
        return phrases(
            "relative_to_player" if speaker.is_a(item, "player") else "relative", does=does
        )
    if subject and subject.text.startswith(its):
        return phrases("whose", name=subject.text.removeprefix(its), does=does)
    return phrases("where", condition=grammar.stated(fact.clause))


def target(speaker: "Speaker", picked: Picked) -> str:
    """'target evil champion with offense 3 or less'"""
    use, tests = picked.candidates, []
    while isinstance(use, Function):
        use, test = use.arguments
        assert isinstance(test, Lambda)
        tests.append(test)
    assert isinstance(use, TermUse)
    group = Group("")
    for test in reversed(tests):
        group = narrowed(speaker, group, test, picked.type)
    bare = terms.said(speaker, use) or speaker.phrases.word(use.term.id)
    kinds = "|".join(map(re.escape, sorted(speaker.kind_nouns(), key=len, reverse=True)))
    noun = re.search(rf"\b(?:{kinds})\b", bare)
    if noun is None and (group.head or group.adjectives):
        what = group.one(speaker) if group.head else speaker.grammar.listed(group.adjectives)
        does = speaker.grammar.agreeing(speaker.grammar.it, speaker.phrases("be", what=what))
        traits = () if group.head else group.traits
        kept = Group("") if group.head else replace(group, adjectives=())
        group = replace(kept, traits=(speaker.phrases("relative", does=does), *traits))
    where = "".join(f" {part}" for part in group.tail(speaker))
    says = use.term.says
    words = (says and "where" in says.names and terms.said(speaker, use, where)) or bare + where
    if noun is None or not (group.head or group.adjectives):
        return words
    described, old = (
        group.described(speaker, group.head or noun[0]),
        speaker.phrases("a", noun=noun[0]),
    )
    if words.startswith(old):
        return Group(described).one(speaker) + words.removeprefix(old)
    if (other := speaker.phrases("other")) in group.adjectives and not words.startswith(noun[0]):
        rest = words.replace(noun[0], described.removeprefix(f"{other} "), 1)
        return speaker.phrases("another", noun=rest)
    return words.replace(noun[0], described, 1)
