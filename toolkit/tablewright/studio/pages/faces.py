"""Card faces, as the `<card-face>` element asks for them, and the pack's icons."""

import mimetypes

from starlette.responses import JSONResponse, Response

from tablewright.api.previewing import BLEED_MM
from tablewright.press.icons import read_icons
from tablewright.source.files import read_bytes
from tablewright.source.findings import Report
from tablewright.studio.visit import Visit, route

_INERT = {"Content-Security-Policy": "sandbox; default-src data:; style-src 'unsafe-inline'"}
_PICTURE_HEADERS = {"Cache-Control": "max-age=86400, immutable", **_INERT}
# It can be seen on a light page and on a dark one.
_ICON_GREY = "#788487"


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


def _icon(visit: Visit) -> Response:
    icon = read_icons(visit.pack, Report()).get(visit.query.get("name", ""))
    media_type = icon and mimetypes.guess_type(icon.path.name)[0]
    if not (icon and media_type and media_type.startswith("image/")):
        return Response(status_code=404)
    content = read_bytes(icon.path)
    if media_type == "image/svg+xml":
        content = content.replace(b"currentColor", (icon.color or _ICON_GREY).encode())
    return Response(content, media_type=media_type, headers=_INERT)


ROUTES = [route("/faces", _describe), route("/faces/{key}.svg", _picture), route("/icon", _icon)]
