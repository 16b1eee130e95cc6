"""Each cell's terrain and height, from the tiles that are stacked on it."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import PurePosixPath
from typing import NamedTuple

from tablewright.exchange.tiled.cells import LaidLayer
from tablewright.exchange.tiled.entries import Entry, tiled_error
from tablewright.exchange.tiled.layers import WITHOUT_FLIPS, TiledLayer
from tablewright.exchange.tiled.tilesets import Tile, Tiles
from tablewright.exchange.yaml_writing import Value
from tablewright.pack.sheets.names import slug, unused
from tablewright.source import limits

_BLOCKS = ("blocks", "collides", "solid")


@dataclass(slots=True, eq=False)
class TiledTerrain:
    id: str
    #: The keys of its definition that the map states.
    facts: dict[str, Value]
    #: The tile that it is, where nothing gave it a name.
    nameless: Tile | None = None


@dataclass(slots=True)
class TiledGround:
    """Row by row, with None where there is no space."""

    terrain: list[TiledTerrain | None]
    heights: list[int]


class _Rank(IntEnum):
    """How much a tile says about its cell. Of those that say most, the top one decides."""

    NOTHING = 0
    HEIGHT_OR_HIDDEN = 1
    LOOKS = 2
    TERRAIN = 3


class _Meaning(NamedTuple):
    rank: _Rank
    terrain: TiledTerrain | None = None
    height: int | None = None


@dataclass(slots=True)
class _Catalogue:
    """Tiles of one name share a terrain, unless their properties disagree."""

    by_name: dict[str, list[TiledTerrain]] = field(default_factory=dict)
    ids: set[str] = field(default_factory=set)

    def find(self, name: str, facts: dict[str, Value], nameless: Tile | None) -> TiledTerrain:
        namesakes = self.by_name.setdefault(name, [])
        for terrain in namesakes[:50]:
            agrees = all(terrain.facts.get(key, value) == value for key, value in facts.items())
            if agrees and terrain.nameless == nameless:
                terrain.facts |= facts
                return terrain
        self.ids.add(id_ := unused(name, self.ids, max(len(namesakes) + 1, 2)))
        namesakes.append(TiledTerrain(id_, facts, nameless))
        return namesakes[-1]


def read_ground(layers: list[LaidLayer], tiles: Tiles, cells: int) -> TiledGround:
    catalogue, nothing = _Catalogue(), _Meaning(_Rank.NOTHING)
    best, heights, kinds = [nothing] * cells, [0] * cells, 0
    for layer, numbers, _ in layers:
        used: dict[int, None] = {}
        # In slices, so that millions of different numbers are refused before they fill memory.
        for start in range(0, cells, limits.MAP_TILES):
            used |= dict.fromkeys(numbers[start : start + limits.MAP_TILES])
            if kinds + len(used) > limits.MAP_TILES:
                message = f"This map is past the limit of {limits.MAP_TILES:,} different tiles."
                raise limits.LimitError(message, layer.entry.where, "Split it into several maps.")
        kinds += len(used)
        meanings = {
            n: _meaning(tiles[n], layer, catalogue) if n & WITHOUT_FLIPS else nothing for n in used
        }
        laid = list(map(meanings.__getitem__, numbers))
        best = [new if new[0] >= old[0] else old for old, new in zip(best, laid, strict=True)]
        if any(meaning.height is not None for meaning in meanings.values()):
            pairs = zip(heights, laid, strict=True)
            heights = [old if new.height is None else new.height for old, new in pairs]
    return TiledGround([meaning.terrain for meaning in best], heights)


def _meaning(tile: Tile, layer: TiledLayer, catalogue: _Catalogue) -> _Meaning:
    painted = tile.tileset.painted.get(tile.id) or Entry({}, tile.entry.where)
    own, shared = tile.properties.over(painted.properties), layer.properties
    height = next((source.whole("height") for source in (own, shared) if "height" in source), None)
    of_layer = _facts(shared)
    facts = of_layer | _facts(own)
    # A layer that says what it is speaks for all its tiles, whichever were used to mark it.
    names = [shared.text("terrain"), layer.entry.text("class"), own.text("terrain")]
    names += [layer.name if of_layer else "", tile.entry.class_name, painted.text("name")]
    if name := next(filter(None, map(slug, names)), None):
        return _Meaning(_Rank.TERRAIN, catalogue.find(name, facts, None), height)
    picture = PurePosixPath(tile.entry.text("image").replace("\\", "/")).stem
    name = slug(picture) or f"{slug(tile.tileset.name) or 'tile'}_{tile.id}"
    rank = _Rank.LOOKS if layer.visible and "height" not in own else _Rank.HEIGHT_OR_HIDDEN
    return _Meaning(_Rank.TERRAIN if facts else rank, catalogue.find(name, facts, tile), height)


def _facts(properties: Entry) -> dict[str, Value]:
    facts: dict[str, Value] = {}
    if "name" in properties:
        facts["name"] = properties.text("name")
    if "cost" in properties:
        if properties.whole("cost") < 0:
            hint = "For ground that nothing can enter, add the property `blocks` instead."
            raise tiled_error("'cost' cannot be below 0.", properties.where, hint)
        facts["cost"] = str(properties.whole("cost"))
    if stated := [properties.flag(key) for key in _BLOCKS if key in properties]:
        facts["blocks"] = str(any(stated)).lower()
    if colour := properties.text("color"):
        # Tiled puts the opacity first.
        facts["color"] = re.sub(r"^#[0-9a-fA-F]{2}(?=[0-9a-fA-F]{6}$)", "#", colour)
    if tags := [
        tag for tag in map(slug, re.split("[,;]", properties.text("tags"), maxsplit=100)) if tag
    ]:
        facts["tags"] = list(tags)
    return facts
