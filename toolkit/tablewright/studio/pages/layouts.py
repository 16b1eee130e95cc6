"""A layout on a real card, whose frames can be moved and set."""

from collections import Counter

from starlette.responses import Response

from tablewright.api.form_options import card_kinds, own_cards
from tablewright.api.layout_editing import GESTURES, NEW_FRAMES
from tablewright.api.layout_inspection import LayoutInspection
from tablewright.api.previewing import BLEED_MM, SAFE_MM
from tablewright.studio.gestures import gesture_routes
from tablewright.studio.request import PageRequest, route


def _layouts(request: PageRequest) -> Response:
    editor, pack, query = request.editor, request.pack, request.query
    layouts = pack.definitions["layouts"]
    uses = Counter(card.layout for card in own_cards(pack))
    ids = sorted(
        layouts, key=lambda i: (editor.folder not in layouts[i].where.path.parents, -uses[i])
    )
    if not ids:
        return request.page("layouts.html", ids=ids, shown=None)
    id_ = query["layout"] if query.get("layout") in layouts else ids[0]
    shown = LayoutInspection(pack, id_, query.get("card", ""))
    ranking = shown.worst_first() if query.get("ranked") else {}
    if ranking and not query.get("card"):
        shown.card = pack.cards[next(iter(ranking))]
    frame = shown.frames.get(query.get("frame", ""))
    about = {id_, shown.card and shown.card.id}
    return request.page(
        "layouts.html",
        ids=ids,
        shown=shown,
        face=shown.face(request.bench.previews),
        bleed=BLEED_MM,
        safe=SAFE_MM,
        frame=frame,
        settings=shown.settings(frame),
        ranking=ranking,
        kinds=card_kinds(pack),
        types=NEW_FRAMES,
        faults=[f for f in request.edition.findings if about.intersection(f.subjects)],
    )


ROUTES = [route("/layouts", _layouts), *gesture_routes("/layouts", GESTURES)]
