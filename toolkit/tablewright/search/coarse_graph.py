"""Tries every option in every state that the story can tell apart, with no plan to be misled by.

One play stands for all that come to a like state. So a play that it finds is real, but one that it
does not find may yet exist.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from tablewright.program.reaching import reached_from
from tablewright.search.cells import Cell, read
from tablewright.search.coarse_keys import CoarseKeys, Facts
from tablewright.search.deadlines import with_time_to_spare
from tablewright.search.delays import Delay
from tablewright.search.evidence import StepTaken, step_between
from tablewright.search.misses import Misses
from tablewright.search.playing import Player, Position, usual_choice

_MOST_MINOR = 16
#: How often an action may come to nothing at one place, before it is no longer tried there.
_MOST_DULL = 3


class Crossing(NamedTuple):
    """One choice, with any minor questions that follow it."""

    source: int
    target: int
    step: StepTaken
    after: Position
    #: The number that was last set back on the way here, to keep time from running out.
    spared: Cell | None


class CoarseGraph:
    def __init__(
        self,
        player: Player,
        keys: CoarseKeys,
        misses: Misses,
        start: Position,
        *,
        spares_time: bool = False,
        races: Delay | None = None,
    ) -> None:
        """If it `spares_time`, no deadline falls, and nothing in it counts as played.

        If it `races` a number that moves this way, a state is tried again when come to sooner.
        """
        self._player, self._keys, self._misses = player, keys, misses
        self._spares_time, self._races = spares_time, races
        self.positions, self.crossings = list[Position](), list[Crossing]()
        self.facts: list[Facts] = []
        #: For each state, the crossing that first came to it.
        self._arrivals: list[Crossing | None] = []
        self._numbers: dict[Hashable, int] = {}
        self._waiting: list[tuple[bool, int, int]] = []
        self._met: set[Hashable] = set()
        self._dull: Counter[Hashable] = Counter()
        self._lively: set[Hashable] = set()
        self._is_greedy = False
        self._number(start, start.began_turn)

    @property
    def is_whole(self) -> bool:
        return not self._waiting

    def explore(self, steps: int) -> Iterator[Crossing]:
        """The nearest states first, but those with something new in them before the rest."""
        limit = self._player.steps + steps
        while self._waiting and self._player.steps < limit:
            source = heappop(self._waiting)[-1]
            position = self.positions[source]
            assert position.state.pending is not None
            for choice, answer in enumerate(position.state.pending.answers):
                option = (position.spot, answer) if isinstance(answer, tuple) else None
                if option in self._lively or self._dull[option] < _MOST_DULL:
                    crossing = self._cross(source, choice)
                    if self.changes_anything(crossing) or crossing.step.goals:
                        self._lively.add(option)
                    elif option:
                        self._dull[option] += 1
                    yield crossing

    def seek(self, is_met: Callable[[Crossing], bool], steps: int) -> list[Crossing]:
        """A way to it, if any is found. The states in which most has been done come first."""
        self._is_greedy = True
        last = next(filter(is_met, self.explore(steps)), None)
        way: list[Crossing] = []
        while last:
            way.append(last)
            last = self._arrivals[last.source]
        return way[::-1]

    def changes_anything(self, crossing: Crossing) -> bool:
        has_moved = self.positions[crossing.source].spot != crossing.after.spot
        return has_moved or self.facts[crossing.source] != self.facts[crossing.target]

    def leading_to(self, is_met: Callable[[Crossing], bool]) -> set[int]:
        arriving: dict[int, list[int]] = {}
        for crossing in self.crossings:
            arriving.setdefault(crossing.target, []).append(crossing.source)
        return reached_from([c.source for c in self.crossings if is_met(c)], arriving)

    def _cross(self, source: int, choice: int) -> Crossing:
        before, arrival = self.positions[source], self._arrivals[source]
        after, spared = self._take(before, choice, arrival and arrival.spared)
        step = step_between(before, after)
        for _ in range(_MOST_MINOR):
            if not self._keys.is_minor(after.state):
                break
            after, spared = self._take(after, usual_choice(after.state), spared)
            goals, began_turn = (*step.goals, *after.goals), step.began_turn or after.began_turn
            step = step._replace(goals=goals, began_turn=began_turn)
        known = len(self.positions)
        crossing = Crossing(source, self._number(after, step.began_turn), step, after, spared)
        if crossing.target == known:
            self._arrivals[known] = crossing
        self.crossings.append(crossing)
        return crossing

    def _take(
        self, before: Position, choice: int, spared: Cell | None
    ) -> tuple[Position, Cell | None]:
        if self._spares_time:
            after, clock = with_time_to_spare(self._player, before, choice)
            spared = clock or spared
        else:
            self._misses.note(after := self._player.take(before, choice))
        after.events = []
        return after, spared

    def _number(self, position: Position, began_turn: bool) -> int:
        facts = self._keys.facts(position.state)
        standing = self._keys.standing(position, began_turn)
        key: Hashable = facts, standing
        if self._races:
            clock, way = self._races
            key = key, self._keys.clock_values(position.state, but=clock)
            known = self.positions[self._numbers[key]] if key in self._numbers else position
            then, now = (read(one.state, clock) or 0 for one in (known, position))
            if (now - then) * way < 0:
                del self._numbers[key]
        number = self._numbers.setdefault(key, len(self.positions))
        if number == len(self.positions):
            self.positions.append(position)
            self.facts.append(facts)
            self._arrivals.append(None)
            if not position.is_over:
                self._queue(number, standing)
        return number

    def _queue(self, number: int, standing: Hashable) -> None:
        """This is best-first width search, in which a state is new if any one fact is new here."""
        pairs = enumerate(zip(self.facts[number], self.facts[0], strict=True))
        done = [(index, value) for index, (value, first) in pairs if value != first]
        atoms = {(standing, len(done), fact) for fact in done or [(0, None)]}
        is_stale = atoms <= self._met
        self._met |= atoms
        heappush(self._waiting, (is_stale, -len(done) * self._is_greedy, number))
