"""Writes sheets as a PDF in which each face, and each picture, is stored once."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    PdfObject,
)

from tablewright.press.sheets import Sheet, Size
from tablewright.source.files import replacing

_POINTS_A_MILLIMETRE = 72 / 25.4
_MARK_POINTS = 0.3


def write_pdf(
    path: Path,
    title: str,
    face_files: Sequence[Path],
    face_sizes: Sequence[Size],
    sheets: Iterable[Sheet],
    progress: Callable[[int, int], None],
) -> int:
    """`face_files` have a page for each face. Gives the number of pages written."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    forms: list[IndirectObject] = []
    pictures: dict[bytes, IndirectObject] = {}
    for file in face_files:
        reader = PdfReader(file)
        forms += (_as_form(writer, page, pictures) for page in reader.pages)
        writer.reset_translation(reader)
        progress(len(forms), len(face_sizes))
    pages = 0
    for sheet in sheets:
        page = writer.add_blank_page(*(side * _POINTS_A_MILLIMETRE for side in sheet.paper))
        used = {f"F{slot.face}": forms[slot.face] for slot in sheet.slots}
        page[NameObject("/Resources")] = _dictionary(XObject=_dictionary(**used))
        page[NameObject("/Contents")] = _stream(writer, _drawing(sheet, face_sizes))
        pages += 1
    writer.add_metadata({"/Title": title, "/Producer": "Tablewright"})
    # Asks the print dialog not to shrink the pages to fit.
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    with replacing(path) as scratch:
        writer.write(scratch)
    return pages


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _stream(writer: PdfWriter, content: bytes, **entries: PdfObject) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.set_data(content)
    stream.update(_dictionary(**entries))
    return writer._add_object(stream.flate_encode())


def _as_form(
    writer: PdfWriter, page: PageObject, pictures: dict[bytes, IndirectObject]
) -> IndirectObject:
    resources: Any = page["/Resources"]
    drawn: Any = resources.get("/XObject", DictionaryObject()).get_object()
    for name, reference in list(drawn.items()):
        # Faces that share a picture get the copy that an earlier batch has brought in.
        if reference.pdf is not writer and reference["/Subtype"] == "/Image":
            key = _fingerprint(reference.get_object())
            if key not in pictures:
                pictures[key] = reference.clone(writer)
            drawn[name] = pictures[key]
    contents: Any = page["/Contents"]
    return _stream(
        writer,
        contents.get_data(),
        Type=NameObject("/XObject"),
        Subtype=NameObject("/Form"),
        BBox=ArrayObject(page.mediabox),
        Resources=resources.clone(writer),
    )


def _fingerprint(picture: Any) -> bytes:
    mask = _fingerprint(picture["/SMask"]) if "/SMask" in picture else b""
    return hashlib.sha256(b"%d %b %b" % (picture["/Width"], mask, picture._data)).digest()


def _drawing(sheet: Sheet, face_sizes: Sequence[Size]) -> bytes:
    def points(x: float, y: float) -> str:
        return f"{x * _POINTS_A_MILLIMETRE:.3f} {(sheet.paper[1] - y) * _POINTS_A_MILLIMETRE:.3f}"

    steps = [f"-1 0 0 -1 {points(sheet.paper[0], 0)} cm"] if sheet.upside_down else []
    for face, x, y in sheet.slots:
        if face_sizes[face] == sheet.card:
            steps.append(f"q 1 0 0 1 {points(x, y + sheet.card[1])} cm /F{face} Do Q")
        else:
            # An upright back behind a card that lies on its side, or the other way about.
            steps.append(f"q 0 -1 1 0 {points(x, y)} cm /F{face} Do Q")
    steps.append(f"{_MARK_POINTS} w")
    steps += (f"{points(x, y)} m {points(to_x, to_y)} l S" for x, y, to_x, to_y in sheet.marks)
    return "\n".join(steps).encode()
