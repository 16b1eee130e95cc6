"""Serves the studio on loopback."""

import errno
import os
import socket
from pathlib import Path
from threading import Thread
from types import TracebackType
from typing import Self

import uvicorn

from tablewright.api.types import UsageError
from tablewright.studio.app import build_app
from tablewright.studio.workbench import Workbench

_LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8765, 8785)


class Studio:
    """It serves from the start of a `with` block to its end. Port 0 is any that is free."""

    def __init__(self, path: Path, port: int | None = None) -> None:
        self.bench = Workbench(path)
        self._socket = _listen(port)
        self.url = f"http://{_LOOPBACK}:{self._socket.getsockname()[1]}"
        config = uvicorn.Config(
            build_app(self.bench),
            log_config=None,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._thread = Thread(target=self._server.run, args=([self._socket],), daemon=True)

    def __enter__(self) -> Self:
        self.bench.open()
        self._thread.start()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._server.should_exit = True
        self.bench.close()
        self._thread.join()
        self._socket.close()

    def wait(self) -> None:
        # An endless join would not be interrupted by Ctrl-C on Windows.
        while self._thread.is_alive():
            self.bench.closed.wait(0.5)


def _listen(port: int | None) -> socket.socket:
    for candidate in (*_USUAL_PORTS, 0) if port is None else (port,):
        # With the protocol named, asyncio sends each answer at once rather than 40 ms later.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((_LOOPBACK, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
        else:
            return listener
    raise UsageError(f"Port {candidate} {cause}.", "Choose another with --port, or leave it out.")
