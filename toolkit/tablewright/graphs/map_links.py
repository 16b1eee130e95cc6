"""Portals and direction keys that do not hold together."""

from collections.abc import Iterator, Mapping

import networkx as nx

from tablewright.graphs.groups import groups_by_cause, some_of
from tablewright.graphs.travel import portals_touching
from tablewright.program.coordinates import Space
from tablewright.program.maps import DIRECTIONS, OPPOSITE, Address, Key, Map, Places
from tablewright.source.findings import Finding


def check_links(maps: Mapping[str, Map]) -> Iterator[Finding]:
    for map_ in maps.values():
        yield from _broken_portals(map_)
        if isinstance(map_, Places):
            yield from _one_sided_links(map_)
            yield from _roadless_states(map_, maps)
            yield from _overlaps(map_)


def _broken_portals(map_: Map) -> Iterator[Finding]:
    code = "broken-portal"
    for id_, portal in map_.portals.items():
        if portal.flaws and code not in map_.allow and code not in portal.allow:
            reasons = some_of([flaw.message for flaw in portal.flaws])
            _, hint, where = portal.flaws[0]
            message = f"The portal '{id_}' is broken: {reasons}."
            yield Finding(code, "error", message, where, (f"{map_.id}.{id_}",), hint)


def _one_sided_links(map_: Places) -> Iterator[Finding]:
    code = "one-sided-link"
    for key in _keys(map_):
        if key.answered or _is_allowed(map_, code, key.origin, key.target):
            continue
        back = OPPOSITE[key.direction]
        answer = next((k for k in map_.places[key.target].keys if k.direction == back), None)
        if answer:
            reply = f"{key.target} has {answer.target} to its {back}"
            hint = f"Change this key, or the {back} key of {key.target}."
        else:
            reply = f"{key.target} has no {back} key"
            hint = f"Add `{back}: {key.origin}` to {key.target}. For one way only, use a portal."
        message = f"{key.origin} has {key.target} to its {key.direction}, but {reply}."
        yield Finding(
            code, "error", message, key.where, _subjects(map_, key.origin, key.target), hint
        )


def _roadless_states(map_: Places, maps: Mapping[str, Map]) -> Iterator[Finding]:
    """A card has only its own keys, so one with none cuts its spot off once it is swapped in."""
    code = "no-roads"
    of_spot: dict[str, dict[str, str]] = {}
    for key in _keys(map_):
        of_spot.setdefault(map_.places[key.origin].spot, {}).setdefault(key.direction, key.target)
    ends = {end for _, portal in portals_touching(map_, maps) for end in portal.ends}
    for name, place in map_.places.items():
        if not place.replaces or place.keys or place.spot not in of_spot:
            continue
        if Address(map_.id, name) in ends or _is_allowed(map_, code, name):
            continue
        message = (
            f"{name} has no direction keys, so once it replaces {place.replaces}, "
            "no road leads to it or from it."
        )
        keys = some_of([f"`{side}: {target}`" for side, target in of_spot[place.spot].items()])
        hint = f"Give it {keys}. If it is meant to be cut off, add `allow: {{{code}: REASON}}`."
        yield Finding(code, "warning", message, place.where, _subjects(map_, name), hint)


def _overlaps(map_: Places) -> Iterator[Finding]:
    """One wrong key can upset several places, so clashes that share a place are one finding."""
    clashes = [*_one_place_on_two_spots(map_), *_two_places_on_one_spot(map_)]
    graph: nx.DiGraph[str] = nx.DiGraph()
    first_clash: dict[str, int] = {}
    for number, clash in enumerate(clashes):
        nx.add_star(graph, clash.subjects)
        for subject in clash.subjects:
            first_clash.setdefault(subject, number)
    for group in groups_by_cause(graph, first_clash):
        group.sort(key=first_clash.__getitem__)
        first = clashes[first_clash[group[0]]]
        yield Finding(first.code, "error", first.message, first.where, tuple(group), first.hint)


def _one_place_on_two_spots(map_: Places) -> Iterator[Finding]:
    code = "places-overlap"
    for key in _keys(map_):
        origin, target = map_.places[key.origin].position, map_.places[key.target].position
        offset = target.column - origin.column, target.row - origin.row
        if offset == DIRECTIONS[key.direction] or _is_allowed(map_, code, key.origin, key.target):
            continue
        if map_.places[key.origin].spot == map_.places[key.target].spot:
            message = f"This key puts {key.target} {key.direction} of its own spot."
        else:
            message = (
                f"This key puts {key.target} {key.direction} of {key.origin}, "
                f"but other keys put it {_in_words(*offset)}."
            )
        hint = "A place lies on one spot. Correct the keys, or join distant places with a portal."
        yield Finding(
            code, "error", message, key.where, _subjects(map_, key.origin, key.target), hint
        )


def _two_places_on_one_spot(map_: Places) -> Iterator[Finding]:
    code = "places-overlap"
    lying_at: dict[Space, list[str]] = {}
    for name, place in map_.places.items():
        if place.replaces is None and not _is_allowed(map_, code, name):
            lying_at.setdefault(place.position, []).append(name)
    for names in lying_at.values():
        if len(names) > 1:
            first, last = names[0], names[-1]
            message = f"The direction keys put {some_of(names)} on the same spot."
            hint = f"Correct the keys or, if {last} is a later state, give it `replaces: {first}`."
            where = map_.places[last].where
            yield Finding(code, "error", message, where, _subjects(map_, *names), hint)


def _in_words(across: int, down: int) -> str:
    legs = [(down, "south"), (-down, "north"), (across, "east"), (-across, "west")]
    way = " and ".join(f"{steps} {direction}" for steps, direction in legs if steps > 0)
    return f"{way} of there" if way else "on the same spot"


def _keys(map_: Places) -> Iterator[Key]:
    return (key for place in map_.places.values() for key in place.keys)


def _is_allowed(map_: Places, code: str, *names: str) -> bool:
    return code in map_.allow or any(code in map_.places[name].allow for name in names)


def _subjects(map_: Places, *names: str) -> tuple[str, ...]:
    return tuple(f"{map_.id}.{name}" for name in dict.fromkeys(names))
