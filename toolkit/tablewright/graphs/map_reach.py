"""What can be reached from the starts of all maps together, with every portal's `if` open."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import networkx as nx

from tablewright.graphs.groups import groups_by_cause, reached_from, some_of, strong_components
from tablewright.graphs.regions import regions_of
from tablewright.program.maps import Address, Map, Places, Table
from tablewright.source.findings import Finding, Location
from tablewright.source.spelling import counted

# A map's id with the number of a region, or with the id of a portal, which is a node too.
_Node = tuple[str, int | str]
# Past this many separate groups, the rest are told as one.
_MOST_GROUPS = 100
_SIDE_BY_SIDE = re.compile("[^\0]{2}")
_ROWS_SAMPLED = 20


class _Crossing(NamedTuple):
    """A portal or a direction key."""

    words: str
    where: Location


def check_reach(maps: Mapping[str, Map]) -> list[Finding]:
    if not any(map_.starts for map_ in maps.values()):
        return []
    world = _World(maps)
    return [*world.unreachable(), *world.traps(), *world.split_starts()]


class _World:
    def __init__(self, maps: Mapping[str, Map]) -> None:
        self._maps = maps
        self._regions = {id_: regions_of(map_) for id_, map_ in maps.items()}
        self._graph: nx.DiGraph[_Node] = nx.DiGraph()
        self._starts = [self._node(Address(id_, name)) for id_ in maps for name in maps[id_].starts]
        self._graph.add_nodes_from(self._starts)
        # For each map, a broken portal that was meant to lead there.
        self._broken: dict[str, str] = {}
        for map_ in maps.values():
            self._add_portals(map_)
            if isinstance(map_, Places):
                self._add_keys(map_)
        self._reached = reached_from(self._graph, self._starts)

    def unreachable(self) -> Iterator[Finding]:
        code = "unreachable-space"
        groups = (names for _, names in self._groups(lambda node: node not in self._reached, code))
        for group in islice(groups, _MOST_GROUPS):
            message = f"No start leads to {self._describe(group)}."
            yield self._at_first(code, message, group)
        if rest := [subject for group in groups for subject in group]:
            message = f"In further groups, no start leads to {self._describe(rest)}."
            yield self._at_first(code, message, rest)

    def traps(self) -> Iterator[Finding]:
        trapped = self._reached - reached_from(self._graph.reverse(copy=False), self._starts)
        if not trapped:
            return
        for nodes, group in self._groups(trapped.__contains__, "one-way-trap"):
            inside = set(nodes)
            edge = next(edge for edge in self._graph.in_edges(nodes) if edge[0] not in inside)
            way_in: _Crossing = self._graph.edges[edge]["crossing"]
            message = (
                f"{way_in.words} leads to {self._describe(group)}, with no way back to a start."
            )
            hint = "Add a way back. If it is meant, say why with `allow: {one-way-trap: REASON}`."
            yield Finding("one-way-trap", "warning", message, way_in.where, tuple(group), hint)

    def split_starts(self) -> Iterator[Finding]:
        code = "split-starts"
        component_of = strong_components(self._graph)
        for id_, map_ in self._maps.items():
            nodes = {
                name: self._node(Address(id_, name))
                for name in map_.starts
                if code not in map_.allow and not self._regions[id_].allows(name, code)
            }
            first = next(iter(nodes), "")
            other = next(
                (n for n in nodes if component_of[nodes[n]] != component_of[nodes[first]]), None
            )
            if other is None:
                continue
            one_way = nx.has_path(self._graph, nodes[first], nodes[other])
            origin, goal = (other, first) if one_way else (first, other)
            message = f"On '{id_}', the start {origin} cannot reach the start {goal}."
            if isinstance(map_, Table):
                hint = f"Obstacles cut one off from the other. {_gap_hint(map_, 'between them')}."
            else:
                hint = self._mend_hint(id_) or "Open a way between them, or move one of them."
            subjects = tuple(f"{id_}.{name}" for name in nodes)
            yield Finding(code, "error", message, map_.starts[other], subjects, hint)

    def _node(self, address: Address) -> _Node:
        return address.map, self._regions[address.map].region_of(address.name)

    def _add_portals(self, map_: Map) -> None:
        for id_, portal in map_.portals.items():
            if portal.flaws:
                for map_id in (map_.id, *(end.map for end in portal.blocked)):
                    self._broken.setdefault(map_id, id_)
            hub: _Node = (map_.id, id_)
            crossing = _Crossing(f"The portal '{id_}'", portal.where)
            edges = [(self._node(end), hub) for end in portal.entrances]
            edges += [(hub, self._node(end)) for end in portal.exits]
            self._graph.add_edges_from(edges, crossing=crossing)

    def _add_keys(self, map_: Places) -> None:
        for place in map_.places.values():
            for key in place.keys:
                origin, target = (self._node(Address(map_.id, n)) for n in (place.id, key.target))
                crossing = _Crossing(f"The {key.direction} key of {place.id}", key.where)
                self._graph.add_edge(origin, target, crossing=crossing)

    def _groups(
        self, faulty: Callable[[_Node], bool], code: str
    ) -> Iterator[tuple[list[_Node], list[str]]]:
        """The nodes and subjects of each connected group of faulty regions, its cause first."""
        subjects: dict[_Node, list[str]] = {}
        for id_, regions in self._regions.items():
            if code not in self._maps[id_].allow:
                for region, name in regions.members(_on_map(id_, faulty), code):
                    subjects.setdefault((id_, region), []).append(f"{id_}.{name}")
        linked = [node for node in subjects if node in self._graph]
        linked += [node for node in self._graph if faulty(node) and node not in subjects]
        for nodes in groups_by_cause(self._graph, linked):
            if group := [subject for node in nodes for subject in subjects.pop(node, ())]:
                yield nodes, group
        for node, group in subjects.items():
            yield [node], group

    def _at_first(self, code: str, message: str, group: list[str]) -> Finding:
        map_id, _, name = group[0].partition(".")
        where = self._regions[map_id].where_is(name)
        hint = self._mend_hint(map_id) or _joining_hint(self._maps[map_id])
        return Finding(code, "error", message, where, tuple(group), hint)

    def _mend_hint(self, map_id: str) -> str | None:
        portal = self._broken.get(map_id)
        return portal and f"Mend the broken portal '{portal}' first: that may open the way."

    def _describe(self, group: list[str]) -> str:
        map_id = group[0].partition(".")[0]
        prefix = f"{map_id}."
        if not all(subject.startswith(prefix) for subject in group):
            return some_of(group)
        noun, names = self._regions[map_id].noun, some_of(group).replace(prefix, "")
        if len(group) == 1:
            return f"the {noun} {names} of '{map_id}'"
        return f"{counted(len(group), noun)} of '{map_id}' ({names})"


def _on_map(map_id: str, holds: Callable[[_Node], bool]) -> Callable[[int], bool]:
    return lambda region: holds((map_id, region))


def _gap_hint(table: Table, where: str) -> str:
    if not table.clearance:
        return f"Leave a gap {where}"
    return f"Leave a gap of more than {table.clearance:g} cm (the table's `clearance`) {where}"


def _joining_hint(map_: Map) -> str:
    if isinstance(map_, Places):
        return "Give a neighbour a direction key that leads here, or add a portal or a start."
    if not map_.starts:
        return "Give this map `starts`, or lead to it with a portal from another map."
    if isinstance(map_, Table):
        return f"{_gap_hint(map_, 'between the obstacles around it')}, or add a portal."
    if map_.width > 4 and not any(map(_SIDE_BY_SIDE.search, map_.rows[:_ROWS_SAMPLED])):
        return "A blank in the rows is no space. Write each row with nothing between its spaces."
    return "Open a way there, add a portal, or use terrain that blocks."
