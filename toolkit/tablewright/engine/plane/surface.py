"""The scenario's table, and the bases that stand on it."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from tablewright.engine.catalog import OnDemand
from tablewright.engine.faults import RuleError
from tablewright.engine.functions import spend
from tablewright.engine.plane.floor import Floor
from tablewright.engine.plane.points import CENTIMETRE, XY, coordinates
from tablewright.engine.plane.shapes import Shape, shape_of
from tablewright.engine.plane.ways import Ways
from tablewright.engine.state import State
from tablewright.program.maps import BASE_SIZE, Table
from tablewright.program.model import Program
from tablewright.source import limits
from tablewright.source.spelling import suggest

#: The centre and radius of a thing's base. A point is a base of no size.
Base = tuple[float, float, float]
# Finding room counts as this many of the steps allowed between two choices.
_EFFORT = range(20)
_MOST_REMEMBERED = 20_000


class Surface:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.size: XY = table.width * CENTIMETRE, table.height * CENTIMETRE
        self._obstacles = [s for s in map(shape_of, table.obstacles.values()) if s.corners]
        self._areas = {name: shape_of(patch) for name, patch in table.areas.items()}
        self._floors: dict[float, Floor] = {}
        self._ways: dict[float, Ways] = {}

    def floor(self, radius: float) -> Floor:
        if radius not in self._floors:
            self._floors[radius] = Floor(self.size, self._obstacles, radius)
        return self._floors[radius]

    def ways(self, radius: float) -> Ways:
        if radius not in self._ways:
            if sum(len(shape.corners) for shape in self._obstacles) > limits.TABLE_CORNERS:
                message = (
                    f"The obstacles of '{self.table.id}' are past the limit of "
                    f"{limits.TABLE_CORNERS} corners and circles for finding a way."
                )
                raise RuleError(message, "Use fewer obstacles, or simpler ones.", "limit")
            self._ways[radius] = Ways(self.floor(radius))
        return self._ways[radius]

    def area(self, name: str) -> Shape:
        if name not in self._areas:
            hint = suggest(name, self._areas) or "Add it under the map's `starts` or `areas`."
            raise RuleError(f"The table '{self.table.id}' has no area called '{name}'.", hint)
        return self._areas[name]


def surface_of(state: State) -> Surface:
    return _surface(state.program, state.scenario)


@lru_cache(maxsize=32)
def _surface(program: Program, scenario_id: str) -> Surface:
    scenario = program.scenarios.get(scenario_id)
    table = program.maps.get(scenario.map or "") if scenario else None
    if not isinstance(table, Table):
        hint = "Name a map whose shape is `table` under the scenario's `map`."
        raise RuleError("This needs a table, and the scenario has none.", hint)
    return Surface(table)


def radius_of(state: State, thing: str) -> float:
    return _radius(state.rows[thing].get(BASE_SIZE))


def _radius(size: object) -> float:
    return size / 2 if type(size) is int and size > 0 else 0.0


class _Bases(dict[str, Base]):
    """Those of one size, by point. Rules ask about the same few again and again."""

    def __init__(self, size: object) -> None:
        self._radius = _radius(size)

    def __missing__(self, point: str) -> Base:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        x, y = coordinates(point)
        base = self[point] = x, y, self._radius
        return base


_bases = OnDemand[object, _Bases](_Bases)


def base_of(state: State, where: str) -> Base | None:
    """None for none, and for a thing that is not on the table."""
    if where not in state.rows:
        return _bases[None][where]
    row = state.rows[where]
    return _bases[row.get(BASE_SIZE)][row["@point"]] if "@point" in row else None


def gaps_from(
    state: State, where: str, spots: Sequence[str], most: float
) -> list[tuple[float, int]]:
    """How far off each other spot is, with its index, for those within this many millimetres."""
    origin, rows = base_of(state, where), state.rows
    if origin is None:
        return []
    x, y, radius = origin
    gaps = []
    for index, spot in enumerate(spots):
        if spot not in rows:
            ox, oy, other = _bases[None][spot]
        elif "@point" in (row := rows[spot]):
            ox, oy, other = _bases[row.get(BASE_SIZE)][row["@point"]]
        else:
            continue
        dx, dy = ox - x, oy - y
        gap = sqrt(dx * dx + dy * dy) - radius - other
        if gap <= most and spot != where:
            gaps.append((gap, index))
    return gaps


def bases_besides(state: State, thing: str) -> list[Base]:
    """Those that are in the way. A thing with no base is in nobody's."""
    spend(state, _EFFORT)
    own = state.rows[thing]
    if not radius_of(state, thing):
        return []
    return [
        base
        for row in state.rows.values()
        if "@point" in row and row is not own
        if (base := _bases[row.get(BASE_SIZE)][row["@point"]])[2]
    ]
