"""The parts inside an XLSX or ODS file, measured before anything parses them."""

from collections.abc import Iterator
from copy import copy
from pathlib import Path
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.sheets.cells import refuse_too_many

_ROW_MARKS = ((b"</row>", b"</v>"), (b"</table:table-row>", b"</text:p>"))
_SMALLER = "Save the sheet that holds the cards as a file of its own."


def past_limit(limit: str, path: Path) -> limits.LimitError:
    return limits.LimitError(
        f"This workbook is past the limit of {limit}.", Location(path), _SMALLER
    )


def measure_parts(archive: ZipFile, path: Path, most_tags: int | None = None) -> None:
    most_tags = most_tags or limits.WORKBOOK_TAGS
    size = tags = 0
    for listed in archive.infolist():
        # The listed size may be false, and the workbook reader would not stop at it.
        part = copy(listed)
        part.file_size = 2 * limits.PACK_BYTES
        filled_rows = 0
        with archive.open(part) as stream:
            while chunk := stream.read(limits.MEGABYTE):
                size, tags = size + len(chunk), tags + chunk.count(b"<")
                if size > limits.PACK_BYTES:
                    raise past_limit(f"{limits.PACK_BYTES // limits.MEGABYTE} MB, unpacked", path)
                if tags > most_tags:
                    raise past_limit(f"{most_tags:,} XML tags", path)
                filled_rows += _filled_rows(chunk)
                refuse_too_many(filled_rows, 1, Location(path))


def _filled_rows(chunk: bytes) -> int:
    """A quick count that may fall short. Parsing that many rows takes far longer."""
    return sum(
        value_end in row for row_end, value_end in _ROW_MARKS for row in chunk.split(row_end)[:-1]
    )


def elements(archive: ZipFile, part: str, path: Path, *names: str) -> Iterator[Element]:
    """Those with these names, each emptied once it has been seen. With no names, only the root."""
    held = 0
    with archive.open(part) as stream:
        for _, element in iterparse(stream):
            held += 1
            if held > limits.XML_ELEMENTS:
                raise past_limit(f"{limits.XML_ELEMENTS:,} XML elements in a row or a part", path)
            if name_of(element) in names:
                yield element
                element.clear()
                held = 0
    if not names:
        yield element


def whole_part(archive: ZipFile, part: str, path: Path) -> Element:
    return next(elements(archive, part, path))


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def attributes_of(element: Element) -> dict[str, str]:
    return {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
