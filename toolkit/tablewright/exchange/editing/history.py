"""Writes changes to a pack's files, and takes them back to the byte."""

import os
import shutil
from collections import deque
from pathlib import Path
from typing import NamedTuple

from tablewright.source.files import is_inside, replacing
from tablewright.source.findings import UsageError

_MOST_STEPS = 500


class Change(NamedTuple):
    label: str
    #: Each file, with what it holds before and after. None is no file.
    files: tuple[tuple[Path, bytes | None, bytes | None], ...]

    def reversed(self) -> "Change":
        return Change(self.label, tuple((path, new, old) for path, old, new in self.files))


class History:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._done: deque[Change] = deque(maxlen=_MOST_STEPS)
        self._undone: list[Change] = []

    @property
    def next_undo(self) -> str | None:
        return self._done[-1].label if self._done else None

    @property
    def next_redo(self) -> str | None:
        return self._undone[-1].label if self._undone else None

    def do(self, change: Change) -> None:
        if change.files:
            self._write(change)
            self._done.append(change)
            self._undone.clear()

    def undo(self) -> str:
        if not self._done:
            raise UsageError("There is nothing to undo.")
        self._write(self._done[-1].reversed())
        self._undone.append(self._done.pop())
        return self._undone[-1].label

    def redo(self) -> str:
        if not self._undone:
            raise UsageError("There is nothing to redo.")
        self._write(self._undone[-1])
        self._done.append(self._undone.pop())
        return self._done[-1].label

    def _write(self, change: Change) -> None:
        """All of the files, or none."""
        for path, old, _ in change.files:
            self._require_untouched(path, old)
        written = []
        try:
            for path, old, new in change.files:
                self._put(path, old, new)
                written.append((path, old, new))
        except BaseException:
            for path, old, new in written:
                self._put(path, new, old)
            raise

    def _put(self, path: Path, old: bytes | None, new: bytes | None) -> None:
        if new is None:
            path.resolve().unlink()
            return
        with replacing(path.resolve()) as scratch:
            with scratch.open("wb") as file:
                file.write(new)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, scratch)
            # A slow disk leaves time for another editor to save.
            self._require_untouched(path, old)

    def _require_untouched(self, path: Path, expected: bytes | None) -> None:
        if not is_inside(path, [self._folder]):
            hint = "Nothing was changed. Put a real file or folder in place of the link."
            raise UsageError(f"'{path.name}' leads outside the pack.", hint)
        if (path.read_bytes() if path.exists() else None) != expected:
            message = f"{path.name} has been changed elsewhere, and this would overwrite that."
            raise UsageError(message, "Nothing was changed.")
        if path.exists() and not os.access(path, os.W_OK):
            raise UsageError(f"{path.name} is read-only.", "Nothing was changed.")
