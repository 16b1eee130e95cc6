"""A map as a diagram: its spaces, places or areas, and the steps between them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations, product

from tablewright.drawing.diagram import Diagram, DiagramEdge, DiagramNode, Role, by_subject
from tablewright.drawing.maps.grid_scene import centre_of
from tablewright.graphs.travel import portals_touching
from tablewright.program.coordinates import Space
from tablewright.program.maps import Grid, Map, Places, Portal, Table
from tablewright.source.findings import Finding


def map_diagram(map_: Map, maps: Mapping[str, Map], findings: Sequence[Finding]) -> Diagram:
    if isinstance(map_, Grid):
        nodes, steps = _spaces(map_), _steps(map_)
    elif isinstance(map_, Places):
        nodes, steps = place_nodes(map_), _keys(map_)
    else:
        nodes, steps = _areas(map_), _open_ground(map_)
    faults = by_subject(findings)
    portals = [portal for _, portal in portals_touching(map_, maps)]
    far_ends = dict.fromkeys(str(end) for p in portals for end in p.ends if end.map != map_.id)
    return Diagram(
        map_.name,
        chain(
            (n._replace(faults=faults[n.id]) if n.id in faults else n for n in nodes),
            (DiagramNode(id_, id_, role="elsewhere") for id_ in far_ends),
            _loose_ends(map_, faults),
        ),
        chain(steps, *(_passages(map_, portal) for portal in portals), _broken_passages(map_)),
        placed=not isinstance(map_, Table),
    )


def _role(map_: Map, name: str) -> Role:
    return "start" if name in map_.starts else "plain"


def _spaces(grid: Grid) -> Iterator[DiagramNode]:
    for space in grid.spaces():
        if terrain := grid.terrain_at(space):
            name = space.name
            role = "blocked" if terrain.blocks else _role(grid, name)
            position = centre_of(space, grid.tiling)
            yield DiagramNode(f"{grid.id}.{name}", name, terrain.name, role, position=position)


def _steps(grid: Grid) -> Iterator[DiagramEdge]:
    for space in filter(grid.is_open, grid.spaces()):
        source = f"{grid.id}.{space.name}"
        for neighbour in grid.neighbours(space):
            if neighbour > space:
                yield DiagramEdge(source, f"{grid.id}.{neighbour.name}", both_ways=True)


def place_nodes(map_: Places) -> Iterator[DiagramNode]:
    """Each lies on its spot, or a little aside if that is taken."""
    taken: Counter[Space] = Counter()
    for name, place in map_.places.items():
        aside = 0.4 * taken[place.position]
        taken[place.position] += 1
        position = place.position.column + aside, place.position.row + aside
        note = f"{name}, replaces {place.replaces}" if place.replaces else name
        note = "" if note == place.name else note
        yield DiagramNode(
            f"{map_.id}.{name}", place.name, note, _role(map_, name), position=position
        )


def _keys(map_: Places) -> Iterator[DiagramEdge]:
    for place in map_.places.values():
        for key in place.keys:
            origin, target = f"{map_.id}.{key.origin}", f"{map_.id}.{key.target}"
            yield DiagramEdge(origin, target, key.direction, "plain" if key.answered else "broken")


def _areas(table: Table) -> Iterator[DiagramNode]:
    for name, area in table.areas.items():
        role = _role(table, name) if name in table.pieces else "blocked"
        yield DiagramNode(f"{table.id}.{name}", area.name, role=role)


def _open_ground(table: Table) -> Iterator[DiagramEdge]:
    for one, other in combinations(table.pieces, 2):
        if table.pieces[one] == table.pieces[other]:
            yield DiagramEdge(f"{table.id}.{one}", f"{table.id}.{other}", both_ways=True)


def _passages(map_: Map, portal: Portal) -> Iterator[DiagramEdge]:
    label = f"{portal.name}\nif {portal.condition.text}" if portal.condition else portal.name
    both_ways = portal.entrances == portal.exits
    pairs = combinations(portal.exits, 2) if both_ways else product(portal.entrances, portal.exits)
    for source, target in pairs:
        if map_.id in (source.map, target.map):
            yield DiagramEdge(str(source), str(target), label, "portal", both_ways)


def _loose_ends(map_: Map, faults: Mapping[str, Sequence[Finding]]) -> Iterator[DiagramNode]:
    for id_, portal in map_.portals.items():
        if portal.flaws:
            own = faults.get(f"{map_.id}.{id_}", ())
            yield DiagramNode(
                f"portal {id_}", portal.name, role="unwritten", faults=own, is_label=True
            )


def _broken_passages(map_: Map) -> Iterator[DiagramEdge]:
    for id_, portal in map_.portals.items():
        if portal.flaws and portal.ends:
            yield DiagramEdge(str(portal.ends[0]), f"portal {id_}", stroke="broken")
