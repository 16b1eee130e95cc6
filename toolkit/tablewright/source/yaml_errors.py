"""Says what a YAML syntax error means to an author, and mends the line so reading can go on."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import yaml

from tablewright.source.findings import Finding, Location
from tablewright.source.merge_markers import MARKER, marker_finding

_ENTRY = re.compile(r"""(\s*+(?:- ++)*+[^\s:#{\["'][^:#]*+: +|\s*+(?:- +)+)(\S.*)""")
_BARE_STEP = re.compile(r"( *+)- (\w(?:[^:#\n]*[^:#\s])?)[ \r]*+\n\1  \w++:")
QUOTE_HINT = 'Put the whole value in "double quotes".'
_SPECIAL_STARTS = {
    "*": "an alias",
    "&": "an anchor",
    "[": "a list",
    "{": "a set of keys",
    "|": "a block of lines",
    ">": "a block of lines",
    "-": "a list",
    **dict.fromkeys("@`%,?", "one of its own marks"),
}
_ALIGN = "Line it up with the keys beside it, and check that each key has a colon and a space."


class Diagnosis(NamedTuple):
    finding: Finding
    #: The same text with the fault mended, where its cause is plain.
    mended: str | None


def diagnose(error: yaml.MarkedYAMLError, text: str, path: Path) -> Diagnosis:
    lines = text.split("\n")
    problem, context = error.problem or "", error.context or ""
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    index = min(mark.line, len(lines) - 1) if mark else 0
    line, column = lines[index], mark.column if mark else 0

    def found(message: str, hint: str, mended_line: str | None = None) -> Diagnosis:
        finding = Finding("yaml", "error", message, Location(path, index + 1, column + 1), (), hint)
        if mended_line is None:
            return Diagnosis(finding, None)
        return Diagnosis(finding, "\n".join([*lines[:index], mended_line, *lines[index + 1 :]]))

    if MARKER.match(line):
        finding = marker_finding("yaml", Location(path, index + 1))
        return found(finding.message, finding.hint or "", "")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return found("This line is indented with a tab.", "YAML indents with spaces only.")
    if line.startswith("```"):
        message = (
            "This line is a Markdown fence, which came with text copied from a page or a chat."
        )
        return found(message, "Delete it.", "")
    if "escape" in problem or "hexdecimal" in problem:
        message = "Inside double quotes a backslash starts a special character."
        hint = "Use / in paths, or put the value in 'single quotes'."
        return found(message, hint, line.replace("\\", "/"))
    if "quoted" in context:
        return found("This quotation mark is never closed.", "Add the closing one.")
    if bare := _BARE_STEP.match("\n".join(lines[index - 1 : index + 1])):
        message = f"'{bare[2]}', on the line above, has a key under it but no colon."
        finding = found(message, f"Write `- {bare[2]}:`.").finding
        mended = [*lines[: index - 1], f"{bare[1]}- {bare[2]}:", *lines[index:]]
        return Diagnosis(finding, "\n".join(mended))
    entry = _ENTRY.fullmatch(line)
    if entry and column >= entry.end(1) and (cause := _value_cause(entry[2], problem, context)):
        return found(*cause, entry[1] + json.dumps(entry[2], ensure_ascii=False))
    if "flow" in context:
        hint = "Close it, or put any value inside that holds : , [ ] { or } in double quotes."
        return found("YAML cannot find where this bracket closes.", hint)
    if "simple key" in context:
        return found("This line has no colon and space after its key.", "Write it as `key: value`.")
    if "mapping values" in problem or "expected key" in problem or "'-' indicator" in problem:
        return found("This line does not fit with the one above it.", _ALIGN)
    return found(f"YAML cannot read this: it {problem}.".replace("it found", "found"), QUOTE_HINT)


def _value_cause(value: str, problem: str, context: str) -> tuple[str, str] | None:
    first = value[0]
    if first in "[{" and "flow" in context:
        return None
    if first in "\"'":
        hint = "Wrap the whole value in the other kind of quotes, or write it under `key: |`."
        return "YAML ends this value at its closing quotation mark.", hint
    if first in _SPECIAL_STARTS:
        return (
            f"YAML takes a value that starts with {first} for {_SPECIAL_STARTS[first]}.",
            QUOTE_HINT,
        )
    if "mapping values" in problem:
        return "YAML takes a colon and a space for the start of another key.", QUOTE_HINT
    return None
