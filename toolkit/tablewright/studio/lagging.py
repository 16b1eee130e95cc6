"""The slow part of a page, which may follow an edit a moment after the rest."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock, Timer
from typing import Any, NamedTuple, TypeVar

from tablewright.api.types import Pack

Part = TypeVar("Part")

# Time for the rest of the page to be drawn and shown.
_AFTER_SECONDS = 0.2


class _Known(NamedTuple):
    subject: Hashable
    pack: Pack
    part: Any


class Lagging:
    def __init__(self) -> None:
        self._known: _Known | None = None
        self._due: Timer | None = None
        self._lock = Lock()

    def part(
        self, subject: Hashable, pack: Pack, work: Callable[[], Part], announce: Callable[[], None]
    ) -> Part:
        """What `work` gives, or else gave for this subject before the pack changed.

        Then it is worked out again, and `announce` is called if it has come out otherwise.
        """

        def catch_up(old: _Known) -> None:
            fresh = None
            # The next request meets the fault itself, and has a page on which to show it.
            with suppress(Exception):
                fresh = _Known(subject, pack, work())
            with self._lock:
                self._known = fresh if self._known is old else self._known
            if not fresh or fresh.part != old.part:
                announce()

        with self._lock:
            known = self._known
            if known and known.subject == subject and known.pack is not pack:
                self.close()
                self._due = Timer(_AFTER_SECONDS, catch_up, [known])
                self._due.daemon = True
                self._due.start()
                earlier: Part = known.part
                return earlier
        part = work()
        with self._lock:
            self._known = _Known(subject, pack, part)
        return part

    def close(self) -> None:
        if self._due:
            self._due.cancel()
