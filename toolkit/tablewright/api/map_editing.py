"""What a designer does to a map of any shape, planned as edits."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from tablewright.api.editing import Edit
from tablewright.api.grid_editing import KEY_ORDER, Painter, toggled_starts
from tablewright.api.place_editing import Roads
from tablewright.api.plans import Answers, Plan, id_for, put, written_at
from tablewright.drawing.maps.grid_scene import GridScene
from tablewright.drawing.maps.scene import MapScene, MapShape
from tablewright.drawing.terrain_colours import colours_for
from tablewright.exchange.editing.edits import as_written
from tablewright.pack.model import Pack
from tablewright.program.coordinates import Space
from tablewright.program.maps import DIRECTIONS, Grid, Map, Places, Table, Terrain
from tablewright.source.findings import UsageError
from tablewright.source.spelling import label_of

__all__ = ["DIRECTIONS"]

_NEW_SIDE = 8
_NOT_COPIED = ("name", "renamed_from", "override", "add", "allow")
# A larger grid is painted by typed ranges alone.
_MOST_POINTED_AT = 4096


def pointed_at(scene: MapScene) -> Iterator[tuple[MapShape, Space | None]]:
    """What can be pointed at: a table, places, or a grid's spaces with the gaps among them."""
    if not isinstance(scene, GridScene):
        yield from ((shape, None) for shape in scene.shapes("place", "ground"))
    elif scene.map.width * len(scene.map.rows) <= _MOST_POINTED_AT:
        for row, column in product(range(len(scene.map.rows)), range(scene.map.width)):
            yield scene.tile(space := Space(column, row)), space


def swatches(pack: Pack, map_: Map) -> dict[Terrain, str]:
    """Every terrain's colour, as this map shows it. Painting does not change their order."""
    palette = map_.palette if isinstance(map_, Grid) else ()
    own = [terrain for terrain in palette if terrain and terrain.id in pack.terrain]
    colours = colours_for(dict.fromkeys([*own, *pack.terrain.values()]))
    by_id = {terrain.id: colour for terrain, colour in colours.items()}
    return {terrain: by_id[terrain.id] for terrain in pack.terrain.values()}


def missing_areas(pack: Pack, map_: Map) -> list[str]:
    """Those that all the other maps of its shape have, which the rules may well look for."""
    nodes = pack.definitions["maps"]
    others = [
        id_ for id_, other in pack.maps.items() if other.shape == map_.shape and id_ != map_.id
    ]
    areas = [nodes[id_].get("areas") or {} for id_ in others]
    own = nodes[map_.id].get("areas") or {}
    shared = (id_ for id_ in next(iter(areas), ()) if all(id_ in each for each in areas))
    return [id_ for id_ in shared if id_ not in own]


def _map(pack: Pack, answers: Answers) -> Map:
    if (map_ := pack.maps.get(answers.get("map", ""))) is None:
        raise UsageError("There is no such map.", "Nothing was changed.")
    return map_


def _add_map(pack: Pack, answers: Answers) -> Plan:
    name, shape = answers.get("name", "").strip(), answers.get("shape", "square")
    id_, edits = id_for(name, pack.maps), []
    value: dict[str, Any] = {"name": name, "shape": shape}
    if shape.startswith("copy ") and (original := pack.maps.get(shape.removeprefix("copy "))):
        copied = as_written(pack.definitions["maps"][original.id]).items()
        value |= {key: inner for key, inner in copied if key not in _NOT_COPIED}
    elif shape == "table":
        value["size"] = {"width": "90", "height": "60"}
    elif shape == "places":
        kinds = (card.source.get("kind") for card in pack.cards.values() if card.role == "place")
        kind = next(filter(None, kinds), None)
        first = {**({"kind": kind} if kind else {}), "name": "Start"}
        value |= {"starts": ["start"], "places": {"start": first}}
    elif shape in ("square", "hex"):
        ground = next((terrain.id for terrain in pack.terrain.values() if not terrain.blocks), None)
        if ground is None:
            ground = id_for("grass", pack.terrain)
            edits.append(Edit("set", ("terrain", ground), {}))
        value |= {"legend": {".": ground}, "rows": f"{'.' * _NEW_SIDE}\n" * _NEW_SIDE}
        value["starts"] = ["A1"]
    else:
        raise UsageError(f"A map cannot be of the shape '{shape}'.")
    return Plan("Add a map", [*edits, Edit("set", ("maps", id_), value)], {"map": id_})


