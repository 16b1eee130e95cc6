"""From a Tiled file to a map's definition and the terrain that it needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tablewright.exchange.tiled.art import paint
from tablewright.exchange.tiled.cells import SPLIT, lay_out
from tablewright.exchange.tiled.documents import read_document
from tablewright.exchange.tiled.entries import Entry, tiled_error
from tablewright.exchange.tiled.features import Features
from tablewright.exchange.tiled.geometry import Lattice
from tablewright.exchange.tiled.layers import layers_of
from tablewright.exchange.tiled.legend import choose_symbols, written_heights, written_rows
from tablewright.exchange.tiled.objects import read_objects
from tablewright.exchange.tiled.pictures import TilePictures
from tablewright.exchange.tiled.terrain import TiledGround, TiledTerrain, read_ground
from tablewright.exchange.tiled.tilesets import MapFiles, Tiles
from tablewright.exchange.yaml_writing import Value
from tablewright.source import limits
from tablewright.source.findings import Report
from tablewright.source.spelling import counted


@dataclass(frozen=True, slots=True)
class TiledMap:
    definition: dict[str, Value]
    terrain: list[TiledTerrain]
    #: Its size, in words.
    extent: str
    #: A PNG of its tiles.
    art: bytes | None
    pictures: TilePictures


def read_map(
    path: Path, earlier_legend: Mapping[str, object], report: Report, encoding: str | None = None
) -> TiledMap:
    map_ = read_document(path, report, encoding)
    _refuse_other_kinds(map_)
    layers = layers_of(map_)
    laid = lay_out(map_, [layer for layer in layers if layer.kind == "tilelayer"], report)
    lattice = laid.lattice
    cells = lattice.columns * lattice.rows
    shelf = MapFiles(report, encoding)
    tiles = Tiles(map_, shelf)
    ground = read_ground(laid.layers, tiles, cells)
    spaces = cells - ground.terrain.count(None)
    if not spaces:
        hint = "Paint the ground on a tile layer: every cell with a tile becomes a space."
        raise tiled_error("This map has no tiles.", map_.where, hint)
    if spaces > limits.SPACES:
        message = f"This map is past the limit of {limits.SPACES:,} spaces in a map."
        raise limits.LimitError(message, map_.where, SPLIT)
    objects = read_objects(layers, tiles, shelf, laid.origin)
    features = Features(lattice, ground, report).read(objects)
    symbols = choose_symbols(ground, earlier_legend)
    definition = _settings(map_.properties, lattice)
    if _has_empty_margin(ground, lattice.columns):
        definition["trim"] = "true"
    definition["legend"] = {symbol: terrain.id for terrain, symbol in symbols.items()}
    definition["rows"] = written_rows(ground, symbols, lattice.columns)
    if heights := written_heights(ground, lattice.columns):
        definition["heights"] = heights
    shape = "hexes" if lattice.tiling.stagger else "squares"
    extent = f"{lattice.columns} by {lattice.rows} {shape}, {counted(spaces, 'space')}"
    pictures = TilePictures()
    art = paint(laid, tiles, pictures, map_.where, report)
    return TiledMap(definition | features, list(symbols), extent, art, pictures)


def _has_empty_margin(ground: TiledGround, width: int) -> bool:
    """Empty columns at the right are no part of a map anyway."""
    cells = ground.terrain
    return not (any(cells[:width]) and any(cells[-width:]) and any(cells[::width]))


def _settings(properties: Entry, lattice: Lattice) -> dict[str, Value]:
    settings: dict[str, Value] = {"name": properties.text("name")} if "name" in properties else {}
    if lattice.tiling.stagger:
        settings |= {"shape": "hex", "stagger": lattice.tiling.stagger}
    else:
        settings["shape"] = "square"
        if properties.flag("diagonal"):
            settings["diagonal"] = "true"
    if "space_size" in properties:
        settings["space_size"] = f"{properties.number('space_size'):g}"
    return settings


def _refuse_other_kinds(map_: Entry) -> None:
    kind, orientation = map_.text("type"), map_.text("orientation")
    if kind in ("tileset", "template", "world"):
        hint = "Import each map itself: a .tmx or .tmj file. What it uses is read with it."
        raise tiled_error(f"This is a Tiled {kind}, not a map.", map_.where, hint)
    if kind not in ("map", "") or not orientation:
        hint = "In Tiled, use File > Save As, and choose TMX or JSON."
        raise tiled_error("This is not a Tiled map.", map_.where, hint)
    if orientation not in ("orthogonal", "hexagonal"):
        called = "staggered isometric" if orientation == "staggered" else orientation[:40]
        hint = "In Tiled, open Map > Map Properties, and set Orientation to one of those."
        if orientation == "isometric":
            hint += " As Orthogonal, it keeps its cells and their neighbours."
        message = f"This map is {called}. Only orthogonal and hexagonal maps can be imported."
        raise tiled_error(message, map_.where, hint)
