"""Comparisons of numbers: 'you have at least 2 coins', 'its offense is 3 or less'."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.wording import events, plane
from tablewright.language.wording.facts import Fact, being, stating
from tablewright.language.wording.groups import Group
from tablewright.language.wording.trees import constant
from tablewright.language.wording.values import is_level
from tablewright.program.tree import Function, Get, Node, Operation, State
from tablewright.program.types import Parts
from tablewright.text.grammar import Clause, Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_BOUNDS = {"<": "less", "<=": "at_most", ">": "more", ">=": "at_least"}
_NONE = (("==", 0), ("<=", 0), ("<", 1))
_SOME = (("!=", 0), (">", 0), (">=", 1))


def compared(speaker: "Speaker", node: Operation, negated: bool) -> Fact:
    operator, (left, right) = node.operator, node.operands
    operator = _OPPOSITE[operator] if negated else operator
    if constant(left) is not None:
        operator, left, right = _MIRRORED[operator], right, left
    number = constant(right)
    if number is not None and (fact := _with_number(speaker, left, operator, number)):
        return fact
    if fact := _between_holdings(speaker, left, operator, right):
        return fact
    level = _level(speaker, operator, right)
    fact = being(speaker, speaker.noun(left), level, False)
    if isinstance(left, Get):
        trait = speaker.phrases("with_level", name=speaker.field_noun(left.field), level=level)
        return replace(fact, about=speaker.noun(left.owner), trait=trait)
    return fact


def _with_number(speaker: "Speaker", left: Node, operator: str, number: int) -> Fact | None:
    grammar = speaker.grammar
    match left:
        case Function(
            name="count", arguments=(State(field=field) | Get(field=field) as status,)
        ) if isinstance(status.type, Parts):
            owner = speaker.noun(status.owner) if isinstance(status, Get) else grammar.you
            parts = Group(
                speaker.phrases("one_part"), places=(_of(speaker, speaker.proper_name(field.name)),)
            )
            return _having(speaker, owner, parts, operator, number)
        case Function(name="count", arguments=(listed,)):
            return how_many(speaker, speaker.group(listed), operator, number)
        case State(field=field) if not is_level(speaker, field.id):
            return _having(speaker, grammar.you, speaker.field_noun(field), operator, number)
        case Get(owner=owner, field=field) if not is_level(speaker, field.id):
            name = speaker.field_noun(field)
            if speaker.is_a(owner.type, "player") or grammar.is_plural(name):
                return _having(speaker, speaker.noun(owner), name, operator, number)
        case Function(name="distance", arguments=(start, end)) if operator == "<=":
            start, end = _standing(start), _standing(end)
            if speaker.noun(end) == grammar.it:
                start, end = end, start
            place = speaker.phrases("within", number=number, space=speaker.words(end))
            return replace(being(speaker, speaker.noun(start), place, False), place=place)
        case Function(name="gap") if operator == "<=":
            return plane.within(speaker, left, number)
        case Function(name="times") if (operator, number) in _NONE + _SOME:
            event = events.counted(speaker, left)
            if event.subject or (operator, number) in _SOME:
                past = grammar.in_the_past(event, negated=(operator, number) in _NONE)
                return Fact(Clause(speaker.phrases("happened", event=past)))
    return None


def _between_holdings(speaker: "Speaker", left: Node, operator: str, right: Node) -> Fact | None:
    """'you have more coins than food', 'you have less gold than your opponent'."""
    match left, right:
        case State(field=field), State(field=other) if not is_level(speaker, field.id):
            owner, than = speaker.grammar.you, speaker.field_noun(other)
        case Get(owner=one, field=field), Get(owner=two, field=other) if other.id == field.id:
            owner, than = speaker.noun(one), speaker.words(two)
        case _:
            return None
    name, bound = speaker.field_noun(field), _BOUNDS.get(operator, "exactly")
    what = speaker.phrases(
        f"beside_{bound}", name=name, other=than, countable=speaker.grammar.is_plural(name)
    )
    fact = stating(owner, speaker.grammar.either_way("have", operator == "!=", what=what))
    return replace(fact, trait=speaker.grammar.either_way("with", operator == "!=", what=what))


def _of(speaker: "Speaker", whole: str) -> str:
    return speaker.phrases("among_copies", first=whole)


def _standing(space: Node) -> Node:
    """A distance is told between things, not between their spaces."""
    return space.owner if isinstance(space, Get) and space.field.id == "@space" else space


def how_many(speaker: "Speaker", group: Group, operator: str, number: int) -> Fact:
    verb, subject = "controls", group.controller
    if subject is None:
        is_one = (operator, number) in _SOME or (number == 1 and operator != "<")
        verb, subject = "be", Noun(speaker.phrases("there"), "one" if is_one else "many")
    else:
        places = tuple(place for place in group.places if place != speaker.phrases("in_play"))
        group = replace(group, controller=None, places=places)
    some = (operator, number) in _SOME
    what = group.one(speaker) if some else _quantity(speaker, group, operator, number)
    negated = operator == "!=" and not some
    return stating(subject, speaker.grammar.either_way(verb, negated, what=what))


def _having(speaker: "Speaker", owner: Noun, held: Group | str, operator: str, number: int) -> Fact:
    operator, number = (">=", 1) if (operator, number) in _SOME else (operator, number)
    what, negated = _quantity(speaker, held, operator, number), operator == "!="
    fact = stating(owner, speaker.grammar.either_way("have", negated, what=what))
    return replace(fact, trait=speaker.grammar.either_way("with", negated, what=what))


def _quantity(speaker: "Speaker", held: Group | str, operator: str, number: int) -> str:
    if isinstance(held, Group):
        name, amount = held.plural(speaker), held.counted(speaker, number)
    else:
        name, amount = held, speaker.grammar.counted(number, held)
    if (operator, number) in _NONE:
        return speaker.phrases("count_none", name=name)
    countable = isinstance(held, Group) or speaker.grammar.is_plural(name)
    bound = _BOUNDS.get(operator, "exactly")
    return speaker.phrases(f"count_{bound}", amount=amount, countable=countable)


def _level(speaker: "Speaker", operator: str, right: Node) -> str:
    number = constant(right)
    if number is None or operator == "!=":
        bound = _BOUNDS.get(operator, "equal" if operator == "==" else "unequal")
        return speaker.phrases(f"level_{bound}", number=speaker.words(right))
    if operator == "==":
        return str(number)
    number += {"<": -1, ">": 1}.get(operator, 0)
    return speaker.phrases("level_or_more" if ">" in operator else "level_or_less", number=number)
