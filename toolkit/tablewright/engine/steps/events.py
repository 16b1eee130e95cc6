"""An effect's call as an event: what answers it before, instead and after, and when that runs."""

from collections.abc import Iterator
from contextlib import contextmanager

from tablewright.engine.faults import Halt
from tablewright.engine.state import Frame, Names, Routine, State
from tablewright.engine.steps.assembler import Assembler, Label
from tablewright.engine.things import end_modifiers
from tablewright.engine.visibility import log_template
from tablewright.language.rules import Effect
from tablewright.language.step_tree import Abort

#: Where a finished effect leaves its result, in its caller's names.
RESULT = "%result"
_WAITING, _LISTENERS, _REPLACED, _CANCELLED = "%waiting", "%listeners", "%replaced", "%cancelled"
_DEEPEST = 2_000


def push(state: State, key: str, names: Names, holding: bool) -> None:
    stack = state.stack
    if len(stack) > _DEEPEST:
        message = f"Effects and readings go past the limit of {_DEEPEST:,} within each other."
        hint = "Look for one that calls itself, or for triggers that set each other off."
        raise Halt(message, hint, "limit")
    stack.append(Frame(state.program.routines[key], names, holding))


def _release_held(state: State) -> None:
    held, state.held = state.held, ()
    for key, names in reversed(held):
        push(state, key, names.copy(), False)


@contextmanager
def holding_triggers(lay: Assembler) -> Iterator[None]:
    was_holding = lay.scratch()

    def hold(_state: State, frame: Frame) -> None:
        frame.names[was_holding], frame.holding = frame.holding, True

    def release(state: State, frame: Frame) -> None:
        frame.holding = frame.names.pop(was_holding)
        if state.held and not frame.holding:
            _release_held(state)

    lay.add(hold)
    yield
    lay.add(release)


def settle(state: State, frame: Frame) -> None:
    """Run the queued triggers one at a time, then any paragraph that state asks to have read."""
    if state.queue:
        (key, names), state.queue = state.queue[0], state.queue[1:]
        frame.next -= 1
        push(state, key, names.copy(), False)
    elif state.program.watchers:
        watch(state, frame)


def watch(state: State, frame: Frame) -> None:
    names = {"you": frame.names["you"], "this": ""}
    for key, watcher in state.program.watchers.items():
        if key not in state.watched and state.program.evaluate(state, watcher.condition, names):
            state.watched += (key,)
            frame.next -= 1
            if watcher.read.target:
                push(state, f"journal.{watcher.read.target}", names, False)
            return


def abort(lay: Assembler, step: Abort) -> None:
    key = f"effects.{step.effect}"

    def unwind(state: State, _frame: Frame) -> None:
        stack = state.stack
        depth = next((n for n in reversed(range(len(stack))) if stack[n].routine.key == key), None)
        if depth is None:
            message = f"'{step.effect}' is not running, so it cannot be aborted."
            raise Halt(message, f"Test `during({step.effect})` first.")
        del stack[depth + 1 :]
        aborted = stack[depth]
        if aborted.next < aborted.routine.body:
            aborted.names[_CANCELLED] = True
        aborted.next = aborted.routine.exit
        aborted.holding = depth > 0 and stack[depth - 1].holding

    lay.add(unwind)


def effect_routine(lay: Assembler, effect: Effect) -> Routine:
    program, over = lay.program, Label()
    _begin(lay, effect)
    _answer_before(lay, effect, over)
    announcing = lay.place()
    _announce(lay, effect)
    body = lay.place()
    lay.block(effect.do)
    lay.place(over)
    if effect.checkpoint:
        lay.add(settle)
    _end(lay, effect)
    routine = lay.finish(f"effects.{effect.id}", effect.do)
    routine.body, routine.exit = body.at, over.at
    is_heard = any(f"{t}:{effect.id}" in program.heard for t in ("before", "instead_of", "when"))
    if not (is_heard or effect.checkpoint):
        routine.start = announcing.at if effect.log else body.at
    return routine


def _begin(lay: Assembler, effect: Effect) -> None:
    before, instead, after = (
        f"{timing}:{effect.id}" for timing in ("before", "instead_of", "when")
    )

    def begin(state: State, frame: Frame) -> None:
        if effect.checkpoint:
            state.mark_checkpoint()
            state.history = state.uses = ()
            if observer := state.settings.observer:
                observer.began_turn(state)
        live = state.live
        if after in live:
            frame.names[_LISTENERS] = live[after]
        if before in live or instead in live:
            frame.names[_WAITING] = live.get(before, ()) + live.get(instead, ())
        else:
            frame.next += 1

    lay.add(begin)


def _answer_before(lay: Assembler, effect: Effect, over: Label) -> None:
    needs = lay.evaluator(effect.needs) if effect.needs else None

    def answer(state: State, frame: Frame) -> None:
        call = frame.names
        while call[_WAITING]:
            (key, card), call[_WAITING] = call[_WAITING][0], call[_WAITING][1:]
            # A replacement does not answer the calls that it makes itself.
            if any(f.routine.key == key and f.names["this"] == card for f in state.stack):
                continue
            code = state.program.triggers[key]
            if (names := code.capture(state, card, call)) is not None:
                if code.trigger.timing == "instead_of":
                    call[_WAITING], call[_REPLACED] = (), True
                frame.next -= 1
                push(state, key, names, frame.holding)
                return
        if _REPLACED in call:
            frame.next = over.at
        elif needs is not None and not needs(state, call):
            frame.next, call[_CANCELLED] = over.at, True

    lay.add(answer)


def _announce(lay: Assembler, effect: Effect) -> None:
    line = effect.log if effect.log and "result" not in effect.log.names else None
    sort = "turn" if effect.checkpoint else "event"

    def announce(state: State, frame: Frame) -> None:
        if line and state.settings.keep_log:
            log_template(state, sort, line, frame.names)

    if line:
        lay.add(announce)


def _end(lay: Assembler, effect: Effect) -> None:
    after, is_counted = f"when:{effect.id}", effect.id in lay.program.counted
    line = effect.log if effect.log and "result" in effect.log.names else None
    is_heard, gives_result = after in lay.program.heard, effect.result is not None
    is_duration = effect.id in lay.program.durations

    def end_plainly(state: State, frame: Frame) -> None:
        state.stack.pop()
        if state.held and not frame.holding:
            _release_held(state)

    def end(state: State, frame: Frame) -> None:
        call = frame.names
        if (is_heard or is_counted or line) and _CANCELLED not in call:
            if line:
                log_template(state, "event", line, call)
            if is_counted:
                arguments = (call["you"], *[call[name] for name in effect.takes])
                state.history += ((effect.id, arguments),)
            if is_heard and (after in state.live or _LISTENERS in call):
                _capture_after(state, call, state.live.get(after, ()))
        if is_duration and state.lasting:
            end_modifiers(state, until=effect.id)
        state.stack.pop()
        if gives_result:
            state.stack[-1].names[RESULT] = call["result"]
        if state.held and not frame.holding:
            _release_held(state)

    is_plain = not (is_heard or is_counted or line or gives_result or is_duration)
    lay.add(end_plainly if is_plain else end)


def _capture_after(state: State, call: Names, now: tuple[tuple[str, str], ...]) -> None:
    listeners = call.get(_LISTENERS, ())
    if listeners is not now:
        listeners += tuple([listener for listener in now if listener not in listeners])
    for key, card in listeners:
        code = state.program.triggers[key]
        if (names := code.capture(state, card, call)) is not None:
            if code.trigger.queued:
                state.queue += ((key, names),)
            else:
                state.held += ((key, names),)
