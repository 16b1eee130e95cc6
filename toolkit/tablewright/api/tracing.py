"""Everywhere that each piece of shared state is set and tested."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from tablewright.language.rules import Effect, Kind
from tablewright.language.step_tree import Call, Change
from tablewright.pack.model import Pack
from tablewright.press.book.uses import state_changed
from tablewright.program.tree import Expression, State, Term, state_in
from tablewright.program.types import Field
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap


class Use(NamedTuple):
    #: What holds it: a paragraph, card, scenario, effect, rule, kind, deck, map or status.
    sort: str
    id: str
    where: Location
    sets: bool


@lru_cache(maxsize=1)
def state_uses(pack: Pack) -> Mapping[str, list[Use]]:
    """By state. The story's and the cards' include what they do through effects and terms."""
    holders: dict[str, Mapping[str, object]] = {
        "paragraph": pack.paragraphs,
        "card": pack.cards,
        "scenario": pack.scenarios,
        "status": {id_: variable.when for id_, variable in pack.state.items()},
        "deck": pack.decks,
        "map": {id_: map_.portals for id_, map_ in pack.maps.items()},
        "kind": {id_: kind.abilities for id_, kind in pack.rules.kinds.items()},
        "rule": pack.rules.standing,
        "effect": {id_: (effect.needs, effect.do) for id_, effect in pack.rules.effects.items()},
    }
    changed_by: dict[Effect, set[str]] = {}
    uses: dict[str, dict[tuple[object, ...], Use]] = defaultdict(dict)
    for sort, each in holders.items():
        for id_, holder in each.items():
            calls = changed_by if sort in ("paragraph", "card", "scenario") else None
            for state, where, sets in _uses_in(holder, calls):
                line = (where.path, where.line, sets)
                uses[state].setdefault(line, Use(sort, id_, where, sets))
    return {state: list(found.values()) for state, found in uses.items()}


def _uses_in(
    holder: object, changed_by: dict[Effect, set[str]] | None
) -> Iterator[tuple[str, Location, bool]]:
    pending: list[Any] = [holder]
    while pending:
        item = pending.pop()
        if isinstance(item, Expression):
            yield from ((state, item.where, False) for state in state_in([item]))
        elif isinstance(item, Change) and isinstance(item.target.node, State):
            yield item.target.node.field.id, item.where, True
            pending.append(item.value)
        elif isinstance(item, Effect | Term | Kind | Field | YamlMap | Location):
            continue
        elif is_dataclass(item):
            if isinstance(item, Call) and changed_by is not None:
                if item.effect not in changed_by:
                    changed_by[item.effect] = state_changed((item,))
                yield from ((state, item.where, True) for state in changed_by[item.effect])
            for part in reversed(fields(item)):
                pending.append(value := getattr(item, part.name))
                if part.name == "cost":
                    yield from _paid_with(value)
        elif isinstance(item, Mapping):
            pending += reversed(list(item.values()))
        elif isinstance(item, tuple | list):
            pending += reversed(item)


def _paid_with(cost: tuple[Change | Call, ...]) -> Iterator[tuple[str, Location, bool]]:
    """A cost tests what it takes, since it must be there to be paid."""
    for part in cost:
        if isinstance(part, Change) and isinstance(part.target.node, State):
            yield part.target.node.field.id, part.where, False
