"""One part of a Tiled file, in the shape of Tiled's JSON whichever format it came in."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tablewright.source import limits
from tablewright.source.findings import Finding, InputError, Location
from tablewright.source.scalars import read_flag

SAVE_AGAIN = "Open it in Tiled and save it again."
#: The key under which an entry that was read from XML keeps its line.
LINE = "#line"


def tiled_error(message: str, where: Location, hint: str = SAVE_AGAIN) -> InputError:
    return InputError(Finding("tiled", "error", message, where, (), hint))


@dataclass(frozen=True, slots=True)
class Entry:
    """Gives each value as the type that is asked for, or says what is wrong with it."""

    values: Mapping[str, Any]
    where: Location

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) not in (None, "")

    def text(self, key: str) -> str:
        value = self.values.get(key)
        if isinstance(value, bool):
            return str(value).lower()
        if not isinstance(value, str | int | float):
            return ""
        # JSON can spell half of a character, which no file can hold.
        return str(value).strip().encode(errors="replace").decode()

    def number(self, key: str, default: float = 0) -> float:
        if key not in self:
            return default
        try:
            number = float(self.text(key).replace(",", ".").replace("−", "-"))
        except ValueError:
            number = math.nan
        if not abs(number) <= limits.NUMBER:
            raise self._wrong_type(key, "a number")
        return number

    def whole(self, key: str, default: int = 0) -> int:
        number = self.number(key, default)
        if number != int(number):
            raise self._wrong_type(key, "a whole number")
        return int(number)

    def flag(self, key: str, default: bool = False) -> bool:
        if key not in self:
            return default
        flag = {"0": False, "1": True}.get(self.text(key), read_flag(self.text(key)))
        if flag is None:
            raise self._wrong_type(key, "true or false")
        return flag

    def child(self, key: str) -> "Entry":
        return self._entry(self.values.get(key))

    def children(self, key: str) -> list["Entry"]:
        value = self.values.get(key)
        if isinstance(value, dict):  # Before Tiled 1.2, tiles were keyed by id.
            value = [{**item, "id": id_} for id_, item in value.items() if isinstance(item, dict)]
        return [self._entry(item) for item in value] if isinstance(value, list) else []

    @property
    def class_name(self) -> str:
        """Of a tile or an object. Only Tiled 1.9 calls it `class`."""
        return self.text("class") or self.text("type")

    @property
    def properties(self) -> "Entry":
        """Its custom properties, by their names in lower case."""
        written = self.values.get("properties")
        if isinstance(written, dict):
            pairs = list(written.items())
        else:
            pairs = [(p.text("name"), p.values.get("value")) for p in self.children("properties")]
        return Entry({name.strip().lower(): self._joined(one) for name, one in pairs}, self.where)

    def _joined(self, value: object) -> object:
        """A list property, as if its items had been typed with commas between them."""
        if not isinstance(value, list):
            return value
        items = (one if isinstance(one, dict) else {"value": one} for one in value)
        return ", ".join(self._entry(item).text("value") for item in items)

    def over(self, defaults: "Entry") -> "Entry":
        return Entry({**defaults.values, **self.values}, self.where)

    def _entry(self, value: object) -> "Entry":
        values = value if isinstance(value, dict) else {}
        line = values.get(LINE)
        return Entry(values, Location(self.where.path, line) if type(line) is int else self.where)

    def _wrong_type(self, key: str, wanted: str) -> InputError:
        message = f"'{key}' must be {wanted}, and here it is '{self.text(key)[:40]}'."
        return tiled_error(message, self.where, "Correct it in Tiled, and import the map again.")
