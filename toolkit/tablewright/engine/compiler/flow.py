"""Pieces of code that several operations are made of: loops, held triggers, and leaving."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

from tablewright.engine.compiler.body import Body
from tablewright.program import ops


@contextmanager
def each(body: Body, name: str, items: str) -> Iterator[None]:
    """Repeats what is written within. Its scratch name holds the list, and how many are begun."""
    start, names = body.position(), dict(body.writer.names)
    scratch, listed, begun = f"%{start}", body.writer.variable(), body.writer.variable()
    if body.is_guarded:
        body.add(f"{listed}, {begun} = ({items}, 0) if pc <= {start} else names[{scratch!r}]")
        header = f"while pc > {start} or {begun} < len({listed}):"
    elif body.is_direct:
        header = f"for {begun}, {body.target(name)} in enumerate({listed} := {items}, 1):"
        body.writer.names[scratch] = f"({listed}, {begun})"
    else:
        header = f"for {body.target(name)} in {items}:"
    with body.under(header):
        if body.is_guarded:
            with body.guarded(start):
                body.add(f"{body.target(name)} = {listed}[{begun}]", f"{begun} += 1")
                body.add(f"names[{scratch!r}] = {listed}, {begun}")
        yield
        body.position()
        body.go_round()
    if body.is_guarded:
        body.add(f"names.pop({scratch!r}, None)")
    body.writer.names = names


@contextmanager
def repeat(body: Body, times: str) -> Iterator[None]:
    """Its scratch name holds how many times are still to begin."""
    names = dict(body.writer.names)
    left = body.target(f"%{body.here}")
    if body.is_guarded:
        with body.stage():
            body.add(f"{left} = {times}")
        header = f"while pc > {body.here} or {left} > 0:"
    else:
        body.position()
        counter = left if body.is_direct else body.writer.variable()
        header = f"for {counter} in range({times} - 1, -1, -1):"
    with body.under(header):
        top = body.position()
        if body.is_guarded:
            body.add(f"if pc <= {top}: {left} -= 1")
        yield
        body.position()
        body.go_round()
    body.writer.names = names


@contextmanager
def holding_triggers(body: Body) -> Iterator[None]:
    """Its scratch name holds whether they were being held already."""
    with body.stage() as start:
        body.add(f"{body.target(f'%{start}')}, {body.holding} = {body.holding}, True")
    yield
    with body.stage() as end:
        body.add(f"{body.holding} = {body.taken(f'%{start}')}")
        release = f"release_held(state); {body.wait(end + 1)}"
        body.add(f"if state.held and not {body.holding}: {release}")


def leave(body: Body, op: ops.Leave, position: int) -> None:
    match op.how:
        case "finish":
            winners = body.value(op.winners) if op.winners else None
            body.add(f"end_game(state, {op.to!r}, {winners})")
        case "abort":
            body.add(f"frame.next = {position + 1}", f"abort(state, {op.to!r})")
        case "goto":
            body.add("state.stack.pop()", f"enter(state, {op.to!r}, names['you'], names['this'])")
        case "back":
            body.add("state.stack.pop()")
        case _:
            assert_never(op.how)
    body.add("return True")
