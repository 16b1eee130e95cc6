"""Starting and ending routines: calls, triggers that waited, readings and the game itself."""

from typing import Any

from tablewright.engine.faults import RuleError
from tablewright.engine.state import Frame, Names, Result, State
from tablewright.engine.teams import teammates
from tablewright.engine.things import rebuild_live
from tablewright.program.ops import STARTER

#: Where a finished effect leaves its result, in its caller's names.
RESULT = "%result"
CANCELLED = "%cancelled"
#: What an effect that is called directly gives if it has not finished.
PARKED: Any = object()
_DEEPEST = 2_000


def push(state: State, key: str, names: Names, holding: bool) -> None:
    stack = state.stack
    if len(stack) > _DEEPEST:
        raise _too_deep()
    if observer := state.settings.observer:
        observer.began(key)
    stack.append(Frame(state.runtime.routines[key], names, holding, 0))


def park(state: State, key: str, names: Names, holding: bool, position: int) -> Any:
    """Give a frame to an effect that ran without one. Those that it called have theirs already."""
    stack = state.stack
    if len(stack) > _DEEPEST:
        raise _too_deep()
    stack.insert(state.base, Frame(state.runtime.routines[key], names, holding, position))
    return PARKED


def _too_deep() -> RuleError:
    message = f"Effects and readings go past the limit of {_DEEPEST:,} within each other."
    hint = "Look for one that calls itself, or for triggers that set each other off."
    return RuleError(message, hint, "limit")


def call_with(state: State, frame: Frame, effect: str, argument: str) -> None:
    """Call an effect of one argument that is only known in play."""
    taken = next(iter(state.program.effects[effect].takes))
    names = {"you": frame.names["you"], "this": argument, taken: argument, "result": ""}
    push(state, f"effects.{effect}", names, frame.holding)


def enter(state: State, paragraph: str, you: str, this: str) -> None:
    if paragraph:
        push(state, f"journal.{paragraph}", {"you": you, "this": this}, False)
    else:
        end_game(state, "unwritten")


def release_held(state: State) -> None:
    held, state.held = state.held, ()
    for key, names in reversed(held):
        push(state, key, names.copy(), False)


def settle(state: State, you: str) -> bool:
    """Start the next queued trigger, or else the next `when` entry. False once none is left."""
    if not state.queue:
        return watch(state, you)
    (key, names), state.queue = state.queue[0], state.queue[1:]
    push(state, key, names.copy(), False)
    return True


def watch(state: State, you: str) -> bool:
    names, evaluators = {"you": you, "this": ""}, state.runtime.evaluators
    for key, watcher in state.program.watchers.items():
        if key not in state.watched and evaluators[watcher.condition](state, names):
            state.watched += (key,)
            if watcher.paragraph:
                enter(state, watcher.paragraph, you, "")
            return True
    return False


def abort(state: State, effect: str) -> None:
    stack, key = state.stack, f"effects.{effect}"
    depth = next((n for n in reversed(range(len(stack))) if stack[n].routine.key == key), None)
    if depth is None:
        message = f"'{effect}' is not running, so it cannot be aborted."
        raise RuleError(message, f"Test `during({effect})` first.")
    del stack[depth + 1 :]
    aborted = stack[depth]
    if aborted.next < aborted.routine.body:
        aborted.names[CANCELLED] = True
    aborted.next = aborted.routine.exit
    if starter := next((name for name in aborted.names if name.startswith(STARTER)), None):
        aborted.names["you"] = aborted.names[starter]
    aborted.holding = depth > 0 and stack[depth - 1].holding


def end_game(state: State, ending: str, winners: tuple[str, ...] | None = None) -> None:
    """End the game or, after a victory in a scenario with a `next`, go on to that."""
    if observer := state.settings.observer:
        observer.ending(state, ending)
    scenario = state.program.scenarios.get(state.scenario)
    state.stack.clear()
    if ending == "victory" and scenario and scenario.next:
        state.scenario = scenario.next
        state.queue = state.held = ()
        rebuild_live(state)
        begin_scenario(state)
        return
    if winners is None:
        winners = state.players if ending == "victory" else ()
    sharing = {member for winner in winners for member in teammates(state, winner)}
    seats = tuple(seat for seat, player in enumerate(state.players, 1) if player in sharing)
    state.result = Result(ending, seats)


def begin_scenario(state: State) -> None:
    push(state, f"scenarios.{state.scenario}", {"you": state.players[0], "this": ""}, False)
