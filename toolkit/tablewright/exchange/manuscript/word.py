"""Reads a manuscript from a .docx file, with its tracked changes accepted."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from zipfile import BadZipFile, ZipFile

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn

from tablewright.exchange.manuscript.prose import (
    LINE_BREAK,
    Look,
    Manuscript,
    Prose,
    TextBlock,
    manuscript_error,
)
from tablewright.exchange.manuscript.tables import as_list
from tablewright.exchange.manuscript.word_fields import WordFields
from tablewright.exchange.manuscript.word_numbers import (
    Element,
    ListMark,
    WordNumbers,
    WordStyles,
    first_value,
    value_of,
)
from tablewright.source import limits
from tablewright.source.files import PICTURE_SUFFIXES, read_bytes
from tablewright.source.findings import Report
from tablewright.source.sheets.archive import measure_parts

# A SyntaxError is what lxml raises, and python-docx trips over a part of the wrong sort.
_DAMAGE = (
    AttributeError,
    BadZipFile,
    EOFError,
    LookupError,
    OpcError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
    zlib.error,
)
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_OLD_PICTURE = "{urn:schemas-microsoft-com:vml}imagedata"
_LONGEST_JOINED = 5_000
_BOOKMARK = qn("w:bookmarkStart")
#: Symbol fonts keep their characters here, where no other font has any.
_SYMBOL = re.compile("[\uf000-\uf0ff]")
_TYPED_BULLET = re.compile(r"\s*+[\uf000-\uf0ff•▪●◦]\s++")
_ARROWS = dict.fromkeys((0xF0E0, 0xF0E8, 0xF0AE), "→")
_UNSEEN = {qn("w:del"), qn("w:moveFrom"), qn("w:txbxContent"), _FALLBACK}
_LEFT_OUT = {
    qn("w:txbxContent"): "A text box",
    qn("w:footnoteReference"): "A footnote",
    qn("w:endnoteReference"): "An endnote",
    qn("m:oMath"): "An equation",
}


def read_word(manuscript: Manuscript, report: Report) -> None:
    content = read_bytes(manuscript.path)
    try:
        measure_parts(ZipFile(BytesIO(content)), manuscript.path, limits.MANUSCRIPT_TAGS)
        manuscript.blocks += _WordReader(content, manuscript, report).blocks()
    except limits.LimitError:
        raise manuscript.too_large() from None
    except _DAMAGE:
        raise manuscript_error(
            "This file is damaged, is locked with a password, or is not a Word document.",
            manuscript.at(1),
            "Open it in your word processor, and save it again as .docx (not Strict Open XML).",
        ) from None


class _WordReader:
    def __init__(self, content: bytes, manuscript: Manuscript, report: Report) -> None:
        self._manuscript, self._report = manuscript, report
        self._document = document = docx.Document(BytesIO(content))
        self._styles = WordStyles(document.styles.element)
        self._fields = WordFields()
        links = document.part.rels.values()
        parts = [link.target_part for link in links if link.reltype.endswith("/numbering")]
        self._numbers = WordNumbers(parts[0].element if parts else None, self._styles)

    def blocks(self) -> Iterator[TextBlock]:
        texts = self._document.element.body.iter(qn("w:t"))
        if sum(len(one.text or "") for one in texts) > limits.MANUSCRIPT_CHARACTERS:
            raise self._manuscript.too_large()
        blocks = self._paragraphs()
        for table, group in groupby(blocks, lambda pair: _within(pair[0], "w:tbl")):
            if table is None:
                yield from (block for _, block in group)
            else:
                yield from _table(list(group))

    def _paragraphs(self) -> Iterator[tuple[Element, TextBlock]]:
        """A bookmark between paragraphs, or in an empty one, belongs to the next."""
        anchors: list[str] = []
        carried, line = Prose(), 0
        for one in filter(_is_seen, self._document.element.body.iter(qn("w:p"), _BOOKMARK)):
            if one.tag == _BOOKMARK:
                anchors += [one.get(qn("w:name"), "")] if _within(one, "w:p") is None else []
                continue
            block = self._block(one, line := line + 1, carried)
            anchors += block.anchors
            # A paragraph whose end is deleted runs on into the next.
            carried = (
                block.prose
                if _is_run_on(one) and len(block.prose.words) < _LONGEST_JOINED
                else Prose()
            )
            if block.prose and not carried:
                yield one, replace(block, anchors=tuple(anchors))
                anchors = []
            elif _within(one, "w:tc") is not None:
                yield one, TextBlock(Prose())

    def _block(self, paragraph: Element, line: int, carried: Prose) -> TextBlock:
        styles = list(self._styles.lineage(value_of(paragraph, "w:pPr", "w:pStyle")))
        names = [(value_of(style, "w:name") or "").lower() for style in styles]
        if any(name.startswith("toc ") for name in names):
            return TextBlock(Prose())
        levels = (re.fullmatch(r"title|heading (\d)", name) for name in names)
        heading = next((int(level[1] or 0) + 1 for level in levels if level), 0)
        prose = Prose.of(self._runs(paragraph, [] if heading else styles, line))
        prose = Prose(carried.words + prose.words, carried.looks + prose.looks)
        mark = None if _is_run_on(paragraph) else self._numbers.next_mark([paragraph, *styles])
        if bullet := _TYPED_BULLET.match(prose.words):
            prose, mark = prose[bullet.end() :], mark or ListMark("", 0)
        if _SYMBOL.search(prose.words):
            hint = "Type it in an ordinary font."
            self._warn("A character from a symbol font", prose, line, hint)
            prose = Prose.of(
                (_SYMBOL.sub("", c), look) for c, look in zip(prose.words, prose.looks, strict=True)
            )
        if mark:
            prose = Prose.of([(mark.text, Look(line))]) + prose
        for tag, what in _LEFT_OUT.items():
            if next(paragraph.iter(tag), None) is not None:
                self._warn(what, prose, line, "Put its words in the running text.")
        anchors = tuple(one.get(qn("w:name"), "") for one in paragraph.iter(_BOOKMARK))
        is_bullet, is_nested = bool(mark and not mark.text), bool(mark and mark.level)
        is_caption = "caption" in names
        return TextBlock(prose, heading, is_bullet and not heading, is_nested, anchors, is_caption)

    def _runs(
        self, paragraph: Element, styles: list[Element], line: int
    ) -> Iterator[tuple[str, Look]]:
        for run in filter(_is_seen, paragraph.iter(qn("w:r"))):
            sources = [run, *self._styles.lineage(value_of(run, "w:rPr", "w:rStyle")), *styles]
            bold, italic, struck, hidden = (
                first_value(sources, "w:rPr", key) not in (None, "0", "false", "off")
                for key in ("w:b", "w:i", "w:strike", "w:vanish")
            )
            anchor, is_reference = self._fields.bookmark_of(run)
            if not hidden:
                yield _text_of(run), Look(line, bold, italic, struck, anchor, "", is_reference)
                yield from self._pictures(run, line)

    def _pictures(self, run: Element, line: int) -> Iterator[tuple[str, Look]]:
        for picture in filter(_is_seen, run.iter(qn("a:blip"), _OLD_PICTURE)):
            id_ = picture.get(qn("r:embed")) or picture.get(qn("r:id"))
            part = self._document.part.related_parts.get(id_)
            if part is None or not part.partname.lower().endswith(PICTURE_SUFFIXES):
                self._warn("A picture", Prose(), line, "Insert it as a PNG or JPEG, with no link.")
                continue
            words = next((one.get("descr", "") for one in run.iter(qn("wp:docPr"))), "")
            yield self._manuscript.picture(part.partname, part.blob, words, line)

    def _warn(self, what: str, prose: Prose, line: int, hint: str) -> None:
        place = f", at '{prose.plain[:40]}'" if prose.plain else ""
        message = f"{what} was left out{place}."
        self._report.warning("manuscript", message, self._manuscript.at(line), hint=hint)


def _is_seen(element: Element) -> bool:
    return not any(outer.tag in _UNSEEN for outer in element.iterancestors())


def _within(element: Element, tag: str) -> Element | None:
    return next(element.iterancestors(qn(tag)), None)


def _is_run_on(paragraph: Element) -> bool:
    marks = (value_of(paragraph, "w:pPr", "w:rPr", tag) for tag in ("w:del", "w:moveFrom"))
    following = paragraph.getnext()
    return (
        any(mark is not None for mark in marks)
        and following is not None
        and following.tag != qn("w:sectPr")
    )


def _text_of(run: Element) -> str:
    """Word turns a typed `-->` into an arrow in a symbol font."""
    text = str(run.text).replace("\n", LINE_BREAK)
    for symbol in run.iterchildren(qn("w:sym")):
        text += chr(0xF000 | int(symbol.get(qn("w:char"), "0"), 16) & 0xFF)
    return text.translate(_ARROWS)


def _table(paragraphs: list[tuple[Element, TextBlock]]) -> Iterator[TextBlock]:
    """One with several paragraphs in a cell, or a heading, lays out the page and is no list."""
    rows: list[list[Prose]] = []
    for _, row in groupby(paragraphs, lambda pair: _within(pair[0], "w:tr")):
        cells = [
            [block for _, block in cell if block.prose]
            for _, cell in groupby(row, lambda pair: _within(pair[0], "w:tc"))
        ]
        blocks = [block for cell in cells for block in cell]
        if 1 < len(blocks) <= len(cells) and not any(block.heading for block in blocks):
            rows.append([sum((block.prose for block in cell), Prose()) for cell in cells])
        elif blocks:
            yield from (*as_list(rows), *blocks)
            rows = []
    yield from as_list(rows)
