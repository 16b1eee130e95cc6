"""Prints the cards that are too large for the paper, such as mats and boards, as maps are."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.press.cards import Mat
from tablewright.press.maps.pages import MOST_SHEETS, PdfPage, TiledPdf
from tablewright.press.maps.tiling import divide
from tablewright.press.pdf import write_pdf
from tablewright.press.run import PressRun
from tablewright.press.sheets import PlacedFace, Sheet, Size
from tablewright.source.findings import Report


def print_mats(
    pack: Pack, run: PressRun, mats: Sequence[Mat], path: Path, paper: Size, report: Report
) -> dict[Path, int]:
    """The run's faces must be set. Gives the number of pages in the file, if one is written."""
    phrases, pdf = wording_of(pack).phrases, TiledPdf(pack, run.scratch, paper)
    sides = [
        (mat, face, title)
        for mat in mats
        for face, title in (
            (mat.faces.front, mat.card.name),
            (mat.faces.back, phrases("mat_back", name=mat.card.name)),
        )
        if face is not None
    ]
    file = run.scratch.add(faces_pdf(run, [face for _, face, _ in sides]), ".pdf")
    for number, ((card, _, copies), face, title) in enumerate(sides, 1):
        width, height = size = run.faces[face].size
        if (count := divide(size, paper).count * copies) > MOST_SHEETS:
            message = (
                f"The card '{card.id}' would take {count:,} sheets, past the limit of "
                f"{MOST_SHEETS}, so it is left out."
            )
            hint = "Use larger paper, or give it a smaller `size` or `count`."
            report.warning("limit", message, card.where, card.id, hint=hint)
            continue
        caption = phrases("mat_size", width=f"{width:g}", height=f"{height:g}")
        pdf.add(title, caption, size, PdfPage(file, number, size).at_scale, copies)
    return pdf.write(path)


def faces_pdf(run: PressRun, numbers: Iterable[int]) -> bytes:
    """A page for each of these faces, at its own size and with no bleed."""
    sizes = ((number, run.faces[number].size) for number in numbers)
    pages = (Sheet(size, (PlacedFace(n, size[0] / 2, size[1] / 2),)) for n, size in sizes)
    files = [batch.with_suffix(".pdf") for batch, _ in run.batches.files]
    path, photos, bleed = run.scratch.folder / "faces.pdf", run.scratch.photos, run.options.bleed
    write_pdf(path, {}, files, photos, run.faces, pages, bleed, lambda _done, _total: None)
    return path.read_bytes()
