"""Draws a book's figures into the scratch folder, for `figures.typ` to place."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tablewright.pack.model import Pack
from tablewright.press.book.figures import Figure
from tablewright.press.icons import PLACEHOLDER, built_in_icons
from tablewright.press.print_findings import LEAST_DPI, describe_blur
from tablewright.press.scratch_dir import ScratchDir
from tablewright.press.sheets import Size
from tablewright.source.findings import Report

Json = dict[str, Any]

_PLACEHOLDER_WIDTH = 20.0


class Plates:
    """Each has a `file`, an `aspect` and the `width` that it wants, in millimetres."""

    def __init__(self, pack: Pack, scratch: ScratchDir, report: Report, low_ink: bool) -> None:
        self._pack, self._scratch, self._report, self._low_ink = pack, scratch, report, low_ink

    def draw(self, figures: Sequence[Figure], room: Size, filled: Size) -> list[Json]:
        """`room` is for those among the text, and `filled` for those that are cropped."""
        faces = self._faces([figure for figure in figures if figure.sort in ("card", "back")])
        plates = (faces.get(figure) or self._plate(figure, room, filled) for figure in figures)
        return [plate | {"share": f.share} for plate, f in zip(plates, figures, strict=True)]

    def _plate(self, figure: Figure, room: Size, filled: Size) -> Json:
        width = room[0] * (figure.share or 1)
        if figure.sort == "map":
            from tablewright.press.maps.printing import map_plate

            map_ = self._pack.maps[figure.name]
            return map_plate(self._pack, map_, self._scratch, (width, room[1]), self._low_ink)
        path, covered = Path(figure.name), filled if figure.fills else (width, 1)
        copy = figure.sort == "file" and self._scratch.picture(path, figure.where, covered)
        if not copy:
            placeholder = self._scratch.icon(built_in_icons()[PLACEHOLDER], "#999999")
            return {"file": placeholder.file, "aspect": 1, "width": _PLACEHOLDER_WIDTH}
        if copy.pixels:
            dpi = 25.4 * min(dots / side for dots, side in zip(copy.pixels, covered, strict=True))
            if figure.share is None:
                width *= min(1, dpi / LEAST_DPI)
            elif dpi < LEAST_DPI:
                blur = {"pixels": copy.pixels, "dpi": dpi}
                self._report.add(describe_blur(path, figure.where, blur, ()))
        return {"file": copy.file, "aspect": copy.aspect, "width": width}

    def _faces(self, figures: Sequence[Figure]) -> dict[Figure, Json]:
        """The press sets them as it does for the cards, so the two cannot differ."""
        if not figures:
            return {}
        from tablewright.press.batches import RenderOptions
        from tablewright.press.maps.mats import faces_pdf
        from tablewright.press.run import press_run

        numbers = {}
        with press_run(self._pack, RenderOptions("pdf", low_ink=self._low_ink)) as run:
            for figure in figures:
                card = self._pack.cards[figure.name]
                if side := run.compose(card, card.back if figure.sort == "back" else card.layout):
                    numbers[figure] = run.add(side)
            run.require_composed()
            run.typeset(lambda _done, _total: None)
            self._report.add(*(found for found in run.findings if found.severity == "error"))
            file = self._scratch.add(faces_pdf(run, range(len(run.faces))), ".pdf")
        plates = {}
        for figure, number in numbers.items():
            face = run.faces[number]
            width, height = face.size
            shape = {"aspect": width / height, "width": width, "cut": face.cut}
            plates[figure] = {"file": file, "page": number + 1} | shape
        return plates
