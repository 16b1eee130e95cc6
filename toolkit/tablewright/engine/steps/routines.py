"""Builds the routine that a key names: an effect, ability, paragraph, scenario or script."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from tablewright.engine.plane.steps import PLANE_LAYERS
from tablewright.engine.state import Frame, Routine, State
from tablewright.engine.steps import (
    calls,
    decisions,
    events,
    flow,
    movement,
    selections,
    story,
    values,
)
from tablewright.engine.steps.assembler import Assembler, Label, leave
from tablewright.language import step_tree as steps
from tablewright.language.rules import Action, Trigger
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Scenario
from tablewright.source.findings import Location
from tablewright.text.templates import Template

if TYPE_CHECKING:
    from tablewright.engine.program import Program

_LAYERS: dict[type, Callable[[Assembler, Any], None]] = {
    steps.Change: values.change,
    steps.Modify: values.modify,
    steps.Let: lambda lay, step: lay.store(step.name, lay.evaluator(step.value)),
    steps.If: flow.if_then,
    steps.ForEach: flow.for_each,
    steps.Repeat: flow.repeat,
    steps.While: flow.while_loop,
    steps.Together: flow.together,
    steps.Say: flow.say,
    steps.Finish: flow.finish,
    steps.Abort: events.abort,
    steps.Call: calls.call,
    steps.Run: calls.run,
    steps.Move: movement.move,
    steps.Shuffle: movement.shuffle,
    steps.Create: movement.create,
    steps.Destroy: movement.destroy,
    steps.Reveal: movement.reveal,
    steps.Choose: selections.choose,
    steps.Share: selections.share,
    steps.Decide: decisions.decide,
    steps.Offer: decisions.offer,
    steps.Read: story.read,
    steps.Meet: story.meet,
    **PLANE_LAYERS,
}


def _lay_step(lay: Assembler, step: steps.Step) -> None:
    passed_over = Label()
    for target in step.picks:
        selections.pick_target(lay, target, passed_over)
    _LAYERS[type(step)](lay, step)
    lay.place(passed_over)


def build_routine(program: "Program", key: str) -> Routine:
    """Raises KeyError if the pack has nothing of that key."""
    pack, (section, _, id_) = program.pack, key.partition(".")
    if key in program.abilities:
        return _ability(program, program.abilities[key])
    if section == "effects":
        effect = pack.rules.effects[id_]
        return events.effect_routine(Assembler(program, effect.source.where, _lay_step), effect)
    if section == "journal":
        paragraph = pack.paragraphs[id_]
        return story.paragraph_routine(Assembler(program, paragraph.where, _lay_step), paragraph)
    if section == "scenarios":
        return _scenario(program, pack.scenarios[id_])
    script = program.scripts[key]
    return plain_routine(program, key, script.do, script.where)


def plain_routine(program: "Program", key: str, do: steps.Block, where: Location) -> Routine:
    lay = Assembler(program, where, _lay_step)
    lay.block(do)
    lay.add(leave)
    return lay.finish(key, do)


def _ability(program: "Program", ability: Trigger | Action) -> Routine:
    if isinstance(ability, Action):
        return plain_routine(program, ability.key, (*ability.cost, *ability.do), ability.where)
    do = ability.do
    if ability.cost or ability.text:
        option = steps.Option(
            None, ability.text, None, ability.cost, do, ability.prefer, ability.where
        )
        do = (
            steps.Decide(
                ability.where,
                (option,),
                steps.Question(None, False, _reminder(program, ability)),
                True,
                (),
            ),
        )
    if ability.timing == "when":
        return plain_routine(program, ability.key, do, ability.where)
    shared = program.triggers[ability.key].shared

    def hand_back(state: State, frame: Frame) -> None:
        state.stack.pop()
        state.stack[-1].names.update({name: frame.names[name] for name in shared})

    lay = Assembler(program, ability.where, _lay_step)
    lay.block(do)
    lay.add(hand_back)
    return lay.finish(ability.key, do)


def _reminder(program: "Program", trigger: Trigger) -> Template:
    """The question that goes with a trigger that may be declined: its card, and what it does."""

    def words(values: Mapping[str, object]) -> str:
        does = wording_of(program.pack).ability(trigger)
        return f"{values['this']}. {does}" if values["this"] else does

    return Template("", frozenset({"this"}), words)


def _scenario(program: "Program", scenario: Scenario) -> Routine:
    lay, start = Assembler(program, scenario.where, _lay_step), scenario.start
    lay.block(scenario.do)
    if start:
        lay.add(lambda state, frame: story.enter(state, start.target, frame.names))
    lay.add(lambda state, _frame: flow.end_game(state, "neutral"))
    return lay.finish(f"scenarios.{scenario.id}", scenario.do)
