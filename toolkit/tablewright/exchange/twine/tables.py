"""What can be told of a story's arrays and objects before it is linked, so as to follow a loop."""

from collections.abc import Iterator

import networkx as nx

from tablewright.exchange.twine.code import (
    ARGUMENTS,
    StoryCode,
    is_indexed,
    literal,
    owners_of,
    variable,
)
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import Assignment, Kept, Piece
from tablewright.exchange.twine.shapes import BLANKS, Shapes, is_fixed, is_literal, members
from tablewright.exchange.twine.value_sets import ValueSets


class Tables:
    def __init__(self, pieces: list[Piece], meddled: Meddled, format: str) -> None:
        """Is given pieces that have been walked. Adds to `meddled` what another name may change."""
        steps = [step for piece in pieces for step in _steps_of(piece)]
        self._shapes = shapes = Shapes([*pieces, *(step for step in steps if not step.words)])
        self._meddled = meddled
        #: The objects and arrays that anything within is changed.
        self._written = {owner for step in steps for owner in owners_of(step.name)}
        self._written |= {step.name for step in steps if step.value.form in ("method", "store")}
        if format != "harlowe":
            self._add_shared(steps)
        self.owners, self._sets = shapes.owners, ValueSets(shapes, meddled, format)

    def _add_shared(self, steps: list[Assignment]) -> None:
        pairs = [(p, step) for step in steps for p in self._shapes.shared_by(step.name, step.value)]
        whole = {name for (name, _), _ in pairs}
        whole |= {source for (_, source), step in pairs if not is_indexed(step.value)}
        for group in nx.connected_components(nx.Graph(pair for pair, _ in pairs)):
            if any(n in self._written or self._meddled.touches(n) for n in group):
                self._written |= group
                for name in group:
                    # To change an item by another name leaves its array as long as it was.
                    keys = () if name in whole else self._shapes.fields.get(name)
                    self._meddled.update([f"{name}.{key}" for key in keys or ()] or [name])

    def is_never_changed(self, name: str) -> bool:
        """Whether an object or an array that it is given stays as it was written."""
        return not (name in self._written or self._meddled.touches(name))

    def constant(self, name: str) -> StoryCode | None:
        """The one object or array that it ever holds."""
        wholes = self._shapes.wholes(name) or []
        is_one = len(wholes) == 1 == len(self._shapes.given[name]) and is_fixed(wholes[0])
        return wholes[0] if is_one and self.is_never_changed(name) else None

    def sizes(self, name: str) -> set[int]:
        """The lengths that an array can have, if it never grows or shrinks."""
        wholes = self._wholes(name)
        sizes = {len(whole.parts) for whole in wholes if whole[:2] == ("array", None)}
        if not sizes or any(whole[:2] != ("array", None) for whole in wholes):
            return set()
        for key in self._shapes.fields.get(name, ()):
            written = sum(key in dict(members(whole)) for whole in wholes)
            if written < len(wholes) and len(self._shapes.given[f"{name}.{key}"]) > written:
                return set()
        return sizes

    def keys(self, name: str) -> dict[str, bool]:
        """An object's keys, each with whether it is always there."""
        wholes = self._wholes(name)
        is_stored = any(value.form == "store" for value in self._shapes.given.get(name, ()))
        if not wholes or is_stored or any(whole.form != "object" for whole in wholes):
            return {}
        keys = {key: None for whole in wholes for key in whole.value}
        return {
            key: all(key in whole.value for whole in wholes)
            and all(value.form != "unset" for value in self._shapes.given[f"{name}.{key}"])
            for key in keys | self._shapes.fields.get(name, {})
        }

    def is_given_alike(self, name: str) -> bool:
        """Whether each object that it is given has the same keys in the same order."""
        return len({whole.value for whole in self._wholes(name)}) == 1

    def _wholes(self, name: str) -> list[StoryCode]:
        wholes = None if self._meddled.covers(name) else self._shapes.wholes(name)
        return wholes if wholes and all(map(_adds_nothing, self._shapes.given[name])) else []

    def items(self, name: str) -> list[StoryCode]:
        """The names or numbers that an array may hold, if they can be listed."""
        lists = [
            v.parts[-1] if v.form in ("method", "+", "-") else v
            for v in self._shapes.given.get(name, ())
        ]
        lists = [its for its in lists if its.form not in BLANKS]
        if self._meddled.touches(name) or any(its[:2] != ("array", None) for its in lists):
            return []
        found = [self._sets.values(item) for its in lists for item in its.parts]
        unique = {repr(value.value): value for values in found for value in values or ()}
        return list(unique.values()) if all(found) else []

    def values(self, code: StoryCode) -> list[StoryCode] | None:
        """Every value that it can have once it is set, if those are few."""
        if code.form == "length" and code.parts[0].form == "variable":
            return [literal(size) for size in self.sizes(code.parts[0].value)] or None
        is_measured = any(part.form == "length" for part in code.walk())
        return None if is_measured else self._sets.values(code)


def _steps_of(piece: Piece) -> Iterator[Assignment]:
    """What a macro is given is as if it were put in `_args`, and is taken from there."""
    if isinstance(piece, Kept):
        yield from (Assignment(ARGUMENTS[0], code, "", piece.where) for code in piece.arguments)
    elif isinstance(piece, Assignment):
        yield piece
        if any(part.form == "argument" for part in piece.value.walk()):
            yield Assignment(piece.name, variable(ARGUMENTS[0]), "", piece.where)


def _adds_nothing(value: StoryCode) -> bool:
    """A store may, unless it is to a field of an item, or changes the item that a loop is at."""
    if value.form != "store":
        return is_literal(value) or value.form in BLANKS
    target, new = (code.mapped(lambda part: part._replace(words="")) for code in value.parts)
    is_counted = all(name[0] == "_" for name in target.parts[1].variables())
    return is_indexed(target.parts[0]) or (is_counted and target in new.parts)
