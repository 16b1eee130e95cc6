"""Searches a program's real play, and says what was played and what went wrong."""

import gc
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from tablewright.engine.story import YesOrNo
from tablewright.program.model import Program
from tablewright.search.carrying import Carrier
from tablewright.search.cells import Cell, CellChange, changes
from tablewright.search.chart import Chart
from tablewright.search.coarse_keys import CoarseKeys, clocks_of
from tablewright.search.covering import Coverer
from tablewright.search.deals import hopeless_deal
from tablewright.search.delays import ticks_of
from tablewright.search.enumeration import StateGraph, TooLargeError, UnknownClockError
from tablewright.search.evidence import FreeLoop, NoReturn
from tablewright.search.exploring import Explorer
from tablewright.search.free_loops import free_loops
from tablewright.search.gates import Gates
from tablewright.search.hardship import hanging_on
from tablewright.search.misses import Miss, Misses
from tablewright.search.place_tests import place_tests
from tablewright.search.playing import Opening, Player, PlayTrail, SearchSpentError
from tablewright.search.second_opinion import SecondOpinion
from tablewright.search.spoiling import Spoiler
from tablewright.search.story import Goal, Storyline
from tablewright.search.takers import taker_of
from tablewright.search.whereabouts import Whereabouts
from tablewright.source.findings import Finding, Play
from tablewright.source.work import Progress, unwatched

_STEPS, _STEPS_A_PARAGRAPH = 80_000, 300
_PROBING_STEPS = 200
#: A campaign that plans have dealt with in fewer has each step of its story judged too.
_FEW_STEPS = 15_000
#: Every state is visited only if random play changes no more values than this.
_FEW_CELLS = 20
_MOST_SEATINGS = 4
_TRIES_TO_WIN_ON = 3


@dataclass(slots=True, repr=False)
class PlaySurvey:
    #: All that there is to play.
    goals: tuple[Goal, ...]
    trails: Mapping[Goal, PlayTrail]
    steps: int = 0
    #: Whether the search stopped for want of steps, and not for want of anything new to try.
    ran_out: bool = False
    #: How many states there are, if every one was visited.
    states: int | None = None
    #: By each scenario, a play that begins with it and wins as many as any did, and those won.
    furthest: dict[str, tuple[PlayTrail | None, list[str]]] = field(default_factory=dict)
    no_returns: list[NoReturn] = field(default_factory=list)
    free_loops: list[FreeLoop] = field(default_factory=list)
    #: Games that cannot be won as they were dealt, though others can.
    hopeless_deals: list[PlayTrail] = field(default_factory=list)
    #: By paragraph, a play that is stuck there. By each fault in the rules, a play that meets it.
    stuck: dict[str, PlayTrail] = field(default_factory=dict)
    faults: dict[Finding, PlayTrail] = field(default_factory=dict)
    #: How near play came to each goal, and the most of each number that the players ever held.
    misses: Mapping[Goal, list[Miss]] = field(default_factory=dict)
    most: Mapping[str, int] = field(default_factory=dict)
    #: By scenario: the card's steps that ended most of the plays that were lost in it.
    lost_to: dict[str, str] = field(default_factory=dict)
    #: Whether any play came to a neutral ending.
    ends_otherwise: bool = False
    #: The goals that plays only fell short of, and what hangs on them, as `hanging_on` names them.
    hard: set[str] = field(default_factory=set)
    #: The unplayed goals that lie only beyond a chapter which no play has won.
    beyond: set[Goal] = field(default_factory=set)
    #: Cards that were seen to lie in some zone.
    dealt: set[str] = field(default_factory=set)
    #: The keys of the actions that were seen to move the players.
    movers: list[str] = field(default_factory=list)
    #: By unplayed place: a term that held of every place come to, and never of this one.
    place_tests: dict[str, str] = field(default_factory=dict)
    #: By unplayed goal that only time is lacking for: the number that runs out.
    too_late: dict[Goal, Cell] = field(default_factory=dict)

    def play(self, goal: Goal) -> Play | None:
        """A play whose last choice brings the goal about."""
        return self.trails[goal].play() if goal in self.trails else None

    @property
    def unplayed(self) -> list[Goal]:
        return [goal for goal in self.goals if goal not in self.trails]

    def is_sound(self, skipped: Collection[Goal]) -> bool:
        """Whether all was played that could be, and nothing went wrong."""
        faults = self.no_returns, self.free_loops, self.stuck, self.faults, self.ran_out
        is_faulty = any(faults) or self.hopeless_deals
        return not is_faulty and all(goal in skipped for goal in self.unplayed)


