"""Which questions hang on cards that only their owner sees."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tablewright.program import ops, tree
from tablewright.program.analysis import channels_of, expressions, nodes_in
from tablewright.program.model import Program
from tablewright.program.ops import Footprint
from tablewright.program.routines import Action, Trigger
from tablewright.program.tree import Expression


class HandTrigger(NamedTuple):
    """One that can be declined, and that works from a zone that only its owner sees."""

    question: ops.Op
    zones: tuple[str, ...]
    #: Those of its conditions that need neither its card nor any other that is hidden.
    public: tuple[Expression, ...]
    queued: bool


@lru_cache(maxsize=8)
def hand_triggers(program: Program) -> Mapping[str, list[HandTrigger]]:
    """By channel."""
    found = defaultdict(list)
    for one in program.abilities.values():
        zones = tuple(zone for zone in one.zones if program.zones[zone].seen_by == "owner")
        if isinstance(one, Trigger) and zones and one.can_be_declined:
            public = tuple(test for test in one.conditions if _is_public(program, test))
            (channel,), queued = channels_of(one), one.queued and one.timing == "when"
            found[channel].append(HandTrigger(one.do[0], zones, public, queued))
    return dict(found)


def _is_public(program: Program, condition: Expression) -> bool:
    names = {node.name for node in nodes_in([condition]) if isinstance(node, tree.Local)}
    return "this" not in names and not reads_hidden_cards(program, [condition])


def reads_hidden_cards(program: Program, reads: Iterable[Expression | None]) -> bool:
    """Whether any of these looks into a zone that only its owner sees."""
    owned = {id_ for id_, zone in program.zones.items() if zone.seen_by == "owner"}
    fields = (node.field for node in nodes_in(reads) if isinstance(node, tree.Get))
    return any(field.id.removeprefix("@/") in owned for field in fields)


def hangs_on_hidden_cards(program: Program, op: ops.Offer | ops.Decide) -> bool:
    """Whether cards that only their owner sees may settle if it has any option."""
    if isinstance(op, ops.Decide):
        if any(op is one.question for some in hand_triggers(program).values() for one in some):
            return True
        reads = [option.condition for option in op.options]
        for option in op.options:
            reads += _cost_reads(program, option.cost)
            reads += (first.candidates for first in option.do[:1] if isinstance(first, ops.Choose))
        return reads_hidden_cards(program, reads)
    return any(
        any(program.zones[zone].seen_by == "owner" for zone in action.zones)
        or reads_hidden_cards(
            program,
            (*action.conditions, *action.targets.values(), *_cost_reads(program, action.cost)),
        )
        for action in program.abilities.values()
        if isinstance(action, Action) and action.menu in op.menus
    )


def _cost_reads(program: Program, cost: ops.Cost) -> Iterator[Expression | None]:
    yield from expressions(Footprint(blocks=(cost,)))
    yield from (program.effects[op.effect].payable for op in cost if isinstance(op, ops.Call))
