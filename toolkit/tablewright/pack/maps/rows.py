"""A grid as it is typed: lines with a character for each space, or lists with an entry for each."""

import unicodedata
from collections.abc import Iterator

from tablewright.program.coordinates import Space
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
        # An alias has no text of its own, and is marked at its key.
        is_text = isinstance(self._written, str) and self._start != node.key_at(key)
        first_row = len(node[key].lstrip("\n").partition("\n")[0]) if is_text else 0
        self._is_as_typed = is_text and max(first_row, 1) == self._start.width
        #: Without a `|`, YAML joins the lines into one long row.
        self.has_run_together = first_row > self._start.width

    def __iter__(self) -> Iterator[str | YamlList]:
        written = self._written
        rows = written.rstrip().split("\n") if isinstance(written, str) else written
        for row in rows:
            yield row if isinstance(row, YamlList) else as_seen((row or "").rstrip())

    def locate(self, space: Space) -> Location:
        written = self._written
        if isinstance(written, str):
            path, line, column, _ = self._start
            exact = Location(path, line + space.row, column + space.column)
            return exact if self._is_as_typed else self._start
        row = written[space.row]
        if isinstance(row, YamlList):
            return row.value_at(space.column)
        path, line, column, width = written.value_at(space.row)
        return Location(path, line, column + min(space.column, width - 1))
