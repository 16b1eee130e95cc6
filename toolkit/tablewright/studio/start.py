"""The page on which a pack is chosen or made."""

import base64
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from threading import Lock
from typing import Any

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
from tablewright.api.starting import new_folder, recent_packs, title_of
from tablewright.api.types import InputError, UsageError
from tablewright.api.uploads import import_uploads, is_accessory, main_file
from tablewright.studio.guard import OriginGuard
from tablewright.studio.request import go_to, read_form, templates

_REMARKS_SHOWN = 12


def build_start_app(parent: Path, open_pack: Callable[[Path], None]) -> Starlette:
    """New packs are made in `parent`."""
    choosing = Lock()

    def choose(form: QueryParams) -> Response:
        try:
            with choosing:
                folder = _imported(form, parent) if "file" in form or "held" in form else None
                if isinstance(folder, Response):
                    return folder
                open_pack(folder or _chosen(form, parent))
        except (UsageError, InputError, OSError) as error:
            return _page(parent, [_with_its_command(reason) for reason in reasons_for(error)])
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
    folder = new_folder(parent, form.get("name", ""))
    create_pack(folder, form.get("system") or None, form.get("like") or None)
    return folder


def _imported(form: QueryParams, parent: Path) -> Path | Response:
    """The new pack or else, the first time, a page that says what would not come across."""
    held, files = _files(form, "held", "held_content"), _files(form, "file", "content")
    if all(is_accessory(*file) for file in files.items()):
        files = held | files
    folder = new_folder(parent, PureWindowsPath(main_file(files)).stem)
    if "anyway" not in form and (trial := import_uploads(files, folder, dry_run=True)).findings:
        return _page(
            parent,
            [],
            summary=trial.outcome.summary,
            remarks=trial.findings[:_REMARKS_SHOWN],
            more=len(trial.findings[_REMARKS_SHOWN:]),
            held={name: base64.b64encode(content).decode() for name, content in files.items()},
        )
    import_uploads(files, folder, dry_run=False)
    return folder


def _files(form: QueryParams, names: str, contents: str) -> dict[str, bytes]:
    try:
        pairs = zip(form.getlist(names), form.getlist(contents), strict=True)
        return {name: base64.b64decode(content, validate=True) for name, content in pairs}
    except ValueError:
        raise UsageError("The file did not arrive whole.", "Try again.") from None


def _with_its_command(reason: str) -> str:
    has_option = " --" in reason or "`--" in reason
    return f"{reason} That needs the command `tablewright import`." if has_option else reason


def _page(parent: Path, refusals: list[str], **trial: Any) -> Response:
    html = (templates().get_template("start.html")).render(
        parent=parent,
        refusals=refusals,
        trial=trial,
        systems=starters(),
        games={name: title_of(folder) for name, folder in games().items()},
        recent={folder: title_of(folder) for folder in recent_packs()},
    )
    return HTMLResponse(html, 400 if refusals else 200)
