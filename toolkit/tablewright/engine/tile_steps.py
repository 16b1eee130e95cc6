"""Laying a tile, and standing a figure in a region."""

from tablewright.engine import things
from tablewright.engine.faults import RuleError
from tablewright.engine.log import log_text
from tablewright.engine.state import State
from tablewright.engine.tile_choices import placement_in_words
from tablewright.engine.tiles.mosaic import Cell, Mosaic, mark_changed, turned
from tablewright.engine.tiles.values import (
    face_for,
    find_region,
    mosaic_without,
    read_placement,
    region_at,
)
from tablewright.engine.visibility import Reader
from tablewright.program.ops import Act
from tablewright.program.tiles import SIDES, TileFace


def lay(state: State, op: Act, tile: str, zone: str, at: str | None) -> None:
    """With no placement, it is a tile that fits nowhere, which goes back in the box."""
    face, name = face_for(state, tile, zone), state.rows[tile]["@name"]
    rule, placement = state.program.zones[state.rows[zone]["@rule"]], read_placement(at)
    if rule.seen_by != "everyone":
        message = f"Tiles are laid face up, but '{rule.id}' is not seen by everyone."
        raise RuleError(message, "Remove its `seen_by`.")
    if placement is None:
        things.move(state, op, (tile,), "")
        log_text(state, "event", state.program.phrase("log_unfit", tile=name))
        return
    if "@gone" in state.rows[tile]:
        return
    (column, row), degrees = placement
    _require_fit(mosaic_without(state, zone, tile), name, face, *placement)
    things.move(state, op, (tile,), zone)
    things.update(state, tile, {"@laid": (column, row, degrees), "@column": column, "@row": row})
    mark_changed(state, zone)
    if state.settings.keep_log:
        words = placement_in_words(state, *placement)
        log_text(state, "event", state.program.phrase("log_laid", tile=name, placement=words))


def _require_fit(mosaic: Mosaic, name: str, face: TileFace, cell: Cell, degrees: int) -> None:
    place = f"column {cell[0]}, row {cell[1]}"
    if degrees % face.turn:
        message = f"{name} cannot be turned by {degrees} degrees."
        raise RuleError(message, f"Turn it by 0, {face.turn}, {2 * face.turn} and so on.")
    if face.shape == "hex" and sum(cell) % 2:
        hint = "A hex is two columns wide, so its column and row are both even or both odd."
        raise RuleError(f"No hex lies at {place}.", hint)
    if cell in mosaic.cells:
        raise RuleError(f"A tile lies at {place} already.", "Move it away first.")
    edges, sides = turned(face, degrees).edges, list(SIDES[face.shape])
    for side, terrain in mosaic.needs(cell):
        if edges[side] != terrain:
            message = f"At {place}, {name} would have {edges[side]} against {terrain}"
            raise RuleError(f"{message} to the {sides[side]}.", "Turn it, or lay it elsewhere.")


def claim(state: State, op: Act, region: str, figure: str) -> None:
    """It stands on the region's newest tile."""
    found = find_region(state, region)
    if found is None or "@gone" in state.rows[figure]:
        return
    zone, _, whole = found
    things.move(state, op, (figure,), "")
    things.update(state, figure, {"@region": region_at(zone, whole.edges[-1])})
    if state.settings.keep_log:
        reader = Reader(state, 0)
        who = reader.name_of(state.rows[figure].get("@owner") or figure)
        words = state.program.phrase("log_claimed", who=who, region=reader.name_of(region))
        log_text(state, "event", words)
