"""Excel and OpenDocument workbooks."""

import datetime
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from tablewright.source.findings import Location, Report
from tablewright.source.sheets.archive import measure_parts
from tablewright.source.sheets.cells import Row, gather_rows, plain_number, sheet_error
from tablewright.source.sheets.headings import count_known, fold
from tablewright.source.sheets.survey import Load, SheetSurvey, survey_ods, survey_xlsx
from tablewright.source.spelling import counted, join_words, suggest

_DAMAGE = (
    BadZipFile,
    CalamineError,
    zlib.error,
    EOFError,
    LookupError,
    OSError,
    ParseError,
    RuntimeError,
    ValueError,
)


def read_workbook(
    data: bytes, path: Path, wanted: str | None, report: Report
) -> tuple[str, list[Row]]:
    """The name and rows of the sheet that is wanted, or else of the first that holds a table."""
    with _explained(path):
        book = _Workbook(data, path)
        name = book.named(wanted) if wanted else book.first_table(report)
        rows, survey = book.read(name)
    if survey.uncomputed:
        report.warning(
            "sheet",
            f"This sheet has {counted(len(survey.uncomputed), 'formula')} saved without a result, "
            "and so read as blank.",
            Location(path, *survey.uncomputed[0]),
            hint="Open the file in a spreadsheet program and save it, which works them out.",
        )
    return name, rows


def every_table(data: bytes, path: Path, word: str, report: Report) -> list[str]:
    """The visible sheets that hold a table, unless one is called by the very `word` for all."""
    with _explained(path):
        return _Workbook(data, path).tables(word, report)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except PasswordError:
        message = "This workbook is locked with a password."
        raise sheet_error(message, Location(path), "Save a copy without one.") from None
    except _DAMAGE:
        raise sheet_error(
            "This file is damaged, or is not an Excel or OpenDocument workbook.",
            Location(path),
            "Open it in your spreadsheet program, and save it again as XLSX, ODS or CSV.",
        ) from None


class _Workbook:
    def __init__(self, data: bytes, path: Path) -> None:
        self._path = path
        self._load = Load(path)
        self._xlsx: ZipFile | None = None
        self._is_ods = False
        self._surveys: dict[str, SheetSurvey] = {}
        self._rows: dict[str, list[Row]] = {}
        if data.startswith(b"PK"):
            self._inspect(ZipFile(BytesIO(data)))
        self._book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        self._names = [sheet.name for sheet in sheets]
        self._visible = [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible]

    def _inspect(self, archive: ZipFile) -> None:
        measure_parts(archive, self._path)
        if any("xl/workbook" in name.lower().replace("\\", "/") for name in archive.namelist()):
            self._xlsx = archive
        else:
            self._is_ods = True
            self._surveys = survey_ods(archive, self._load)

    def named(self, wanted: str) -> str:
        alike = [name for name in self._names if fold(name) == fold(wanted)]
        if alike:
            return wanted if wanted in alike else alike[0]
        if wanted.isdecimal() and 0 < int(wanted) <= len(self._visible):
            return self._visible[int(wanted) - 1]
        message = f"This workbook has no sheet called '{wanted}'."
        raise sheet_error(message, Location(self._path), suggest(wanted, self._names))

    def first_table(self, report: Report) -> str:
        names = self._visible or self._names
        name = next((name for name in names if _holds_table(self.read(name)[0])), names[0])
        if others := [f"'{other}'" for other in names if other != name]:
            report.note(
                "guess",
                f"The sheet '{name}' was read, and not {join_words(others, 'or')}.",
                Location(self._path),
                hint="Add `--sheet NAME` or `--sheet all`. Under `sheets`, write `sheet: NAME`.",
            )
        return name

    def tables(self, word: str, report: Report) -> list[str]:
        if namesakes := [name for name in self._names if fold(name) == fold(word)]:
            message = f"Only the sheet '{namesakes[0]}' was read, since that is its name."
            report.note("guess", message, Location(self._path), hint='For every sheet, give "*".')
            return namesakes[:1]
        names = self._visible or self._names
        tables = [name for name in names if _holds_table(self.read(name)[0])] or names[:1]
        if others := [f"'{other}'" for other in self._names if other not in tables]:
            message = f"Left out as hidden, or as holding no table: {join_words(others)}."
            hint = "Name such a sheet to read it by itself."
            report.note("guess", message, Location(self._path), hint=hint)
        return tables

    def read(self, name: str) -> tuple[list[Row], SheetSurvey]:
        if name not in self._rows:
            if self._xlsx:
                self._surveys[name] = survey_xlsx(self._xlsx, name, self._load)
            survey = self._surveys.setdefault(name, SheetSurvey(self._load))
            # Calamine does not read the merged cells of an OpenDocument file, so the survey does.
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=not self._is_ods)
            if not self._is_ods:
                survey.merged = sheet.merged_cell_ranges or []
            self._rows[name] = gather_rows(_records(sheet, survey), self._path)
        return self._rows[name], self._surveys[name]


def _holds_table(rows: list[Row]) -> bool:
    """False for an empty sheet, and for a cover with a few lines of notes."""
    wide = sum(len(row.filled) > 1 for row in rows)
    return wide > 1 or (len(rows) > 1 and count_known(rows[0].cells) > 0)


def _records(sheet: CalamineSheet, survey: SheetSurvey) -> Iterator[list[str]]:
    grid = sheet.to_python(skip_empty_area=False)
    # A cell merged down a column speaks for every row that it covers.
    for (top, left), (bottom, right) in survey.merged:
        if left == right and top < len(grid) and left < len(grid[top]):
            for covered in grid[top + 1 : bottom + 1]:
                covered[left] = survey.shown.get((top + 1, left + 1), grid[top][left])
    for row, values in enumerate(grid, 1):
        yield [
            survey.shown.get((row, column)) or _as_text(value)
            for column, value in enumerate(values, 1)
        ]


def _as_text(value: object) -> str:
    match value:
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            return plain_number(value)
        case datetime.datetime():
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return value if isinstance(value, str) else str(value)
