"""Leaves out of a play whatever it can do without."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from tablewright.engine import machine
from tablewright.engine.faults import RuleFault
from tablewright.engine.state import State
from tablewright.search.cells import Cell, with_values
from tablewright.search.chart_parts import Site
from tablewright.search.playing import Player, Position, SearchSpentError, usual_choice
from tablewright.search.story import Goal, Storyline
from tablewright.search.whereabouts import Whereabouts
from tablewright.source.findings import Play

#: How many questions in a row may be passed, in waiting for the next move to be on offer.
_LONGEST_WAIT = 12


class _Move(NamedTuple):
    site: Site
    answer: Any
    #: Whether it is what anyone would do untold.
    is_usual: bool


class Shortener:
    """A play, and the goals that it must still meet."""

    def __init__(self, story: Storyline, play: Play, goals: Collection[Goal], budget: int) -> None:
        self._story, self._goals = story, frozenset(goals)
        self._player = Player(story, Whereabouts(story, ()), budget + len(play.choices) + 1)
        self.positions: list[Position] = []
        for position in self._player.replay(play):
            self.positions.append(position)
            if not self._left(self.positions):
                break

    def shortened(self, start: int = 0) -> Play:
        """The choices before `start` are kept."""
        with suppress(SearchSpentError):
            while start < len(self.positions) - 1:
                if shorter := self._cut(start):
                    self.positions = shorter
                else:
                    start += 1
        return self.positions[-1].trail.play()

    def matters(self, number: int) -> bool:
        """Whether another answer to this question might spoil the rest."""
        played, taken = self.positions[: number + 1], self.positions[number + 1].trail.choice
        pending, rest = played[-1].state.pending, self._moves(number + 1)
        assert pending is not None
        most = len(self.positions) + _LONGEST_WAIT
        with suppress(SearchSpentError):
            others = (choice for choice in range(len(pending.answers)) if choice != taken)
            return not all(
                self._follow([*played, self._player.take(played[-1], choice)], rest, most)
                for choice in others
            )
        return True

    def relies_on(self, number: int, cell: Cell, otherwise: Any) -> bool:
        """Whether the rest would be spoilt, if a cell held another value at this position."""
        *played, here = self.positions[: number + 1]
        state = asked_again(here.state, {cell: otherwise})
        state.settings = here.state.settings
        played.append(Position(state, here.trail, here.spot, here.events, here.goals))
        with suppress(SearchSpentError):
            return not self._follow(
                played, self._moves(number), len(self.positions) + _LONGEST_WAIT
            )
        return True

    def _cut(self, start: int) -> list[Position] | None:
        """Go straight on to a later move that is on offer here too, the latest first."""
        played, moves = self.positions[: start + 1], self._moves(start)
        pending = played[-1].state.pending
        assert pending is not None
        for later in range(len(moves) - 1, 0, -1):
            is_open = moves[later].site == moves[0].site and moves[later].answer in pending.answers
            if is_open and (cut := self._follow(played, moves[later:], len(self.positions) - 1)):
                return cut
        return None

    def _follow(
        self, played: list[Position], moves: Sequence[_Move], most: int
    ) -> list[Position] | None:
        """Make these moves as each comes on offer, and pass at any other question."""
        played, left, done, waited = list(played), self._left(played), 0, 0
        while left:
            state = played[-1].state
            if state.pending is None or len(played) >= most or waited > _LONGEST_WAIT:
                return None
            site, due = site_of(played[-1].state), done
            while due < len(moves) and moves[due].is_usual and moves[due].site != site:
                due += 1
            is_due = due < len(moves) and moves[due].site == site
            if is_due and moves[due].answer in state.pending.answers:
                choice, done, waited = state.pending.answers.index(moves[due].answer), due + 1, 0
            elif site[0] in self._story.routines:
                return None
            else:
                choice, waited = usual_choice(state), waited + 1
            played.append(self._player.take(played[-1], choice))
            left = left.difference(played[-1].goals)
        return played

    def _moves(self, start: int) -> list[_Move]:
        moves = []
        for before, after in pairwise(self.positions[start:]):
            site, choice, pending = site_of(before.state), after.trail.choice, before.state.pending
            assert pending is not None
            is_usual = site[0] not in self._story.routines and choice == usual_choice(before.state)
            moves.append(_Move(site, pending.answers[choice], is_usual))
        return moves

    def _left(self, played: list[Position]) -> frozenset[Goal]:
        return self._goals.difference(*(position.goals for position in played))


def asked_again(state: State, values: dict[Cell, Any]) -> State:
    """A copy with other values, and the options that those give."""
    copy = with_values(state, values.items())
    copy.withdraw_question()
    with suppress(RuleFault):
        machine.run(copy)
    return copy


def site_of(state: State) -> Site:
    """Which step of the rules is asking."""
    frame = state.stack[-1]
    return frame.routine.key, frame.next
