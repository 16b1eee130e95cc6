"""Prints a pack's maps: for each, a plan with its legend, then its sheets at true size."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tablewright.drawing.maps.scene import Box
from tablewright.pack.model import Pack
from tablewright.press.maps.boards import Board, board_for, draw, title_of
from tablewright.press.maps.canvas import Canvas
from tablewright.press.maps.pages import MOST_SHEETS, Json, TiledPdf
from tablewright.press.maps.tiling import Sheets, divide
from tablewright.press.print_findings import missing_glyphs
from tablewright.press.scratch_dir import ScratchDir, scratch_dir
from tablewright.press.sheets import PAPERS, Size
from tablewright.program.maps import Grid, Map, Table
from tablewright.source.findings import Report

_SMALLEST_LABEL, _LEGIBLE_LABEL = 1.1, 2.1


def print_maps(
    pack: Pack, folder: Path, paper: str, report: Report, *, low_ink: bool = False
) -> dict[Path, int]:
    """Gives the number of pages in the file written, if there is anything to print."""
    maps = [m for m in pack.maps.values() if pack.definitions["maps"][m.id].get("printed", True)]
    if not maps:
        return {}
    with scratch_dir(pack, report) as scratch:
        pdf = TiledPdf(pack, scratch, PAPERS[paper])
        for map_ in maps:
            board = board_for(pack, map_, low_ink)
            sheets = divide(board.size, PAPERS[paper])
            if sheets.count > MOST_SHEETS:
                _refuse(map_, sheets, report)
            if sheets.count <= MOST_SHEETS or isinstance(map_, Table):
                drawn = partial(_drawn, pack, map_, board, scratch)
                if missing := pdf.add(title_of(map_), board.caption, board.size, drawn):
                    place = f"on the map '{map_.id}'"
                    report.add(missing_glyphs(missing, place, map_.where, (map_.id,)))
        return pdf.write(folder / "maps.pdf")


def map_plate(pack: Pack, map_: Map, scratch: ScratchDir, room: Size, low_ink: bool) -> Json:
    """A plan with its legend, to fit this room in a book."""
    board = board_for(pack, map_, low_ink)
    scale = min(1, *(space / side for space, side in zip(room, board.size, strict=True)))
    drawing = _drawn(pack, map_, board, scratch, scale)
    view, legend = drawing.view(drawing.canvas.whole, scale), drawing.legend()
    for label in view["labels"]:
        # A scenario sends its players to areas and spaces by name, so those must be legible.
        times = max(1, _LEGIBLE_LABEL / label["size"])
        label |= {"size": label["size"] * times, "room": label["room"] * times}
    # This brings in the computer's fonts, where they are needed.
    scratch.missing(c for c in set(repr([view, legend])) if not c.isascii())
    caption = board.caption if isinstance(map_, Table) else ""
    return {
        "view": view,
        "legend": legend,
        "caption": caption,
        "fonts": scratch.fonts["sans"],
        "width": view["width"],
        "aspect": board.size[0] / board.size[1],
    }


def _refuse(map_: Map, sheets: Sheets, report: Report) -> None:
    outcome = "only its plan is printed" if isinstance(map_, Table) else "it is left out"
    message = (
        f"The map '{map_.id}' would take {sheets.count:,} sheets, past the limit of "
        f"{MOST_SHEETS}, so {outcome}."
    )
    smaller = " or a smaller `space_size`" if isinstance(map_, Grid) else ""
    hint = f"Use larger paper{smaller}, or give it `printed: false`."
    report.warning("limit", message, map_.where, map_.id, hint=hint)


@dataclass(frozen=True, slots=True)
class _MapDrawing:
    canvas: Canvas
    scratch: ScratchDir

    @property
    def shapes(self) -> int:
        return len(self.canvas.shapes)

    def legend(self) -> list[Json]:
        return [
            {"sample": _MapDrawing(sample, self.scratch).view(sample.whole, 1), "meaning": meaning}
            for sample, meaning in self.canvas.legend
        ]

    def view(self, window: Box, scale: float) -> Json:
        labels = [
            label._asdict()
            | {
                "at": ((label.at.real - window.left) * scale, (label.at.imag - window.top) * scale),
                "size": label.size * scale,
                "room": label.room * scale,
            }
            for label in self.canvas.labels
            if label.size * scale >= _SMALLEST_LABEL or scale == 1
            if Box.around([label.at], label.room).meets(window)
        ]
        return {
            "file": self.scratch.add(self.canvas.as_svg(window).encode(), ".svg"),
            "width": (window.right - window.left) * scale,
            "height": (window.bottom - window.top) * scale,
            "labels": labels,
        }


def _drawn(pack: Pack, map_: Map, board: Board, scratch: ScratchDir, scale: float) -> _MapDrawing:
    return _MapDrawing(draw(pack, map_, board, scale), scratch)
