"""A made-up translation into Cyrillic letters, in which any word left behind stands out."""

import re
from string import ascii_lowercase, ascii_uppercase

from tablewright.pack.translation.merging import catalogue_of
from tablewright.source.findings import Report

_LETTERS = "абцдефгхийклмнопярстувшжыз"
_TABLE = str.maketrans(ascii_lowercase + ascii_uppercase, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(<[\w{} .-]+>|\{\{.*?\}\}|\{%.*?%\}|\[\]\([\w.-]+\))", re.DOTALL)
_QUOTED = re.compile(r"(==|!=|in \[[^\]]*?)?\s*'[^']*'")


def cyrillic(text):
    pieces = _KEPT.split(text)
    pieces[::2] = (piece.translate(_TABLE) for piece in pieces[::2])
    pieces[1::2] = (_QUOTED.sub(_printed, piece) for piece in pieces[1::2])
    return "".join(pieces)


def _printed(quoted):
    return quoted[0] if quoted[1] else quoted[0].translate(_TABLE)


def write_catalogue(pack, lang="ru", translate=lambda entry: cyrillic(entry.msgid)):
    path = pack.folder / "translations" / f"{lang}.po"
    catalogue = catalogue_of(pack, lang, path, Report())
    for entry in catalogue:
        entry.msgstr = translate(entry) or ""
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(str(catalogue).encode())
    return path
