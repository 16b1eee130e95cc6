"""The tiles of one zone as they lie: where another fits, and the regions that they make."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tablewright.engine.state import State
from tablewright.program.tiles import SIDES, TileFace

#: A column and a row.
Cell = tuple[int, int]
#: A cell and one of its sides, from 0.
Edge = tuple[Cell, int]

_MOST_KEPT = 256


class Laid(NamedTuple):
    tile: str
    #: As it is turned.
    face: TileFace


class Region(NamedTuple):
    terrain: str
    #: One for each tile that it runs through, in the order that they were laid.
    edges: tuple[Edge, ...]
    is_closed: bool


turned = lru_cache(4096)(TileFace.turned)


@lru_cache(1024)
def distinct_turns(face: TileFace) -> dict[TileFace, int]:
    """Each way that it can lie, with the least turn that gives it."""
    ways: dict[TileFace, int] = {}
    for degrees in range(0, 360, face.turn):
        ways.setdefault(face.turned(degrees), degrees)
    return ways


def across(shape: str, cell: Cell) -> Iterator[tuple[int, Edge]]:
    """Each side of a cell, with the edge of the next cell that it meets."""
    steps = SIDES[shape].values()
    for side, (columns, rows) in enumerate(steps):
        yield side, ((cell[0] + columns, cell[1] + rows), (side + len(steps) // 2) % len(steps))


class Mosaic:
    def __init__(self, tiles: Iterable[tuple[Cell, Laid]]) -> None:
        #: In the order that they were laid.
        self.cells = dict(tiles)
        self.shape = next((laid.face.shape for laid in self.cells.values()), "")
        self._order = {cell: number for number, cell in enumerate(self.cells)}
        self._regions: dict[Edge, Region] = {}

    def open_cells(self) -> list[Cell]:
        """The empty ones beside a tile, row by row."""
        beside = {other for cell in self.cells for _, (other, _) in across(self.shape, cell)}
        return sorted(beside - self.cells.keys(), key=lambda cell: cell[::-1])

    def needs(self, cell: Cell) -> list[tuple[int, str]]:
        """Each side of a cell that meets a tile, with the terrain that it meets."""
        return [
            (side, self.cells[other].face.edges[facing])
            for side, (other, facing) in (across(self.shape, cell) if self.shape else ())
            if other in self.cells
        ]

    def placements(self, face: TileFace) -> Iterator[tuple[Cell, int]]:
        if not self.cells:
            yield (0, 0), 0  # Any other would only move or turn the whole board.
        for cell in self.open_cells():
            needs = self.needs(cell)
            for way, degrees in distinct_turns(face).items():
                if all(way.edges[side] == terrain for side, terrain in needs):
                    yield cell, degrees

    def region(self, edge: Edge) -> Region | None:
        cell, side = edge
        if cell not in self.cells or side >= len(self.cells[cell].face.edges):
            return None
        if edge not in self._regions:
            self._flood(edge)
        return self._regions[edge]

    def _flood(self, start: Edge) -> None:
        terrain = self.cells[start[0]].face.edges[start[1]]
        found, pending, is_closed = set[Edge](), [start], True
        while pending:
            cell, entry = edge = pending.pop()
            if cell not in self.cells:
                is_closed = False
            # Edges can differ only in a save from before a tile was edited.
            elif edge not in found and self.cells[cell].face.edges[entry] == terrain:
                piece = next(piece for piece in self.cells[cell].face.pieces if entry in piece)
                found.update((cell, side) for side in piece)
                pending += (other for side, other in across(self.shape, cell) if side in piece)
        firsts: dict[Cell, int] = {}
        for cell, side in sorted(found, key=lambda edge: (self._order[edge[0]], edge[1])):
            firsts.setdefault(cell, side)
        self._regions |= dict.fromkeys(found, Region(terrain, tuple(firsts.items()), is_closed))


# A zone's tuple is replaced whenever a tile comes or goes, so the very same tuple always means the
# same tiles in the same cells. It is kept beside its mosaic, so that its id is not used again.
_known: dict[int, tuple[tuple[str, ...], Mosaic]] = {}


def mosaic_of(state: State, zone: str) -> Mosaic:
    held = state.contents.get(zone, ())
    if known := _known.get(id(held)):
        return known[1]
    rows = ((tile, state.rows[tile]) for tile in held)
    mosaic = Mosaic(
        (cell_of(state, tile), Laid(tile, turned(row["@tile"], row["@laid"][2])))
        for tile, row in rows
        if "@laid" in row
    )
    if len(_known) >= _MOST_KEPT:
        _known.clear()
    _known[id(held)] = held, mosaic
    return mosaic


def cell_of(state: State, tile: str) -> Cell:
    column, row, _ = state.rows[tile]["@laid"]
    return column, row


def mark_changed(state: State, zone: str) -> None:
    """For when a tile is laid or taken up, though the zone holds what it did."""
    state.contents[zone] = (*state.contents[zone],)
