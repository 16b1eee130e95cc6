"""Prints a pack's cards as sheets to cut."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from tablewright.pack.model import Card, Pack
from tablewright.press.pdf import write_pdf
from tablewright.press.run import Progress, press_run, share_of
from tablewright.press.sheets import MARGIN, PAPERS, Copy, Grid, Size, best_grid, fill_sheets
from tablewright.source.findings import Finding, InputError, UsageError


@dataclass(frozen=True, slots=True)
class CardSheets:
    copies: int
    pages: int
    findings: list[Finding]


def print_cards(
    pack: Pack, path: Path, paper: str, duplex: bool, progress: Progress | None
) -> CardSheets:
    """Raises InputError, and writes nothing, if a layout cannot be filled in for some card."""
    cards = [card for card in pack.cards.values() if card.count]
    composing = share_of(progress, len(cards), 0, 0.25)
    with press_run(pack) as run:
        grids: dict[Size, Grid] = {}
        copies: dict[Size, list[Copy]] = defaultdict(list)
        for done, card in enumerate(cards):
            composing(done, len(cards))
            front = run.add(card, card.layout)
            back = run.add(card, card.back) if duplex and card.back else None
            if front is not None:
                size = run.faces[front].size
                grids[size] = grids.get(size) or _grid_for(card, size, paper)
                copies[size] += [Copy(front, back)] * card.count
        if errors := [finding for finding in run.findings if finding.code != "missing-asset"]:
            raise InputError(*errors)
        run.typeset(True, share_of(progress, len(cards), 0.25, 0.85))
        pages = write_pdf(
            path,
            pack.title,
            [batch.with_suffix(".pdf") for batch, _ in run.batches],
            [face.size for face in run.faces],
            (sheet for size in grids for sheet in fill_sheets(grids[size], copies[size], duplex)),
            share_of(progress, len(cards), 0.85, 1),
        )
        return CardSheets(sum(card.count for card in cards), pages, run.findings)


def _grid_for(card: Card, size: Size, paper: str) -> Grid:
    if grid := best_grid(PAPERS[paper], size):
        return grid
    larger = [name for name in PAPERS if best_grid(PAPERS[name], size)]
    raise UsageError(
        f"The card '{card.id}' is {size[0]:g} by {size[1]:g} mm, which is too large for "
        f"{paper.capitalize()} paper with {MARGIN:g} mm margins.",
        f"Use --paper {larger[0]}." if larger else "Give its layout a smaller `size`.",
    )
