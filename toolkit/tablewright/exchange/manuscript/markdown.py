"""Reads a manuscript in Markdown, or in plain text."""

import base64
import binascii
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tablewright.exchange.manuscript.prose import LINE_BREAK, Look, Manuscript, Prose, TextBlock
from tablewright.exchange.manuscript.tables import as_list
from tablewright.exchange.tidying import tidied
from tablewright.source import limits
from tablewright.source.decoding import decode
from tablewright.source.files import PICTURE_SUFFIXES, is_inside, read_bytes
from tablewright.source.findings import Report
from tablewright.source.merge_markers import refuse_merge_markers

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---[ \t]*\n")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LAYOUT = re.compile(r"(?i)</?(?:br|center|div|figure|p|span|u)(?: [^<>\n]*+)?/?>")
_CAPTION = re.compile(r'<figcaption aria-hidden="true">[^<]*+</figcaption>|</?figcaption>')
_PICTURE = re.compile(r"""(?i)<img\s[^<>]*?\bsrc=["']([^"'<>\n]++)["'][^<>]*+>""")
_ANCHOR = re.compile(
    r"""(?<! ) *+(?:\{#([^\s{}]+)\}|<a (?:id|name)=["']([\w-]+)["'] */?>(?:</a>)?)"""
)
_TITLE = re.compile(r"""(?m)^title: *["']?(.{0,200}[^\s"'])""")
# Google Docs puts its pictures at the end of the file.
_EMBEDDED = re.compile(r"data:image/(png|jpeg|gif|webp);base64,([A-Za-z0-9+/=]*+)")
_OTHER_FILE = re.compile(r"(?i)[^#]+\.(?:md|markdown|txt|html?|docx)(?:#.*)?")
#: Other ways to write what Markdown has, each with its plain form.
_DIALECTS = (
    (re.compile(r"(?i)</?(?:b|strong)>"), "**"),
    (re.compile(r"(?i)</?(?:i|em)>"), "*"),
    (re.compile(r"""(?i)<a href=["'](#[^"'<>\n]++)["']>([^<>\n]*+)</a>"""), r"[\2](<\1>)"),
    (re.compile(r"\[\[#?([^][|<>\n]++)\|([^][\n]++)]]"), r"[\2](<#\1>)"),
    (re.compile(r"\[\[#?([^][|<>\n]++)]](?!\()"), r"[\1](<#\1>)"),
    # A short footnote would be taken for a link's address, and never shown.
    (re.compile(r"(?m)^\[\^"), r"\\[^"),
)


def read_markdown(manuscript: Manuscript, report: Report, encoding: str | None) -> None:
    path = manuscript.path
    text = tidied(decode(read_bytes(path), path, report, encoding)).replace("\xa0", " ")
    pictures = {f"embedded:{found.start()}": found for found in _EMBEDDED.finditer(text)}
    text = _EMBEDDED.sub(lambda found: f"embedded:{found.start()}", text)
    if len(text) > limits.MANUSCRIPT_CHARACTERS:
        raise manuscript.too_large()
    refuse_merge_markers(text, path, "manuscript")
    if (front := _FRONT_MATTER.match(text)) and (title := _TITLE.search(front[0])):
        manuscript.title = title[1]
    for unprinted in (_FRONT_MATTER, _COMMENT, _CAPTION):
        text = unprinted.sub(_line_ends, text)
    text = _PICTURE.sub(lambda found: f"![](<{found[1]}>){_line_ends(found)}", text)
    text = _LAYOUT.sub(lambda found: " " if found[0][1:3].lower() == "br" else "", text)
    for dialect, plain in _DIALECTS:
        text = dialect.sub(plain, text)
    # Writers indent their paragraphs, and mean no code by it.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = parser.disable(["code", "fence"]).parse(text)
    for child in (child for token in tokens for child in token.children or ()):
        child.meta["embedded"] = pictures.get(str(child.attrs.get("src")))
    manuscript.blocks += _blocks(tokens, manuscript, report)


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _blocks(tokens: list[Token], manuscript: Manuscript, report: Report) -> Iterator[TextBlock]:
    line, heading, depth, is_bullet = 1, 0, 0, False
    number, rows = Prose(), list[list[Prose]]()
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        match token.type:
            case "heading_open" | "heading_close":
                heading = int(token.tag[1]) if token.nesting > 0 else 0
            case "list_item_open":
                if number:
                    yield TextBlock(number)
                depth, is_bullet = depth + 1, not token.info
                number = Prose.of([(token.info and token.info + token.markup, Look(line))])
            case "list_item_close":
                if number:
                    yield TextBlock(number)
                depth, is_bullet, number = depth - 1, False, Prose()
            case "tr_open":
                rows.append([])
            case "table_close":
                yield from as_list(rows)
                rows = []
            case "inline" if rows:
                rows[-1].append(Prose.of(_runs(token, line, manuscript, report)))
            case "inline":
                prose = number + Prose.of(_runs(token, line, manuscript, report))
                prose, anchors = _without_anchors(prose)
                yield TextBlock(prose, heading, is_bullet, depth > 1, anchors)
                number, is_bullet = Prose(), False


