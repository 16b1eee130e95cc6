"""The lines that git leaves in a file when it cannot merge two people's changes."""

import re
from pathlib import Path

from tablewright.source.findings import Finding, InputError, Location

#: Any one marker, for a line that is already known to be faulty.
MARKER = re.compile(r"(?:<{7}|={7}|>{7}|\|{7})(?: |$)")
_OPENING = re.compile(r"^<{7} .*", re.MULTILINE)


def marker_finding(code: str, where: Location) -> Finding:
    message = "This line is a merge marker: git has left a merge conflict here for you to settle."
    hint = "Keep the lines that you want, and delete the <<<<<<<, ======= and >>>>>>> lines."
    return Finding(code, "error", message, where._replace(column=1, width=7), (), hint)


def refuse_merge_markers(text: str, path: Path, code: str) -> None:
    if "<<<<<<< " in text and (opening := _OPENING.search(text)):
        line = text.count("\n", 0, opening.start()) + 1
        raise InputError(marker_finding(code, Location(path, line)))


def first_versions(text: str) -> tuple[str, list[int]]:
    """The text with only the first version of each conflict, and the line on which each starts."""
    lines, starts, side = text.split("\n"), [], ""
    for index, line in enumerate(lines):
        if _OPENING.match(line):
            starts.append(index + 1)
        is_marker = bool(_OPENING.match(line) or (side and MARKER.match(line)))
        side = line[0] if is_marker else side
        if is_marker or side in ("=", "|"):
            lines[index] = ""
        side = "" if side == ">" else side
    return "\n".join(lines), starts
