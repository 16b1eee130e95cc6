"""The steps of a table: `place`, `travel` and `face`."""

from tablewright.engine.faults import RuleError
from tablewright.engine.plane import travel as travelling
from tablewright.engine.plane.points import CENTIMETRE, bearing, point_at
from tablewright.engine.plane.surface import Base, base_of, bases_besides, radius_of, surface_of
from tablewright.engine.plane.travel import has_room
from tablewright.engine.state import State
from tablewright.engine.things import lift, update
from tablewright.program.maps import BASE_SIZE
from tablewright.program.ops import Act
from tablewright.program.types import NOTHING

Things = tuple[str, ...]


def _standing(state: State, where: str, op: Act, argument: str) -> Base:
    if base := base_of(state, where):
        return base
    written = op.arguments[argument].text
    if where:
        raise RuleError(f"'{written}' is {where}, which is not on the table.", "`place` it first.")
    raise RuleError(f"'{written}' is none here.", "Test that there is something first.")


def _set_down(state: State, thing: str, spot: Base, area: str | None) -> str:
    """The point nearest to this spot at which the thing has room."""
    if type(state.rows[thing].get(BASE_SIZE, 0)) is not int:
        hint = "Make it a number of millimetres, or give that field another name."
        raise RuleError(f"The '{BASE_SIZE}' of {thing} is not a number.", hint)
    surface, radius = surface_of(state), radius_of(state, thing)
    floor, shape = surface.floor(radius), None if area is None else surface.area(area)
    left, top, right, bottom = shape.box() if shape else (0, 0, *surface.size)
    others = bases_besides(state, thing)
    for x, y in floor.around(max(left, min(spot[0], right)), max(top, min(spot[1], bottom))):
        if (shape is None or shape.holds(x, y)) and has_room(floor, (x, y, radius), others):
            return point_at(x, y)
    message = f"There is no room for {thing} {f'in the area {area!r}' if area else 'on the table'}."
    raise RuleError(message, "Make it larger, or place fewer things there.")


def place(
    state: State, op: Act, things: Things, at: str, facing: int | None, area: str | None
) -> None:
    written = op.arguments["at"]
    spot = None if written.type == NOTHING else _standing(state, at, op, "at")
    placed = [thing for thing in things if "@gone" not in state.rows[thing]]
    turned = {} if facing is None else {"@facing": facing % 360}
    for thing in placed:
        lift(state, thing)
    if spot is not None:
        for thing in filter(None, placed):
            update(state, thing, {"@point": _set_down(state, thing, spot, area), **turned})


def travel(
    state: State, op: Act, things: Things, toward: str, up_to: int, stop_at: int | None
) -> None:
    surface, goal = surface_of(state), _standing(state, toward, op, "toward")
    allowance, gap = up_to * CENTIMETRE, max(stop_at or 0, 0) * CENTIMETRE
    for thing in things:
        mover, others = _standing(state, thing, op, "things"), bases_besides(state, thing)
        end, heading = travelling.travel(surface, mover, goal, allowance, gap, others)
        if heading is not None:
            update(state, thing, {"@point": point_at(*end), "@facing": heading})


def face(state: State, op: Act, things: Things, toward: str | int, up_to: int | None) -> None:
    """`toward` is a spot, or a direction."""
    goal = _standing(state, toward, op, "toward") if isinstance(toward, str) else toward
    most = 180 if up_to is None else max(up_to, 0)
    for thing in things:
        x, y, _ = _standing(state, thing, op, "things")
        old = state.rows[thing].get("@facing", 0)
        if isinstance(goal, int):
            wanted = goal
        else:
            wanted = old if goal[:2] == (x, y) else bearing(goal[0] - x, goal[1] - y)
        if turn := max(-most, min(180 - (old - wanted + 180) % 360, most)):
            update(state, thing, {"@facing": (old + turn) % 360})
