"""Every value that some code can have anywhere in a story, where those are few."""

from itertools import product
from math import prod

from tablewright.exchange.twine.code import (
    MOST_ITEMS,
    StoryCode,
    is_indexed,
    is_number,
    is_ours,
    literal,
    owners_of,
)
from tablewright.exchange.twine.folding import folded
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.shapes import BLANKS, Shapes, is_literal, members

ON_WORDS = ("+", "length", "contains", "in", "tidied", "string", "number")
_ON_VALUES = (*ON_WORDS, "-", "*", "min", "max")
_DEEPEST = 20


class ValueSets:
    def __init__(self, shapes: Shapes, meddled: Meddled, format: str) -> None:
        self._shapes, self._meddled = shapes, meddled
        self._format, self._is_harlowe = format, format == "harlowe"
        self._held: dict[str, list[StoryCode] | None] = {}
        self._depth = 0

    def wholes(self, owner: StoryCode) -> list[StoryCode] | None:
        if owner.form != "variable" or self._meddled.touches(owner.value):
            return None
        return self._shapes.wholes(owner.value)

    def keys(self, owner: StoryCode) -> list[StoryCode]:
        """Every index that may find something."""
        wholes = [owner] if is_literal(owner) else self.wholes(owner) or []
        keys = {key: None for whole in wholes for key, _ in members(whole)}
        if owner.form == "variable" and wholes:
            if (
                any(v.form == "store" for v in self._shapes.given[owner.value])
                and wholes[0].form == "object"
            ):
                return []
            keys |= dict.fromkeys(self._shapes.fields.get(owner.value, ()))
        first = self._is_harlowe
        found = [literal(int(key) + first if key.isdecimal() else key) for key in keys]
        return found if len(found) <= MOST_ITEMS else []

    def holds(self, name: str) -> list[StoryCode] | None:
        if name not in self._held:
            # One that is worked out from itself may grow without end.
            self._held[name] = None
            given = self._shapes.given
            wholes = (value for owner in owners_of(name) for value in given.get(owner, ()))
            is_followed = all(is_literal(whole) or whole.form in BLANKS for whole in wholes)
            if is_followed and not self._meddled.covers(name) and self._depth < _DEEPEST:
                self._depth += 1
                self._held[name] = self._any_of(
                    [v for v in given.get(name, ()) if v.form not in BLANKS]
                )
                self._depth -= 1
        return self._held[name]

    def _any_of(self, codes: list[StoryCode]) -> list[StoryCode] | None:
        found: dict[str, StoryCode] = {}
        for code in codes:
            if not (values := self.values(code)):
                return None
            found |= {repr(value.value): value for value in values}
        return list(found.values()) if 0 < len(found) <= MOST_ITEMS else None

    def values(self, code: StoryCode) -> list[StoryCode] | None:
        """Every value that it can have once it is set, if those are few."""
        if code.form == "value":
            return [code]
        if code.form == "variable":
            values = self.holds(code.value)
            is_nought = (
                values and self._is_harlowe and not is_ours(code.value) and is_number(values[0])
            )
            return self._any_of([*values, literal(0)]) if values and is_nought else values
        if code.form in ("either", "if"):
            return self._any_of(list(code.parts[code.form == "if" :]))
        if code.form == "length" and (wholes := self.wholes(code.parts[0])):
            sizes = [len(whole.parts) for whole in wholes]
            is_fixed = len(self.keys(code.parts[0])) == max(sizes)
            return self._any_of([literal(size) for size in sizes]) if is_fixed else None
        if is_indexed(code) and (keys := self.keys(code.parts[0])):
            items = [
                folded(code._replace(parts=(code.parts[0], key)), self._format) for key in keys
            ]
            return None if any(map(is_indexed, items)) else self._any_of(items)
        if code.form not in (*_ON_VALUES, "random"):
            return None
        parts = [self.values(part) or [] for part in code.parts]
        if not 0 < prod(map(len, parts)) <= MOST_ITEMS:
            return None
        if code.form == "random":
            ends = [end.value for values in parts for end in values]
            is_short = all(type(end) is int for end in ends) and max(ends) - min(ends) < MOST_ITEMS
            return [literal(n) for n in range(min(ends), max(ends) + 1)] if is_short else None
        made = [folded(code._replace(parts=fixed), self._format) for fixed in product(*parts)]
        return self._any_of(made) if all(each.form == "value" for each in made) else None
