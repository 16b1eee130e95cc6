"""Finds how to get to a paragraph, without making its page wait."""

from collections.abc import Callable
from threading import Lock, Thread
from typing import NamedTuple

from tablewright.api.failures import describe_failure
from tablewright.api.types import Pack, PlayStep


class FoundRoute(NamedTuple):
    scenario: str | None = None
    steps: tuple[PlayStep, ...] = ()
    #: Why there are no steps. Without this, they are still being sought.
    obstacle: str | None = None


class RouteSearch:
    def __init__(self) -> None:
        self._found: dict[str, tuple[Pack, FoundRoute]] = {}
        self._lock = Lock()
        self._is_busy = False

    def last_known(self, paragraph: str) -> FoundRoute:
        return self._found.get(paragraph, (None, FoundRoute()))[1]

    def seek(self, pack: Pack, paragraph: str, when_done: Callable[[], None]) -> None:
        """Bring `last_known` up to date. One is sought at a time, so ask again `when_done`."""
        with self._lock:
            if self._is_busy or self._found.get(paragraph, (None,))[0] is pack:
                return
            self._is_busy = True
        Thread(target=self._find, args=(pack, paragraph, when_done), daemon=True).start()

    def _find(self, pack: Pack, paragraph: str, when_done: Callable[[], None]) -> None:
        from tablewright.api.routing import route

        try:
            play = route(pack, paragraph)
            way = (
                FoundRoute(*play)
                if play
                else FoundRoute(obstacle="No play was found that gets here.")
            )
        except Exception as error:
            way = FoundRoute(obstacle=describe_failure(error).message)
        with self._lock:
            current = {id_: found for id_, found in self._found.items() if found[0] is pack}
            self._found = current | {paragraph: (pack, way)}
            self._is_busy = False
        when_done()
