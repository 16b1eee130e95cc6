"""Findings that one sure change will mend."""

import re
from typing import NamedTuple

from tablewright.api.excerpts import Sources
from tablewright.api.renaming import errors_of, load_unsaved
from tablewright.exchange.editing.edits import Edit, StaleEditError
from tablewright.exchange.editing.files import Files
from tablewright.exchange.editing.respelling import PROSE_KEYS, whole_word
from tablewright.exchange.yaml_text import YamlText
from tablewright.exchange.yaml_writing import inline
from tablewright.source.findings import Finding, UsageError

_ONE_GUESS = re.compile(r"Did you mean '([\w./-]+)'\?")
_OPERATOR = re.compile(r"(?:To compare, w|W)rite `?([=<>]=|and|or)`?(?: in small letters)?\.")
_QUOTED_COLOUR = re.compile(r'Put it in quotes: `\w+: ("#\w+")`\.')
_QUOTED_WORD = re.compile(r"'([^' ]+)'")
# With a comment, or a mark that may start a block or a list, what was meant is not sure.
_PROSE_LINE = re.compile(rf"([ -]*)(?:{'|'.join(PROSE_KEYS)}): +([^|>\s-](?:(?! #).)*?) *")


class Fix(NamedTuple):
    column: int
    old: str
    new: str

    @property
    def only_quotes(self) -> bool:
        return self.new[0] in "'\""


def fix_for(finding: Finding, sources: Sources) -> Fix | None:
    """Only where there is one thing that can have been meant."""
    where, hint = finding.where, finding.hint or ""
    line = sources.line(where.path, where.line)
    marked = line[where.column - 1 :][: where.width]
    if colour := _QUOTED_COLOUR.fullmatch(hint):
        return Fix(where.column, marked, colour[1]) if marked in colour[1] else None
    if finding.code == "yaml":
        is_unquoted = finding.severity == "error" and "the whole value in" in hint
        return _quoting(line, sources.line(where.path, where.line + 1)) if is_unquoted else None
    if operator := _OPERATOR.fullmatch(hint):
        # In `a&&b`, a word would run into its neighbours.
        is_apart = f" {marked} " in line[max(where.column - 2, 0) :][: where.width + 2]
        is_sure = f"'{marked}'" in finding.message and (is_apart or not operator[1].isalpha())
        return Fix(where.column, marked, operator[1]) if is_sure else None
    guess = _ONE_GUESS.match(hint)
    if guess and f"'{marked}'" in finding.message:
        return Fix(where.column, marked, guess[1])
    if guess and (named := _QUOTED_WORD.search(finding.message)) and "{{" in marked:
        uses = [*whole_word(named[1]).finditer(marked)]
        return Fix(where.column + uses[0].start(), named[1], guess[1]) if len(uses) == 1 else None
    return None


def _quoting(line: str, following: str) -> Fix | None:
    """For prose on one line, such as a verse that opens with speech."""
    prose = _PROSE_LINE.fullmatch(line)
    if prose is None or following.startswith(" " * (len(prose[1]) + 1)):
        return None
    quoted = inline(prose[2])
    return Fix(prose.start(2) + 1, prose[2], quoted) if quoted != prose[2] else None


def make_fix(files: Files, edit: Edit) -> None:
    """The path is a line and a column, `value` the text there, and `to` that for its place."""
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
        is_unread = finding.code == "yaml" and finding.where[:2] == (path, edit.path[0])
        if is_unread or finding.where[:3] == (path, *edit.path):
            raise UsageError(f"That would not mend it. {finding.message}", "Nothing was changed.")
