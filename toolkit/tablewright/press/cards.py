"""Prints a pack's cards as sheets to cut."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tablewright.pack.model import Card
from tablewright.press.cuts import RECTANGLE
from tablewright.press.face_words import words_on
from tablewright.press.pdf import write_pdf
from tablewright.press.records import Passage, Printed, Reprint
from tablewright.press.run import PressRun
from tablewright.press.sheets import (
    CardGrid,
    Copy,
    Imposition,
    Size,
    best_grid,
    fill_sheets,
    one_to_a_page,
)
from tablewright.source.findings import UsageError
from tablewright.source.work import Progress

#: Cards share sheets if they have one size, and all or none of them are tokens.
_Sort = tuple[Size, bool]


class Mat(NamedTuple):
    """A card that is too large for the paper."""

    card: Card
    faces: Copy
    copies: int


class CardSheets:
    """Gathers the copies of a job, then writes them as one PDF."""

    def __init__(self, run: PressRun, job: Imposition) -> None:
        self.mats: list[Mat] = []
        self._run = run
        self._job = job
        self._grids: dict[_Sort, CardGrid] = {}
        self._copies: dict[_Sort, list[Copy]] = defaultdict(list)

    @property
    def copies(self) -> int:
        return sum(map(len, self._copies.values()))

    def gather(
        self, cards: Mapping[Card, int], reprint: Reprint | None, progress: Progress
    ) -> None:
        """Raises InputError if a layout cannot be filled in for some card."""
        run, has_backs = self._run, self._job.backs != "none"
        for done, (card, copies) in enumerate(cards.items()):
            progress(done, len(cards))
            front = run.compose(card, card.layout)
            back = run.compose(card, card.back) if card.back and (has_backs or reprint) else None
            if front and reprint:
                digests = run.digest(front), run.digest(back) if back else None
                words = Passage(card.name, tuple(words_on(side) for side in (front, back) if side))
                copies = reprint.note(Printed(card.id, card.name, copies, *digests), words)
            if front and copies:
                copy = Copy(run.add(front), run.add(back) if back and has_backs else None)
                face = run.faces[copy.front]
                if copy.back is not None and run.faces[copy.back].size != face.size:
                    copy = copy._replace(back_turns=1)
                sort = (face.size, face.cut != RECTANGLE)
                if sort not in self._grids:
                    if not (grid := _grid_for(card, sort, self._job)):
                        self.mats.append(Mat(card, copy, copies))
                        continue
                    self._grids[sort] = grid
                self._copies[sort] += [copy] * copies
        run.require_composed()

    def write(self, path: Path, info: Mapping[str, str], progress: Progress) -> int:
        """Write the faces, once they are set. Gives the number of pages."""
        run = self._run
        files = [batch.with_suffix(".pdf") for batch, _ in run.batches.files]
        photos, bleed = run.scratch.photos, self._job.bleed
        sizes = ((grid, self._copies[sort]) for sort, grid in self._grids.items())
        sheets = (one_to_a_page if self._job.card_page else fill_sheets)(self._job, sizes)
        return write_pdf(path, info, files, photos, run.faces, sheets, bleed, progress)


def _grid_for(card: Card, sort: _Sort, job: Imposition) -> CardGrid | None:
    """None if the card must be tiled."""
    if (grid := best_grid(job, *sort)) or not job.card_page:
        return grid
    (width, height), _ = sort
    bleed = f" and {job.bleed:g} mm of bleed" if job.bleed else ""
    raise UsageError(
        f"The page is too small for '{card.id}', of {width:g} by {height:g} mm{bleed}.",
        "Give a larger size, or use --card-page card.",
    )
