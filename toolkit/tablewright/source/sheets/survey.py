"""What the workbook reader passes over, taken from the XML inside XLSX and ODS files.

It gives a failed formula as a blank and `50%` as 0.5, and it sets memory aside for every cell
up to the farthest one, so the sheet must be measured first.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.sheets.archive import (
    attributes_of,
    elements,
    name_of,
    past_limit,
    whole_part,
)
from tablewright.source.sheets.cells import FormattedNumber, plain_number, refuse_too_many
from tablewright.source.sheets.formats import BUILT_IN_FORMATS, NumberFormat
from tablewright.source.spelling import column_index, column_name

# How an ODS file shows a number that has no room, or that is better read as it is stored.
_UNREADABLE = re.compile(r"#+|-?[\d.,]+E[-+]?\d+|\([\d.,]+\)")
# With prices and percentages, the labels of an ODS file. See `_LABEL` for those of XLSX.
_ODS_LABEL = re.compile(r"[0+][0-9]+|TRUE|FALSE")
_DAY_AND_MONTH = re.compile(r"\d\d?\W+\d\d?\.?")


@dataclass(slots=True)
class Load:
    """All that the reader will hold in memory, for the sheets measured so far."""

    path: Path
    cells: int = 0
    characters: int = 0
    #: The length of each text that an XLSX file keeps once for all the cells that show it.
    shared: list[int] | None = None

    def add_text(self, characters: int) -> None:
        self.characters += max(characters, 0)
        if self.characters > limits.FILE_BYTES:
            raise past_limit(f"{limits.FILE_BYTES // limits.MEGABYTE} MB of text", self.path)


@dataclass(slots=True)
class SheetSurvey:
    """One sheet's cells, by row and column counted from 1."""

    load: Load
    #: Text to take in place of the stored value.
    shown: dict[tuple[int, int], str] = field(default_factory=dict)
    #: Formulas that were saved without a result.
    uncomputed: list[tuple[int, int]] = field(default_factory=list)
    #: The top left and bottom right of merged cells, from 0.
    merged: list[tuple[tuple[int, int], tuple[int, int]]] = field(default_factory=list)
    rows: int = 0
    columns: int = 0

    def add_number(self, cell: tuple[int, int], value: float, text: str, is_label: bool) -> None:
        if text and text != (stored := plain_number(value)):
            self.shown[cell] = FormattedNumber.of(stored, text, is_label)

    def reach(self, row: int, column: int) -> None:
        if row <= self.rows and column <= self.columns:
            return
        self.load.cells -= self.rows * self.columns
        self.rows, self.columns = max(self.rows, row), max(self.columns, column)
        self.load.cells += self.rows * self.columns
        if self.load.cells > limits.CELLS:
            raise limits.LimitError(
                f"This sheet reaches to cell {column_name(self.columns - 1)}{self.rows}, "
                f"past the limit of {limits.CELLS:,} cells in a workbook.",
                Location(self.load.path, row, column),
                "Delete any stray cells far below or to the right of the cards.",
            )


def survey_xlsx(archive: ZipFile, sheet: str, load: Load) -> SheetSurvey:
    survey, path = SheetSurvey(load), load.path
    formats = _number_formats(archive, path)
    if load.shared is None:
        load.shared = _shared_lengths(archive, path)
    for row, column, cell in _xlsx_cells(archive, _xlsx_member(archive, sheet, path), path):
        survey.reach(row, column)
        value, type_ = cell.findtext("{*}v"), cell.get("t", "n")
        if type_ == "s" and value and load.shared:
            load.add_text(load.shared[int(value)])
        elif type_ == "e":
            survey.shown[row, column] = value or "#N/A"
        elif not value and type_ == "n" and cell.find("{*}f") is not None:
            survey.uncomputed.append((row, column))
        elif value and type_ == "n" and (format_ := formats.get(cell.get("s", "0"))):
            number = float(value)
            survey.add_number((row, column), number, format_.show(number), format_.is_label(number))
    return survey


def _shared_lengths(archive: ZipFile, path: Path) -> list[int]:
    parts = [name for name in archive.namelist() if name.lower().endswith("sharedstrings.xml")]
    texts = (text for part in parts for text in elements(archive, part, path, "si"))
    return [sum(map(len, text.itertext())) for text in texts]


