"""Finds the lists that an override replaces outright, where adding to them may have been meant."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap

CODE = "replaced-not-added"
_KEYS = {"paragraphs": ("choices", "branch", "do"), "decks": ("cards",)}


class Replacement(NamedTuple):
    subject: str
    key: str
    where: Location
    #: Where the old list is, and how many entries it has.
    replaced: Location
    entries: int
    #: Whether it is worth a finding even if no other finding comes of it.
    is_glaring: bool


def replacements_in(sort: str, id_: str, earlier: YamlMap, later: YamlMap) -> Iterator[Replacement]:
    if isinstance(later.get("allow"), YamlMap) and CODE in later["allow"]:
        return
    for key in _KEYS.get(sort, ()):
        old, new = (_listed(key, node.get(key)) for node in (earlier, later))
        if not (old and new and isinstance(old, list | dict) and isinstance(new, list | dict)):
            continue
        had = [_essence(key, entry) for entry in old]
        if not any(kept in had for entry in new if (kept := _essence(key, entry))):
            is_glaring = sort == "decks" and 2 * len(new) < len(old)
            yield Replacement(
                id_, key, later.key_at(key), earlier.key_at(key), len(old), is_glaring
            )


def _listed(key: str, value: Any) -> Any:
    return [value] if key == "do" and isinstance(value, str) else value


def _essence(key: str, entry: Any) -> Any:
    """What shows that an entry is kept. Any list of choices may have one that leaves."""
    if key in ("choices", "branch") and isinstance(entry, dict):
        return str(entry.get("goto") or "").rpartition(".")[2]
    return entry
