"""The limits of the options that jobs take, and the checks that several share."""

from collections.abc import Collection

from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest

MOST_BLEED = 10
#: A simulated game that is longer counts as endless, unless another limit is given.
MOST_CHOICES = 10_000


def one_of(what: str, given: str, known: Collection[str]) -> str:
    if given.lower() not in known:
        raise UsageError(f"There is no {what} called '{given}'.", suggest(given, known))
    return given.lower()


def checked_bleed(bleed: float) -> float:
    if not 0 <= bleed <= MOST_BLEED:
        hint = f"Use 0 to {MOST_BLEED} mm. Most printers ask for 3."
        raise UsageError(f"A bleed of {bleed:g} mm is out of range.", hint)
    return float(bleed)
