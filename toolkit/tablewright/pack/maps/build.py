"""From terrain and map definitions, already validated, to the loaded types."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tablewright.pack.maps.build_grid import build_grid
from tablewright.pack.maps.build_places import build_places
from tablewright.pack.maps.build_table import build_table
from tablewright.pack.maps.ends import ConditionChecker, read_portals, read_starts
from tablewright.pack.maps.entries import allowances, name_of
from tablewright.program.maps import BASE_SIZE, Map, Terrain
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words, suggest

_GRIDS = ("square", "hex")
# The keys that only some shapes have.
_SHAPES_WITH = {
    "legend": _GRIDS,
    "rows": _GRIDS,
    "heights": _GRIDS,
    "walls": _GRIDS,
    "diagonal": ("square",),
    "stagger": ("hex",),
    "space_size": ("square", "hex"),
    "art": _GRIDS,
    "trim": _GRIDS,
    "areas": (*_GRIDS, "table"),
    "places": ("places",),
    "size": ("table",),
    "obstacles": ("table",),
    "clearance": ("table",),
}


def build_maps(
    terrain: Mapping[str, YamlMap],
    maps: Mapping[str, YamlMap],
    places: Mapping[str, YamlMap],
    condition: ConditionChecker,
    report: Report,
    cards: Iterable[YamlMap] = (),
) -> tuple[dict[str, Terrain], dict[str, Map]]:
    """`places` are by `map.place`. `condition` checks a portal's `if`."""
    terrains = {id_: _terrain(id_, node, report) for id_, node in terrain.items()}
    places_of: dict[str, dict[str, YamlMap]] = {}
    for address, node in places.items():
        map_id, _, place_id = address.partition(".")
        places_of.setdefault(map_id, {})[place_id] = node

    has_table = any(node["shape"] == "table" for node in maps.values())
    widest_base = _widest_base(cards) if has_table else 0
    bare: dict[str, Map] = {}
    for id_, node in maps.items():
        _reject_keys_of_other_shapes(id_, node, report)
        if node["shape"] in _GRIDS:
            bare[id_] = build_grid(id_, node, terrains, report)
        elif node["shape"] == "places":
            bare[id_] = build_places(id_, node, places_of.get(id_, {}), report)
        else:
            bare[id_] = build_table(id_, node, widest_base, report)

    # Portals come last, because they may lead to any map.
    return terrains, {
        id_: replace(
            map_,
            starts=read_starts(map_, maps[id_], report),
            portals=read_portals(map_, maps[id_], bare, condition, report),
        )
        for id_, map_ in bare.items()
    }


def _widest_base(cards: Iterable[YamlMap]) -> float:
    """In centimetres."""
    sizes = [size for card in cards if type(size := card.get(BASE_SIZE)) is int]
    return max([0, *sizes]) / 10


def _terrain(id_: str, node: YamlMap, report: Report) -> Terrain:
    return Terrain(
        id=id_,
        name=name_of(id_, node),
        where=node.where,
        cost=node.get("cost", 1),
        blocks=node.get("blocks", False),
        color=_color(id_, node, report),
        tags=tuple(node.get("tags") or ()),
        allow=allowances(node),
    )


def _color(id_: str, node: YamlMap, report: Report) -> str | None:
    written: str = node.get("color") or ""
    if not written or re.fullmatch("#[0-9a-fA-F]{6}", written):
        return written.lower() or None
    from PIL import ImageColor

    try:
        return "#" + bytes(ImageColor.getrgb(written.replace(" ", ""))[:3]).hex()
    except ValueError:
        hint = suggest(written, ImageColor.colormap) or 'Write a name, or "#7fb069" in quotes.'
        report.error("schema", f"'{written}' is no color.", node.value_at("color"), id_, hint=hint)
        return None


def _reject_keys_of_other_shapes(id_: str, node: YamlMap, report: Report) -> None:
    shape = node["shape"]
    for key, shapes in _SHAPES_WITH.items():
        if key in node and shape not in shapes:
            message = f"A {shape} map has no '{key}'."
            hint = f"Remove it, or change the map's shape to {join_words(shapes, 'or')}."
            report.error("schema", message, node.key_at(key), id_, hint=hint)
