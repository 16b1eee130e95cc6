"""Long work in a process of its own, which never holds up a page and can be stopped at once."""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Any

from tablewright.api.failures import Failure, describe_failure

_NICENESS = 2
_PATIENCE_SECONDS = 3


class Worker:
    """Runs `task(tell, *arguments)`. `hear` gets all that it tells, and any `Failure`.

    If it `stays`, the process then waits for `again`, with all that it has worked out.
    """

    def __init__(
        self,
        task: Callable[..., None],
        arguments: tuple[object, ...],
        hear: Callable[[Any], None],
        delay: float = 0,
        stays: bool = False,
    ) -> None:
        self._task, self._stays = task, stays
        self._order = pickle.dumps((task, arguments))
        self._hear = hear
        self._closed = Event()
        self._lock = Lock()
        self._process: subprocess.Popen[bytes] | None = None
        Thread(target=self._run, args=(delay,), daemon=True).start()

    def again(self, arguments: tuple[object, ...]) -> None:
        """Only once the last run has been heard from."""
        self._send(pickle.dumps((self._task, arguments)))

    def _send(self, order: bytes) -> None:
        assert self._process
        assert self._process.stdin
        # If the process has gone, `_run` says so.
        with suppress(OSError, ValueError):
            self._process.stdin.write(order)
            self._process.stdin.flush()

    def close(self) -> None:
        """Stop the work. Nothing more is heard of it."""
        with self._lock:
            self._closed.set()
            if self._process:
                self._process.terminate()

    def _run(self, delay: float) -> None:
        self._closed.wait(delay)
        with self._lock:
            if self._closed.is_set():
                return
            # -P keeps the current folder, which may be a stranger's pack, off the import path.
            command = [sys.executable, "-P", "-m", __name__]
            # In a group of its own, it is not interrupted by the Ctrl-C that is meant for us.
            pipe = subprocess.PIPE
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)
            self._process = process
        assert process.stdin
        assert process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), process.stdin:
            self._send(self._order)
            if not self._stays:
                process.stdin.close()
            while not self._closed.is_set():
                news = pickle.load(process.stdout)
                if not self._closed.is_set():
                    self._hear(news)
        process.stdout.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_PATIENCE_SECONDS if self._closed.is_set() else None)
        process.kill()
        if process.wait() and not self._closed.is_set():
            self._hear(Failure("The work stopped short.", "The computer may be out of memory."))


def _leave(*_: object) -> None:
    """By an exception, which clears away scratch files, but with no last sweep of its memory."""
    gc.freeze()
    sys.exit(1)


def _leave_anyway(ignored: "sys.UnraisableHookArgs") -> None:
    """Python would only print an exit that comes during a finaliser, and go on."""
    if ignored.exc_type is SystemExit:
        os._exit(1)
    sys.__unraisablehook__(ignored)


def _work() -> None:
    sys.unraisablehook = _leave_anyway
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, _leave)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    channel = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)

    def tell(news: object) -> None:
        try:
            channel.write(pickle.dumps(news))
        except BrokenPipeError:
            sys.exit(1)

    try:
        while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
            task, arguments = pickle.load(sys.stdin.buffer)
            task(tell, *arguments)
    except Exception as error:
        tell(describe_failure(error))


if __name__ == "__main__":
    _work()
