"""One request for a page, and the means to answer it."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any
from urllib.parse import urlencode

import jinja2
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from tablewright.api.editing import Editor
from tablewright.api.excerpts import Sources
from tablewright.api.failures import describe_failure
from tablewright.api.fixes import fix_for
from tablewright.api.form_hints import excuse_path, form_hint
from tablewright.api.types import InputError, Pack, UsageError
from tablewright.studio.excerpts import finding_key, subject_links
from tablewright.studio.workbench import Edition, Workbench
from tablewright.table import pages

_MOST_FORM_BYTES = 20_000_000

#: Each page's address and name, and whether a pack has anything for it.
_NAVIGATION: list[tuple[str, str, Callable[[Pack], object]]] = [
    ("/cards", "Cards", lambda pack: pack.cards),
    ("/layouts", "Layouts", lambda pack: False),
    ("/story", "Story", lambda pack: pack.paragraphs),
    ("/maps", "Maps", lambda pack: pack.maps),
    ("/scenarios", "Scenarios", lambda pack: False),
    ("/play", "Play", lambda pack: pack.scenarios),
    ("/playtests", "Playtests", lambda pack: pack.scenarios),
    ("/print", "Print", lambda pack: pack.cards or pack.paragraphs or pack.maps),
    ("/share", "Share", lambda pack: pack.cards or pack.paragraphs or pack.scenarios),
    ("/simulate", "Simulate", lambda pack: pack.scenarios),
]
#: Where a pack is edited, these are offered even if it has nothing for them yet.
_EDITORS = ("/cards", "/layouts", "/story", "/maps", "/scenarios")


class _NoPackError(Exception):
    """The files have been broken ever since the studio started."""


class PageRequest:
    def __init__(self, request: Request, form: QueryParams) -> None:
        self.bench: Workbench = request.app.state.bench
        self.has_start: bool = request.app.state.has_start
        self.revision = self.bench.revision
        self.edition: Edition = self.bench.edition
        self.path = request.url.path
        self.path_params: Mapping[str, str] = request.path_params
        self.query = request.query_params
        self.form = form

    @property
    def pack(self) -> Pack:
        """The last good version. If there is none, the visitor is sent to the findings."""
        if self.edition.pack is None:
            raise _NoPackError
        return self.edition.pack

    @property
    def editor(self) -> Editor:
        if self.bench.editor is None:
            hint = "To edit a bundled pack, copy it with `tablewright new DIR --like NAME`."
            raise UsageError("This studio only shows the pack.", hint)
        return self.bench.editor

    @property
    def editable(self) -> tuple[Pack, str]:
        pack, stamp = self.edition.editable
        return pack or self.pack, stamp

    @property
    def tabs(self) -> list[tuple[str, str]]:
        pack, offered = self.edition.pack, _EDITORS if self.bench.editor else ()
        tabs = [
            (at, name) for at, name, has in _NAVIGATION if pack and (at in offered or has(pack))
        ]
        files = [("/files", "Files")] if self.bench.editor else []
        return [*tabs, *files, ("/findings", "Findings")]

    @property
    def first_page(self) -> str:
        pack = self.edition.pack
        is_blank = pack and self.bench.editor and not self.edition.breakage
        pages = (path for path, _, has in _NAVIGATION if pack and has(pack))
        return next(pages, "/cards" if is_blank else "/findings")

    def number(self, name: str, default: int = 0) -> int:
        """A whole number from the form or the query."""
        try:
            return int(self.form.get(name) or self.query.get(name) or default)
        except ValueError:
            return default

    def link(self, **changes: object) -> str:
        """This page's address, with some of its query changed. None takes a part out."""
        return address(self.path, **{**self.query, **changes})

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        shown = self.edition.pack or self.edition.latest
        html = (templates().get_template(template)).render(
            request=self,
            edition=self.edition,
            editor=self.bench.editor,
            pack=self.edition.pack,
            sources=Sources(shown.folder if shown else self.bench.path),
            tally=Counter(finding.severity for finding in self.edition.findings),
            **{"title": (shown and shown.title) or self.bench.path.name, **values},
        )
        return HTMLResponse(html.encode(errors="replace"), status)


def address(path: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def go_to(path: str, /, **query: object) -> Response:
    return RedirectResponse(address(path, **query), 303)


def route(path: str, answer: Callable[[PageRequest], Response], method: str = "GET") -> Route:
    """`answer` runs in a thread. Whatever it raises is shown as a page."""

    def answer_or_explain(request: PageRequest) -> Response:
        try:
            return answer(request)
        except _NoPackError:
            return go_to("/findings")
        except Exception as error:
            status = 400 if isinstance(error, UsageError | InputError) else 500
            return request.page("failure.html", status, failure=describe_failure(error))

    async def endpoint(incoming: Request) -> Response:
        if (form := await read_form(incoming)) is None:
            return Response("That is too much to send.", 413)
        return await run_in_threadpool(answer_or_explain, PageRequest(incoming, form))

    return Route(path, endpoint, methods=[method])


async def read_form(incoming: Request, most_bytes: int = _MOST_FORM_BYTES) -> QueryParams | None:
    """None if it is too large."""
    body = bytearray()
    async for chunk in incoming.stream():
        body += chunk
        if len(body) > most_bytes:
            return None
    return QueryParams(bytes(body))


@cache
def templates() -> jinja2.Environment:
    environment = pages.templates("studio")
    # The keys of a button's edit are written in the order that they are given.
    environment.policies["json.dumps_kwargs"] = {}
    environment.globals.update(
        finding_key=finding_key,
        subject_links=subject_links,
        address=address,
        fix_for=fix_for,
        form_hint=form_hint,
        excuse_path=excuse_path,
    )
    return environment
