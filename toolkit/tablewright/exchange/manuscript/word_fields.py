"""Word's cross-references and links to bookmarks, whose words may be out of date."""

import re
from typing import NamedTuple

from docx.oxml.ns import qn

from tablewright.exchange.manuscript.word_numbers import Element

_REFERENCE = re.compile(r'\s*+(?:(?:PAGE)?REF\s++"?([^\s"]++)|HYPERLINK\s++\\l\s++"([^"]++))', re.I)


class Bookmark(NamedTuple):
    name: str = ""
    #: Whether Word works out the words from it. A link's are the author's own.
    is_reference: bool = False


def _named_by(instruction: str) -> Bookmark:
    found = _REFERENCE.match(instruction)
    return Bookmark(found[1] or found[2], bool(found[1])) if found else Bookmark()


class WordFields:
    """Is shown each run in turn, since a field begins and ends in runs of its own."""

    def __init__(self) -> None:
        self._open: list[str] = []

    def bookmark_of(self, run: Element) -> Bookmark:
        for mark in run.iterchildren(qn("w:fldChar"), qn("w:instrText")):
            step = mark.get(qn("w:fldCharType"))
            if step == "begin":
                self._open.append("")
            elif step == "end":
                del self._open[-1:]
            elif self._open:
                self._open[-1] = (self._open[-1] + (mark.text or ""))[:500]
        simple = (outer.get(qn("w:instr"), "") for outer in run.iterancestors(qn("w:fldSimple")))
        links = (outer.get(qn("w:anchor"), "") for outer in run.iterancestors(qn("w:hyperlink")))
        found = (*map(_named_by, (*self._open[:-4:-1], *simple)), *map(Bookmark, links))
        return next((bookmark for bookmark in found if bookmark.name), Bookmark())
