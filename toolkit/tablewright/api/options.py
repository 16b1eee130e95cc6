"""Checks on the options that more than one command takes."""

from collections.abc import Collection

from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest

MOST_BLEED = 10


def one_of(what: str, given: str, known: Collection[str]) -> str:
    if given.lower() not in known:
        raise UsageError(f"There is no {what} called '{given}'.", suggest(given, known))
    return given.lower()


def checked_bleed(bleed: float) -> float:
    if not 0 <= bleed <= MOST_BLEED:
        hint = f"Use 0 to {MOST_BLEED} mm. Most printers ask for 3."
        raise UsageError(f"A bleed of {bleed:g} mm is out of range.", hint)
    return float(bleed)
