"""Markdown with icons, turned into blocks of runs for Typst or a page to set.

A run is a string, `{"icon": file}`, `{"break": true}` or `{"mark": name, "runs": [...]}`.
A span, `[words]{style}`, becomes a mark if the caller knows the style.
A citation, `[](paragraph)`, and a picture, `![words](file "size")`, become whatever runs the caller
makes of them. A document also has `address` marks, and blocks with a `heading`, `rows` or `quoted`.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import takewhile, zip_longest
from typing import TYPE_CHECKING, Any

from tablewright.source.files import PICTURE_SUFFIXES

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

Run = str | dict[str, Any]
Block = dict[str, Any]

ICON = re.compile(r"<([\w-]{1,100})>")
_FILE = rf"[\w.-]+(?i:{'|'.join(map(re.escape, PICTURE_SUFFIXES))})"
CITATION = re.compile(rf"(?!(?<=!)\[\]\({_FILE}\))\[\]\(([\w.-]+)\)")
PICTURE = re.compile(r'!\[([^\[\]]{0,500})\]\(((?:[^()"\n]|\(\w*\)){1,500})(?:"([^"\n]*)")?\)')

_PERCENT = re.compile(r"([0-9]{1,3}) ?%")
_SPAN = re.compile(r"\[([^\[\]]{1,2000})\]\{ *(#?[\w-]{1,40}) *\}")
_MARKUP = re.compile(r"[*_`~<&\\\n]|\][({]")
_BOLD_OR_ICON = re.compile(rf"(?<!\*)\*\*([^\W_](?:[^\W_]| +(?=[^\W_]))*)\*\*(?!\*)|{ICON.pattern}")
_UNACCENTED = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_AMOUNT_AT_END = re.compile(r"(?<!\S)[(+−-]?(?:\d{1,9}|X) ?\Z")
_LONGEST_AMOUNT = 11
# Thai, Lao, Burmese, Khmer, Chinese, Japanese, Korean and emoji break without needing a space.
_SPACELESS = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7af\uff00-\uffef\U0001f300-\U0001faff"
)
_UNBROKEN = re.compile(f"[^ \n/{_SPACELESS}—-]+[/—-]?")
_MOST_WORDS_MEASURED = 16


def to_blocks(
    source: str,
    icons: Collection[str],
    icon_file: Callable[..., str],
    *,
    markdown: bool = True,
    uppercase: bool = False,
    cite: Callable[[str], Run] | None = None,
    picture: Callable[[str, str, str], Run] | None = None,
    document: bool = False,
    span: Callable[[str], Mapping[str, str] | None] | None = None,
) -> list[Block]:
    """`icon_file` is given an icon's name, and its colour too if a span has one."""
    text = _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", source).replace("\r\n", "\n")).strip()
    if not text:
        return []
    if not markdown or not (document or _MARKUP.search(text)):
        lines = (_capitals(text) if uppercase else text).split("\n")
        return [{"runs": [run for line in lines for run in ({"break": True}, line)][1:]}]
    if not (document or uppercase) and (runs := _simple_runs(text, icons, icon_file)):
        return [{"runs": runs}]
    # A single line such as "1. Dawn" or "- 2" is a name or a value, not a list.
    parser, span = _parser(document), span or (unstyled if document else None)
    parse = parser.parse if document or "\n" in text else parser.parseInline
    tokens = parse(text, {"icons": icons, "cite": cite, "picture": picture, "span": span})
    return list(_blocks(tokens, lambda inline: _runs(inline, icon_file, uppercase), document))


def described(words: str, _file: str, _size: str) -> Run:
    """A picture, where only its words can be shown."""
    return {"mark": "em", "runs": [f"[{words}]"]} if words else ""


def pictured(words: str, file: str, size: str) -> Run:
    """Its words again, along with what a page needs in order to show the picture instead."""
    picture = {"file": file, "words": words, "percent": percent_in(size)}
    return {"mark": "em", "runs": [f"[{words}]"] if words else [], "picture": picture}


def percent_in(size: str) -> int | None:
    """How much of the text's width a picture takes."""
    return int(given[1]) if (given := _PERCENT.fullmatch(size)) else None


def blocks_of(markdown: str, icons: Collection[str] = ()) -> list[Block]:
    """Paragraphs and list items. A `<name>` that is not among `icons` stays as it is written."""
    return to_blocks(markdown, icons, str, picture=pictured, span=unstyled)


def unstyled(style: str) -> Mapping[str, str] | None:
    """A screen or a book shows only a span's words. `[T]{G}` is more likely a game's own signs."""
    return {} if len(style) > 2 else None


def runs_of(markdown: str, icons: Collection[str] = ()) -> list[Run]:
    """The same, on one line."""
    blocks = blocks_of(" ".join(markdown.split()), icons)
    return [run for block in blocks for run in block["runs"]]


