"""Findings and source lines, as the pages show them."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from tablewright.api.drawing import is_about_a_map
from tablewright.api.loading import enclosing_pack
from tablewright.api.places import cell_name, relative_name, source_lines
from tablewright.api.types import Finding, Location, Pack

_LONGEST_LINE = 400
_MOST_LINES = 40
_MOST_SUBJECTS = 6

Item = TypeVar("Item")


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

    def place(self, where: Location) -> str:
        name = relative_name(where.path, self._folder)
        if name.startswith("../"):
            home = enclosing_pack(where.path) or where.path.parent
            name = relative_name(where.path, home.parent)
        cell = cell_name(where)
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

    def _lines(self, path: Path) -> list[str]:
        if path not in self._files:
            self._files[path] = source_lines(path, self._folder)
        return self._files[path]


class Pages(Generic[Item]):
    """One page's worth of a long list."""

    def __init__(self, items: Sequence[Item], number: int, size: int) -> None:
        self.total = len(items)
        self.last = max(-(-self.total // size), 1)
        self.number = min(max(number, 1), self.last)
        self.items = items[(self.number - 1) * size : self.number * size]


def finding_key(finding: Finding) -> str:
    """A name that lasts while the lines above the finding are edited."""
    return sha256(repr((finding.code, finding.message, finding.subjects)).encode()).hexdigest()[:12]


def subject_links(pack: Pack | None, finding: Finding) -> Iterator[tuple[str, str, dict[str, str]]]:
    """The name, the page and the query of each thing that a finding is about."""
    for subject in finding.subjects[:_MOST_SUBJECTS] if pack else ():
        assert pack
        map_id, _, name = subject.partition(".")
        if is_about_a_map(finding) and map_id in pack.maps:
            space = {} if finding.code == "broken-portal" else {"space": name}
            yield subject, "/maps", {"map": map_id, **space}
        elif subject in pack.paragraphs:
            yield subject, "/story", {"paragraph": subject}
        elif subject in pack.cards:
            yield pack.cards[subject].name or subject, "/cards", {"card": subject}
        elif subject in pack.state and pack.paragraphs:
            yield subject, "/story", {"status": subject}


def _marked(where: Location, line: str) -> SourceLine:
    start = min(max(where.column - 1, 0), len(line))
    end = start + min(max(where.width, 1), _LONGEST_LINE)
    before = line[:start] if start <= _LONGEST_LINE else "…" + line[start - 80 : start]
    return SourceLine(where.line, before, line[start:end] or " ", _cut(line[end:]))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
