"""A map, and what one of its spaces reaches."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from starlette.responses import Response

from tablewright.api.forms import form_for
from tablewright.api.map_editing import DIRECTIONS, GESTURES, missing_areas, pointed_at, swatches
from tablewright.api.map_inspection import Inspection, Spot
from tablewright.studio.gestures import gesture_routes
from tablewright.studio.pages.forms import form_routes, form_values
from tablewright.studio.request import PageRequest, go_to, route


def _maps(request: PageRequest) -> Response:
    pack, query = request.pack, request.query
    if request.bench.editor and not pack.maps:
        return request.page("no_maps.html")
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
        **(_editing(request, shown, spot) if request.bench.editor else {}),
    )


def _editing(request: PageRequest, shown: Inspection, spot: Spot | None) -> dict[str, Any]:
    pack, map_, controls = request.pack, shown.map, []
    latest, stamp = request.editable
    if spot and spot.address.map == map_.id and map_.shape == "places":
        path = ("maps", map_.id, "places", spot.address.name)
        controls = form_for(latest, path, request.editor.written(latest, stamp, path))
    return {
        "node": pack.definitions["maps"][map_.id],
        "pointed_at": pointed_at(shown.picture.scene),
        "colours": swatches(pack, map_),
        "missing_areas": missing_areas(pack, map_),
        "directions": DIRECTIONS,
        "place_controls": controls,
        **form_values(request),
    }


ROUTES = [route("/maps", _maps), *gesture_routes("/maps", GESTURES), *form_routes("/maps")]
