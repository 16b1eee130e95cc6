"""The portals of a map, and what one space leads to with every portal's `if` open."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tablewright.program.maps import Address, Grid, Map, Places, Portal

MOST_FOLLOWED = 20_000


class Reach(NamedTuple):
    #: The least movement that it takes to get to each, nearest first.
    costs: dict[Address, int]
    #: False if only the nearest were followed.
    is_whole: bool


def reach_from(maps: Mapping[str, Map], start: Address, movement: int | None = None) -> Reach:
    """A space costs what its terrain does, whether by a step or a portal. All else costs 1."""
    exits: dict[Address, list[Address]] = defaultdict(list)
    for portal in (portal for map_ in maps.values() for portal in map_.portals.values()):
        for entrance in portal.entrances:
            exits[entrance] += portal.exits
    costs: dict[Address, int] = {}
    pending = [(0, start)]
    while pending:
        cost, here = heapq.heappop(pending)
        if here in costs or (movement is not None and cost > movement):
            continue
        if len(costs) == MOST_FOLLOWED:
            return Reach(costs, False)
        costs[here] = cost
        steps = [*_steps(maps[here.map], here.name)]
        steps += ((end, _entering(maps[end.map], end.name)) for end in exits.get(here, ()))
        for there, price in steps:
            if there not in costs:
                heapq.heappush(pending, (cost + price, there))
    return Reach(costs, True)


def portals_touching(map_: Map, maps: Mapping[str, Map]) -> list[tuple[str, Portal]]:
    """A map's own portals, then those of other maps with an end on it, each with its subject."""
    return [
        (f"{owner.id}.{id_}", portal)
        for owner in (map_, *(other for other in maps.values() if other is not map_))
        for id_, portal in owner.portals.items()
        if owner is map_ or any(end.map == map_.id for end in portal.ends + portal.blocked)
    ]


def _steps(map_: Map, name: str) -> Iterator[tuple[Address, int]]:
    if isinstance(map_, Grid):
        space = map_.find(name)
        for near in map_.neighbours(space) if space and map_.is_open(space) else ():
            yield Address(map_.id, near.name), _entering(map_, near.name)
    elif isinstance(map_, Places):
        here = map_.places[name]
        yield from ((Address(map_.id, key.target), 1) for key in here.keys)
        states = (other for other in map_.places.values() if other.spot == here.spot)
        yield from ((Address(map_.id, other.id), 0) for other in states)
    elif name in map_.pieces:
        joined = (other for other, piece in map_.pieces.items() if piece == map_.pieces[name])
        yield from ((Address(map_.id, other), 1) for other in joined)


def _entering(map_: Map, name: str) -> int:
    if isinstance(map_, Grid) and (space := map_.find(name)) and (kind := map_.terrain_at(space)):
        return kind.cost
    return 1
