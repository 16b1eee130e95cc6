"""The steps of a table: `place`, `travel` and `face`."""

from collections.abc import Callable
from typing import Any

from tablewright.engine.faults import Halt
from tablewright.engine.plane.points import CENTIMETRE, bearing, point_at
from tablewright.engine.plane.surface import Base, base_of, bases_besides, radius_of, surface_of
from tablewright.engine.plane.travel import has_room, travel
from tablewright.engine.state import Frame, State
from tablewright.engine.steps.assembler import Assembler
from tablewright.engine.things import lift, update
from tablewright.language.plane.steps import Face, Place, Travel
from tablewright.program.maps import BASE_SIZE
from tablewright.program.types import NOTHING, NUMBER


def _standing(state: State, where: str, written: str) -> Base:
    if base := base_of(state, where):
        return base
    if where:
        raise Halt(f"'{written}' is {where}, which is not on the table.", "`place` it first.")
    raise Halt(f"'{written}' is none here.", "Test that there is something first.")


def _set_down(state: State, thing: str, spot: Base, area: str | None) -> str:
    """The point nearest to this spot at which the thing has room."""
    if type(state.rows[thing].get(BASE_SIZE, 0)) is not int:
        hint = "Make it a number of millimetres, or give that field another name."
        raise Halt(f"The '{BASE_SIZE}' of {thing} is not a number.", hint)
    surface, radius = surface_of(state), radius_of(state, thing)
    floor, shape = surface.floor(radius), None if area is None else surface.area(area)
    left, top, right, bottom = shape.box() if shape else (0, 0, *surface.size)
    others = bases_besides(state, thing)
    for x, y in floor.around(max(left, min(spot[0], right)), max(top, min(spot[1], bottom))):
        if (shape is None or shape.holds(x, y)) and has_room(floor, (x, y, radius), others):
            return point_at(x, y)
    message = f"There is no room for {thing} {f'in the area {area!r}' if area else 'on the table'}."
    raise Halt(message, "Make it larger, or place fewer things there.")


def lay_place(lay: Assembler, step: Place) -> None:
    things, at = lay.evaluator(step.things), lay.evaluator(step.at)
    facing, area = (part and lay.evaluator(part) for part in (step.facing, step.area))

    def lift_each(state: State, frame: Frame) -> None:
        for thing in things(state, frame.names):
            lift(state, thing)

    def place_each(state: State, frame: Frame) -> None:
        names = frame.names
        spot = _standing(state, at(state, names), step.at.text)
        placed = [thing for thing in things(state, names) if "@gone" not in state.rows[thing]]
        turned = {"@facing": facing(state, names) % 360} if facing else {}
        within = area(state, names) if area else None
        for thing in placed:
            lift(state, thing)
        for thing in filter(None, placed):
            update(state, thing, {"@point": _set_down(state, thing, spot, within), **turned})

    lay.add(lift_each if step.at.type == NOTHING else place_each)


def lay_travel(lay: Assembler, step: Travel) -> None:
    things, toward = lay.evaluator(step.things), lay.evaluator(step.toward)
    up_to, stop_at = lay.evaluator(step.up_to), step.stop_at and lay.evaluator(step.stop_at)

    def travel_each(state: State, frame: Frame) -> None:
        names, surface = frame.names, surface_of(state)
        goal = _standing(state, toward(state, names), step.toward.text)
        allowance = up_to(state, names) * CENTIMETRE
        gap = max(stop_at(state, names), 0) * CENTIMETRE if stop_at else 0
        for thing in things(state, names):
            mover, others = _standing(state, thing, step.things.text), bases_besides(state, thing)
            end, heading = travel(surface, mover, goal, allowance, gap, others)
            if heading is not None:
                update(state, thing, {"@point": point_at(*end), "@facing": heading})

    lay.add(travel_each)


def lay_face(lay: Assembler, step: Face) -> None:
    things, toward = lay.evaluator(step.things), lay.evaluator(step.toward)
    up_to, is_direction = step.up_to and lay.evaluator(step.up_to), step.toward.type == NUMBER

    def turn_each(state: State, frame: Frame) -> None:
        names = frame.names
        wanted, most = toward(state, names), max(up_to(state, names), 0) if up_to else 180
        goal = None if is_direction else _standing(state, wanted, step.toward.text)
        for thing in things(state, names):
            x, y, _ = _standing(state, thing, step.things.text)
            old = state.rows[thing].get("@facing", 0)
            if goal:
                wanted = old if goal[:2] == (x, y) else bearing(goal[0] - x, goal[1] - y)
            if turn := max(-most, min(180 - (old - wanted + 180) % 360, most)):
                update(state, thing, {"@facing": (old + turn) % 360})

    lay.add(turn_each)


PLANE_LAYERS: dict[type, Callable[[Assembler, Any], None]] = {
    Place: lay_place,
    Travel: lay_travel,
    Face: lay_face,
}
