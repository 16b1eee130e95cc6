"""Cells as the values of fields, and fields that suit a column's cells."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from tablewright.source.findings import Report
from tablewright.source.sheets import Column, SheetTable
from tablewright.source.sheets.cells import as_number, as_shown, whole_number
from tablewright.source.sheets.headings import fold
from tablewright.source.spelling import label_of

_FLAGS = ("true", "false", "yes", "no")
# A spreadsheet program writes its tick boxes in its own language.
_TRANSLATED_FLAGS = {
    **dict.fromkeys(("VRAI", "WAHR", "VERDADERO", "VERDADEIRO", "VERO", "WAAR", "PRAWDA"), "true"),
    **dict.fromkeys(("FAUX", "FALSCH", "FALSO", "ONWAAR", "FAŁSZ"), "false"),
}
# These are flags only where a kind says that the column is one.
_TICKS = {
    **dict.fromkeys(("x", "y", "1", "✓", "✔", "oui", "ja", "si", "sí", "sì", "sim"), "true"),
    **dict.fromkeys(("n", "0", "-", "non", "nein", "nee", "não"), "false"),
}
_SEPARATORS = str.maketrans("−", "-", ".,'’ \xa0\u202f")
_MOST_OPTIONS = 12
_OPTION = re.compile(r"[^\W\d_][\w-]{0,23}")


def copies(cell: str) -> str | None:
    """The number in `3`, `3x`, `x3` or `3E+00`."""
    cell = as_number(cell)
    if re.fullmatch(r"[0-9]([.,][0-9]{1,15})?[eE]\+?0*[0-9]", cell):
        cell = f"{float(cell.replace(',', '.')):.15g}"
    number = whole_number(re.sub(r"^0+(?=\d)", "", cell.strip("xX× ")))
    return None if number is None or number.startswith("-") else number


def split_list(cell: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;|\n]", cell) if item.strip()]


def field_value(cell: str, definition: Mapping[str, Any]) -> str | list[str]:
    """The cell, spelled as its field needs. One that cannot be is left for the check to name."""
    match definition.get("type"):
        case "number":
            return whole_number(as_number(cell)) or as_shown(cell)
        case "text":
            return as_shown(cell)
        case "flag":
            return _TRANSLATED_FLAGS.get(cell) or _TICKS.get(cell.lower(), cell)
        case "list":
            return split_list(cell)
        case "choice" if isinstance(options := definition.get("of"), list) and cell not in options:
            spellings = (fold(cell), fold(as_shown(cell)))
            return next((str(o) for o in options if fold(str(o)) in spellings), cell)
    return cell


def is_flag(cell: str) -> bool:
    return cell.lower() in _FLAGS or cell in _TRANSLATED_FLAGS


def are_options(cells: Iterable[str]) -> bool:
    """Whether these are a few single words, no two of them alike but for case or accents."""
    words = set(cells)
    return all(map(_OPTION.fullmatch, words)) and len(set(map(fold, words))) == len(words)


def infer_field(name: str, column: Column, table: SheetTable, report: Report) -> dict[str, Any]:
    """The narrowest field that loses nothing of what was typed."""
    cells = column.filled
    options = list(map(str, dict.fromkeys(cells)))
    definition: dict[str, Any] = {"type": "text"}
    if all(map(whole_number, options)):
        definition["type"] = "number"
        _note_lost_format(column, table, report)
    elif all(map(is_flag, options)):
        definition["type"] = "flag"
    elif 1 < len(options) <= min(_MOST_OPTIONS, len(cells) // 2) and are_options(options):
        definition = {"type": "choice", "of": options}
    elif 2 * sum(whole_number(cell) is not None for cell in cells) > len(cells):
        odd = next(
            card for card, cell in enumerate(column.cells) if cell and not whole_number(cell)
        )
        report.note(
            "guess",
            f"Column {column.title} has '{as_shown(column.cells[odd])[:40]}' among its whole "
            "numbers, so it is all kept as text.",
            table.at(odd, column),
        )
    if column.heading not in (name, label_of(name)):
        definition["name"] = column.label
    if len(cells) < len(column.cells):
        definition["optional"] = "true"
    return definition


def _note_lost_format(column: Column, table: SheetTable, report: Report) -> None:
    for card, cell in enumerate(column.cells):
        shown = as_shown(cell)
        if shown != cell and shown.translate(_SEPARATORS).rstrip("0") != cell.rstrip("0"):
            report.note(
                "guess",
                f"Column {column.title} holds whole numbers, so '{shown[:40]}' is read as {cell}.",
                table.at(card, column),
                hint="To print it as it is shown, type it so, or give its field the type `text`.",
            )
            return
