"""Goes on toward a goal from real plays that have what it lacked, where no plan could get that."""

from collections.abc import Iterator
from itertools import islice

from tablewright.search.covering import Coverer
from tablewright.search.exploring import Explorer
from tablewright.search.misses import Miss
from tablewright.search.needs import Clause, gap_of
from tablewright.search.playing import PlayTrail, Position
from tablewright.search.story import Goal

_LONGEST_WAIT, _MOST_STARTS, _MOST_REPLAYS = 150, 3, 6


class Resumer:
    def __init__(self, explorer: Explorer, coverer: Coverer) -> None:
        self._explorer, self._coverer = explorer, coverer

    def play(self, miss: Miss, last: str) -> None:
        """`last` is a chapter in which play came near."""
        coverer, goal = self._coverer, miss.gate.goal
        given = (self._after_a_gift(clause, last) for clause in miss.failed)
        turned = (self._before(trail, last) for trail in self._other_ways(miss))
        for starts in (*turned, *given, self._by_waiting(miss.failed, last)):
            for start in islice(starts, _MOST_STARTS):
                if goal in self._explorer.player.played or coverer.attempt(start, goal, last):
                    return

    def _other_ways(self, miss: Miss) -> list[PlayTrail]:
        """The longest plays that went another way from the same paragraph, which did the most."""
        gates, played = self._explorer.chart.gates, self._explorer.player.played
        others = gates.within(miss.gate.routine) if miss.gate.routine else ()
        trails = [played[gate.goal] for gate in others if gate.needs and gate.goal in played]
        return sorted(trails, key=lambda trail: -trail.length)[:_MOST_STARTS]

    def _before(self, trail: PlayTrail, last: str) -> Iterator[Position]:
        """Where it stood a little before its end, and then further back."""
        line = self._explorer.replay(trail.play())
        for position in (line[-back] for back in (4, 10, 25) if back < len(line)):
            if last in self._explorer.story.chain(position.state.scenario):
                yield position

    def _after_a_gift(self, clause: Clause, last: str) -> Iterator[Position]:
        """Where plays stood once the story had seen to the clause, perhaps a chapter before."""
        explorer, story = self._explorer, self._explorer.story
        topics = {topic for need in clause for topic in need.topics}
        chapters = self._coverer.leading_to(last)
        played = list(explorer.player.played.items())
        trails = (
            trail
            for goal, trail in played
            if trail.opening.scenario in chapters and not topics.isdisjoint(self._touched(goal))
        )
        for trail in islice({id(one): one for one in trails}.values(), _MOST_REPLAYS):
            position = explorer.to_a_hub(explorer.replay(trail.play())[-1])
            is_before = not position.is_over and last in story.chain(position.state.scenario)
            if is_before and not gap_of(clause, position.state):
                yield position

    def _touched(self, goal: Goal) -> set[str]:
        story = self._explorer.story
        return story.touched_by(routine.key) if (routine := story.routine_of(goal)) else set()

    def _by_waiting(self, lacked: list[Clause], last: str) -> Iterator[Position]:
        """Time alone wears the players down and puts lights out, which plans never count on."""
        explorer, position = self._explorer, self._coverer.cold[last]
        for _ in range(_LONGEST_WAIT):
            node = explorer.chart.node_of(position)
            if node is None or position.state.scenario != last:
                return
            if node.is_hub and not any(gap_of(clause, position.state) for clause in lacked):
                yield position
            position = explorer.step(position, explorer.way_out(position, is_curious=False))
