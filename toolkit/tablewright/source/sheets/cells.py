"""Rows and cells, and what a cell's text looks like."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tablewright.source import limits
from tablewright.source.files import PICTURE_SUFFIXES
from tablewright.source.findings import Finding, InputError, Location

# Room for a title, headings and totals around the most cards that a pack may hold.
_MOST_ROWS = limits.CARDS + 100
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")
_NUMERIC = re.compile(r"[-+−]?\d[\d.,]*%?")
# Three zeros after a point may be thousands, so they are not dropped.
_WHOLE = re.compile(r"(0|-?[1-9][0-9]{0,11})(?:[.,]00?)?")


class FormattedNumber(str):
    """A cell that holds 3 and shows `3 VP`.

    Ids, headings and fields' types go by the string itself. That is the stored number, unless
    the format makes a label of it, such as `007`.
    """

    __slots__ = ("number", "shown")
    number: str
    shown: str

    @classmethod
    def of(cls, stored: str, shown: str, is_label: bool) -> "FormattedNumber":
        shown = _tidy(shown)
        if (whole := whole_number(shown)) and abs(float(stored) - int(whole)) <= 0.5:
            stored = whole  # As its format rounds it.
        cell = cls(shown if is_label else stored)
        # `100%` is not 1, and `2/3` is not the count of days that it is stored as.
        digits = re.sub(r"[.,]00?\b|[^\d%]", "", cell).lstrip("0")
        is_same = whole_number(stored) and digits == stored.lstrip("-0")
        cell.number, cell.shown = stored if is_same else str(cell), shown
        return cell


def as_number(cell: str) -> str:
    return cell.number if isinstance(cell, FormattedNumber) else cell


def as_shown(cell: str) -> str:
    return cell.shown if isinstance(cell, FormattedNumber) else cell


def plain_number(value: float) -> str:
    # Spreadsheet programs show 15 digits, which hides the error in 0.1 + 0.2.
    return f"{value + 0:.15g}"


class Row(NamedTuple):
    """A row that holds something, without the empty cells at its end."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def gather_rows(records: Iterable[list[str]], path: Path) -> list[Row]:
    """Tidy every cell, and number the rows as a spreadsheet program does."""
    rows: list[Row] = []
    width = 0
    for number, record in enumerate(records, 1):
        if len(record) > limits.COLUMNS:
            raise past_limit(f"{limits.COLUMNS:,} columns", Location(path, number))
        if number > limits.ROWS:
            raise past_limit(f"{limits.ROWS:,} rows, blank ones included", Location(path, number))
        cells = [c and (_tidy(c) if type(c) is str else c) for c in record] if any(record) else []
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
            width = max(width, len(cells))
            refuse_too_many(len(rows), width, Location(path, number))
    return rows


def refuse_too_many(filled_rows: int, columns: int, where: Location) -> None:
    if filled_rows > _MOST_ROWS:
        raise past_limit(f"{limits.CARDS:,} cards", where)
    if filled_rows * columns > limits.CELLS:
        raise past_limit(f"{limits.CELLS:,} cells", where)


def past_limit(limit: str, where: Location) -> limits.LimitError:
    message = f"This sheet is past the limit of {limit}."
    return limits.LimitError(message, where, "Split it into smaller packs.")


@lru_cache(maxsize=4096)  # Most columns repeat a few values, which then share their memory too.
def _tidy(cell: str) -> str:
    if not cell.isprintable():
        if " " not in cell and cell.count("\xa0") > 1:
            # Text pasted from a web page, which could never wrap on a card.
            cell = cell.replace("\xa0", " ")
        lines = _INVISIBLE.sub("", cell).splitlines()
        cell = "\n".join(line.rstrip() for line in lines)
    return unicodedata.normalize("NFC", cell).strip()


def looks_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


def whole_number(cell: str) -> str | None:
    """The plain spelling of a whole number. `007` and `+1` say more than that, so are none."""
    if not cell.isascii():
        cell = "".join(str(int(c)) if c.isdecimal() else c for c in cell).replace("−", "-")
    match = _WHOLE.fullmatch(cell)
    return match[1] if match else None


def names_picture(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_SUFFIXES)


def sheet_error(message: str, where: Location, hint: str | None) -> InputError:
    return InputError(Finding("sheet", "error", message, where, (), hint))
