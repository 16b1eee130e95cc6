"""What a seat's link, or an onlooker's, leads to."""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import partial

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from tablewright.api.hosting.lobby import Guest, Lobby
from tablewright.api.hosting.screens import Screen, Shown
from tablewright.api.previewing import BLEED_MM
from tablewright.api.serving import INERT, page_file_routes, picture_response
from tablewright.api.types import UsageError, limits

# Less than tunnels and proxies wait for an answer.
_WAIT_SECONDS = 25


class GuestPages:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._waiting = Counter[Screen]()
        # Whoever has clicked is waiting, so news is drawn a page at a time, between choices.
        self._choosing = 0
        self._has_no_choice = asyncio.Condition()
        self._drawing_news = asyncio.Lock()

    def app(self) -> Starlette:
        routes = [
            Route("/play", self._look),
            Route("/play/choose", self._choose, methods=["POST"]),
            Route("/play/note", self._note, methods=["POST"]),
            Route("/play/picture", self._picture),
            Route("/rules.pdf", self._rules),
            Route("/news", self._news),
            Route("/faces", self._faces),
            Route("/faces/{key}.svg", self._face),
            *page_file_routes("host"),
        ]
        return Starlette(routes=routes)

    def _look(self, request: Request) -> Response:
        game, seat = _guest(request)
        return _sent(game.page(seat))

    async def _choose(self, request: Request) -> Response:
        (game, seat), form = _guest(request), QueryParams(request.scope["form"])
        self._choosing += 1
        try:
            return _sent(await run_in_threadpool(game.choose, seat, form))
        finally:
            self._choosing -= 1
            async with self._has_no_choice:
                self._has_no_choice.notify_all()

    def _note(self, request: Request) -> Response:
        game, seat = _guest(request)
        try:
            game.note(seat, QueryParams(request.scope["form"]))
        except UsageError as error:
            return PlainTextResponse(error.message, 400)
        except OSError:
            return PlainTextResponse(self._lobby.playable.program.phrase("table_note_lost"), 507)
        return Response(status_code=204)

    def _rules(self, request: Request) -> Response:
        # The usual policy would keep a browser's own viewer from showing it.
        headers = {"Content-Security-Policy": "frame-ancestors 'none'"}
        rules = self._lobby.rules
        return Response(rules, 200, headers, "application/pdf") if rules else Response(None, 404)

    async def _news(self, request: Request) -> Response:
        """The page, once it is not the one `since`. A change that it cannot see ends no wait."""
        game, screen = _guest(request).game, _screen(request)
        if self._waiting[screen] >= limits.WAITING_PAGES:
            return PlainTextResponse("Too many pages are open at this link.", 429)
        changed = asyncio.Event()
        listener = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        leaving = asyncio.ensure_future(request.receive())
        leaving.add_done_callback(lambda _: changed.set())
        game.listeners.add(listener)
        self._waiting[screen] += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_WAIT_SECONDS):
                    while not (game.closed.is_set() or leaving.done()):
                        changed.clear()
                        shown = screen.shown or await self._drawn(_guest(request))
                        if shown.tag != request.query_params.get("since"):
                            return _sent(shown)
                        await changed.wait()
            return Response(status_code=503 if game.closed.is_set() else 204)
        finally:
            leaving.cancel()
            game.listeners.discard(listener)
            self._waiting[screen] -= 1

    async def _drawn(self, guest: Guest) -> Shown:
        async with self._drawing_news:
            async with self._has_no_choice:
                await self._has_no_choice.wait_for(lambda: not self._choosing)
            return await run_in_threadpool(guest.game.page, guest.seat)

    def _faces(self, request: Request) -> Response:
        """Of a card that has not been on this seat's page, as of one that does not exist."""
        faces, allowed = self._lobby.faces, self._drawn_screen(request).faces
        wanted = (id_ for id_ in request.query_params.getlist("card") if id_ in allowed)
        # Whether its text fits is for the author to know.
        own = {"bleed": BLEED_MM, "overflows": False}
        return JSONResponse(
            {id_: faces[id_].drawn._asdict() | own for id_ in wanted if id_ in faces}
        )

    def _face(self, request: Request) -> Response:
        for face in map(self._lobby.faces.get, self._drawn_screen(request).faces):
            if face and face.drawn.key == request.path_params["key"]:
                headers = {"Cache-Control": "private, max-age=86400, immutable", **INERT}
                return Response(face.svg, media_type="image/svg+xml", headers=headers)
        return Response(status_code=404)

    def _picture(self, request: Request) -> Response:
        query = dict(request.query_params)
        if query.get("card") not in self._drawn_screen(request).portraits:
            query.pop("card", None)
        return picture_response(self._lobby.pictures, query)

    def _drawn_screen(self, request: Request) -> Screen:
        """After a restart, a page that is still open asks for faces before it is drawn here."""
        game, seat = _guest(request)
        if not _screen(request).moments:
            game.page(seat)
        return _screen(request)


def _guest(request: Request) -> Guest:
    guest: Guest = request.scope["guest"]
    return guest


def _screen(request: Request) -> Screen:
    game, seat = _guest(request)
    return game.screens[seat]


def _sent(shown: Shown) -> Response:
    return HTMLResponse(shown.html, headers={"Cache-Control": "no-store", "Page-Tag": shown.tag})
