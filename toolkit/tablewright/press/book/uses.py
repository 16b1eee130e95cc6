"""Which state a rule looks at or changes, and which paragraphs lead on from others."""

from collections.abc import Iterable, Iterator

from tablewright.language.rules import Effect
from tablewright.language.step_tree import Block, Call, Change, walk_steps
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack
from tablewright.program.tree import (
    Constant,
    Expression,
    Operation,
    State,
    constant_number,
    state_in,
)


def state_changed(steps: Block) -> set[str]:
    """The state that these steps change, or that the effects which they call do."""
    return {id_ for id_, _ in _changes(steps)}


def may_make_true(steps: Block, condition: Expression) -> bool:
    """Gaining health cannot make it run out, and losing coins cannot make a fortune."""
    watched, harmless = state_in([condition]), _harmless_verb(condition)
    return any(
        id_ in watched and not (change.verb == harmless and _is_plain_amount(change.value))
        for id_, change in _changes(steps)
    )


def _is_plain_amount(value: Expression) -> bool:
    return (constant_number(value) or 0) > 0


def _harmless_verb(condition: Expression) -> str | None:
    match condition.node:
        case Operation(operator="<" | "<=", operands=(State(), Constant())):
            return "gain"
        case Operation(operator=">" | ">=", operands=(State(), Constant())):
            return "lose"
        case Operation(operator="==", operands=(State(field=field), Constant(value=value))):
            bounds = {
                constant_number(field.maximum): "lose",
                constant_number(field.minimum): "gain",
            }
            return bounds.get(value)
    return None


def _changes(steps: Block) -> Iterator[tuple[str, Change]]:
    pending = [steps]
    entered: set[Effect] = set()
    while pending:
        for step in walk_steps(pending.pop()):
            if isinstance(step, Change) and isinstance(step.target.node, State):
                yield step.target.node.field.id, step
            elif isinstance(step, Call) and step.effect not in entered:
                entered.add(step.effect)
                pending.append(step.effect.do)


def expressions_of(paragraph: story.Paragraph) -> Iterator[Expression | None]:
    yield from (passage.condition for passage in paragraph.text)
    steps = paragraph.do
    match paragraph.way:
        case story.Choices(choices):
            yield from (choice.condition for choice in choices)
            steps += tuple(step for choice in choices for step in (*choice.cost, *choice.do))
        case story.Branch(arms):
            yield from (arm.condition for arm in arms)
        case story.Roll(plus=plus):
            yield plus
    yield from (part for part in walk_steps(steps) if isinstance(part, Expression))


def read_on_from(pack: Pack, starts: Iterable[story.Goto | None]) -> set[str]:
    """These paragraphs, and all that a reader turns to from them without keeping their place."""
    pending, reached = [link.target for link in starts if link], set()
    while pending:
        if (id_ := pending.pop()) and id_ not in reached:
            reached.add(id_)
            way = pack.paragraphs[id_].way
            links = [way.then] if isinstance(way, story.Visit) else story.links_of(way)
            pending += (link.target for link in links)
    return reached
