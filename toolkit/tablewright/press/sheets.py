"""Where cards go on paper. All lengths are millimetres, from the sheet's top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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


class Slot(NamedTuple):
    """A face, by its centre, with the quarter turns clockwise that it is given."""

    face: int
    x: float
    y: float
    turns: int = 0
    is_back: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    paper: Size
    slots: tuple[Slot, ...]
    marks: tuple[Line, ...] = ()
    fold: Line | None = None


@dataclass(frozen=True, slots=True)
class Grid:
    """Cards of one size in the middle of `area`. With no bleed or gap, one cut serves two."""

    paper: Size
    #: The part of the paper that holds fronts: all of it, or the half above a fold.
    area: Size
    #: The size of a card as it lies on the paper.
    card: Size
    turns: int
    spacing: float
    columns: int
    rows: int

    def centre(self, column: int, row: int) -> tuple[float, float]:
        return (
            (self.area[0] + (2 * column + 1 - self.columns) * (self.card[0] + self.spacing)) / 2,
            (self.area[1] + (2 * row + 1 - self.rows) * (self.card[1] + self.spacing)) / 2,
        )


def best_grid(job: Imposition, card: Size, is_token: bool = False) -> Grid | None:
    """The way round that holds most cards, upright if they tie. None if the card is too large."""
    gap = TOKEN_GAP if is_token else 0.0
    spacing = 2 * job.bleed + gap

    def grid(paper: Size, turns: int) -> Grid:
        area = (paper[0], paper[1] / 2) if job.backs == "fold" else paper
        lying = card[::-1] if turns else card
        columns, rows = (
            int((length - 2 * MARGIN + gap + 1e-6) // (side + spacing))
            for length, side in zip(area, lying, strict=True)
        )
        return Grid(paper, area, lying, turns, spacing, columns, rows)

    upright, sideways = job.paper, job.paper[::-1]
    # Printers differ in how they turn a sideways page over, so duplex turns the cards instead.
    ways = {
        "none": [(upright, 0), (sideways, 0)],
        "duplex": [(upright, 0), (upright, 1)],
        "fold": [(upright, 0), (sideways, 0), (upright, 1), (sideways, 1)],
    }[job.backs]
    best = max((grid(*way) for way in ways), key=lambda grid: grid.columns * grid.rows)
    return best if best.columns * best.rows else None


def fill_sheets(
    job: Imposition, grid: Grid, copies: Sequence[Copy], is_token: bool = False
) -> Iterator[Sheet]:
    """With duplex, each sheet is followed by its backs. With a fold, they lie below it."""
    capacity, (width, height) = grid.columns * grid.rows, grid.paper
    for start in range(0, len(copies), capacity):
        fronts, backs = [], []
        for index, copy in enumerate(copies[start : start + capacity]):
            row, column = divmod(index, grid.columns)
            fronts.append(Slot(copy.front, *grid.centre(column, row), grid.turns))
            if copy.back is not None:
                backs.append(_behind(fronts[-1], copy.back, job, grid.paper))
        marks = () if is_token else _crop_marks(grid, len(fronts))
        if job.backs == "fold":
            yield Sheet(grid.paper, (*fronts, *backs), marks, (0, height / 2, width, height / 2))
        else:
            yield Sheet(grid.paper, tuple(fronts), marks)
        if job.backs == "duplex":
            yield Sheet(grid.paper, tuple(backs))


def _behind(front: Slot, face: int, job: Imposition, paper: Size) -> Slot:
    """However the paper is turned over, the top of the back meets the top of the front."""
    if job.backs == "duplex" and job.flip == "long":
        x, y, turns = paper[0] - front.x, front.y, -front.turns
    else:
        x, y, turns = front.x, paper[1] - front.y, 2 - front.turns
    return Slot(face, x + job.offset[0], y + job.offset[1], turns % 4, True)


def _crop_marks(grid: Grid, cards: int) -> tuple[Line, ...]:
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
