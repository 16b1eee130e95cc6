"""An effect's call as an event: the triggers that answer it before, instead and after."""

from tablewright.engine.stack import push
from tablewright.engine.state import Frame, Listeners, Names, State
from tablewright.program.routines import Trigger

#: In an effect's names: those still to answer before it; those that listened for its end as it
#: began; and whether one has taken its place.
WAITING, LISTENERS, REPLACED = "%waiting", "%listeners", "%replaced"


def answer_before(state: State, frame: Frame) -> bool:
    """Start the next trigger that fires. False once none is left."""
    call = frame.names
    while call[WAITING]:
        (key, card), call[WAITING] = call[WAITING][0], call[WAITING][1:]
        # A replacement does not answer the calls that it makes itself.
        for running in state.stack:
            if running.routine.key == key and running.names["this"] == card:
                break
        else:
            if (names := state.runtime.triggers[key](state, card, call)) is not None:
                trigger = _trigger(state, key)
                if trigger.timing == "instead_of" and not trigger.can_be_declined:
                    replace_call(call)
                push(state, key, names, frame.holding)
                return True
    return False


def replace_call(call: Names) -> None:
    call[WAITING], call[REPLACED] = (), True


def capture_after(state: State, call: Names, listeners: Listeners, now: Listeners) -> None:
    """Those that listened as the effect began hear of it, and so do those that listen now."""
    if listeners is not now:
        listeners += tuple([listener for listener in now if listener not in listeners])
    triggers = state.runtime.triggers
    for key, card in listeners:
        if (names := triggers[key](state, card, call)) is not None:
            if _trigger(state, key).queued:
                state.queue += ((key, names),)
            else:
                state.held += ((key, names),)


def _trigger(state: State, key: str) -> Trigger:
    trigger = state.program.abilities[key]
    assert isinstance(trigger, Trigger)
    return trigger
