"""Serves the studio on loopback."""

from pathlib import Path
from types import TracebackType
from typing import Self

from tablewright.api.serving import LOOPBACK, ServerThread, listen
from tablewright.studio.app import build_app
from tablewright.studio.workbench import Workbench

_USUAL_PORTS = (*range(8765, 8785), 0)


class Studio:
    """It serves from the start of a `with` block to its end. Port 0 is any that is free."""

    def __init__(self, path: Path, port: int | None = None, read_only: bool = False) -> None:
        self.bench = Workbench(path, read_only)
        listener = listen(LOOPBACK, _USUAL_PORTS if port is None else [port])
        self.url = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        self._server = ServerThread(build_app(self.bench), listener)

    def __enter__(self) -> Self:
        self.bench.open()
        self._server.start()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.bench.close()
        self._server.stop()

    def wait(self) -> None:
        self._server.wait()
