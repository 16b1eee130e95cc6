"""Where cards go on paper. All lengths are millimetres, from the sheet's top left corner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, NamedTuple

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
    #: For one card to a page: the page's size, or "card" for just the card's own with its bleed.
    card_page: Size | Literal["card"] | None = None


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
    #: The size of the card, if it is alone in the middle.
    trim: Size | None = None
    #: Whether a token has a line to cut along.
    shows_cuts: bool = True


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
    if job.card_page:
        return _lone_grid(job, card, is_token)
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
        fronts, backs, marks = [], list[PlacedFace](), list[Line]()
        for grid, copies in blocks:
            for index, copy in enumerate(copies):
                row, column = divmod(index, grid.columns)
                fronts.append(PlacedFace(copy.front, *grid.centre(column, row), grid.turns))
                backs += _behind(fronts[-1], copy, job, paper)
            marks += () if grid.is_token else _crop_marks(grid, len(copies))
        if job.backs == "fold":
            fold = (0, paper[1] / 2, paper[0], paper[1] / 2)
            yield Sheet(paper, (*fronts, *backs), tuple(marks), fold)
        else:
            yield Sheet(paper, tuple(fronts), tuple(marks))
        if job.backs == "duplex":
            yield Sheet(paper, tuple(backs))


def one_to_a_page(job: Imposition, sizes: Iterable[_Block]) -> Iterator[Sheet]:
    """With duplex, each card is followed by its back."""
    has_margin = job.card_page != "card"
    for grid, copies in sizes:
        marks = _crop_marks(grid, 1) if has_margin and not grid.is_token else ()
        page = Sheet(grid.paper, (), trim=grid.card, shows_cuts=has_margin)
        for copy in copies:
            front = PlacedFace(copy.front, *grid.centre(0, 0), grid.turns)
            yield replace(page, slots=(front,), marks=marks)
            if job.backs == "duplex":
                yield replace(page, slots=tuple(_behind(front, copy, job, grid.paper)))


def turns_behind(turns: int, front: Size, back: Size) -> int:
    """The quarter turns of a back, on a card that is turned over from left to right."""
    return ((front != back) - turns) % 4


def _lone_grid(job: Imposition, card: Size, is_token: bool) -> CardGrid | None:
    spacing = 2 * job.bleed
    for turns, (width, height) in enumerate((card, card[::-1])):
        needed = (width + spacing, height + spacing)
        paper = job.card_page if isinstance(job.card_page, tuple) else needed
        if needed[0] <= paper[0] + 1e-6 and needed[1] <= paper[1] + 1e-6:
            top = (paper[1] - needed[1]) / 2
            return CardGrid(paper, (width, height), turns, is_token, spacing, 1, 1, top)
    return None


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


def _behind(front: PlacedFace, copy: Copy, job: Imposition, paper: Size) -> list[PlacedFace]:
    """However the paper is turned over, the top of the back meets the top of the front."""
    if copy.back is None:
        return []
    if job.backs == "duplex" and job.flip == "long":
        x, y, turns = paper[0] - front.x, front.y, -front.turns
    else:
        x, y, turns = front.x, paper[1] - front.y, 2 - front.turns
    turns = (turns + copy.back_turns) % 4
    return [PlacedFace(copy.back, x + job.offset[0], y + job.offset[1], turns, True)]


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
