"""Sets anything large as a page with its plan and legend, and then as sheets at true size."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, Protocol

from pypdf import PdfWriter
from pypdf.generic import NameObject

from tablewright.drawing.maps.scene import Box
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.press.maps.canvas import INK
from tablewright.press.maps.tiling import MARGIN, OVERLAP, Sheets, divide
from tablewright.press.metadata import document_info
from tablewright.press.scratch_dir import ScratchDir
from tablewright.press.sheets import Size
from tablewright.press.typesetter import set_batch_apart
from tablewright.source.files import replacing

MOST_SHEETS = 100
# Of a plan's page, in millimetres: both margins, and what the title and the legend need.
_PLAN_SPARE = (2 * MARGIN, 105.0)
# Typst sets about this many shapes at a time. For more it is run apart, to give its memory back.
_HEAVY = 5_000

Json = dict[str, Any]


class Drawing(Protocol):
    @property
    def shapes(self) -> int: ...

    def legend(self) -> list[Json]: ...

    def view(self, window: Box, scale: float) -> Json:
        """Part of it, in millimetres on the page."""


@dataclass(frozen=True, slots=True)
class PdfPage:
    """A drawing that is a page of a PDF in the scratch folder."""

    file: str
    page: int
    size: Size
    shapes: int = 0

    def at_scale(self, _scale: float) -> "PdfPage":
        return self

    def legend(self) -> list[Json]:
        return []

    def view(self, window: Box, scale: float) -> Json:
        whole = (-window.left, -window.top, *self.size)
        return {
            "file": self.file,
            "page": self.page,
            "whole": [length * scale for length in whole],
            "width": (window.right - window.left) * scale,
            "height": (window.bottom - window.top) * scale,
            "labels": [],
        }


class TiledPdf:
    def __init__(self, pack: Pack, scratch: ScratchDir, paper: Size) -> None:
        self._pack, self._scratch, self._paper = pack, scratch, paper
        self._phrases = wording_of(pack).phrases
        self._writer = PdfWriter()

    def add(
        self,
        title: str,
        caption: str,
        size: Size,
        draw: Callable[[float], Drawing],
        copies: int = 1,
    ) -> list[str]:
        """`draw` is given the scale. Gives the characters that no font has."""
        phrases, sheets = self._phrases, divide(size, self._paper)
        # A plan is at a scale that can be measured with a ruler: 1 to a whole or a half.
        room = (side - spare for side, spare in zip(self._paper, _PLAN_SPARE, strict=True))
        times = max(1, ceil(2 * max(a / b for a, b in zip(size, room, strict=True))) / 2)
        plan = draw(1 / times)
        windows = list(sheets.windows()) if times > 1 and sheets.count <= MOST_SHEETS else []
        true = draw(1) if windows else plan
        notes = [caption, phrases("map_scale", times=f"{times:g}") if times > 1 else ""]
        pages = [self._sheet(title, true, sheets, *each) for each in enumerate(windows)]
        job: Json = {
            "title": title,
            "game": self._pack.title,
            "caption": " ".join(filter(None, notes)),
            "advice": phrases("map_joining", overlap=f"{OVERLAP:g}") if len(windows) > 1 else "",
            "ruler": phrases("map_ruler"),
            "plan": plan.view(Box(0, 0, *size), 1 / times),
            "legend": plan.legend(),
            "windows": windows,
        }
        words = set(json.dumps([job, pages], ensure_ascii=False))
        missing = self._scratch.missing(c for c in words if not c.isascii())
        job |= {"sheet_paper": sheets.paper, "times": times}
        first, pdfs = len(self._writer.pages), list(self._set(job, pages, true.shapes))
        for pdf in pdfs:
            self._writer.append(pdf, import_outline=False)
        # Another copy needs no second plan, unless the plan is the thing itself.
        for page in list(self._writer.pages[first + bool(windows) :]) * (copies - 1):
            self._writer.add_page(page)
        self._writer.add_outline_item(title=title, page_number=first)
        return missing

    def write(self, path: Path) -> dict[Path, int]:
        """Gives the number of pages in the file written, if there is anything to print."""
        writer = self._writer
        if not writer.pages:
            return {}
        writer.add_metadata(document_info(self._pack) | {"/Producer": "Tablewright"})
        writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
        with replacing(path) as unfinished:
            writer.write(unfinished)
        return {path: len(writer.pages)}

    def _set(self, job: Json, pages: list[Json], shapes: int) -> Iterator[Path]:
        """As one PDF, or as several if the pages are heavy."""
        scratch = self._scratch
        job |= {"paper": self._paper, "margin": MARGIN, "overlap": OVERLAP}
        job |= {"fonts": scratch.fonts, "language": scratch.language, "ink": INK}
        step = ceil(len(pages) / ceil((shapes + 1) / _HEAVY)) or 1
        for start in range(0, len(pages) or 1, step):
            job |= {"sheets": pages[start : start + step], "plan": None if start else job["plan"]}
            path = scratch.folder / scratch.add(json.dumps(job).encode(), ".json")
            if shapes > _HEAVY:
                set_batch_apart([path], True, "maps.typ")
            else:
                scratch.typesetter.set_batch(path, True, "maps.typ")
            yield path.with_suffix(".pdf")

    def _sheet(self, title: str, true: Drawing, sheets: Sheets, index: int, window: Box) -> Json:
        row, column = divmod(index, sheets.columns)
        number = index + 1
        return {
            "title": self._phrases("map_sheet", map=title, number=number, count=sheets.count),
            "view": true.view(window, 1),
            "right": number + 1 if column + 1 < sheets.columns else None,
            "below": number + sheets.columns if row + 1 < sheets.rows else None,
        }
