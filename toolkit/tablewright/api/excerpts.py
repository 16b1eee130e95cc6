"""The lines of a pack's source, as pages and reports quote them."""

from pathlib import Path
from typing import NamedTuple

from tablewright.api.loading import enclosing_pack
from tablewright.api.places import cell_name, relative_name, source_lines
from tablewright.source.findings import Location

_LONGEST_LINE = 400
_MOST_LINES = 40


class SourceLine(NamedTuple):
    number: int
    before: str
    marked: str = ""
    after: str = ""


class Sources:
    """Reads each file once, for one page."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[Path, list[str]] = {}

    def name(self, path: Path) -> str:
        """A file of another pack goes by that pack's folder."""
        name = relative_name(path, self._folder)
        if name.startswith("../"):
            return relative_name(path, (enclosing_pack(path) or path.parent).parent)
        return name

    def place(self, where: Location) -> str:
        name, cell = self.name(where.path), cell_name(where)
        return f"{name}, cell {cell}" if cell else f"{name}:{where.line}"

    def around(self, where: Location, reach: int = 2) -> list[SourceLine]:
        """A line, with what `where` names marked, and its neighbours."""
        lines = self._lines(where.path)
        numbers = range(max(where.line - reach, 1), min(where.line + reach, len(lines)) + 1)
        return [
            _marked(where, lines[n - 1]) if n == where.line else SourceLine(n, _cut(lines[n - 1]))
            for n in numbers
        ]

    def definition(self, where: Location) -> list[SourceLine]:
        """A line, and all that is indented under it."""
        lines = self._lines(where.path)[where.line - 1 : where.line - 1 + _MOST_LINES]
        depth = _indent(lines[0]) if lines else 0
        ends = (n for n, line in enumerate(lines) if n and line.strip() and _indent(line) <= depth)
        lines = lines[: next(ends, None)]
        while lines and not lines[-1].strip():
            lines.pop()
        return [SourceLine(n, _cut(line[depth:])) for n, line in enumerate(lines, where.line)]

    def text(self, where: Location) -> str:
        return "".join(_cut(line.strip()) for line in self._lines(where.path)[where.line - 1 :][:1])

    def line(self, path: Path, number: int) -> str:
        """All of it, however long."""
        return "".join(self._lines(path)[number - 1 : number])

    def _lines(self, path: Path) -> list[str]:
        if path not in self._files:
            self._files[path] = source_lines(path, self._folder)
        return self._files[path]


def _marked(where: Location, line: str) -> SourceLine:
    start = min(max(where.column - 1, 0), len(line))
    end = start + min(max(where.width, 1), _LONGEST_LINE)
    before = line[:start] if start <= _LONGEST_LINE else "…" + line[start - 80 : start]
    return SourceLine(where.line, before, line[start:end] or " ", _cut(line[end:]))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
