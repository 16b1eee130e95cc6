"""Every address starts with a secret. This refuses those that do not, and what is past a limit."""

import asyncio
import time

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tablewright.api.hosting.lobby import Lobby
from tablewright.api.serving import with_safe_headers
from tablewright.api.types import limits


class _Allowance:
    """A token bucket."""

    def __init__(self, burst: int, each_second: int) -> None:
        self._burst, self._each_second = burst, each_second
        self._left, self._clock = float(burst), time.monotonic()

    def spend(self) -> bool:
        last, self._clock = self._clock, time.monotonic()
        self._left = min(self._left + (self._clock - last) * self._each_second, self._burst)
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Door:
    """What it lets in has a `form` in its scope and, unless it is the host's, a `guest`."""

    def __init__(self, lobby: Lobby, for_host: ASGIApp, for_guests: ASGIApp) -> None:
        self._lobby, self._for_host, self._for_guests = lobby, for_host, for_guests
        self._say = lobby.playable.program.phrase
        # By link, since behind a tunnel everyone has one address.
        self._allowances: dict[tuple[str, bool], _Allowance] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = scope["path"][1:].partition("/")[0]
        scope = {**scope, "root_path": f"/{token}", "guest": self._lobby.guests.get(token)}
        app = self._for_guests if scope["guest"] else self._for_host
        refusal = await self._refusal(token, Request(scope, receive))
        await (refusal or app)(scope, receive, with_safe_headers(send))

    async def _refusal(self, token: str, request: Request) -> Response | None:
        if not (request.scope["guest"] or self._lobby.is_host(token)):
            return _refused(404, self._say("table_no_game"))
        writes = request.method not in ("GET", "HEAD")
        fresh = (
            _Allowance(limits.WRITES_AT_ONCE, limits.WRITES_A_SECOND)
            if writes
            else _Allowance(limits.READS_AT_ONCE, limits.READS_A_SECOND)
        )
        if not self._allowances.setdefault((token, writes), fresh).spend():
            return _refused(429, self._say("table_too_fast"))
        too_large = _refused(413, "That is too much to send.")
        if int(request.headers.get("content-length", 0)) > limits.REQUEST_BYTES:
            return too_large
        body = b""
        try:
            async with asyncio.timeout(limits.REQUEST_SECONDS):
                async for chunk in request.stream():
                    if len(body := body + chunk) > limits.REQUEST_BYTES:
                        return too_large
        except (TimeoutError, ClientDisconnect):
            return _refused(408, "That took too long to send.")
        request.scope["form"] = body
        return None


def _refused(status: int, why: str) -> Response:
    # Closing spares reading the rest of what is being sent.
    return PlainTextResponse(why, status, {"Connection": "close"})
