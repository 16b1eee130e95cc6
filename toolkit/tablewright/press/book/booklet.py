"""Lays a book's pages two to a side, so that the stack of sheets folds into a booklet."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, ContentStream, DictionaryObject, IndirectObject, NameObject

from tablewright.press.sheets import Size
from tablewright.source.files import replacing


def sides_of(pages: int) -> Iterator[tuple[int, int]]:
    """The left and right page of each side, from 0. Those past the book's end are blank."""
    last = -(-pages // 4) * 4 - 1
    for near in range((last + 1) // 2):
        yield (near, last - near) if near % 2 else (last - near, near)


def write_book(
    write: Callable[[Path, Size], int], path: Path, paper: Size, booklet_scratch: Path | None
) -> int:
    """Given a scratch folder, it is set at half the size and made into a booklet."""
    if booklet_scratch is None:
        return write(path, paper)
    write(in_order := booklet_scratch / "in-order.pdf", (paper[1] / 2, paper[0]))
    return impose(in_order, path)


def impose(book: Path, path: Path) -> int:
    """Gives the number of sides written."""
    reader, writer = PdfReader(book), PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    pages = list(reader.pages)
    width, height = float(pages[0].mediabox.width), float(pages[0].mediabox.height)
    for index, pair in enumerate(sides_of(len(pages))):
        forms, steps = DictionaryObject(), []
        for half, number in enumerate(pair):
            if number < len(pages):
                forms[NameObject(f"/P{half}")] = _as_form(writer, pages[number])
                steps.append(f"q 1 0 0 1 {half * width:.3f} 0 cm /P{half} Do Q")
        side, drawing = writer.add_blank_page(2 * width, height), ContentStream(None, None)
        drawing.set_data("\n".join(steps).encode())
        side[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        side.replace_contents(drawing)
        label = f"{index // 2 + 1} {'back' if index % 2 else 'front'}"
        writer.set_page_label(index, index, prefix=label)
    writer.add_metadata(dict(reader.metadata or {}))
    wishes = writer.create_viewer_preferences()
    wishes[NameObject("/PrintScaling")] = NameObject("/None")
    wishes[NameObject("/Duplex")] = NameObject("/DuplexFlipShortEdge")
    with replacing(path) as scratch:
        writer.write(scratch)
    return len(writer.pages)


def _as_form(writer: PdfWriter, page: PageObject) -> IndirectObject:
    form: Any = page["/Contents"]
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(page.mediabox)
    form[NameObject("/Resources")] = page["/Resources"]
    copy: IndirectObject = form.indirect_reference.clone(writer)
    return copy
