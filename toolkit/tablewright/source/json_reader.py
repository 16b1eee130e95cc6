"""Reads a JSON file in any encoding, and refuses one that would not fit in memory."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablewright.source import limits
from tablewright.source.decoding import decode
from tablewright.source.files import read_bytes
from tablewright.source.findings import Finding, InputError, Location, Report


def read_text(path: Path, code: str, report: Report, encoding: str | None = None) -> str:
    """A file that is not text gives a finding with this code."""
    data = read_bytes(path)
    try:
        return decode(data, path, report, encoding)
    except InputError as error:
        raise InputError(*(replace(finding, code=code) for finding in error.findings)) from None


def load_json(text: str, path: Path) -> Any:
    """As `json.loads`, within the limits."""
    where, hint = Location(path), "It may be damaged. Bring back an earlier copy."
    for count, most, what in (
        (text.count(","), limits.JSON_VALUES, "values"),
        (text.count("[") + text.count("{"), limits.JSON_BRACKETS, "lists and objects"),
    ):
        if count > most:
            raise limits.LimitError(f"This file is past the limit of {most:,} {what}.", where, hint)
    try:
        return json.loads(text)
    except RecursionError:
        raise json.JSONDecodeError("Nested too deeply", text, 0) from None


def parse_json(text: str, path: Path, code: str, hint: str) -> Any:
    where = Location(path)
    try:
        return load_json(text, path)
    except json.JSONDecodeError as error:
        where = Location(path, error.lineno, error.colno)
        ended = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it stops part-way" if ended else "it is not valid JSON here"
    except ValueError:
        cause = "a number in it is far too long"
    raise InputError(Finding(code, "error", f"This file is damaged: {cause}.", where, (), hint))
