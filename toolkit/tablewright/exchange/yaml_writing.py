"""YAML as a person writes it: block style, with quotation marks only where they are needed."""

import re
import textwrap
from collections.abc import Mapping

#: Scalars are text, as the loader reads them. In a mapping, a key that starts with `# ` is
#: written as a comment.
Value = str | list["Value"] | Mapping[str, "Value"]

_WIDTH = 100
_STEP = "  "
_NEEDS_QUOTES = re.compile(r"""^$|^\W$|^[\s?:,\[\]{}#&*!|>'"%@`=~<]|^-(?![\w.])|[\s:]$|: | #""")
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}:?]")
# Other YAML programs, editors among them, would read these as a blank, a date or another number.
_MISREAD = re.compile(r"null|Null|NULL|\d{4}-\d\d?-\d\d?.*|[-+]?0[\dxob]\w*|\+\d+|[\d:]+:\d+")
_NOT_WRITABLE = re.compile(
    "[^\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd𐀀-\U0010ffff]"
)
_ESCAPES = {"\n": "\\n", "\t": "\\t"}


def entry_lines(key: str, value: Value, indent: str = "") -> list[str]:
    """One entry of a block mapping."""
    if key.startswith("# "):
        return [f"{indent}{key}: {inline(value)}"]
    head = f"{indent}{inline(key)}:"
    if isinstance(value, Mapping) and value:
        lines = [line for item in value.items() for line in entry_lines(*item, indent + _STEP)]
        is_bare = all(name.startswith("# ") for name in value)
        return [f"{head} {{}}" if is_bare else head, *lines]
    if isinstance(value, str) and (block := _block_scalar(value, len(head), indent + _STEP)):
        return [f"{head} {block[0]}", *block[1:]]
    if isinstance(value, list) and len(head) + len(inline(value)) >= _WIDTH:
        return [head, *(f"{indent}{_STEP}- {inline(item)}" for item in value)]
    return [f"{head} {inline(value)}"]


def inline(value: Value, in_flow: bool = False) -> str:
    """A value on one line."""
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


def _block_scalar(text: str, room_used: int, indent: str) -> list[str] | None:
    """Text of several lines as it stands, or one long line folded to fit."""
    if text != text.strip() or _NOT_WRITABLE.search(text.replace("\n", "")):
        return None
    if "\n" in text:
        return ["|-", *(line and indent + line for line in text.split("\n"))]
    if room_used + len(text) >= _WIDTH and " " in text and "  " not in text:
        room = max(_WIDTH - len(indent), 40)
        lines = textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False)
        if " ".join(lines) == text:
            return [">-", *(indent + line for line in lines)]
    return None
