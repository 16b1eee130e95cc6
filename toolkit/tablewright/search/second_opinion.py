"""Makes up for what plans get wrong, by trying every option as far as a few thousand steps go."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from tablewright.search.cells import Cell
from tablewright.search.coarse_graph import CoarseGraph, Crossing
from tablewright.search.coarse_keys import CoarseKeys
from tablewright.search.delays import Delay, delay_of, ticks_in
from tablewright.search.evidence import NoReturn, StepTaken, step_between
from tablewright.search.gates import Gates
from tablewright.search.losses import what_is_lost
from tablewright.search.misses import Misses
from tablewright.search.needs import Clause, gap_of, is_spent, topics_in
from tablewright.search.playing import Opening, Player, PlayTrail, Position
from tablewright.search.story import Goal, Storyline
from tablewright.search.takers import taker_of

#: In steps: for a whole campaign, for one goal from one position, and for judging all suspects.
_EXPLORING, _SEEKING, _JUDGING = 4_000, 3_000, 20_000
_RACING, _MOST_DELAYS = 8_000, 4
#: How often one step is judged, how many are told, and how far back the blame may be moved.
_TRIES, _MOST_TOLD, _FURTHEST_BACK = 2, 3, 8

#: Whether a plan leads from the end of a play to a goal.
CanPlan = Callable[[PlayTrail, Goal], bool]


class SecondOpinion:
    def __init__(
        self, story: Storyline, gates: Gates, player: Player, keys: CoarseKeys, misses: Misses
    ) -> None:
        self._story, self._gates, self._player, self._keys = story, gates, player, keys
        self._graph = partial(CoarseGraph, player, keys, misses)
        self._misses = misses
        self._explored: dict[str, CoarseGraph] = {}
        self._spared: dict[str, CoarseGraph] = {}

    def _open(self, chapter: str, more_players: int = 0) -> Position:
        players = self._story.program.scenarios[chapter].players.low
        return self._player.open(Opening(chapter, players + more_players))

    def explore(self, head: str) -> CoarseGraph:
        """Play whatever can be come to from the start of a campaign."""
        if head not in self._explored:
            self._explored[head] = graph = self._graph(self._open(head))
            list(graph.explore(_EXPLORING))
        return self._explored[head]

    def win(self, first: str, last: str) -> None:
        if first not in self._explored or not self._explored[first].is_whole:
            self._graph(self._open(first)).seek(_meeting(Goal("win", last)), _SEEKING)
        low, high = self._story.program.scenarios[first].players
        if high > low and first in self._story.heads and (first, last) not in self._player.wins:
            self._graph(self._open(first, 1)).seek(_meeting(Goal("win", last)), _SEEKING)

    def win_from(self, starts: Iterable[Position], chapter: str) -> None:
        for start in starts:
            if self._graph(start).seek(_meeting(Goal("win", chapter)), _SEEKING):
                return

    def taking(self, action: str, start: Position) -> PlayTrail | None:
        way = self._graph(start).seek(lambda crossing: crossing.step.action == action, _SEEKING)
        return way[-1].after.trail if way else None

    def following(self, first: str, goals: Sequence[Goal]) -> Position | None:
        """The end of a play that does these in turn, and little else."""
        position = self._open(first)
        done = iter(position.goals)
        for goal in goals:
            if goal not in done:
                crossings = self._graph(position).explore(_SEEKING)
                if not (found := next((c for c in crossings if goal in c.step.goals), None)):
                    return None
                position = found.after
                done = iter(found.step.goals[found.step.goals.index(goal) + 1 :])
        return position

    def can_win(self, position: Position) -> bool:
        last = self._story.chain(position.state.scenario)[-1]
        return self.can_meet(position, Goal("win", last))

    def can_meet(self, position: Position, goal: Goal) -> bool:
        return bool(self._graph(position).seek(_meeting(goal), _SEEKING))

    def too_late(self, head: str, goals: Collection[Goal]) -> dict[Goal, Cell]:
        """Those that can be played if time never runs out, each with the number that keeps it."""
        crossings = self._timeless(head).crossings
        return {g: c.spared for c in crossings if c.spared for g in c.step.goals if g in goals}

    def rules_out(self, goal: Goal) -> bool:
        """Whether every coarse state was tried, with time to spare, and none had what it lacks."""
        misses = self._misses.to.get(goal, ())
        lacked = {t for miss in misses for clause in miss.failed for t in topics_in(clause)}
        if not lacked or not lacked.isdisjoint((*self._keys.clocks, *self._misses.most)):
            return False
        graphs = map(self._timeless, self._story.heads)
        return all(
            self._is_final(graph) and all(goal not in c.step.goals for c in graph.crossings)
            for graph in graphs
        )

    def _is_final(self, graph: CoarseGraph) -> bool:
        # Where food and the like are left out too, the one play of each state may have run short.
        return graph.is_whole and len(self._keys.clocks) <= 1

    def _timeless(self, head: str) -> CoarseGraph:
        if head not in self._spared:
            self._spared[head] = graph = self._graph(self._open(head), spares_time=True)
            list(graph.explore(_EXPLORING))
        return self._spared[head]

    def review(self, fault: NoReturn) -> NoReturn | None:
        """One that plans have found: as it is, or laid to an earlier step, or shown to be none."""
        line = list(self._player.replay(fault.trail.play()))
        is_met = _meeting(fault.goal)
        if self._graph(line[-1], spares_time=True).seek(is_met, _SEEKING):
            return None
        # In one deal a card's coming may be sure long before, yet the card is what to mend.
        taker = taker_of(self._story, line[-2].state, fault.trail.choice, fault.lost)
        if taker or not self._is_of_the_story(fault.step):
            return fault._replace(taker=taker)
        for at in range(len(line) - 1, max(len(line) - _FURTHEST_BACK, 0), -1):
            graph = self._graph(line[at - 1])
            if way := graph.seek(is_met, _SEEKING):
                step = step_between(line[at - 1], line[at])
                judged = self._judge(line[at - 1], step, line[at], fault.goal, way)
                # With no loss to show, it may only be that a coarse state hid the quicker play.
                if not judged or not (judged.lost or judged.cut_off):
                    return fault if at == len(line) - 1 else None
                # What was seen to go is the cause, and the rest only follows from it.
                is_cause = _was_held(fault, line[-2]) and not _was_held(judged, line[at - 1])
                return judged._replace(lost=fault.lost) if is_cause else judged
            if not graph.is_whole:
                break
        return fault

    def no_returns(
        self, head: str, last: str, can_plan: CanPlan, known: Collection[NoReturn]
    ) -> Iterator[NoReturn]:
        """Each step that may be one is taken as early as it can be, and judged."""
        graph, limit = self.explore(head), self._player.steps + _JUDGING
        told, losses = {one.step.kind for one in known}, {one.lost for one in known if one.lost}
        takings = [one.lost for one in known if one.lost and one.taker]
        quests = (Goal("finish", id_) for id_ in self._story.quests)
        for goal in (Goal("win", last), *(g for g in quests if g in self._player.played)):
            tries: Counter[Hashable] = Counter()
            for crossing in self._suspects(graph, goal):
                if len(told) >= _MOST_TOLD or self._player.steps > limit:
                    return
                kind = crossing.step.kind
                tries[kind] += 1
                if kind in told or tries[kind] > _TRIES or can_plan(crossing.after.trail, goal):
                    continue
                before = graph.positions[crossing.source]
                fault = self._judge(before, crossing.step, crossing.after, goal, taken=takings)
                if fault and fault.lost not in losses:
                    told.add(kind)
                    yield fault

    def delays(self, head: str, last: str, can_plan: CanPlan) -> Iterator[NoReturn]:
        """The long steps after which every play was tried, and a win needed more time."""
        graph, goal = self.explore(head), Goal("win", last)
        ticks = ticks_in(self._player.replay(self._player.wins[head, last].play()))
        is_met, earliest = _meeting(goal), dict[Hashable, tuple[Crossing, Delay]]()
        for one in (one for one in graph.crossings if not one.after.is_over):
            if delay := delay_of(graph.positions[one.source].state, one.after.state, ticks):
                earliest.setdefault(one.step.kind, (one, delay))
        for crossing, (clock, rise) in islice(earliest.values(), _MOST_DELAYS):
            before, after = graph.positions[crossing.source], crossing.after
            if not self._is_of_the_story(crossing.step) or can_plan(after.trail, goal):
                continue
            race = partial(self._graph, races=(clock, rise))
            if (ahead := race(after)).seek(is_met, _RACING) or not ahead.is_whole:
                continue
            way = self._graph(after, spares_time=True).seek(is_met, _SEEKING)
            is_late = bool(way) and way[-1].spared == clock
            if is_late and (can_plan(before.trail, goal) or race(before).seek(is_met, _RACING)):
                yield NoReturn(after.trail, crossing.step, goal, None, (), delay=(clock, rise))

    def _suspects(self, graph: CoarseGraph, goal: Goal) -> list[Crossing]:
        """The story's steps after which no way to the goal is known. The likeliest come first."""
        is_met = _meeting(goal)
        hopeful = graph.leading_to(is_met)
        # To turn down what a card offers changes nothing, yet the card may not come again.
        drawn = (c for c in graph.crossings if any(goal.sort == "run" for goal in c.step.goals))
        offers = {c.target for c in drawn if any(goal.sort == "read" for goal in c.step.goals)}
        is_mapped = any(position.spot for position in graph.positions)
        suspects = [
            crossing
            for crossing in graph.crossings
            if crossing.target not in hopeful
            and (crossing.source in hopeful or not graph.is_whole)
            and not (crossing.after.is_over or is_met(crossing))
            and (graph.changes_anything(crossing) or crossing.source in offers)
            and self._is_of_the_story(crossing.step)
            # How the game is set up is judged by plans, which this search would only guess at.
            and (graph.positions[crossing.source].spot or not is_mapped)
            and self._is_at_stake(goal, crossing.after)
        ]
        return sorted(suspects, key=lambda crossing: crossing.source not in hopeful)

    def _is_of_the_story(self, step: StepTaken) -> bool:
        """Not so a walk or a wait, which cost only time."""
        is_own_action = Goal("act", step.action) in self._gates.actions
        return is_own_action or any(goal.sort != "place" for goal in step.goals)

    def _is_at_stake(self, goal: Goal, position: Position) -> bool:
        if goal.sort == "finish":
            return self._story.is_under_way(goal.id, position.state)
        return goal.id in self._story.chain(position.state.scenario)

    def _judge(
        self,
        before: Position,
        step: StepTaken,
        after: Position,
        goal: Goal,
        way: Sequence[Crossing] = (),
        taken: Collection[Clause] = (),
    ) -> NoReturn | None:
        """The same search must find the goal from before the step, and fail from after it.

        A `way` from before it may be known already, and so may what cards have `taken`.
        """
        is_met, ahead = _meeting(goal), self._graph(after, spares_time=True)
        if ahead.seek(is_met, _SEEKING) or all(c.target > c.source for c in ahead.crossings):
            return None
        drawn = (c for c in ahead.crossings if any(goal.sort == "run" for goal in c.step.goals))
        changed = ((ahead.positions[c.source].state, c.after.state) for c in drawn)
        if any(is_spent(clause, *states) for states in changed for clause in taken):
            return None
        way = way or self._graph(before).seek(is_met, _SEEKING // (1 if ahead.is_whole else 3))
        if not way:
            return None
        steps = [(crossing.step, crossing.after) for crossing in way]
        lost, cut_off = what_is_lost(self._gates, before, step, steps, ahead.positions)
        if any(not need.topics.isdisjoint(self._keys.clocks) for need in lost or ()):
            return None
        if goal.sort == "win":
            won = {done for crossing in ahead.crossings for done in crossing.step.goals}
            chapters = (Goal("win", id_) for id_ in self._story.chain(after.state.scenario))
            goal = next((one for one in chapters if one not in won), goal)
        is_shown = lost or cut_off or self._is_final(ahead)
        return NoReturn(after.trail, step, goal, lost, cut_off) if is_shown else None


def _was_held(fault: NoReturn, before: Position) -> bool:
    return bool(fault.lost and not gap_of(fault.lost, before.state))


def _meeting(goal: Goal) -> Callable[[Crossing], bool]:
    def is_met(crossing: Crossing) -> bool:
        result = crossing.after.state.result
        ends_well = goal.sort == "win" and result is not None and result.ending != "defeat"
        return ends_well or goal in crossing.step.goals

    return is_met
