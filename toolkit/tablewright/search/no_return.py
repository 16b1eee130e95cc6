"""Judges whether a goal has been put out of reach, and finds the step that did it.

A step is blamed only if every try from after it fails, and the chart shows why.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise
from math import inf

from tablewright.search.covering import Coverer, Success
from tablewright.search.evidence import NoReturn, step_between
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, gap_of, is_spent
from tablewright.search.planning import Planner, times_needed
from tablewright.search.playing import Position
from tablewright.search.prospects import Prospect, prospect
from tablewright.search.pursuit import Aim, Pursuit
from tablewright.search.second_opinion import SecondOpinion
from tablewright.search.state_keys import StateKeys
from tablewright.search.story import Goal

EFFORT = 700
_TRIES, _WAITS, _STATES_AHEAD = 5, 2, 500


class Judge:
    def __init__(self, explorer: Explorer, coverer: Coverer, opinion: SecondOpinion) -> None:
        self.explorer, self.coverer, self._opinion = explorer, coverer, opinion
        self._story = explorer.story
        #: What steps have already been blamed for losing, on the way to a victory.
        self.losses: set[Clause] = set()

    def run(self, start: Position, aim: Aim, last: str, effort: int = EFFORT) -> Position | None:
        found = Pursuit(self.explorer, aim, self.coverer.span(start, last)).run(start, effort)
        return found and self.explorer.drift(found)

    def plan(self, position: Position, goal: Goal, last: str) -> tuple[Planner, bool]:
        pursuit = Pursuit(self.explorer, goal, self.coverer.span(position, last))
        planner, reach = pursuit.plan(position)
        return planner, reach is not None

    def of_position(
        self, position: Position, goal: Goal, success: Success, undone: Clause | None = None
    ) -> NoReturn | None:
        """`success` is a play that met the goal, and `undone` what this one has done away with."""
        last, explorer = success.chapter, self.explorer
        position = explorer.to_a_hub(position)
        if (
            goal.sort == "finish"
            and not position.is_over
            and not self._is_at_stake(position, goal, last)
        ):
            position = self.run(position, Goal("begin", goal.id), last, EFFORT // 4) or position
            position = explorer.to_a_hub(position)
        told = [clause for clause in self.losses if clause is not undone]
        if not (dead_ends := self._dead_ends(position, goal, last, told)):
            return None
        found = self._blame(position, goal, success, dead_ends[0])
        if not found and undone and position.state.scenario != last:
            # A plan that looks into a later chapter may fail for reasons of its own.
            steps = pairwise(explorer.replay(position.trail.play()))
            spending = [step for step in steps if _is_spent(undone, *step)]
            return self.of_loss(*spending[-1], undone, goal, success) if spending else None
        return found

    def of_loss(
        self, before: Position, after: Position, clause: Clause, goal: Goal, success: Success
    ) -> NoReturn | None:
        """For a step that leaves a clause unmet, which every plan needs and none can get back."""
        last, here = success.chapter, self.explorer.to_a_hub(after)
        while self._is_at_stake(here, goal, last):
            chapter = here.state.scenario
            if not gap_of(clause, here.state) or self.run(here, clause, chapter):
                return None
            if chapter == last:
                is_vital = self._is_vital(clause, goal, success)
                dead_ends = self._dead_ends(here, goal, last) if is_vital else ()
                if any(clause in _wanting(one) for one in dead_ends):
                    return NoReturn(after.trail, step_between(before, after), goal, clause, ())
                return None
            if not (won := self.run(here, Goal("win", chapter), chapter)):
                return None
            here = self.explorer.to_a_hub(won)
        return None

    def _is_vital(self, clause: Clause, goal: Goal, success: Success) -> bool:
        """Whether no play does without it, from where the play that succeeded began its chapter."""
        stops = (stop.position for stop in success.stops)
        start = next((one for one in stops if one.state.scenario == success.chapter), None)
        pursuit = Pursuit(self.explorer, goal, [success.chapter], borrows=True)
        if start is None or pursuit.plan(start)[1] is None:
            return False
        edges = (edge for node in self.explorer.chart.nodes.values() for edge in node.edges)
        anywhere = self.explorer.chart.edges_to[goal]
        pursuit.tolls |= {edge: inf for edge in (*edges, *anywhere) if clause in edge.clauses}
        return pursuit.run(start, EFFORT) is None

    def _is_at_stake(self, position: Position, goal: Goal, last: str) -> bool:
        if position.is_over or goal in position.goals:
            return False
        if goal.sort == "win":
            return last in self._story.chain(position.state.scenario)
        return self._story.is_under_way(goal.id, position.state)

    def _dead_ends(
        self, position: Position, goal: Goal, last: str, told: Collection[Clause] = ()
    ) -> list[Planner]:
        """The plans that found no way, if every try fails, and not for a loss already `told`."""
        if not self._is_at_stake(position, goal, last):
            return []
        explorer, span = self.explorer, self.coverer.span(position, last)
        dead_ends, earlier = list[Planner](), self.coverer.leading_to(position.state.scenario)
        for attempt, start in enumerate(self._starts(position, last)):
            pursuit = Pursuit(explorer, goal, span, borrows=attempt > 0)
            # The chart knows a quest's roads best in the chapter that it was begun in.
            pursuit.lenders.update(earlier if attempt else ())
            if explorer.was_played_since(goal, position) or (
                not start.is_over and pursuit.run(start, EFFORT * 2)
            ):
                return []
            if not attempt and not pursuit.was_blocked:
                return []
            dead_ends += filter(None, [pursuit.was_blocked])
            if not _wanting(dead_ends[0]).isdisjoint(c for c in told if gap_of(c, position.state)):
                return []
        return [] if explorer.was_played_since(goal, position) else dead_ends

    def _starts(self, position: Position, last: str) -> Iterator[Position]:
        yield position
        yield from (self.coverer.gather(position, errands, last) for errands in range(1, _TRIES))
        # What is wanted may be in the next few events.
        for _ in range(_WAITS):
            yield (position := self.explorer.wait(position))

    def _prospect(self, position: Position, goal: Goal) -> Prospect:
        player, keys = self.explorer.player, StateKeys(self._story, position.state)
        return prospect(player, keys, position, lambda after: goal in after.goals, _STATES_AHEAD)

    def _blame(
        self, position: Position, goal: Goal, success: Success, dead_end: Planner
    ) -> NoReturn | None:
        last = success.chapter
        planner, has_plan = self.plan(position, goal, last)
        planner = dead_end if has_plan else planner
        line, causes = self.explorer.replay(position.trail.play()), _causes(planner, success)
        at = self._first_without_hope(line, goal, success, causes, has_plan)
        if not at or not (before := self._success_before(line, at, goal, success)):
            return None
        causes = _causes(planner, before) or causes
        if line[at].state.scenario != line[at - 1].state.scenario:
            # A victory loses what was left undone, and never what it took to win.
            causes = [c for c in causes if gap_of(c, line[at - 1].state)]
        spent = (c for c in causes if _is_spent(c, line[at - 1], line[at]))
        lost = next(spent, causes[-1] if causes else None)
        passed = {p for edge in before.edges if edge.source for p in edge.source.spot}
        beyond = passed - planner.spots()
        legs = [leg for leg in success.legs if leg.purpose is lost] or success.legs
        ends = (leg.path[-1].source for leg in legs)
        cut_off = [p for node in ends if node for p in node.spot if p in beyond]
        step = step_between(line[at - 1], line[at])
        if lost and has_plan:
            # A step has lost nothing if only it needs the thing again, or if the plan does not.
            needing = [edge for edge in success.edges if lost in edge.clauses]
            is_its_own = needing and all(step.landmark in edge.goals for edge in needing)
            if is_its_own or not self._is_planned_on(lost, position, goal, last):
                return None
        elif lost:
            if self.run(line[at], lost, last):
                return None
            givers = self._where_given(lost, line[at], last)
            cut_off = cut_off or givers * planner.spots().isdisjoint(givers)
        # A quest is often failed for want of a plan, so only a loss shows it stranded.
        if goal.sort == "finish" and not (lost or cut_off):
            return None
        return NoReturn(line[at].trail, step, goal, lost, tuple(dict.fromkeys(cut_off)))

    def _first_without_hope(
        self,
        line: list[Position],
        goal: Goal,
        success: Success,
        causes: list[Clause],
        has_plan: bool,
    ) -> int:
        """Go back to the last point from which the chart shows a way. 0 if there is none."""
        at, last = len(line) - 1, success.chapter
        while at and not has_plan and not self.plan(line[at - 1], goal, last)[1]:
            at -= 1
        while at and has_plan and not any(_is_spent(c, line[at - 1], line[at]) for c in causes):
            at -= 1
        if not at and any(clause in causes for clause in success.brought):
            # Nothing was spent: it was never fetched, while that could still be done.
            at = next((n for n, one in enumerate(line) if one.state.scenario == last), 0)
        # What follows from a victory, as the next chapter is set up, is laid to the victory.
        while at and line[at - 1].interlude and step_between(line[at - 1], line[at]).is_pass:
            at -= 1
        # The chart may lack a way that the game has.
        if at and self._prospect(line[at], goal) == "met":
            return 0
        if at and self.coverer.attempt(line[at], goal, last):
            return 0
        while at and self._prospect(line[at - 1], goal) in ("endless", "ends"):
            at -= 1
        return at

    def _where_given(self, clause: Clause, lacking: Position, last: str) -> list[str]:
        chart, state, chapters = self.explorer.chart, lacking.state, self.coverer.leading_to(last)
        return [
            place
            for need in clause
            for effect in chart.changing(need, chapters)
            if (source := effect.edges[0].source) and source.is_story
            if need.gap(state) and times_needed(state, effect, need, need.gap(state))
            for place in source.spot
        ]

    def _is_planned_on(self, clause: Clause, position: Position, goal: Goal, last: str) -> bool:
        pursuit = Pursuit(self.explorer, goal, self.coverer.span(position, last))
        planner, reach = pursuit.plan(position)
        legs = planner.legs(reach) if reach else ()
        return not reach or any(clause in r.edge.clauses for leg, _ in legs for r in leg.path())

    def _success_before(
        self, line: list[Position], at: int, goal: Goal, success: Success
    ) -> Success | None:
        """The play before a step that is blamed must be one that really can succeed."""
        starts = list(dict.fromkeys(line[max(at - back, 0)] for back in (1, 2, 4, 8) if at))
        for start in starts:
            if found := self.coverer.attempt(start, goal, success.chapter):
                return found
        can_succeed = (
            _passes_through(success, start) or self._opinion.can_meet(start, goal)
            for start in starts[-2:]
        )
        return success if any(can_succeed) else None


def _passes_through(success: Success, position: Position) -> bool:
    whole, part = success.end.trail.play(), position.trail.play()
    return whole._replace(choices=whole.choices[: len(part.choices)]) == part


def _wanting(planner: Planner) -> set[Clause]:
    # What is wanted too early, as a later chapter is, may still be had in its time.
    return {clause for clause, _ in planner.waiting} - {clause for clause, _ in planner.supports}


def _causes(planner: Planner, success: Success) -> list[Clause]:
    """What the goal needs that nothing now leads to, what that needs in turn, and so on."""
    wanting, found, purpose = _wanting(planner), list[Clause](), None
    while True:
        legs = (leg for leg in reversed(success.legs) if leg.purpose is purpose)
        clauses = (c for leg in legs for edge in leg.path for c in edge.clauses)
        purpose = next((c for c in clauses if c in wanting and c not in found), None)
        if purpose is None:
            # A quest that finishes itself is the end of no leg, but follows on the last.
            return found or [c for edge in success.edges for c in edge.clauses if c in wanting][-1:]
        found.append(purpose)


def _is_spent(clause: Clause, before: Position, after: Position) -> bool:
    return is_spent(clause, before.state, after.state)
