"""Tells a goal that is only hard to play from one that something bars.

That the search failed says little by itself: its players starve, and its plans go astray.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from tablewright.engine.state import State
from tablewright.search.chart import Chart
from tablewright.search.chart_parts import ChartEdge
from tablewright.search.gates import Gates
from tablewright.search.misses import Miss
from tablewright.search.needs import Clause, gap_of
from tablewright.search.planning import times_needed
from tablewright.search.pursuit import Pursuit
from tablewright.search.story import Goal, Storyline, wins_outright

#: Unless fewer than this share of the plays toward a goal are stopped, something bars it.
_MOST_STOPPED = 2 / 3


class Hardships:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        #: By goal: for each play that set out for it with a plan, whether it was stopped.
        self._stops: dict[Goal, list[bool]] = defaultdict(list)
        self._held: set[Clause] = set()

    def note(self, goals: Collection[Goal], failed: Pursuit) -> None:
        for goal in goals if failed.visited else ():
            self._stops[goal].append(failed.was_stopped)
        edges = (edge for goal in goals for edge in self._chart.edges_to[goal])
        states = [position.state for position in failed.visited if position.spot]
        for clause in {clause for edge in edges for clause in edge.clauses} - self._held:
            if any(not gap_of(clause, state) for state in states):
                self._held.add(clause)

    def is_hard(self, goal: Goal) -> bool:
        """Whether the chart shows a way to it, and each thing that it needs has been had."""
        edges = self._chart.edges_to[goal]
        # What the rules need for it is then only inferred, so nothing written is known to bar it.
        if any(not edge.target and edge.lore.example for edge in edges):
            return True
        stops = self._stops[goal]
        return sum(stops) < len(stops) * _MOST_STOPPED and any(map(self._can_be_met, edges))

    def _can_be_met(self, edge: ChartEdge) -> bool:
        return all(
            clause in self._held
            or any(self._is_one_step_off(clause, state) for state in self._chart.set_up.values())
            for clause in edge.clauses
        )

    def _is_one_step_off(self, clause: Clause, state: State) -> bool:
        return not gap_of(clause, state) or any(
            effect.alters(clause) and times_needed(state, effect, need, 1) == 1
            for need in clause
            if need.gap(state) == 1
            for effect in self._chart.changing(need, self._chart.births[state.scenario])
        )


def name_of(goal: Goal) -> str:
    return f"{goal.id} {goal.number}" if goal.sort == "choice" else goal.id


def hanging_on(
    hard: Iterable[Goal],
    story: Storyline,
    gates: Gates,
    played: Collection[Goal],
    misses: Mapping[Goal, list[Miss]],
) -> set[str]:
    """The names of these goals and all that may wait on them, with the `#cards` that those give."""
    found: set[str] = set()
    failed = {
        goal: {t for miss in some for clause in miss.failed for need in clause for t in need.topics}
        for goal, some in misses.items()
        if goal not in played
    }
    pending = list(hard)
    for goal in pending:
        found.add(name_of(goal))
        if routine := story.routine_of(goal):
            changed = story.touched_by(key := routine.key)
            cards = (topic for topic in changed if topic[0] == "#")
            found.update(cards, story.chapters if wins_outright(routine) else ())
            following = [one for one, topics in failed.items() if not changed.isdisjoint(topics)]
            following += (gate.goal for gate in gates.within(key) if goal.sort != "choice")
            pending += [g for g in dict.fromkeys(following) if g not in played and g not in pending]
    return found
