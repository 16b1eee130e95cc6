"""Goes on toward a goal from real plays that have what it lacked, where no plan could get that."""

from collections.abc import Iterator
from itertools import chain, islice

from tablewright.program.analysis import cards_named, state_changed, walk
from tablewright.search.covering import Coverer
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, gap_of
from tablewright.search.playing import Position
from tablewright.search.story import Goal

_LONGEST_WAIT, _MOST_STARTS, _MOST_REPLAYS = 150, 3, 6


class Resumer:
    def __init__(self, explorer: Explorer, coverer: Coverer) -> None:
        self._explorer, self._coverer = explorer, coverer

    def play(self, goal: Goal, lacked: list[Clause], last: str) -> None:
        """`last` is the chapter in which it was missed."""
        coverer = self._coverer
        given = (self._after_a_gift(clause, last) for clause in lacked)
        for starts in (*given, self._by_waiting(lacked, last)):
            for start in islice(starts, _MOST_STARTS):
                if goal in self._explorer.player.played or coverer.attempt(start, goal, last):
                    return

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
        key = goal.id if goal.sort == "run" else f"journal.{goal.id}"
        if (routine := self._explorer.story.routines.get(key)) is None:
            return set()
        footprint = routine.footprint()
        cards = (f"#{card}" for card in cards_named(footprint))
        return set(chain(cards, state_changed(walk(*footprint.blocks))))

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
