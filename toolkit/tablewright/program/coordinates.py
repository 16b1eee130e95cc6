"""Where a grid's spaces lie: their names, their neighbours and the distances between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tablewright.source.spelling import column_index, column_name

Stagger = Literal["even-rows", "odd-rows", "even-columns", "odd-columns"]
Offsets = tuple[tuple[int, int], ...]

_NAME = re.compile(r"([A-Za-z]{1,6})([0-9]{1,9})")
_SIDES: Offsets = ((0, -1), (1, 0), (0, 1), (-1, 0))
_CORNERS: Offsets = ((1, -1), (1, 1), (-1, 1), (-1, -1))
# A hex touches the four that a square would and two corners, on the side that it is shifted to.
# By whether columns are staggered, and whether this hex is among the shifted.
_HEX_STEPS: dict[tuple[bool, bool], Offsets] = {
    (False, True): (*_SIDES, (1, -1), (1, 1)),
    (False, False): (*_SIDES, (-1, -1), (-1, 1)),
    (True, True): (*_SIDES, (-1, 1), (1, 1)),
    (True, False): (*_SIDES, (-1, -1), (1, -1)),
}


class Space(NamedTuple):
    """A position counted from 0 at the top left, so `Space(1, 2)` is B3."""

    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"


class Block(NamedTuple):
    """A rectangle of positions, such as A1:C2, by its top left and bottom right."""

    first: Space
    last: Space

    def holds(self, space: Space) -> bool:
        first, last = self
        return first.column <= space.column <= last.column and first.row <= space.row <= last.row


def parse_space(name: str) -> Space | None:
    match = _NAME.fullmatch(name.strip())
    return Space(column_index(match[1]), int(match[2]) - 1) if match else None


def parse_block(text: str) -> Block | None:
    """One space, or the rectangle between any two opposite corners."""
    start, *rest = re.split(r"[:–-]", text, maxsplit=1)
    one, other = parse_space(start), parse_space(rest[0] if rest else start)
    if not one or not other:
        return None
    return Block(Space(*map(min, one, other)), Space(*map(max, one, other)))


@dataclass(frozen=True, slots=True)
class Tiling:
    """How spaces fit together: as hexes if there is a `stagger`, else as squares."""

    diagonal: bool = False
    stagger: Stagger | None = None

    @property
    def flat_topped(self) -> bool:
        return self.stagger in ("even-columns", "odd-columns")

    def is_shifted(self, column: int, row: int) -> bool:
        """Whether a hex lies half a space to the right or, if flat-topped, half a space down."""
        line = column if self.flat_topped else row
        return self.stagger is not None and line % 2 == self._shifted_parity

    def steps(self, column: int, row: int) -> Offsets:
        """How far each position that touches this one is from it, in columns and rows."""
        if self.stagger:
            return _HEX_STEPS[self.flat_topped, self.is_shifted(column, row)]
        return _SIDES + _CORNERS if self.diagonal else _SIDES

    def around(self, space: Space) -> Iterator[Space]:
        column, row = space
        return (Space(column + across, row + down) for across, down in self.steps(column, row))

    def distance(self, start: Space, end: Space) -> int:
        """The fewest steps between two positions, were nothing in the way."""
        if self.stagger:
            (q1, r1), (q2, r2) = self._axial(start), self._axial(end)
            return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))
        across, down = abs(start.column - end.column), abs(start.row - end.row)
        return max(across, down) if self.diagonal else across + down

    @property
    def _shifted_parity(self) -> int:
        # Authors count from 1, so their even rows have odd indexes.
        return 1 if self.stagger in ("even-rows", "even-columns") else 0

    def _axial(self, space: Space) -> tuple[int, int]:
        along, line = (space.row, space.column) if self.flat_topped else space
        return along - (line + 1 - self._shifted_parity) // 2, line
