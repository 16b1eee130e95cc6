"""Code for blocks, and for the operations that steer: conditions, loops and calls."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import groupby
from typing import assert_never

from tablewright.engine.compiler import questions, values
from tablewright.engine.compiler.body import Body
from tablewright.engine.compiler.flow import each, holding_triggers, leave, repeat
from tablewright.engine.compiler.unit import call, dict_of
from tablewright.engine.stack import RESULT
from tablewright.program import ops
from tablewright.program.analysis import footprints
from tablewright.program.types import Steps, blank_value

# A shorter block is not worth counting against the steps allowed between two choices.
_SHORTEST_CHARGED = 8


def block(body: Body, do: ops.Block, *, is_way: bool = False) -> None:
    with body.scope():
        sequence(body, do, is_way=is_way)


def sequence(body: Body, do: ops.Block, *, is_way: bool = False) -> None:
    """`is_way` is for a paragraph's way on, whose operations have positions of their own."""
    outer = body.where
    if len(do) >= _SHORTEST_CHARGED:
        with body.guarded(body.here):
            body.add(f"state.steps += {len(do)}")
    framed = next((n for n, op in enumerate(do) if body.is_direct and _needs_frame(op)), len(do))
    for is_plain, run in groupby(do[:framed], _is_plain):
        with body.guarded(body.here) if is_plain else nullcontext():
            for op in run:
                body.where, body.starts[op] = op.where, body.here
                _operation(body, op, is_way)
    if do[framed:]:
        with body.left_to_frame():
            sequence(body, do[framed:])
    body.where = outer


def _is_plain(op: ops.Op) -> bool:
    """Whether play can never wait within it."""
    return not any(footprint.asks or footprint.enters for _, footprint in footprints((op,)))


def _needs_frame(op: ops.Op) -> bool:
    is_several = isinstance(op, ops.Choose) and op.how in ("some", "order")
    return is_several or isinstance(op, ops.Leave | ops.Offer | ops.Meet | ops.Share)


def _operation(body: Body, op: ops.Op, is_way: bool) -> None:  # noqa: C901 (a case for each)
    def inner(do: ops.Block) -> None:
        block(body, do)

    match op:
        case ops.Assign():
            body.position()
            values.assign(body, op)
        case ops.Modify():
            body.position()
            values.modify(body, op)
        case ops.Act():
            body.position()
            values.act(body, op)
        case ops.Say():
            body.position()
            say = call(
                "log_template", "state", "'event'", body.unit.constant(op.text), body.names()
            )
            body.add(f"if state.settings.keep_log: {say}")
        case ops.If():
            _if(body, op, is_way)
        case ops.Loop():
            _loop(body, op)
        case ops.Hold():
            with holding_triggers(body):
                inner(op.do)
        case ops.Call():
            _call(body, op)
        case ops.Enter():
            _enter(body, op)
        case ops.Meet():
            questions.meet(body, op)
        case ops.Choose():
            questions.choose(body, op, partial(sequence, body) if body.is_direct else inner)
        case ops.Share():
            questions.share(body, op, inner)
        case ops.Decide():
            questions.decide(body, op, inner, is_way)
        case ops.Offer():
            questions.offer(body, op)
        case ops.Roll():
            questions.roll(body, op)
        case ops.Watch():
            questions.settle(body, op, "watch")
        case ops.Leave():
            with body.stage() as position:
                leave(body, op, position)
        case _:
            assert_never(op)


def _if(body: Body, op: ops.If, is_way: bool) -> None:
    if is_way:
        # Each arm leaves, so those after it need no `else`, and play never waits within one.
        with body.guarded(body.here):
            for number, arm in enumerate(op.arms, 1):
                if arm.condition:
                    body.position()
                with body.under(f"if {body.value(arm.condition) if arm.condition else True}:"):
                    questions.tell_way(body, number)
                    block(body, arm.do)
            block(body, op.otherwise)
        return
    ((_, condition, then),) = op.arms
    assert condition is not None
    with body.span():
        start, test = body.position(), body.value(condition)
        with body.under("") as header:
            block(body, then)
        if op.otherwise:
            body.position()
        body.rewrite(header, f"if {body.unless_resumed(start, test, f'pc < {body.here}')}:")
        if op.otherwise:
            with body.under("else:"):
                block(body, op.otherwise)


def _loop(body: Body, op: ops.Loop) -> None:
    with body.span():
        match op.how:
            case "each":
                looping = each(body, op.name, body.value(op.over))
            case "times":
                looping = repeat(body, body.value(op.over))
            case "while":
                looping = _while(body, body.value(op.over))
            case _:
                assert_never(op.how)
        with looping:
            with body.guarded(body.here):
                body.charge(min(len(op.do), _SHORTEST_CHARGED - 1) + 1)
            block(body, op.do)


@contextmanager
def _while(body: Body, condition: str) -> Iterator[None]:
    with body.under(f"while {body.unless_resumed(body.position(), condition, 'True')}:"):
        yield
        body.position()
        body.go_round()


def _call(body: Body, op: ops.Call) -> None:
    entry, names = values.given(body.unit, body.writer, op)
    result = body.unit.program.effects[op.effect].result
    blank = repr(blank_value(result.type)) if result else "None"

    def calling(arguments: dict[str, str], kept_as: str | None) -> None:
        with body.stage() as position:
            made = call(body.unit.entries[entry], "state", body.holding, *arguments.values())
            first, got = body.writer.kept(made) if kept_as else (made, "")
            body.add(f"if {first} is PARKED: {body.wait_for(op, position + 1, 'effect')}")
            if kept_as:
                body.add(f"{body.target(kept_as)} = {got}")

    if op.spread is None:
        calling(names, op.result)
        if op.result and (position := body.position()) and body.is_guarded:
            kept = f"{body.target(op.result)} = names.pop({RESULT!r}, {blank})"
            body.add(f"elif pc == {position}: {kept}")
        return
    with body.span():
        with body.stage() as start:
            shared = body.target(f"%{start}")
            body.add(f"{shared} = {dict_of(names)}")
            if op.result:
                body.add(f"{body.target(RESULT)} = {blank}")
        with holding_triggers(body), each(body, f"%{start}.one", f"{shared}[{op.spread!r}]"):
            passed = {name: f"{shared}[{name!r}]" for name in names}
            one = {op.spread: body.writer.name(f"%{start}.one")}
            calling(passed | one, RESULT if op.result else None)
        if op.result:
            with body.stage():
                got = body.taken(RESULT) if body.is_direct else f"names.pop({RESULT!r}, {blank})"
                body.add(f"{body.target(op.result)} = {got}")


def _enter(body: Body, op: ops.Enter) -> None:
    with body.stage() as position:
        first, found = body.writer.kept(body.value(op.target))
        with body.under(f"if {first}:"):
            you = body.player(op.by)
            if isinstance(op.target.type, Steps):
                names = {"you": you, "this": f"{found}[1]"}
                for name, taken in op.target.type.takes.items():
                    value = op.arguments.get(name)
                    names[name] = body.value(value) if value else repr(blank_value(taken.type))
                body.add(call("push", "state", f"{found}[0]", dict_of(names), body.holding))
            else:
                body.add(call("enter", "state", found, you, body.writer.name("this")))
            body.add(body.wait_for(op, position + 1, op.sort))
