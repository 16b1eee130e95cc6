"""Card faces for a screen. Each is set once, however often the pack is loaded again."""

import hashlib
import json
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import ExitStack
from threading import Lock, Thread
from typing import NamedTuple

from tablewright.pack.model import Card, Pack
from tablewright.press.batches import RenderOptions
from tablewright.press.cuts import Point, outline
from tablewright.press.layouts import read_layouts, sizes_of_layouts
from tablewright.press.run import PressRun, Side, press_run
from tablewright.source.findings import Finding, Report
from tablewright.source.work import unwatched

BLEED_MM = 3.0
#: Cutting drifts, so nothing that matters should lie nearer to the edge than this.
SAFE_MM = 3.0

_MOST_BYTES = 100_000_000


class Drawn(NamedTuple):
    """Lengths are millimetres, and points are measured from the top left of the trimmed card."""

    #: The name of its picture, which covers the card and its bleed.
    key: str
    size: tuple[float, float]
    cut: list[Point]
    safe: list[Point]
    overflows: bool


class Previews:
    def __init__(self, report: Report | None = None) -> None:
        self._known: OrderedDict[str, tuple[Drawn, bytes]] = OrderedDict()
        #: If it is given, it hears what the press finds.
        self._report = report
        self._bytes = 0
        self._lock = Lock()

    def svg(self, key: str) -> bytes | None:
        known = self._known.get(key)
        return known[1] if known else None

    def draw(self, pack: Pack, cards: Sequence[Card], back: bool = False) -> dict[str, Drawn]:
        """These cards' faces by id, but for any that its layout fails."""
        with self._lock, ExitStack() as scratch:
            run = scratch.enter_context(press_run(pack, RenderOptions("svg", BLEED_MM)))
            keys: dict[str, str] = {}
            fresh: dict[str, int] = {}
            for card in cards:
                if side := _compose(run, card, back):
                    keys[card.id] = key = _key(side)
                    if key in self._known:
                        self._known.move_to_end(key)
                    elif key not in fresh:
                        fresh[key] = run.add(side)
            if fresh:
                self._set(run, fresh)
            if self._report is not None:
                self._report.add(*run.findings)
            drawn = {id_: self._known[key][0] for id_, key in keys.items()}
            while self._bytes > _MOST_BYTES and len(self._known) > len(drawn):
                self._bytes -= len(self._known.popitem(last=False)[1][1])
            # Clearing the scratch files away is a fifth of the wait for one face.
            Thread(target=scratch.pop_all().close, daemon=False).start()
            return drawn

    def _set(self, run: PressRun, numbers: dict[str, int]) -> None:
        run.typeset(unwatched)
        pages = run.batches.pages()
        overflowing = {id_ for f in run.findings if f.code == "text-overflow" for id_ in f.subjects}
        for key, number in numbers.items():
            face, svg = run.faces[number], pages[number].read_bytes()
            cut = outline(face.cut, face.size)
            safe = outline(face.cut, face.size, -min(SAFE_MM, min(face.size) / 4))
            self._known[key] = (
                Drawn(key, face.size, cut, safe, face.cards[0].id in overflowing),
                svg,
            )
            self._bytes += len(svg)


def _compose(run: PressRun, card: Card, back: bool) -> Side | None:
    if back and not card.back:
        return run.compose_blank_back(card)
    return run.compose(card, card.back if back else card.layout)


def _key(side: Side) -> str:
    drawing = json.dumps(side.node).encode()
    return hashlib.sha256(side.composer.scratch.fingerprint() + drawing).hexdigest()[:24]


def spoilt_layouts(old: Pack, new: Pack) -> tuple[Finding, ...]:
    """The errors that a save has brought into layouts which had none."""

    def errors(pack: Pack) -> tuple[Finding, ...]:
        read_layouts(pack, report := Report())
        return tuple(finding for finding in report.findings if finding.severity == "error")

    is_same = old.definitions.get("layouts") == new.definitions.get("layouts")
    return () if is_same or errors(old) else errors(new)


def layout_sizes(pack: Pack) -> dict[str, tuple[float, float]]:
    """By layout, so that each card has its room before it is drawn."""
    return sizes_of_layouts(pack)