def numbered(text: str, numbers: Mapping[str, int], section: str | None) -> str:
    """The text with each citation as its number. `section` is where the text stands."""
    return CITATION.sub(
        lambda cited: str(numbers.get(f"{section}.{cited[1]}", numbers.get(cited[1], "?"))), text
    )


def plain_runs(runs: list[Run], bold: bool = False) -> Iterator[tuple[str, bool]]:
    """The words among these runs, each stretch with whether it is bold."""
    for run in runs:
        if isinstance(run, str):
            yield run, bold
        elif "runs" in run:
            yield from plain_runs(run["runs"], bold or run["mark"] == "strong")


def as_typed(runs: Iterable[Run], icon_name: Callable[[str], str] = str) -> str:
    """On one line, with no emphasis, and with icons as in `<coin>`."""

    def words(run: Run) -> str:
        if isinstance(run, str):
            return run
        if "icon" in run:
            return f"<{icon_name(run['icon'])}>"
        return "".join(map(words, run.get("runs", " ")))

    return " ".join("".join(map(words, runs)).split())


def icons_in(parts: Iterable[Block | Run]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, dict):
            yield from [part["icon"]] if "icon" in part else icons_in(part.get("runs", ()))


def _capitals(text: str) -> str:
    """Greek drops its accents in capitals."""
    return text.upper().translate(_UNACCENTED)


def is_right_to_left(text: str) -> bool:
    """Whether the first letter, other than those of an icon's name, is read from the right."""
    if text.isascii():
        return False
    directions = map(unicodedata.bidirectional, ICON.sub("", text))
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"


def longest_words(blocks: list[Block]) -> list[tuple[str, int, bool, int]]:
    """The words that might be wider than a frame: each with its length, weight and indent."""
    words = {
        (word, len(word), bold, block.get("depth", 0))
        for block in blocks
        for text, bold in plain_runs(block.get("runs", []))
        for word in _UNBROKEN.findall(text)
    }
    return sorted(words, key=lambda word: (-word[1], word))[:_MOST_WORDS_MEASURED]


