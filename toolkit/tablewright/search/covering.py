"""Looks for a play to every goal, a chapter at a time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from tablewright.search.cells import read
from tablewright.search.chart import Edge
from tablewright.search.climbing import climb
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, Holding
from tablewright.search.playing import Opening, Position
from tablewright.search.pursuit import Aim, Pursuit
from tablewright.search.story import Goal

_MOST_SHUNNED = 20
_IDLE_STEPS, _CLIMB_STEPS = 120, 1500
#: How many errands in a row must show nothing new, for there to be nothing new to try.
_FRUITLESS = 60


class Coverer:
    def __init__(self, explorer: Explorer, goals: list[Goal], tell: Callable[[], None]) -> None:
        self._explorer, self._goals, self._tell = explorer, goals, tell
        self._story, self._chart = explorer.story, explorer.chart
        self._played, self._random = explorer.player.played, explorer.random
        self._failures: Counter[Goal] = Counter()
        self._shunned: dict[Goal, dict[Edge, float]] = defaultdict(dict)
        #: By chapter: its own start, for the fewest players.
        self.cold: dict[str, Position] = {}
        #: By the scenario begun with and the chapter won: where that play stood as the chapter
        #: began, and the pursuit that won it.
        self.wins: dict[tuple[str, str], tuple[Position, Pursuit, Position]] = {}

    @property
    def left(self) -> list[Goal]:
        return [goal for goal in self._goals if goal not in self._played]

    def run(self) -> None:
        for chapter in self._story.chapters:
            self._begin(chapter)
            self._tell()
            if not self.left:
                return
        for patience in (2, 4):
            self._pursue_the_rest(patience)
        fruitless = 0
        while (self.left or self.unwon()) and fruitless < _FRUITLESS:
            before = self._news()
            self._errand()
            if self._news() != before:
                fruitless = 0
                self._pursue_the_rest(5)
            fruitless += 1
            self._tell()

    def _news(self) -> tuple[int, ...]:
        return len(self._played), len(self.wins), self._explorer.misses.progress

    def unwon(self) -> list[tuple[str, str]]:
        """For each first scenario, the first chapter that no play from it has won."""
        chains = ((head, self._story.chain(head)) for head in self._story.heads)
        firsts = ((h, next((c for c in cs if (h, c) not in self.wins), "")) for h, cs in chains)
        return [pair for pair in firsts if pair[1] and self._story.has_victory]

    def _begin(self, chapter: str) -> None:
        explorer = self._explorer
        players = self._story.program.scenarios[chapter].players.low
        self.cold[chapter] = cold = explorer.open(Opening(chapter, players))
        explorer.sweep(chapter)
        for start in (cold, *explorer.entries[chapter][:1]):
            explorer.idle(start, _IDLE_STEPS)
        explorer.sweep(chapter)
        for patience in (1, 2):
            for start in (cold, *explorer.entries[chapter][-1:]):
                self._tour(start, patience)
        self._win_all(chapter)
        self._climb_to_the_rest([chapter], [*explorer.entries[chapter][:1], cold])

    def _climb_to_the_rest(self, chapters: list[str], starts: list[Position]) -> None:
        """For the goals that want a number to be high or low, which plans are bad at."""
        wanting: dict[tuple[Clause, ...], list[Goal]] = {}
        for goal in self.left:
            for edge in self._chart.edges_to[goal]:
                if edge.source and not edge.source.chapters.isdisjoint(chapters):
                    if edge.lore.example and not edge.lore.needs and not edge.target:
                        self._learn_lore(edge, starts[0])
                    counted = tuple(c for c in edge.clauses if self._is_counted(c))
                    if counted:
                        wanting.setdefault(counted, []).append(goal)
        for clauses, goals in wanting.items():
            tours = 0
            for position in climb(self._explorer, starts, clauses, set(chapters), _CLIMB_STEPS):
                if all(goal in self._played for goal in goals):
                    break
                if tours < 2 and position.state.scenario == chapters[-1]:
                    tours += 1
                    self._failures.subtract(goals)
                    self._tour(position, 2, only=goals)

    def _learn_lore(self, edge: Edge, start: Position) -> None:
        Pursuit(self._explorer, next(iter(edge.goals)), self._span(start, "")).run(start, 100)

    def _is_counted(self, clause: Clause) -> bool:
        keys = {key for _, key in self._explorer.numbers}
        topics = {t[1] if isinstance(t, tuple) else t for need in clause for t in need.topics}
        return not keys.isdisjoint(topics) and not self._chart.is_fuel(clause)

    def _win_all(self, chapter: str) -> None:
        if not self._story.has_victory:
            return
        for head in self._story.heads:
            if (head, chapter) in self.unwon():
                self._win(head, chapter)
        if (chapter, chapter) not in self.wins:
            self._win(chapter, chapter)

    def _win(self, head: str, chapter: str, retreat: bool = True) -> bool:
        entries = [e for e in self._explorer.entries[chapter] if e.trail.opening.scenario == head]
        starts = [self.cold[chapter]] * 2 if head == chapter else entries[::-1][:4]
        for start in starts:
            if self._win_from(start, chapter):
                return True
        earlier = self._story.chain(head)
        earlier = earlier[: earlier.index(chapter)]
        for back in (1, 2, 3, 6, len(earlier)):
            won = self.wins.get((head, earlier[-back])) if 0 < back <= len(earlier) else None
            if won and self._win_from(won[0], chapter):
                return True
        return False

    def _win_from(self, start: Position, chapter: str) -> bool:
        pursuit = Pursuit(self._explorer, Goal("win", chapter), self._span(start, chapter))
        end = pursuit.run(start, 1500)
        self._sweep()
        if end:
            self.wins[start.trail.opening.scenario, chapter] = start, pursuit, end
        return bool(end)

    def _span(self, start: Position, last: str) -> set[str]:
        chain = self._story.chain(start.state.scenario)
        return set(chain[: chain.index(last) + 1] if last in chain else chain[:1])

    def _sweep(self) -> None:
        for chapter in self.cold:
            self._explorer.sweep(chapter)

    def _aims(self, patience: int, goals: Iterable[Goal]) -> dict[Edge, Goal]:
        played, failures = self._played, self._failures
        wanted = (g for g in goals if g not in played and failures[g] < patience)
        return {edge: goal for goal in wanted for edge in self._chart.edges_to[goal]}

    def _tour(
        self, start: Position, patience: int, last: str = "", only: Iterable[Goal] = ()
    ) -> None:
        """Pursue whichever goal is nearest, going on from each to the next while that works."""
        position, span = start, self._span(start, last)
        while aims := self._aims(patience, only or self._chart.edges_to):
            reach = None
            aims = {e: g for e, g in aims.items() if not _is_far_off(e, position)}
            if aims and not position.is_over and position.state.scenario in span:
                _, reach = Pursuit(self._explorer, (), span).plan(position, aims)
            if reach is None and position is start:
                return
            end = None
            if reach:
                goal = aims[reach.edge]
                pursuit = Pursuit(self._explorer, goal, self._span(position, reach.chapter))
                pursuit.tolls |= self._shunned[goal]
                end = pursuit.run(position, 300 * (patience + 1) if position is start else 200)
                if not end and position is start:
                    self._note_failure(goal, reach.edge, pursuit)
            self._sweep()
            position = self._explorer.drift(end) if end else start

    def _note_failure(self, goal: Goal, edge: Edge, pursuit: Pursuit) -> None:
        """The next try is made to go another way."""
        alike = (
            other for other in edge.way.lore.edges if other.way is edge.way and not other.target
        )
        self._failures.update(
            {goal, *(g for other in alike if edge.way.needs for g in other.goals)}
        )
        for stop in pursuit.stops:
            self._shunned[goal][stop.leg.path[-1]] = self._random.uniform(0, _MOST_SHUNNED)

    def _pursue_the_rest(self, patience: int) -> None:
        """Those that need something from an earlier chapter, or more players."""
        chapters = self._story.chapters
        for number, chapter in enumerate(chapters):
            if not self.left:
                break
            start = self._start(chapter)
            self._tour(start, patience, self._story.chain(chapter)[:3][-1])
            if number:
                self._climb_to_the_rest(
                    chapters[number - 1 : number + 1], [self._start(chapters[number - 1])]
                )
            self._tell()
        for head, chapter in self.unwon():
            for later in self._story.chain(chapter):
                if not self._win(head, later):
                    break

    def _start(self, chapter: str, is_odd: bool = False) -> Position:
        entries = self._explorer.entries[chapter]
        if entries and self._random.random() < 0.5:
            return self._random.choice(entries)
        if not is_odd:
            return self.cold[chapter]
        low, high = self._story.program.scenarios[chapter].players
        players = self._random.choice([low, low, self._random.randint(low, min(high, low + 3))])
        return self._explorer.open(Opening(chapter, players, self._random.randrange(1000)))

    def _errand(self) -> None:
        """Gather some things at random, look about, and try for what is left from there."""
        explorer, random = self._explorer, self._random
        chapter = random.choice(self._story.chapters)
        position = explorer.wander(self._start(chapter, True), random.choice([0, 3, 10]))
        span = self._span(position, self._story.chain(chapter)[:3][-1])
        for _ in range(random.randint(0, 6)):
            if position.is_over:
                return
            nodes = (n for n in self._chart.nodes.values() if position.state.scenario in n.chapters)
            deeds = [e for n in nodes if n.is_story for e in n.edges if e.effect.changes]
            aim: Aim
            if deeds and random.random() < 0.7:
                aim = random.choice(deeds)
            elif explorer.numbers:
                cell = random.choice(explorer.numbers)
                aim = (Holding(cell, (read(position.state, cell) or 0) + 3, ">="),)
            else:
                break
            position = Pursuit(explorer, aim, span).run(position, 150) or position
        explorer.wander(position, 40)
        self._sweep()
        if not position.is_over:
            aims = self._aims(10**6, self.left)
            _, reach = Pursuit(explorer, (), span).plan(position, aims) if aims else (None, None)
            if reach:
                Pursuit(explorer, aims[reach.edge], span).run(position)
                self._sweep()


def _is_far_off(edge: Edge, position: Position) -> bool:
    """Whether it is a guess that waits on a number, which is left to `climb`."""
    needs = () if edge.target else edge.lore.needs
    return any(need.sign != "==" and need.gap(position.state) > 1 for need in needs)
