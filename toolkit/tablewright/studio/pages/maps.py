"""A map, and what one of its spaces reaches."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import Any

from markupsafe import Markup
from starlette.responses import Response

from tablewright.api.drawing import is_about_a_map
from tablewright.drawing import svg
from tablewright.drawing.map_diagram import portals_touching
from tablewright.drawing.map_svg import Surface, map_picture
from tablewright.graphs.travel import reach_from
from tablewright.pack.model import Pack
from tablewright.program.maps import Address, Grid, Map, Places
from tablewright.source.findings import Finding, UsageError
from tablewright.studio.request import PageRequest, go_to, route


def _maps(request: PageRequest) -> Response:
    pack, query = request.pack, request.query
    if not pack.maps:
        raise UsageError("This pack has no maps.", "Add one under `maps`, and it will show here.")
    map_ = pack.maps.get(query.get("map", "")) or next(iter(pack.maps.values()))
    faults = {id_: _faults_of(pack, id_, request.edition.findings) for id_ in pack.maps}
    surface, picture, key = _picture(pack, map_.id, faults[map_.id])
    if "point" in query:
        clicked = None
        with suppress(ValueError, OverflowError):
            x, y = map(float, query["point"].split(","))
            clicked = surface.name_at((x, y))
        return go_to("/maps", map=map_.id, space=clicked, movement=query.get("movement"))
    origin = pack.maps.get(query.get("from", ""), map_)
    name = _named(origin, query.get("space", "").strip())
    movement = max(request.number("movement"), 0) or None
    return request.page(
        "maps.html",
        map=map_,
        origin=origin,
        faults=faults,
        picture=picture._replace(markup=Markup(picture.markup)),
        digest=sha256(picture.markup.encode()).hexdigest()[:12],
        key=[(Markup(sample), text) for sample, text in key],
        noun=_noun(map_),
        name=name,
        movement=movement,
        facts=name and _facts(pack, origin, name),
        reach=name and _reach(pack, map_, surface, Address(origin.id, name), movement),
    )


def _faults_of(pack: Pack, id_: str, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    portals = {subject for subject, _ in portals_touching(pack.maps[id_], pack.maps)}
    return tuple(
        finding
        for finding in findings
        if is_about_a_map(finding)
        and finding.severity != "note"
        and any(s in portals or s.partition(".")[0] == id_ for s in finding.subjects)
    )


@lru_cache(maxsize=2)
def _picture(
    pack: Pack, id_: str, faults: tuple[Finding, ...]
) -> tuple[Surface, svg.Picture, list[svg.KeyEntry]]:
    return map_picture(pack.maps[id_], pack.maps, faults)


def _noun(map_: Map) -> str:
    return "space" if isinstance(map_, Grid) else "place" if isinstance(map_, Places) else "area"


def _named(map_: Map, typed: str) -> str | None:
    if isinstance(map_, Grid):
        space = map_.find(typed.upper())
        return space.name if space else None
    things = map_.places if isinstance(map_, Places) else map_.areas
    alike = (id_ for id_, thing in things.items() if typed.casefold() == thing.name.casefold())
    return typed if typed in things else next(alike, None)


def _facts(pack: Pack, map_: Map, name: str) -> dict[str, Any]:
    here = Address(map_.id, name)
    facts: dict[str, Any] = {
        "title": name,
        "terrain": None,
        "card": pack.cards.get(str(here)),
        "portals": [p for _, p in portals_touching(map_, pack.maps) if here in p.entrances],
    }
    if not isinstance(map_, Grid):
        thing = map_.places[name] if isinstance(map_, Places) else map_.areas[name]
        return facts | {"title": thing.name, "where": thing.where}
    space = map_.find(name)
    assert space
    terrain, height = map_.terrain_at(space), map_.height_at(space)
    return facts | {"terrain": terrain, "height": height, "where": map_.locate(space)}


def _reach(
    pack: Pack, map_: Map, surface: Surface, start: Address, movement: int | None
) -> dict[str, Any]:
    reach = reach_from(pack.maps, start, movement)
    costs = {there.name: cost for there, cost in reach.costs.items() if there.map == map_.id}
    points = {name: surface.caption_point(name) for name in costs}
    return {
        "is_whole": reach.is_whole,
        "counts": Counter(there.map for there in reach.costs if there != start),
        "nouns": {id_: _noun(each) for id_, each in pack.maps.items()},
        "shapes": Markup(surface.shapes(costs)),
        "start": Markup(surface.shapes([start.name] if start.map == map_.id else [])),
        "captions": [(*point, costs[name]) for name, point in points.items() if point],
    }


ROUTES = [route("/maps", _maps)]
