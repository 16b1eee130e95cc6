"""Prints a pack's tuck boxes. One that is too large for the paper is tiled, as a map is."""

from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.press.book.compose import compose_byline
from tablewright.press.book.typeset import BookTypesetter
from tablewright.press.book.voice import Voice
from tablewright.press.box.dieline import tuck_box
from tablewright.press.box.sizing import TuckBox, read_boxes
from tablewright.press.maps.pages import PdfPage, TiledPdf
from tablewright.press.print_findings import missing_glyphs
from tablewright.press.scratch_dir import scratch_dir
from tablewright.press.sheets import PAPERS
from tablewright.source.findings import Report
from tablewright.text.phrases import Phrases

#: How far the colour runs past the cut, in millimetres.
_BLEED = 1.5


def print_boxes(
    pack: Pack, folder: Path, paper: str, report: Report, *, low_ink: bool
) -> dict[Path, int]:
    """Gives the number of pages in the file written, if there is anything to print."""
    voice = Voice(pack, report, live=True)
    boxes, phrases = read_boxes(pack, voice, report), voice.phrases
    with scratch_dir(pack, report) as scratch:
        pdf = TiledPdf(pack, scratch, PAPERS[paper])
        for box in boxes:
            flat = tuck_box(*box.inside, _BLEED)
            words = {
                "byline": compose_byline(pack, voice),
                "holds": phrases("box_holds", number=box.cards),
                "glue": phrases("box_glue"),
            }
            if missing := scratch.missing(c for c in set(repr([box, words])) if not c.isascii()):
                report.add(missing_glyphs(missing, "on the box", box.where, ()))
            job = words | {
                key: getattr(box, key) for key in ("name", "color", "front", "back", "text")
            }
            job |= {"flat": flat, "paper": flat.size, "filled": box.inside[:2], "bleed": _BLEED}
            drawn, facts = BookTypesetter(pack, scratch, voice, low_ink, box.color).set(
                "box.typ", job, box.inside[:2]
            )
            if any("overflows" in fact for fact in facts):
                message = "The text is too long for the back of the box, so it is cut off."
                report.warning("text-overflow", message, box.where, hint="Shorten it.")
            page = PdfPage(scratch.add(drawn.read_bytes(), ".pdf"), 1, flat.size)
            title = phrases("box_title") if len(boxes) == 1 else box.name
            pdf.add(title, _caption(box, phrases), flat.size, page.at_scale)
        return pdf.write(folder / "box.pdf")


def _caption(box: TuckBox, phrases: Phrases) -> str:
    card, inside = (" × ".join(f"{round(n, 1):g}" for n in size) for size in (box.card, box.inside))
    return f"{phrases('box_size', number=box.cards, card=card, inside=inside)} {phrases('box_how')}"
