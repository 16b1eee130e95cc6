"""What a map's tilesets say about each tile."""

import os
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tablewright.exchange.tiled.documents import path_beside, read_document
from tablewright.exchange.tiled.entries import Entry, tiled_error
from tablewright.exchange.tiled.layers import WITHOUT_FLIPS
from tablewright.source import limits
from tablewright.source.findings import Report


class Tileset:
    def __init__(self, entry: Entry, name: str) -> None:
        self.entry = entry
        self.name = entry.text("name") or name
        self.tiles = {tile.whole("id"): tile for tile in entry.children("tiles")}
        #: By tile, the terrain that most of it is painted with in a terrain set.
        self.painted = _painted(entry, self.tiles)


@dataclass(frozen=True, slots=True)
class Tile:
    tileset: Tileset
    #: As Tiled shows it: from 0 in each tileset.
    id: int

    @property
    def entry(self) -> Entry:
        return self.tileset.tiles.get(self.id) or Entry({}, self.tileset.entry.where)

    @property
    def offset(self) -> tuple[float, float]:
        """How far from its place it is drawn."""
        offset = self.tileset.entry.child("tileoffset")
        return offset.number("x"), offset.number("y")

    @property
    def properties(self) -> Entry:
        before_1_2 = self.tileset.entry.child("tileproperties").child(str(self.id))
        return self.entry.properties.over(before_1_2)


class MapFiles:
    """Reads each file that a map names once."""

    def __init__(self, report: Report, encoding: str | None) -> None:
        self._report, self._encoding = report, encoding
        self._documents: dict[Path, Entry] = {}
        self._tilesets: dict[Path, Tileset] = {}
        self._bytes = 0

    def tileset(self, entry: Entry) -> Tileset:
        if "source" not in entry:
            return Tileset(entry, "tile")
        document = self.document(entry, "source", "tileset")
        path = document.where.path
        if path not in self._tilesets:
            self._tilesets[path] = Tileset(document, path.stem)
        return self._tilesets[path]

    def document(self, entry: Entry, key: str, what: str) -> Entry:
        """One that is not there is empty, with a warning."""
        path = Path(os.path.realpath(path_beside(entry, key)))
        if path in self._documents:
            return self._documents[path]
        if os.path.isfile(path):  # noqa: PTH113 (a name that is too long is no error here)
            self._bytes += path.stat().st_size
            if self._bytes > limits.FILE_BYTES:
                megabytes = limits.FILE_BYTES // limits.MEGABYTE
                message = f"This map's tilesets and templates are past the limit of {megabytes} MB."
                raise limits.LimitError(message, entry.where, "Remove those that it does not use.")
            document = read_document(path, self._report, self._encoding)
            if document.text("type") not in (what, ""):
                raise tiled_error(f"'{entry.text(key)}' is not a {what}.", entry.where)
        else:
            self._report.warning(
                "tiled",
                f"The {what} '{entry.text(key)}' is not there, so its classes and properties "
                "were not read.",
                entry.where,
                hint="Put it where the map expects it, and import the map again with --replace.",
            )
            document = Entry({}, entry.where._replace(path=path))
        self._documents[path] = document
        return document


class Tiles:
    """The tiles of a map or a template, by the numbers that it gives them."""

    def __init__(self, owner: Entry, shelf: MapFiles) -> None:
        entries = owner.children("tilesets")
        if not entries and "tileset" in owner:
            entries = [owner.child("tileset")]
        self._sets = {entry.whole("firstgid", 1): shelf.tileset(entry) for entry in entries}
        self._sets.setdefault(0, Tileset(Entry({}, owner.where), "tile"))
        self._firsts = sorted(self._sets)

    def __getitem__(self, number: int) -> Tile:
        number &= WITHOUT_FLIPS
        first = self._firsts[bisect_right(self._firsts, number) - 1]
        return Tile(self._sets[first], number - first)


def _painted(tileset: Entry, tiles: dict[int, Entry]) -> dict[int, Entry]:
    painted: dict[int, Entry] = {}
    # Before Tiled 1.5, terrain was counted from 0 and written on the tile.
    old = {str(index): terrain for index, terrain in enumerate(tileset.children("terrains"))}
    for id_, tile in tiles.items():
        if terrain := _commonest(tile, "terrain", old):
            painted[id_] = terrain
    for terrain_set in tileset.children("wangsets"):
        new = {str(index): one for index, one in enumerate(terrain_set.children("colors"), 1)}
        for tile in terrain_set.children("wangtiles"):
            if terrain := _commonest(tile, "wangid", new):
                painted.setdefault(tile.whole("tileid"), terrain)
    return painted


def _commonest(tile: Entry, key: str, terrains: dict[str, Entry]) -> Entry | None:
    """Of a tile's corners and edges. In a tie the later terrain wins, as the one painted on top."""
    written = tile.values.get(key)
    parts = written if isinstance(written, list) else tile.text(key).split(",", 8)
    counts = Counter(str(part) for part in parts[:8] if isinstance(part, str | int))
    known = [index for index in counts if index in terrains and "name" in terrains[index]]
    return terrains[max(known, key=lambda index: (counts[index], int(index)))] if known else None
