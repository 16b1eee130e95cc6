"""YAML as a person writes it: block style, with quotation marks only where they are needed."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

#: Scalars are text, as the loader reads them. In a mapping, a key that starts with `# ` is
#: written as a comment.
Value = str | list["Value"] | Mapping[str, "Value"]

_WIDTH = 100
_STEP = "  "
_CHANGES = ("set", "gain", "lose", "cost")
_DOWN_THE_PAGE = ("do", "rows", "heights")
_NEEDS_QUOTES = re.compile(r"""^$|^\W$|^[\s?:,\[\]{}#&*!|>'"%@`=~<]|^-(?![\w.])|[\s:]$|: | #""")
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}:?]")
# Other YAML programs, editors among them, would read these as a blank, a date or another number.
_MISREAD = re.compile(r"null|Null|NULL|\d{4}-\d\d?-\d\d?.*|[-+]?0[\dxob]\w*|\+\d+|[\d:]+:\d+")
_NOT_WRITABLE = re.compile(
    "[^\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd𐀀-\U0010ffff]"
)
# A fold stands for one space, and a line that starts with a space is not folded.
_FOLDING_SPACE = re.compile(r"(?<=\S) (?=\S)")
_BROKEN_SENTENCE = re.compile(r"(?m)^.{60,}[\w,]\n[^\W\d]")
# The reader takes a no-break space at the start of a line for indentation.
_ODD_INDENT = re.compile(r"\n *[^\S\n ]")
_ESCAPES = {"\n": "\\n", "\t": "\\t"}


class Style(NamedTuple):
    #: The depths at which entries stand a blank line apart. Sections are at 0.
    spaced: tuple[int, ...]
    #: Whether its lists are of steps and choices, which are written down the page.
    has_steps: bool
    #: Whether a list of single words, such as tags, stays on one line all the same.
    joins_words: bool = False


DEFINITIONS, JOURNAL = Style((0, 1), False), Style((0, 3), True)
#: For a value of any section.
ANY = Style((), True, True)


def block_lines(
    entries: Mapping[str, Value | None], style: Style, indent: str = "", depth: int = 0
) -> Iterator[str]:
    for number, (key, value) in enumerate(entries.items()):
        if number and depth in style.spaced:
            yield ""
        head, inner = f"{indent}{inline(key)}:", indent + _STEP
        if key.startswith("# "):
            yield f"{indent}{key}: {inline(value)}"
        elif value is None:
            yield head
        elif isinstance(value, str):
            yield from scalar_lines(head, value, inner)
        elif _is_brief(key, value, style) and len(head) + len(inline(value)) < _WIDTH:
            yield f"{head} {inline(value)}"
        elif key == "cost" and isinstance(value, Mapping) and style.has_steps and value:
            yield head
            for name, paid in value.items():
                yield from _step_lines({name: paid}, style, inner, depth + 1)
        elif isinstance(value, list):
            yield head
            for item in value:
                yield from item_lines(item, style, inner, depth + 1)
        else:
            yield f"{head} {{}}" if all(name.startswith("# ") for name in value) else head
            yield from block_lines(value, style, inner, depth + 1)


def _is_brief(key: str, value: Value, style: Style) -> bool:
    """Whether it reads best on one line, if there is room."""
    if not isinstance(value, Mapping):
        are_words = key not in _DOWN_THE_PAGE and all(_is_word(item) for item in value)
        return key == "of" or not (value and style.has_steps) or (style.joins_words and are_words)
    return style.has_steps and key in _CHANGES and [*map(type, value.values())] == [str]


def _is_word(value: Value) -> bool:
    return isinstance(value, str) and " " not in value


def item_lines(item: Value, style: Style, indent: str, depth: int) -> list[str]:
    if style.has_steps and isinstance(item, str):
        return scalar_lines(f"{indent}-", item, indent + _STEP)
    if style.has_steps and isinstance(item, Mapping) and item:
        first, *rest = _step_lines(item, style, indent + _STEP, depth + 1)
        return [f"{indent}- {first.lstrip()}", *rest]
    return [f"{indent}- {inline(item)}"]


def _step_lines(step: Mapping[str, Value], style: Style, indent: str, depth: int) -> list[str]:
    """One with a single short argument, such as `pay: {food: 1}`, is on one line."""
    (name, given), *others = step.items()
    is_short = isinstance(given, Mapping) and [*map(_is_word, given.values())] == [True]
    if is_short and not others and len(line := f"{indent}{inline(name)}: {inline(given)}") < _WIDTH:
        return [line]
    return [*block_lines(step, style, indent, depth)]


def inline(value: Value | None, in_flow: bool = False) -> str:
    """A value on one line. None is a blank."""
    if value is None:
        return ""
    if isinstance(value, list):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    if isinstance(value, Mapping):
        pairs = (f"{inline(k, True)}: {inline(v, True)}" for k, v in value.items() if k[:2] != "# ")
        return f"{{{', '.join(pairs)}}}"
    if not (
        _NEEDS_QUOTES.search(value)
        or _MISREAD.fullmatch(value)
        or _NOT_WRITABLE.search(value)
        or (in_flow and _NEEDS_QUOTES_IN_FLOW.search(value))
    ):
        return value
    if ('"' in value or "\\" in value) and not _NOT_WRITABLE.search(value):
        return "'" + value.replace("'", "''") + "'"
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + _NOT_WRITABLE.sub(_escape, escaped) + '"'


def _escape(character: re.Match[str]) -> str:
    return _ESCAPES.get(character[0]) or f"\\u{ord(character[0]):04x}"


def scalar_lines(head: str, text: str, indent: str, folds: bool = False) -> list[str]:
    """Long lines folded, short ones as they stand, or else the text on one line.

    With `folds`, it is folded whatever its length. Text that its author has wrapped stays so.
    """
    body = text.removesuffix("\n")
    chomp = "-" if body == text else ""
    is_odd = _NOT_WRITABLE.search(body.replace("\n", "")) or _ODD_INDENT.search(body)
    if body and body == body.strip() and not is_odd:
        if "\n" in body:
            is_long = any(len(indent + line) > _WIDTH and " " in line for line in body.split("\n"))
            is_long = is_long and not _BROKEN_SENTENCE.search(body)
        else:
            is_long = max(len(head), len(indent)) + len(text) >= _WIDTH and " " in text
        if (folds or is_long) and (lines := _folded(body, indent)):
            return [f"{head} >{chomp}", *lines]
        if "\n" in text:
            return [f"{head} |{chomp}", *(line and indent + line for line in body.split("\n"))]
    return [f"{head} {inline(text)}"]


def _folded(text: str, indent: str) -> list[str]:
    """No lines, if folding would lose a space. Each line break is written as a blank line."""
    room, lines = max(_WIDTH - len(indent), 40), list[str]()
    for paragraph in text.split("\n"):
        if paragraph[:1].isspace():
            return []
        wrapped: list[str] = []
        for word in _FOLDING_SPACE.split(paragraph) if paragraph else ():
            if wrapped and len(wrapped[-1]) + len(word) < room:
                wrapped[-1] += f" {word}"
            else:
                wrapped.append(word)
        lines += [*(indent + line for line in wrapped), ""]
    return lines[:-1]
