"""Bots think in processes of their own, one for each that is thinking, so none holds up a game."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import cached_property

from tablewright.api.failures import describe_failure
from tablewright.api.hosting.engine_lock import ENGINE
from tablewright.playtest.bots import BOTS, STORY
from tablewright.program import storage
from tablewright.source.findings import InputError, UsageError
from tablewright.table.playable import Playable
from tablewright.table.snapshots import SeatOptions, Snapshot, from_save

#: The story bot first searches the whole campaign, as each of its processes would have to.
HOSTED_BOTS = tuple(name for name in BOTS if name != STORY)
_NICENESS = 10

_Process = subprocess.Popen[bytes]


class BotPool:
    def __init__(self, playable: Playable) -> None:
        self._playable = playable
        self._all: list[_Process] = []
        self._idle: list[_Process] = []

    def choice(self, game: Snapshot, bot: str) -> int:
        """It waits for the answer, and may be called from many threads at once."""
        with ENGINE:
            if BOTS[bot] is None or len(game.game.options()) == 1:
                return game.game.suggest(bot)
            question = pickle.dumps((game.saved(), bot))
        try:
            process = self._idle.pop()
        except IndexError:
            process, question = self._start(), self._stored + question
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(question)
            process.stdin.flush()
            answer: int | Exception = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise UsageError("A bot stopped short.", "The computer may be out of memory.") from None
        self._idle.append(process)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        for process in self._all:
            process.kill()
            with suppress(OSError), process:
                pass

    @cached_property
    def _stored(self) -> bytes:
        """The rules as the host has them, though the files may have been edited since."""
        with ENGINE:
            return pickle.dumps(storage.dumps(self._playable))

    def _start(self) -> _Process:
        # -P keeps the current folder, which may be a stranger's pack, off the import path.
        command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)
        self._all.append(process)
        return process


def _think() -> None:
    """It ends with its input, and so with the host, even one that is killed."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        playable = storage.loads(pickle.load(sys.stdin.buffer))
        while True:
            save, bot = pickle.load(sys.stdin.buffer)
            answer: int | Exception
            try:
                answer = from_save(playable, SeatOptions(), save).game.suggest(bot)
            except InputError as error:
                answer = error
            except Exception as error:
                answer = UsageError(describe_failure(error).message)
            os.write(sys.stdout.fileno(), pickle.dumps(answer))


if __name__ == "__main__":
    _think()
