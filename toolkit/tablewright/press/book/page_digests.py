"""Sums up what each page of a PDF shows, so that two editions can be compared."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from pypdf.generic import ContentStream, IndirectObject, StreamObject

_MAPPING = re.compile(rb"<([0-9A-Fa-f]{4})> <([0-9A-Fa-f]+)>")
_NO_PAINT = frozenset({"/Font", "/Length", "/StructParent", "/StructParents"})


def page_digests(pdf: Path) -> dict[str, str]:
    """By each page's label. A digest changes only if the page would print differently.

    Its first 16 digits are all that the records of 1.0.0 hold, so they must never change.
    """
    reader = PdfReader(pdf)
    drawings, paints = _Drawings(reader), _Paints()
    return {
        label: drawings.digest(page.get_contents(), page.get("/Resources")).hex()[:16]
        + paints.digest(page.get("/Resources")).hex()[:8]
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
            elif operator == b"Do":
                yield self._object(resources["/XObject"][operands[0]])
            else:
                yield operands

    def _letters(self, font: Any) -> dict[bytes, bytes]:
        key = font.indirect_reference.idnum
        if key not in self._fonts:
            pairs = _MAPPING.findall(font["/ToUnicode"].get_data()) if "/ToUnicode" in font else []
            self._fonts[key] = {bytes.fromhex(code.decode()): text for code, text in pairs}
        return self._fonts[key]

    def _object(self, drawn: Any) -> bytes:
        key = drawn.indirect_reference.idnum
        if key not in self._objects:
            self._objects[key] = (
                self.digest(drawn, drawn["/Resources"])
                if drawn["/Subtype"] == "/Form" and "/Resources" in drawn
                else hashlib.sha256(drawn.get_data()).digest()
            )
        return self._objects[key]


class _Paints:
    """The gradients, opacities and masks that a drawing only names."""

    def __init__(self) -> None:
        self._objects: dict[int, bytes] = {}

    def digest(self, value: Any) -> bytes:
        if isinstance(value, IndirectObject):
            if value.idnum not in self._objects:
                self._objects[value.idnum] = self.digest(value.get_object())
            return self._objects[value.idnum]
        if isinstance(value, dict):
            parts = [self.digest(item) for key, item in value.items() if key not in _NO_PAINT]
            if isinstance(value, StreamObject) and not _has_text(value):
                parts.append(value.get_data())
        elif isinstance(value, list):
            parts = [self.digest(item) for item in value]
        else:
            parts = [repr(value).encode()]
        return hashlib.sha256(b"".join(parts)).digest()


def _has_text(drawn: Any) -> bool:
    return "/Resources" in drawn and "/Font" in drawn["/Resources"]


def _spelt(codes: bytes, letters: dict[bytes, bytes]) -> list[bytes]:
    return [letters.get(codes[at : at + 2], b"") for at in range(0, len(codes), 2)]
