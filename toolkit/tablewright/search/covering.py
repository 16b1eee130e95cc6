"""Looks for a play to every goal, a chapter at a time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import islice
from typing import NamedTuple

from tablewright.search.cells import read
from tablewright.search.chart_parts import ChartEdge
from tablewright.search.climbing import climb
from tablewright.search.exploring import Explorer
from tablewright.search.hardship import Hardships
from tablewright.search.needs import Clause, Condition, Holding, Precondition, Price, gap_of
from tablewright.search.playing import Opening, Position
from tablewright.search.provisions import provisioned, vigour
from tablewright.search.pursuit import Aim, Leg, Pursuit, Stop, wish
from tablewright.search.story import Goal
from tablewright.source.findings import Play

#: In steps for each chapter: for a first try at a goal, one from a tired position, and a victory.
_EFFORT, _LIGHT_EFFORT, _WINNING_EFFORT = 600, 200, 1500
_IDLE_STEPS, _CLIMB_STEPS, _WANDERING_STEPS = 120, 1200, 40
_MOST_SHUNNED, _MOST_FAILURES, _MOST_SUMMITS = 20, 9, 3
#: How many chapters a plan may look across, when it is not known which bear on a goal.
_HORIZON = 3
#: There is nothing new to try once this many errands in a row have shown nothing new, and each
#: goal that the chart shows any way to has had so many of its own.
_FRUITLESS, _TRIES = 18, 6
_LAST_RESORT = 1000.0

Tolls = dict[ChartEdge, float]


class Success(NamedTuple):
    start: Position
    end: Position
    #: The chapter in which it came about, and the plans that led to it.
    chapter: str
    stops: list[Stop]

    @property
    def legs(self) -> list[Leg]:
        return [stop.leg for stop in self.stops]

    @property
    def edges(self) -> list[ChartEdge]:
        return [edge for leg in self.legs for edge in leg.path]

    @property
    def brought(self) -> list[Clause]:
        """The written conditions and cards that it needed, and had already as its chapter began."""
        states = (stop.position.state for stop in self.stops)
        begun = next((state for state in states if state.scenario == self.chapter), None)
        clauses = dict.fromkeys(clause for edge in self.edges for clause in edge.clauses)
        written = (c for c in clauses if any(map(_is_lasting, c)))
        return [clause for clause in written if begun and not gap_of(clause, begun)]


class Coverer:
    def __init__(
        self, explorer: Explorer, goals: list[Goal], tell: Callable[[], None], *, must_win: bool
    ) -> None:
        """If it `must_win`, one play must win every chapter, and each is tried cold too."""
        self._explorer, self._goals, self._tell = explorer, goals, tell
        self._story, self._chart = explorer.story, explorer.chart
        self._must_win = must_win and self._story.has_victory
        self._played, self._random = explorer.player.played, explorer.random
        self._failures: Counter[Goal] = Counter()
        self._shunned: dict[Goal, Tolls] = defaultdict(dict)
        self._errands: Counter[Goal] = Counter()
        self._hardships = Hardships(explorer.chart)
        #: By chapter: its own start, for the fewest players.
        self.cold: dict[str, Position] = {}
        #: By the scenario begun with, and the chapter won.
        self.wins: dict[tuple[str, str], Success] = {}

    @property
    def left(self) -> list[Goal]:
        self._goals = [goal for goal in self._goals if goal not in self._played]
        return self._goals

    def run(self) -> None:
        """Play all that plans lead to."""
        for chapter in self._story.chapters:
            if self.left or self._must_win:
                self._begin(chapter)
                self._tell()
        hoarded = set[str]()
        for chapter in self.cold:
            if chapter not in hoarded:
                hoarded.update(self._hoard(self.cold[chapter]))
        self._pursue_the_rest(list(self.cold)[::_HORIZON], borrows=False)
        self._pursue_the_rest(self.cold)
        self._come_back_later()
        self._run_errands(lambda: _victories(self._unwon()), _FRUITLESS // 2)

    def persist(self, hunches: Collection[Play]) -> None:
        """Go on until all is played, or there is nothing new to try."""
        for play in hunches:
            if self.left and play.scenario in self.cold:
                self._explorer.replay(play)
        if hunches:
            self._pursue_the_rest(self.cold)
        # The more goals there are, the likelier it is that one has a long run of bad luck.
        patience = max(_FRUITLESS, 2 * len(self.cold))
        self._run_errands(lambda: [*self.in_reach(), *_victories(self._unwon())], patience)
        self._run_errands(lambda: _victories(self._unwon_cold()), _FRUITLESS // 3)

    def in_reach(self) -> list[Goal]:
        """The goals that are left, but for those that lie only beyond a chapter never won."""
        if not self._must_win or self._explorer.player.ends_otherwise:
            return self.left
        beyond = self._story.beyond_a_defeat(self._played)
        return [g for g in self.left if not (near := self.near(g)) or not beyond.issuperset(near)]

    def adopt_wins(self) -> None:
        """Plan each victory in turn that was only come upon, from where its play came in."""
        for (first, chapter), trail in list(self._explorer.player.wins.items()):
            if first in self._story.heads and (first, chapter) not in self.wins:
                line = self._explorer.replay(trail.play())
                entry, *later = (one for one in line if one.state.scenario == chapter)
                # Until the chapter has been set up, a plan may be misled.
                hubs = (one for one in later if (at := self._chart.node_of(one)) and at.is_hub)
                any(self._win_from(start, chapter) for start in (entry, *islice(hubs, _TRIES)))

    def hard_goals(self) -> list[Goal]:
        unplayed, misses = (*self.left, *_victories(self._unwon())), self._explorer.misses
        return [g for g in unplayed if self._hardships.is_hard(g) and not misses.is_too_dear(g)]

    def _run_errands(self, wanted: Callable[[], list[Goal]], patience: int) -> None:
        fruitless, errands = 0, self._errands
        while goals := wanted():
            owed = [g for g in goals if errands[g] < _TRIES and self._chart.edges_to[g]]
            if not owed and fruitless >= patience:
                return
            before = self._news()
            goal = min(owed, key=errands.__getitem__) if owed else self._random.choice(goals)
            chapter = self._errand(goal)
            errands.update(self._alike(goal))
            fruitless += 1
            if self._news() != before:
                fruitless = 0
                if self._news()[:2] != before[:2]:
                    self._pursue_the_rest(self.leading_to(chapter))
            self._tell()

    def _news(self) -> tuple[int, ...]:
        return len(self._played), len(self.wins), self._explorer.misses.progress

    def _unwon(self) -> list[tuple[str, str]]:
        """For each first scenario, the first chapter that no play from it has won."""
        chains = ((head, self._story.chain(head)) for head in self._story.heads)
        firsts = ((h, next((c for c in cs if (h, c) not in self.wins), "")) for h, cs in chains)
        return [pair for pair in firsts if pair[1] and self._must_win]

    def _unwon_cold(self) -> list[tuple[str, str]]:
        return [(one, one) for one in self.cold if self._must_win and (one, one) not in self.wins]

    def _begin(self, chapter: str) -> None:
        explorer, entries = self._explorer, self._explorer.entries[chapter]
        players = self._story.program.scenarios[chapter].players.low
        self.cold[chapter] = cold = explorer.open(Opening(chapter, players))
        explorer.sweep(chapter)
        for start in (cold, *entries[:1]):
            explorer.idle(start, _IDLE_STEPS)
        explorer.sweep(chapter)
        for is_wanted in (lambda g: not self._failures[g], lambda g: self._failures[g] < 2):
            for start in (cold, *entries[-1:]):
                self._tour(start, chapter, is_wanted)
        for first, last in dict.fromkeys((*self._unwon(), *self._unwon_cold())):
            if last == chapter:
                self._win(first, chapter)
        self._climb([*entries[:1], cold], [chapter], chapter)

    def _win(self, first: str, chapter: str) -> bool:
        """Try from where the chapter begins, and then from further and further back."""
        chain = self._story.chain(first)
        earlier = chain[: chain.index(chapter)]
        if not earlier:
            return any(self._win_from(self.cold[first], chapter) for _ in range(2))
        starts = self.ways_in(first, chapter)
        starts = (
            list(dict.fromkeys((provisioned(self._explorer, starts[0]), *starts))) if starts else []
        )
        tolls = self._borrowed_victories(chapter)
        if any(self._win_from(start, chapter, tolls) for start in starts):
            return True
        starts = [start for start in starts[:1] if self._rehearse(start, chapter)]
        for back in dict.fromkeys(min(n, len(earlier)) for n in (1, 2, 3)):
            starts += (won.start for won in [self.wins.get((first, earlier[-back]))] if won)
        return any(self._win_from(start, chapter, tolls) for start in starts)

    def _rehearse(self, start: Position, chapter: str) -> bool:
        """Take the step that won the chapter cold, to chart how its ending branches from here."""
        trail = self._explorer.player.wins.get((chapter, chapter))
        goals = self._explorer.replay(trail.play())[-1].goals[:1] if trail else []
        pursuits = (Pursuit(self._explorer, goal, {chapter}) for goal in goals)
        is_taken = any(pursuit.run(start, _WINNING_EFFORT) for pursuit in pursuits)
        self._sweep()
        return is_taken

    def _borrowed_victories(self, chapter: str) -> Tolls:
        """An earlier chapter's ending may win this one too, but leaves its quests to lapse."""
        edges_to = self._chart.edges_to
        earlier = (one for one in self.leading_to(chapter) if one != chapter)
        endings = {edge.source for one in earlier for edge in edges_to[Goal("win", one)]}
        ways = edges_to[Goal("win", chapter)]
        borrowed = {edge: _LAST_RESORT for edge in ways if edge.source in endings}
        return borrowed if len(borrowed) < len(ways) else {}

    def ways_in(self, first: str, chapter: str) -> list[Position]:
        """Where the best-off plays that began with `first` came into a later chapter."""
        chain = self._story.chain(first)
        entries = [e for e in self._explorer.entries[chapter] if e.trail.opening.scenario == first]
        won = self.wins.get((first, chain[chain.index(chapter) - 1]))
        entries += [won.end] if won else []
        return sorted(dict.fromkeys(entries), key=partial(vigour, self._explorer), reverse=True)[:2]

    def _win_from(self, start: Position, chapter: str, tolls: Tolls | None = None) -> bool:
        if success := self.attempt(start, Goal("win", chapter), chapter, tolls):
            self.wins[start.trail.opening.scenario, chapter] = success
        return bool(success)

    def attempt(
        self, start: Position, goal: Goal, last: str, tolls: Tolls | None = None
    ) -> Success | None:
        """Try hard for a goal, going no further than the chapter `last`."""
        is_retry = goal in self._shunned
        pursuit = Pursuit(self._explorer, goal, self.span(start, last), borrows=is_retry)
        pursuit.tolls |= self._shunned.pop(goal, {}) | (tolls or {})
        end = None if start.is_over else pursuit.run(start, _WINNING_EFFORT)
        self._sweep()
        if end is None:
            self._note_failure(goal, pursuit)
            return None
        return Success(start, end, last, pursuit.stops)

    def span(self, start: Position, last: str) -> set[str]:
        chain = self._story.chain(start.state.scenario)
        return set(chain[: chain.index(last) + 1] if last in chain else chain[:1])

    def entry(self, like: Position, chapter: str) -> Position | None:
        """Where a play with the same first scenario came into a chapter."""
        first = like.trail.opening.scenario
        entries = (e for e in self._explorer.entries[chapter] if e.trail.opening.scenario == first)
        return self.cold[chapter] if chapter == first else next(entries, None)

    def _sweep(self) -> None:
        for chapter in self.cold:
            self._explorer.sweep(chapter)

    def _tour(
        self,
        start: Position,
        last: str,
        is_wanted: Callable[[Goal], bool] = bool,
        *,
        borrows: bool = False,
    ) -> None:
        """Pursue whichever goal is nearest, going on from each to the next while that works."""
        position, span, failed = start, self.span(start, last), set[Goal]()
        while not start.is_over:
            reach, aims = None, self._aims(position, is_wanted, failed)
            if aims and not position.is_over and position.state.scenario in span:
                _, reach = Pursuit(self._explorer, (), span, borrows=borrows).plan(position, aims)
            if reach is None and position is start:
                return
            end = None
            if reach:
                goal, chapters = aims[reach.edge], self.span(position, reach.chapter)
                pursuit = Pursuit(self._explorer, goal, chapters, borrows=borrows)
                pursuit.tolls |= self._shunned.get(goal, {})
                end = pursuit.run(position, _EFFORT if position is start else _LIGHT_EFFORT)
                if not end and position is start:
                    failed |= self._alike(goal)
                    self._failures.update(self._alike(goal))
                    self._note_failure(goal, pursuit)
            self._sweep()
            position = self._explorer.drift(end) if end else start

    def _aims(
        self, position: Position, is_wanted: Callable[[Goal], bool], failed: set[Goal]
    ) -> dict[ChartEdge, Goal]:
        chart = self._chart
        chart.guessed = {goal: None for goal in chart.guessed if goal not in self._played}
        return {
            edge: goal
            for goal in chart.guessed
            if goal not in failed and is_wanted(goal)
            for edge in chart.edges_to[goal]
            if not _is_far_off(edge, position)
        }

    def _alike(self, goal: Goal) -> set[Goal]:
        """A choice, and the paragraph that it leads to, fail together."""
        ways = {edge.way for edge in self._chart.edges_to[goal] if edge.way.needs}
        guesses = (e for way in ways for e in way.lore.edges if e.way is way and not e.target)
        return {goal, *(one for edge in guesses for one in edge.goals)}

    def _note_failure(self, goal: Goal, pursuit: Pursuit) -> None:
        """Make the next try go another way."""
        shunned = self._shunned[goal]
        for stop in pursuit.stops:
            shunned[stop.leg.path[-1]] = self._random.uniform(0, _MOST_SHUNNED)
        self._hardships.note(self._alike(goal), pursuit)

    def near(self, goal: Goal) -> list[str]:
        """The chapters in which play has come to where it might be played."""
        sources = (edge.source for edge in self._chart.edges_to[goal] if edge.source)
        chapters = {chapter for source in sources for chapter in source.chapters}
        return sorted(chapters.intersection(self.cold), key=self._story.numbers.__getitem__)

    def _ahead(self, chapter: str) -> list[str]:
        return self._story.chain(chapter)[:_HORIZON]

    def leading_to(self, chapter: str) -> list[str]:
        """The chapters from which a plan can see it."""
        return [one for one in self.cold if chapter in self._ahead(one)]

    def _is_cut_off(self, chapter: str) -> bool:
        """Whether others lead to it, and no play has come in from any."""
        return chapter not in self._story.heads and not self._explorer.entries[chapter]

    def _hoard(self, position: Position) -> list[str]:
        """Play a few chapters, gathering all that any goal ahead needs. Gives those played."""
        explorer, chapters = self._explorer, self._ahead(position.state.scenario)
        for number, chapter in enumerate(chapters):
            if number:
                self._tour(position, chapter)
            edges = (edge for goal in self.left for edge in self._chart.edges_to[goal])
            ahead = (
                e
                for e in edges
                if e.source and not e.source.chapters.isdisjoint(chapters[number + 1 :])
            )
            wanted = {c: 0 for edge in ahead for c in edge.clauses if not self._is_counted(c)}
            if not wanted:
                return chapters[: number + 1]
            while wishes := {
                wish(c): c
                for c in wanted
                if gap_of(c, position.state) and not self._chart.is_fuel(c)
            }:
                _, reach = Pursuit(explorer, (), {chapter}).plan(position, wishes)
                if reach is None:
                    break
                del wanted[clause := wishes[reach.edge]]
                after = Pursuit(explorer, clause, {chapter}).run(position, _EFFORT // 2)
                if after and not after.is_over:
                    position = explorer.drift(after)
                if position.is_over or position.state.scenario != chapter:
                    return chapters[: number + 1]
            success = self.attempt(position, Goal("win", chapter), chapter)
            if success is None:
                return chapters[: number + 1]
            position = success.end
        return chapters

    def _pursue_the_rest(self, firsts: Iterable[str], *, borrows: bool = True) -> None:
        """Those that need something from an earlier chapter, in plays that begin with these."""
        failures = self._failures.copy()
        for chapter in firsts:
            ahead = self._ahead(chapter)

            def is_wanted(goal: Goal, ahead: list[str] = ahead) -> bool:
                """Each has one try, in the first play that can see where it lies."""
                if not failures[goal] == self._failures[goal] < _MOST_FAILURES:
                    return False
                is_first = all(first in ahead for first in self.near(goal)[:1])
                return is_first or self._is_cut_off(ahead[0])

            if any(not set(ahead).isdisjoint(self.near(goal)) for goal in self.left):
                self._tour(self.cold[chapter], ahead[-1], is_wanted, borrows=borrows)
                if ahead[1:] and (won := self.wins.get((chapter, chapter))):
                    self._climb_on(won, ahead[1])
                self._tell()
        self.adopt_wins()
        for head, chapter in self._unwon():
            for later in self._story.chain(chapter):
                if not self._win(head, later):
                    break

    def _come_back_later(self) -> None:
        """A goal may wait on a later chapter than those in which play came near it."""
        tried = set[Goal]()
        for goal in self.left:
            for chapter in self.near(goal) if goal not in tried else ():
                start, chapters = self.cold[chapter], self._ahead(chapter)
                if goal not in self._played and chapters[1:] and not start.is_over:
                    Pursuit(self._explorer, goal, chapters, borrows=True).run(start, _EFFORT)
                    self._sweep()
            tried |= self._alike(goal)
            self._tell()

    def _climb_on(self, won: Success, last: str) -> None:
        """From just before a victory, for the goals of the chapter that follows it."""
        for chapters in ([won.chapter, last], [won.chapter]):
            self._climb([stop.position for stop in won.stops[-1:]], chapters, last)

    def _climb_afresh(self, goal: Goal, last: str) -> None:
        """How high a number can be got turns on the shuffle, and on who is playing."""
        chapter = self.leading_to(last)[-2:][0]
        players = self._story.program.scenarios[chapter].players.low
        start = self._explorer.open(Opening(chapter, players, self._random.randrange(1000)))
        self._failures[goal] = 0
        if chapter != last and (won := self.attempt(start, Goal("win", chapter), chapter)):
            self._climb_on(won, last)
        elif not start.is_over:
            self._climb([start], [chapter], last)

    def _climb(self, starts: list[Position], chapters: list[str], last: str) -> None:
        """For the goals of `last` that want a number to be high or low, which plans are bad at.

        The number is seen to in `chapters`.
        """
        wanting: dict[tuple[Clause, ...], set[Goal]] = defaultdict(set)
        for goal in self._chart.guessed:
            for edge in self._chart.edges_to[goal] if goal not in self._played else ():
                is_there = edge.source and last in edge.source.chapters
                is_there = is_there and self._failures[goal] < _MOST_FAILURES
                if is_there and (counted := tuple(filter(self._is_counted, edge.clauses))):
                    wanting[counted].add(goal)
        for clauses, goals in wanting.items():
            toured: set[object] = set()
            for position in climb(self._explorer, starts, clauses, chapters, _CLIMB_STEPS):
                if position.state.scenario == chapters[-1] and position.spot not in toured:
                    toured.add(position.spot)
                    self._tour(position, last, goals.__contains__)
                if len(toured) == _MOST_SUMMITS or all(goal in self._played for goal in goals):
                    break

    def _is_counted(self, clause: Clause) -> bool:
        keys = {key for _, key in self._explorer.numbers}
        topics = {t[1] if isinstance(t, tuple) else t for need in clause for t in need.topics}
        return not keys.isdisjoint(topics) and not self._chart.is_fuel(clause)

    def _start(self, chapter: str) -> Position:
        """Any way into a chapter: from the one before, or cold with any players and shuffle."""
        entries, random = self._explorer.entries[chapter], self._random
        if entries and random.random() < 0.5:
            return random.choice(entries)
        low, high = self._story.program.scenarios[chapter].players
        players = random.choice([low, random.randint(low, min(high, low + 3))])
        is_kind = not self._story.touched_in_encounters or random.random() < 0.7
        return self._explorer.open(Opening(chapter, players, random.randrange(1000), is_kind))

    def gather(self, position: Position, errands: int, last: str) -> Position:
        """Do some of the story's deeds, or lay in some numbers, at random."""
        explorer, random = self._explorer, self._random
        for _ in range(errands):
            if position.is_over:
                break
            chapter = position.state.scenario
            nodes = self._chart.story_nodes[chapter]
            aims: list[Aim] = [e for node in nodes for e in node.edges if e.effect.changes]
            if explorer.numbers and (not aims or random.random() < 0.3):
                cell = random.choice(explorer.numbers)
                aims = [(Holding(cell, (read(position.state, cell) or 0) + 3, ">="),)]
            if aims:
                pursuit = Pursuit(explorer, random.choice(aims), {chapter})
                position = pursuit.run(position, _LIGHT_EFFORT) or position
        explorer.wander(position, _WANDERING_STEPS)
        self._sweep()
        return position

    def _errand(self, goal: Goal) -> str:
        """Try for a goal from a new start, in one of a few ways. Gives the chapter aimed at."""
        explorer, random, tries = self._explorer, self._random, self._errands[goal]
        near = [goal.id] if goal.sort == "win" else self.near(goal) or list(self.cold)
        last = random.choice(near)
        before, edges = self.leading_to(last), self._chart.edges_to[goal]
        if tries % 3 and edges and all(_is_far_off(e, self.cold[last]) for e in edges):
            self._climb_afresh(goal, last)
            return last
        is_direct = tries % 3 < 2 and bool(edges)
        if goal.sort == "win":
            position = self._start(random.choice([last, random.choice(before)]))
        elif is_direct:
            position = self._start(before[0] if tries % 3 == 0 else random.choice(before))
            last = self._ahead(position.state.scenario)[-1] if tries % 3 == 0 else last
        else:
            position = self._start(random.choice([last, random.choice(before)]))
        if not is_direct:
            position = explorer.wander(position, random.choice([0, 3, 10]))
            position = self.gather(position, random.randint(0, 6), last)
        if position.is_over:
            return last
        if goal.sort == "win":
            self._win_from(position, last)
        else:
            pursuit = Pursuit(explorer, goal, self.span(position, last), borrows=True)
            pursuit.tolls |= self._shunned.pop(goal, {})
            if not pursuit.run(position, _EFFORT):
                self._note_failure(goal, pursuit)
            self._sweep()
        return last


def _is_lasting(need: Precondition) -> bool:
    is_a_card = isinstance(need, Price) and any(topic[0] == "#" for topic in need.topics)
    return is_a_card or isinstance(need, Condition)


def _victories(unwon: Iterable[tuple[str, str]]) -> list[Goal]:
    return [Goal("win", chapter) for _, chapter in unwon]


def _is_far_off(edge: ChartEdge, position: Position) -> bool:
    """Whether it is a guess that waits on a number, which is left to `climb`."""
    needs = () if edge.target else edge.lore.needs
    return any(need.sign != "==" and need.gap(position.state) > 1 for need in needs)
