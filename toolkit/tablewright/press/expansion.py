"""Which frames one card gets: conditions tested, repeats unrolled and tables ruled."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tablewright.pack.model import Card
from tablewright.press.frames import Blank, Frame, Values
from tablewright.source.findings import Finding, InputError, Location
from tablewright.text.glossary import Glossary
from tablewright.text.template_values import show

MOST_FRAMES = 2_000

_CELL_PADDING = [0.5, 1.0]


class Expansion:
    """The frames of one face, counted against the limit."""

    def __init__(self, glossary: Glossary | None = None) -> None:
        self._count = 0
        self._glossary = glossary or Glossary()

    def present(self, frames: Sequence[Frame], values: Values) -> Iterator[tuple[Frame, Values]]:
        for frame in frames:
            self._spend(1, frame)
            if frame.condition and not frame.condition.fill(values):
                continue
            if frame.type != "repeat":
                yield frame, values
            elif frame.content:
                items = self._items(frame.content.fill(values), frame)
                for index, item in enumerate(items, 1):
                    loop = {"index": index, "index0": index - 1, "length": len(items)}
                    loop |= {"first": index == 1, "last": index == len(items)}
                    inner = {
                        **values,
                        frame.fixed["as"]: self._glossary.all_spoken(item),
                        "loop": loop,
                    }
                    yield from self.present(frame.frames, inner)

    def _items(self, value: Any, frame: Frame) -> Sequence[Any]:
        if isinstance(value, str) and value.isdecimal() and len(value) < 13:
            value = int(value)
        if isinstance(value, int | float):
            items: Sequence[Any] = range(1, int(value) + 1)
        elif isinstance(value, Mapping):
            items = [{"key": key, "value": item} for key, item in value.items()]
        else:
            items = value if isinstance(value, list | tuple) else [value] if value else []
        self._spend(0 if frame.frames and len(items) <= MOST_FRAMES else len(items), frame)
        return items

    def _spend(self, frames: int, frame: Frame) -> None:
        self._count += frames
        if self._count > MOST_FRAMES:
            message = f"This takes a card past the limit of {MOST_FRAMES:,} frames."
            hint = "Print a large amount as a number, rather than repeating a frame."
            raise InputError(Finding("limit", "error", message, frame.where, (), hint))


def table_rows(table: Frame, content: Any, settings: Mapping[str, Any]) -> tuple[Frame, ...]:
    """A table as the row frames of a column."""
    rows = [[show(cell) for cell in _cells(row)] for row in _rows(content)]
    count = max(map(len, rows), default=0)
    rows = [row + [""] * (count - len(row)) for row in rows]
    by_content = [3 + min(30, max(map(len, column))) for column in zip(*rows, strict=True)]
    shares = [*settings["columns"], *[1] * count] if "columns" in settings else by_content

    def cell(words: str, share: float) -> Frame:
        fixed = {"grow": share, "padding": _CELL_PADDING, "markdown": settings.get("markdown")}
        text = Blank(table.where, frozenset(), lambda _: words)
        return Frame("text", table.where, table.label, fixed, content=text)

    def row(index: int, cells: list[str]) -> Frame:
        fixed = {
            "fill": settings.get("stripe") if index % 2 == 0 else None,
            "bold": True if index == 0 and settings.get("header") else None,
        }
        return Frame("row", table.where, table.label, fixed, frames=tuple(map(cell, cells, shares)))

    return tuple(row(index, cells) for index, cells in enumerate(rows))


def named_at(card: Card, content: Blank, written: str) -> Location:
    """Where a picture is named: on the card, if the layout only passes on one of its fields."""
    for name in sorted(content.names):
        if show(card.source.get(name)).strip() == written:
            return card.source.value_at(name)
    return content.where


def _rows(content: Any) -> Sequence[Any]:
    if isinstance(content, Mapping):
        return list(content.items())
    return content if isinstance(content, list | tuple) else [content] if content else []


def _cells(row: Any) -> Sequence[Any]:
    if isinstance(row, Mapping):
        return list(row.values())
    return row if isinstance(row, list | tuple) else [row]