@cache
def _parser(document: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # No links, HTML or quotations: "> 3" and "<b>" on a card stay as typed.
    rules = ["list", "heading", "hr", "newline", "escape", "backticks", "emphasis"]
    parser = MarkdownIt("zero").enable([*rules, "strikethrough", "entity"])
    parser.inline.ruler.push("icon", _read_icon)
    parser.inline.ruler.push("span", _read_span)
    parser.inline.ruler.before("link", "citation", _read_citation)
    parser.inline.ruler.before("link", "picture", _read_picture)
    if document:
        parser.enable(["table", "blockquote", "lheading", "link"]).disable("newline")
        parser.inline.ruler.before("newline", "line_end", _read_line_end)
    return parser


def _read_icon(state: "StateInline", silent: bool) -> bool:
    match = ICON.match(state.src, state.pos, state.posMax)
    if not match or match[1] not in state.env["icons"]:
        return False
    if not silent:
        state.push("icon", "", 0).content = match[1]
    state.pos = match.end()
    return True


def _read_citation(state: "StateInline", silent: bool) -> bool:
    match = CITATION.match(state.src, state.pos, state.posMax)
    if not match or not state.env["cite"]:
        return False
    if not silent:
        state.push("citation", "", 0).meta["run"] = state.env["cite"](match[1])
    state.pos = match.end()
    return True


def _read_picture(state: "StateInline", silent: bool) -> bool:
    match = PICTURE.match(state.src, state.pos, state.posMax)
    if not match or not state.env["picture"] or CITATION.match(state.src, state.pos + 1):
        return False
    if not silent:
        words, file, size = ((part or "").strip() for part in match.groups())
        state.push("citation", "", 0).meta["run"] = state.env["picture"](words, file, size)
    state.pos = match.end()
    return True


def _read_span(state: "StateInline", silent: bool) -> bool:
    match = _SPAN.match(state.src, state.pos, state.posMax)
    if not (match and state.env["span"]) or (mark := state.env["span"](match[2])) is None:
        return False
    if not silent:
        end = state.posMax
        state.pos, state.posMax = match.span(1)
        state.push("span_open", "span", 1).meta.update(mark)
        state.md.inline.tokenize(state)
        state.push("span_close", "span", -1)
        state.posMax = end
    state.pos = match.end()
    return True


def _read_line_end(state: "StateInline", silent: bool) -> bool:
    """In a document, only a line that ends in two spaces is broken there."""
    if state.src[state.pos] != "\n":
        return False
    if not silent:
        is_break, state.pending = state.pending.endswith("  "), state.pending.rstrip(" ")
        if is_break:
            state.push("hardbreak", "", 0)
        else:
            state.pending += " "
    state.pos += 1
    while state.pos < state.posMax and state.src[state.pos] == " ":
        state.pos += 1
    return True


def _simple_runs(text: str, icons: Collection[str], icon_file: Callable[..., str]) -> list[Run]:
    """Most cards have only bold words and icons, which need no parser. Empty for anything else."""
    parts = _BOLD_OR_ICON.split(text)
    plain, names = parts[0::3], parts[2::3]
    if any(map(_MARKUP.search, plain)) or any(name not in icons for name in names if name):
        return []
    runs: list[Run] = []
    for words, bold, name in zip_longest(plain, parts[1::3], names):
        if words:
            runs.append(words)
        if bold:
            runs.append({"mark": "strong", "runs": [bold]})
        elif name:
            _add_icon(runs, icon_file(name))
    return runs


def _blocks(
    tokens: list["Token"], runs_of: Callable[["Token"], list[Run]], document: bool
) -> Iterator[Block]:
    depth, marker, heading, quoted = 0, "", 0, 0
    rest = iter(tokens)
    for token in rest:
        inset: Block = {"quoted": True} if quoted else {}
        if token.tag in ("ul", "ol"):
            depth += token.nesting
        elif token.type == "list_item_open":
            marker = token.info + token.markup if token.info or token.markup == "+" else "•"
        elif token.type.startswith("heading"):
            heading = int(token.tag[1]) if token.nesting > 0 else 0
        elif token.tag == "blockquote":
            quoted += token.nesting
        elif token.type == "table_open":
            yield _table(takewhile(lambda inner: inner.tag != "table", rest), runs_of) | inset
        elif token.type == "hr":
            yield {"rule": True}
        elif token.type == "inline" or (token.type == "list_item_close" and marker):
            runs = runs_of(token)
            if heading and not (document and token.level == 1):
                runs = [{"mark": "strong", "runs": runs}]
            elif heading:
                inset["heading"] = heading
            block: Block = {"runs": runs} | inset
            yield block | {"depth": depth, "marker": marker} if depth else block
            marker = ""


def _table(tokens: Iterable["Token"], runs_of: Callable[["Token"], list[Run]]) -> Block:
    """Its first row heads the columns."""
    rows: list[list[list[Run]]] = []
    aligns = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            aligns.append(str(token.attrs.get("style", "start")).removeprefix("text-align:"))
        elif token.type == "inline":
            rows[-1].append(runs_of(token))
    return {"rows": rows, "aligns": aligns}


def _runs(inline: "Token", icon_file: Callable[..., str], uppercase: bool) -> list[Run]:
    open_runs: list[list[Run]] = [[]]
    color = None
    for token in inline.children or ():
        runs = open_runs[-1]
        if token.tag == "span":
            color = token.meta.get("color")
        if token.nesting > 0:
            # Emphasis nested past all sense adds nothing, and Typst limits its depth.
            is_marked = len(open_runs) < 8 and (token.tag != "span" or token.meta)
            open_runs.append([] if is_marked else runs)
            if open_runs[-1] is not runs:
                link = {"mark": "address", "to": token.attrs["href"]} if token.tag == "a" else {}
                runs.append({"mark": token.tag, "runs": open_runs[-1]} | link | token.meta)
        elif token.nesting < 0:
            open_runs.pop()
        elif token.type == "icon":
            file = icon_file(token.content, color) if color else icon_file(token.content)
            _add_icon(runs, file)
        elif token.type == "citation":
            runs.append(token.meta["run"])
        elif token.type.endswith("break"):
            runs.append({"break": True})
        elif token.type == "code_inline":
            runs.append({"mark": "code", "runs": [token.content]})
        elif token.content:
            runs.append(_capitals(token.content) if uppercase else token.content)
    return open_runs[0]


def _add_icon(runs: list[Run], file: str) -> None:
    icon: Run = {"icon": file}
    amount = _take_amount(runs)
    runs.append({"mark": "keep", "runs": [*amount, icon]} if amount else icon)


def _take_amount(runs: list[Run]) -> list[Run]:
    """Take a number off the end of these runs, so that it stays on one line with its icon."""
    last = runs[-1] if runs else ""
    if isinstance(last, str) and (
        match := _AMOUNT_AT_END.search(last, len(last) - _LONGEST_AMOUNT)
    ):
        runs[-1] = last[: match.start()]
        return [match[0]]
    start = len(runs) - (2 if last == " " else 1)
    marked = runs[start] if start >= 0 else ""
    if isinstance(marked, dict) and marked.get("mark") in ("strong", "em"):
        words = "".join(text for text, _ in plain_runs([marked]))
        if _AMOUNT_AT_END.fullmatch(words):
            amount, runs[start:] = runs[start:], []
            return amount
    return []
