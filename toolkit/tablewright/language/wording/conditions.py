"""Conditions in words. A `not` is pushed inward, to the verb or the comparison that it turns."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.assignability import NONE
from tablewright.language.wording import comparisons, narrowing, plane, selections, terms
from tablewright.language.wording.facts import Fact, being, stating
from tablewright.language.wording.trees import is_local, unwrapped
from tablewright.program.tree import (
    Constant,
    Function,
    Get,
    Lambda,
    Local,
    Named,
    Node,
    Operation,
    State,
    TermUse,
)
from tablewright.program.types import (
    FLAG,
    NUMBER,
    Choice,
    Field,
    Parts,
    Thing,
    Zone,
    item_type,
    thing,
)
from tablewright.text.grammar import Clause, Noun, escaped

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


def fact_of(speaker: "Speaker", node: Node, negated: bool) -> Fact:
    grammar = speaker.grammar
    match node:
        case Operation():
            return _operation(speaker, node, negated)
        case Function() if plane.is_about_plane(node):
            return plane.fact(speaker, node, negated)
        case Function():
            return _function(speaker, node, negated)
        case TermUse():
            return _term(speaker, node, negated)
        case Local(name=name) if isinstance(meant := speaker.names.get(name), Node):
            return fact_of(speaker, meant, negated)
        case Local(name=name) if name not in speaker.names and not name.startswith("#"):
            return _by_name(speaker, grammar.it, speaker.phrases.word(name), negated)
        case Constant(value=value):
            return Fact(Clause(speaker.phrases("always" if bool(value) != negated else "never")))
        case State(field=field):
            words = grammar.either_way("have_flag", negated, status=speaker.proper_name(field.name))
            return stating(grammar.you, words)
        case Get(owner=owner, field=field):
            return flag(speaker, speaker.noun(owner), field, negated)
    return being(speaker, speaker.noun(node), speaker.phrases("true"), negated)


def flag(speaker: "Speaker", owner: Noun, field: Field, negated: bool) -> Fact:
    return _by_name(speaker, owner, speaker.field_noun(field), negated)


def _by_name(speaker: "Speaker", owner: Noun, name: str, negated: bool) -> Fact:
    """A name is read by its first word: `can_block`, `has_moved`, `is_hidden` or `stunned`."""
    phrases, grammar = speaker.phrases, speaker.grammar
    first, _, rest = name.partition(" ")
    if rest and first.lower() in phrases.words("words_of_permission"):
        words = f"{first.lower()} {rest}"
        return stating(owner, grammar.negative(words) if negated else words)
    if rest and first.lower() in phrases.words("words_of_having"):
        return stating(owner, grammar.either_way("have_done", negated, what=rest))
    word = rest if rest and first.lower() in phrases.words("words_of_being") else name
    fact = being(speaker, owner, word, negated)
    return fact if negated or " " in word else replace(fact, adjective=word)


def _operation(speaker: "Speaker", node: Operation, negated: bool) -> Fact:
    match node.operator, node.operands:
        case "not", (inner,):
            return fact_of(speaker, inner, not negated)
        case "and" | "or", parts:
            is_all = (node.operator == "and") != negated
            facts = [fact_of(speaker, part, negated) for part in parts]
            return _joined(speaker, facts, "and" if is_all else "or")
        case "given", (value,):
            return _given(speaker, value, negated)
        case "is", (subject, Named() as sort):
            return _is(speaker, speaker.noun(subject), sort, negated)
        case "in", (item, container):
            return _within(speaker, item, unwrapped(container), negated)
        case "if", (test, first, second):
            arms = ((test, first), (Operation(FLAG, "not", (test,)), second))
            either = Operation(FLAG, "or", tuple(Operation(FLAG, "and", arm) for arm in arms))
            return fact_of(speaker, either, negated)
        case operator, (left, right) if left.type != NUMBER:
            return _equal(speaker, left, right, negated != (operator == "!="))
    return comparisons.compared(speaker, node, negated)


def _joined(speaker: "Speaker", facts: list[Fact], joint: str) -> Fact:
    grammar, first = speaker.grammar, facts[0]
    subject = first.clause.subject
    if any(fact.joint for fact in facts):
        parts = [_set_apart(speaker, fact) for fact in facts]
        words = grammar.listed(parts, "and_also" if joint == "and" else "or_else")
        return Fact(Clause(words), joint=joint, parts=tuple(facts))
    if subject is None or any(fact.clause.subject != subject for fact in facts):
        words = grammar.listed([grammar.stated(fact.clause) for fact in facts], joint)
        return Fact(Clause(words), joint=joint, parts=tuple(facts))

    def shared(parts: list[str | None], join: Callable[..., str] = grammar.listed) -> str | None:
        return join(parts, joint) if all(parts) else None

    return Fact(
        Clause(grammar.predicates(subject, [fact.clause.words for fact in facts], joint), subject),
        first.about,
        adjective=shared([fact.adjective for fact in facts]),
        kind=shared([fact.kind for fact in facts]),
        trait=shared([fact.trait or fact.place for fact in facts], grammar.shared),
        joint=joint,
        parts=tuple(facts),
    )


def _set_apart(speaker: "Speaker", fact: Fact) -> str:
    """A part of a longer condition, worded so that it is plain where an "or" starts."""
    if fact.joint != "or":
        return speaker.grammar.stated(fact.clause)
    options = [speaker.grammar.stated(part.clause) for part in fact.parts]
    return speaker.phrases("either", options=speaker.grammar.listed(options, "or"))


def _given(speaker: "Speaker", value: Node, negated: bool) -> Fact:
    if isinstance(value, Get):
        name = speaker.field_noun(value.field)
        what = (
            speaker.phrases("count_none", name=name) if negated else speaker.phrases("a", noun=name)
        )
        fact = stating(speaker.noun(value.owner), speaker.phrases("have", what=what))
        return replace(fact, trait=speaker.phrases("with", what=what))
    if isinstance(value, State):
        name = speaker.field_noun(value.field)
    else:
        name = speaker.phrases("such", noun=speaker.kind_noun(value.type))
    what = (
        speaker.phrases("count_none", name=name) if negated else speaker.phrases("any", noun=name)
    )
    return being(speaker, Noun(speaker.phrases("there")), what, False)


def _is(speaker: "Speaker", subject: Noun, sort: Named, negated: bool) -> Fact:
    if sort.sort != "kind":
        name = speaker.words(sort)
        trait = (
            speaker.phrases("other_than", thing=name)
            if negated
            else speaker.phrases("named", name=name)
        )
        return replace(being(speaker, subject, name, negated), trait=trait)
    noun = speaker.kind_noun(thing(sort.id))
    fact = being(speaker, subject, speaker.phrases("a", noun=noun), negated)
    return (
        replace(fact, adjective=speaker.phrases("non", word=noun))
        if negated
        else replace(fact, kind=noun)
    )


def _equal(speaker: "Speaker", left: Node, right: Node, negated: bool) -> Fact:
    phrases = speaker.phrases
    if isinstance(right, Get) and not isinstance(left, Get):
        left, right = right, left
    if right == NONE:
        return _given(speaker, left, not negated)
    if left.type == FLAG and isinstance(right, Constant):
        return fact_of(speaker, left, negated == bool(right.value))
    if isinstance(left, Get) and (fact := _field_is(speaker, left, right, negated)):
        return fact
    if is_local(right, "you") and isinstance(left, State):
        left, right = right, left
    other = speaker.words(right)
    fact = being(speaker, speaker.noun(left), other, negated)
    if negated and (is_local(right, "this") or is_local(right, "you")):
        return replace(fact, adjective=phrases("other"))
    return replace(fact, trait=phrases("other_than", thing=other)) if negated else fact


def _field_is(speaker: "Speaker", field: Get, value: Node, negated: bool) -> Fact | None:
    phrases, grammar, owner = speaker.phrases, speaker.grammar, speaker.noun(field.owner)
    if field.field.id == "@owner":
        player = speaker.noun(value)
        if negated and player == grammar.you:
            player, negated = Noun(phrases("an_opponent")), False
        clause = Clause(grammar.either_way("controls", negated, what=owner.text), player)
        return Fact(clause, owner, controller=None if negated else player)
    if field.field.id in ("@zone", "@space"):
        return _placed(speaker, owner, value, negated)
    if isinstance(field.type, Choice) and isinstance(value, Constant):
        word = speaker.words(value)
        adjective = phrases("non", word=word) if negated else word
        return replace(being(speaker, owner, word, negated), adjective=adjective)
    return None


def _placed(speaker: "Speaker", subject: Noun, where: Node, negated: bool) -> Fact:
    if not isinstance(where.type, Zone):
        place = speaker.phrases("on_space", space=speaker.words(where))
    elif selections.is_in_play(speaker, where) and isinstance(where, Get):
        player = speaker.noun(where.owner)
        words = speaker.grammar.either_way("controls", negated, what=subject.text)
        return Fact(Clause(words, player), subject, controller=None if negated else player)
    else:
        place = speaker.phrases("in_zone", zone=speaker.words(where))
    return replace(being(speaker, subject, place, negated), place=None if negated else place)


def _within(speaker: "Speaker", item: Node, container: Node, negated: bool) -> Fact:
    phrases, grammar, subject = speaker.phrases, speaker.grammar, speaker.noun(item)
    if isinstance(container.type, Parts):
        part, owner = phrases("part", number=subject.text), grammar.you
        status = speaker.words(container)
        if isinstance(container, Get):
            owner, status = speaker.noun(container.owner), speaker.proper_name(container.field.name)
        return stating(owner, grammar.either_way("have_part", negated, part=part, status=status))
    if isinstance(container, Operation) and container.operator == "list" and container.operands:
        tests = (Operation(FLAG, "==", (item, option)) for option in container.operands)
        return fact_of(speaker, Operation(FLAG, "or", tuple(tests)), negated)
    is_word = isinstance(item_type(container.type), Choice)
    if isinstance(container, Get) and (is_word or isinstance(item, Named)):
        owner, what = speaker.noun(container.owner), subject.text
        if container.field.id == "@tags":
            adjective = phrases("non", word=what) if negated else what
            return replace(
                being(speaker, owner, phrases("a", noun=what), negated), adjective=adjective
            )
        fact = stating(owner, grammar.either_way("have", negated, what=what))
        return replace(fact, trait=grammar.either_way("with", negated, what=what))
    if isinstance(container.type, Zone):
        return _placed(speaker, subject, container, negated)
    if not isinstance(item_type(container.type), Thing):
        return being(speaker, subject, phrases("among", nouns=speaker.words(container)), negated)
    group = speaker.group(container)
    if isinstance(item, Get) and item.field.id == "@space":
        place, subject = phrases("on_space", space=group.one(speaker)), speaker.noun(item.owner)
        return replace(being(speaker, subject, place, negated), place=None if negated else place)
    return being(speaker, subject, group.one(speaker), negated)


def _asked(speaker: "Speaker", said: str, negated: bool) -> Fact:
    """Words that can follow "if" as they stand do so. Any others are quoted."""
    phrases, words = speaker.phrases, escaped(said)
    if said[:1].islower() and " " in said and said[-1] not in "?.!":
        return Fact(Clause(phrases("untrue", condition=words) if negated else words))
    return Fact(Clause(phrases("judged_false" if negated else "judged_true", words=words)))


def _function(speaker: "Speaker", node: Function, negated: bool) -> Fact:
    match node.name, node.arguments:
        case "ask", (Constant(value=words),):
            return _asked(speaker, speaker.phrases.glossary.said(str(words)), negated)
        case "during", (Constant(value=effect),):
            during = speaker.phrases("during", effect=speaker.phrases.word(str(effect)))
            return being(speaker, Noun(speaker.phrases("it")), during, negated)
        case "fits", (tile, zone):
            words = speaker.grammar.either_way("fits", negated, zone=speaker.words(zone))
            return stating(speaker.noun(tile), words)
        case "any", (listed, *tests):
            group = speaker.group(listed)
            for test in tests:
                assert isinstance(test, Lambda)
                group = narrowing.narrowed(speaker, group, test, item_type(listed.type))
            return comparisons.how_many(speaker, group, "<" if negated else ">=", 1)
        case "all", (listed, Lambda() as test) if negated:
            failing = replace(test, body=Operation(FLAG, "not", (test.body,)))
            return _function(speaker, Function(FLAG, "any", (listed, failing)), False)
        case "all", (listed, Lambda() as test):
            each = Noun(speaker.phrases("each", noun=speaker.group(listed).single(speaker)))
            return speaker.calling(test.names[0], each).fact(test.body)
    return being(speaker, speaker.noun(node), speaker.phrases("true"), negated)


def _term(speaker: "Speaker", use: TermUse, negated: bool) -> Fact:
    grammar, term = speaker.grammar, use.term
    words = terms.said(speaker, use, negated=negated)
    if words and term.says and "negated" in term.says.names:
        return Fact(Clause(words))
    if words is None and (inside := terms.written_out(speaker, use)):
        return inside[0].fact(inside[1], negated)
    things = {
        name: speaker.noun(given)
        for name, given in zip(term.takes, use.arguments, strict=True)
        if isinstance(given.type, Thing)
    }
    unsaid = [noun for name, noun in things.items() if not (term.says and name in term.says.names)]
    if unsaid and not words:
        name = grammar.followed(speaker.phrases.word(term.id), [noun.text for noun in unsaid[1:]])
        return _by_name(speaker, unsaid[0], name, negated)
    if unsaid and words:
        # Words that leave the thing out describe it: "in range".
        return replace(being(speaker, unsaid[0], words, negated), place=None if negated else words)
    subjects = [*things.values(), grammar.you, *(Noun(speaker.phrases(w)) for w in ("it", "there"))]
    clause = grammar.parsed(words or speaker.phrases.word(term.id), subjects)
    if clause.subject:
        return stating(clause.subject, grammar.negative(clause.words) if negated else clause.words)
    return Fact(Clause(speaker.phrases("untrue", condition=clause.words)) if negated else clause)
