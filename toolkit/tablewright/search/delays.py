"""Tells how fast time usually goes, and which steps take longer.

One that leaves too little time, however soon it is taken, is a point of no return. Any other that
only costs time is dawdling, which is the players' own affair.
"""

from collections.abc import Iterable
from heapq import nlargest
from itertools import pairwise

from tablewright.engine.state import State
from tablewright.search.cells import Cell, CellChange, changes, read
from tablewright.search.playing import Position

#: A number that keeps time, and how far a step moves it.
Delay = tuple[Cell, int]
_MOST_TICKS = 3


def ticks_of(seen: Iterable[CellChange]) -> dict[Cell, int]:
    """A few numbers that moved often and only one way, each with the most that it moved at once."""
    rises: dict[Cell, list[int]] = {}
    for change in seen:
        rises.setdefault(change.cell, []).append(change.rise)
    steady = (cell for cell, some in rises.items() if some[1:] and min(some) * max(some) > 0)
    oftenest = nlargest(_MOST_TICKS, steady, lambda cell: len(rises[cell]))
    return {cell: max(rises[cell], key=abs) for cell in oftenest}


def ticks_in(line: Iterable[Position]) -> dict[Cell, int]:
    return ticks_of(c for one, other in pairwise(line) for c in changes(one.state, other.state))


def delay_of(before: State, after: State, ticks: dict[Cell, int]) -> Delay | None:
    """If a step moves one of these numbers further than that."""
    moved = ((cell, (read(after, cell) or 0) - (read(before, cell) or 0)) for cell in ticks)
    return next(((cell, rise) for cell, rise in moved if rise / ticks[cell] > 1), None)
