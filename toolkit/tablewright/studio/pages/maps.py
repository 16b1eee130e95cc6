"""A map, and what one of its spaces reaches."""

from contextlib import suppress
from hashlib import sha256

from starlette.responses import Response

from tablewright.api.map_inspection import Inspection
from tablewright.studio.request import PageRequest, go_to, route


def _maps(request: PageRequest) -> Response:
    pack, query = request.pack, request.query
    shown = Inspection(pack, query.get("map", ""), request.edition.findings)
    if "point" in query:
        clicked = None
        with suppress(ValueError, OverflowError):
            x, y = map(float, query["point"].split(","))
            clicked = shown.picture.scene.name_at(complex(x, y))
        return go_to("/maps", map=shown.map.id, space=clicked, movement=query.get("movement"))
    origin = pack.maps.get(query.get("from", ""), shown.map)
    spot = shown.find(origin, query.get("space", "").strip())
    movement = max(request.number("movement"), 0) or None
    picture = shown.picture.whole
    return request.page(
        "maps.html",
        map=shown.map,
        origin=origin,
        faults=shown.faults,
        picture=picture,
        digest=sha256(picture.markup.encode()).hexdigest()[:12],
        key=shown.picture.key,
        movement=movement,
        spot=spot,
        reach=spot and shown.reach(spot.address, movement),
    )


ROUTES = [route("/maps", _maps)]
