"""Looking into a map: its picture, and what one of its spaces is and reaches."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablewright.api.drawing import faults_on_map, is_about_a_map
from tablewright.api.subjects import section_at
from tablewright.drawing.maps.map_svg import map_picture
from tablewright.drawing.maps.picture import MapPicture
from tablewright.graphs.travel import portals_touching, reach_from
from tablewright.pack.model import Pack
from tablewright.program.maps import Address, Grid, Map, Places, Portal, Terrain
from tablewright.source.findings import Finding, Location, UsageError


class Spot(NamedTuple):
    """A space, a place or an area."""

    address: Address
    title: str
    where: Location
    #: Those that lead from here.
    portals: list[Portal]
    terrain: Terrain | None = None
    height: int = 0


class DrawnReach(NamedTuple):
    #: False if only the nearest were followed.
    is_whole: bool
    #: How much of each map is reached.
    counts: Counter[str]
    #: Markup that covers what is reached on the map on show, and where it is reached from.
    reached: str
    start: str
    #: Where to write each cost.
    captions: list[tuple[complex, int]]


class Inspection:
    def __init__(self, pack: Pack, id_: str, findings: Sequence[Finding]) -> None:
        """Of the map with this id, or else the first."""
        if not pack.maps:
            hint = "Add one under `maps`, and it will show here."
            raise UsageError("This pack has no maps.", hint)
        self._maps = pack.maps
        self.map = pack.maps.get(id_) or next(iter(pack.maps.values()))
        own = [f for f in findings if is_about_a_map(f) or section_at(pack, f.where) == "maps"]
        self.faults = {each: tuple(faults_on_map(pack, each, own)) for each in pack.maps}
        self.picture = _picture(pack, self.map.id, self.faults[self.map.id])

    def find(self, map_: Map, typed: str) -> Spot | None:
        """By its id, or by its name in either case."""
        if isinstance(map_, Grid):
            if not (space := map_.find(typed)):
                return None
            spot = self._spot(map_, space.name, space.name, map_.locate(space))
            return spot._replace(terrain=map_.terrain_at(space), height=map_.height_at(space))
        things = map_.places if isinstance(map_, Places) else map_.areas
        alike = (thing for thing in things.values() if typed.casefold() == thing.name.casefold())
        thing = things.get(typed) or next(alike, None)
        return self._spot(map_, thing.id, thing.name, thing.where) if thing else None

    def reach(self, start: Address, movement: int | None) -> DrawnReach:
        reach, picture = reach_from(self._maps, start, movement), self.picture
        costs = {to.name: cost for to, cost in reach.costs.items() if to.map == self.map.id}
        return DrawnReach(
            reach.is_whole,
            Counter(there.map for there in reach.costs if there != start),
            picture.cover(costs),
            picture.cover([start.name] if start.map == self.map.id else []),
            [(at, cost) for name, cost in costs.items() if (at := picture.caption_point(name))],
        )

    def _spot(self, map_: Map, name: str, title: str, where: Location) -> Spot:
        here, portals = Address(map_.id, name), portals_touching(map_, self._maps)
        return Spot(here, title, where, [p for _, p in portals if here in p.entrances])


@lru_cache(maxsize=2)
def _picture(pack: Pack, id_: str, faults: tuple[Finding, ...]) -> MapPicture:
    return map_picture(pack.maps[id_], pack, faults)