def usual_budget(program: Program) -> int:
    return _STEPS + _STEPS_A_PARAGRAPH * len(program.paragraphs)


def survey(
    program: Program,
    budget: int | None = None,
    progress: Progress = unwatched,
    only: Collection[Goal] = (),
    *,
    skip: Collection[Goal] = (),
    hunches: Collection[Play] = (),
    enumerates: bool = True,
    gates: Gates | None = None,
) -> PlaySurvey:
    """`progress` is told how many goals have been played.

    With `only`, it stops at those goals and looks for no faults. No effort goes on those in `skip`.
    `hunches` are plays of an earlier version, which are replayed if anything is left unplayed.
    `gates` are the program's, for a caller who must know those that the misses refer to.
    """
    with _not_collecting():
        search = _Search(Storyline(program), budget or usual_budget(program), progress, gates)
        return search.run(only, skip, hunches, enumerates)


def hopeless_play(program: Program, first: str, goals: Sequence[Goal]) -> Play | None:
    """A real play that does these in turn, if one is found and no victory is found after it."""
    with _not_collecting(), suppress(SearchSpentError):
        opinion = _Search(Storyline(program), usual_budget(program), unwatched).opinion
        if (end := opinion.following(first, goals)) and not opinion.can_win(end):
            return end.trail.play()
    return None


def winning_on(program: Program, play: Play, chapter: str) -> Play | None:
    """A play that goes on from this one to win a later chapter, if one is found."""
    with _not_collecting(), suppress(SearchSpentError):
        return _Search(Storyline(program), usual_budget(program), unwatched).win_on(play, chapter)
    return None


