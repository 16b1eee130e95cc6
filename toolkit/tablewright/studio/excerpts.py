"""Findings and long lists, as the pages show them."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Generic, TypeVar

from tablewright.api.drawing import is_about_a_map
from tablewright.api.subjects import is_about, section_at
from tablewright.api.types import Finding, Pack

_MOST_SUBJECTS = 6
_FORMS = ("scenarios", "decks", "state", "kinds")

Item = TypeVar("Item")


class Pages(Generic[Item]):
    """One page's worth of a long list."""

    def __init__(self, items: Sequence[Item], number: int, size: int) -> None:
        self.total = len(items)
        self.last = max(-(-self.total // size), 1)
        self.number = min(max(number, 1), self.last)
        self.items = items[(self.number - 1) * size : self.number * size]


def finding_key(finding: Finding) -> str:
    """A name that lasts while the lines above the finding are edited."""
    return sha256(repr((finding.code, finding.message, finding.subjects)).encode()).hexdigest()[:12]


def subject_links(
    pack: Pack | None, finding: Finding, has_forms: bool = False
) -> Iterator[tuple[str, str, dict[str, str]]]:
    """The name, the page and the query of each thing that a finding is about."""
    for subject in finding.subjects[:_MOST_SUBJECTS] if pack else ():
        assert pack
        home = section_at(pack, finding.where) or ""
        map_id, _, name = subject.partition(".")
        if is_about_a_map(finding) and map_id in pack.maps:
            space = {} if finding.code == "broken-portal" else {"space": name}
            yield subject, "/maps", {"map": map_id, **space}
        elif subject in pack.maps and is_about(pack, finding, "maps", subject):
            yield subject, "/maps", {"map": subject}
        elif subject in pack.paragraphs:
            yield subject, "/story", {"paragraph": subject}
        elif subject in pack.cards and is_about(pack, finding, "cards", subject):
            yield pack.cards[subject].name or subject, "/cards", {"card": subject}
        elif subject in pack.state and pack.paragraphs:
            yield subject, "/story", {"status": subject}
        elif has_forms and home in _FORMS and subject in pack.definitions[home]:
            yield subject, "/scenarios", {"section": home, "id": subject}
