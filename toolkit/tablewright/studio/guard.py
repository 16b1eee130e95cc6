"""Keeps other sites away from the studio, and the studio away from other sites."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tablewright.api.serving import with_safe_headers

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")


class OriginGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = _refusal(scope["method"], Headers(scope=scope))
        app = PlainTextResponse(refusal, 403) if refusal else self._app
        await app(scope, receive, with_safe_headers(send))


def _refusal(method: str, headers: Headers) -> str | None:
    host = headers.get("host", "")
    name, colon, port = host.partition(":")
    # The port may be any, since a tunnel or a container gives the studio another.
    if name.lower() not in _LOOPBACK_NAMES or (colon and not port.isdigit()):
        return "The studio answers only at 127.0.0.1 or localhost."
    only_reads = method in ("GET", "HEAD")
    own = f"http://{host}"
    is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    is_link = only_reads and headers.get("sec-fetch-dest") == "document"
    if headers.get("origin", own if only_reads else None) != own or (is_foreign and not is_link):
        return "The studio answers only its own pages."
    return None
