"""A table with no grid, to scale, with what stands on it and the points that can be chosen."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich.cells import cell_len
from rich.console import RenderableType
from rich.text import Text

from tablewright.cli.play.styled_text import OFFER_STYLE, piece_style, plain
from tablewright.cli.terminal import visible
from tablewright.table.views import OptionView, PatchView, Shape, StandingView, TableView, shape_of

_MOST_ROWS = 22
# A character is about twice as tall as it is wide.
_TALLNESS = 2
_ARROWS = "↑↗→↘↓↙←↖"
_OBSTACLE, _AREA = "▒", "·"
# Where a label is tried, in columns and rows from its own place, when that is taken.
_NUDGES = sorted(
    ((column, row) for column in range(-6, 7) for row in range(-3, 4)),
    key=lambda nudge: nudge[0] ** 2 + (_TALLNESS * nudge[1]) ** 2,
)
_LEAST_BETWEEN_TICKS = 8


def draw_plane(
    table: TableView, options: Sequence[OptionView], width: int
) -> Iterator[RenderableType]:
    margin = len(f"{table['height']:.0f}") + 1
    canvas = _Canvas(table, max(width - margin - 2, 8))
    for area in table["areas"]:
        canvas.fill(area, _AREA)
    for obstacle in table["obstacles"]:
        canvas.fill(obstacle, _OBSTACLE)
    unplaced = [s for s in table["standing"] if not canvas.label(s["x"], s["y"], *_token(s))]
    for number, option in enumerate(options, 1):
        for x, y in option["points"][-1:]:
            canvas.label(x, y, f"#{number}", OFFER_STYLE)
    across, down = canvas.ticks(canvas.columns, 1), canvas.ticks(canvas.rows, _TALLNESS)
    ruler = ""
    for column, label in across.items():
        if column + len(label) <= canvas.columns:
            ruler = ruler.ljust(column) + label
    yield Text(f"{'':{margin}}┌{ruler.replace(' ', '─'):─<{canvas.columns}}┐", "dim", no_wrap=True)
    for row, line in enumerate(canvas.lines()):
        left = f"{down.get(row, ''):>{margin - 1}} │"
        yield Text.assemble((left, "dim"), line, ("│", "dim"), no_wrap=True)
    yield Text(f"{'':{margin}}└{'─' * canvas.columns}┘", "dim", no_wrap=True)
    yield from _key(table, unplaced)


class _Canvas:
    def __init__(self, table: TableView, most_columns: int) -> None:
        width, height = table["width"], table["height"]
        #: The centimetres across one character.
        self._scale = max(width / most_columns, height / (_MOST_ROWS * _TALLNESS))
        self.columns = max(round(width / self._scale), 1)
        self.rows = max(round(height / self._scale / _TALLNESS), 1)
        self._cells = {(c, r): (" ", "") for c in range(self.columns) for r in range(self.rows)}
        self._free = set(self._cells)

    def fill(self, patch: PatchView, character: str) -> None:
        """Each cell whose middle it covers, and those on its sides if it is too thin for that."""
        shape = shape_of(patch)
        covered = [cell for cell in self._cells if shape.holds(*self._middle(*cell))]
        if character == _OBSTACLE:
            covered += self._thin_parts(shape, set(covered))
        self._cells |= dict.fromkeys(covered, (character, "dim"))

    def _thin_parts(self, shape: Shape, covered: set[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        for px, py, qx, qy in shape.sides:
            steps = min(ceil((abs(qx - px) + abs(qy - py)) / self._scale), 4 * self.columns) + 1
            for step in range(steps + 1):
                c, r = self._cell(px + (qx - px) * step / steps, py + (qy - py) * step / steps)
                beside = ((c + dc, r + dr) for dc in (-1, 0, 1) for dr in (-1, 0, 1))
                if (c, r) in self._cells and covered.isdisjoint(beside):
                    yield c, r

    def label(self, x: float, y: float, text: str, style: str) -> bool:
        """Write it as near to its place as no other label is. False if there is no room."""
        size = cell_len(text)
        column, row = self._cell(x - (size - 1) * self._scale / 2, y)
        for across, down in _NUDGES:
            cells = [(column + across + n, row + down) for n in range(size)]
            if self._free.issuperset(cells):
                self._free.difference_update(cells)
                self._cells |= dict.fromkeys(cells, ("", "")) | {cells[0]: (text, style)}
                return True
        return False

    def ticks(self, cells: int, tallness: int) -> dict[int, str]:
        """Round numbers of centimetres, by their column or row."""
        steps = (digit * 10**power for power in range(8) for digit in (1, 2, 5))
        step = next(step for step in steps if step / self._scale >= _LEAST_BETWEEN_TICKS)
        cell_size = self._scale * tallness
        return {int(at / cell_size): str(at) for at in range(step, int(cells * cell_size), step)}

    def lines(self) -> Iterator[Text]:
        for row in range(self.rows):
            yield Text.assemble(*(self._cells[column, row] for column in range(self.columns)))

    def _middle(self, column: int, row: int) -> tuple[float, float]:
        return (column + 0.5) * self._scale, (row + 0.5) * self._scale * _TALLNESS

    def _cell(self, x: float, y: float) -> tuple[int, int]:
        return int(x // self._scale), int(y // (self._scale * _TALLNESS))


def _token(standing: StandingView) -> tuple[str, str]:
    """Its mark, with an arrow on the side that it faces."""
    thing, eighth = standing["thing"], (standing["facing"] * 2 + 45) // 90 % 8
    mark, arrow = visible(thing["mark"]) if thing else "?", _ARROWS[eighth]
    seat = thing["seat"] if thing else 0
    return arrow + mark if eighth > len(_ARROWS) // 2 else mark + arrow, piece_style(seat)


def _key(table: TableView, unplaced: Sequence[StandingView]) -> Iterator[Text]:
    parts = [f"{table['width']:g} by {table['height']:g} cm"]
    for character, patches in ((_OBSTACLE, table["obstacles"]), (_AREA, table["areas"])):
        if names := dict.fromkeys(patch["name"] for patch in patches):
            parts.append(f"{character} {', '.join(names)}")
    yield plain("   ".join(parts), "dim")
    if unplaced:
        left_out = (f"{_token(s)[0]} ({s['x']:g}, {s['y']:g})" for s in unplaced)
        yield plain(f"Too crowded to draw: {', '.join(left_out)}", "dim")
