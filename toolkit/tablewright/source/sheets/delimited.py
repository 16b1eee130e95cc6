"""CSV and TSV files, with whichever separator they use."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from tablewright.source import limits
from tablewright.source.decoding import decode
from tablewright.source.findings import Location, Report
from tablewright.source.merge_markers import refuse_merge_markers
from tablewright.source.sheets.cells import Row, gather_rows, sheet_error
from tablewright.source.sheets.headings import count_known

# The earlier wins a tie, being less likely to turn up inside a cell.
_SEPARATORS = "\t;,|"
_ONE_COLUMN = "\0"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
_FENCED = re.compile(r"\s*```\w*(\n.*\n)```\s*", re.DOTALL)
_WEB_PAGE = re.compile(r"\s*<(!doctype|html|\?xml)", re.IGNORECASE)
# A spreadsheet program would run a cell that starts so, but for an apostrophe before it.
_FORMULA = re.compile(r"(?!-\d+\Z)'*\s*[=+@＝＋－＠-]")


def as_csv(table: Iterable[Iterable[object]]) -> bytes:
    """For a spreadsheet program, which will find no formula in it."""
    text = io.StringIO()
    rows = ([guard_formula(str(cell)) for cell in row] for row in table)
    # Quoting keeps a program that splits at semicolons from finding a formula inside a cell.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    # Without the byte order mark, Excel takes UTF-8 for the computer's own encoding.
    return text.getvalue().encode("utf-8-sig", "replace")


def guard_formula(cell: str) -> str:
    """The cell as it is safely written. Reading takes the guard off again."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguarded(cells: list[str]) -> list[str]:
    return [c[1:] if c.startswith("'") and _FORMULA.match(c[1:]) else c for c in cells]


def read_delimited(
    data: bytes, path: Path, report: Report, encoding: str | None = None
) -> list[Row]:
    text = decode(data, path, report, encoding)
    refuse_merge_markers(text, path, "sheet")
    if _WEB_PAGE.match(text):
        hint = "Download it again as CSV, XLSX or ODS."
        raise sheet_error("This file holds a web page, not a spreadsheet.", Location(path), hint)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if declared := _DECLARED_SEPARATOR.match(text):
        text, separator = text[declared.end() - 1 :], declared[1]
    else:
        separator = _find_separator(text[:200_000], path)
    records = _records(text.rstrip("\n"), separator, path, report)
    return gather_rows(map(_unguarded, records) if "'" in text else records, path)


def _find_separator(text: str, path: Path) -> str:
    scores = {
        separator: _regularity(list(islice(_records(text, separator, path, Report()), 200)))
        for separator in _SEPARATORS
        if separator in text
    }
    best = max(scores, key=scores.__getitem__, default=_ONE_COLUMN)
    return best if scores.get(best, (0,))[0] > 1 else _ONE_COLUMN


def _regularity(records: list[list[str]]) -> tuple[float, int]:
    """How much these look like a table: above 1 if they do. The wider wins a tie."""
    records = [record for record in records if "".join(record).strip()]
    split = [record for record in records if len(record) > 1]
    if not split:
        return 0, 0
    ((width, alike),) = Counter(map(len, split)).most_common(1)
    known = max(count_known(record) for record in split[:10])
    return (len(split) + alike) / len(records) + min(known, 2) / 2, width


def _records(text: str, separator: str, path: Path, report: Report) -> Iterator[list[str]]:
    """Split as the csv module does, but keep quotation marks that do not wrap a whole cell.

    That module drops those in `"Run!" she said`, and after one that is never closed it takes
    the rest of the file for a single cell. CleverCSV then splits every other quoted cell instead.
    """
    mark = re.escape(separator)
    cell_pattern = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    position = row = 0
    while position < len(text):
        row += 1
        end = text.find("\n", position)
        line = text[position:end] if end >= 0 else text[position:]
        if '"' not in line:
            position += len(line) + 1
            yield line.split(separator, limits.COLUMNS)
            continue
        cells: list[str] = []
        for match in cell_pattern.finditer(text, position):
            quoted, bare, ending = match.groups()
            cells.append(bare if quoted is None else quoted.replace('""', '"'))
            if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
                report.warning(
                    "sheet",
                    "This cell opens a quotation mark that is never closed, so it is kept as text.",
                    Location(path, row, len(cells)),
                    hint='Close it, and write a mark that is inside the cell twice: "".',
                )
            if ending != separator or len(cells) > limits.COLUMNS:
                position = match.end()
                break
        yield cells
