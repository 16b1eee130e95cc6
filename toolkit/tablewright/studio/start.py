"""The page on which a pack is chosen or made."""

import base64
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from tablewright.api.creating import create_pack, games, starters
from tablewright.api.failures import reasons_for
from tablewright.api.serving import page_file_routes
from tablewright.api.starting import import_upload, new_folder, recent_packs, title_of
from tablewright.api.types import InputError, UsageError
from tablewright.studio.guard import OriginGuard
from tablewright.studio.request import go_to, read_form, templates


def build_start_app(parent: Path, open_pack: Callable[[Path], None]) -> Starlette:
    """New packs are made in `parent`."""
    choosing = Lock()

    def choose(form: QueryParams) -> Response:
        try:
            with choosing:
                open_pack(_chosen(form, parent))
        except (UsageError, InputError, OSError) as error:
            return _page(parent, reasons_for(error))
        return go_to("/")

    async def answer(request: Request) -> Response:
        if request.method != "POST":
            return _page(parent, []) if request.url.path in ("/", "/start") else go_to("/")
        if (form := await read_form(request)) is None:
            return _page(parent, ["That file is too large. Use `tablewright import` for it."])
        return await run_in_threadpool(choose, form)

    routes = [*page_file_routes("studio"), Route("/{rest:path}", answer, methods=["GET", "POST"])]
    return Starlette(routes=routes, middleware=[Middleware(OriginGuard)])


def _chosen(form: QueryParams, parent: Path) -> Path:
    if "recent" in form:
        if (folder := Path(form["recent"])) not in recent_packs():
            raise UsageError("That pack is no longer there.")
        return folder
    if "file" in form:
        try:
            content = base64.b64decode(form.get("content", ""), validate=True)
        except ValueError:
            raise UsageError("The file did not arrive whole.", "Try again.") from None
        return import_upload(form["file"], content, parent)
    folder = new_folder(parent, form.get("name", ""))
    create_pack(folder, form.get("system") or None, form.get("like") or None)
    return folder


def _page(parent: Path, refusals: list[str]) -> Response:
    html = (templates().get_template("start.html")).render(
        parent=parent,
        refusals=refusals,
        systems=starters(),
        games={name: title_of(folder) for name, folder in games().items()},
        recent={folder: title_of(folder) for folder in recent_packs()},
    )
    return HTMLResponse(html, 400 if refusals else 200)
