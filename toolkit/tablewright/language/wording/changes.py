"""Changes in words: 'gain 2 coins', 'mark part 1 of The Bell', 'it gets +2 offense'."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.step_tree import Change
from tablewright.language.wording import conditions
from tablewright.language.wording.amounts import Amounts, with_amounts
from tablewright.language.wording.trees import constant, unwrapped
from tablewright.language.wording.values import is_level
from tablewright.program.tree import Constant, Function, Get, Index, Lambda, Node, Operation, State
from tablewright.program.types import FLAG, NUMBER, Choice, Field, ListOf, Parts, Thing
from tablewright.text.grammar import Clause, Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


def change_clause(speaker: "Speaker", change: Change, *, is_cost: bool = False) -> Clause:
    target, value, you = change.target.node, unwrapped(change.value.node), speaker.grammar.you
    while isinstance(target, Function) and isinstance(each := target.arguments[-1], Lambda):
        speaker = speaker.calling(each.names[0], speaker.noun(target.arguments[0]))
        target = unwrapped(each.body)
    owner = speaker.noun(target.owner) if isinstance(target, Get | Index) else you
    field = target.field if isinstance(target, Get | State) else None
    if field and isinstance(target.type, Parts):
        clause = Clause(_marks(speaker, change.verb, field, value), owner)
    elif field and target.type == FLAG and isinstance(value, Constant):
        clause = Clause(_flag(speaker, target, field, not value.value), owner)
    elif change.verb == "set":
        words = speaker.phrases("set", place=speaker.words(target), value=speaker.words(value))
        clause = Clause(words, you)
    elif target.type == NUMBER:
        clause = _number(speaker, "pay" if is_cost else change.verb, target, value, owner)
    elif (
        isinstance(target, Get)
        and isinstance(target.type, ListOf)
        and isinstance(target.type.item, Choice)
    ):
        clause = Clause(speaker.phrases(change.verb, what=speaker.words(value)), owner)
    else:
        verb = "add" if change.verb in ("gain", "mark") else "remove"
        clause = Clause(
            speaker.phrases(verb, what=speaker.words(value), place=speaker.words(target)), you
        )
    return replace(clause, at_once=True)


def _marks(speaker: "Speaker", verb: str, status: Field, parts: Node) -> str:
    words = speaker.words(parts)
    is_one = parts.type == NUMBER or (isinstance(parts, Operation) and len(parts.operands) == 1)
    named = (
        speaker.phrases("part", number=words) if is_one else speaker.phrases("parts", numbers=words)
    )
    return speaker.phrases(verb, parts=named, status=speaker.proper_name(status.name))


def _flag(speaker: "Speaker", target: Node, field: Field, negated: bool) -> str:
    grammar = speaker.grammar
    if isinstance(target, State):
        return grammar.either_way("mark_flag", negated, status=speaker.proper_name(field.name))
    state = conditions.flag(speaker, grammar.it, field, False).adjective
    if state:
        return grammar.either_way("become", negated, what=state)
    return conditions.flag(speaker, grammar.it, field, negated).clause.words


def _number(speaker: "Speaker", verb: str, target: Node, value: Node, owner: Noun) -> Clause:
    phrases, number = speaker.phrases, constant(value)
    if number is not None and number < 0:
        verb, value = "lose" if verb == "gain" else "gain", Constant(NUMBER, -number)
    if isinstance(target, Get | State) and not is_level(speaker, target.field.id):
        name = speaker.field_noun(target.field)
    elif isinstance(target, Index) and isinstance(target.owner.type, Thing):
        name = speaker.words(target.key)
        if not isinstance(target.key, Constant):
            name = phrases("among_copies", first=name)
    else:
        place, amount = speaker.words(target), speaker.words(value)
        words = phrases("raise" if verb == "gain" else "lower", place=place, amount=amount)
        return Clause(words, speaker.grammar.you)

    def word(amounts: Amounts) -> Clause:
        return Clause(phrases(verb, what=speaker.grammar.counted(amounts["value"], name)), owner)

    return with_amounts(speaker, {"value": value}, word)


def modified(
    speaker: "Speaker", things: Node, each: str, changes: Sequence[Change], until: str | None
) -> Clause:
    """What a modifier does, to last while it does or `until` an effect ends."""
    phrases, grammar, subject = speaker.phrases, speaker.grammar, speaker.noun(things)
    speaker = replace(speaker, latest=None).calling(each, grammar.it)
    numbers = {str(at): c.value.node for at, c in enumerate(changes) if c.value.type == NUMBER}

    def word(amounts: Amounts) -> Clause:
        numbers_first = sorted(enumerate(changes), key=lambda entry: str(entry[0]) not in numbers)
        parts = [_modification(speaker, c, amounts.get(str(at))) for at, c in numbers_first]
        words = grammar.predicates(subject, parts, "and") if parts else ""
        return Clause(
            phrases("until", change=words, effect=speaker.phrases.word(until)) if until else words,
            subject,
        )

    return with_amounts(speaker, numbers, word)


def _modification(speaker: "Speaker", change: Change, amount: str | int | None) -> str:
    phrases, target, value = speaker.phrases, change.target.node, unwrapped(change.value.node)
    assert isinstance(target, Get)
    name = speaker.field_noun(target.field)
    if target.type == FLAG and isinstance(value, Constant):
        return conditions.flag(
            speaker, speaker.grammar.it, target.field, not value.value
        ).clause.words
    if change.verb == "set":
        words = speaker.words(value) if amount is None else amount
        if isinstance(target.type, Choice):
            return phrases("be", what=words)
        return phrases("have", what=phrases("level", name=name, value=words))
    is_gain = change.verb == "gain"
    if amount is None:
        return phrases("have_keyword" if is_gain else "lose", what=speaker.words(value))
    if isinstance(amount, int) and amount < 0:
        is_gain, amount = not is_gain, -amount
    signed = phrases(
        "bonus" if is_gain else "penalty", amount=speaker.grammar.counted(amount, name)
    )
    return phrases("get", what=signed)
