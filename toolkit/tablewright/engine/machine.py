"""The one loop that runs every game."""

from traceback import walk_tb

from tablewright.engine.faults import RuleError, RuleFault, endless
from tablewright.engine.state import State
from tablewright.source.findings import Finding, Location
from tablewright.source.limits import STEPS_BETWEEN_CHOICES

_MOST_SHOWN = 8
_ROUNDS = range(STEPS_BETWEEN_CHOICES)


def choose(state: State, index: int) -> None:
    """Take one of the open choice's options, counted from 0, and run on."""
    assert state.pending is not None
    state.answer, state.pending = state.pending.answers[index], None
    run(state)


def run(state: State) -> None:
    """Run until there is a choice to make, or nothing is left to run."""
    stack = state.stack
    state.work = state.steps = 0
    try:
        for _ in _ROUNDS:
            if not stack or state.pending:
                return
            state.base, frame = len(stack), stack[-1]
            frame.routine.run(state, frame)
        raise endless()
    except RuleError as error:
        fault = fault_from(error, state)
        stack.clear()
        raise fault from None


def fault_from(error: RuleError, state: State) -> RuleFault:
    trail: dict[str, Location] = {}
    for running, line in reversed(list(walk_tb(error.__traceback__))):
        if origin := state.runtime.origins.get((running.f_code.co_filename, line)):
            trail.setdefault(*origin)
    for frame in reversed(state.stack):
        if frame.next or frame is state.stack[-1]:
            trail.setdefault(frame.routine.key, frame.routine.places[max(frame.next - 1, 0)])
    where = next(iter(trail.values()), Location(state.program.folder / "pack.yaml"))
    shown = [f"{key} ({at.path.name}:{at.line})" for key, at in trail.items()][:_MOST_SHOWN]
    hint = f"{error.hint} It happened in {', called from '.join(shown)}." if shown else error.hint
    return RuleFault(Finding(error.code, "error", error.message, where, tuple(trail)[:1], hint))
