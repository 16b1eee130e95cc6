"""One face of one card, drawn by the same program that prints it."""

from dataclasses import dataclass

from tablewright.pack.model import Card, Pack
from tablewright.press.batches import Finish
from tablewright.press.cuts import Point, outline
from tablewright.press.run import press_run
from tablewright.source.findings import Finding

#: Cutting drifts, so nothing that matters should lie nearer to the edge than this.
SAFE_MM = 3.0


@dataclass(frozen=True, slots=True)
class Preview:
    """Lengths are millimetres, and points are measured from the top left of the trimmed card."""

    #: It covers the card and its bleed, and links to no file. Its ids are not unique to it, so
    #: a page should show it as an image and not inline.
    svg: str
    #: The same as in a record. It does not depend on the bleed.
    digest: str
    size: tuple[float, float]
    bleed: float
    #: The corners of the cut, and of the safe zone inside it.
    cut: list[Point]
    safe: list[Point]
    overflows: bool
    findings: tuple[Finding, ...]


def preview(pack: Pack, card: Card, *, back: bool = False, bleed: float = 0) -> Preview:
    """A card with no `back` gets a plain one. Raises InputError if its layout fails it."""
    with press_run(pack, Finish("svg", bleed)) as run:
        if back and not card.back:
            side = run.compose_plain_back(card)
        else:
            composed = run.compose(card, card.back if back else card.layout)
            run.require_composed()
            assert composed
            side = composed
        face = run.faces[run.add(side)]
        run.typeset(lambda done, total: None)
        findings = tuple(run.findings)
        return Preview(
            svg=run.batches.pages()[0].read_text(encoding="utf-8"),
            digest=side.digest(),
            size=face.size,
            bleed=bleed,
            cut=outline(face.cut, face.size),
            safe=outline(face.cut, face.size, -min(SAFE_MM, min(face.size) / 4)),
            overflows=any(finding.code == "text-overflow" for finding in findings),
            findings=findings,
        )
