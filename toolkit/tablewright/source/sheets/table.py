"""A spreadsheet's table: its columns, each with a heading and a cell for every card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tablewright.source.files import read_bytes
from tablewright.source.findings import Location, Report
from tablewright.source.sheets.cells import Row, sheet_error
from tablewright.source.sheets.delimited import read_delimited
from tablewright.source.sheets.header import split_header, without_asides
from tablewright.source.spelling import column_name, counted

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FORMULA_ERROR = re.compile(
    r"#(VALUE!|REF!|DIV/0!|NAME\?|N/A|NUM!|NULL!|SPILL!|CALC!|ERROR!|WERT!|BEZUG!|NV|VALEUR!"
    r"|NOM\?|¡?VALOR!|VALORE!|WAARDE!)|Err:5\d\d"
)


@dataclass(frozen=True, eq=False)
class Column:
    #: Empty where the sheet gives none.
    heading: str
    cells: list[str]
    #: The heading's cell.
    where: Location

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def letters(self) -> str:
        return column_name(self.where.column - 1)

    @property
    def label(self) -> str:
        """What to print beside its values."""
        return self.heading or f"Column {self.letters}"

    @property
    def title(self) -> str:
        """What to call it in a message, after the word 'column'."""
        return f"'{self.heading}'" if self.heading else self.letters


@dataclass(frozen=True, slots=True)
class SheetTable:
    path: Path
    #: The name of the workbook's sheet. A CSV file has none.
    sheet: str | None
    columns: list[Column]
    #: Each card's row, as a spreadsheet program numbers them.
    rows: list[int]

    def at(self, card: int, column: Column) -> Location:
        return Location(self.path, self.rows[card], column.where.column)


def read_table(
    path: Path,
    report: Report,
    sheet: str | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
) -> SheetTable:
    """Read a file by what it holds, whatever its suffix. A `header_row` of 0 means none."""
    data = read_bytes(path)
    if data.startswith(_WORKBOOK_STARTS):
        from tablewright.source.sheets.workbook import read_workbook

        sheet, rows = read_workbook(data, path, sheet, report)
    elif sheet:
        message = f"This file has no sheet called '{sheet}': it is plain text, with one table."
        raise sheet_error(message, Location(path), "Leave the sheet's name out.")
    else:
        rows = read_delimited(data, path, report, encoding)
    if not rows:
        message = f"The sheet '{sheet}' is empty." if sheet else "This file is empty."
        hint = "Write headings such as Name and Text in the first row, and a card in each row."
        raise sheet_error(message, Location(path), hint)
    if header_row is None:
        header, body = split_header(rows, path, report)
    else:
        header, body = _split_at(rows, header_row, path)
    body = without_asides(header, body, path, report)
    if header and not sheet:
        _warn_of_overflow(header, body, path, report)
    table = SheetTable(path, sheet, _columns(header, body, path), [row.number for row in body])
    _warn_of_failed_formulas(table, report)
    return table


def sheets_meant(path: Path, sheet: str | None, report: Report) -> Sequence[str | None]:
    """What to give `read_table` in turn: this sheet or, for `all` or `*`, each there is."""
    if sheet is None or sheet.lower() not in ("all", "*"):
        return [sheet]
    if not (data := read_bytes(path)).startswith(_WORKBOOK_STARTS):
        return [None]
    from tablewright.source.sheets.workbook import every_table

    return every_table(data, path, sheet, report)


def _split_at(rows: list[Row], number: int, path: Path) -> tuple[Row | None, list[Row]]:
    header = next((row for row in rows if row.number == number), None)
    if number and not header:
        message = f"Row {number} is empty, so it cannot hold the headings."
        raise sheet_error(message, Location(path), "Count rows from 1, or give 0 for no headings.")
    return header, [row for row in rows if row.number > number]


def _columns(header: Row | None, body: list[Row], path: Path) -> list[Column]:
    top = header or Row(body[0].number if body else 1, [])
    used = {index for row in (top, *body) for index, cell in enumerate(row.cells) if cell}
    return [
        Column(
            " ".join(top.cell(index).split()),
            [row.cell(index) for row in body],
            Location(path, top.number, index + 1),
        )
        for index in sorted(used)
    ]


def _warn_of_overflow(header: Row, body: list[Row], path: Path, report: Report) -> None:
    """In a typed file, a row longer than the headings usually has a bare separator in a cell."""
    long = [row for row in body if len(row.cells) > len(header.cells)]
    if long:
        report.warning(
            "sheet",
            f"Row {long[0].number} has more cells than there are headings{_and_more(len(long))}. "
            "They are kept, but may be in the wrong columns.",
            Location(path, long[0].number, len(header.cells) + 1),
            hint="Put quotation marks around text that holds the separator, or add a heading.",
        )


def _warn_of_failed_formulas(table: SheetTable, report: Report) -> None:
    for column in table.columns:
        failed = [card for card, cell in enumerate(column.cells) if _FORMULA_ERROR.fullmatch(cell)]
        if failed:
            report.warning(
                "sheet",
                f"A formula in column {column.title} failed with {column.cells[failed[0]]} in "
                f"row {table.rows[failed[0]]}{_and_more(len(failed))}.",
                table.at(failed[0], column),
                hint="Mend it in the spreadsheet, or the card will show that text.",
            )


def _and_more(rows: int) -> str:
    return f" (and in {counted(rows - 1, 'more row')})" if rows > 1 else ""
