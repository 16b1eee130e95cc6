"""Visits every state of a small game, so that its verdicts are exact."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property

from tablewright.engine.asking import Offering
from tablewright.program.reaching import reached_from
from tablewright.search.cells import ROUNDS, Cell, changes, outermost_loop
from tablewright.search.deadlines import with_time_to_spare
from tablewright.search.delays import Delay, delay_of, ticks_in
from tablewright.search.evidence import NoReturn, StepTaken, step_between
from tablewright.search.gates import Gates
from tablewright.search.losses import what_is_lost
from tablewright.search.misses import Misses
from tablewright.search.needs import Clause, gap_of
from tablewright.search.playing import Opening, Player, Position
from tablewright.search.prospects import prospect
from tablewright.search.state_keys import StateKeys
from tablewright.search.story import Goal, Storyline

_MOST_TOLD = 4
#: How many times as many states a game may have without its deadline, and how many in any case.
_ROOM_TO_SPARE, _LEAST_ROOM = 8, 3_000
#: For each choice: the state that it leads to, and what it does.
Ways = list[tuple[int, StepTaken]]


class TooLargeError(Exception):
    """There are too many states, or a shuffle hides some."""


class UnknownClockError(Exception):
    """Play can be lost by slowness, and it cannot be told what keeps the time."""


class StateGraph:
    """Every state that play can come to from one opening. The first is 0."""

    def __init__(
        self,
        story: Storyline,
        gates: Gates,
        player: Player,
        misses: Misses,
        opening: Opening,
        steps: int,
        *,
        dealt: bool = False,
    ) -> None:
        """If it is `dealt`, the set-up may shuffle, and the graph is of that deal alone."""
        self._story, self._gates, self._player = story, gates, player
        self._limit = player.steps + steps
        first = player.open(opening)
        self._keys = StateKeys(story, first.state)
        self._random = first.state.random if dealt else opening.seed
        self.positions, self.ways = [first], list[Ways]()
        numbers = {self._keys.of(first.state): 0}
        misses.note(first)
        for position in self.positions:
            self.ways.append([])
            for after in self._following(position):
                misses.note(after)
                after.events = []
                number = numbers.setdefault(self._keys.of(after.state), len(self.positions))
                if number == len(self.positions):
                    self.positions.append(after)
                self.ways[-1].append((number, step_between(position, after)))
        self._arriving: list[list[int]] = [[] for _ in self.positions]
        for source, ways in enumerate(self.ways):
            for target, _ in ways:
                self._arriving[target].append(source)

    def _following(self, position: Position) -> Iterator[Position]:
        state = position.state
        if state.random != self._random or self._player.steps > self._limit:
            raise TooLargeError
        for choice in range(len(state.pending.answers) if state.pending else 0):
            yield self._player.take(position, choice)

    @property
    def can_end_well(self) -> bool:
        return any(_ends_well(position, ()) for position in self.positions)

    def no_returns(self) -> Iterator[NoReturn]:
        chain = self._story.chain(self.positions[0].trail.opening.scenario)
        winnable = self._leading_to(_ends_well)
        yield from self._losses(Goal("win", chain[-1]), _ends_well, winnable, lambda _: True)
        for id_, quest in self._story.quests.items():
            goal = Goal("finish", id_)

            def finishes(_: Position, goals: Iterable[Goal], goal: Goal = goal) -> bool:
                return goal in goals

            def is_open(number: int, id_: str = id_) -> bool:
                return number in winnable and self._story.is_under_way(
                    id_, self.positions[number].state
                )

            if quest.has_end:
                yield from self._losses(goal, finishes, self._leading_to(finishes), is_open)

    def _leading_to(self, is_met: Callable[[Position, Iterable[Goal]], bool]) -> dict[int, int]:
        """The states from which it can be met, each with the next on a shortest way."""
        found = {
            source: target
            for source, ways in enumerate(self.ways)
            for target, step in ways
            if is_met(self.positions[target], step.goals)
        }
        for number in (pending := list(found)):
            for source in self._arriving[number]:
                if source not in found:
                    found[source] = number
                    pending.append(source)
        return found

    def _losses(
        self,
        goal: Goal,
        is_met: Callable[[Position, Iterable[Goal]], bool],
        hopeful: dict[int, int],
        matters: Callable[[int], bool],
    ) -> Iterator[NoReturn]:
        endless, clocks = self._endless(hopeful), self._clocks
        clauses = {clause: None for some in self._gates.clauses.values() for clause in some}
        timed = [c for c in clauses if any(k in n.topics for n in c for _, k in clocks)]

        def untimed(number: int) -> Hashable:
            state = self.positions[number].state
            return self._keys.of(state, clocks), tuple(not gap_of(c, state) for c in timed)

        seen = set(map(untimed, hopeful)) if clocks else set()
        told, ruinous = set[Hashable](), self._ruinous(hopeful)
        for source in sorted(hopeful):
            for choice, (target, step) in enumerate(self.ways[source]):
                position = self.positions[target]
                if target in hopeful or position.is_over or is_met(position, step.goals):
                    continue
                what = step.kind
                if what in told or len(told) >= _MOST_TOLD or not matters(target):
                    continue
                # A player may be free to idle for ever, and yet lack nothing but time.
                trail = self.positions[source].trail.then(choice)
                if clocks:
                    if untimed(target) in seen or not self._is_trapped(position, is_met):
                        seen.add(untimed(target))
                        if what in ruinous:
                            told.add(what)
                            yield NoReturn(trail, step, goal, None, (), delay=ruinous[what])
                        continue
                elif target not in endless:
                    if self._is_idle(source, step, position):
                        raise UnknownClockError
                    continue
                told.add(what)
                yield NoReturn(trail, step, goal, *self._lost(source, step, target, hopeful))

    def _ruinous(self, hopeful: dict[int, int]) -> dict[Hashable, Delay]:
        """The kinds of step that take longer than any of the quickest win's, and are too slow even
        when they are first on offer."""
        line = [self.positions[0], *(position for _, position in self._way(0, hopeful))]
        usual = {cell: most for cell, most in ticks_in(line).items() if cell in self._clocks}
        found: dict[Hashable, Delay | None] = {}
        for source in sorted(hopeful) if usual else ():
            for target, step in self.ways[source]:
                before, after = self.positions[source], self.positions[target]
                if delay := delay_of(before.state, after.state, usual):
                    is_harmless = target in hopeful or _ends_well(after, ())
                    found.setdefault(step.kind, None if is_harmless else delay)
        return {kind: delay for kind, delay in found.items() if delay}

    def _endless(self, hopeful: dict[int, int]) -> set[int]:
        """The hopeless states from which choices can keep play going, whatever the dice."""
        left = {n for n, p in enumerate(self.positions) if n not in hopeful and not p.is_over}
        pending = list(left)
        while pending:
            number = pending.pop()
            asked = self.positions[number].state.pending
            keeps = any if asked and asked.seat else all
            if number in left and not keeps(target in left for target, _ in self.ways[number]):
                left.remove(number)
                pending += self._arriving[number]
        return left

    def _is_idle(self, source: int, step: StepTaken, after: Position) -> bool:
        """Whether it leads from one menu to the next, with nothing of the story between."""
        asked = (one.state.pending for one in (self.positions[source], after))
        is_eventless = all(goal.sort == "place" for goal in step.goals)
        return is_eventless and all(one and isinstance(one.asker, Offering) for one in asked)

    @cached_property
    def _clocks(self) -> set[Cell]:
        """What puts off a defeat when it is set back, and the numbers that move along with it."""
        fatal: dict[Hashable, tuple[Position, int]] = {}
        moves: dict[Cell, list[tuple[int, int]]] = {}
        if not any(map(_is_defeat, self.positions)):
            return set()
        loops = [outermost_loop(position.state) for position in self.positions]
        for source, ways in enumerate(self.ways):
            before = self.positions[source]
            for choice, (target, step) in enumerate(ways):
                after = self.positions[target]
                moved = [c.cell for c in changes(before.state, after.state) if c.rise]
                if _is_defeat(after):
                    is_last = bool((loop := loops[source]) and loop.is_last)
                    fatal.setdefault((step.kind, is_last, *moved), (before, choice))
                elif not after.is_over:
                    for cell in (*moved, *[ROUNDS] * (loops[source] != loops[target])):
                        moves.setdefault(cell, []).append((source, choice))
        spared = {with_time_to_spare(self._player, *way)[1] for way in fatal.values()}
        beats = [beat for cell, beat in moves.items() if cell in spared]
        return {cell for cell, beat in moves.items() if beat in beats}

    def _is_trapped(
        self, start: Position, is_met: Callable[[Position, Iterable[Goal]], bool]
    ) -> bool:
        """Whether play would go round and round without hope, were it not for a deadline."""
        most = max(_ROOM_TO_SPARE * len(self.positions), _LEAST_ROOM)
        ahead = prospect(self._player, self._keys, start, lambda p: is_met(p, p.goals), most)
        if ahead == "unknown":
            raise TooLargeError
        return ahead == "endless"

    def _way(self, source: int, hopeful: dict[int, int]) -> list[tuple[StepTaken, Position]]:
        way, number, passed = [], source, set()
        while number in hopeful and number not in passed:
            passed.add(number)
            following = hopeful[number]
            taken = next(one for to, one in self.ways[number] if to == following)
            way.append((taken, self.positions[number := following]))
        return way

    def _lost(
        self, source: int, step: StepTaken, target: int, hopeful: dict[int, int]
    ) -> tuple[Clause | None, tuple[str, ...]]:
        way = self._way(source, hopeful)
        onward = {at: [to for to, _ in ways] for at, ways in enumerate(self.ways)}
        later = [self.positions[at] for at in reached_from([target], onward)]
        return what_is_lost(self._gates, self.positions[source], step, way, later)


def _ends_well(position: Position, _: Iterable[Goal]) -> bool:
    # Play that is stuck, or comes to what is not written, is reported as that.
    return position.state.result is not None and not _is_defeat(position)


def _is_defeat(position: Position) -> bool:
    return position.state.result is not None and position.state.result.ending == "defeat"
