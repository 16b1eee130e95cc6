"""Finding the row of headings, and the rows below it that are not cards."""

import re
from itertools import pairwise
from pathlib import Path
from statistics import median_high

from tablewright.source.findings import Location, Report
from tablewright.source.sheets.cells import Row, looks_numeric, names_picture, whole_number
from tablewright.source.sheets.headings import HEADINGS, count_known, fold
from tablewright.source.spelling import counted, join_words

_HEADER_HINT = (
    "If that is wrong, give the row of the headings (0 for none) with `import --header ROW`, "
    "or `header: ROW` under `sheets`."
)
_TOTAL = re.compile(
    r"(grand|sub)?(tota+l[es]?|sum|summ[ae]|som+[ae]|suma|gesamt|razem|итого|всего)(cards)?$"
)
_TITLE = "is a title over the rows below it"
_IDLE = frozenset({"FALSE", "FAUX", "FALSCH", "FALSO", "0", "#N/A", "#DIV/0!", "#VALUE!"})
_UNIT = re.compile(
    r"\(.*\)|\[.*]|[-$€£%#]|[mck]?[mg]|pts|pcs|int(eger)?|str(ing)?|float|bool(ean)?|text|number"
)


def split_header(rows: list[Row], path: Path, report: Report) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows of the table below it."""
    usual = median_high(len(row.filled) for row in rows[:60])
    wide = [index for index, row in enumerate(rows[:30]) if len(row.filled) >= min(usual, 2)]
    start = _familiar_header(rows, wide, usual)
    has_header, guess = True, None
    if start is None:
        start = next((index for index in wide if 2 * len(rows[index].filled) > usual), 0)
        has_header = _heads_columns(rows[start], rows[start + 1 : start + 200])
        guess = (
            f"Row {rows[start].number} was taken for the headings, not for a card."
            if has_header
            else f"No row looks like headings, so row {rows[start].number} was read as a card."
        )
    if start:
        above = f"{counted(start, 'row')} above row {rows[start].number}"
        guess = f"{guess or ''} The table was found below a title: {above} left out.".lstrip()
    if guess:
        report.note("guess", guess, Location(path, rows[start].number), hint=_HEADER_HINT)
    return (rows[start], rows[start + 1 :]) if has_header else (None, rows[start:])


def _familiar_header(rows: list[Row], wide: list[int], usual: int) -> int | None:
    """The row with the most familiar headings, looking no further than the table's first rows."""
    best, best_score = None, (0, 0)
    full_rows_above = 0
    for index in wide:
        cells = rows[index].filled
        known = count_known(cells)
        # One familiar word, such as Attack, may as well be a card's own.
        is_sure = len(cells) == 1 or any(fold(cell) in HEADINGS["name"] for cell in cells)
        needed = 1 if is_sure and not full_rows_above else 2
        if known >= needed and (known, len(cells)) > best_score:
            if best is not None and len(cells) <= best_score[1] and full_rows_above:
                break
            best, best_score = index, (known, len(cells))
        full_rows_above += len(cells) >= usual
    return best


def _heads_columns(row: Row, below: list[Row]) -> bool:
    """Whether a row with no familiar headings is unlike the rows below it."""
    unlike = alike = 0
    for index, cell in enumerate(row.cells):
        column = [other.cell(index) for other in below if other.cell(index)]
        if not cell or not column:
            continue
        if looks_numeric(cell) or names_picture(cell) or cell in column or _is_prose(cell):
            alike += 1
        elif any(2 * sum(map(is_, column)) > len(column) for is_ in _SHAPES):
            unlike += 1
    return unlike > alike or (not alike and len(row.filled) > 1 and bool(below))


def _is_prose(cell: str) -> bool:
    return len(cell) > 40 or (cell.count(" ") > 1 and cell.endswith((".", "!")))


_SHAPES = (looks_numeric, names_picture, _is_prose)


