"""One run of the press: each distinct face is composed once and set once, in batches."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tablewright.pack.faces import face_of
from tablewright.pack.model import Card, Pack
from tablewright.press import faults
from tablewright.press.faults import Face
from tablewright.press.icons import read_icons
from tablewright.press.layouts import Layout, read_layouts, standard_layout
from tablewright.press.scene import Scene
from tablewright.press.stage import Stage
from tablewright.press.summary import Summaries
from tablewright.press.typesetter import Facts, set_batch_apart
from tablewright.source.findings import Finding, InputError, Location, Report

Progress = Callable[[int, int], None]

# A batch is bounded by its faces and by its pictures, which Typst holds decoded.
BATCH_FACES = 108
_BATCH_PICTURES = 60
_MOST_WORKERS = 4


class Run:
    def __init__(self, pack: Pack, folder: Path) -> None:
        self.faces: list[Face] = []
        #: The files that hold the faces, in order, each with how many it has.
        self.batches: list[tuple[Path, int]] = []
        self._pack = pack
        self._report = Report()
        # What is wrong with the definitions themselves is the quick check's to report.
        self._layouts = read_layouts(pack, Report())
        self._icons = read_icons(pack, Report())
        self._stage = Stage(folder, pack, self._report)
        self._summaries = Summaries(pack)
        self._numbers: dict[bytes, int] = {}
        self._waiting: list[str] = []
        self._waiting_pictures: set[Path] = set()
        self._users: dict[str, list[Card]] = defaultdict(list)
        self._errors: dict[tuple[Location, str], tuple[Finding, list[str]]] = {}

    @property
    def findings(self) -> list[Finding]:
        errors = [
            replace(
                error, message=f"{error.message} (On the card '{ids[0]}'.)", subjects=tuple(ids)
            )
            for error, ids in self._errors.values()
        ]
        return [*errors, *self._report.findings]

    def add(self, card: Card, layout_id: str | None) -> int | None:
        """Compose one side of a card, and give its face's number. None if the layout fails it."""
        layout = self._layouts.get(layout_id or "") or standard_layout()
        scene = Scene(self._pack, self._stage, self._icons, card, layout)
        try:
            drawing = json.dumps(scene.compose(self._values(card, layout)), separators=(",", ":"))
        except InputError as error:
            for finding in error.findings:
                key = (finding.where, finding.message)
                self._errors.setdefault(key, (finding, []))[1].append(card.id)
            return None
        for character in scene.characters:
            if not character.isascii():
                self._users[character].append(card)
        number = self._numbers.setdefault(
            hashlib.sha256(drawing.encode()).digest(), len(self.faces)
        )
        if number == len(self.faces):
            self.faces.append(Face(layout.size, scene.frames, scene.pictures, layout.is_standard))
            self._waiting.append(drawing)
            self._waiting_pictures.update(path for path, _ in scene.pictures.values())
            if len(self._waiting) >= BATCH_FACES or len(self._waiting_pictures) >= _BATCH_PICTURES:
                self._close_batch()
        self.faces[number].cards.append(card)
        return number

    def typeset(self, draws: bool, progress: Progress) -> None:
        """Fit every face and gather the findings. If it `draws`, each batch gets its PDF."""
        self._close_batch()
        facts: list[tuple[Face, dict[str, Any]]] = []
        done = 0
        for (_, count), found in zip(self.batches, self._set_batches(draws), strict=True):
            facts += ((self.faces[done + fact["face"]], fact) for fact in found)
            done += count
            progress(done, len(self.faces))
        self._report.add(
            *(faults.describe_overflow(f, fact) for f, fact in facts if "dpi" not in fact)
        )
        self._report_blurs([(face, fact) for face, fact in facts if "dpi" in fact])
        self._report_missing_glyphs()

    def _values(self, card: Card, layout: Layout) -> dict[str, Any]:
        face = face_of(self._pack, card)
        summary = {"this": self._summaries.of(card, face)}
        return face | summary if layout.is_standard else summary | face

    def _close_batch(self) -> None:
        if not self._waiting:
            return
        path = self._stage.folder / f"batch-{len(self.batches)}.json"
        path.write_text(
            f'{{"language":"{self._stage.language}",'
            f'"least_dpi":{faults.LEAST_DPI},"faces":[{",".join(self._waiting)}]}}'
        )
        self.batches.append((path, len(self._waiting)))
        self._waiting, self._waiting_pictures = [], set()

    def _set_batches(self, draws: bool) -> Iterator[Facts]:
        paths = [path for path, _ in self.batches]
        if len(paths) == 1:
            yield self._stage.typesetter.set_batch(paths[0], draws)
            return
        workers = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS))
        try:
            yield from workers.map(partial(set_batch_apart, draws=draws), paths)
        finally:
            workers.shutdown(cancel_futures=True)

    def _report_blurs(self, facts: Sequence[tuple[Face, dict[str, Any]]]) -> None:
        """One finding a picture, for the largest that it is drawn."""
        uses: dict[Path, list[tuple[Face, dict[str, Any]]]] = defaultdict(list)
        for face, fact in facts:
            uses[face.pictures[fact["frame"]][0]].append((face, fact))
        for path, drawn in uses.items():
            worst, fact = min(drawn, key=lambda use: use[1]["dpi"])
            cards = [card for face, _ in drawn for card in face.cards]
            self._report.add(
                faults.describe_blur(path, worst.pictures[fact["frame"]][1], fact, cards)
            )

    def _report_missing_glyphs(self) -> None:
        by_cards: dict[tuple[Card, ...], list[str]] = defaultdict(list)
        for character in self._stage.missing(self._users):
            by_cards[tuple(self._users[character])].append(character)
        self._report.add(
            *(faults.describe_missing(some, cards) for cards, some in by_cards.items())
        )


@contextmanager
def press_run(pack: Pack) -> Iterator[Run]:
    with TemporaryDirectory(prefix="tablewright-") as folder:
        yield Run(pack, Path(folder).resolve())


def share_of(progress: Progress | None, cards: int, start: float, end: float) -> Progress:
    """Report one stage of the work as its part of the way through `cards`."""

    def report(done: int, total: int) -> None:
        if progress:
            progress(round(cards * (start + (end - start) * done / max(total, 1))), cards)

    return report
