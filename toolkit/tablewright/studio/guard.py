"""Keeps other sites away from the studio, and the studio away from other sites."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; "
    "frame-src 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class OriginGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = _refusal(scope["method"], Headers(scope=scope))
        app = PlainTextResponse(refusal, 403) if refusal else self._app
        await app(scope, receive, send_guarded)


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
