"""Tiles: the fields that a kind with `tile` has, and the face that a card's values make."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablewright.language.rules import Kind
from tablewright.program.tiles import SIDES, TileFace, tile_face
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import counted, join_words

#: The built-in layout of each shape.
TILE_LAYOUTS = {shape: f"{shape}_tile" for shape in SIDES}
#: A key of the card, with a message and a hint.
_Slip = tuple[str, str, str]


def with_tile_fields(source: YamlMap, id_: str, report: Report) -> YamlMap:
    """A kind's fields, after those that state a tile's face. Those are drawn, and not worded."""
    where, terrains = source.key_at("tile"), {"type": "list", "of": "space.terrain", "says": ""}
    sides = {"type": "list", "of": list(SIDES[source["tile"]])}
    declared = {
        "edges": terrains | {"description": "The terrain of each side, clockwise from the top."},
        "joins": terrains | {"of": sides, "description": "Groups of sides that join on the tile."},
        "ends": terrains | {"description": "Terrain whose edges do not join on the tile."},
    }
    for name in declared.keys() & source["fields"].keys():
        message = f"Every tile has '{name}' already, so its kind cannot declare it."
        hint = "Remove it here, or give this field another name."
        report.error("schema", message, source["fields"].key_at(name), id_, hint=hint)
    fields: YamlMap = _as_written(declared, where)
    return fields.merged_with(source["fields"]).merged_with(fields)


def _as_written(value: Any, where: Location) -> Any:
    if isinstance(value, dict):
        node = YamlMap(where)
        for key, item in value.items():
            node.put(key, _as_written(item, where), where)
        return node
    if isinstance(value, list):
        items = YamlList(where)
        for item in value:
            items.put(item, where)
        return items
    return value


def read_tile(
    id_: str, kind: Kind, node: YamlMap, values: Mapping[str, Any], report: Report
) -> TileFace | None:
    """None for a card that is no tile, or is a faulty one."""
    if kind.tile is None or any(id_ in f.subjects and f.code == "schema" for f in report.findings):
        return None
    edges, joins, ends = (values.get(key, ()) for key in ("edges", "joins", "ends"))
    for key, message, hint in _slips(kind.tile, edges, joins, ends):
        where = node.value_at(key) if key in node else node.where
        report.error("bad-tile", message, where, id_, hint=hint)
        return None
    return tile_face(kind.tile, edges, joins, ends)


def _slips(
    shape: str, edges: tuple[str, ...], joins: tuple[tuple[str, ...], ...], ends: tuple[str, ...]
) -> Iterator[_Slip]:
    sides = SIDES[shape]
    if len(edges) != len(sides):
        message = f"A {shape} tile has {len(sides)} edges, and this one has {len(edges)}."
        yield "edges", message, f"Under `edges`, list the terrain to the {join_words(sides)}."
    terrain_of, joined = dict(zip(sides, edges, strict=True)), [s for group in joins for s in group]
    for side in sides:
        if (times := joined.count(side)) > 1:
            message = f"'joins' names the {side} edge {counted(times, 'time')}."
            yield "joins", message, "Put all the sides that it joins in one group."
    for group in joins:
        if len(group) < 2:
            hint = "Write each group in brackets of its own, as in `joins: [[north, east]]`."
            yield "joins", "A group under 'joins' needs two sides or more.", hint
        if len({terrain_of[side] for side in group}) > 1:
            unlike = join_words(f"{side} is {terrain_of[side]}" for side in group)
            yield "joins", f"Only edges of one terrain can join, but {unlike}.", "Part them."
    for terrain in ends:
        if terrain not in edges:
            message = f"This tile has no edge of {terrain}, so that cannot end here."
            yield "ends", message, f"Name {join_words(dict.fromkeys(edges), 'or')}."
