"""Lays a map's tile layers, or an infinite map's chunks, on one rectangle of cells."""

from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablewright.exchange.tiled.entries import Entry, tiled_error
from tablewright.exchange.tiled.geometry import Lattice, Point
from tablewright.exchange.tiled.layers import TiledLayer, tiles_in
from tablewright.program.coordinates import Space
from tablewright.source import limits
from tablewright.source.findings import Report

SPLIT = "Split it into several maps, joined by portals."


class LaidLayer(NamedTuple):
    layer: TiledLayer
    #: Each cell's tile number, row by row.
    numbers: Sequence[int]
    #: How far from its cells it is drawn, in pixels.
    nudge: Point


class Cells(NamedTuple):
    lattice: Lattice
    layers: list[LaidLayer]
    #: Where the first cell lies among the map's objects, in pixels.
    origin: Point


class _Stretch(NamedTuple):
    """Part of a row, from a tile to a tile."""

    first: Space
    numbers: "array[int]"


def lay_out(map_: Entry, layers: list[TiledLayer], report: Report) -> Cells:
    """A map with edges keeps its first cell, so that its spaces are named as Tiled counts them."""
    whole, is_infinite = Lattice(map_), map_.flag("infinite")
    _refuse_too_many(whole.columns * whole.rows, map_)
    parts = [one.entry.children("chunks") if is_infinite else [one.entry] for one in layers]
    sizes = [[_size(part if is_infinite else map_) for part in some] for some in parts]
    _refuse_too_many(sum(width * height for some in sizes for width, height in some), map_)
    painted: list[tuple[TiledLayer, list[_Stretch], Point]] = []
    for layer, some, some_sizes in zip(layers, parts, sizes, strict=True):
        base = painted[0][0].offset if painted else layer.offset
        offset = (layer.offset[0] - base[0], layer.offset[1] - base[1])
        shift = whole.whole_cells(offset)
        stretches = [
            stretch
            for part, size in zip(some, some_sizes, strict=True)
            for stretch in _stretches(layer, part, size, shift or Space(0, 0))
        ]
        if stretches:
            painted.append((layer, stretches, (0, 0) if shift else offset))
            if not shift and whole.reaches_another_cell(offset):
                _warn_of_offset(layer, report)
    if not painted:
        hint = "Paint the ground on a tile layer: every cell with a tile becomes a space."
        raise tiled_error("This map has no tiles.", map_.where, hint)
    ends = [] if is_infinite else [Space(0, 0), Space(whole.columns - 1, whole.rows - 1)]
    for _, stretches, _ in painted:
        for start, numbers in stretches:
            ends += [start, Space(start.column + len(numbers) - 1, start.row)]
    columns, rows = zip(*ends, strict=True)
    first = Space(min(columns), min(rows))
    width, height = max(columns) - first.column + 1, max(rows) - first.row + 1
    _refuse_too_many(width * height * len(painted), map_)
    laid = []
    for layer, stretches, nudge in painted:
        cells = array("I", [0]) * (width * height)
        for start, numbers in stretches:
            index = (start.row - first.row) * width + start.column - first.column
            cells[index : index + len(numbers)] = numbers
        laid.append(LaidLayer(layer, cells, nudge))
    base = painted[0][0].offset
    origin = (base[0] + first.column * whole.pitch[0], base[1] + first.row * whole.pitch[1])
    return Cells(Lattice(map_, first, (width, height)), laid, origin)


def _size(part: Entry) -> tuple[int, int]:
    return max(part.whole("width"), 0), max(part.whole("height"), 0)


def _stretches(
    layer: TiledLayer, part: Entry, size: tuple[int, int], shift: Space
) -> Iterator[_Stretch]:
    width, height = size
    numbers = tiles_in(layer, part, width * height)
    left, top = (0, 0) if part is layer.entry else (part.whole("x"), part.whole("y"))
    for row in range(height if width else 0):
        line = numbers[row * width : (row + 1) * width]
        if any(line):
            start = next(column for column in range(width) if line[column])
            end = next(column for column in range(width, 0, -1) if line[column - 1])
            first = Space(left + start + shift.column, top + row + shift.row)
            yield _Stretch(first, line[start:end])


def _refuse_too_many(cells: int, map_: Entry) -> None:
    if cells > limits.CELLS:
        message = f"This map's layers are past the limit of {limits.CELLS:,} cells in all."
        raise limits.LimitError(message, map_.where, SPLIT)


def _warn_of_offset(layer: TiledLayer, report: Report) -> None:
    report.warning(
        "tiled",
        f"The layer '{layer.name}' is drawn half a cell or more away from the lowest layer. "
        "Its tiles count for the cells that they were painted in.",
        layer.entry.where,
        hint="Clear its offset in Tiled, to see which those are.",
    )
