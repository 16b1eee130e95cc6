"""Divides a map among sheets that overlap. Lengths are millimetres."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from tablewright.drawing.maps.scene import Box
from tablewright.press.sheets import Size

#: Leaves room for a sheet's marks and its number, within a home printer's reach.
MARGIN = 11.0
OVERLAP = 10.0


@dataclass(frozen=True, slots=True)
class Sheets:
    size: Size
    paper: Size
    columns: int
    rows: int

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def windows(self) -> Iterator[Box]:
        """The part of the map on each sheet, in reading order. All are of one size."""
        across = (self.size[0] - OVERLAP) / self.columns
        down = (self.size[1] - OVERLAP) / self.rows
        for row in range(self.rows):
            for column in range(self.columns):
                left, top = column * across, row * down
                yield Box(left, top, left + across + OVERLAP, top + down + OVERLAP)


def divide(size: Size, paper: Size) -> Sheets:
    """The way round that takes fewest sheets, upright if they tie."""

    def count(length: float, side: float) -> int:
        return max(1, ceil((length - OVERLAP) / (side - 2 * MARGIN - OVERLAP) - 1e-9))

    ways = (
        Sheets(size, (width, height), count(size[0], width), count(size[1], height))
        for width, height in (paper, paper[::-1])
    )
    return min(ways, key=lambda sheets: sheets.count)
