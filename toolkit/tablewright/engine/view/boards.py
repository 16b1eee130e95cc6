"""The zones in which tiles are laid, with where the open choice could lay one or stand a figure."""

from tablewright.engine.game import Game
from tablewright.engine.state import Option
from tablewright.engine.tiles.mosaic import Edge, Mosaic
from tablewright.engine.tiles.values import figures_in, find_region, mosaic_without, read_placement
from tablewright.engine.view.model import BoardView, EdgeView, LayingView, TileView
from tablewright.engine.view.things import Viewer
from tablewright.program.tiles import TILE_LEGEND


def boards(viewer: Viewer, game: Game) -> list[BoardView]:
    legend = viewer.program.legends().get(TILE_LEGEND)
    if not legend:
        return []
    state, views = viewer.state, list[BoardView]()
    options = game.options() if game.pending and game.pending.seat == viewer.seat else []
    is_laying = options and read_placement((options[0].values or ("",))[-1])
    tile, target = options[0].values[:2] if is_laying else ("", "")
    for zone in (zone for zone in state.contents if "@rule" in state.rows[zone]):
        laid = tile if zone == target else ""
        mosaic, row = mosaic_without(state, zone, laid), state.rows[zone]
        if not (mosaic.cells or laid):
            continue
        name, holder = viewer.program.zones[row["@rule"]].name, state.rows[row["@owner"]]
        views.append(
            {
                "name": f"{name} ({holder['@name']})" if holder else name,
                "shape": mosaic.shape or state.rows[laid]["@tile"].shape,
                "terrain": dict(legend),
                "tiles": _tiles(viewer, zone, mosaic),
                "laying": _laying(viewer, laid, options) if laid else None,
                "regions": [
                    (number, _edge(found[2].edges[-1]))
                    for number, option in enumerate(options)
                    for value in option.values
                    if isinstance(value, str) and (found := find_region(state, value))
                    if found[0] == zone
                ],
            }
        )
    return views


def _edge(edge: Edge) -> EdgeView:
    (column, row), side = edge
    return {"column": column, "row": row, "side": side}


def _tiles(viewer: Viewer, zone: str, mosaic: Mosaic) -> list[TileView]:
    figures = list(figures_in(viewer.state, zone))
    return [
        {
            "thing": viewer.thing(tile),
            "column": cell[0],
            "row": cell[1],
            "degrees": viewer.state.rows[tile]["@laid"][2],
            "edges": list(face.edges),
            "pieces": list(map(list, face.pieces)),
            "figures": [(side, viewer.thing(one)) for one, (at, side) in figures if at == cell],
        }
        for cell, (tile, face) in mosaic.cells.items()
    ]


def _laying(viewer: Viewer, tile: str, options: list[Option]) -> LayingView:
    face = viewer.state.rows[tile]["@tile"]
    return {
        "thing": viewer.thing(tile),
        "edges": list(face.edges),
        "pieces": list(map(list, face.pieces)),
        "placements": [
            {"option": number, "column": at[0][0], "row": at[0][1], "degrees": at[1]}
            for number, option in enumerate(options)
            for at in map(read_placement, option.values)
            if at
        ],
    }
