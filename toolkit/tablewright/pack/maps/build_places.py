"""Maps of places, which direction keys join and lay out."""

from collections import deque
from collections.abc import Iterable, Mapping
from math import isqrt

from tablewright.pack.maps.entries import allowances, mapping_at, name_of
from tablewright.program.coordinates import Space
from tablewright.program.maps import DIRECTIONS, OPPOSITE, Key, Place, Places
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap


def build_places(id_: str, node: YamlMap, written: Mapping[str, YamlMap], report: Report) -> Places:
    report.unread_names.update(
        f"{id_}.{name}" for name in mapping_at(node, "places") if name not in written
    )
    links = {name: _links(id_, name, written, report) for name in written}
    spots = _spots(id_, written, links, report)
    pointing = {
        (spots[name], direction, spots[target])
        for name, targets in links.items()
        for direction, target in targets.items()
    }
    keys = {
        name: tuple(
            Key(
                origin=name,
                direction=direction,
                target=target,
                answered=(spots[target], OPPOSITE[direction], spots[name]) in pointing,
                where=written[name].value_at(direction),
            )
            for direction, target in targets.items()
            if direction in DIRECTIONS
        )
        for name, targets in links.items()
    }
    positions = _lay_out(spots, (key for own in keys.values() for key in own))
    places = {
        name: Place(
            id=name,
            name=place.get("name") or name,
            keys=keys[name],
            replaces=links[name].get("replaces"),
            spot=spots[name],
            position=positions[spots[name]],
            allow=allowances(place),
            where=place.where,
        )
        for name, place in written.items()
    }
    return Places(id_, name_of(id_, node), {}, {}, allowances(node), node.where, places)


def _links(
    map_id: str, name: str, written: Mapping[str, YamlMap], report: Report
) -> dict[str, str]:
    """The places that this one's direction keys and `replaces` name, as far as they exist."""
    place = written[name]
    links = {}
    for key in (*DIRECTIONS, "replaces"):
        if place.get(key) is None:
            continue
        target = place[key].removeprefix(f"{map_id}.")
        if target in written:
            links[key] = target
        elif f"{map_id}.{target}" not in report.unread_names:
            where = place.value_at(key)
            report.unknown("place on this map", target, written, where, f"{map_id}.{name}")
    return links


def _spots(
    map_id: str, written: Mapping[str, YamlMap], links: dict[str, dict[str, str]], report: Report
) -> dict[str, str]:
    """The first state of each place's spot. A circle of `replaces` is reported and cut."""
    spots: dict[str, str] = {}
    for name in written:
        trail = {name}
        while name not in spots and (earlier := links[name].get("replaces")):
            if earlier in trail:
                message = f"By way of 'replaces', the place '{name}' is a later state of itself."
                hint = "Remove `replaces` from the place that is there first."
                where = written[name].value_at("replaces")
                report.error("schema", message, where, f"{map_id}.{name}", hint=hint)
                del links[name]["replaces"]
            else:
                trail.add(name := earlier)
        spots.update(dict.fromkeys(trail, spots.get(name, name)))
    return {name: spots[name] for name in written}


def _lay_out(spots: Mapping[str, str], keys: Iterable[Key]) -> dict[str, Space]:
    """A position for each spot. Groups that no key joins go side by side, in rows."""
    steps: dict[str, list[tuple[str, str, bool]]] = {spot: [] for spot in spots.values()}
    for key in keys:
        origin, target = spots[key.origin], spots[key.target]
        steps[origin].append((key.direction, target, key.answered))
        steps[target].append((OPPOSITE[key.direction], origin, key.answered))

    positions: dict[str, Space] = {}
    widest = max(8, 2 * isqrt(len(steps)))
    left = top = bottom = 0
    for first in steps:
        if first in positions:
            continue
        if left >= widest:
            left, top = 0, bottom + 2
        group = _follow(first, steps)
        across = left - min(space.column for space in group.values())
        down = top - min(space.row for space in group.values())
        for spot, (column, row) in group.items():
            positions[spot] = Space(column + across, row + down)
            left, bottom = max(left, column + across + 2), max(bottom, row + down)
    return positions


def _follow(first: str, steps: Mapping[str, list[tuple[str, str, bool]]]) -> dict[str, Space]:
    """Lay out one group. Answered keys go first, so that a stray key is the one to disagree."""
    group: dict[str, Space] = {}
    sure, doubtful = deque([(first, Space(0, 0))]), deque[tuple[str, Space]]()
    while sure or doubtful:
        spot, position = (sure or doubtful).popleft()
        if spot in group:
            continue
        group[spot] = position
        for direction, neighbour, answered in steps[spot]:
            across, down = DIRECTIONS[direction]
            beside = Space(position.column + across, position.row + down)
            (sure if answered else doubtful).append((neighbour, beside))
    return group
