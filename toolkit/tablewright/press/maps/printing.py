"""Prints a pack's maps: for each, a plan with its legend, then its sheets at true size."""

import json
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import NameObject

from tablewright.drawing.maps.scene import Box
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.press.maps.boards import Board, board_for, draw, title_of
from tablewright.press.maps.canvas import INK, Canvas
from tablewright.press.maps.tiling import MARGIN, OVERLAP, Sheets, divide
from tablewright.press.print_findings import missing_glyphs
from tablewright.press.scratch_dir import ScratchDir, scratch_dir
from tablewright.press.sheets import PAPERS, Size
from tablewright.press.typesetter import set_batch_apart
from tablewright.program.maps import Grid, Map, Table
from tablewright.source.files import replacing
from tablewright.source.findings import Report

MOST_SHEETS = 100
# Of a plan's page, in millimetres: both margins, and what the title and the legend need.
_PLAN_SPARE = (2 * MARGIN, 105.0)
_SMALLEST_LABEL = 1.1
# Typst sets about this many shapes at a time. For more it is run apart, to give its memory back.
_HEAVY = 5_000

Json = dict[str, Any]


def print_maps(
    pack: Pack, folder: Path, paper: str, report: Report, *, low_ink: bool = False
) -> dict[Path, int]:
    """Gives the number of pages in the file written, if there is anything to print."""
    maps = [m for m in pack.maps.values() if pack.definitions["maps"][m.id].get("printed", True)]
    if not maps:
        return {}
    writer = PdfWriter()
    with scratch_dir(pack, report) as scratch:
        for map_ in maps:
            board = board_for(pack, map_, low_ink)
            sheets = divide(board.size, PAPERS[paper])
            if sheets.count > MOST_SHEETS:
                _refuse(map_, sheets, report)
            if sheets.count <= MOST_SHEETS or isinstance(map_, Table):
                first = len(writer.pages)
                for pdf in _MapPages(pack, map_, scratch).set(board, sheets, PAPERS[paper], report):
                    writer.append(pdf, import_outline=False)
                writer.add_outline_item(title=title_of(map_), page_number=first)
    if not writer.pages:
        return {}
    writer.add_metadata({"/Title": pack.title, "/Producer": "Tablewright"})
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    with replacing(path := folder / "maps.pdf") as unfinished:
        writer.write(unfinished)
    return {path: len(writer.pages)}


def _refuse(map_: Map, sheets: Sheets, report: Report) -> None:
    outcome = "only its plan is printed" if isinstance(map_, Table) else "it is left out"
    message = (
        f"The map '{map_.id}' would take {sheets.count:,} sheets, past the limit of "
        f"{MOST_SHEETS}, so {outcome}."
    )
    smaller = " or a smaller `space_size`" if isinstance(map_, Grid) else ""
    hint = f"Use larger paper{smaller}, or give it `printed: false`."
    report.warning("limit", message, map_.where, map_.id, hint=hint)


class _MapPages:
    def __init__(self, pack: Pack, map_: Map, scratch: ScratchDir) -> None:
        self._pack, self._map, self._scratch = pack, map_, scratch
        self._phrases = wording_of(pack).phrases

    def set(self, board: Board, sheets: Sheets, paper: Size, report: Report) -> Iterator[Path]:
        """Gives the map's pages as one PDF, or as several if they are heavy."""
        phrases, scratch, map_ = self._phrases, self._scratch, self._map
        # A plan is at a scale that can be measured with a ruler: 1 to a whole or a half.
        room = (side - spare for side, spare in zip(paper, _PLAN_SPARE, strict=True))
        times = max(1, ceil(2 * max(a / b for a, b in zip(board.size, room, strict=True))) / 2)
        plan = draw(self._pack, map_, board, 1 / times)
        windows = list(sheets.windows()) if times > 1 and sheets.count <= MOST_SHEETS else []
        true = draw(self._pack, map_, board, 1) if windows else plan
        notes = [board.caption, phrases("map_scale", times=f"{times:g}") if times > 1 else ""]
        pages = [self._sheet(true, sheets, *each) for each in enumerate(windows)]
        job: Json = {
            "title": title_of(map_),
            "game": self._pack.title,
            "caption": " ".join(filter(None, notes)),
            "advice": phrases("map_joining", overlap=f"{OVERLAP:g}") if len(windows) > 1 else "",
            "ruler": phrases("map_ruler"),
            "plan": self._view(plan, plan.whole, 1 / times),
            "legend": [
                {"sample": self._view(sample, sample.whole, 1), "meaning": meaning}
                for sample, meaning in plan.legend
            ],
            "windows": windows,
        }
        if missing := scratch.missing(
            c for c in set(json.dumps([job, pages], ensure_ascii=False)) if not c.isascii()
        ):
            report.add(missing_glyphs(missing, f"on the map '{map_.id}'", map_.where, (map_.id,)))
        job |= {"paper": paper, "sheet_paper": sheets.paper, "margin": MARGIN, "overlap": OVERLAP}
        job |= {"fonts": scratch.fonts, "language": scratch.language, "ink": INK, "times": times}
        set_batch = set_batch_apart if len(true.shapes) > _HEAVY else scratch.typesetter.set_batch
        step = ceil(len(pages) / ceil((len(true.shapes) + 1) / _HEAVY)) or 1
        for start in range(0, len(pages) or 1, step):
            job |= {"sheets": pages[start : start + step], "plan": None if start else job["plan"]}
            path = scratch.folder / scratch.add(json.dumps(job).encode(), ".json")
            set_batch(path, True, "maps.typ")
            yield path.with_suffix(".pdf")

    def _sheet(self, canvas: Canvas, sheets: Sheets, index: int, window: Box) -> Json:
        row, column = divmod(index, sheets.columns)
        number = index + 1
        return {
            "title": self._phrases(
                "map_sheet", map=title_of(self._map), number=number, count=sheets.count
            ),
            "view": self._view(canvas, window, 1),
            "right": number + 1 if column + 1 < sheets.columns else None,
            "below": number + sheets.columns if row + 1 < sheets.rows else None,
        }

    def _view(self, canvas: Canvas, window: Box, scale: float) -> Json:
        """Part of a canvas, in millimetres on the page."""
        labels = [
            label._asdict()
            | {
                "at": ((label.at.real - window.left) * scale, (label.at.imag - window.top) * scale),
                "size": label.size * scale,
                "room": label.room * scale,
            }
            for label in canvas.labels
            if label.size * scale >= _SMALLEST_LABEL or scale == 1
            if Box.around([label.at], label.room).meets(window)
        ]
        return {
            "file": self._scratch.add(canvas.as_svg(window).encode(), ".svg"),
            "width": (window.right - window.left) * scale,
            "height": (window.bottom - window.top) * scale,
            "labels": labels,
        }
