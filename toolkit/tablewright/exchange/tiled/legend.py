"""Writing the ground as rows of characters that are easy to read and to type."""

import string
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import TypeVar

from tablewright.exchange.tiled.terrain import TiledGround, TiledTerrain
from tablewright.exchange.yaml_writing import Value

_T = TypeVar("_T")
_NO_SPACE = "_"
_KEYBOARD = string.ascii_letters + string.digits + "+*=%&@$^!?/<>()[]{};:,-|.#~"
# Accented Latin letters, then as many ideographs as there can be tiles.
_BEYOND = (range(0xC0, 0x180), range(0x4E00, 0x9FA6))
_WATERS = {"water", "sea", "river", "lake", "ocean"}


def choose_symbols(ground: TiledGround, earlier: Mapping[str, object]) -> dict[TiledTerrain, str]:
    """Commonest first. A terrain keeps the character that an `earlier` legend gave it."""
    used = [terrain for terrain, _ in Counter(ground.terrain).most_common() if terrain]
    kept = {str(name): key for key, name in earlier.items() if len(key) == 1 and key not in "_ "}
    taken = {kept[terrain.id] for terrain in used if terrain.id in kept}
    symbols = {terrain: kept.get(terrain.id, "") for terrain in used}
    for terrain in used:
        if not symbols[terrain]:
            symbols[terrain] = next((one for one in _wishes(terrain) if one not in taken), "")
            taken.add(symbols[terrain])
    letters = filter(str.isalpha, map(chr, chain(*_BEYOND)))
    spare = (symbol for symbol in chain(_KEYBOARD, letters) if symbol not in taken)
    return {terrain: symbol or next(spare) for terrain, symbol in symbols.items()}


def _wishes(terrain: TiledTerrain) -> Iterator[str]:
    if _WATERS.intersection(terrain.id.split("_")):
        yield "~"
    yield "#" if terrain.facts.get("blocks") == "true" else "."
    if not terrain.nameless and terrain.id[0] in string.ascii_lowercase:
        yield from (terrain.id[0], terrain.id[0].upper())


def written_rows(ground: TiledGround, symbols: Mapping[TiledTerrain, str], width: int) -> str:
    cells = "".join([symbols[terrain] if terrain else _NO_SPACE for terrain in ground.terrain])
    return "\n".join(map(str, _rows(cells, width)))


def written_heights(ground: TiledGround, width: int) -> Value | None:
    if not any(ground.heights):
        return None
    if min(ground.heights) < 0 or max(ground.heights) > 9:
        return [[str(height) for height in row] for row in _rows(ground.heights, width)]
    pairs = zip(ground.terrain, ground.heights, strict=True)
    cells = "".join([str(height) if terrain else _NO_SPACE for terrain, height in pairs])
    return "\n".join(map(str, _rows(cells, width)))


def _rows(cells: Sequence[_T], width: int) -> Iterator[Sequence[_T]]:
    return (cells[start : start + width] for start in range(0, len(cells), width))
