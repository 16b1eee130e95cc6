"""One run of the press: each distinct face is composed once and set once."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tablewright.pack.faces import face_of
from tablewright.pack.model import Card, Pack
from tablewright.press import print_findings
from tablewright.press.batches import Batches, RenderOptions
from tablewright.press.composer import Composer
from tablewright.press.face_digest import face_digest
from tablewright.press.frame import Node
from tablewright.press.icons import read_icons
from tablewright.press.layouts import Layout, plain_back, read_layouts, standard_layout
from tablewright.press.low_ink import spare_ink
from tablewright.press.print_findings import Face
from tablewright.press.scratch_dir import ScratchDir, scratch_dir
from tablewright.press.summary import Summaries
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.work import Progress


@dataclass(frozen=True, slots=True)
class Side:
    """The front or the back of a card, composed but not yet set."""

    composer: Composer
    node: Node

    def digest(self) -> str:
        return face_digest(self.node, self.composer.scratch.origins)


class PressRun:
    def __init__(
        self, pack: Pack, scratch: ScratchDir, report: Report, options: RenderOptions
    ) -> None:
        self.faces: list[Face] = []
        self._pack = pack
        self.options = options
        self._report = report
        self.scratch = scratch
        self.batches = Batches(self.scratch, options)
        self._layouts: dict[str, Layout] = {}
        # What is wrong with the definitions themselves is the quick check's to report.
        self._icons = read_icons(pack, Report())
        self._summaries = Summaries(pack)
        self._numbers: dict[bytes, int] = {}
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

    def require_composed(self) -> None:
        """Raise InputError if a layout could not be filled in for some card."""
        if self._errors:
            raise InputError(*self.findings[: len(self._errors)])

    def layout(self, layout_id: str | None) -> Layout:
        """Each is read on first use, so that a preview pays for only its own."""
        name = layout_id or ""
        if name not in self._layouts:
            found = read_layouts(self._pack, Report(), name)
            self._layouts[name] = found.get(name) or standard_layout(name)
        return self._layouts[name]

    def compose(self, card: Card, layout_id: str | None) -> Side | None:
        """None if the layout fails this card, which is then among the findings."""
        layout = self.layout(layout_id)
        composer = Composer(self._pack, self.scratch, self._icons, card, layout)
        try:
            return Side(composer, composer.compose(self._values(card, layout)))
        except InputError as error:
            for finding in error.findings:
                key = (finding.where, finding.message)
                self._errors.setdefault(key, (finding, []))[1].append(card.id)
            return None

    def compose_plain_back(self, card: Card) -> Side:
        """A back that shows only the pack's title, for outputs in which every card needs one."""
        front = self.layout(card.layout)
        layout = replace(plain_back(), size=front.size, cut=front.cut)
        composer = Composer(self._pack, self.scratch, self._icons, card, layout)
        return Side(composer, composer.compose({"name": self._pack.title}))

    def add(self, side: Side) -> int:
        """Have a side set, and give its face's number."""
        composer, layout = side.composer, side.composer.layout
        node = spare_ink(side.node, self.scratch.repaint) if self.options.low_ink else side.node
        drawing = json.dumps(node, separators=(",", ":"))
        for character in composer.characters:
            if not character.isascii():
                self._users[character].append(composer.card)
        key = hashlib.sha256(drawing.encode()).digest()
        number = self._numbers.setdefault(key, len(self.faces))
        if number == len(self.faces):
            face = Face(
                layout.size, layout.cut, composer.frames, composer.pictures, layout.is_standard
            )
            self.faces.append(face)
            self.batches.add(drawing, layout.size, composer.copies)
        self.faces[number].cards.append(composer.card)
        return number

    def typeset(self, progress: Progress) -> None:
        """Fit every face, make of it what the options ask for, and gather the findings."""
        # This comes first, since it brings in the computer's fonts where they are needed.
        self._report_missing_glyphs()
        blurs = []
        for number, facts in enumerate(self.batches.set()):
            face = self.faces[number]
            for fact in facts:
                if "dpi" in fact:
                    blurs.append((face, fact))
                elif "step" not in fact:
                    self._report.add(print_findings.describe_overflow(face, fact))
            progress(number + 1, len(self.faces))
        self._report_blurs(blurs)

    def _values(self, card: Card, layout: Layout) -> dict[str, Any]:
        face = face_of(self._pack, card)
        if "this" not in layout.names:
            return face
        summary = {"this": self._summaries.of(card, face)}
        return face | summary if layout.is_standard else summary | face

    def _report_blurs(self, facts: Sequence[tuple[Face, dict[str, Any]]]) -> None:
        """One finding a picture, for the largest that it is drawn."""
        uses: dict[Path, list[tuple[Face, dict[str, Any]]]] = defaultdict(list)
        for face, fact in facts:
            uses[face.pictures[fact["frame"]][0]].append((face, fact))
        for path, drawn in uses.items():
            worst, fact = min(drawn, key=lambda use: use[1]["dpi"])
            cards = [card for face, _ in drawn for card in face.cards]
            self._report.add(
                print_findings.describe_blur(path, worst.pictures[fact["frame"]][1], fact, cards)
            )

    def _report_missing_glyphs(self) -> None:
        by_cards: dict[tuple[Card, ...], list[str]] = defaultdict(list)
        for character in self.scratch.missing(self._users):
            by_cards[tuple(self._users[character])].append(character)
        self._report.add(
            *(print_findings.describe_missing(some, cards) for cards, some in by_cards.items())
        )


@contextmanager
def press_run(pack: Pack, options: RenderOptions | None = None) -> Iterator[PressRun]:
    report, options = Report(), options or RenderOptions()
    with scratch_dir(pack, report, options.dpi) as scratch:
        yield PressRun(pack, scratch, report, options)


def share_of(progress: Progress | None, cards: int, start: float, end: float) -> Progress:
    """Report one stage of the work as its part of the way through `cards`."""

    def report(done: int, total: int) -> None:
        if progress:
            progress(round(cards * (start + (end - start) * done / max(total, 1))), cards)

    return report