def _without_anchors(prose: Prose) -> tuple[Prose, tuple[str, ...]]:
    found = list(_ANCHOR.finditer(prose.words))
    for anchor in reversed(found):
        prose = prose[: anchor.start()] + prose[anchor.end() :]
    return prose, tuple(anchor[1] or anchor[2] for anchor in found)


def _runs(
    inline: Token, line: int, manuscript: Manuscript, report: Report
) -> Iterator[tuple[str, Look]]:
    look = Look(line)
    for token in inline.children or ():
        opens = token.nesting > 0
        if token.type == "image":
            yield _picture(token, look, manuscript, report)
        elif token.type.endswith("break"):
            yield LINE_BREAK if token.type == "hardbreak" else "\n", look
            look = look._replace(line=look.line + 1)
        elif token.tag == "strong":
            look = look._replace(bold=opens)
        elif token.tag == "em":
            look = look._replace(italic=opens)
        elif token.tag == "s":
            look = look._replace(struck=opens)
        elif token.tag == "a":
            look = look._replace(anchor=_anchor(token, look.line, manuscript, report))
        else:
            yield token.content, look


def _anchor(link: Token, line: int, manuscript: Manuscript, report: Report) -> str:
    """The section that a link names, with or without a `#`. Other addresses name none."""
    address = unquote(str(link.attrs.get("href", "")))
    if re.match(r"(?i)\w+://|mailto:|www\.", address):
        return ""
    if _OTHER_FILE.fullmatch(address):
        message = f"A link to another file, '{address[:80]}', is kept only as words."
        hint = 'If it is a section, put it in this file, and write "turn to".'
        report.warning("manuscript", message, manuscript.at(line), hint=hint)
        return ""
    if address.startswith("#"):
        return address[1:]
    return "" if re.search(r"\.[a-z]{2,4}$|/", address) else address


def _picture(token: Token, look: Look, manuscript: Manuscript, report: Report) -> tuple[str, Look]:
    if embedded := token.meta["embedded"]:
        with suppress(binascii.Error):
            content = base64.b64decode(embedded[2])
            return manuscript.picture(f"image.{embedded[1]}", content, token.content, look.line)
    written, folder = unquote(str(token.attrs["src"])), manuscript.path.parent.resolve()
    file = folder / written.replace("\\", "/")
    is_picture = file.suffix.lower() in PICTURE_SUFFIXES and is_inside(file, [folder])
    if is_picture and os.path.isfile(file):  # noqa: PTH113 (a name that is too long is no error)
        return manuscript.picture(file.name, read_bytes(file), token.content, look.line)
    report.warning(
        "manuscript",
        f"The picture '{written[:80]}' was not found, so only its words are kept.",
        manuscript.at(look.line),
        hint="Put it in the manuscript's folder, or under it. Web addresses are not fetched.",
    )
    return token.content, look
