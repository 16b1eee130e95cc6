"""Code for the operations that only change values or the table, and for whether a cost is met."""

from typing import Any

from tablewright.engine.catalog import Bounds, Slot, floor_of
from tablewright.engine.compiler.body import Body
from tablewright.engine.compiler.expressions import Writer
from tablewright.engine.compiler.unit import Entry, Line, Unit, call, tuple_of
from tablewright.program import ops, tree
from tablewright.program.analysis import changed_key
from tablewright.program.primitives import PRIMITIVES
from tablewright.program.tree import Expression
from tablewright.program.types import (
    NOTHING,
    NUMBER,
    Field,
    ListOf,
    Parts,
    Thing,
    Type,
    blank_value,
)


def assign(body: Body, op: ops.Assign) -> None:
    target, verb, value = op.target.node, op.verb, body.value(op.value)
    type_ = tree.place_of(target).type
    if isinstance(type_, Parts) and verb != "let":
        value = f"within_parts({value}, {type_.count})"
    if isinstance(target, tree.Local):
        if verb != "let":
            value = _changed(verb, body.writer.name(target.name), value, type_)
        body.add(f"{body.target(target.name)} = {value}")
    elif isinstance(target, tree.State):
        _assign_state(body, target.field, verb, value)
    else:
        each = call(
            "change_each", "state", *_holders_and_key(body.writer, target), repr(verb), value
        )
        if not isinstance(target, tree.Get):
            body.add(each)
            return
        writers, key = body.unit.runtime.writers, target.field.id
        write = body.unit.later(lambda: writers[key, verb])
        one = call(write, "state", body.writer.write(target.owner), value)
        body.add(
            f"{each} if state.settings.keep_log else {one}"
            if _is_logged(body.unit, key, verb)
            else one
        )


def _changed(verb: str, old: str, value: str, type_: Type) -> str:
    if verb in ("let", "set"):
        return value
    if type_ == NUMBER:
        return f"bounded({old} {'+' if verb == 'gain' else '-'} {value})"
    if isinstance(type_, ListOf):
        return call("joined" if verb == "gain" else "without", "state", old, value)
    return f"changed(state, {verb!r}, {old}, {value})"


def _within(bounds: Bounds, verb: str, old: str, value: str, writer: Writer) -> list[str]:
    """Statements that leave the changed number in `new`."""
    low, high = (
        str(b) if isinstance(b, int) else f"bounded({writer.write(b.node)})" for b in bounds
    )
    new = value if verb == "set" else f"{old} {'+' if verb == 'gain' else '-'} {value}"
    return [
        f"new = {new}",
        f"if new > (most := {high}): new = most",
        f"if new < (least := {low}): new = least",
    ]


def field_writer(unit: Unit, key_and_verb: tuple[str, str]) -> Any:
    (key, verb), writer = key_and_verb, Writer(unit)
    thing, value, you = writer.variable(), writer.variable(), writer.variable()
    writer.names = {"this": thing, "you": you}
    kinds: dict[Slot, set[str]] = {}
    for kind, slot in unit.runtime.slots[key].items():
        kinds.setdefault(slot, set()).add(kind)
    lines = [Line(0, f"row = rows[{thing}]; kind = row.get('@kind')")]
    for (bounds, blank, dependants), alike in kinds.items():
        if bounds:
            new = _within(bounds, verb, "old", value, writer)
            if not all(isinstance(bound, int) for bound in bounds):
                new.insert(0, f"{you} = row.get('@owner', '')")
        else:
            new = [f"new = {_changed(verb, 'old', value, NOTHING)}"]
        kept = [f"row = rows[{thing}] = row.copy()", f"row[{key!r}] = new"]
        kept += (f"change_field(state, {thing}, {other!r}, 'gain', 0)" for other in dependants)
        lines.append(Line(0, f"if kind in {unit.constant(alike)}:"))
        change = (f"old = row.get({key!r}, {blank!r})", *new, f"if new != old: {'; '.join(kept)}")
        lines += (Line(1, text) for text in (*change, "return"))
    return unit.function([thing, value], [*lines, Line(0, f"slot_of(state, {thing}, {key!r})")])


def _is_logged(unit: Unit, key: str, verb: str) -> bool:
    return verb != "set" and any(id_ == key for _, id_ in unit.runtime.logged)


def _assign_state(body: Body, field: Field, verb: str, value: str) -> None:
    runtime, id_, held = body.unit.runtime, field.id, f"variables[{field.id!r}]"
    in_story, bounds = body.key.startswith("journal."), runtime.state_bounds.get(id_)
    old = body.keep(held) if in_story or ("", id_) in runtime.logged else None
    if bounds is None:
        body.add(f"{held} = {_changed(verb, held, value, field.type)}")
    elif all(isinstance(bound, int) for bound in bounds):
        body.add(*_within(bounds, verb, held, value, body.writer), f"{held} = new")
    else:
        body.add(f"change_variable(state, {id_!r}, {verb!r}, {value})")
    if old:
        body.add(f"if state.settings.keep_log: log_state(state, {id_!r}, {old}, {in_story})")


