"""The one address through which the studio changes a pack."""

import json

from starlette.responses import JSONResponse, Response

from tablewright.api.editing import StaleEditError, read_edit
from tablewright.api.failures import reasons_for
from tablewright.api.types import InputError, UsageError
from tablewright.studio.request import PageRequest, route

_OUTDATED = (
    "This page shows the last version that worked, and this has changed since. "
    "Mend the errors or undo them, and then try again."
)


def _edit(request: PageRequest) -> Response:
    bench, form = request.bench, request.form
    if bench.editor is None:
        return JSONResponse({"refusal": "This studio only shows the pack."}, 403)
    made = []
    try:
        if step := form.get("step"):
            label = bench.editor.step(back=step == "undo")
        else:
            label = form.get("label") or "Edit"
            edits = [read_edit(edit) for edit in _listed(form.get("edits", ""))]
            bench.catch_up()
            pack, _ = bench.edition.editable
            edits = bench.editor.apply(pack, edits, form.get("stamp", ""), label)
            made = [
                edit.to if edit.op == "rename_id" else edit.path[1]
                for edit in edits
                if edit.path[1:]
            ]
    except (UsageError, InputError, OSError) as error:
        is_stale = isinstance(error, StaleEditError)
        if is_stale and bench.edition.stamp == form.get("stamp") and bench.edition.breakage:
            return JSONResponse({"refusal": _OUTDATED}, 409)
        refusal = {"refusal": " ".join(reasons_for(error)[:3]), "stale": is_stale}
        return JSONResponse(refusal, 409 if is_stale else 400)
    bench.catch_up()
    edition = bench.edition
    news = {"stamp": edition.stamp, "edition": edition.number, "cards": edition.edited_cards}
    return JSONResponse({"label": label, "made": made, **news})


def _listed(text: str) -> list[object]:
    try:
        edits = json.loads(text)
    except (ValueError, RecursionError):
        edits = None
    return edits if isinstance(edits, list) else [edits]


ROUTES = [route("/edit", _edit, "POST")]
