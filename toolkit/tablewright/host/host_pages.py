"""What the host's own link leads to: making games, their links, and how each is going."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from tablewright.api.failures import reasons_for
from tablewright.api.hosting.bots import HOSTED_BOTS
from tablewright.api.hosting.game import HostedGame
from tablewright.api.hosting.links import qr_code
from tablewright.api.hosting.lobby import Lobby
from tablewright.api.serving import page_file_routes
from tablewright.api.types import InputError, UsageError, limits
from tablewright.table.pages import Page
from tablewright.table.set_up import set_up_for


class HostPages:
    def __init__(self, lobby: Lobby, public_url: str, is_local: bool) -> None:
        self._lobby, self._public_url, self._is_local = lobby, public_url, is_local
        self._qr_code = lru_cache(maxsize=8 * limits.HOSTED_GAMES)(qr_code)

    def app(self) -> Starlette:
        routes = [
            Route("/games", self._games),
            Route("/games/new", self._make, methods=["POST"]),
            Route("/games/close", self._close, methods=["POST"]),
            *page_file_routes("host"),
        ]
        return Starlette(routes=routes)

    def _games(self, request: Request) -> Response:
        return self._page(request.query_params)

    def _make(self, request: Request) -> Response:
        answers = QueryParams(request.scope["form"])
        try:
            return self._page(answers, made=self._lobby.make(answers))
        except (UsageError, InputError, OSError) as error:
            return self._page(answers, failure=error)

    def _close(self, request: Request) -> Response:
        try:
            self._lobby.close_game(QueryParams(request.scope["form"]).get("game", ""))
        except OSError as error:
            return self._page({}, failure=error)
        return self._page({})

    def _page(
        self,
        answers: Mapping[str, str],
        made: HostedGame | None = None,
        failure: Exception | None = None,
    ) -> Response:
        lobby, program = self._lobby, self._lobby.playable.program
        values: dict[str, Any] = {
            "title": program.title,
            "language": "en",
            "say": self._lobby.in_english,
            "lobby": lobby,
            "form": set_up_for(program, answers.get("scenario"), answers.get("players")),
            "answers": answers,
            "bots": HOSTED_BOTS,
            "made": made,
            "failure": failure,
            "public_url": self._public_url,
            "is_local": self._is_local,
            "qr_code": self._qr_code,
            "reasons_for": reasons_for,
        }
        html = Page("games.html", values).html("host").encode(errors="replace")
        return HTMLResponse(html, 400 if failure else 200, {"Cache-Control": "no-store"})
