"""A grid as it is typed: lines with a character for each space, or lists with an entry for each."""

import unicodedata
from collections.abc import Iterator

from tablewright.pack.maps.coordinates import Space
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlList, YamlMap

#: What stands for no space: `_`, and blanks as various keyboards type them.
GAPS = "_ \u00a0\u3000"


def as_seen(text: str) -> str:
    """The text with one code point for each accented letter or emoji that an author sees."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", text).replace("\ufe0f", "").replace("\ufe0e", "")


class WrittenRows:
    """The value of `rows` or `heights`."""

    def __init__(self, node: YamlMap, key: str) -> None:
        self._written: str | YamlList = node.get(key) or ""
        self._start = node.value_at(key)

    def __iter__(self) -> Iterator[str | YamlList]:
        written = self._written
        rows = written.rstrip().split("\n") if isinstance(written, str) else written
        for row in rows:
            yield row if isinstance(row, YamlList) else as_seen((row or "").rstrip())

    def locate(self, space: Space) -> Location:
        if isinstance(self._written, str):
            path, line, column, _ = self._start
            return Location(path, line + space.row, column + space.column)
        row = self._written[space.row]
        if isinstance(row, YamlList):
            return row.value_at(space.column)
        path, line, column, width = self._written.value_at(space.row)
        opening_quote = 1 if width > len(row) else 0
        return Location(path, line, column + opening_quote + space.column)
