"""Finds how to get to a paragraph, without making its page wait."""

from collections.abc import Callable
from threading import Lock, Thread
from typing import TYPE_CHECKING, NamedTuple

from tablewright.api.failures import describe_failure
from tablewright.api.types import Pack, Play, PlayStep

if TYPE_CHECKING:
    from tablewright.api.routing import Direction, Route


class FoundRoute(NamedTuple):
    scenario: str | None = None
    lines: "tuple[Direction, ...]" = ()
    #: Under rules: the game that the lines tell of.
    play: Play | None = None
    #: Why there are no lines. Without this, they are still being sought.
    obstacle: str | None = None
    #: The game, with rules or without, unless it takes something for granted.
    replay: Play | None = None
    #: Whether it was found before the pack last changed.
    is_outdated: bool = False

    @classmethod
    def of(cls, pack: Pack, route: "Route") -> "FoundRoute":
        from tablewright.api.routing import directions, is_played

        play = route.play if is_played(pack) else None
        return cls(route.scenario, tuple(directions(pack, route)), play, replay=route.play)

    @property
    def steps(self) -> list[PlayStep]:
        return [line.step for line in self.lines if line.step]

    def play_to(self, number: int) -> dict[str, object]:
        """The play as far as this step, from 1. The last has all its choices."""
        assert self.play is not None
        made = [line.after for line in self.lines if line.step]
        choices = self.play.choices[: made[number - 1] if number < len(made) else None]
        return self.play._replace(choices=choices)._asdict()


class RouteSearch:
    def __init__(self) -> None:
        self._found: dict[str, tuple[Pack, FoundRoute]] = {}
        self._lock = Lock()
        self._is_busy = False

    def last_known(self, pack: Pack, paragraph: str) -> FoundRoute:
        found_in, way = self._found.get(paragraph, (pack, FoundRoute()))
        return way._replace(is_outdated=found_in is not pack)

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
            found = route(pack, paragraph)
            way = (
                FoundRoute.of(pack, found)
                if found
                else FoundRoute(obstacle="No play was found that gets here.")
            )
        except Exception as error:
            way = FoundRoute(obstacle=describe_failure(error).message)
        with self._lock:
            current = {id_: known for id_, known in self._found.items() if known[0] is pack}
            self._found = current | {paragraph: (pack, way)}
            self._is_busy = False
        when_done()
