"""Findings that one change of a word will mend."""

import re
from typing import NamedTuple

from tablewright.api.excerpts import Sources
from tablewright.api.renaming import errors_of, load_unsaved
from tablewright.exchange.editing.edits import Edit, StaleEditError
from tablewright.exchange.editing.files import Files
from tablewright.exchange.yaml_text import YamlText
from tablewright.source.findings import Finding, UsageError

_ONE_GUESS = re.compile(r"Did you mean '([\w./-]+)'\?")


class Fix(NamedTuple):
    old: str
    new: str


def fix_for(finding: Finding, sources: Sources) -> Fix | None:
    """Only where the hint has one guess, and the finding marks the very word that it names."""
    guess = _ONE_GUESS.fullmatch(finding.hint or "")
    lines = sources.around(finding.where, 0) if guess else []
    if guess and lines and f"'{lines[0].marked}'" in finding.message:
        return Fix(lines[0].marked, guess[1])
    return None


def make_fix(files: Files, edit: Edit) -> None:
    """The path is a line and a column, `value` the word there, and `to` the one for its place."""
    path, old = files.named(edit.file, (".yaml", ".yml")), str(edit.value)
    text = files.text(path)
    starts = YamlText(path, text).line_starts
    match edit.path:
        case (int(line), int(column)) if 0 < line <= len(starts) and column > 0:
            start = starts[line - 1] + column - 1
        case _:
            start = len(text)
    if not text.startswith(old, start):
        raise StaleEditError(f"'{old}' is no longer there.", "Nothing was changed.")
    files.write(path, f"{text[:start]}{edit.to}{text[start + len(old) :]}")
    for finding in load_unsaved(files, errors_of)[1]:
        if finding.where[:3] == (path, *edit.path):
            raise UsageError(f"That would not mend it. {finding.message}", "Nothing was changed.")