class _Search:
    def __init__(
        self, story: Storyline, budget: int, progress: Progress, gates: Gates | None = None
    ) -> None:
        self._story, self._progress, self._gates = story, progress, gates or Gates(story)
        self._probed, self._is_shuffled = _probe(story)
        self._whereabouts = Whereabouts(story, self._probed)
        self._player = Player(story, self._whereabouts, budget)
        self._player.ticks = ticks_of(self._probed)
        self._misses = Misses(story, self._gates, self._player.played)
        self._chart = Chart(story, self._gates, self._whereabouts)
        self._found = PlaySurvey(
            (), self._player.played, misses=self._misses.to, most=self._misses.most
        )

    def run(
        self,
        only: Collection[Goal],
        skip: Collection[Goal],
        hunches: Collection[Play],
        enumerates: bool,
    ) -> PlaySurvey:
        found, player = self._found, self._player
        found.goals = tuple(only or (*self._story.goals(), *self._whereabouts.all_goals()))
        is_small = enumerates and len({c.cell for c in self._probed}) <= _FEW_CELLS
        try:
            if is_small and self._is_shuffled and self._story.has_victory and not only:
                self._try_deals()
            if not (is_small and not self._is_shuffled and self._visit_every_state()):
                self._search(
                    [goal for goal in found.goals if goal not in skip], hunches, bool(only)
                )
        except SearchSpentError:
            found.ran_out = True
        found.steps, player.budget = player.steps, player.steps * 2 + _STEPS
        for first in self._story.chapters:
            won = self._won(first)
            trail, planned = found.furthest.get(first, (None, None))
            if planned != won or self._is_crowded(trail):
                found.furthest[first] = player.wins[first, won[-1]] if won else None, won
        if not (only or found.ran_out):
            found.too_late = self._too_late(skip)
        found.faults, found.ends_otherwise = player.faults, player.ends_otherwise
        found.lost_to = dict(self._lost_to())
        found.stuck = {id_: trail for id_, trail in player.stuck.items() if self._is_sure(trail)}
        sure = (one for one in found.no_returns if self._is_sure(one.trail))
        laid = map(self._with_taker, sure)
        once = {(f.goal, f.taker or f.step.kind, f.lost): f for f in reversed([*laid])}
        found.no_returns = [*reversed(once.values())]
        self._progress(len(found.goals), len(found.goals))
        return found

    def win_on(self, play: Play, chapter: str) -> Play | None:
        explorer, goal = Explorer(self._player, self._chart, self._misses), Goal("win", chapter)
        coverer = Coverer(explorer, [goal], self._tell, must_win=False)
        coverer.run()
        start = explorer.replay(play)[-1]
        tries = (coverer.attempt(start, goal, chapter) for _ in range(_TRIES_TO_WIN_ON))
        return next((success.end.trail.play() for success in tries if success), None)

    def _won(self, first: str) -> list[str]:
        return [one for one in self._story.chain(first) if (first, one) in self._player.wins]

    def _is_crowded(self, trail: PlayTrail | None) -> bool:
        return bool(trail and self._story.is_crowded(*trail.opening[:2]))

    def _lost_to(self) -> Iterator[tuple[str, str]]:
        """Not so where a shut door bars the victory, since plays then only wait for the end."""
        played, misses = self._player.played, self._misses.to
        shut = (
            goal
            for goal, some in misses.items()
            if goal not in played and any(m.trail and not m.held >= {*m.gate.needs} for m in some)
        )
        barred = hanging_on(shut, self._story, self._gates, played, misses)
        for chapter, causes in self._player.defeats.items():
            [(key, count)] = causes.most_common(1)
            if key and 2 * count > causes.total() and chapter not in barred:
                yield chapter, key

    def _too_late(self, skip: Collection[Goal]) -> dict[Goal, Cell]:
        story, late = self._story, dict[Goal, Cell]()
        for head in story.heads if story.may_have_a_deadline or self._found.states else ():
            unwon = (Goal("win", one) for one in story.chain(head) if one not in self._won(head))
            if goals := {*self._found.unplayed, *unwon}.difference(skip) & {*self._found.goals}:
                unwon_first = [one for one in story.chain(head) if one not in self._won(head)][:1]
                for chapter in dict.fromkeys((*unwon_first, head)):
                    late |= self.opinion.too_late(chapter, goals)
        return late

    @cached_property
    def opinion(self) -> SecondOpinion:
        clocks = clocks_of(self._story, self._player, self._probed, _PROBING_STEPS)
        keys = CoarseKeys(self._story, self._gates, clocks, self._chart.hubs)
        return SecondOpinion(self._story, self._gates, self._player, keys, self._misses)

    def _is_sure(self, trail: PlayTrail) -> bool:
        """No fault is reported that rests on what a reader answers, which may be anything."""
        asked = (position.state.pending for position in self._player.replay(trail.play()))
        return not any(pending and isinstance(pending.asker, YesOrNo) for pending in asked)

    def _with_taker(self, fault: NoReturn) -> NoReturn:
        *_, before, _ = self._player.replay(fault.trail.play())
        taker = taker_of(self._story, before.state, fault.trail.choice, fault.lost)
        return fault._replace(taker=taker)

    def _tell(self) -> None:
        goals, played = self._found.goals, self._player.played
        self._progress(min(sum(goal in played for goal in goals), len(goals) - 1), len(goals))

    def _try_deals(self) -> None:
        player = self._player
        before = player.steps
        player.budget += _STEPS
        for head in self._story.heads:
            if deal := hopeless_deal(self._story, self._gates, player, self._misses, head):
                self._found.hopeless_deals.append(deal)
        # These steps are counted apart, so that the search has as many as ever.
        player.steps, player.budget = before, player.budget - _STEPS

    def _visit_every_state(self) -> bool:
        story, found, player = self._story, self._found, self._player
        states, limit = 0, player.budget * 3 // 4
        no_returns: dict[object, NoReturn] = {}
        for chapter in story.chapters:
            low, high = story.program.scenarios[chapter].players
            for players in range(low, high + 1):
                try:
                    if players >= low + _MOST_SEATINGS:
                        raise TooLargeError
                    opening = Opening(chapter, players)
                    graph = StateGraph(
                        story, self._gates, player, self._misses, opening, limit - player.steps
                    )
                    for one in graph.no_returns() if chapter in story.heads else ():
                        no_returns.setdefault((one.goal, one.step.kind), one)
                except (TooLargeError, UnknownClockError):
                    found.no_returns += no_returns.values()
                    return False
                states += len(graph.positions)
                self._tell()
        found.states, found.no_returns = states, list(no_returns.values())
        return True

    def _search(self, goals: list[Goal], hunches: Collection[Play], only_covers: bool) -> None:
        story, found = self._story, self._found
        explorer = Explorer(self._player, self._chart, self._misses)
        # What was played while visiting every state will not be sought, yet must be on the chart.
        for play in dict.fromkeys([trail.play() for trail in self._player.played.values()]):
            explorer.replay(play)
        few = self._player.steps + _FEW_STEPS
        coverer = Coverer(explorer, goals, self._tell, must_win=not only_covers)
        try:
            coverer.run()
            spoiler = Spoiler(explorer, coverer, self.opinion)
            if not only_covers:
                # A way to win that has yet to be played would be taken for none.
                Carrier(explorer, coverer).play_the_rest()
                found.free_loops += free_loops(explorer, coverer, self.opinion)
                found.no_returns = list(filter(None, map(self.opinion.review, found.no_returns)))
                if not found.no_returns:
                    for one in spoiler.no_returns():
                        found.no_returns.append(one)
            coverer.persist(hunches)
            # Plans have nothing new to try, which running out in what follows must not hide.
            self._player.budget = max(self._player.budget, self._player.steps + _STEPS)
            self._think_again(explorer, coverer, spoiler, only_covers, self._player.steps < few)
            moves = (
                w.answer for n in explorer.chart.nodes.values() for w in n.ways.values() if w.moves
            )
            found.movers = sorted({move[0] for move in moves if isinstance(move, tuple)})
            hard = [goal for goal in coverer.hard_goals() if not self.opinion.rules_out(goal)]
            found.hard = hanging_on(hard, story, self._gates, found.trails, found.misses)
            found.dealt = {thing.partition("#")[0] for thing in explorer.dealt}
            found.beyond = {*coverer.left}.difference(coverer.in_reach())
            found.place_tests = place_tests(explorer.chart, found.unplayed)
        finally:
            for first in coverer.cold:
                won = [one for one in story.chain(first) if (first, one) in coverer.wins]
                found.furthest[first] = coverer.wins[first, won[-1]].end.trail if won else None, won

    def _think_again(
        self,
        explorer: Explorer,
        coverer: Coverer,
        spoiler: Spoiler,
        only_covers: bool,
        is_small: bool,
    ) -> None:
        """Plans may be misled, so all that they have failed to do is tried another way."""
        story, found, opinion = self._story, self._found, self.opinion
        for head in story.heads:
            last = story.chain(head)[-1]
            if coverer.left or (
                story.has_victory and not only_covers and last not in self._won(head)
            ):
                opinion.explore(head)
        if only_covers or not story.has_victory:
            Carrier(explorer, coverer).play_the_rest()
            return
        for first in story.chapters:
            last = story.chain(first)[-1] if first in story.heads else first
            if last not in self._won(first) or self._is_crowded(self._player.wins[first, last]):
                opinion.win(first, last)
            for chapter in story.chain(first)[1:] if first in story.heads else ():
                if chapter not in self._won(first):
                    opinion.win_from(coverer.ways_in(first, chapter), chapter)
        coverer.adopt_wins()
        Carrier(explorer, coverer).play_the_rest()
        if not found.no_returns:
            # A chapter may have been hard to win just because the one before is won too soon.
            found.no_returns += spoiler.no_returns()

        def can_plan(trail: PlayTrail, goal: Goal) -> bool:
            position = explorer.replay(trail.play())[-1]
            last = goal.id if goal.sort == "win" else story.chain(position.state.scenario)[-1]
            return bool(coverer.attempt(position, goal, last))

        for head in story.heads if is_small else ():
            if won := self._won(head):
                # These steps are counted apart, so that they never leave the search unfinished.
                self._player.budget += _STEPS
                found.no_returns += list(
                    opinion.no_returns(head, won[-1], can_plan, found.no_returns)
                )
                if story.may_have_a_deadline and not found.no_returns:
                    found.no_returns += opinion.delays(head, won[-1], can_plan)


def _probe(story: Storyline) -> tuple[list[CellChange], bool]:
    """What a little random play changes, and whether it shuffles anything."""
    player, random = Player(story, Whereabouts(story, ()), _PROBING_STEPS), Random(0)
    found, is_shuffled = list[CellChange](), False
    with suppress(SearchSpentError):
        while story.heads:
            head = random.choice(story.heads)
            position = player.open(Opening(head, story.program.scenarios[head].players.low))
            while pending := position.state.pending:
                after = player.take(position, random.randrange(len(pending.answers)))
                found += changes(position.state, after.state)
                position, is_shuffled = after, is_shuffled or bool(after.state.random)
    return found, is_shuffled


@contextmanager
def _not_collecting() -> Iterator[None]:
    """A search makes many objects and few cycles, so collecting meanwhile would only slow it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()
