"""Reads a manuscript from a .docx file, with its tracked changes accepted."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from zipfile import BadZipFile, ZipFile

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn

from tablewright.exchange.manuscript.prose import (
    Look,
    Manuscript,
    Prose,
    TextBlock,
    manuscript_error,
)
from tablewright.exchange.manuscript.word_numbers import (
    Element,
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
_UNSEEN = {qn("w:del"), qn("w:moveFrom"), qn("w:txbxContent"), _FALLBACK}
_LEFT_OUT = {
    qn("w:txbxContent"): "A text box",
    qn("w:footnoteReference"): "A footnote",
    qn("w:endnoteReference"): "An endnote",
    qn("w:sym"): "A character from a symbol font",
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
        links = document.part.rels.values()
        parts = [link.target_part for link in links if link.reltype.endswith("/numbering")]
        self._numbers = WordNumbers(parts[0].element if parts else None, self._styles)

    def blocks(self) -> Iterator[TextBlock]:
        texts = self._document.element.body.iter(qn("w:t"))
        if sum(len(one.text or "") for one in texts) > limits.MANUSCRIPT_CHARACTERS:
            raise self._manuscript.too_large()
        paragraphs = filter(_is_seen, self._document.element.body.iter(qn("w:p")))
        blocks = ((one, self._block(one, line)) for line, one in enumerate(paragraphs, 1))
        for row, group in groupby(blocks, lambda pair: _row_of(pair[0])):
            cells = [block for _, block in group if block.prose]
            # A table with many paragraphs in a row lays out the page, and holds no list of results.
            if row is None or not 1 < len(cells) <= len(row.findall(qn("w:tc"))):
                yield from cells
                continue
            prose = cells[0].prose
            for cell in cells[1:]:
                prose = prose + Prose.of([("–", Look(cell.prose.line))]) + cell.prose
            yield TextBlock(prose, is_bullet=True)

    def _block(self, paragraph: Element, line: int) -> TextBlock:
        styles = list(self._styles.lineage(value_of(paragraph, "w:pPr", "w:pStyle")))
        names = [(value_of(style, "w:name") or "").lower() for style in styles]
        if any(name.startswith("toc ") for name in names):
            return TextBlock(Prose())
        levels = (re.fullmatch(r"title|heading (\d)", name) for name in names)
        heading = next((int(level[1] or 0) + 1 for level in levels if level), 0)
        prose = Prose.of(self._runs(paragraph, [] if heading else styles, line))
        is_deleted = value_of(paragraph, "w:pPr", "w:rPr", "w:del") is not None
        mark = None if is_deleted else self._numbers.next_mark([paragraph, *styles])
        if mark:
            prose = Prose.of([(mark.text, Look(line))]) + prose
        for tag, what in _LEFT_OUT.items():
            if next(paragraph.iter(tag), None) is not None:
                self._warn(what, prose, line, "Put its words in the running text.")
        anchors = tuple(one.get(qn("w:name"), "") for one in paragraph.iter(qn("w:bookmarkStart")))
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
            if not hidden:
                anchor = run.getparent().get(qn("w:anchor"), "")
                yield run.text, Look(line, bold, italic, struck, anchor)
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


def _row_of(paragraph: Element) -> Element | None:
    return next(paragraph.iterancestors(qn("w:tr")), None)
