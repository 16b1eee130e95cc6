"""Plain dicts and lists that also know where each of their entries was written.

Every scalar is read as text, or None where nothing was written. The pack's schema decides later
which are numbers and flags.
"""

from pathlib import Path
from typing import Any, Self

from tablewright.source.findings import Location

# The path, then the key's line and column, then the value's line, column and width.
# A bare tuple, because a large pack has hundreds of thousands of them.
Spot = tuple[Path, int, int, int, int, int]
#: Starts a comment that describes the entry under it.
NOTE = "#:"


class YamlMap(dict[str, Any]):
    """A mapping. `where` is the key that names it or, in a list, its own start."""

    __slots__ = ("notes", "spots", "where")

    def __init__(self, where: Location) -> None:
        self.where = where
        self.spots: dict[str, Spot] = {}
        #: By key, the words of the `#:` lines just above it. A copy leaves them behind.
        self.notes: dict[str, str] | None = None

    def key_at(self, key: str) -> Location:
        spot = self.spots.get(key)
        return Location(spot[0], spot[1], spot[2], len(key)) if spot else self.where

    def value_at(self, key: str) -> Location:
        """Where a scalar is written. A list, a mapping or a blank is marked at its key."""
        spot = self.spots.get(key)
        if spot and spot[5]:
            return Location(spot[0], spot[3], spot[4], spot[5])
        return self.key_at(key)

    def put(self, key: str, value: object, where: Location, key_at: Location | None = None) -> None:
        """Add an entry that was not read from YAML, such as a spreadsheet's cell."""
        self[key], key_at = value, key_at or where
        self.spots[key] = (where.path, key_at.line, key_at.column, *where[1:])

    def take(self, key: str, source: "YamlMap", source_key: str | None = None) -> None:
        """Copy one entry from `source`, with its position."""
        source_key = key if source_key is None else source_key
        self[key] = source[source_key]
        if source_key in source.spots:
            self.spots[key] = source.spots[source_key]

    def merged_with(self, later: "YamlMap") -> Self:
        """These entries with `later`'s written over them, standing where `later` does."""
        merged = type(self)(later.where)
        merged.update(self)
        merged.update(later)
        merged.spots = self.spots | later.spots
        return merged


class YamlList(list[Any]):
    __slots__ = ("spots", "where")

    def __init__(self, where: Location) -> None:
        self.where = where
        self.spots: list[Location] = []

    def value_at(self, index: int) -> Location:
        return self.spots[index] if index < len(self.spots) else self.where

    def put(self, value: object, where: Location) -> None:
        self.append(value)
        self.spots.append(where)

    def located(self) -> list[tuple[Any, Location]]:
        return [(value, self.value_at(index)) for index, value in enumerate(self)]