def _xlsx_member(archive: ZipFile, sheet: str, path: Path) -> str:
    listed = whole_part(archive, "xl/workbook.xml", path).iterfind("{*}sheets/{*}sheet")
    link = {entry.get("name"): attributes_of(entry)["id"] for entry in listed}[sheet]
    links = whole_part(archive, "xl/_rels/workbook.xml.rels", path)
    target = {entry.get("Id"): entry.get("Target", "") for entry in links}[link]
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def _xlsx_cells(archive: ZipFile, member: str, path: Path) -> Iterator[tuple[int, int, Element]]:
    """The cells that hold something, with their rows and columns."""
    row = filled = 0
    for element in elements(archive, member, path, "row"):
        row, column = int(element.get("r", row + 1)), 0
        if any(map(len, element)):
            filled += 1
            refuse_too_many(filled, 1, Location(path, row))
            for cell in element:
                letters = cell.get("r", "").rstrip("0123456789")[:4]
                column = (column_index(letters) if letters else column) + 1
                if len(cell):
                    yield row, column, cell


def _number_formats(archive: ZipFile, path: Path) -> dict[str, NumberFormat]:
    """By style, the formats that round a number or add to it."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = whole_part(archive, "xl/styles.xml", path)
    codes = BUILT_IN_FORMATS | {
        entry.get("numFmtId", ""): entry.get("formatCode", "")
        for entry in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    settings = whole_part(archive, "xl/workbook.xml", path).iterfind("{*}workbookPr")
    is_from_1904 = any(one.get("date1904") in ("1", "true") for one in settings)
    formats = {
        id_: NumberFormat(code, is_from_1904)
        for id_, code in codes.items()
        if code.lower() not in ("general", "")
    }
    used = (style.get("numFmtId", "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(index): formats[id_] for index, id_ in enumerate(used) if id_ in formats}


def survey_ods(archive: ZipFile, load: Load) -> dict[str, SheetSurvey]:
    """Every sheet, since the reader loads them all as it opens the file."""
    surveys = {}
    survey, row = SheetSurvey(load), 1
    for element in elements(archive, "content.xml", load.path, "table-row", "table"):
        if name_of(element) == "table":
            surveys[attributes_of(element).get("name", "")] = survey
            survey, row = SheetSurvey(load), 1
        else:
            height = _repeats(element, "number-rows-repeated")
            _survey_ods_row(element, range(row, row + height), survey)
            row += height
    return surveys


def _repeats(element: Element, key: str) -> int:
    return min(max(int(attributes_of(element).get(key, 1)), 1), limits.NUMBER)


def _survey_ods_row(element: Element, rows: range, survey: SheetSurvey) -> None:
    column = 1
    for cell in element:
        attributes = attributes_of(cell)
        width = _repeats(cell, "number-columns-repeated")
        if len(cell) or "value-type" in attributes:
            survey.reach(rows.stop - 1, column + width - 1)
            text = "\n".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
            spaces = sum(_repeats(run, "c") for run in cell.iterfind(".//{*}s"))
            stored = len(attributes.get("string-value", ""))
            survey.load.add_text((len(text) + spaces + stored) * width * len(rows))
            for place in product(rows, range(column, column + width)) if text else ():
                _survey_ods_value(place, attributes, text, survey)
            if (height := _repeats(cell, "number-rows-spanned")) > 1:
                top, left = rows.start - 1, column - 1
                right = left + _repeats(cell, "number-columns-spanned") - 1
                survey.merged.append(((top, left), (top + height - 1, right)))
        elif "formula" in attributes:
            survey.uncomputed.append((rows.start, column))
        column += width


def _survey_ods_value(
    cell: tuple[int, int], attributes: dict[str, str], text: str, survey: SheetSurvey
) -> None:
    """An ODS file holds each cell's text as it was shown."""
    type_ = attributes.get("value-type")
    if type_ in ("float", "percentage", "currency") and "value" in attributes:
        if not _UNREADABLE.fullmatch(text.strip()):
            is_label = type_ != "float" or bool(_ODS_LABEL.fullmatch(text))
            survey.add_number(cell, float(attributes["value"]), text.strip(), is_label)
    elif (
        type_ in ("time", "error")
        or text in ("TRUE", "FALSE")
        or (type_ == "date" and _DAY_AND_MONTH.fullmatch(text))
    ):
        survey.shown[cell] = text
