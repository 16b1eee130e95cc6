"""Where cards go on paper. All lengths are millimetres, from the sheet's top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Size = tuple[float, float]
Line = tuple[float, float, float, float]

PAPERS: dict[str, Size] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}

#: Home printers cannot reach nearer to the edge than this.
MARGIN = 5.0
_MARK_GAP, _MARK_LENGTH = 1.0, 4.0


class Copy(NamedTuple):
    """One card to cut out, as the numbers of its faces."""

    front: int
    back: int | None


class Slot(NamedTuple):
    face: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Sheet:
    paper: Size
    card: Size
    slots: tuple[Slot, ...]
    marks: tuple[Line, ...]
    #: A sheet that lies on its side turns over its top edge, so its backs go upside down.
    upside_down: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    """Cards of one size, edge to edge so that one cut serves two, in the middle of the paper."""

    paper: Size
    card: Size
    columns: int
    rows: int

    def corner(self, column: int, row: int) -> tuple[float, float]:
        return (
            (self.paper[0] + (2 * column - self.columns) * self.card[0]) / 2,
            (self.paper[1] + (2 * row - self.rows) * self.card[1]) / 2,
        )


def best_grid(paper: Size, card: Size) -> Grid | None:
    """The way round that holds most cards, upright if they tie. None if the card is too large."""

    def count(length: float, side: float) -> int:
        return int((length - 2 * MARGIN + 1e-6) // side)

    grids = [
        Grid((width, height), card, count(width, card[0]), count(height, card[1]))
        for width, height in (paper, paper[::-1])
    ]
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    return best if best.columns * best.rows else None


def fill_sheets(grid: Grid, copies: Sequence[Copy], duplex: bool) -> Iterator[Sheet]:
    """With `duplex`, each sheet is followed by its backs, mirrored from left to right."""
    capacity = grid.columns * grid.rows
    for start in range(0, len(copies), capacity):
        fronts, backs = [], []
        for index, copy in enumerate(copies[start : start + capacity]):
            row, column = divmod(index, grid.columns)
            fronts.append(Slot(copy.front, *grid.corner(column, row)))
            if copy.back is not None:
                backs.append(Slot(copy.back, *grid.corner(grid.columns - 1 - column, row)))
        yield Sheet(grid.paper, grid.card, tuple(fronts), _crop_marks(grid, len(fronts)))
        if duplex:
            yield Sheet(grid.paper, grid.card, tuple(backs), (), grid.paper[0] > grid.paper[1])


def _crop_marks(grid: Grid, cards: int) -> tuple[Line, ...]:
    """A mark at both ends of every cut, clear of the cards."""
    columns, rows = min(cards, grid.columns), -(-cards // grid.columns)
    (left, top), (right, bottom) = grid.corner(0, 0), grid.corner(columns, rows)
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    marks = []
    for column in range(columns + 1):
        x = grid.corner(column, 0)[0]
        marks += [(x, top - far, x, top - near), (x, bottom + near, x, bottom + far)]
    for row in range(rows + 1):
        y = grid.corner(0, row)[1]
        marks += [(left - far, y, left - near, y), (right + near, y, right + far, y)]
    return tuple(marks)
