"""Where each part of a square or hex map is drawn. Neighbours' middles are 1 apart."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, sqrt
from textwrap import wrap
from typing import NamedTuple

from tablewright.api.offers import Offers
from tablewright.drawing.grid_geometry import centre_of, corners_of
from tablewright.drawing.terrain_colours import is_dark
from tablewright.engine.view.model import GridView, SpaceView, ThingView
from tablewright.program.coordinates import Space
from tablewright.program.maps import Grid

_MOST_ACROSS = 40
_PIECE_RADIUS = 0.37
_LABEL_LETTERS = 10


class Piece(NamedTuple):
    #: None if the seat cannot see what it is.
    thing: ThingView | None
    at: complex
    radius: float


class Cell(NamedTuple):
    space: SpaceView
    at: complex
    colour: str
    is_dark: bool
    blocks: bool
    #: The numbers in the key of the portals that end here.
    portals: list[int]
    options: str
    pieces: list[Piece]


class Board(NamedTuple):
    cells: list[Cell]
    #: The corners of a cell around its middle, as SVG lists them.
    outline: str
    #: Left, top, width and height.
    box: tuple[float, float, float, float]
    #: SVG path data.
    walls: str
    areas: str
    #: The names of the areas that a cell is in, by its middle.
    within: dict[complex, list[str]]
    #: Each line of the areas' names, with its middle.
    labels: list[tuple[str, complex]]
    is_cut: bool


def board_of(view: GridView, grid: Grid, offers: Offers) -> Board:
    spaces = _near_the_action(view, offers)
    centres = {
        space["name"]: complex(
            *centre_of(Space(space["column"] - 1, space["row"] - 1), grid.tiling)
        )
        for space in spaces
    }
    corners = corners_of(grid.tiling)
    portals: dict[str, list[int]] = {}
    for number, portal in enumerate(view["portals"], 1):
        for end in {*portal["entrances"], *portal["exits"]}:
            portals.setdefault(end, []).append(number)
    blocking = {terrain.id for terrain in grid.palette if terrain and terrain.blocks}
    cells = [
        Cell(
            space,
            at := centres[space["name"]],
            colour := view["terrain"][space["terrain"]]["color"],
            is_dark(colour),
            space["terrain"] in blocking,
            portals.get(space["name"], []),
            offers.space(view["id"], space["name"]),
            _pieces(space, at),
        )
        for space in spaces
    ]
    areas = {
        name.replace("_", " "): inside
        for name in view["areas"]
        if (inside := [centres[space.name] for space in grid.area(name) if space.name in centres])
    }
    within: dict[complex, list[str]] = {}
    for name, inside in areas.items():
        for centre in inside:
            within.setdefault(centre, []).append(name)
    walls = (
        [centres[name] for name in wall] for wall in view["walls"] if centres.keys() >= {*wall}
    )
    return Board(
        cells,
        " ".join(f"{corner.real:.3f},{corner.imag:.3f}" for corner in corners),
        _box([*centres.values()] or [0j]),
        "".join(_sides(pair, corners, shared_by=2) for pair in walls),
        "".join(_sides(inside, corners, shared_by=1) for inside in areas.values()),
        within,
        _labels(areas, cells),
        len(spaces) < len(view["spaces"]),
    )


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


def _pieces(space: SpaceView, middle: complex) -> list[Piece]:
    things: list[ThingView | None] = [*space["things"], *[None] * space["hidden"]]
    across = ceil(sqrt(len(things)))
    down = across and ceil(len(things) / across)
    pieces = []
    for index, thing in enumerate(things):
        row, column = divmod(index, across)
        offset = complex(column - (across - 1) / 2, row - (down - 1) / 2) * 0.9 / across
        pieces.append(Piece(thing, middle + offset, min(_PIECE_RADIUS, 0.45 / across)))
    return pieces


def _sides(cells: Iterable[complex], corners: Sequence[complex], shared_by: int) -> str:
    """Path data for the sides that so many of these cells have."""

    def rounded(point: complex) -> tuple[float, float]:
        return round(point.real, 2), round(point.imag, 2)

    sides = Counter(
        tuple(sorted((rounded(cell + corner), rounded(cell + corners[index - 1]))))
        for cell in cells
        for index, corner in enumerate(corners)
    )
    return "".join(
        f"M{one[0]} {one[1]}L{other[0]} {other[1]}"
        for (one, other), count in sides.items()
        if count == shared_by
    )


def _labels(
    areas: Mapping[str, Sequence[complex]], cells: Iterable[Cell]
) -> list[tuple[str, complex]]:
    """Each area is named low in its most central empty space. Small areas choose first."""
    free = {cell.at for cell in cells if not (cell.pieces or cell.portals)}
    labels: list[tuple[str, complex]] = []
    for name, inside in sorted(areas.items(), key=lambda area: len(area[1])):
        middle = sum(inside) / len(inside)
        distances = {at: abs(at - middle) for at in inside if at in free}
        if distances:
            free.remove(at := min(distances, key=distances.__getitem__))
            lines = wrap(name, _LABEL_LETTERS, max_lines=2, placeholder="…", break_long_words=False)
            labels += [(line, at + 0.27j - 0.22j * up) for up, line in enumerate(lines[::-1])]
    return labels


def _box(centres: Sequence[complex]) -> tuple[float, float, float, float]:
    across, down, margin = [c.real for c in centres], [c.imag for c in centres], 0.65
    left, top = min(across) - margin, min(down) - margin
    return left, top, max(across) + margin - left, max(down) + margin - top
