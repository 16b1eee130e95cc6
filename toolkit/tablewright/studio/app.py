"""The studio's addresses."""

import asyncio
from contextlib import suppress
from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tablewright.api.failures import describe_failure
from tablewright.api.serving import page_file_routes
from tablewright.api.types import UsageError
from tablewright.studio.guard import OriginGuard
from tablewright.studio.pages import (
    cards,
    edits,
    faces,
    files,
    findings,
    forms,
    jobs,
    layouts,
    maps,
    play,
    playtests,
    story,
)
from tablewright.studio.request import PageRequest, go_to, route
from tablewright.studio.workbench import Workbench

_WAIT_SECONDS = 25


def build_app(bench: Workbench, has_start: bool = False) -> Starlette:
    routes = [
        route("/", _home),
        Route("/changes", _next_change),
        *edits.ROUTES,
        *faces.ROUTES,
        *files.ROUTES,
        *forms.ROUTES,
        *cards.ROUTES,
        *findings.ROUTES,
        *layouts.ROUTES,
        *story.ROUTES,
        *maps.ROUTES,
        *jobs.ROUTES,
        *play.ROUTES,
        *playtests.ROUTES,
        *page_file_routes("studio"),
        route("/{rest:path}", _nowhere),
    ]
    app = Starlette(routes=routes, middleware=[Middleware(OriginGuard)])
    app.state.bench, app.state.has_start = bench, has_start
    return app


def _home(request: PageRequest) -> Response:
    return go_to(request.first_page)


def _nowhere(request: PageRequest) -> Response:
    failure = describe_failure(UsageError("The studio has no such page."))
    return request.page("failure.html", 404, failure=failure)


async def _next_change(request: Request) -> Response:
    """Answer as soon as the page that asks is out of date."""
    bench: Workbench = request.app.state.bench
    changed = asyncio.Event()
    listener = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
    bench.listeners.add(listener)
    try:
        if request.query_params.get("since") == str(bench.revision) and not bench.closed.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _WAIT_SECONDS)
    finally:
        bench.listeners.discard(listener)
    if bench.closed.is_set():
        return Response(status_code=503)
    revision, edition = bench.revision, bench.edition
    news = {"revision": revision, "edition": edition.number, "cards": edition.edited_cards}
    return JSONResponse(news)
