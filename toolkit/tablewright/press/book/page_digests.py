"""Sums up what each page of a PDF shows, so that two editions can be compared."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from pypdf.generic import ContentStream, IndirectObject, NameObject, StreamObject

_MAPPING = re.compile(rb"<([0-9A-Fa-f]{4})> <([0-9A-Fa-f]+)>")
#: The operators whose last operand may name a picture, a gradient or an opacity.
_RESOURCES = {
    b"Do": "/XObject",
    b"gs": "/ExtGState",
    b"sh": "/Shading",
    b"scn": "/Pattern",
    b"SCN": "/Pattern",
}


def page_digests(pdf: Path) -> dict[str, str]:
    """By each page's label. A digest changes only if the page would print differently."""
    reader = PdfReader(pdf)
    drawings = _Drawings(reader)
    return {
        label: drawings.digest(page.get_contents(), page.get("/Resources")).hex()[:16]
        for label, page in zip(reader.page_labels, reader.pages, strict=True)
    }


class _Drawings:
    """A font numbers its glyphs as the whole book first uses them, so text is compared as text."""

    def __init__(self, reader: PdfReader) -> None:
        self._reader = reader
        self._fonts: dict[int, dict[bytes, bytes]] = {}
        self._objects: dict[int, bytes] = {}

    def digest(self, contents: Any, resources: Any) -> bytes:
        marks = self._marks(contents, resources.get_object()) if contents is not None else ()
        return hashlib.sha256(repr(list(marks)).encode()).digest()

    def _marks(self, contents: Any, resources: Any) -> Iterator[object]:
        letters: dict[bytes, bytes] = {}
        for operands, operator in ContentStream(contents, self._reader, "bytes").operations:
            yield operator
            if operator == b"Tf":
                font = resources["/Font"][operands[0]]
                letters = self._letters(font)
                yield font.get("/BaseFont", "").rpartition("+")[2], operands[1]
            elif operator in (b"Tj", b"TJ"):
                shown = operands[0] if operator == b"TJ" else operands
                yield [_spelt(each, letters) if isinstance(each, bytes) else each for each in shown]
            elif operator in _RESOURCES and isinstance(operands[-1], NameObject):
                yield self._value(resources[_RESOURCES[operator]].raw_get(operands[-1]))
            else:
                yield operands

    def _letters(self, font: Any) -> dict[bytes, bytes]:
        key = font.indirect_reference.idnum
        if key not in self._fonts:
            pairs = _MAPPING.findall(font["/ToUnicode"].get_data()) if "/ToUnicode" in font else []
            self._fonts[key] = {bytes.fromhex(code.decode()): text for code, text in pairs}
        return self._fonts[key]

    def _value(self, value: Any) -> object:
        """What it holds, whatever numbers the file gives to its objects."""
        if isinstance(value, IndirectObject):
            if value.idnum not in self._objects:
                held = repr(self._value(value.get_object()))
                self._objects[value.idnum] = hashlib.sha256(held.encode()).digest()
            return self._objects[value.idnum]
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "/Resources" in value:
            return self.digest(value, value["/Resources"])
        data = value.get_data() if isinstance(value, StreamObject) else b""
        entries = [(key, self._value(item)) for key, item in value.items()]
        return entries, hashlib.sha256(data).digest()


def _spelt(codes: bytes, letters: dict[bytes, bytes]) -> list[bytes]:
    return [letters.get(codes[at : at + 2], b"") for at in range(0, len(codes), 2)]
