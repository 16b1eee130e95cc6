"""Where a finding is: its file's name, its cell or its line, and its place in the order."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tablewright.source.decoding import decode
from tablewright.source.files import SHEET_SUFFIXES, is_inside, read_bytes
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.spelling import column_name

YAML_SUFFIXES = (".yaml", ".yml")

_LINE_END = re.compile("[\n\x85\u2028\u2029]")  # As the YAML parser counts them.


def relative_name(path: Path, folder: Path) -> str:
    """`path` as seen from `folder`, with forward slashes."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On Windows, there is no way from one drive to another.
        return path.as_posix()


def shown_name(path: Path, folder: Path) -> str:
    """The name by which to open the file from here or, if it is far off, its name in the pack."""
    path = path.absolute()
    for base in (Path.cwd(), folder):
        if path.is_relative_to(base):
            return relative_name(path, base)
    return str(path)


def in_order(findings: Iterable[Finding], folder: Path) -> list[Finding]:
    """By file, line and code."""
    name = cache(lambda path: relative_name(path, folder))
    return sorted(
        findings, key=lambda f: (name(f.where.path), f.where.line, f.code, f.where.column)
    )


def cell_name(where: Location) -> str | None:
    """`C7`, for a place in a spreadsheet."""
    if where.path.suffix.lower() not in SHEET_SUFFIXES:
        return None
    return f"{column_name(where.column - 1)}{where.line}"


def source_lines(path: Path, folder: Path) -> list[str]:
    """A YAML file's lines. None are given of a file that a link reaches outside the pack."""
    try:
        # `folder` may be only the current one, which holds more than the pack.
        is_near = is_inside(path, [folder]) and is_inside(path, [path.parent.resolve()])
        is_own = is_near or path.resolve() == Path(os.path.normpath(path))
        if is_own and path.suffix.lower() in (*YAML_SUFFIXES, ".po", ".md") and path.is_file():
            return _LINE_END.split(decode(read_bytes(path), path, Report()))
    except (InputError, OSError, RuntimeError):
        pass  # The finding says what is wrong with the file, and is given without its line.
    return []
