"""Finds how to get to a paragraph, without making its page wait."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, NamedTuple

from tablewright.api.failures import Failure, describe_failure
from tablewright.api.loading import load
from tablewright.api.types import Pack, Play, PlayStep
from tablewright.studio.worker import Worker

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


def _find(pack: Pack, paragraph: str) -> FoundRoute:
    from tablewright.api.routing import route

    try:
        if found := route(pack, paragraph):
            return FoundRoute.of(pack, found)
    except Exception as error:
        return FoundRoute(obstacle=describe_failure(error).message)
    return FoundRoute(obstacle="No play was found that gets here.")


_loaded = cache(load)


def _find_apart(tell: Callable[[FoundRoute], None], folder: Path, paragraph: str) -> None:
    tell(_find(_loaded(folder), paragraph))


class RouteSearch:
    def __init__(self) -> None:
        self._found: dict[str, tuple[Pack, FoundRoute]] = {}
        self._lock = Lock()
        self._sought: tuple[Pack, str, Callable[[], None]] | None = None
        self._worker: Worker | None = None
        self._workers_pack: Pack | None = None

    def last_known(self, pack: Pack, paragraph: str) -> FoundRoute:
        found_in, way = self._found.get(paragraph, (pack, FoundRoute()))
        return way._replace(is_outdated=found_in is not pack)

    def seek(self, pack: Pack, paragraph: str, when_done: Callable[[], None], saved: bool) -> None:
        """Bring `last_known` up to date. One is sought at a time, so ask again `when_done`.

        `saved` is whether the files are still those that `pack` was read from.
        """
        from tablewright.api.routing import is_played

        with self._lock:
            if self._sought or self._found.get(paragraph, (None,))[0] is pack:
                return
            self._sought = pack, paragraph, when_done
            hear, order = partial(self._hear, pack), (pack.folder, paragraph)
            # A search of real play takes seconds, in which a thread would slow every edit.
            if not (saved and is_played(pack)):
                Thread(target=lambda: hear(_find(pack, paragraph)), daemon=True).start()
            elif self._worker and self._workers_pack is pack:
                self._worker.again(order)
            else:
                if self._worker:
                    self._worker.close()
                self._workers_pack = pack
                self._worker = Worker(_find_apart, order, hear, stays=True)

    def outdate(self) -> None:
        """The files have changed."""
        with self._lock:
            if self._worker:
                self._worker.close()
                self._worker = self._sought = None

    close = outdate

    def _hear(self, pack: Pack, way: FoundRoute | Failure) -> None:
        with self._lock:
            if isinstance(way, Failure):
                self._worker, way = None, FoundRoute(obstacle=way.message)
            if not self._sought or self._sought[0] is not pack:
                return
            (_, paragraph, when_done), self._sought = self._sought, None
            current = {id_: known for id_, known in self._found.items() if known[0] is pack}
            self._found = current | {paragraph: (pack, way)}
        when_done()
