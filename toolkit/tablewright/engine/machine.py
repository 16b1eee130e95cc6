"""The one loop that runs every game."""

from tablewright.engine.faults import Halt, endless, fault_from
from tablewright.engine.state import State
from tablewright.source import limits


def choose(state: State, index: int) -> None:
    """Take one of the open choice's options, counted from 0, and run on."""
    assert state.pending is not None
    state.answer, state.pending = state.pending.answers[index], None
    run(state)


def run(state: State) -> None:
    """Run until there is a choice to make, or nothing is left to run."""
    stack, state.work = state.stack, 0
    try:
        for _ in range(limits.STEPS_BETWEEN_CHOICES):
            if state.pending is not None or not stack:
                return
            frame = stack[-1]
            index = frame.next
            frame.next = index + 1
            frame.routine.code[index](state, frame)
        raise endless()
    except Halt as halt:
        fault = fault_from(halt, state)
    stack.clear()
    raise fault
