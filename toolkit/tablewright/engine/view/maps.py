"""Grids with what stands on them, and the places that are on the table."""

from tablewright.engine.catalog import zone_id
from tablewright.engine.fields import read_field
from tablewright.engine.view.model import GridView, PlacesView, PlaceView, SpaceView
from tablewright.engine.view.things import Viewer
from tablewright.program.coordinates import Block
from tablewright.program.maps import Address, Grid, Places
from tablewright.program.model import first_copy
from tablewright.program.types import Thing


def grids(viewer: Viewer) -> list[GridView]:
    """The scenario's grid, and any other that something stands on."""
    state = viewer.state
    occupied = {id_.partition(".")[0] for id_, held in state.contents.items() if held}
    return [
        _grid(viewer, grid)
        for id_, grid in viewer.program.maps.items()
        if isinstance(grid, Grid) and (id_ in occupied or id_ == _scenario_map(viewer))
    ]


def _scenario_map(viewer: Viewer) -> str | None:
    scenario = viewer.program.scenarios.get(viewer.state.scenario)
    return scenario.map if scenario else None


def _grid(viewer: Viewer, grid: Grid) -> GridView:
    def names(ends: tuple[Address, ...]) -> list[str]:
        return [end.name if end.map == grid.id else str(end) for end in ends]

    spaces = [_space(viewer, grid, id_) for id_ in viewer.state.runtime.board.spaces(grid.id)]
    legend, used = viewer.program.legends()[grid.id], {space["terrain"] for space in spaces}
    areas = grid.areas if viewer.displays.areas is None else viewer.displays.areas
    return {
        "id": grid.id,
        "name": grid.name,
        "shape": grid.shape,
        "flat_topped": grid.tiling.flat_topped,
        "spaces": spaces,
        "terrain": {id_: look.copy() for id_, look in legend.items() if id_ in used},
        "portals": [
            {
                "name": portal.name,
                "entrances": names(portal.entrances),
                "exits": names(portal.exits),
            }
            for map_ in viewer.program.maps.values()
            for portal in map_.portals.values()
            if any(end.map == grid.id for end in portal.ends)
        ],
        "walls": [[one.name, other.name] for one, other in sorted(grid.walls) if one < other],
        "areas": {
            name: list(map(_block, grid.areas[name])) for name in areas if name in grid.areas
        },
    }


def _block(block: Block) -> str:
    return ":".join(dict.fromkeys(corner.name for corner in block))


def _space(viewer: Viewer, grid: Grid, id_: str) -> SpaceView:
    if viewer.public is None or viewer.state.contents.get(id_):
        return _space_anew(viewer, grid, id_)
    if id_ not in (shared := viewer.public.spaces):
        shared[id_] = _space_anew(viewer, grid, id_)
    return shared[id_]


def _space_anew(viewer: Viewer, grid: Grid, id_: str) -> SpaceView:
    state = viewer.state
    row, held = state.rows[id_], state.contents.get(id_, ())
    things = [viewer.thing(thing) for thing in viewer.seen(held)]
    return {
        "name": row["@name"],
        "column": row["@column"],
        "row": row["@row"],
        "terrain": read_field(state, id_, "@terrain", ""),
        "height": read_field(state, id_, "@height", 0),
        "shifted": grid.tiling.is_shifted(row["@column"] - 1, row["@row"] - 1),
        "things": things,
        "hidden": len(held) - len(things),
    }


def places(viewer: Viewer) -> list[PlacesView]:
    maps = [map_ for map_ in viewer.program.maps.values() if isinstance(map_, Places)]
    standing = _who_stands_where(viewer) if maps else {}
    return [
        {"id": map_.id, "name": map_.name, "places": laid}
        for map_ in maps
        if (laid := [_place(viewer, map_, id_, standing) for id_ in _on_the_table(viewer, map_)])
    ]


def _on_the_table(viewer: Viewer, map_: Places) -> list[str]:
    """Those in play. If the rules put none in any zone, the scenario's map lies there whole."""
    rows, zones = viewer.state.rows, viewer.program.zones
    cards = {first_copy(f"{map_.id}.{id_}"): id_ for id_ in map_.places}
    if not any(rows[card].get("@zone") for card in cards):
        is_used = map_.id == _scenario_map(viewer)
        return [id_ for id_, place in map_.places.items() if is_used and not place.replaces]
    return [
        cards[card]
        for card in viewer.seen(tuple(cards))
        if (zone := rows[card].get("@zone")) and zones[rows[zone]["@rule"]].in_play
    ]


def _who_stands_where(viewer: Viewer) -> dict[str, list[str]]:
    """The players and cards that each place is named by, in a field that play keeps."""
    state, kinds = viewer.state, viewer.program.kinds
    things = list(state.players)
    for holder, held in sorted(state.contents.items()):
        cards = viewer.seen(held) if "@rule" in state.rows[holder] else ()
        things += (c for c in cards if viewer.program.cards[state.rows[c]["@card"]].role != "place")
    standing: dict[str, list[str]] = {}
    for thing in things:
        row = state.rows[thing]
        fields = kinds[row["@kind"]].fields.values()
        named = (row.get(f.id) for f in fields if not f.printed and isinstance(f.type, Thing))
        for place in dict.fromkeys(filter(None, named)):
            standing.setdefault(place, []).append(thing)
    return standing


def _place(viewer: Viewer, map_: Places, id_: str, standing: dict[str, list[str]]) -> PlaceView:
    state, place, card = viewer.state, map_.places[id_], first_copy(f"{map_.id}.{id_}")
    zones = state.program.kinds[state.rows[card]["@kind"]].zones
    held = [thing for zone in zones for thing in viewer.seen(state.contents[zone_id(zone, card)])]
    present = [viewer.thing(thing) for thing in (*standing.get(card, ()), *held)]
    return {
        "id": id_,
        "column": place.position.column + 1,
        "row": place.position.row + 1,
        "card": viewer.thing(card),
        "exits": [key.direction for key in place.keys],
        "present": [thing["name"] for thing in present],
        "things": present,
    }
