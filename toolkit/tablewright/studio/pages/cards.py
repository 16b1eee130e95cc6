"""The gallery of cards."""

from starlette.responses import Response

from tablewright.studio.visit import Visit, route


def _gallery(visit: Visit) -> Response:
    return visit.page("cards.html", cards=list(visit.pack.cards.values()))


ROUTES = [route("/cards", _gallery)]
