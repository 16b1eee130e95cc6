"""The scenario's table, if it has no grid, with what stands on it."""

from tablewright.engine.plane.points import CENTIMETRE, coordinates, is_point
from tablewright.engine.plane.surface import radius_of
from tablewright.engine.state import Option
from tablewright.engine.view.model import PatchView, StandingView, TableView
from tablewright.engine.view.things import Viewer
from tablewright.engine.visibility import sees
from tablewright.program.maps import Circle, Patch, Table


def tables(viewer: Viewer) -> list[TableView]:
    scenario = viewer.program.scenarios.get(viewer.state.scenario)
    table = viewer.program.maps.get(scenario.map or "") if scenario else None
    if not isinstance(table, Table):
        return []
    areas = table.areas if viewer.displays.areas is None else viewer.displays.areas
    standing = (thing for thing, row in viewer.state.rows.items() if "@point" in row)
    return [
        {
            "id": table.id,
            "name": table.name,
            "width": table.width,
            "height": table.height,
            "obstacles": [_patch(patch) for patch in table.obstacles.values()],
            "areas": [_patch(table.areas[name]) for name in areas if name in table.areas],
            "standing": [_standing(viewer, thing) for thing in standing],
        }
    ]


def points_of(option: Option) -> list[list[float]]:
    return [_in_centimetres(value) for value in option.values if is_point(value)]


def _in_centimetres(point: str) -> list[float]:
    return [millimetres / CENTIMETRE for millimetres in coordinates(point)]


def _patch(patch: Patch) -> PatchView:
    outline = patch.outline
    corners = (outline.centre,) if isinstance(outline, Circle) else outline.corners
    return {
        "id": patch.id,
        "name": patch.name,
        "corners": [list(corner) for corner in corners],
        "radius": outline.radius if isinstance(outline, Circle) else 0,
    }


def _standing(viewer: Viewer, thing: str) -> StandingView:
    state = viewer.state
    x, y = _in_centimetres(state.rows[thing]["@point"])
    is_seen = sees(state, viewer.seat, thing)
    return {
        "x": x,
        "y": y,
        "facing": state.rows[thing].get("@facing", 0),
        "radius": radius_of(state, thing) / CENTIMETRE if is_seen else 0,
        "thing": viewer.thing(thing) if is_seen else None,
    }
