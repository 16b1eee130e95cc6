"""What a pack knows of its authors' likely slips: its `slips` section, and its printed names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tablewright.source.findings import Finding
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import as_words

_NAMING_FAULTS = ("schema", "unknown-reference", "bad-expression")


class Slips:
    def __init__(
        self, taught: Mapping[str, YamlMap], named: Sequence[Mapping[str, YamlMap]]
    ) -> None:
        """`named` are definitions by id that may have a `name`, such as cards and state."""
        self._taught, self._named = taught, named

    @cached_property
    def _meanings(self) -> dict[str, list[str]]:
        meanings: dict[str, list[str]] = defaultdict(list)
        for id_, slip in self._taught.items():
            for written in slip.get("written_as", ()):
                meanings[as_words(written)].append(id_)
        for id_, node in (entry for section in self._named for entry in section.items()):
            name = as_words(str(node.get("name") or id_))
            for written in dict.fromkeys((name, name.removeprefix("the "), as_words(id_))):
                meanings[written].append(id_)
        return dict(meanings)

    def meant_by(self, written: str) -> list[str]:
        """The names that these words may stand for. Not all need have a meaning where they are."""
        return self._meanings.get(as_words(written), [])

    def owners_in(self, places: Iterable[str]) -> list[str]:
        """Whom a player's field belongs to in any of these places, if that is not just `you`."""
        places = set(places)
        return [i for i, slip in self._taught.items() if places & {*slip.get("whose_in", ())}]

    def with_own_hint(self, finding: Finding) -> Finding:
        """The finding, with a slip's own `hint` if it is about one of that slip's words."""
        if finding.code in _NAMING_FAULTS:
            for slip in self._taught.values():
                words = slip.get("written_as", ()) if "hint" in slip else ()
                if any(f"'{word}'" in finding.message for word in set(words) - {*finding.subjects}):
                    return replace(finding, hint=slip["hint"])
        return finding