def without_asides(header: Row | None, body: list[Row], path: Path, report: Report) -> list[Row]:
    """The rows that are cards: not units, totals, or the headings over again."""
    asides = {}
    if header and body:
        if _gives_units(body[0], body[1:50]):
            asides[body[0].number] = "gives units or types"
        if len(header.filled) > 1:
            again = (row.number for row in body if row.cells == header.cells)
            asides |= dict.fromkeys(again, "repeats the headings")
    if header and len(header.filled) > 1:
        titles = _section_titles(header, [r for r in body if r.number not in asides], path, report)
        asides |= dict.fromkeys(titles, _TITLE)
    end = len(body)
    while end and _is_leftover(body[end - 1], body[0]):
        end -= 1
        asides[body[end].number] = "holds only unticked boxes or idle formulas"
    if end > 2 and _is_total(body[end - 1], body[: end - 1]):
        asides[body[end - 1].number] = "adds up the rows above it"
    for reason in dict.fromkeys(asides.values()):
        first, *others = sorted(number for number in asides if asides[number] == reason)
        message = f"Row {first} {reason}, so it is not a card."
        if others and reason == _TITLE:
            rows = "row" if len(others) == 1 else "rows"
            message += f" The same goes for {rows} {join_words(map(str, others))}."
        elif others:
            message += f" The same goes for {counted(len(others), 'more row')}."
        hint = "To make it a card, fill in another of its cells." if reason == _TITLE else None
        report.note("guess", message, Location(path, first), hint=hint)
    return [row for row in body if row.number not in asides]


def _section_titles(header: Row, body: list[Row], path: Path, report: Report) -> list[int]:
    """Rows with one cell that each open a group of fuller rows. In doubt, they stay cards."""
    named = (i for i, cell in enumerate(header.cells) if fold(cell) in HEADINGS["name"])
    columns = {header.cells.index(header.filled[0]), *named}
    lone = [
        index
        for index, row in enumerate(body)
        if len(row.filled) == 1 and len(row.cells) - 1 in columns and row.filled[0] not in _IDLE
    ]
    full = [row for row in body if len(row.filled) > 1]
    opening = [i for i in lone if i + 1 < len(body) and len(body[i + 1].filled) > 1]
    if not opening or any(looks_numeric(body[index].filled[0]) for index in opening):
        return []
    after_gap = [i for i in opening if body[i].number > (body[i - 1] if i else header).number + 1]
    set_apart = sorted({*after_gap, *({0} & {*opening})})
    are_wide = all(len(row.filled) > 2 for row in full)
    are_groups = all(end - start > 2 for start, end in pairwise([*lone, len(body)]))
    # Where every row has a gap before it, a gap says nothing.
    has_groups = any(below.number == row.number + 1 for row, below in pairwise(body))
    if set_apart == lone and after_gap and has_groups and (are_wide or len(lone) > 1):
        return [body[index].number for index in lone]
    if len(lone) > 1 and lone[0] == 0 and are_wide and are_groups:
        return [body[index].number for index in lone]
    if doubtful := opening if are_wide else after_gap:
        row = body[doubtful[0]]
        report.note(
            "guess",
            f"Row {row.number} holds only '{row.filled[0][:40]}'. It was read as a card, "
            "as is any other like it.",
            Location(path, row.number, len(row.cells)),
            hint="If it is a title, delete it or give it 0 copies.",
        )
    return []


def _is_leftover(row: Row, first: Row) -> bool:
    """Tick boxes and formulas are often filled down a column, far past the last card."""
    return _IDLE.issuperset(row.filled) and 2 * len(row.filled) <= len(first.cells)


def _gives_units(row: Row, below: list[Row]) -> bool:
    if len(row.filled) < 2 or not all(map(_UNIT.fullmatch, row.filled)):
        return False
    return any(
        looks_numeric(other.cell(index))
        for index, cell in enumerate(row.cells)
        for other in below
        if cell
    )


def _is_total(last: Row, above: list[Row]) -> bool:
    words = [cell for cell in last.filled if not looks_numeric(cell)]
    if words:
        if len(words) > 1 or not _TOTAL.match(fold(words[0])):
            return False
    elif all(map(looks_numeric, above[-1].filled)):
        return False
    return any(
        whole_number(cell) == str(sum(int(whole_number(row.cell(index)) or 0) for row in above))
        for index, cell in enumerate(last.cells)
        if cell not in ("", "0")
    )
