"""Square and hex tiles: their sides, and what a face has on them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tablewright.program.types import FLAG, NUMBER, Choice, ListOf, Type, thing

#: By shape, clockwise: each side's name, and how many columns and rows away the cell beyond it is.
#: Hexes have a point at the top. Their columns are half a hex wide, so that every row is alike.
SIDES = {
    "square": {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)},
    "hex": {
        "northeast": (1, -1),
        "east": (2, 0),
        "southeast": (1, 1),
        "southwest": (-1, 1),
        "west": (-2, 0),
        "northwest": (-1, -1),
    },
}
#: The key of the tiles' terrain among a program's legends, which no map can have.
TILE_LEGEND = "%tiles"
#: Only a pack knows the words for terrain.
REGION_FIELDS: dict[str, Type] = {
    "terrain": Choice(()),
    "size": NUMBER,
    "closed": FLAG,
    "tiles": ListOf(thing("card")),
    "occupants": ListOf(thing("card")),
    "leaders": ListOf(thing("player")),
}


class TileFace(NamedTuple):
    shape: str
    #: The terrain of each side.
    edges: tuple[str, ...]
    #: The sides that join inside the tile, from 0. Each side is in one piece.
    pieces: tuple[tuple[int, ...], ...]

    @property
    def turn(self) -> int:
        """The degrees from one side to the next."""
        return 360 // len(self.edges)

    def turned(self, degrees: int) -> "TileFace":
        count, steps = len(self.edges), degrees // self.turn
        edges = tuple(self.edges[(side - steps) % count] for side in range(count))
        pieces = ([(side + steps) % count for side in piece] for piece in self.pieces)
        return TileFace(self.shape, edges, _in_order(pieces))


def tile_face(
    shape: str, edges: Sequence[str], joins: Iterable[Sequence[str]], ends: Sequence[str]
) -> TileFace:
    """The sides that `joins` leaves out join by terrain, unless that is one that `ends` here."""
    names = list(SIDES[shape])
    pieces = [[names.index(name) for name in group] for group in joins]
    left = [side for side in range(len(edges)) if not any(side in piece for piece in pieces)]
    for terrain in dict.fromkeys(edges[side] for side in left):
        sides = [side for side in left if edges[side] == terrain]
        pieces += [[side] for side in sides] if terrain in ends else [sides]
    return TileFace(shape, tuple(edges), _in_order(pieces))


def _in_order(pieces: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], ...]:
    return tuple(sorted(tuple(sorted(piece)) for piece in pieces))
