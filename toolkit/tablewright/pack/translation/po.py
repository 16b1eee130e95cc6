"""Reads a gettext PO file into polib's entries, each with the line of its `msgstr`.

Neither polib's parser nor Babel's is used. Both silently drop the last letter of a string that has
no closing quote, and leave `\\303\\251` unread: each would lose a translator's words.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import polib

from tablewright.source.decoding import decode, is_encoding
from tablewright.source.files import is_inside, read_bytes
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.merge_markers import MARKER, marker_finding, refuse_merge_markers

_LINE = re.compile(r"^.*", re.MULTILINE)
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d{1,2}\])?)(?![\w\[])\s*(.*)")
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"\s*+')
_ESCAPE = re.compile(r"((?:\\[0-7]{3}|\\x[0-9a-fA-F]{2})+)|\\(.)")
_ESCAPED = dict(zip('ntrvbfa"\\', '\n\t\r\v\b\f\a"\\', strict=True))
# Every header that we write says UTF-8, and still does after an editor has saved it otherwise.
_OLDER_CHARSET = re.compile(rb"Content-Type:[^\n]{0,80}?charset=(?!(?i:utf))([\w-]{1,30})")
_MOST_FAULTS = 20
_QUOTES_HINT = 'Start and end each line\'s text with a straight ", and write \\" for one within it.'


@dataclass(slots=True)
class _PartialEntry:
    parts: dict[str, list[str]] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    is_obsolete: bool = False
    #: Those of its latest keyword, and of its first `msgstr`.
    line: int = 0
    translated_at: int = 0


def read_po(path: Path, folders: Iterable[Path], report: Report) -> polib.POFile:
    """InputError lists what is wrong with it. It must lie within these folders."""
    if not (is_inside(path, folders) and path.is_file()):
        message = "This is a link that leads out of the pack, or it is not a plain file."
        raise InputError(_fault(message, Location(path), "Copy the file itself into the pack."))
    try:
        data = read_bytes(path)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        raise InputError(_fault(message, Location(path), "See that you may open it.")) from None
    if data[:4] in (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde"):
        hint = "Use the .po file that it was made from."
        raise InputError(_fault("This is a compiled .mo file.", Location(path), hint))
    stated = _OLDER_CHARSET.search(data[:20_000])
    encoding = stated[1].decode() if stated and is_encoding(stated[1].decode()) else None
    text = decode(data, path, report, encoding)
    refuse_merge_markers(text, path, "catalogue")
    return _Reader(path).read(text)


def _fault(message: str, where: Location, hint: str) -> Finding:
    return Finding("catalogue", "error", message, where, (), hint)


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path, self._file = path, polib.POFile(wrapwidth=79)
        self._faults: list[Finding] = []
        self._draft, self._open = _PartialEntry(), ""
        self._has_header = False

    def read(self, text: str) -> polib.POFile:
        for number, found in enumerate(_LINE.finditer(text), 1):
            if line := found[0].strip().lstrip("\ufeff"):
                self._line(line, number)
            if len(self._faults) >= _MOST_FAULTS:
                break
        if self._draft.parts.keys() & {"msgctxt", "msgid"}:
            self._finish()
        if self._faults:
            raise InputError(*self._faults)
        self._file.header = "\n".join(filter(None, [self._file.header, *self._draft.comments]))
        return self._file

    def _line(self, line: str, number: int) -> None:
        is_obsolete = line.startswith("#~")
        if is_obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].lstrip()
        prefix = ""
        if line.startswith("#|"):
            prefix, line = "previous_", line[2:].lstrip()
        if keyword := _KEYWORD.match(line):
            self._begin(prefix + keyword[1], number)
            self._draft.is_obsolete |= is_obsolete
            self._strings(keyword[2], number)
        elif line.startswith('"') and self._open:
            self._strings(line, number)
        elif line.startswith("#") or is_obsolete or prefix:
            self._comment(line.removeprefix("#"))
        elif MARKER.match(line):
            self._faults.append(marker_finding("catalogue", Location(self._path, number)))
        else:
            hint = f"Lines start with msgctxt, msgid, msgstr, # or a quote. {_QUOTES_HINT}"
            self._refuse(f"'{line[:40]}' is not part of any entry.", number, hint)

    def _comment(self, text: str) -> None:
        if self._draft.translated_at:
            self._finish()
        if text.startswith(","):
            self._draft.flags += filter(None, map(str.strip, text[1:].split(",")))
        elif not text.startswith((".", ":")):  # Each export writes these afresh.
            self._draft.comments.append(text.removeprefix(" "))

    def _begin(self, keyword: str, number: int) -> None:
        is_translation = keyword.startswith("msgstr")
        starts_entry = not is_translation and keyword != "msgid_plural"
        if starts_entry and self._draft.parts.keys() & {"msgid", keyword}:
            self._finish()
        draft = self._draft
        if not starts_entry and (keyword in draft.parts or "msgid" not in draft.parts):
            hint = "Each entry has one msgid, and then one msgstr."
            self._refuse(f"This {keyword} has no msgid of its own.", number, hint)
            draft.parts.setdefault("msgid", [])
        draft.parts[keyword], draft.line, self._open = [], number, keyword
        if is_translation:
            draft.translated_at = draft.translated_at or number

    def _strings(self, text: str, number: int) -> None:
        at = 0
        while at < len(text) and not (at and text[at] == "#"):
            string = _STRING.match(text, at)
            if string is None:
                cause = (
                    "has a quote inside it, or words after its end"
                    if at
                    else "has no closing quote"
                    if text[0] == '"'
                    else "does not start with a straight quote"
                )
                self._refuse(f"This text {cause}.", number, _QUOTES_HINT)
                return
            self._draft.parts[self._open].append(_ESCAPE.sub(_unescaped, string[1]))
            at = string.end()

    def _finish(self) -> None:
        draft, self._draft, self._open = self._draft, _PartialEntry(), ""
        if not draft.translated_at:
            hint = 'Add `msgstr ""` under it. If the file ends here, it may have been cut short.'
            self._refuse("This entry has no msgstr.", draft.line, hint)
            return
        texts = {keyword: "".join(pieces) for keyword, pieces in draft.parts.items()}
        plurals = {int(key[7:-1]): texts.pop(key) for key in list(texts) if key.endswith("]")}
        comment = "\n".join(draft.comments)
        is_header = not (texts["msgid"] or "msgctxt" in texts or draft.is_obsolete)
        if is_header and not self._has_header:
            facts = (line.partition(":") for line in texts.get("msgstr", "").split("\n"))
            self._file.metadata = {key.strip(): text.strip() for key, colon, text in facts if colon}
            self._file.header, self._has_header = comment, True
        elif not is_header:
            entry = polib.POEntry(
                msgstr_plural=plurals, tcomment=comment, flags=draft.flags, **texts
            )
            entry.obsolete, entry.linenum = draft.is_obsolete, draft.translated_at
            self._file.append(entry)

    def _refuse(self, message: str, number: int, hint: str) -> None:
        self._faults.append(_fault(message, Location(self._path, number), hint))


def _unescaped(escape: re.Match[str]) -> str:
    """What C does not know, such as Markdown's `\\*`, stays as typed."""
    if escape[2]:
        return _ESCAPED.get(escape[2], escape[0])
    codes = escape[1].split("\\")[1:]
    data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) % 256 for code in codes)
    return data.decode(errors="replace")