def _holders_and_key(writer: Writer, target: tree.Node) -> tuple[str, str]:
    """The things whose field a target names, and that field's key."""
    place, holders = tree.place_of(target), writer.write(_holders(target))
    assert isinstance(place, tree.Get | tree.Index)
    key = repr(place.field.id) if isinstance(place, tree.Get) else writer.write(place.key)
    return tuple_of([holders]) if target is place else holders, key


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


def modify(body: Body, op: ops.Modify) -> None:
    def change(one: ops.Assign) -> str:
        value = body.writer.write(tree.Lambda(one.value.type, (op.each,), one.value.node))
        return f"({changed_key(one)!r}, {one.verb!r}, {value})"

    changes = tuple_of(map(change, op.changes))
    body.add(call("start_modifiers", "state", body.value(op.things), changes, repr(op.until)))


def act(body: Body, op: ops.Act) -> None:
    primitive = PRIMITIVES[op.name]

    def argument(key: str) -> str:
        given = op.arguments.get(key)
        if given is None or key not in primitive.needs or given.type == NOTHING:
            return body.value(given) if given else "None"
        # A list may be empty, but a single thing must be there.
        match given.node:
            case tree.Operation(operator="only", operands=(thing,)):
                return tuple_of([_required(body.writer.write(thing), given)])
        is_list = isinstance(given.type, ListOf)
        return body.value(given) if is_list else _required(body.value(given), given)

    values = map(argument, primitive.takes)
    acting = call(f"act_{op.name}", "state", body.unit.constant(op), *values)
    body.add(f"{body.target(op.result)} = {acting}" if op.result else acting)


def _required(source: str, expression: Expression) -> str:
    message = f"'{expression.text}' is none here: the selection is empty."
    return f"({source} or fail({message!r}, 'Test that there is something first.'))"


def given(unit: Unit, writer: Writer, op: ops.Call) -> tuple[Entry, dict[str, str]]:
    """The way into an effect that a call takes, and the source of each name that it passes."""
    you = writer.write(op.by.node) if op.by else writer.name("you")
    names, omitted = {"you": you, "this": writer.name("this")}, []
    for name, taken in unit.program.effects[op.effect].takes.items():
        value = op.arguments.get(name)
        if value is None and taken.default:
            is_plain = isinstance(taken.default.node, tree.Constant)
            if is_plain and not isinstance(taken.type, Thing):
                value = taken.default
            else:
                omitted.append(name)
        names[name] = writer.write(value.node) if value else repr(blank_value(taken.type))
    return (op.effect, tuple(omitted)), names


def affordable(unit: Unit, writer: Writer, cost: ops.Cost) -> list[str]:
    """Tests that must all hold for it to be paid in full. Paying it is just running it."""
    return [
        _can_call(unit, writer, part)
        if isinstance(part, ops.Call)
        else _can_lose(unit, writer, part)
        for part in cost
    ]


def cost_test(unit: Unit, cost: ops.Cost) -> Any:
    tests = affordable(unit, Writer(unit), cost)
    return unit.function(["names"], [Line(0, f"return {' and '.join(tests) or True}")])


def _can_call(unit: Unit, writer: Writer, op: ops.Call) -> str:
    entry, names = given(unit, writer, op)
    if op.spread is None:
        return call(unit.tests[entry], "state", *names.values())
    one = writer.variable()
    test = call(unit.tests[entry], "state", *(names | {op.spread: one}).values())
    return f"all(map(lambda {one}: {test}, {names[op.spread]}))"


def _can_lose(unit: Unit, writer: Writer, payment: ops.Assign) -> str:
    target, price = payment.target.node, writer.write(payment.value.node)
    if isinstance(target, tree.Local | tree.State):
        is_state, held = isinstance(target, tree.State), writer.write(target)
        bounds = unit.runtime.state_bounds.get(target.field.id) if is_state else None  # type: ignore[union-attr]
        if bounds and isinstance(bounds.low, int):
            return f"({held} - {price} >= {floor_of(bounds.low)})"
        return call("covers", "state", "''", held, price, unit.constant(bounds))
    if isinstance(target, tree.Get):
        key, floors = target.field.id, unit.runtime.floors[target.field.id]
        if floors.keys() == unit.runtime.slots[key].keys() and len({*floors.values()}) == 1:
            first, owner = writer.kept(writer.write(target.owner))
            return (
                f"({first} and rows[{owner}].get({key!r}, 0) - {price} >= {min(floors.values())})"
            )
    return call("all_can_pay", "state", *_holders_and_key(writer, target), price)
