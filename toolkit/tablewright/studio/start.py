"""The page on which a pack is chosen or made."""

import base64
import secrets
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from tablewright.api.creating import create_empty_pack, create_pack, games, starters
from tablewright.api.failures import reasons_for
from tablewright.api.serving import page_file_routes
from tablewright.api.starting import new_folder, packs_at_hand, title_of
from tablewright.api.types import InputError, UsageError
from tablewright.api.uploads import Picks, Upload
from tablewright.studio.guard import OriginGuard
from tablewright.studio.request import go_to, read_form, templates

_REMARKS_SHOWN = 12
_MOST_MEGABYTES = 100
_REFUSED = (UsageError, InputError, OSError)


def build_start_app(parent: Path, open_pack: Callable[[Path], None]) -> Starlette:
    """New packs are made in `parent`."""
    choosing = Lock()
    # The files that were last dropped, while their page asks about them.
    held: dict[str, Upload] = {}

    def choose(form: QueryParams) -> Response:
        try:
            with choosing:
                is_import = "file" in form or "held" in form
                folder = _imported(form, parent, held) if is_import else _chosen(form, parent)
                if isinstance(folder, Response):
                    return folder
                held.clear()
                open_pack(folder)
        except _REFUSED as error:
            return _page(parent, reasons_for(error))
        return go_to("/")

    async def answer(request: Request) -> Response:
        if request.method != "POST":
            return _page(parent, []) if request.url.path in ("/", "/start") else go_to("/")
        # Base64, and then the escapes of a form, make it half as long again.
        if (form := await read_form(request, _MOST_MEGABYTES * 1_500_000)) is None:
            return _page(parent, ["That is too large. Use `tablewright import` for it."])
        return await run_in_threadpool(choose, form)

    routes = [*page_file_routes("studio"), Route("/{rest:path}", answer, methods=["GET", "POST"])]
    return Starlette(routes=routes, middleware=[Middleware(OriginGuard)])


def _chosen(form: QueryParams, parent: Path) -> Path:
    if "recent" in form:
        if (folder := Path(form["recent"])) not in packs_at_hand(parent):
            raise UsageError("That pack is no longer there.")
        return folder
    folder = new_folder(parent, form.get("name", ""))
    if "empty" in form:
        create_empty_pack(folder)
    else:
        create_pack(folder, form.get("system") or None, form.get("like") or None)
    return folder


def _imported(form: QueryParams, parent: Path, held: dict[str, Upload]) -> Path | Response:
    """The new pack or else, first, a page with what there is to choose and what would be lost."""
    upload = Upload(_files(form))
    picks = Picks()
    if "held" in form and not upload.mains:
        if (earlier := held.get(form["held"])) is None:
            raise UsageError("The studio no longer has those files.", "Drop them again.")
        upload = Upload(earlier.files | upload.files)
        picks = Picks(*(form.get(name, "").strip() for name in Picks._fields))
    picks = upload.settled(picks)
    folder, parts = new_folder(parent, upload.name(picks)), upload.parts(picks.main)
    trial: dict[str, Any] = {}
    refusals: list[str] = []
    try:
        if "anyway" not in form:
            tried = upload.make_pack(picks, folder, dry_run=True)
            trial = {"summary": tried.outcome.summary, "remarks": tried.findings[:_REMARKS_SHOWN]}
            trial["more"] = len(tried.findings[_REMARKS_SHOWN:])
        has_more_to_ask = trial.get("remarks") or parts or len(upload.mains) > 1 or "again" in form
        if "anyway" in form or not has_more_to_ask:
            upload.make_pack(picks, folder, dry_run=False)
            return folder
    except _REFUSED as error:
        refusals = reasons_for(error)
    held.clear()
    held[token := secrets.token_hex(8)] = upload
    return _page(parent, refusals, upload=upload, picks=picks, parts=parts, held=token, **trial)


def _files(form: QueryParams) -> dict[str, bytes]:
    try:
        pairs = zip(form.getlist("file"), form.getlist("content"), strict=True)
        return {name: base64.b64decode(content, validate=True) for name, content in pairs}
    except ValueError:
        raise UsageError("The file did not arrive whole.", "Try again.") from None


def _page(parent: Path, refusals: list[str], **trial: Any) -> Response:
    html = (templates().get_template("start.html")).render(
        parent=parent,
        refusals=refusals,
        trial=trial,
        most_megabytes=_MOST_MEGABYTES,
        systems=starters(),
        games={name: title_of(folder) for name, folder in games().items()},
        recent={folder: title_of(folder) for folder in packs_at_hand(parent)},
    )
    return HTMLResponse(html.encode(errors="replace"), 400 if refusals else 200)
