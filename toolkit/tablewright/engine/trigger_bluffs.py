"""A card in a hand may answer an event. Whoever might hold one is asked, so that none can tell.

Such a question has a frame of its own, which runs before any trigger and is in no save.
"""

from collections.abc import Iterator
from contextlib import suppress

from tablewright.engine.asking import Asking
from tablewright.engine.catalog import zone_id
from tablewright.engine.faults import RuleError
from tablewright.engine.stack import push
from tablewright.engine.state import Code, Frame, Names, State
from tablewright.engine.visibility import sees
from tablewright.program.model import Program
from tablewright.program.routines import Trigger
from tablewright.program.secrets import HandTrigger, hand_triggers
from tablewright.program.speech import Question
from tablewright.source.findings import Location

BLUFF = "%bluff"


class _NoAnswer(Asking):
    declining = "play_done", "pass"

    def prompt(self, state: State, names: Names, seat: int) -> str:
        return state.program.phrase("play_no_answer")


_ASKER = _NoAnswer(Question())


def bluff_code(program: Program) -> Code:
    def run(state: State, frame: Frame) -> None:
        if frame.next or not _ASKER.stop_at(state, frame.names["you"], None):
            state.stack.pop()
        frame.next = 1

    return Code(BLUFF, run, [Location(program.folder / "pack.yaml")], {}, [])


def bluff_before(state: State, call: Names, *channels: str) -> bool:
    """Whether any frame has been started."""
    bluffs = list(_bluffs(state, call, channels))
    for key, names in reversed(bluffs):
        push(state, key, names, False)
    return bool(bluffs)


def bluff_after(state: State, call: Names, channel: str) -> None:
    state.held = (*_bluffs(state, call, (channel,)), *state.held)
    state.queue = (*_bluffs(state, call, (channel,), queued=True), *state.queue)


def _bluffs(
    state: State, call: Names, channels: tuple[str, ...], *, queued: bool = False
) -> Iterator[tuple[str, Names]]:
    """Not for the player who acts. They have the screen, so a question to them shows nothing."""
    by_channel = hand_triggers(state.program)
    triggers = [one for key in channels for one in by_channel.get(key, ()) if one.queued == queued]
    for player in (f"@{seat}" for seat in state.settings.bluffing):
        if player != call["you"] and any(_may_hold(state, call, player, t) for t in triggers):
            listeners = (one for channel in channels for one in state.live.get(channel, ()))
            if not any(_is_asked(state, call, player, *one) for one in listeners):
                yield BLUFF, {"you": player, "this": ""}


def _may_hold(state: State, call: Names, player: str, trigger: HandTrigger) -> bool:
    """Whether, for all that others know, such a card is in this hand and can be played."""
    held = (
        card for zone in trigger.zones for card in state.contents.get(zone_id(zone, player), ())
    )
    if all(sees(state, 0, card) for card in held):
        return False
    names = {**call, "actor": call["you"], "source": call["this"], "you": player, "this": ""}
    # A condition may count on another, which has been left out, to keep it from a fault.
    with suppress(RuleError):
        return all(state.evaluate(condition, names) for condition in trigger.public)
    return True


def _is_asked(state: State, call: Names, player: str, key: str, card: str) -> bool:
    trigger, uses = state.program.abilities[key], state.uses
    assert isinstance(trigger, Trigger)
    if state.rows[card].get("@owner") != player or not trigger.can_be_declined:
        return False
    fires = state.runtime.triggers[key](state, card, call) is not None
    state.uses = uses
    return fires
