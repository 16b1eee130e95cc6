"""Streams the pages of Typst's PDFs into one file, as forms, storing like objects once.

pypdf and pikepdf parse what needs only renumbering, and hold every card and photo in memory. This
reads just the plain structure that Typst writes: never give it another's PDF.
"""

import hashlib
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import BinaryIO, NamedTuple

_REFERENCE = re.compile(rb"(\d+) 0 R")
_STREAM = b">>\nstream\n"


class Photo(NamedTuple):
    """A JPEG that goes into the PDF as it is, where Typst drew a stand-in."""

    read: Callable[[], bytes]
    width: int
    height: int


class JoinedPdf:
    def __init__(self, file: BinaryIO, *, is_pdfx: bool = False) -> None:
        self._is_pdfx = is_pdfx
        self._file = file
        self._offsets: list[int] = []
        self._numbers: dict[bytes, int] = {}
        file.write(b"%%PDF-%b\n%%\x80\x80\x80\x80\n" % (b"1.4" if is_pdfx else b"1.7"))

    def reserve(self) -> int:
        self._offsets.append(0)
        return len(self._offsets)

    def put(self, number: int, *body: bytes) -> int:
        self._offsets[number - 1] = self._file.tell()
        self._file.writelines((b"%d 0 obj\n" % number, *body, b"\nendobj\n"))
        return number

    def add(self, body: bytes) -> int:
        """Gives the object's number, which is an earlier one's if they are the same."""
        key = hashlib.sha256(body).digest()
        if key not in self._numbers:
            self._numbers[key] = self.put(self.reserve(), body)
        return self._numbers[key]

    def add_stream(self, content: bytes, entries: str = "") -> int:
        packed = zlib.compress(content)
        head = b"<</Length %d/Filter/FlateDecode%b" % (len(packed), entries.encode())
        return self.add(head + _STREAM + packed + b"\nendstream")

    def finish(self, catalog: int, info: int) -> None:
        start, size = self._file.tell(), len(self._offsets) + 1
        self._file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._file.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets)
        name = hashlib.sha256(b"".join(self._numbers)).hexdigest()[:32].encode()
        identity = b"/ID[<%b><%b>]" % (name, name) if self._is_pdfx else b""
        trailer = b"<</Size %d/Root %d 0 R/Info %d 0 R%b>>" % (size, catalog, info, identity)
        self._file.write(b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (trailer, start))


class Joiner:
    """`photos` are known by the bytes of their stand-ins."""

    def __init__(self, writer: JoinedPdf, photos: Mapping[bytes, Photo]) -> None:
        self._writer = writer
        self._photos = photos
        self._photo_numbers: dict[Photo, int] = {}
        self._objects: dict[int, bytes] = {}
        self._copied: dict[int, int] = {}

    def forms(self, pdf: bytes) -> Iterator[int]:
        """Copy each page as a form, and give its number."""
        self._objects, self._copied = _objects_of(pdf), {}
        tree = next(body for body in self._objects.values() if body.startswith(b"<</Type/Pages"))
        for number in _REFERENCE.findall(tree):
            page = self._objects[int(number)]
            resources = self._copy(int(_entry(page, rb"/Resources (\d+)")))
            contents = self._objects[int(_entry(page, rb"/Contents (\d+)"))]
            box = _entry(page, rb"/MediaBox(\[.*?\])")
            head = b"<</Type/XObject/Subtype/Form/BBox%b/Resources %d 0 R" % (box, resources)
            yield self._writer.add(head + contents.removeprefix(b"<<"))

    def _copy(self, number: int) -> int:
        if number not in self._copied:
            head, mark, rest = self._objects[number].partition(_STREAM)
            head = _REFERENCE.sub(lambda found: b"%d 0 R" % self._copy(int(found[1])), head)
            photo = self._photos.get(rest.removesuffix(b"\nendstream"))
            self._copied[number] = (
                self._add_photo(head, photo) if photo else self._writer.add(head + mark + rest)
            )
        return self._copied[number]

    def _add_photo(self, head: bytes, photo: Photo) -> int:
        if photo not in self._photo_numbers:
            content = photo.read()
            sizes = {b"Length": len(content), b"Width": photo.width, b"Height": photo.height}
            for key, size in sizes.items():
                head = re.sub(rb"/%b \d+" % key, b"/%b %d" % (key, size), head)
            number = self._writer.put(
                self._writer.reserve(), head, _STREAM, content, b"\nendstream"
            )
            self._photo_numbers[photo] = number
        return self._photo_numbers[photo]


def _entry(dictionary: bytes, pattern: bytes) -> bytes:
    match = re.search(pattern, dictionary)
    if not match:
        raise ValueError(f"Typst wrote a page that cannot be read: {dictionary[:200]!r}")
    return match[1]


def _objects_of(pdf: bytes) -> dict[int, bytes]:
    table = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    starts = sorted(map(int, re.findall(rb"(\d{10}) \d{5} n", pdf[table:])))
    objects = {}
    for start, end in zip(starts, [*starts[1:], table], strict=True):
        number, _, body = pdf[start:end].partition(b" 0 obj\n")
        objects[int(number)] = body[: body.rindex(b"\nendobj")]
    return objects
