"""Everywhere that each piece of shared state is set and tested."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.program import ops
from tablewright.program.analysis import following_calls, own_reads, state_changed, state_in
from tablewright.program.model import Own, Program
from tablewright.program.routines import Ability, Action, Routine, Trigger
from tablewright.program.tree import Expression
from tablewright.source.findings import Location

_Part = Routine | Ability | ops.Option | ops.Op | Expression | None


class Use(NamedTuple):
    #: What holds it: a paragraph, card, scenario, effect, rule, kind, deck, map or status.
    sort: str
    id: str
    where: Location
    sets: bool


@lru_cache(maxsize=1)
def state_uses(pack: Pack) -> Mapping[str, list[Use]]:
    """By state. The story's and the cards' include what they do through effects and terms."""
    program = program_of(pack)
    return _uses(program, _holders(program))


def state_used_by(pack: Pack, paragraph: str) -> set[str]:
    program = program_of(pack)
    return set(_uses(program, [("paragraph", paragraph, [program.paragraphs[paragraph]])]))


def _uses(
    program: Program, holders: Iterable[tuple[str, str, Iterable[_Part]]]
) -> dict[str, list[Use]]:
    uses: dict[str, dict[tuple[object, ...], Use]] = defaultdict(dict)

    @cache
    def changed_by(effect: str) -> set[str]:
        return state_changed(following_calls(program, program.effects[effect].do))

    for sort, id_, parts in holders:
        is_followed = sort in ("paragraph", "card", "scenario")
        for states, where, sets in _uses_in(parts, changed_by if is_followed else lambda _: set()):
            for state in states:
                uses[state].setdefault((where.path, where.line, sets), Use(sort, id_, where, sets))
    return {state: list(found.values()) for state, found in uses.items()}


def _holders(program: Program) -> Iterator[tuple[str, str, Iterable[_Part]]]:
    yield from (("paragraph", id_, [one]) for id_, one in program.paragraphs.items())
    for id_, card in program.cards.items():
        own = _written_on(program, tuple(card.printed[key] for key in card.personal))
        yield "card", id_, (*own, *card.abilities[len(card.kind.abilities) :])
    yield from (("scenario", id_, (s, *s.abilities)) for id_, s in program.scenarios.items())
    yield from (("status", w.state, [w.condition]) for w in program.watchers.values())
    yield from (("deck", id_, [deck.draw]) for id_, deck in program.decks.items())
    for id_, map_ in program.maps.items():
        yield "map", id_, [portal.condition for portal in map_.portals.values()]
    yield from (("kind", id_, kind.abilities) for id_, kind in program.kinds.items())
    yield from (("rule", rule.key.removeprefix("rules."), [rule]) for rule in program.standing)
    yield from (("effect", id_, (e.needs, *e.do)) for id_, e in program.effects.items())


def _written_on(program: Program, value: Any) -> Iterator[_Part]:
    if isinstance(value, Own):
        yield program.scripts.get(value.key) or program.formulas[value.key]
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _written_on(program, item)


def _uses_in(
    parts: Iterable[_Part], changed_by: Callable[[str], set[str]]
) -> Iterator[tuple[set[str], Location, bool]]:
    for part in filter(None, parts):
        if isinstance(part, Expression):
            yield state_in([part]), part.where, False
            continue
        if isinstance(part, ops.Option | Trigger | Action):
            # A cost tests what it takes, since it must be there to be paid.
            yield from ((state_changed([payment]), payment.where, False) for payment in part.cost)
        elif isinstance(part, ops.Call):
            yield changed_by(part.effect), part.where, True
        elif isinstance(part, ops.Op):
            yield state_changed([part]), part.where, True
        yield from _uses_in(_within(part), changed_by)


def _within(part: Routine | Ability | ops.Option | ops.Op) -> Iterable[_Part]:
    """In the order that an author writes them."""
    if isinstance(part, ops.Option):
        return part.condition, *part.do, part.prefer
    if isinstance(part, ops.Decide):
        return *part.options, part.question.by, *part.otherwise
    if isinstance(part, Action):
        return *part.conditions, *part.targets.values(), *part.cost, part.prefer, *part.do
    footprint = part.footprint()
    reads = own_reads(part) if isinstance(part, ops.Op) else footprint.reads
    return *reads, *(op for block in footprint.blocks for op in block)
