"""Where cards go on paper. All lengths are millimetres, from the sheet's top left corner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

Size = tuple[float, float]
Line = tuple[float, float, float, float]

PAPERS: dict[str, Size] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}
BACKS = ("none", "duplex", "fold")
FLIPS = ("long", "short")

#: Home printers cannot reach nearer to the edge than this.
MARGIN = 5.0
#: Tokens are cut or punched one by one, so they need room between them.
TOKEN_GAP = 2.0
_MARK_GAP, _MARK_LENGTH = 1.0, 4.0
_BETWEEN_SIZES = 12.0


@dataclass(frozen=True, slots=True)
class Imposition:
    """How a job is to be set on paper."""

    paper: Size
    backs: str = "none"
    #: The edge that a duplex printer turns the sheet over.
    flip: str = "long"
    #: How far right and down the backs are moved, to make up for the printer's drift.
    offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0


class Copy(NamedTuple):
    """One card to cut out, as the numbers of its faces."""

    front: int
    back: int | None
    #: An upright back may go behind a card that lies on its side, or the other way about.
    back_turns: int = 0


class PlacedFace(NamedTuple):
    """A face, by its centre, with the quarter turns clockwise that it is given."""

    face: int
    x: float
    y: float
    turns: int = 0
    is_back: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    paper: Size
    slots: tuple[PlacedFace, ...]
    marks: tuple[Line, ...] = ()
    fold: Line | None = None


@dataclass(frozen=True, slots=True)
class CardGrid:
    """Places for cards of one size. With no bleed, they touch, so that one cut serves two."""

    paper: Size
    #: The size of a card as it lies on the paper.
    card: Size
    turns: int
    is_token: bool
    spacing: float
    columns: int
    rows: int
    top: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def centre(self, column: int, row: int) -> tuple[float, float]:
        return (
            (self.paper[0] + (2 * column + 1 - self.columns) * (self.card[0] + self.spacing)) / 2,
            self.top + (row + 0.5) * (self.card[1] + self.spacing),
        )

    def bottom(self, cards: int) -> float:
        return self.top + -(-cards // self.columns) * (self.card[1] + self.spacing)


_Block = tuple[CardGrid, Sequence[Copy]]


def best_grid(job: Imposition, card: Size, is_token: bool = False) -> CardGrid | None:
    """The way round that holds most cards, upright if they tie. None if the card is too large."""
    upright, sideways = job.paper, job.paper[::-1]
    # Printers differ in how they turn a sideways page over, so duplex turns the cards instead.
    ways = {
        "none": [(upright, 0), (sideways, 0)],
        "duplex": [(upright, 0), (upright, 1)],
        "fold": [(upright, 0), (sideways, 0), (upright, 1), (sideways, 1)],
    }[job.backs]
    grids = (_grid(job, paper, card, turns, is_token) for paper, turns in ways)
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None


def fill_sheets(job: Imposition, sizes: Iterable[_Block]) -> Iterator[Sheet]:
    """With duplex, each sheet is followed by its backs. With a fold, they lie below it."""
    for blocks in _share_sheets(job, sizes):
        paper = blocks[0][0].paper
        fronts, backs, marks = [], [], list[Line]()
        for grid, copies in blocks:
            for index, copy in enumerate(copies):
                row, column = divmod(index, grid.columns)
                fronts.append(PlacedFace(copy.front, *grid.centre(column, row), grid.turns))
                if copy.back is not None:
                    back = _behind(fronts[-1], copy.back, job, paper)
                    backs.append(back._replace(turns=(back.turns + copy.back_turns) % 4))
            marks += () if grid.is_token else _crop_marks(grid, len(copies))
        if job.backs == "fold":
            fold = (0, paper[1] / 2, paper[0], paper[1] / 2)
            yield Sheet(paper, (*fronts, *backs), tuple(marks), fold)
        else:
            yield Sheet(paper, tuple(fronts), tuple(marks))
        if job.backs == "duplex":
            yield Sheet(paper, tuple(backs))


def _grid(
    job: Imposition, paper: Size, card: Size, turns: int, is_token: bool, below: float | None = None
) -> CardGrid:
    """In the middle of the paper, or of the half above a fold, or else just `below` other cards."""
    gap = TOKEN_GAP if is_token else 0.0
    spacing, lying = 2 * job.bleed + gap, card[::-1] if turns else card
    height = paper[1] / 2 if job.backs == "fold" else paper[1]
    start = MARGIN if below is None else below + _BETWEEN_SIZES
    columns, rows = (
        max(0, int((room + gap + 1e-6) // (side + spacing)))
        for room, side in zip((paper[0] - 2 * MARGIN, height - start - MARGIN), lying, strict=True)
    )
    top = (height - rows * (lying[1] + spacing)) / 2 if below is None else start - gap / 2
    return CardGrid(paper, lying, turns, is_token, spacing, columns, rows, top)


def _share_sheets(job: Imposition, sizes: Iterable[_Block]) -> list[list[_Block]]:
    """What is left over of one size goes below what is left of another, if it all fits there."""
    sheets: list[list[_Block]] = []
    unfilled: list[list[_Block]] = []
    for grid, copies in sizes:
        whole = len(copies) - len(copies) % grid.capacity
        sheets += ([(grid, copies[n : n + grid.capacity])] for n in range(0, whole, grid.capacity))
        if not (rest := copies[whole:]):
            continue
        card = grid.card[::-1] if grid.turns else grid.card
        for sheet, turns in product(unfilled, (0, 1)):
            above, its_copies = sheet[-1]
            room = _grid(
                job, above.paper, card, turns, grid.is_token, above.bottom(len(its_copies))
            )
            if room.capacity >= len(rest):
                sheet.append((room, rest))
                break
        else:
            sheets.append([(grid, rest)])
            unfilled.append(sheets[-1])
    return sheets


def _behind(front: PlacedFace, face: int, job: Imposition, paper: Size) -> PlacedFace:
    """However the paper is turned over, the top of the back meets the top of the front."""
    if job.backs == "duplex" and job.flip == "long":
        x, y, turns = paper[0] - front.x, front.y, -front.turns
    else:
        x, y, turns = front.x, paper[1] - front.y, 2 - front.turns
    return PlacedFace(face, x + job.offset[0], y + job.offset[1], turns % 4, True)


def _crop_marks(grid: CardGrid, cards: int) -> tuple[Line, ...]:
    """A mark at both ends of every cut, clear of the cards and their bleed."""
    columns, rows = min(cards, grid.columns), -(-cards // grid.columns)

    def cuts(axis: int, count: int) -> list[float]:
        centres = (grid.centre(place, place)[axis] for place in range(count))
        half = grid.card[axis] / 2
        return sorted({round(centre + side, 4) for centre in centres for side in (-half, half)})

    across, down = cuts(0, columns), cuts(1, rows)
    near = grid.spacing / 2 + _MARK_GAP
    far = near + _MARK_LENGTH
    left, right, top, bottom = across[0], across[-1], down[0], down[-1]
    marks = []
    for x in across:
        marks += [(x, top - far, x, top - near), (x, bottom + near, x, bottom + far)]
    for y in down:
        marks += [(left - far, y, left - near, y), (right + near, y, right + far, y)]
    return tuple(marks)
