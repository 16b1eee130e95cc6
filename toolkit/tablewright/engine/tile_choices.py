"""The choice of a placement, and of a region."""

from typing import Any

from tablewright.engine.asking import Choosing
from tablewright.engine.state import Names, Option, State
from tablewright.engine.tiles.mosaic import Cell, turned
from tablewright.engine.tiles.values import find_region, placement_at, read_placement
from tablewright.engine.visibility import Reader
from tablewright.program import ops
from tablewright.program.tiles import SIDES
from tablewright.program.tree import Expression, Function
from tablewright.program.types import REGION, item_type


def asking_for(op: ops.Choose) -> Choosing:
    match op.candidates.node:
        case Function(name="placements", arguments=arguments):
            tile, zone = (Expression("", op.where, node) for node in arguments)
            return _Laying(op, tile, zone)
    is_region = item_type(op.candidates.type) == REGION and not op.question.text
    return _ChoosingRegion(op) if is_region else Choosing(op)


def placement_in_words(state: State, cell: Cell, degrees: int) -> str:
    return state.program.phrase("play_placement", column=cell[0], row=cell[1], degrees=degrees)


class _Laying(Choosing):
    """An option is about its tile, its zone, and each placement that would look the same."""

    def __init__(self, op: ops.Choose, tile: Expression, zone: Expression) -> None:
        super().__init__(op)
        self._tile, self._zone = tile, zone

    def prompt(self, state: State, names: Names, seat: int) -> str:
        if self.question.ask:
            return super().prompt(state, names, seat)
        tile = Reader(state, seat).name_of(state.evaluate(self._tile, names))
        return state.program.phrase("play_lay", tile=tile)

    def option(self, state: State, names: Names, seat: int, answer: Any) -> Option:
        tile, placement = state.evaluate(self._tile, names), read_placement(answer)
        assert placement is not None
        face, (cell, degrees) = state.rows[tile]["@tile"], placement
        turns = range(0, 360, face.turn)
        alike = (placement_at(cell, d) for d in turns if turned(face, d) == turned(face, degrees))
        label = placement_in_words(state, cell, degrees)
        about = (tile, state.evaluate(self._zone, names), *alike)
        return Option(label[:1].upper() + label[1:], None, about)


class _ChoosingRegion(Choosing):
    def option(self, state: State, names: Names, seat: int, answer: Any) -> Option:
        option, found = super().option(state, names, seat, answer), find_region(state, answer)
        if found is None:
            return option
        _, mosaic, region = found
        (column, row), side = region.edges[-1]
        phrase = state.program.phrase
        named = phrase(f"side_{list(SIDES[mosaic.shape])[side]}")
        label = phrase("play_region_at", region=option.label, side=named, column=column, row=row)
        return option._replace(label=label[:1].upper() + label[1:])
