"""Bytes to text, in whichever encoding the author's program saved them."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from tablewright.source.findings import Finding, InputError, Location, Report, UsageError

# What editors and spreadsheet programs save. Rarer rivals would only win by chance, and some,
# such as UTF-7, would find letters of their own in plain ASCII.
_CANDIDATES = (
    *("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp850", "cp852", "cp866", "mac-roman", "iso8859-1", "iso8859-2", "koi8-r"),
    *("cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
# Python has other codecs, such as `punycode` and `zlib`, that no text file is saved in.
_NAMEABLE = re.compile(r"utf-(8|16|32)|cp|iso8859|mac|koi8|tis|euc|shift|gb|big5")
_MARKED = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_GUESSED_WORD = re.compile(r"\b[a-zA-Z]{0,20}+[^\0-\x7f]\w{0,20}|[^\0-\x7f]\w{0,20}")
_HOW_TO_SETTLE = (
    "Save the file as UTF-8 (in a spreadsheet program, 'CSV UTF-8'), "
    "or give the `encoding` of a sheet or an import."
)


def decode(data: bytes, path: Path, report: Report, encoding: str | None = None) -> str:
    """The text of a file, with `\\n` for every line end. An encoding that is a guess is noted.

    `encoding` overrules a guess. Unicode is no guess, so a file may safely be saved again as UTF-8.
    """
    data = data.removeprefix(codecs.BOM_UTF8)
    found = _detect(data)
    used = found if found and found.startswith("utf") else encoding or found or "utf-8"
    # Zeros at the end are padding, but in a few bytes they may be UTF-16 too short to be known.
    padding = "\x1a\0" if len(data) > 8 else "\x1a"
    text = _decode_as(used, data, path).lstrip("\ufeff").rstrip(padding)
    _refuse_binary(text, path)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    is_guess = not (encoding or used.startswith("utf") or text.isascii())
    if is_guess and (word := _GUESSED_WORD.search(text)):
        report.note(
            "guess",
            f"This file is not in UTF-8, so it was read as {used.replace('-', '_')}, "
            f"which gives {word[0]!r}.",
            Location(path, text.count("\n", 0, word.start()) + 1),
            hint=f"Do its letters look wrong? {_HOW_TO_SETTLE}",
        )
    return text


def encode_like(text: str, saved: bytes, path: Path) -> bytes:
    """`text` in the encoding of `saved`. A line that both have keeps its own line end."""
    encoding = next((name for name in _MARKED if saved.startswith("\ufeff".encode(name))), None)
    mark = "\ufeff" if encoding else ""
    found = encoding or _detect(saved) or "ascii"
    encoding = "utf-8" if found == "ascii" else found
    old = _LINE.findall(saved.decode(encoding).removeprefix(mark))
    ends = Counter(end for _, end in old if end)
    usual = max(ends, key=ends.__getitem__, default="\n")
    lines = _LINE.findall(text)
    new = [line + (end and usual) for line, end in lines]
    if len(ends) > 1:
        matcher = SequenceMatcher(None, [line for line, _ in old], [line for line, _ in lines])
        for was, now, size in matcher.get_matching_blocks():
            for step in range(size):
                if old[was + step][1] and lines[now + step][1]:
                    new[now + step] = "".join(old[was + step])
    with suppress(UnicodeEncodeError):
        content = (mark + "".join(new)).encode(encoding)
        if decode(content, path, Report()) == text:
            return content
    message = f"This file is saved as {encoding}, in which this text would not read back the same."
    raise _unreadable(message, Location(path), "Save the file as UTF-8, or retype the text.")


def _detect(data: bytes) -> str | None:
    import chardet

    return chardet.detect(
        data.removesuffix(b"\x1a"),  # DOS programs end a file with Ctrl-Z.
        max_bytes=len(data) + 1,
        include_encodings=_CANDIDATES,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]


def is_encoding(name: str) -> bool:
    try:
        return bool(_NAMEABLE.match(codecs.lookup(name).name))
    except (LookupError, ValueError):
        return False


def unknown_encoding(name: str) -> UsageError:
    hint = "Use a name such as cp1252 (Windows), mac_roman, cp850 (DOS), cp1251 or shift_jis."
    return UsageError(f"There is no encoding called '{name}'.", hint)


def _decode_as(encoding: str, data: bytes, path: Path) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"This file is not {encoding} text from here on. It may be damaged."
        raise _unreadable(message, Location(path, line), _HOW_TO_SETTLE) from None


def _refuse_binary(text: str, path: Path) -> None:
    start = text[:8000]
    if "\0" in text or len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise _unreadable(
            "This is not a text file, or it is damaged: it holds codes that are not characters.",
            Location(path, text.count("\n", 0, max(text.find("\0"), 0)) + 1),
            "Open it in the program that made it, and save it as plain text in UTF-8.",
        )


def _unreadable(message: str, where: Location, hint: str) -> InputError:
    code = "yaml" if where.path.suffix.lower() in (".yaml", ".yml") else "sheet"
    return InputError(Finding(code, "error", message, where, (), hint))
