"""What may set off what, as far as can be told just by reading the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from tablewright.program import ops
from tablewright.program.analysis import (
    cards_named,
    expressions,
    names_written,
    state_changed,
    walk,
)
from tablewright.program.model import Program
from tablewright.program.reaching import reached_from
from tablewright.program.routines import Ability, Action, Routine, Trigger


class CallGraph(NamedTuple):
    #: By effect and by menu: each ability, with the card that has it, if any.
    triggers: dict[str, list[tuple[Trigger, str | None]]]
    actions: dict[str, list[tuple[Action, str | None]]]
    #: By effect, the names that a trigger may change before it runs.
    reassigned: dict[str, set[str]]
    #: The effects that use `this`, or call one that does. It makes no difference to the rest.
    about_this: set[str]
    #: The cards' steps that bear on the story directly, so that the model should follow them.
    story_scripts: set[str]


def call_graph(program: Program) -> CallGraph:
    scripts = {key for key, script in program.scripts.items() if _bears_on_story(script)}
    graph = CallGraph({}, {}, {}, _about_this(program), scripts)
    for ability, holder in _abilities_held(program):
        if isinstance(ability, Action):
            graph.actions.setdefault(ability.menu, []).append((ability, holder))
        elif isinstance(ability, Trigger):
            graph.triggers.setdefault(ability.effect, []).append((ability, holder))
            if ability.timing != "when":
                names = graph.reassigned.setdefault(ability.effect, set())
                names |= names_written(ability.do)
    return graph


def _bears_on_story(script: Routine) -> bool:
    return bool(cards_named(script.footprint()) or state_changed(walk(script.do))) or any(
        (isinstance(op, ops.Enter) and op.sort == "paragraph")
        or (isinstance(op, ops.Leave) and op.how != "abort")
        for op in walk(script.do)
    )


def _about_this(program: Program) -> set[str]:
    users: set[str] = set()
    callers: dict[str, list[str]] = {}
    for id_, effect in program.effects.items():
        if any("this" in read.text for read in expressions(effect.footprint())):
            users.add(id_)
        for op in walk(effect.do):
            if isinstance(op, ops.Call):
                callers.setdefault(op.effect, []).append(id_)
    return reached_from(users, callers)


def _abilities_held(program: Program) -> Iterator[tuple[Ability, str | None]]:
    owned: set[Ability] = set()
    for card in program.cards.values():
        owned.update(card.abilities)
        yield from ((ability, card.id) for ability in card.abilities)
    yield from ((ability, None) for ability in program.abilities.values() if ability not in owned)
