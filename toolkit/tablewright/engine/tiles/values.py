"""Placements and regions as values, and the functions and fields that expressions have of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from tablewright.engine.faults import RuleError
from tablewright.engine.state import State
from tablewright.engine.tiles.mosaic import (
    Cell,
    Edge,
    Mosaic,
    Region,
    across,
    cell_of,
    mosaic_of,
    turned,
)
from tablewright.program.tiles import TileFace

Things = tuple[str, ...]

_PLACEMENT = re.compile(r"placement\((-?\d{1,20}), (-?\d{1,20}), (\d{1,3})\)")
_REGION = re.compile(r"%region (-?\d{1,20}) (-?\d{1,20}) (\d) (.+)")


def is_of_tiles(word: str) -> bool:
    return bool(read_placement(word) or read_region(word))


def placement_at(cell: Cell, degrees: int) -> str:
    return f"placement({cell[0]}, {cell[1]}, {degrees % 360})"


def read_placement(value: object) -> tuple[Cell, int] | None:
    found = _PLACEMENT.fullmatch(value) if isinstance(value, str) else None
    return found and ((int(found[1]), int(found[2])), int(found[3]))


def region_at(zone: str, edge: Edge) -> str:
    (column, row), side = edge
    return f"%region {column} {row} {side} {zone}"


@lru_cache(4096)
def read_region(value: str) -> tuple[str, Edge] | None:
    """Its zone, and one of its edges."""
    found = _REGION.fullmatch(value)
    return found and (found[4], ((int(found[1]), int(found[2])), int(found[3])))


def find_region(state: State, value: str) -> tuple[str, Mosaic, Region] | None:
    """As it is now, with its zone and all that lies there."""
    zone, edge = read_region(value) or ("", ((0, 0), 0))
    mosaic = mosaic_of(state, zone)
    region = mosaic.region(edge)
    return region and (zone, mosaic, region)


def face_for(state: State, tile: str, zone: str) -> TileFace:
    """Of a tile that is to be laid in this zone."""
    row, shape = state.rows[tile], mosaic_of(state, zone).shape
    if "@tile" not in row:
        hint = "Give its kind `tile: square` or `tile: hex`."
        raise RuleError(f"{row.get('@name', 'None')} is not a tile.", hint)
    face: TileFace = row["@tile"]
    if shape not in ("", face.shape):
        message = f"{row['@name']} is a {face.shape} tile, and cannot lie among {shape} tiles."
        raise RuleError(message, "Give each shape a zone of its own.")
    return face


def mosaic_without(state: State, zone: str, tile: str) -> Mosaic:
    """A tile that is laid afresh is not in its own way."""
    mosaic = mosaic_of(state, zone)
    if state.rows[tile].get("@zone") != zone:
        return mosaic
    return Mosaic(item for item in mosaic.cells.items() if item[1].tile != tile)


def _placements(state: State, tile: str, zone: str) -> Iterator[str]:
    mosaic = mosaic_without(state, zone, tile)
    state.work += len(mosaic.cells)
    return (placement_at(*found) for found in mosaic.placements(face_for(state, tile, zone)))


def _regions(state: State, things: Things) -> Things:
    """Each is named by its oldest edge, so it keeps its name as it grows."""
    found: dict[str, None] = {}
    for zone, edge in (spot for thing in things for spot in _edges_of(state, thing)):
        if region := mosaic_of(state, zone).region(edge):
            found[region_at(zone, region.edges[0])] = None
    return tuple(found)


def _edges_of(state: State, thing: str) -> Iterator[tuple[str, Edge]]:
    """An edge of each of a laid tile's pieces, or the one that a figure stands by."""
    row = state.rows[thing]
    if "@laid" in row:
        cell, face = cell_of(state, thing), turned(row["@tile"], row["@laid"][2])
        yield from ((row["@zone"], (cell, piece[0])) for piece in face.pieces)
    elif spot := read_region(row.get("@region", "")):
        yield spot


def _tiles_beside(state: State, tile: str) -> Things:
    row = state.rows[tile]
    if "@laid" not in row:
        return ()
    cells = mosaic_of(state, row["@zone"]).cells
    beside = across(row["@tile"].shape, cell_of(state, tile))
    return tuple([cells[cell].tile for _, (cell, _) in beside if cell in cells])


def figures_in(state: State, zone: str) -> Iterator[tuple[str, Edge]]:
    """Each figure that stands on this zone's tiles, and by which edge."""
    for figure in sorted([thing for thing, row in state.rows.items() if "@region" in row]):
        if (spot := read_region(state.rows[figure]["@region"])) and spot[0] == zone:
            yield figure, spot[1]


def region_field(state: State, value: str, key: str, blank: Any) -> Any:
    found = find_region(state, value)
    if found is None:
        return blank
    zone, mosaic, region = found
    match key:
        case "@terrain":
            return region.terrain
        case "@closed":
            return region.is_closed
        case "@size":
            return len(region.edges)
        case "@tiles":
            return tuple([mosaic.cells[cell].tile for cell, _ in region.edges])
    figures = [figure for figure, edge in figures_in(state, zone) if mosaic.region(edge) == region]
    if key == "@occupants":
        return tuple(figures)
    owners = Counter(state.rows[figure].get("@owner") for figure in figures)
    most = max((owners[player] for player in state.players), default=0)
    return tuple([player for player in state.players if most and owners[player] == most])


TILE_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "placement": lambda _state, column, row, degrees: placement_at((column, row), degrees),
    "placements": lambda state, tile, zone: tuple(_placements(state, tile, zone)),
    "fits": lambda state, tile, zone: bool(tile) and any(_placements(state, tile, zone)),
    "regions": _regions,
    "tiles_beside": _tiles_beside,
    "region_field": region_field,
}
