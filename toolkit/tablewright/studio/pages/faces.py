"""Card faces, as the `<card-face>` element asks for them, and the pack's icons."""

import mimetypes

from starlette.responses import JSONResponse, Response

from tablewright.api.previewing import BLEED_MM
from tablewright.press.icons import read_icons
from tablewright.source.files import read_bytes
from tablewright.source.findings import Report
from tablewright.studio.request import PageRequest, route

_INERT = {"Content-Security-Policy": "sandbox; default-src data:; style-src 'unsafe-inline'"}
_PICTURE_HEADERS = {"Cache-Control": "max-age=86400, immutable", **_INERT}
# It can be seen on a light page and on a dark one.
_ICON_GREY = "#788487"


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
    icon = read_icons(request.pack, Report()).get(request.query.get("name", ""))
    media_type = icon and mimetypes.guess_type(icon.path.name)[0]
    if not (icon and media_type and media_type.startswith("image/")):
        return Response(status_code=404)
    content = read_bytes(icon.path)
    if media_type == "image/svg+xml":
        content = content.replace(b"currentColor", (icon.color or _ICON_GREY).encode())
    return Response(content, media_type=media_type, headers=_INERT)


ROUTES = [route("/faces", _describe), route("/faces/{key}.svg", _picture), route("/icon", _icon)]
