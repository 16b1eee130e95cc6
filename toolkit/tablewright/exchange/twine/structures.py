"""Turns objects into a variable for each field, and so too arrays that are used by position."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import networkx as nx

from tablewright.exchange.twine.code import (
    MOST_ITEMS,
    UNSET,
    StoryCode,
    literal,
    owners_of,
    variable,
)
from tablewright.exchange.twine.logic import joined
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    all_pieces,
    all_rewritten,
    code_of,
    recoded,
)
from tablewright.exchange.twine.presence import MADE, is_stand_in, with_presence
from tablewright.exchange.twine.shapes import is_fixed, is_literal, members, members_named
from tablewright.exchange.twine.story import Allowance

_LENGTH = "its length"
_DEEPEST = 6


def with_plain_variables(
    passages: Passages, meddled: Meddled, format: str, allowance: Allowance
) -> tuple[Passages, set[str]]:
    """Also gives the objects. Each round undoes the outermost that are left."""
    objects: dict[str, dict[str, None]] = {}
    for _ in range(_DEEPEST):
        found = _Structures(all_pieces(passages), meddled, objects, format, allowance)
        if not found.held:
            break
        passages = all_rewritten(passages, found.plain)
    return passages, set(objects)


def _source(value: StoryCode) -> str | None:
    """The variable that a value is a copy of."""
    value = value.parts[0] if value.form == "copy" else value
    return value.value if value.form == "variable" else None


class _Structures:
    def __init__(
        self,
        pieces: list[Piece],
        meddled: Meddled,
        objects: dict[str, dict[str, None]],
        format: str,
        allowance: Allowance,
    ) -> None:
        """`objects` has the fields of those that are undone already, and gains this round's."""
        self._objects, self._format, self._allowance = objects, format, allowance
        given: dict[str, list[StoryCode]] = defaultdict(list)
        for piece in pieces:
            if isinstance(piece, Assignment):
                given[piece.name].append(piece.value)
        parts = [part for piece in pieces for code in code_of(piece) for part in code.walk()]
        self._measured = {part.parts[0].value for part in parts if part.form == "length"}
        self._read = members_named({part.value for part in parts if part.form == "variable"})
        self._written = members_named(given)
        outermost = {
            name: [value for value in values if not is_stand_in(value)]
            for name, values in given.items()
            if not meddled.covers(name) and given.keys().isdisjoint(owners_of(name))
        }
        self._rows = {name for name, values in outermost.items() if self._is_row(name, values)}
        #: By object or array, its members.
        self.held = {
            name: {key: None for value in filter(is_literal, values) for key, _ in members(value)}
            | self._written[name]
            for name, values in outermost.items()
            if values
            and (name in self._rows or all(_source(v) or v.form == "object" for v in values))
            if not any(
                name in owners_of(its) for v in filter(is_literal, values) for its in v.variables()
            )
        }
        self._rows &= self.held.keys()
        # A table that nothing reads, as when a loop has been given its values, needs no state.
        read = Meddled(part.value for part in parts if part.form == "variable")
        for name, values in outermost.items():
            is_table = values and all(v.form == "array" and is_fixed(v) for v in values)
            if is_table and not (read.touches(name) or self._written[name] or name in self.held):
                self.held[name] = {}
                self._rows.add(name)
        self._follow_copies(outermost)

    def _is_row(self, name: str, values: list[StoryCode]) -> bool:
        keys = self._read[name] | self._written[name]
        if not keys or not values or not all(map(str.isdecimal, keys)):
            return False
        sizes = [len(v.parts) for v in values if v[:2] == ("array", None) and is_literal(v)]
        if len(sizes) < len(values) or max(sizes) > MOST_ITEMS:
            return False
        is_lengthened = any(int(key) >= min(sizes) for key in self._written[name])
        return not (is_lengthened and (name in self._measured or self._format == "harlowe"))

    def _follow_copies(self, given: dict[str, list[StoryCode]]) -> None:
        """A copy of an object has that one's fields. One from within another waits its turn."""
        copies: nx.DiGraph[str] = nx.DiGraph()
        copies.add_edges_from(
            (s, name) for name in self.held for v in given[name] if (s := _source(v))
        )
        fields = self._objects | {n: keys for n, keys in self.held.items() if n not in self._rows}
        made = [n for n in copies if n in self._objects or any(map(is_literal, given.get(n, ())))]
        lost = copies.nodes - (_reached(copies, made) & fields.keys())
        for name in _reached(copies, lost) - self._rows:
            self.held.pop(name, None)
        self._objects |= {name: keys for name, keys in self.held.items() if name not in self._rows}
        for source in (pending := [name for name in copies if name in self._objects]):
            for name in (name for name in copies[source] if name in self.held):
                if not self._objects[source].keys() <= self.held[name].keys():
                    self._allowance.spend(len(self._objects[source]))
                    self.held[name] |= self._objects[source]
                    pending.append(name)

    def plain(self, piece: Piece) -> list[Piece]:
        piece = with_presence(piece, self.held, self._format)
        piece = recoded(piece, self._answer) if self._rows else piece
        if not isinstance(piece, Assignment) or (name := piece.name) not in self.held:
            return [piece]
        value, keys = piece.value, [*self.held[name], MADE]
        if source := _source(value):
            values = {key: variable(f"{source}.{key}") for key in (*self._objects[source], MADE)}
        elif is_literal(value):
            values = dict(members(value)) | {
                MADE: literal(True),
                _LENGTH: literal(len(value.parts)),
            }
        else:
            values = {MADE: value}
        keys += [_LENGTH] if name in self._rows and name in self._measured else []
        self._allowance.spend(len(keys))
        return [replace(piece, name=f"{name}.{key}", value=values.get(key, UNSET)) for key in keys]

    def _answer(self, code: StoryCode) -> StoryCode:
        if code.form not in ("length", "contains", "in"):
            return code
        array, *item = code.parts[::-1] if code.form == "in" else code.parts
        if array.form != "variable" or array.value not in self._rows:
            return code
        if not item:
            return variable(f"{array.value}.{_LENGTH}")._replace(words=code.words)
        items = (variable(f"{array.value}.{key}") for key in self.held[array.value])
        tests = (StoryCode("==", None, (its, *item), code.words) for its in items)
        return joined("or", tests)._replace(words=code.words)


def _reached(graph: "nx.DiGraph[str]", firsts: Iterable[str]) -> set[str]:
    return {name for layer in nx.bfs_layers(graph, list(firsts)) for name in layer}
