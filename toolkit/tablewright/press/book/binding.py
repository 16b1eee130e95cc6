"""Joins a book's parts into one PDF, whose links and outline lead to its verses."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.constants import PageLabelStyle
from pypdf.generic import ArrayObject, Fit, IndirectObject, NameObject, PdfObject, TextStringObject

from tablewright.source.files import replacing

# Typst cannot link from one part to another, so every link leaves it as an address like this.
_SCHEME = b"verse:"


class PagePoint(NamedTuple):
    """A page of the chapters, counted from 1, and points from its top left corner."""

    page: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    #: The id of the verse, or of the chapter's heading, that it opens at.
    to: str
    inner: Sequence["Bookmark"] = ()


class _Written(PdfObject):
    """An array kept as its bytes: a long book has too many links to keep each number apart."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    def write_to_stream(self, stream: IO[Any], encryption_key: str | bytes | None = None) -> None:
        stream.write(self._content)


_RECTANGLE, _DESTINATION = NameObject("/Rect"), NameObject("/Dest")
_LINK = {
    NameObject("/Type"): NameObject("/Annot"),
    NameObject("/Subtype"): NameObject("/Link"),
    NameObject("/Border"): _Written(b"[0 0 0]"),
}


class Binding:
    def __init__(self, front: Path, parts: Sequence[Path], spots: Mapping[str, PagePoint]) -> None:
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._spots = spots
        self._pages: list[PageObject] = []
        links = list(self._take(front))
        self._front_pages = len(self._pages)
        for part in parts:
            links += self._take(part)
        for page, found in zip(self._pages, links, strict=True):
            for rectangle, target in found:
                self._writer.add_annotation(page, {}).update(self._link(rectangle, target))

    def write(
        self, path: Path, info: Mapping[str, str], language: str, outline: Sequence[Bookmark]
    ) -> int:
        """Gives the number of pages written."""
        writer, front, pages = self._writer, self._front_pages, len(self._pages)
        for bookmark in outline:
            self._add_bookmark(bookmark, None)
        writer.set_page_label(0, front - 1, PageLabelStyle.LOWERCASE_ROMAN)
        writer.set_page_label(front, pages - 1, PageLabelStyle.DECIMAL)
        writer.add_metadata({**info, "/Producer": "Tablewright"})
        writer.root_object[NameObject("/Lang")] = TextStringObject(language)
        with replacing(path) as scratch:
            writer.write(scratch)
        return pages

    def _take(self, part: Path) -> Iterator[list[tuple[bytes, str]]]:
        """Add a part's pages, and give each one's links as a rectangle and a target."""
        reader = PdfReader(part)
        for page in reader.pages:
            links: Any = page.pop("/Annots", ArrayObject()).get_object()
            self._pages.append(self._writer.add_page(page))
            yield [_read_link(link.get_object()) for link in links]
        self._writer.reset_translation(reader)

    def _find(self, target: str) -> tuple[IndirectObject, float, float]:
        spot = self._spots[target]
        page = self._pages[self._front_pages + spot.page - 1]
        assert page.indirect_reference
        return page.indirect_reference, spot.x, float(page.mediabox.height) - spot.y

    def _link(self, rectangle: bytes, target: str) -> dict[NameObject, PdfObject]:
        page, left, top = self._find(target)
        goal = b"[%d 0 R/XYZ %.1f %.1f null]" % (page.idnum, left, top)
        return {**_LINK, _RECTANGLE: _Written(rectangle), _DESTINATION: _Written(goal)}

    def _add_bookmark(self, bookmark: Bookmark, parent: IndirectObject | None) -> None:
        page, left, top = self._find(bookmark.to)
        added = self._writer.add_outline_item(
            title=bookmark.title,
            page_number=page,
            parent=parent,
            fit=Fit.xyz(left, top),
            is_open=False,
        )
        for inner in bookmark.inner:
            self._add_bookmark(inner, added)


def _read_link(link: Any) -> tuple[bytes, str]:
    address = link["/A"]["/URI"].original_bytes
    return b"[%.1f %.1f %.1f %.1f]" % tuple(link["/Rect"]), address.removeprefix(_SCHEME).decode()
