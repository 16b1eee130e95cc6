"""The maps of a game in play: their scenes, with what one seat sees standing on them."""

from collections.abc import Hashable
from functools import lru_cache
from math import ceil, sqrt
from textwrap import wrap
from typing import NamedTuple

from tablewright.drawing.maps.grid_scene import GridScene, corners_of
from tablewright.drawing.maps.scene import Box, MapScene, MapShape
from tablewright.drawing.terrain_colours import is_dark
from tablewright.engine.view.model import GridView, SpaceView, TableView, ThingView, View
from tablewright.program.coordinates import Space
from tablewright.program.maps import Grid, Table
from tablewright.table.offers import Offers
from tablewright.table.playable import Playable

_MOST_ACROSS = 40
_MOST_RULES = 21
_PIECE_RADIUS = 0.37
_LABEL_LETTERS = 10
_PLANS_KEPT, _LABELLINGS_KEPT = 8, 64

_Spots = tuple[tuple[int, int], ...]
_Ends = tuple[frozenset[str], ...]


class Piece(NamedTuple):
    #: None if the seat cannot see what it is.
    thing: ThingView | None
    at: complex
    radius: float
    #: Those of its space, which stand in for its own if it has none.
    options: str

    def key(self, offers: Offers) -> Hashable:
        """All that its drawing depends on."""
        return self[1:], self.thing and offers.thing_key(self.thing)


class Cell(NamedTuple):
    space: SpaceView
    at: complex
    is_dark: bool
    blocks: bool
    #: The numbers in the key of the portals that end here.
    portals: tuple[int, ...]
    areas: tuple[str, ...]
    options: str
    is_chosen: bool
    pieces: list[Piece]

    def ground_key(self) -> Hashable:
        """All that its drawing depends on, but for what stands on it."""
        ground = self.space["terrain"], self.space["height"], self.options, self.is_chosen
        return self.at, self.space["name"], ground, *self.portals, *self.areas


class GridInPlay(NamedTuple):
    """Neighbours' middles are 1 apart."""

    view: GridView
    cells: list[Cell]
    pieces: list[Piece]
    #: Of a cell, around its middle.
    corners: list[complex]
    box: Box
    walls: list[MapShape]
    borders: list[MapShape]
    #: Each line of the areas' names, with its middle.
    labels: list[tuple[str, complex]]
    is_cut: bool

    def ground_key(self) -> Hashable:
        return self.view["id"], *(cell.ground_key() for cell in self.cells)

    def key(self, offers: Offers) -> Hashable:
        pieces = [piece.key(offers) for piece in self.pieces]
        return self.ground_key(), *self.view["terrain"], self.is_cut, *pieces


class TableInPlay(NamedTuple):
    """In centimetres."""

    view: TableView
    step: int
    rules: list[MapShape]
    #: The areas and then the obstacles, each with its name.
    patches: list[tuple[MapShape, str]]


def grids_in_play(playable: Playable, view: View, offers: Offers) -> list[GridInPlay]:
    grids = ((each, playable.program.maps[each["id"]]) for each in view["grids"])
    return [_grid(each, grid, offers) for each, grid in grids if isinstance(grid, Grid)]


def tables_in_play(playable: Playable, view: View) -> list[TableInPlay]:
    tables = ((each, playable.program.maps[each["id"]]) for each in view["tables"])
    return [
        _table(each, table, playable.tables()[table.id])
        for each, table in tables
        if isinstance(table, Table)
    ]


def rule_step(table: Table) -> int:
    """The centimetres between ruled lines."""
    return 10 * ceil(max(table.width, table.height) / (10 * _MOST_RULES))


class _Plan:
    """What play cannot change of a grid, or of the part that is shown."""

    def __init__(self, grid: Grid, shown: _Spots, areas: tuple[str, ...], portals: _Ends) -> None:
        self.spaces = [Space(column - 1, row - 1) for column, row in shown]
        self._scene = scene = GridScene(grid, part=self.spaces)
        self._areas = [name for name in areas if name in scene.areas]
        self.middles = list(map(scene.middle, self.spaces))
        self.box = Box.around(self.middles, 0.65)
        self.walls = list(scene.shapes("wall"))
        self.borders = [side for side in scene.shapes("border") if side.id in areas]
        self.areas: dict[Space, tuple[str, ...]] = dict.fromkeys(self.spaces, ())
        for name in self._areas:
            for space in scene.areas[name]:
                self.areas[space] += (name.replace("_", " "),)
        self.portals: dict[Space, tuple[int, ...]] = dict.fromkeys(self.spaces, ())
        for number, ends in enumerate(portals, 1):
            for end in map(grid.find, ends):
                if end in self.portals:
                    self.portals[end] += (number,)
        self.labels = lru_cache(_LABELLINGS_KEPT)(self._labels)

    def _labels(self, busy: tuple[Space, ...]) -> list[tuple[str, complex]]:
        return [
            (line, at + 0.27j - 0.22j * up)
            for name, at, is_free in self._scene.area_labels(self._areas, busy)
            if is_free
            for up, line in enumerate(reversed(_lines(name.replace("_", " "))))
        ]


