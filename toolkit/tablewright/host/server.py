"""Serves a lobby, on loopback unless it is told otherwise."""

from ipaddress import ip_address
from pathlib import Path
from types import TracebackType
from typing import Self
from urllib.parse import urlsplit

from starlette.middleware.gzip import GZipMiddleware

from tablewright.api.hosting.lobby import Lobby
from tablewright.api.serving import LOOPBACK, ServerThread, listen
from tablewright.api.types import Pack, Progress, UsageError, limits
from tablewright.host.connections import YieldingProtocol
from tablewright.host.door import Door
from tablewright.host.guest_pages import GuestPages
from tablewright.host.host_pages import HostPages

_ADDRESS_HINT = "Give this computer's address on your network, as in `--listen 192.168.1.20`."


class Host:
    """It serves from the start of a `with` block to its end. Port 0 is any that is free."""

    def __init__(
        self,
        pack: Pack,
        folder: Path,
        *,
        address: str = LOOPBACK,
        port: int = 0,
        public_url: str | None = None,
        progress: Progress = lambda done, total: None,
    ) -> None:
        name = _name_in_links(address, public_url)
        public_url = public_url and _checked(public_url)
        listener = listen(address, [port])
        try:
            self.lobby = Lobby(pack, folder, progress)
        except BaseException:
            listener.close()
            raise
        self.url = f"http://{name}:{listener.getsockname()[1]}"
        self.own_link = f"{self.url}/{self.lobby.token}/games"
        #: Whether the links work only on this computer.
        self.is_local = ip_address(address).is_loopback and not public_url
        own = HostPages(self.lobby, public_url or self.url, self.is_local).app()
        app = Door(self.lobby, own, GuestPages(self.lobby).app())
        self._server = ServerThread(
            GZipMiddleware(app, compresslevel=1),
            listener,
            http=YieldingProtocol,
            h11_max_incomplete_event_size=limits.REQUEST_BYTES,
            limit_concurrency=limits.CONNECTIONS,
            server_header=False,
        )

    def __enter__(self) -> Self:
        self._server.start()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.lobby.close()
        self._server.stop()

    def wait(self) -> None:
        self._server.wait()


def _name_in_links(address: str, public_url: str | None) -> str:
    try:
        parsed = ip_address(address)
    except ValueError:
        raise UsageError(f"'{address}' is not an IP address.", _ADDRESS_HINT) from None
    if parsed.is_unspecified:
        if not public_url:
            hint = f"{_ADDRESS_HINT} Or say what links should start with, by --public-url."
            raise UsageError(f"A link cannot name {address}.", hint)
        return "[::1]" if parsed.version == 6 else LOOPBACK
    return f"[{parsed}]" if parsed.version == 6 else str(parsed)


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or len(url) > 500 or set(url) & set("?# "):
        hint = "Give it whole, as in `--public-url https://play.example.org`."
        raise UsageError(f"'{url}' is not an address that links can start with.", hint)
    return url.rstrip("/")
