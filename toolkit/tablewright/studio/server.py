"""Serves the studio on loopback."""

import gc
from pathlib import Path
from types import TracebackType
from typing import Self

from starlette.types import ASGIApp, Receive, Scope, Send

from tablewright.api.loading import enclosing_pack, is_pack
from tablewright.api.serving import LOOPBACK, ServerThread, listen
from tablewright.api.starting import remember
from tablewright.studio.app import build_app
from tablewright.studio.start import build_start_app
from tablewright.studio.workbench import Workbench

_USUAL_PORTS = (*range(8765, 8785), 0)


class Studio:
    """It serves from the start of a `with` block to its end. Port 0 is any that is free.

    With no path, it first offers packs to open or to make in the current folder.
    `/start` does so at any time.
    """

    def __init__(self, path: Path | None, port: int | None = None, read_only: bool = False) -> None:
        self._path, self._read_only = path, read_only
        self.bench: Workbench | None = None
        here = Path.cwd()
        # A new pack is never made inside another.
        outer = here if is_pack(here) else enclosing_pack(here)
        self._start = build_start_app(outer.parent if outer else here, self._open)
        self._app: ASGIApp = self._start
        listener = listen(LOOPBACK, _USUAL_PORTS if port is None else [port])
        self.url = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        self._server = ServerThread(self, listener)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_start = scope.get("path") == "/start" and not self._read_only
        await (self._start if is_start else self._app)(scope, receive, send)

    def __enter__(self) -> Self:
        if self._path:
            self._open(self._path)
        self._server.start()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self.bench:
            self.bench.close()
        self._server.stop()

    def wait(self) -> None:
        """For a process that is only the studio."""
        # Each loading makes so many objects that the usual pace would go through them all, which
        # takes longer than the loading, at every other edit.
        gc.freeze()
        gc.set_threshold(50_000, 10, 5)
        self._server.wait()

    def _open(self, path: Path) -> None:
        old = self.bench
        if old and old.path == path:
            return
        bench = Workbench(path, self._read_only)
        bench.open()
        self.bench, self._app = bench, build_app(bench, has_start=not self._read_only)
        if old:
            old.close()
        if bench.editor:
            remember(path)
