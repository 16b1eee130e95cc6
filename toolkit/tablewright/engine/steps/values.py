"""Steps that change values: `set`, `gain`, `lose`, `mark`, `unmark` and `modify`."""

from typing import TYPE_CHECKING

from tablewright.engine.fields import change_field, change_variable, changed, slot_of
from tablewright.engine.state import Evaluator, Frame, Lasting, Names, State
from tablewright.engine.steps.assembler import Assembler
from tablewright.engine.survey import changed_key
from tablewright.engine.telling import tell_change
from tablewright.engine.visibility import log_change
from tablewright.language.step_tree import Change, Modify
from tablewright.program import tree
from tablewright.program.tree import place_of
from tablewright.program.types import ListOf, Parts, blank_value

if TYPE_CHECKING:
    from tablewright.engine.program import Program


def holders_and_key(program: "Program", target: tree.Node) -> tuple[Evaluator, Evaluator]:
    """The things whose field a target names, and that field's key."""
    place = place_of(target)
    assert isinstance(place, tree.Get | tree.Index)
    key = tree.Constant(place.type, place.field.id) if isinstance(place, tree.Get) else place.key
    holders = _holders(target)
    if target is place:
        holders = tree.Operation(ListOf(holders.type), "list", (holders,))
    return program.compiler.evaluator(holders), program.compiler.evaluator(key)


def _holders(target: tree.Node) -> tree.Node:
    if isinstance(target, tree.Get | tree.Index):
        return target.owner
    assert isinstance(target, tree.Function)
    items, each = target.arguments
    assert isinstance(each, tree.Lambda)
    body = _holders(each.body)
    return tree.Function(
        ListOf(body.type), "each", (items, tree.Lambda(body.type, each.names, body))
    )


def _amount(lay: Assembler, step: Change) -> Evaluator:
    value, status = lay.evaluator(step.value), place_of(step.target.node).type
    if not isinstance(status, Parts):
        return value
    return lambda state, names: tuple([n for n in value(state, names) if 1 <= n <= status.count])


def change(lay: Assembler, step: Change) -> None:
    target, verb, value = step.target.node, step.verb, _amount(lay, step)
    if isinstance(target, tree.Local):
        name = target.name

        def new_value(state: State, names: Names) -> object:
            return changed(verb, names[name], value(state, names))

        lay.store(name, value if verb == "set" else new_value)
    elif isinstance(target, tree.State):
        _change_state(lay, target.field.id, verb, value)
    else:
        _change_fields(lay, step, value)


def _change_state(lay: Assembler, id_: str, verb: str, value: Evaluator) -> None:
    def change_state(state: State, frame: Frame) -> None:
        old = state.variables[id_]
        change_variable(state, id_, verb, value(state, frame.names))
        if state.settings.tell_changes and frame.routine.key.startswith("journal."):
            tell_change(state, id_, old)
        elif state.settings.keep_log and (told := lay.program.logged.get(("", id_))):
            log_change(state, "", told, old, state.variables[id_])

    lay.add(change_state)


def _change_fields(lay: Assembler, step: Change, value: Evaluator) -> None:
    target, verb = step.target.node, step.verb
    blank = blank_value(place_of(target).type)

    # Setting a number is how a game is laid out, which is no news.
    logged = {} if verb == "set" else lay.program.logged
    if isinstance(target, tree.Get) and all(id_ != target.field.id for _, id_ in logged):
        holder, id_ = lay.program.compiler.evaluator(target.owner), target.field.id

        def change_one(state: State, frame: Frame) -> None:
            names = frame.names
            change_field(state, holder(state, names), id_, verb, value(state, names), blank)

        lay.add(change_one)
        return
    holders, key = holders_and_key(lay.program, target)

    def change_each(state: State, frame: Frame) -> None:
        names = frame.names
        field, amount = key(state, names), value(state, names)
        for thing in holders(state, names):
            before = state.rows[thing]
            change_field(state, thing, field, verb, amount, blank)
            if state.settings.keep_log and (told := logged.get((before["@kind"], field))):
                log_change(
                    state, thing, told, before.get(field, 0), state.rows[thing].get(field, 0)
                )

    lay.add(change_each)


def modify(lay: Assembler, step: Modify) -> None:
    things = lay.evaluator(step.things)
    changes = [(changed_key(c), c.verb, lay.evaluator(c.value)) for c in step.changes]

    def start_modifiers(state: State, frame: Frame) -> None:
        made = []
        for thing in things(state, frame.names):
            names = frame.names | {step.each: thing}
            for key, verb, value in changes:
                slot_of(state, thing, key)
                made.append((key, Lasting(thing, verb, value(state, names), step.until)))
        for key, lasting in made:
            state.lasting[key] = (*state.lasting.get(key, ()), lasting)

    lay.add(start_modifiers)
