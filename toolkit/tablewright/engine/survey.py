"""What a pack's rules ever do, so that play need not look out for what cannot happen."""

from collections.abc import Iterator
from typing import Any

from tablewright.language.rules import Ability, Action, Modifier, Script, Trigger
from tablewright.language.step_tree import Change, Create, Destroy, Modify, Step, walk_steps
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack
from tablewright.program.tree import Constant, Expression, Function, Get, walk
from tablewright.program.types import ListOf, Thing


def all_abilities(pack: Pack) -> Iterator[Ability]:
    yield from pack.rules.standing.values()
    for holders in (pack.rules.kinds, pack.scenarios, pack.cards):
        for holder in holders.values():
            yield from holder.abilities


def everything_written(pack: Pack) -> Iterator[Step | Expression]:
    """Every step and expression that play can come to, at any depth."""
    rules = pack.rules
    parts: list[Any] = [deck.draw for deck in pack.decks.values()]
    parts += [(term.value, term.by, term.prefer) for term in rules.terms.values()]
    for effect in rules.effects.values():
        parts += [effect.needs, effect.do, *(taken.default for taken in effect.takes.values())]
    parts += map(_ability_parts, all_abilities(pack))
    parts += [scenario.do for scenario in pack.scenarios.values()]
    parts += [_value_parts(card.fields) for card in pack.cards.values()]
    parts += [watcher.condition for variable in pack.state.values() for watcher in variable.when]
    parts += [measure.value for measure in pack.measures.values()]
    parts += [test.parts for test in pack.tests.values()]
    parts += map(paragraph_parts, pack.paragraphs.values())
    return walk_steps(tuple(parts))


def _ability_parts(ability: Ability) -> tuple[Any, ...]:
    parts: tuple[Any, ...] = (ability.guards, ability.condition)
    match ability:
        case Trigger():
            return (*parts, ability.cost, ability.prefer, ability.do)
        case Modifier():
            return (*parts, ability.things, ability.changes)
        case Action():
            return (*parts, ability.targets, ability.cost, ability.prefer, ability.do)
    return parts


def _value_parts(value: Any) -> Any:
    if isinstance(value, Script):
        return value.do
    if isinstance(value, dict | tuple):
        return tuple(map(_value_parts, value.values() if isinstance(value, dict) else value))
    return value


def paragraph_parts(paragraph: story.Paragraph) -> tuple[Any, ...]:
    parts: list[Any] = [*(passage.condition for passage in paragraph.text), paragraph.do]
    match paragraph.way:
        case story.Choices(choices):
            parts += [(choice.condition, choice.cost, choice.do) for choice in choices]
        case story.Branch(arms):
            parts += [arm.condition for arm in arms]
        case story.Roll(plus=plus):
            parts.append(plus)
    return tuple(parts)


def changed_key(change: Change) -> str:
    """The field that one of a modifier's changes is to."""
    assert isinstance(change.target.node, Get)
    return change.target.node.field.id


class Survey:
    def __init__(self, pack: Pack) -> None:
        #: The fields that any modifier changes.
        self.modifiable: set[str] = set()
        #: The effects that `times` asks about.
        self.counted: set[str] = set()
        #: The kinds of card that steps create or destroy.
        self.transient: set[str] = set()
        #: The effects that a modifier may last until. A save may name any checkpoint.
        self.durations = {effect.id for effect in pack.rules.effects.values() if effect.checkpoint}
        for ability in all_abilities(pack):
            if isinstance(ability, Modifier):
                self.modifiable.update(map(changed_key, ability.changes))
        for part in everything_written(pack):
            if isinstance(part, Modify):
                self.modifiable.update(map(changed_key, part.changes))
                self.durations.add(part.until or "")
            elif isinstance(part, Create | Destroy):
                cards = part.original if isinstance(part, Create) else part.things
                type_ = cards.type.item if isinstance(cards.type, ListOf) else cards.type
                self.transient |= type_.kinds if isinstance(type_, Thing) else {"card"}
            elif isinstance(part, Expression) and "times" in part.text:
                self.counted.update(_counted_in(part))


def _counted_in(expression: Expression) -> Iterator[str]:
    for node in walk(expression.node):
        if isinstance(node, Function) and node.name == "times":
            effect = node.arguments[0]
            assert isinstance(effect, Constant)
            yield str(effect.value)
