"""Finds the triggers that wait for an effect which the game never carries out."""

from collections.abc import Iterator

from tablewright.graphs.checks import is_inherited
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.program import ops
from tablewright.program.analysis import walk, whole
from tablewright.program.routines import Trigger
from tablewright.source.findings import Finding


def check_idle_triggers(pack: Pack) -> Iterator[Finding]:
    """Only on this pack's cards, since a system has rules for effects that it leaves to packs."""
    program = program_of(pack)
    called = {op.effect for op in walk(*whole(program).blocks) if isinstance(op, ops.Call)}
    called.update(kind.resolved_by for kind in program.kinds.values() if kind.resolved_by)
    for trigger in program.abilities.values():
        if not isinstance(trigger, Trigger) or is_inherited(trigger.where.path, pack):
            continue
        if trigger.key.startswith("cards.") and trigger.effect not in called:
            message = f"This waits for '{trigger.effect}', but no step ever carries that out."
            hint = f"Add the step `{trigger.effect}` where it happens, or wait for something else."
            yield Finding("never-fires", "warning", message, trigger.where, (trigger.effect,), hint)
