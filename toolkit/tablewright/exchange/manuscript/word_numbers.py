"""The numbers that Word puts before paragraphs, which its files do not hold."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from docx.oxml.ns import qn

#: An element of the file's XML.
Element = Any


class ListMark(NamedTuple):
    #: Empty for a bullet, a letter or a Roman numeral.
    text: str
    level: int


def value_of(element: Element | None, *path: str) -> str | None:
    found = None if element is None else element.find("/".join(map(qn, path)))
    return None if found is None else str(found.get(qn("w:val"), ""))


def _by(key: str, tag: str, parent: Element | None) -> dict[str, Element]:
    return {} if parent is None else {one.get(qn(key)): one for one in parent.findall(qn(tag))}


class WordStyles:
    def __init__(self, styles: Element) -> None:
        self._styles = _by("w:styleId", "w:style", styles)

    def lineage(self, id_: str | None) -> Iterator[Element]:
        """A style, and then those that it is based on."""
        seen = set()
        while id_ in self._styles and id_ not in seen:
            seen.add(id_)
            yield (style := self._styles[id_])
            id_ = value_of(style, "w:basedOn")


def first_value(sources: list[Element], *path: str) -> str | None:
    values = (value_of(source, *path) for source in sources)
    return next((value for value in values if value is not None), None)


class WordNumbers:
    """Is shown each paragraph in turn, and counts as Word does."""

    def __init__(self, numbering: Element | None, styles: WordStyles) -> None:
        self._lists = _by("w:numId", "w:num", numbering)
        self._patterns = _by("w:abstractNumId", "w:abstractNum", numbering)
        self._styles = styles
        # Lists of one pattern count on from each other, unless one is told where to start.
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def next_mark(self, sources: list[Element]) -> ListMark | None:
        """`sources` are the paragraph and its styles."""
        list_id = first_value(sources, "w:pPr", "w:numPr", "w:numId")
        if list_id is None or list_id not in self._lists:
            return None
        pattern_id = self._pattern_of(list_id)
        level = int(first_value(sources, "w:pPr", "w:numPr", "w:ilvl") or 0)
        override = _by("w:ilvl", "w:lvlOverride", self._lists[list_id]).get(str(level))
        rules = [
            _by("w:ilvl", "w:lvl", holder).get(str(level))
            for holder in (override, self._patterns.get(pattern_id or ""))
        ]
        counts = self._counts.setdefault(pattern_id, {})
        restart = None if (list_id, level) in self._begun else value_of(override, "w:startOverride")
        self._begun.add((list_id, level))
        if restart or level not in counts:
            counts[level] = int(restart or first_value(rules, "w:start") or 0)
        else:
            counts[level] += 1
        for deeper in [other for other in counts if other > level]:
            del counts[deeper]
        wording = first_value(rules, "w:lvlText") or ""
        if wording.isspace():
            return None  # A further paragraph of the item before.
        if not (first_value(rules, "w:numFmt") or "decimal").startswith("decimal"):
            return ListMark("", level)
        return ListMark(
            re.sub(r"%(\d)", lambda n: str(counts.get(int(n[1]) - 1, 1)), wording), level
        )

    def _pattern_of(self, list_id: str) -> str | None:
        own = value_of(self._lists[list_id], "w:abstractNumId")
        linked = list(
            self._styles.lineage(value_of(self._patterns.get(own or ""), "w:numStyleLink"))
        )
        other = self._lists.get(first_value(linked, "w:pPr", "w:numPr", "w:numId") or "")
        return value_of(other, "w:abstractNumId") or own
