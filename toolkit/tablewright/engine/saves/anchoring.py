"""Finds where saved frames stand in routines whose steps have changed.

A frame under the top one is waiting for the one above it. So it goes on after the step of the new
routine that starts that one, by way of new effects if they have come between.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from tablewright.engine.state import Frame, Names, Site, State
from tablewright.program import ops
from tablewright.program.analysis import names_given
from tablewright.program.routines import Action, Effect, Paragraph, Routine, Trigger
from tablewright.program.types import blank_value

#: Each operation that lies round a step, outermost first, with those before it in its block.
Path = list[tuple[ops.Block, ops.Op]]


def anchor(state: State, key: str, position: int, names: Names, above: Frame) -> list[Frame]:
    """The frames from this routine up to the one above it. Empty if it no longer leads there."""
    frames, own = list[Frame](), dict(names)
    for routine, site in _route(state, key, position, state.program.routine(above.routine.key)):
        if isinstance(routine, Effect):
            arguments_of(state, routine, own)
        frames.append(Frame(state.runtime.routines[routine.key], own, False, site.position))
        _take_up(state, frames[-1], _path_to(site.op, routine.footprint().blocks) or [], above)
        if isinstance(site.op, ops.Call):
            own = _passed(state, frames[-1].names, site.op)
    return frames


def arguments_of(state: State, effect: Effect, names: Names) -> None:
    """Adds a value for each argument that the effect has gained."""
    for name, taken in effect.takes.items():
        if name not in names:
            default = taken.default
            names[name] = state.evaluate(default, names) if default else blank_value(taken.type)
    if effect.result:
        names.setdefault("result", blank_value(effect.result.type))


def _route(state: State, key: str, position: int, goal: Routine) -> list[tuple[Routine, Site]]:
    """The fewest calls that lead there. Of several steps, the nearest to the old is taken."""
    routes, seen = deque([(key, list[tuple[Routine, Site]]())]), {key}
    while routes:
        key, route = routes.popleft()
        routine, code = state.program.routine(key), state.runtime.routines[key]
        sites = sorted(code.sites, key=lambda site: 0 if route else abs(site.position - position))
        sites = [site for site in sites if _is_plain(_path_to(site.op, routine.footprint().blocks))]
        for site in sites:
            if _starts(site, goal):
                return [*route, (routine, site)]
        for site in sites:
            if isinstance(site.op, ops.Call) and (inner := f"effects.{site.op.effect}") not in seen:
                seen.add(inner)
                routes.append((inner, [*route, (routine, site)]))
    return []


def _starts(site: Site, goal: Routine) -> bool:
    called = site.op.effect if isinstance(site.op, ops.Call) else None
    match goal:
        case Effect():
            return called == goal.id or (site.starts == "encounter" and len(goal.takes) == 1)
        case Trigger(timing="when"):
            return site.starts == "queued" if goal.queued else called == goal.effect
        case Action() if isinstance(site.op, ops.Offer):
            return site.starts == "action" and goal.menu in site.op.menus
        case Paragraph():
            return site.starts == "paragraph"
    return site.starts == "script" and type(goal) is Routine


def _path_to(op: ops.Op, blocks: Sequence[ops.Block]) -> Path | None:
    for block in blocks:
        for index, outer in enumerate(block):
            inner = [] if outer is op else _path_to(op, outer.footprint().blocks)
            if inner is not None:
                return [(block[:index], outer), *inner]
    return None


def _is_plain(path: Path | None) -> bool:
    """Who has had their share, or their turn of a call for each, cannot be told."""
    return path is not None and not any(
        isinstance(op, ops.Share) or (isinstance(op, ops.Call) and op.spread) for _, op in path
    )


def _passed(state: State, names: Names, call: ops.Call) -> Names:
    you = state.evaluate(call.by, names) if call.by else names["you"]
    given = {name: state.evaluate(value, names) for name, value in call.arguments.items()}
    return {"you": you, "this": names["this"], **given}


def _take_up(state: State, frame: Frame, path: Path, above: Frame) -> None:
    """Give a frame the names that it would have had by now. Its loops go on as they were."""
    names = frame.names
    numbered = sorted(int(name[1:]) for name in names if name[1:].isdecimal() and name[0] == "%")
    old = [names.pop(f"%{number}") for number in numbered]
    for earlier, op in path:
        _give_names(state, names, earlier, op)
        scratch = f"%{frame.routine.starts[op]}"
        match op:
            case ops.Hold():
                names[scratch], frame.holding = frame.holding, True
            case ops.Loop(how="times"):
                left = _first(old, (v for v in old if type(v) is int and v >= 0))
                names[scratch] = state.evaluate(op.over, names) - 1 if left is None else left
            case ops.Loop(how="each"):
                going = _first(old, (v for v in old if type(v) is tuple and len(v) == 2))
                names[scratch] = going = going or _reached(state, op, names, above)
                if going[1]:
                    names[op.name] = going[0][going[1] - 1]
            case ops.Meet():
                names["%card" if op.ways is not None else scratch] = above.names["this"]


def _give_names(state: State, names: Names, earlier: ops.Block, op: ops.Op) -> None:
    for step in earlier:
        if isinstance(step, ops.Assign) and step.verb == "let" and step.target.text not in names:
            names[step.target.text] = state.evaluate(step.value, names)
        for name, blank in names_given(state.program, step):
            names.setdefault(name, blank)
    for name, blank in names_given(state.program, op):
        names.setdefault(name, blank)


def _first(old: list[Any], fitting: Iterator[Any]) -> Any:
    if (found := next(fitting, None)) is not None:
        old.remove(found)
    return found


def _reached(state: State, loop: ops.Loop, names: Names, above: Frame) -> tuple[Any, int]:
    """A loop that is new has got as far as the item that the frame above is about."""
    items = state.evaluate(loop.over, names)
    about = (names.get(loop.name), *above.names.values())
    return items, next((items.index(one) + 1 for one in about if one in items), min(len(items), 1))
