"""Which thing a finding is about, where things of several sorts have the same id."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.source.findings import Finding, Location

# What is found in a layout is about the cards that use it.
_CARD_SECTIONS = ("cards", "layouts")


def section_at(pack: Pack, where: Location) -> str | None:
    """That of the definition which a place is in. Encounters count as cards."""
    starts = _starts(pack).get(where.path, [])
    index = bisect_right(starts, where.line, key=lambda start: start[0])
    return starts[index - 1][1] if index else None


def is_about(pack: Pack, finding: Finding, section: str, id_: str) -> bool:
    """For one of its subjects. One that is written in neither is taken to be no card's."""
    sections = [name for name, definitions in pack.definitions.items() if id_ in definitions]
    sections += ["cards"] if id_ in pack.cards else []
    if not set(sections) - {section}:
        return True
    home = section_at(pack, finding.where)
    home = "cards" if home in _CARD_SECTIONS and "cards" in sections else home
    return home == section if home in sections else section != "cards"


def faults_in(pack: Pack, findings: Iterable[Finding], section: str) -> dict[str, list[Finding]]:
    """By id, the errors and then the warnings about each definition of a section."""
    faults = defaultdict(list)
    for finding in sorted(findings, key=lambda finding: finding.severity):
        for id_ in finding.subjects if finding.severity != "note" else ():
            if is_about(pack, finding, section, id_):
                faults[id_].append(finding)
    return dict(faults)


@lru_cache(maxsize=1)
def _starts(pack: Pack) -> dict[Path, list[tuple[int, str]]]:
    starts = defaultdict(list)
    for section, definitions in pack.definitions.items():
        for definition in definitions.values():
            starts[definition.where.path].append((definition.where.line, section))
    for card in pack.cards.values():
        if card.role != "place":
            starts[card.where.path].append((card.where.line, "cards"))
    return {path: sorted(found) for path, found in starts.items()}
