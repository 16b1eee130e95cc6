"""Card faces, as the `<card-face>` element asks for them."""

from starlette.responses import JSONResponse, Response

from tablewright.api.previewing import BLEED_MM
from tablewright.studio.visit import Visit, route

_PICTURE_HEADERS = {
    "Cache-Control": "max-age=86400, immutable",
    "Content-Security-Policy": "default-src 'none'; img-src data:; sandbox",
}


def _describe(visit: Visit) -> Response:
    pack = visit.pack
    cards = [pack.cards[id_] for id_ in visit.query.getlist("card") if id_ in pack.cards]
    drawn = visit.bench.previews.draw(pack, cards, back="back" in visit.query)
    return JSONResponse({id_: {**face._asdict(), "bleed": BLEED_MM} for id_, face in drawn.items()})


def _picture(visit: Visit) -> Response:
    svg = visit.bench.previews.svg(visit.path_params["key"])
    if svg is None:
        return Response(status_code=404)
    return Response(svg, media_type="image/svg+xml", headers=_PICTURE_HEADERS)


ROUTES = [route("/faces", _describe), route("/faces/{key}.svg", _picture)]
