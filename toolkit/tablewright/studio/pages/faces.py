"""Card faces, as the `<card-face>` element asks for them, and the pack's icons."""

from starlette.responses import JSONResponse, Response

from tablewright.api.pictures import pictures_of
from tablewright.api.previewing import BLEED_MM
from tablewright.api.serving import INERT
from tablewright.studio.request import PageRequest, route

_PICTURE_HEADERS = {"Cache-Control": "max-age=86400, immutable", **INERT}


def _describe(request: PageRequest) -> Response:
    pack = request.pack
    cards = [pack.cards[id_] for id_ in request.query.getlist("card") if id_ in pack.cards]
    drawn = request.bench.previews.draw(pack, cards, back="back" in request.query)
    return JSONResponse({id_: {**face._asdict(), "bleed": BLEED_MM} for id_, face in drawn.items()})


def _picture(request: PageRequest) -> Response:
    svg = request.bench.previews.svg(request.path_params["key"])
    if svg is None:
        return Response(status_code=404)
    return Response(svg, media_type="image/svg+xml", headers=_PICTURE_HEADERS)


def _icon(request: PageRequest) -> Response:
    icon = pictures_of(request.pack).inked_icon(request.query.get("name", ""))
    if icon is None:
        return Response(status_code=404)
    content, media_type = icon
    return Response(content, media_type=media_type, headers=INERT)


ROUTES = [route("/faces", _describe), route("/faces/{key}.svg", _picture), route("/icon", _icon)]
