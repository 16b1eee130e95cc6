"""A map's layers, out of their groups, and the tiles that they hold."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass

from tablewright.exchange.tiled.entries import SAVE_AGAIN, Entry, tiled_error
from tablewright.source import limits

#: The four highest bits of a tile's number say how it is flipped or turned.
WITHOUT_FLIPS = 0x0FFFFFFF
_BYTES_A_TILE = 4


@dataclass(frozen=True, slots=True)
class TiledLayer:
    entry: Entry
    #: Its own, over those of the groups that it is in.
    properties: Entry
    visible: bool
    offset: tuple[float, float]
    opacity: float = 1

    @property
    def name(self) -> str:
        return self.entry.text("name")

    @property
    def kind(self) -> str:
        return self.entry.text("type")


def layers_of(map_: Entry) -> list[TiledLayer]:
    """From the bottom up."""
    return list(_inside(TiledLayer(map_, Entry({}, map_.where), True, (0, 0)), 0))


def _inside(group: TiledLayer, depth: int) -> Iterator[TiledLayer]:
    if depth > limits.NESTING:
        message = f"Groups of layers are nested past the limit of {limits.NESTING} levels."
        raise limits.LimitError(message, group.entry.where, "Take some out of their groups.")
    for entry in group.entry.children("layers"):
        layer = TiledLayer(
            entry,
            entry.properties.over(group.properties),
            group.visible and entry.flag("visible", True),
            (group.offset[0] + entry.number("offsetx"), group.offset[1] + entry.number("offsety")),
            group.opacity * min(max(entry.number("opacity", 1), 0), 1),
        )
        if layer.properties.flag("ignore"):
            continue
        if layer.kind == "group":
            yield from _inside(layer, depth + 1)
        else:
            yield layer


def tiles_in(layer: TiledLayer, part: Entry, cells: int) -> "array[int]":
    """The tile numbers of a layer or one of its chunks, flips included, by rows. 0 is no tile."""
    entry = layer.entry
    data, encoding = part.values.get("data"), entry.text("encoding")
    if encoding not in ("", "csv", "base64"):
        hint = "In Tiled, choose another Tile Layer Format in the map's properties."
        message = f"The layer '{layer.name}' is in an unknown encoding, '{encoding[:40]}'."
        raise tiled_error(message, entry.where, hint)
    try:
        if isinstance(data, str) and encoding == "base64":
            tiles = _unpack(layer, base64.b64decode("".join(data.split())), cells)
        elif isinstance(data, str):
            numbers = data.strip().rstrip(",").split(",", cells) if data.strip() else []
            tiles = array("I", map(int, numbers[:cells] + ["0"] * (len(numbers) > cells)))
        else:
            tiles = array("I", map(int, data if isinstance(data, list) else ()))
    except (ValueError, TypeError, OverflowError, zlib.error):
        message = f"The tiles of the layer '{layer.name}' are damaged."
        raise tiled_error(message, entry.where) from None
    if len(tiles) != cells:
        count = "more" if len(tiles) > cells else f"only {len(tiles):,}"
        whole = "The map" if part is entry else "A chunk"
        message = f"{whole} has {cells:,} cells, but the layer '{layer.name}' has {count}."
        raise tiled_error(message, entry.where, SAVE_AGAIN)
    return tiles


def _unpack(layer: TiledLayer, packed: bytes, cells: int) -> "array[int]":
    # One tile more than is needed shows that there are too many, without unpacking them all.
    most = (cells + 1) * _BYTES_A_TILE
    match layer.entry.text("compression"):
        case "":
            raw = packed[:most]
        case "zlib" | "gzip":
            raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)
        case "zstd":
            raw = _unpack_zstd(packed, most)
        case other:
            hint = "In Tiled, choose another Tile Layer Format in the map's properties."
            message = f"The layer '{layer.name}' has an unknown compression, '{other[:40]}'."
            raise tiled_error(message, layer.entry.where, hint)
    tiles = array("I", raw)
    if sys.byteorder == "big":
        tiles.byteswap()
    return tiles


def _unpack_zstd(packed: bytes, most: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(packed, most)
    except zstd.ZstdError as error:
        raise ValueError from error
