"""The ids that a pack's RULES.md gives to its rules."""

import re
from collections.abc import Sequence
from pathlib import Path

from tablewright.source.decoding import decode
from tablewright.source.files import is_inside, read_bytes
from tablewright.source.findings import InputError, Location, Report

_RULE = re.compile(r"^[ \t]*[-*+][ \t]+`([\w.-]+)`", re.MULTILINE)


def read_rule_ids(folders: Sequence[Path], report: Report) -> list[str] | None:
    """The ids in the first of these folders to have a RULES.md, or None if none has."""
    paths = (path for folder in folders for path in sorted(folder.glob("[Rr]*.[Mm][Dd]")))
    for path in paths:
        if path.name.lower() == "rules.md" and is_inside(path, folders) and path.is_file():
            try:
                return _RULE.findall(decode(read_bytes(path), path, report))
            except InputError as error:
                report.add(*error.findings)
            except OSError as error:
                message = f"This file cannot be read: {error.strerror}."
                report.error("yaml", message, Location(path), hint="Check that you may open it.")
            return []
    return None
