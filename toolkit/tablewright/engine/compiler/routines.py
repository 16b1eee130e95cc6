"""Compiles a routine to run in a frame."""

from tablewright.engine.compiler import effects
from tablewright.engine.compiler.body import Body
from tablewright.engine.compiler.operations import sequence
from tablewright.engine.compiler.questions import ask
from tablewright.engine.compiler.unit import Unit, dict_of
from tablewright.engine.state import Code
from tablewright.engine.story import YesOrNo
from tablewright.program.routines import Effect, Paragraph, Routine, Scenario, Trigger
from tablewright.program.tree import answer_name


def compile_routine(unit: Unit, routine: Routine) -> Code:
    body, steps = Body(unit, routine.key, routine.where, is_direct=False), (0, 0)
    body.add("names, pc = frame.names, frame.next")
    if isinstance(routine, Effect):
        steps = effects.framed(body, routine)
    elif isinstance(routine, Paragraph):
        _paragraph(body, routine)
    elif isinstance(routine, Scenario):
        sequence(body, routine.do + routine.way)
    else:
        sequence(body, routine.do)
        body.position()
        body.add("state.stack.pop()")
        if isinstance(routine, Trigger) and routine.timing != "when":
            shared = {
                name: f"names[{name!r}]" for name in unit.program.effects[routine.effect].shared
            }
            body.add(f"state.stack[-1].names.update({dict_of(shared)})")
    run = unit.function(["frame"], body.lines)
    return Code(routine.key, run, body.places, body.starts, body.sites, *steps)


def _paragraph(body: Body, paragraph: Paragraph) -> None:
    with body.stage():
        body.charge(4)
        body.add(f"arrive(state, {paragraph.id!r})")
    _put_questions(body, paragraph, early=True)
    with body.stage():
        body.add(f"if state.settings.keep_log: show(state, {body.unit.constant(paragraph)}, names)")
    _put_questions(body, paragraph, early=False)
    sequence(body, paragraph.do)
    with body.stage():
        body.add(f"state.paragraph = {paragraph.id!r}")
    sequence(body, paragraph.way, is_way=True)


def _put_questions(body: Body, paragraph: Paragraph, *, early: bool) -> None:
    for words, body.where, is_early, _ in paragraph.questions:
        if is_early == early:
            with body.stage() as position:
                ask(body, YesOrNo(words), "(True, False)", position)
            with body.stage():
                body.add(f"{body.target(answer_name(words))} = state.answer")
    body.where = paragraph.where
