"""The regions of a grid: the sets of spaces that can walk to one another.

A million spaces would take networkx gigabytes. So each row is cut into runs of open spaces, runs
that touch are joined, and only the regions that starts and portals name go on into a graph.
"""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator

from tablewright.program.coordinates import Space
from tablewright.program.maps import Grid

# A space beside a wall ("w") is a run of its own, and is joined one neighbour at a time.
_RUN = re.compile("o+|w")


class GridRegions:
    """A region is known by the number of its first run, so regions sort in reading order."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._begins, self._ends = array("l"), array("l")
        self._first_run = array("l", [0])
        walled = {space for space, _ in grid.walls if grid.is_open(space)}
        self._cut_rows(walled)
        self._leader = array("l", range(len(self._begins)))
        beside_walls = {self._run_at(space) for space in walled}
        for row in range(len(grid.rows) - 1):
            for upper, lower in self._touching(row):
                if upper not in beside_walls and lower not in beside_walls:
                    self._join(upper, lower)
        for space in walled:
            for neighbour in grid.neighbours(space):
                self._join(self._run_at(space), self._run_at(neighbour))

    def region_at(self, space: Space) -> int:
        """The region of an open space."""
        return self._region_of(self._run_at(space))

    def runs(self) -> Iterator[tuple[int, int, range]]:
        """The region, the row and the columns of each run, in reading order."""
        for row in range(len(self._grid.rows)):
            for run in range(self._first_run[row], self._first_run[row + 1]):
                yield self._region_of(run), row, range(self._begins[run], self._ends[run])

    def _cut_rows(self, walled: set[Space]) -> None:
        marks = ["o" if terrain and not terrain.blocks else " " for terrain in self._grid.palette]
        walled_columns: dict[int, list[int]] = {}
        for column, row in walled:
            walled_columns.setdefault(row, []).append(column)
        for row, codes in enumerate(self._grid.rows):
            line = codes.translate(marks)
            if row in walled_columns:
                cells = list(line)
                for column in walled_columns[row]:
                    cells[column] = "w"
                line = "".join(cells)
            for run in _RUN.finditer(line):
                self._begins.append(run.start())
                self._ends.append(run.end())
            self._first_run.append(len(self._begins))

    def _touching(self, row: int) -> Iterator[tuple[int, int]]:
        """Each run of this row with each that it touches in the next."""
        begins, ends, steps = self._begins, self._ends, self._grid.tiling.steps
        first, below, stop = self._first_run[row : row + 3]
        # How far a space reaches to each side in the next row depends only on its column's parity.
        leftward = [(-1, 1) in steps(parity, row) for parity in (0, 1)]
        rightward = [(1, 1) in steps(parity, row) for parity in (0, 1)]
        for upper in range(first, below):
            begin, last = begins[upper], ends[upper] - 1
            lower = bisect_right(ends, begin - leftward[begin % 2], below, stop)
            while lower < stop and begins[lower] <= last + rightward[last % 2]:
                yield upper, lower
                lower += 1

    def _run_at(self, space: Space) -> int:
        first, stop = self._first_run[space.row : space.row + 2]
        return bisect_right(self._begins, space.column, first, stop) - 1

    def _region_of(self, run: int) -> int:
        leader = self._leader
        while leader[run] != run:
            leader[run] = leader[leader[run]]
            run = leader[run]
        return run

    def _join(self, one: int, other: int) -> None:
        one, other = self._region_of(one), self._region_of(other)
        self._leader[max(one, other)] = min(one, other)
