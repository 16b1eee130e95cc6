"""Steps that steer: conditions, loops, the log, and the end of the game."""

from tablewright.engine.state import Frame, Result, State
from tablewright.engine.steps.assembler import Assembler, Label
from tablewright.engine.steps.events import holding_triggers, push
from tablewright.engine.things import rebuild_live
from tablewright.engine.visibility import log_template
from tablewright.language import step_tree as steps


def if_then(lay: Assembler, step: steps.If) -> None:
    otherwise, done = Label(), Label()
    lay.jump_unless(lay.evaluator(step.condition), otherwise)
    lay.block(step.then)
    if step.otherwise:
        lay.jump(done)
    lay.place(otherwise)
    lay.block(step.otherwise)
    lay.place(done)


def for_each(lay: Assembler, step: steps.ForEach) -> None:
    with lay.each(step.name, lay.evaluator(step.items)):
        lay.block(step.do)


def repeat(lay: Assembler, step: steps.Repeat) -> None:
    left, done = lay.scratch(), Label()

    def count_down(_state: State, frame: Frame) -> None:
        frame.names[left] -= 1
        if frame.names[left] < 0:
            frame.next = done.at

    lay.store(left, lay.evaluator(step.times))
    top = lay.place()
    lay.add(count_down)
    lay.block(step.do)
    lay.jump(top)
    lay.place(done)


def while_loop(lay: Assembler, step: steps.While) -> None:
    top, done = lay.place(), Label()
    lay.jump_unless(lay.evaluator(step.condition), done)
    lay.block(step.do)
    lay.jump(top)
    lay.place(done)


def together(lay: Assembler, step: steps.Together) -> None:
    with holding_triggers(lay):
        lay.block(step.do)


def say(lay: Assembler, step: steps.Say) -> None:
    lay.add(lambda state, frame: log_template(state, "event", step.text, frame.names))


def finish(lay: Assembler, step: steps.Finish) -> None:
    winners = lay.evaluator(step.winners) if step.winners else None
    lay.add(lambda state, f: end_game(state, step.ending, winners and winners(state, f.names)))


def end_game(state: State, ending: str, winners: tuple[str, ...] | None = None) -> None:
    """End the game or, after a victory in a scenario with a `next`, go on to that."""
    if observer := state.settings.observer:
        observer.ending(state, ending)
    scenario = state.program.pack.scenarios.get(state.scenario)
    if ending == "victory" and scenario and scenario.next:
        state.scenario = scenario.next
        state.stack.clear()
        state.queue = state.held = ()
        rebuild_live(state)
        begin_scenario(state)
        return
    if winners is None:
        winners = state.players if ending == "victory" else ()
    seats = tuple(seat for seat, player in enumerate(state.players, 1) if player in winners)
    state.result = Result(ending, seats)
    state.stack.clear()


def begin_scenario(state: State) -> None:
    push(state, f"scenarios.{state.scenario}", {"you": state.players[0], "this": ""}, False)
