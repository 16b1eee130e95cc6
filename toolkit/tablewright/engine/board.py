"""The spaces of a pack's grids as things, with the ways between them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Protocol

from tablewright.engine.faults import RuleError
from tablewright.program.coordinates import Space
from tablewright.program.maps import Grid, Map, Places, Portal
from tablewright.program.model import Row, first_copy
from tablewright.program.tree import Expression
from tablewright.source.spelling import suggest

# As far as two spaces are that no steps join.
FAR = 10**6
_MOST_DISTANCES_KEPT = 2**16


class BoardState(Protocol):
    """As much of a game's state as a search needs."""

    work: int

    def evaluate(self, expression: Expression) -> object: ...


class Board:
    def __init__(self, maps: Mapping[str, Map]) -> None:
        self._maps = maps
        self._grids = {id_: grid for id_, grid in maps.items() if isinstance(grid, Grid)}
        self._neighbours: dict[str, tuple[str, ...]] = {"": ()}
        self._areas: dict[tuple[str | None, str], tuple[str, ...]] = {}
        self.distance = lru_cache(_MOST_DISTANCES_KEPT)(self._distance)
        self._on_map: dict[str | None, tuple[str, ...]] = {}

    @cached_property
    def _spaces(self) -> dict[str, tuple[Grid, Space]]:
        return {
            f"{id_}.{space.name}": (grid, space)
            for id_, grid in self._grids.items()
            for space in grid.spaces()
        }

    @cached_property
    def _portals(self) -> dict[str, list[tuple[Portal, tuple[str, ...]]]]:
        leaving: dict[str, list[tuple[Portal, tuple[str, ...]]]] = {}
        for portal in (p for map_ in self._maps.values() for p in map_.portals.values()):
            for entrance in portal.entrances:
                exits = [end for end in portal.exits if end != entrance]
                if isinstance(self._maps[entrance.map], Places):
                    start = first_copy(str(entrance))
                    places = (end for end in exits if isinstance(self._maps[end.map], Places))
                    ends = tuple(first_copy(str(end)) for end in places)
                else:
                    start = str(entrance)
                    ends = tuple(str(end) for end in exits if str(end) in self._spaces)
                leaving.setdefault(start, []).append((portal, ends))
        return leaving

    def rows(self) -> dict[str, Row]:
        return {id_: _row(grid, space) for id_, (grid, space) in self._spaces.items()}

    def space(self, id_: str) -> str:
        map_id, _, name = id_.partition(".")
        found = f"{map_id}.{name.upper()}"
        return found if found in self._spaces else ""

    def spaces(self, map_id: str | None) -> tuple[str, ...]:
        if map_id not in self._on_map:
            on_map = (i for i, (grid, _) in self._spaces.items() if map_id in (None, grid.id))
            self._on_map[map_id] = tuple(on_map)
        return self._on_map[map_id]

    def area(self, map_id: str | None, name: str) -> tuple[str, ...]:
        if (map_id, name) not in self._areas:
            known = dict.fromkeys(area for grid in self._grids.values() for area in grid.areas)
            if name and name not in known:
                hint = suggest(name, known) or "Add it under a map's `areas`."
                raise RuleError(f"No map has an area called '{name}'.", hint)
            grids = [g for g in self._grids.values() if map_id in (None, g.id) and name in g.areas]
            self._areas[map_id, name] = tuple(
                f"{g.id}.{s.name}" for g in grids for s in g.area(name)
            )
        return self._areas[map_id, name]

    def neighbours(self, id_: str) -> tuple[str, ...]:
        if id_ not in self._neighbours:
            grid, space = self._spaces[id_]
            self._neighbours[id_] = tuple(f"{grid.id}.{s.name}" for s in grid.neighbours(space))
        return self._neighbours[id_]

    def portal_exits(self, state: BoardState, id_: str) -> tuple[str, ...]:
        found: tuple[str, ...] = ()
        for portal, ends in self._portals.get(id_, ()):
            if portal.condition is None or state.evaluate(portal.condition):
                found += ends
        return found

    def _distance(self, start: str, end: str) -> int:
        one, other = self._spaces.get(start), self._spaces.get(end)
        if one is None or other is None or one[0] is not other[0]:
            return FAR
        return one[0].tiling.distance(one[1], other[1])

    def beyond(self, start: str, through: str) -> str:
        """The neighbour of `through` that carries on the line, or none if there is no line."""
        steps = self.distance(start, through)
        if steps in (0, FAR):
            return ""
        (grid, origin), (_, middle) = self._spaces[start], self._spaces[through]
        (x0, y0), (x1, y1) = _centre(grid, origin), _centre(grid, middle)
        for space in grid.tiling.around(middle):
            x2, y2 = _centre(grid, space)
            if ((x2 - x1) * steps, (y2 - y1) * steps) == (x1 - x0, y1 - y0):
                is_there = grid.terrain_at(space) and not grid.is_walled(middle, space)
                return f"{grid.id}.{space.name}" if is_there else ""
        return ""

    def compass_direction(self, start: str, end: str) -> str:
        """Where it is as far across as down, across wins."""
        if self.distance(start, end) in (0, FAR):
            return ""
        origin, goal = self._spaces[start][1], self._spaces[end][1]
        across, down = goal.column - origin.column, goal.row - origin.row
        if abs(across) >= abs(down):
            return "east" if across > 0 else "west"
        return "south" if down > 0 else "north"

    def neighbour(self, start: str, direction: str) -> str:
        """The open space next along its row or its column, or none."""
        for other in self.neighbours(start):
            here, there = self._spaces[start][1], self._spaces[other][1]
            is_in_line = here.column == there.column or here.row == there.row
            if is_in_line and self.compass_direction(start, other) == direction:
                return other
        return ""

    def search(
        self,
        state: BoardState,
        came_from: dict[str, str],
        start: str,
        points: int,
        cost: Callable[[str, str], int],
        allowed: Callable[[str, str], bool],
        least: int,
        goal: str = "",
    ) -> Iterator[str]:
        """Each space within these points, cheapest first. No step costs less than `least`.

        `came_from` is filled in with the space that leads to each. This is Dijkstra's search, with
        a list for each total: networkx would need the graph built for each call.
        """
        cheapest, waiting, beyond = {start: 0}, {0: [start]}, points + 1
        neighbours, portals = self._neighbours, self._portals
        while waiting:
            # A step that costs nothing adds to the very list that is being gone through.
            for here in waiting[spent := min(waiting)]:
                if cheapest[here] != spent:
                    continue
                yield here
                at_least = spent + least
                if at_least >= beyond or (goal in cheapest and at_least >= cheapest[goal]):
                    continue
                ways = neighbours[here] if here in neighbours else self.neighbours(here)
                for there in ways + self.portal_exits(state, here) if here in portals else ways:
                    # A way that is no cheaper than one already found need not be worked out.
                    if there in cheapest and at_least >= cheapest[there]:
                        continue
                    step = cost(here, there)
                    total = spent + step if step > 0 else spent
                    if total < cheapest.get(there, beyond) and allowed(here, there):
                        cheapest[there], came_from[there] = total, here
                        waiting.setdefault(total, []).append(there)
            state.work += len(waiting.pop(spent))


def _centre(grid: Grid, space: Space) -> tuple[int, int]:
    """In half spaces, so that hexes have whole centres too."""
    shift = grid.tiling.is_shifted(*space)
    if grid.tiling.flat_topped:
        return 2 * space.column, 2 * space.row + shift
    return 2 * space.column + shift, 2 * space.row


def _row(grid: Grid, space: Space) -> Row:
    terrain = grid.terrain_at(space)
    assert terrain is not None
    return {
        "@kind": "space",
        "@name": space.name,
        "@terrain": terrain.id,
        "@tags": terrain.tags,
        "@cost": terrain.cost,
        "@blocks": terrain.blocks,
        "@height": grid.height_at(space),
        "@column": space.column + 1,
        "@row": space.row + 1,
    }
