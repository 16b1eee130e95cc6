"""Ids for what a story names, and the passage that a link means."""

import re
import unicodedata
from collections.abc import Iterable

from tablewright.exchange.twine.story import TwinePassage, name_key
from tablewright.source.findings import Report

_LONGEST = 48
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def slug(name: str, fallback: str) -> str:
    words = _HUMP.sub(" ", unicodedata.normalize("NFKC", name[: 4 * _LONGEST])).lower()
    joined = "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words)))
    return (joined if len(joined) <= _LONGEST else joined[:_LONGEST].rsplit("_", 1)[0]) or fallback


class Ids:
    """Hands out each id once."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._last = dict.fromkeys(taken, 1)

    def __contains__(self, id_: str) -> bool:
        return id_ in self._last

    def fresh(self, wanted: str) -> str:
        id_ = wanted
        while id_ in self._last:
            self._last[wanted] += 1
            id_ = f"{wanted}_{self._last[wanted]}"
        self._last[id_] = 1
        return id_


class Directory:
    """Passages by paragraph id. A link may miss a name's case and spaces, if that leaves one."""

    def __init__(self, passages: Iterable[TwinePassage], ids: Ids, report: Report) -> None:
        self.passages: dict[str, TwinePassage] = {}
        self._ids = ids
        self._exact: dict[str, str] = {}
        self._trimmed: dict[str, str] = {}
        self._loose: dict[str, str] = {}
        for passage in passages:
            id_ = ids.fresh(slug(passage.name, "passage"))
            self.passages[id_] = passage
            if self._exact.setdefault(passage.name, id_) != id_:
                message = f"A second passage is called '{passage.name}'. Links lead to the first."
                report.warning("duplicate-id", message, passage.where, id_)
            self._trimmed.setdefault(passage.name.strip(), id_)
            self._loose.setdefault(name_key(passage.name), id_)

    def copy_of(self, id_: str) -> str:
        """Another id for a passage, which no name leads to."""
        self.passages[copy := self._ids.fresh(id_)] = self.passages[id_]
        return copy

    def exactly(self, name: str) -> str | None:
        return self._exact.get(name) or self._trimmed.get(name.strip())

    def found(self, names: Iterable[object]) -> set[str]:
        return set(filter(None, (self.find(name) for name in names if isinstance(name, str))))

    def find(self, name: str) -> str | None:
        return self.exactly(name) or self._loose.get(name_key(name))
