"""A line of source with a mark under the fault, lined up whatever the line holds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

_TAB = "    "
_CUT = "..."


class Excerpt(NamedTuple):
    text: str
    #: Where the mark starts and how long it is, in a terminal's cells.
    indent: int
    width: int


def cells(text: str) -> int:
    """How much of a terminal's line the text takes: two cells for 漢, none for an accent."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def excerpt(line: str, column: int, width: int, room: int, spell: Callable[[str], str]) -> Excerpt:
    """The part of `line` around a fault that fits in `room` cells. `spell` makes text safe."""
    start = min(max(column - 1, 0), len(line))
    end = min(start + max(width, 1), len(line))

    def shown(text: str) -> list[str]:
        return [_TAB if character == "\t" else spell(character) for character in text]

    # A line may be megabytes long, so only what could be shown is looked at.
    reach = 2 * room
    before = shown(line[max(start - reach, 0) : start])
    rest = shown(line[start : start + reach])
    room_before = max(room // 3, room - cells("".join(rest)))
    lead = "".join(before)
    if cells(lead) > room_before or start > reach:
        lead = _CUT + "".join(reversed(_fitting(reversed(before), room_before - len(_CUT))))
    room_after = room - cells(lead)
    tail = ""
    if cells("".join(rest)) > room_after or start + reach < len(line):
        rest, tail = _fitting(rest, room_after - len(_CUT)), _CUT
    marked = cells("".join(rest[: end - start]))
    return Excerpt(lead + "".join(rest) + tail, cells(lead), max(marked, 1))


def _fitting(pieces: Iterable[str], room: int) -> list[str]:
    """As many of the first pieces as fit."""
    kept = []
    for piece in pieces:
        room -= cells(piece)
        if room < 0:
            break
        kept.append(piece)
    return kept
