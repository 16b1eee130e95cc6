"""What the studio and the host share as web servers."""

import errno
import mimetypes
import os
import socket
from collections.abc import Iterable, Mapping
from threading import Thread
from typing import Any

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Send

from tablewright.api.page_files import sans_folder, static_folder
from tablewright.api.pictures import ScreenPictures
from tablewright.source.findings import UsageError

LOOPBACK = "127.0.0.1"
#: For a picture from a pack, in case its address is opened as a page.
INERT = {"Content-Security-Policy": "sandbox; default-src data:; style-src 'unsafe-inline'"}

_MEDIA_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg"}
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


class ServerThread(Thread):
    """Once started, it serves until `stop`."""

    def __init__(self, app: ASGIApp, listener: socket.socket, **options: Any) -> None:
        super().__init__(daemon=True)
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
            **options,
        )
        self._server, self._listener = uvicorn.Server(config), listener

    def run(self) -> None:
        self._server.run([self._listener])

    def stop(self) -> None:
        self._server.should_exit = True
        self.join()
        self._listener.close()

    def wait(self) -> None:
        # An endless join would not be interrupted by Ctrl-C on Windows.
        while self.is_alive():
            self.join(0.5)


def listen(address: str, ports: Iterable[int]) -> socket.socket:
    """On the first of these ports that is free. Port 0 is any."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in ports:
        # With the protocol named, asyncio sends each answer at once rather than 40 ms later.
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((address, port))
            listener.listen()
        except OSError as error:
            listener.close()
            if error.errno == errno.EADDRNOTAVAIL:
                hint = "Its network settings show its address, such as 192.168.1.20."
                raise UsageError(f"{address} is no address of this computer.", hint) from None
            cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
        else:
            return listener
    raise UsageError(f"Port {port} {cause}.", "Choose another with --port.")


def with_safe_headers(send: Send) -> Send:
    async def send_guarded(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return send_guarded


def picture_response(pictures: ScreenPictures, query: Mapping[str, str]) -> Response:
    """The `icon`, the portrait of the `card`, the journal's `figure`, or the `map`'s art."""
    picture = (
        pictures.icon_file(query.get("icon", ""))
        or pictures.portrait_file(query.get("card", ""))
        or pictures.figure_file(query.get("figure", ""))
        or pictures.ground_file(query.get("map", ""))
    )
    if picture is None:
        return Response(status_code=404)
    headers = {"Content-Security-Policy": "default-src 'none'; img-src data:; sandbox"}
    media_type = _MEDIA_TYPES.get(picture.suffix, "image/png")
    return Response(picture.content, media_type=media_type, headers=headers)


def page_file_routes(owner: str) -> list[Mount]:
    """The styles, scripts and fonts of the table, and those of `owner`, which come first."""
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    static = StaticFiles(directory=static_folder(owner))
    static.all_directories.append(static_folder("table"))
    fonts = StaticFiles(directory=sans_folder(), follow_symlink=True)
    return [Mount("/static", static), Mount("/fonts", fonts)]
