"""A table's rows, each as an item of a list."""

import re
from collections.abc import Iterator

from tablewright.exchange.manuscript.prose import Look, Prose, TextBlock

_SENDS = re.compile(
    r"(?i)(?:(?:turn|go) ?to|goto)(?: (?:section|paragraph|page))?:?|section|paragraph"
)


def as_list(rows: list[list[Prose]]) -> Iterator[TextBlock]:
    """A number under a heading such as "Turn to" is a link, and that heading is then not needed."""
    headings = [cell.plain for cell in rows[0]] if rows else []
    column = next((n for n, words in enumerate(headings) if n and _SENDS.fullmatch(words)), None)
    targets = [row[column] for row in rows[1:] if column and len(row) > column]
    is_linked = len(targets) == len(rows) - 1 > 0 and all(one.plain.isdecimal() for one in targets)
    for row in rows[is_linked:]:
        prose = Prose()
        for number, cell in ((n, cell) for n, cell in enumerate(row) if cell):
            joint = "– turn to" if is_linked and number == column else "–" * bool(prose)
            # After a blank cell, only its heading can say what a number is.
            heading = "".join(headings[number : number + 1]) if not all(row[:number]) else ""
            if number != column and cell.plain.isdecimal() and heading.replace(" ", "").isalpha():
                joint = f"{joint} {heading}"
            prose = prose + Prose.of([(joint, Look(cell.line))]) + cell
        if prose:
            yield TextBlock(prose, is_bullet=True)
