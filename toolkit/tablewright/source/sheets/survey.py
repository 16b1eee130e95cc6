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
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.sheets.cells import column_letters

_MOST_CELLS = 10_000_000
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
# A sign or a word, digits, then a percent sign or a word: `$0.00`, `+0`, `000`, `0%`, `0 "gold"`.
_SIMPLE_FORMAT = re.compile(r"([$€£¥+ ]*|\".*\")(#,##)?(0+)(?:\.(0+))?([%$€£¥ ]*| ?\".*\")")


@dataclass(slots=True)
class Survey:
    """One sheet's cells, by row and column counted from 1."""

    path: Path
    #: Text to take in place of the stored value.
    shown: dict[tuple[int, int], str] = field(default_factory=dict)
    #: Formulas that were saved without a result.
    uncomputed: list[tuple[int, int]] = field(default_factory=list)
    rows: int = 0
    columns: int = 0

    def reach(self, row: int, column: int) -> None:
        self.rows, self.columns = max(self.rows, row), max(self.columns, column)
        if self.rows * self.columns > _MOST_CELLS:
            raise limits.LimitError(
                f"This sheet reaches to cell {column_letters(self.columns)}{self.rows}, "
                f"past the limit of {_MOST_CELLS:,} cells.",
                Location(self.path, row, column),
                "Delete any stray cells far below or to the right of the cards.",
            )


def survey_xlsx(archive: ZipFile, sheet: str, path: Path) -> Survey:
    survey = Survey(path)
    formats = _number_formats(archive)
    for row, column, cell in _xlsx_cells(archive, _xlsx_member(archive, sheet)):
        survey.reach(row, column)
        value, type_ = cell.findtext("{*}v"), cell.get("t", "n")
        if type_ == "e":
            survey.shown[row, column] = value or "#N/A"
        elif not value and type_ == "n" and cell.find("{*}f") is not None:
            survey.uncomputed.append((row, column))
        elif value and type_ == "n" and (format_ := formats.get(cell.get("s", "0"))):
            survey.shown[row, column] = _formatted(float(value), format_)
    return survey


def _xlsx_member(archive: ZipFile, sheet: str) -> str:
    listed = fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    link = {entry.get("name"): _attributes(entry)["id"] for entry in listed}[sheet]
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {entry.get("Id"): entry.get("Target", "") for entry in links}[link]
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def _xlsx_cells(archive: ZipFile, member: str) -> Iterator[tuple[int, int, Element]]:
    """The cells that hold something, with their rows and columns."""
    row = 0
    with archive.open(member) as stream:
        for _, element in iterparse(stream):
            if _name(element) != "row":
                continue
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                column = _column_number(cell.get("r", "")) or column + 1
                if len(cell):
                    yield row, column, cell
            element.clear()


def _column_number(address: str) -> int:
    number = 0
    for letter in address.rstrip("0123456789")[:4].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _number_formats(archive: ZipFile) -> dict[str, re.Match[str]]:
    """By style, the formats that show more than a bare number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = fromstring(archive.read("xl/styles.xml"))
    codes = _BUILT_IN_FORMATS | {
        entry.get("numFmtId", ""): entry.get("formatCode", "")
        for entry in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    formats = {}
    for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        code = codes.get(style.get("numFmtId", ""), "").split(";")[0][:100]
        code = re.sub(r"\[\$([^]-]*)[^]]*]|\\|_.", lambda found: found[1] or "", code)
        match = _SIMPLE_FORMAT.fullmatch(code)
        if match and (match[1] or match[5] or len(match[3]) > 1):
            formats[str(index)] = match
    return formats


def _formatted(value: float, format_: re.Match[str]) -> str:
    before, thousands, digits, decimals, after = format_.groups("")
    size = abs(value) * (100 if after.strip() == "%" else 1)
    width = len(digits) + (len(decimals) + 1 if decimals else 0)
    number = f"{size:0{width}{',' if thousands else ''}.{len(decimals)}f}"
    if value < 0:
        before = "-" + before.replace("+", "")
    return f"{before}{number}{after}".replace('"', "")


def survey_ods(archive: ZipFile, path: Path) -> dict[str, Survey]:
    """Every sheet, since the reader loads them all as it opens the file."""
    surveys = {}
    survey, row = Survey(path), 1
    with archive.open("content.xml") as stream:
        for _, element in iterparse(stream):
            if _name(element) == "table-row":
                height = int(_attributes(element).get("number-rows-repeated", 1))
                _survey_ods_row(element, range(row, row + height), survey)
                row += height
                element.clear()
            elif _name(element) == "table":
                surveys[_attributes(element).get("name", "")] = survey
                survey, row = Survey(path), 1
    return surveys


def _survey_ods_row(element: Element, rows: range, survey: Survey) -> None:
    column = 1
    for cell in element:
        attributes = _attributes(cell)
        width = int(attributes.get("number-columns-repeated", 1))
        if len(cell) or "value-type" in attributes:
            survey.reach(rows.stop - 1, column + width - 1)
            text = "\n".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
            dressed = attributes.get("value-type") in ("percentage", "currency", "error")
            if text and (dressed or re.fullmatch(r"[0+][0-9]+", text)):
                places = product(rows, range(column, column + width))
                survey.shown.update(dict.fromkeys(places, text))
        elif "formula" in attributes:
            survey.uncomputed.append((rows.start, column))
        column += width


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
