"""The rows of a range table: `3`, `0-2`, `5+`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tablewright.program.types import Range
from tablewright.source import limits
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap

_RANGE = re.compile(r"(-?\d{1,13})\s*(?:(\+)|(?:[-–—]|\.\.|to)\s*(-?\d{1,13}))?", re.ASCII)


def parse_range(text: str) -> Range | None:
    match = _RANGE.fullmatch(text.strip())
    if not match:
        return None
    low = int(match[1])
    high = limits.NUMBER if match[2] else int(match[3] or low)
    return Range(low, high) if low <= high else None


def read_ranges(table: YamlMap, report: Report, subject: str) -> dict[str, Range]:
    """The range of each readable key. Gaps, overlaps and other keys are `bad-table`."""
    ranges = {}
    for key in table:
        if span := parse_range(key):
            ranges[key] = span
        else:
            hint = "Write one number, a span from low to high such as 1-3, or 4+ for 4 and up."
            report.error(
                "bad-table", f"'{key}' is no range.", table.key_at(key), subject, hint=hint
            )
    if len(ranges) == len(table):
        for message, where, hint in _faults(table, ranges):
            report.error("bad-table", message, where, subject, hint=hint)
    return ranges


def _faults(table: YamlMap, ranges: dict[str, Range]) -> Iterator[tuple[str, Location, str]]:
    rows = sorted(ranges, key=ranges.__getitem__)
    furthest = rows[0] if rows else ""
    for previous, key in pairwise(rows):
        furthest = max(furthest, previous, key=lambda row: ranges[row].high)
        covered, row = ranges[furthest].high, ranges[key]
        if row.low <= covered:
            shared = Range(row.low, min(covered, row.high))
            message = f"The rows {furthest} and {key} both cover {shared}."
            yield message, table.key_at(key), "Shorten one, so that each number has one row."
        elif row.low > covered + 1:
            message = f"No row covers {Range(covered + 1, row.low - 1)}."
            yield message, table.key_at(key), f"Widen {furthest} or {key}, or add a row between."
