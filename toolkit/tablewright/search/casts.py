"""Tries the other cards that can be chosen as a game is set up, such as who the players will be."""

from collections.abc import Iterator
from typing import NamedTuple

from tablewright.search.evidence import NoReturn
from tablewright.search.exploring import Explorer
from tablewright.search.needs import gap_of
from tablewright.search.no_return import Judge
from tablewright.search.playing import Position
from tablewright.search.undoing import Undoer

_MOST_CASTS, _LONGEST_SET_UP = 6, 40


class _Cast(NamedTuple):
    #: On either side of the first card to be chosen, and once the players are free to move.
    before: Position
    after: Position
    ready: Position


class Casting:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._coverer = judge, judge.coverer
        self._casts: dict[str, list[_Cast]] = {}

    def miscast(self, undoer: Undoer) -> Iterator[NoReturn | None]:
        """What one character begins with, another may never have."""
        casts = self._for(undoer)
        had = [c for c in undoer.needs if any(not gap_of(c, one.ready.state) for one in casts)]
        for before, after, ready in casts:
            lacking = (one for one in had if gap_of(one, ready.state))
            for clause in (one for one in lacking if one not in self._judge.losses):
                yield self._judge.of_loss(before, after, clause, undoer.goal, undoer.success)

    def poorer_wins(self, undoer: Undoer) -> Iterator[Undoer]:
        """Wins by those who have no way to earn a number that the story lets them squander."""
        goal, success = undoer.goal, undoer.success
        earned = [c for c in undoer.needs if undoer.is_earned(c, success.end.state)]
        for ready in (cast.ready for cast in self._for(undoer)):
            is_poorer = any(
                not undoer.is_earned(c, ready.state) and undoer.threats(c) for c in earned
            )
            if is_poorer and (won := self._coverer.attempt(ready, goal, success.chapter)):
                yield Undoer(self._judge, goal, won, is_apart=True)

    def _for(self, undoer: Undoer) -> list[_Cast]:
        """Those of the campaign's start or, if no plan can see so far, of the chapter's own."""
        coverer, last = self._coverer, undoer.success.chapter
        first = undoer.first if undoer.first in coverer.leading_to(last) else last
        if (first, last) in coverer.wins and first not in self._casts:
            self._casts[first] = list(_casts(self._judge.explorer, coverer.cold[first]))
        return self._casts.get(first, [])


def _casts(explorer: Explorer, start: Position) -> Iterator[_Cast]:
    """The first takes the first card at each such choice, the second the second, and so on."""
    for rank in range(_MOST_CASTS):
        position, picks = start, list[tuple[Position, Position]]()
        for _ in range(_LONGEST_SET_UP):
            if position.state.pending is None or position.began_turn:
                break
            count = _cards_offered(position)
            explorer.chart.choosable.update(position.state.pending.answers[:count])
            if count and count <= rank and not picks:
                return
            choice = min(rank, count - 1) if count else explorer.way_out(position, False)
            before, position = position, explorer.step(position, choice)
            picks += [(before, position)] * bool(count)
        if not picks:
            return
        if not (ready := explorer.to_a_hub(position)).is_over:
            yield _Cast(*picks[0], ready)


def _cards_offered(position: Position) -> int:
    pending = position.state.pending
    assert pending is not None
    are_cards = all(isinstance(answer, str) and "#" in answer for answer in pending.answers)
    return len(pending.answers) if are_cards and pending.seat else 0
