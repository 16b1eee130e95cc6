"""One run of the press: each distinct face is composed once and set once."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tablewright.pack.faces import face_of
from tablewright.pack.model import Card, Pack
from tablewright.press import print_findings
from tablewright.press.batches import Batches, RenderOptions
from tablewright.press.composer import Composer
from tablewright.press.face_digest import face_digest
from tablewright.press.frame import Frame, Node
from tablewright.press.icons import read_icons
from tablewright.press.imprint import IMPRINT_NAMES, Imprint
from tablewright.press.keywords import Keywords
from tablewright.press.layouts import (
    Layout,
    is_built_in,
    nudged,
    numbered_cards,
    plain_back,
    read_layouts,
    standard_layout,
)
from tablewright.press.low_ink import spare_ink
from tablewright.press.print_findings import Face
from tablewright.press.scratch_dir import ScratchDir, scratch_dir
from tablewright.press.summary import Summaries
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.work import Progress
from tablewright.text.markup import icons_in


@dataclass(frozen=True, slots=True)
class Side:
    """The front or the back of a card, composed but not yet set."""

    composer: Composer
    node: Node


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
        self._keywords = Keywords(pack, Report())
        self._imprints: dict[bool, Imprint] = {}
        self._summaries = Summaries(pack)
        self._numbers: dict[bytes, int] = {}
        self._users: dict[str, list[Card]] = defaultdict(list)
        self._damaged: dict[Path, list[tuple[Location, str]]] = defaultdict(list)
        self._errors: dict[tuple[Location, str], tuple[Finding, list[str]]] = {}
        self._warnings: dict[tuple[Location, str], tuple[Finding, list[str]]] = {}

    @property
    def findings(self) -> list[Finding]:
        on_cards = [
            replace(
                found,
                message=f"{found.message} (On the card '{ids[0]}'.)",
                subjects=tuple(dict.fromkeys(ids)),
            )
            for found, ids in (*self._errors.values(), *self._warnings.values())
        ]
        return [*on_cards, *map(self._with_its_cards, self._report.findings)]

    def _with_its_cards(self, finding: Finding) -> Finding:
        """A damaged picture is reported once, and is about every card that shows it."""
        for path, uses in self._damaged.items() if finding.code == "missing-asset" else ():
            if path.name in finding.message and any(where == finding.where for where, _ in uses):
                return replace(finding, subjects=tuple(dict.fromkeys(id_ for _, id_ in uses)))
        return finding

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
        layout = self._layout_for(card, layout_id)
        composer = self._composer(card, layout)
        try:
            return Side(composer, composer.compose(self._values(card, layout)))
        except InputError as error:
            _note(self._errors, error.findings, card)
            return None

    def digest(self, side: Side) -> str:
        """Of what it shows, other than its edition: a new version leaves old cards good."""
        card, layout, node = side.composer.card, side.composer.layout, side.node
        if _may_be_imprinted(layout):
            # A layout that can be filled in only with the true values is summed up with them.
            with suppress(InputError):
                node = self._composer(card, layout).compose(self._values(card, layout, True))
        return face_digest(node, self.scratch.origins)

    def compose_plain_back(self, card: Card) -> Side:
        """A back that shows only the pack's title, for outputs in which every card needs one."""
        front = self.layout(card.layout)
        layout = replace(plain_back(), size=front.size, cut=front.cut)
        composer = self._composer(card, layout)
        return Side(composer, composer.compose({"name": self._pack.title}))

    def compose_blank_back(self, card: Card) -> Side:
        """What is printed behind a card that has no `back`."""
        front = self.layout(card.layout)
        composer = self._composer(card, replace(front, card=Frame("group", card.where, "the card")))
        return Side(composer, composer.compose({}))

    def add(self, side: Side) -> int:
        """Have a side set, and give its face's number."""
        composer, layout = side.composer, side.composer.layout
        node = spare_ink(side.node, self.scratch.repaint) if self.options.low_ink else side.node
        drawing = json.dumps(node, separators=(",", ":"), check_circular=False)
        _note(self._warnings, composer.warnings, composer.card)
        for path, where in composer.damaged:
            self._damaged[path].append((where, composer.card.id))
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
            self.scratch.embed(_embedded(node, self.options.bleed > 0))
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

    def _composer(self, card: Card, layout: Layout) -> Composer:
        return Composer(self._pack, self.scratch, self._icons, self._keywords, card, layout)

    def _layout_for(self, card: Card, layout_id: str | None) -> Layout:
        layout = self.layout(layout_id)
        return nudged(self._pack, card, layout, Report()) if layout_id == card.layout else layout

    def _imprint(self, any_edition: bool) -> Imprint:
        if any_edition not in self._imprints:
            numbered = numbered_cards(self._pack, self.layout)
            self._imprints[any_edition] = Imprint(self._pack, numbered, any_edition=any_edition)
        return self._imprints[any_edition]

    def _values(self, card: Card, layout: Layout, any_edition: bool = False) -> dict[str, Any]:
        face, imprint = face_of(self._pack, card), {}
        if _may_be_imprinted(layout):
            face |= self._imprint(any_edition).unclaimed(card, layout.id)
            imprint = self._imprint(any_edition).of(card)
        if "this" not in layout.names:
            return face
        summary = {"this": imprint | self._summaries.of(card, face)}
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


def _may_be_imprinted(layout: Layout) -> bool:
    return not (is_built_in(layout) or layout.names.isdisjoint(("this", *IMPRINT_NAMES)))


def _note(
    noted: dict[tuple[Location, str], tuple[Finding, list[str]]],
    findings: Iterable[Finding],
    card: Card,
) -> None:
    for finding in findings:
        noted.setdefault((finding.where, finding.message), (finding, []))[1].append(card.id)


def _embedded(node: Node, has_bleed: bool) -> Iterator[str]:
    """The pictures that Typst may have to put inside an SVG of its own."""
    if "has_effects" in node or (has_bleed and "is_translucent" in node):
        yield from (node[key] for key in ("file", "mask") if key in node)
    if "opacity" in node or "outline" in node or "shadow" in node:
        yield from icons_in(node.get("blocks", []))
    for inner in node.get("frames", ()):
        yield from _embedded(inner, has_bleed)


@contextmanager
def press_run(pack: Pack, options: RenderOptions | None = None) -> Iterator[PressRun]:
    report, options = Report(), options or RenderOptions()
    with scratch_dir(pack, report, options.dpi, is_lazy=not options.needs_pixels) as scratch:
        yield PressRun(pack, scratch, report, options)
