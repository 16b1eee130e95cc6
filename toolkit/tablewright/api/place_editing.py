"""Laying out places, with both ends of each road kept in step."""

from collections.abc import Iterator

from tablewright.api.editing import Edit, KeyPath, loaded_value
from tablewright.api.plans import Answers, Plan, id_for, put
from tablewright.pack.model import Pack
from tablewright.program.coordinates import Space
from tablewright.program.maps import DIRECTIONS, OPPOSITE, Place, Places
from tablewright.source.findings import UsageError


class Roads:
    """A map's direction keys, which are changed here and then compared with what is written."""

    def __init__(self, pack: Pack, map_: Places, answers: Answers) -> None:
        self._pack, self._map, self._answers = pack, map_, answers
        self._written = {
            (key.origin, key.direction): key.target
            for place in map_.places.values()
            for key in place.keys
        }
        self._keys = dict(self._written)

    def set_road(self) -> Plan:
        place, direction = self._place("place"), self._direction()
        if not self._answers.get("to"):
            self._cut(place.id, direction)
            return Plan("Close the road", [*self._edits()])
        if (target := self._place("to")).spot == place.spot:
            raise UsageError("A road must lead to another place.")
        self._join(place.id, direction, target.id)
        return Plan("Lay the road", [*self._edits()])

    def add_place(self) -> Plan:
        """To one side of another or, with the direction `later`, as a later state of it."""
        beside, map_ = self._place("place"), self._map
        name = self._answers.get("name", "").strip()
        id_ = id_for(name, map_.places)
        if all(other.isdecimal() for other in map_.places):
            id_ = str(max(map(int, map_.places)) + 1)
        path = ("maps", map_.id, "places")
        kind = loaded_value(self._pack, (*path, beside.id)).get("kind")
        value = {**({"kind": kind} if kind else {}), "name": name}
        if self._answers.get("direction") == "later":
            value |= {"replaces": beside.spot} | {key.direction: key.target for key in beside.keys}
        else:
            self._require_room(beside, direction := self._direction(), None)
            self._cut(beside.id, direction)
            self._keys |= {(beside.id, direction): id_, (id_, OPPOSITE[direction]): beside.spot}
        new = Edit("set", (*path, id_), value)
        return Plan("Add a place", [new, *self._edits()], {"map": map_.id, "space": id_})

    def move_place(self) -> Plan:
        """To that side of `to`. If it lies there already, it keeps its other roads."""
        place, beside, direction = self._place("place"), self._place("to"), self._direction()
        if place.spot == beside.spot:
            raise UsageError("Drop it beside another place.")
        self._require_room(beside, direction, place)
        if place.position != _next_to(beside, direction):
            for origin, way in [*self._keys]:
                if self._spot(origin) == place.spot:
                    self._cut(origin, way)
        self._join(place.id, OPPOSITE[direction], beside.id)
        return Plan("Move the place", [*self._edits()])

    def _place(self, name: str) -> Place:
        if (place := self._map.places.get(self._answers.get(name, ""))) is None:
            raise UsageError("There is no such place on this map.", "Nothing was changed.")
        return place

    def _direction(self) -> str:
        if (direction := self._answers.get("direction", "")) not in DIRECTIONS:
            raise UsageError("A road leads north, east, south or west.")
        return direction

    def _require_room(self, beside: Place, direction: str, mover: Place | None) -> None:
        for other in self._map.places.values():
            is_mover = mover is not None and other.spot == mover.spot
            if other.position == _next_to(beside, direction) and not is_mover:
                raise UsageError(f"{other.name} lies {direction} of {beside.name} already.")

    def _spot(self, id_: str) -> str:
        return self._map.places[id_].spot

    def _between(self, origin: str, direction: str, target: str) -> list[tuple[str, str]]:
        """The keys that lead this way from any state of one spot to any state of the other."""
        wanted = self._spot(origin), direction, self._spot(target)
        keys = self._keys.items()
        return [key for key, to in keys if (self._spot(key[0]), key[1], self._spot(to)) == wanted]

    def _cut(self, origin: str, direction: str) -> None:
        """The far end stays while another state of this spot still has the road."""
        target = self._keys.pop((origin, direction), None)
        if target and not self._between(origin, direction, target):
            for key in self._between(target, OPPOSITE[direction], origin):
                del self._keys[key]

    def _join(self, origin: str, direction: str, target: str) -> None:
        for one, way, other in ((origin, direction, target), (target, OPPOSITE[direction], origin)):
            if (one, way) not in self._between(one, way, other):
                self._cut(one, way)
                self._keys[one, way] = self._spot(other)

    def _edits(self) -> Iterator[Edit]:
        for key in {**self._keys, **self._written}:
            path, target = ("maps", self._map.id, "places", *key), self._keys.get(key)
            if target != self._written.get(key):
                yield from self._laid(path, target) if target else [Edit("remove", path)]

    def _laid(self, path: KeyPath, target: str) -> list[Edit]:
        """A new road is written beside the place's others, or else after its name."""
        place = loaded_value(self._pack, path[:-1])
        first = ("kind", "name", *DIRECTIONS)
        rest = [key for key in place if key not in first] if isinstance(place, dict) else []
        return put(self._pack, path, target, [*first, *rest])


def _next_to(place: Place, direction: str) -> Space:
    across, down = DIRECTIONS[direction]
    return Space(place.position.column + across, place.position.row + down)
