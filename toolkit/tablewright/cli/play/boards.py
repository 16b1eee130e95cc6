"""Laid tiles, each as the letters of its edges, with the cells where one can go."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rich.console import RenderableType
from rich.text import Text

from tablewright.cli.play.styled_text import OFFER_STYLE, piece_style, plain
from tablewright.table.views import BoardView, ink_on

#: By shape: a tile's outline, and the line and the column at which each side's letters start.
_OUTLINES = {
    "square": ("┌─   ─┐ ", "        ", "└─   ─┘ "),
    "hex": ("/       \\ ", "|       | ", "\\       / "),
}
_SIDES = {
    "square": ((0, 2), (1, 4), (2, 2), (1, 0)),
    "hex": ((0, 5), (1, 5), (2, 5), (2, 1), (1, 1), (0, 1)),
}
_Cells = dict[tuple[int, int], list[Text]]


def draw_board(board: BoardView, width: int) -> Iterator[RenderableType]:
    art = _TileArt(board)
    cells: _Cells = {}
    for tile in board["tiles"]:
        marks = {side: (str(one["seat"] or "*"), one["seat"]) for side, one in tile["figures"]}
        cells[tile["column"], tile["row"]] = art.lines(tile["edges"], tile["pieces"], marks)
    yield plain(board["name"], "bold")
    step = art.width // 2 if board["shape"] == "hex" else art.width
    yield from _rows(cells | _offers(board, art.width), art.width, step, width)
    yield plain(art.key(), "dim")
    if laying := board["laying"]:
        yield plain(f"To lay: {laying['thing']['name']}. It turns clockwise.", "bold")
        turn = 360 // len(laying["edges"])
        turns = {at["option"]: at["degrees"] for at in reversed(laying["placements"])}
        ways = sorted(set(turns.values()))
        drawn = [art.lines(laying["edges"], laying["pieces"], {}, way // turn) for way in ways]
        yield plain("".join(f"{f'{way}°':^{art.width}}  " for way in ways), "dim")
        yield from (Text("  ").join(line) for line in zip(*drawn, strict=True))


class _TileArt:
    def __init__(self, board: BoardView) -> None:
        self._terrain, self._sides = board["terrain"], _SIDES[board["shape"]]
        self._outline = _OUTLINES[board["shape"]]
        self.width = len(self._outline[0])
        self._letters: dict[str, str] = {}
        for id_, look in self._terrain.items():
            wishes = filter(str.isalpha, f"{look['name'].lower()}abcdefghijklmnopqrstuvwxyz")
            free = (
                wish for wish in wishes if wish.isascii() and wish not in self._letters.values()
            )
            self._letters[id_] = next(free, "?")

    def key(self) -> str:
        names = (f"{self._letters[id_]} {look['name']}" for id_, look in self._terrain.items())
        return f"{'  '.join(names)}  (' parts edges that do not join; a digit is a seat's figure)"

    def lines(
        self,
        edges: Sequence[str],
        pieces: Sequence[Sequence[int]],
        marks: Mapping[int, tuple[str, int]],
        steps: int = 0,
    ) -> list[Text]:
        letters = [[plain(one, "dim") for one in line] for line in self._outline]
        for number, piece in enumerate(pieces):
            terrain = edges[piece[0]]
            earlier = sum(edges[other[0]] == terrain for other in pieces[:number])
            colour, letter = self._terrain[terrain]["color"], self._letters[terrain]
            for side in piece:
                line, start = self._sides[(side + steps) % len(edges)]
                written = (letter, letter, " '\"^`~"[earlier].strip() or letter)
                drawn = [plain(one, f"{ink_on(colour)} on {colour}") for one in written]
                if side in marks:
                    drawn[1] = plain(marks[side][0], piece_style(marks[side][1]))
                letters[line][start : start + len(drawn)] = drawn
        return [Text().join(line) for line in letters]


def _offers(board: BoardView, wide: int) -> _Cells:
    """The numbers of a cell's options follow one another."""
    numbers = defaultdict(list)
    for at in board["laying"]["placements"] if board["laying"] else ():
        numbers[at["column"], at["row"]].append(at["option"] + 1)
    cells: _Cells = {}
    for cell, listed in numbers.items():
        label = "-".join(map(str, sorted({min(listed), max(listed)})))
        middle = plain(label if len(label) > 5 else f"#{label}", OFFER_STYLE)
        middle.align("center", wide - 1)
        cells[cell] = [Text(" " * wide), middle + " ", Text(" " * wide)]
    return cells


def _rows(cells: _Cells, wide: int, step: int, width: int) -> Iterator[Text]:
    """Columns are `step` letters apart. A board that is too wide goes on underneath."""
    left, right = min(column for column, _ in cells), max(column for column, _ in cells)
    most = max((width - 4 - wide) // step + 1, 1)
    for first in range(left, right + 1, most):
        columns = range(first, min(first + most, right + 1))
        ruler = "".join(f"{column:^{step}}" for column in columns)
        yield Text(" " * (4 + (wide - step) // 2) + ruler, "dim", no_wrap=True)
        for row in sorted({row for column, row in cells if column in columns}):
            for line in range(3):
                text = plain(f"{row if line == 1 else '':>3} ", "dim")
                for column in (column for column in columns if (column, row) in cells):
                    text.pad_right(4 + (column - first) * step - text.cell_len)
                    text += cells[column, row][line]
                yield text
