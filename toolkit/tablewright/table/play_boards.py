"""Laid tiles on the page: where each tile, figure and open cell is drawn."""

from cmath import rect
from collections import defaultdict
from math import pi, sqrt, tau
from typing import NamedTuple

from tablewright.drawing.maps.scene import Box
from tablewright.engine.view.model import BoardView, EdgeView, ThingView, TileView, View

#: A small board is shown with room around it, so that its tiles are not huge.
_LEAST_SPAN = 2.5 + 2j
_FIGURE_REACH, _FIGURES_APART = 0.33, 0.16


class OpenCell(NamedTuple):
    at: complex
    #: By degrees: the option that lays the tile here, and its label.
    turns: dict[int, tuple[int, str]]


class BoardInPlay(NamedTuple):
    """Neighbours' middles are 1 apart."""

    view: BoardView
    box: Box
    tiles: list[tuple[TileView, complex]]
    figures: list[tuple[ThingView, complex]]
    #: The options that are regions.
    regions: list[tuple[int, complex]]
    cells: list[OpenCell]


def boards_in_play(view: View) -> list[BoardInPlay]:
    labels = [option["label"] for option in view["choice"]["options"]] if view["choice"] else []
    return [_board(board, labels) for board in view["boards"]]


def _board(view: BoardView, labels: list[str]) -> BoardInPlay:
    is_hex = view["shape"] == "hex"
    taken: dict[tuple[int, int, int], int] = defaultdict(int)

    def middle(column: int, row: int) -> complex:
        return complex(column / 2, row * sqrt(3) / 2) if is_hex else complex(column, row)

    def beside(edge: EdgeView) -> complex:
        """Those that share an edge stand along it, to one side and the other."""
        key = edge["column"], edge["row"], edge["side"]
        count, taken[key] = taken[key], taken[key] + 1
        along = (count + 1) // 2 * _FIGURES_APART * (-1) ** count
        outward = rect(1, key[2] * tau / 6 - pi / 3 if is_hex else key[2] * tau / 4 - pi / 2)
        return middle(*key[:2]) + outward * complex(_FIGURE_REACH, along)

    tiles = [(tile, middle(tile["column"], tile["row"])) for tile in view["tiles"]]
    figures = [
        (figure, beside({"column": tile["column"], "row": tile["row"], "side": side}))
        for tile in view["tiles"]
        for side, figure in tile["figures"]
    ]
    cells: dict[complex, dict[int, tuple[int, str]]] = defaultdict(dict)
    for one in view["laying"]["placements"] if view["laying"] else ():
        option = one["option"]
        cells[middle(one["column"], one["row"])][one["degrees"]] = option, labels[option]
    # There is always room for one more tile, so that the board stays still between questions.
    left, top, right, bottom = Box.around([at for _, at in tiles] or [0], 1.55)
    centre = complex(left + right, top + bottom) / 2
    corners = [
        complex(left, top),
        complex(right, bottom),
        centre - _LEAST_SPAN,
        centre + _LEAST_SPAN,
    ]
    return BoardInPlay(
        view,
        Box.around(corners, 0),
        tiles,
        figures,
        [(option, beside(edge)) for option, edge in view["regions"]],
        [OpenCell(*cell) for cell in cells.items()],
    )