_plan_of = lru_cache(_PLANS_KEPT)(_Plan)


def _grid(view: GridView, grid: Grid, offers: Offers) -> GridInPlay:
    shown = _near_the_action(view, offers)
    plan = _plan_of(
        grid,
        tuple([(space["column"], space["row"]) for space in shown]),
        tuple(view["areas"]),
        tuple(frozenset((*portal["entrances"], *portal["exits"])) for portal in view["portals"]),
    )
    dark = {id_ for id_, look in view["terrain"].items() if is_dark(look["color"])}
    blocking = {terrain.id for terrain in grid.palette if terrain and terrain.blocks}
    cells, busy = [], []
    for position, at, space in zip(plan.spaces, plan.middles, shown, strict=True):
        terrain, address = space["terrain"], (view["id"], space["name"])
        ground = terrain in dark, terrain in blocking, plan.portals[position], plan.areas[position]
        options, is_chosen = offers.space(*address), offers.is_space_chosen(*address)
        cells.append(
            cell := Cell(space, at, *ground, options, is_chosen, _pieces(space, at, options))
        )
        if cell.pieces or cell.portals:
            busy.append(position)
    return GridInPlay(
        view,
        cells,
        [piece for cell in cells for piece in cell.pieces],
        corners_of(grid.tiling),
        plan.box,
        plan.walls,
        plan.borders,
        plan.labels(tuple(busy)),
        len(shown) < len(view["spaces"]),
    )


def _table(view: TableView, table: Table, scene: MapScene) -> TableInPlay:
    patches = [(scene.spot(area["id"]), area["name"]) for area in view["areas"]]
    patches += [(shape, table.obstacles[shape.id].name) for shape in scene.shapes("obstacle")]
    return TableInPlay(view, rule_step(table), list(scene.shapes("rule")), patches)


def share_of(badge: str) -> float:
    """How full a badge such as 3/5 is, from 0 to 1."""
    part, _, whole = (side.strip() for side in badge.partition("/"))
    is_fraction = part.isdecimal() and whole.isdecimal() and int(whole) > 0
    return min(int(part) / int(whole), 1) if is_fraction else 0


def _lines(name: str) -> list[str]:
    return wrap(name, _LABEL_LETTERS, max_lines=2, placeholder="…", break_long_words=False)


def _near_the_action(view: GridView, offers: Offers) -> list[SpaceView]:
    """A large map is cut down to the part around what is on offer, or else around a piece."""
    spaces = view["spaces"]
    if all(max(space["column"], space["row"]) <= _MOST_ACROSS for space in spaces):
        return spaces
    offered = [
        space
        for space in spaces
        if offers.space(view["id"], space["name"]) or any(map(offers.thing, space["things"]))
    ]
    wanted = offered or [space for space in spaces if space["things"]] or spaces[:1]
    middle = wanted[len(wanted) // 2]
    left, top = (max(at - _MOST_ACROSS // 2, 1) for at in (middle["column"], middle["row"]))
    return [
        space
        for space in spaces
        if 0 <= space["column"] - left < _MOST_ACROSS and 0 <= space["row"] - top < _MOST_ACROSS
    ]


def _pieces(space: SpaceView, middle: complex, options: str) -> list[Piece]:
    if not (space["things"] or space["hidden"]):
        return []
    things: list[ThingView | None] = [*space["things"], *[None] * space["hidden"]]
    across = ceil(sqrt(len(things)))
    down = ceil(len(things) / across)
    pieces = []
    for index, thing in enumerate(things):
        row, column = divmod(index, across)
        offset = complex(column - (across - 1) / 2, row - (down - 1) / 2) * 0.9 / across
        pieces.append(Piece(thing, middle + offset, min(_PIECE_RADIUS, 0.45 / across), options))
    return pieces