def _add_terrain(pack: Pack, answers: Answers) -> Plan:
    name = answers.get("name", "").strip()
    id_ = id_for(name, pack.terrain)
    value = {} if label_of(id_) == label_of(name) else {"name": name}
    return Plan("Add a terrain", [Edit("set", ("terrain", id_), value)])


def _add_entry(pack: Pack, map_: Map, key: str, name: str, value: Any) -> list[Edit]:
    path, held = ("maps", map_.id, key), written_at(pack, ("maps", map_.id)).get(key)
    if held:
        return [Edit("set", (*path, name), value)]
    return put(pack, path, {name: value}, KEY_ORDER)


def _join_portal(pack: Pack, map_: Map, answers: Answers) -> Plan:
    ends = []
    for typed in answers.get("spaces", "").replace(",", " ").split():
        other, _, name = typed.rpartition(".")
        there = pack.maps.get(other or map_.id)
        if isinstance(there, Grid):
            name = space.name if (space := there.find(name)) else ""
        elif there and name not in (there.places if isinstance(there, Places) else there.areas):
            name = ""
        if not (there and name):
            raise UsageError(f"'{typed}' is not on a map.", "On another, write it as `caves.A1`.")
        ends.append(name if there is map_ else f"{there.id}.{name}")
    if len(ends := [*dict.fromkeys(ends)]) < 2:
        raise UsageError("A portal needs two ends.", "Drag from one to the other, or name both.")
    id_ = id_for(answers.get("name", "").strip() or "portal", map_.portals)
    return Plan("Join a portal", _add_entry(pack, map_, "portals", id_, {"between": ends}))


def _mark_rectangle(pack: Pack, table: Table, key: str, answers: Answers) -> Plan:
    numbers = answers.get("spaces", "").replace(",", " ").split()
    are_lengths = all(number.replace(".", "", 1).isdecimal() for number in numbers)
    if len(numbers) != 4 or not are_lengths or not all(map(float, numbers[2:])):
        hint = "Drag one out, or type its x, y, width and height in centimetres."
        raise UsageError("That is not a rectangle.", hint)
    held = written_at(pack, ("maps", table.id)).get(key) or {}
    name = answers.get("name", "").strip()
    taken = {*table.areas, *table.obstacles}
    id_ = name if name in held else id_for(name or key.removesuffix("s"), taken)
    outlines = ("circle", "polygon")
    kept = {k: v for k, v in held.get(id_, {}).items() if k not in outlines}
    value = {**kept, "rectangle": dict(zip(("x", "y", "width", "height"), numbers, strict=True))}
    return Plan("Mark the table", _add_entry(pack, table, key, id_, value))


def _paint(pack: Pack, answers: Answers) -> Plan:
    map_, (tool, _, terrain) = _map(pack, answers), answers.get("tool", "").partition(" ")
    if tool == "portal":
        return _join_portal(pack, map_, answers)
    if isinstance(map_, Table) and tool in ("start", "area", "obstacle"):
        return _mark_rectangle(pack, map_, f"{tool}s", answers)
    if isinstance(map_, Places) and tool == "start":
        names = [name for name in answers.get("spaces", "").split() if name in map_.places]
        return toggled_starts(pack, map_.id, [*map_.starts], names)
    if isinstance(map_, Grid):
        painter = Painter(pack, map_, answers)
        tools = {
            "terrain": lambda: painter.paint(terrain or None),
            "height": painter.raise_ground,
            "start": painter.mark_starts,
            "area": painter.mark_area,
            "size": painter.resize,
        }
        if tool in tools:
            return tools[tool]()
    raise UsageError("Pick a tool first.")


def _among_places(act: Callable[[Roads], Plan]) -> Callable[[Pack, Answers], Plan]:
    def plan(pack: Pack, answers: Answers) -> Plan:
        if not isinstance(map_ := _map(pack, answers), Places):
            raise UsageError("This map has no places.")
        return act(Roads(pack, map_, answers))

    return plan


GESTURES = {
    "new": _add_map,
    "terrain": _add_terrain,
    "paint": _paint,
    "road": _among_places(Roads.set_road),
    "place": _among_places(Roads.add_place),
    "move": _among_places(Roads.move_place),
}
