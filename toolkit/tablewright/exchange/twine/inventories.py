"""Turns an array of names or numbers into a flag for each, or into a count if those are needed."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from tablewright.exchange.twine.code import (
    StoryCode,
    is_number,
    is_string,
    literal,
    operation,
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
from tablewright.exchange.twine.shapes import is_literal, members_named

_MOST_NAMES, _MOST_COUNTED = 200, 50


class _Change(NamedTuple):
    #: `array` if the items become its all; `+`, `unique` if each goes in but once; `-`, or `one`
    #: if only one of each is taken out.
    verb: str
    items: Counter[str | int]


def with_inventories(passages: Passages, meddled: Meddled, format: str) -> Passages:
    found = _Inventories(all_pieces(passages), meddled, format)
    return all_rewritten(passages, found.plain) if found.held else passages


def _is_item(code: StoryCode) -> bool:
    return is_string(code) or is_number(code)


def _change(name: str, value: StoryCode) -> _Change | None:
    own = ("variable", name)
    if is_stand_in(value):
        return _Change("array", Counter())
    if value.form == "array":
        items = [p for p in value.parts if p.form != "spread" or p.parts[0][:2] != own]
        verb = {0: "array", 1: "+"}.get(len(value.parts) - len(items))
    elif value.form in ("method", "+", "-") and len(value.parts) == 2:
        subject, array = value.parts
        if value.form == "+" and array[:2] == own:
            subject, array = array, subject
        is_own = subject[:2] == own and array.form == "array"
        verb, items = (value.value or value.form) if is_own else None, list(array.parts)
    else:
        return None
    is_named = verb and all(map(_is_item, items))
    return _Change(str(verb), Counter(item.value for item in items)) if is_named else None


def _asked_of(code: StoryCode) -> tuple[StoryCode, ...]:
    """The array and any item, if the code asks about one."""
    if code.form == "in":
        return code.parts[::-1]
    if code.form in ("==", "!=") and code.parts[1].form == "array" and not code.parts[1].parts:
        return code.parts[:1]
    return code.parts if code.form in ("contains", "length", "count") else ()


class _Inventories:
    def __init__(self, pieces: list[Piece], meddled: Meddled, format: str) -> None:
        self._format = format
        given: dict[str, list[StoryCode]] = defaultdict(list)
        for piece in pieces:
            if isinstance(piece, Assignment) and not meddled.touches(piece.name):
                given[piece.name].append(piece.value)
        parts = [part for piece in pieces for code in code_of(piece) for part in code.walk()]
        sought: dict[str, list[StoryCode]] = defaultdict(list)
        #: An array whose length is asked has a count for each item, and any other a flag.
        self._counted: set[str] = set()
        for part in parts:
            if (asked := _asked_of(part)) and asked[0].form == "variable":
                sought[asked[0].value] += asked[1:]
                self._counted.update([asked[0].value] * (part.form not in ("contains", "in")))
        written = members_named(given)
        self._sets = {
            n for n, values in given.items() if any(v[:2] == ("array", "set") for v in values)
        }
        #: By array that never changes, its items.
        self._tables: dict[str, StoryCode] = {}
        #: By array, the items that it can hold.
        self.held: dict[str, list[str | int]] = {}
        for name, values in given.items():
            if written[name] or not any(v.form == "array" and is_literal(v) for v in values):
                continue
            changes = [change for value in values if (change := _change(name, value))]
            self._counted.update(name for change in changes if change.verb == "one")
            # A name that is never put in has its flag too, so that `check` can say so.
            items = {item: None for change in changes for item in change.items}
            items |= {item.value: None for item in sought.get(name, ()) if _is_item(item)}
            is_words = any(is_string(value) for value in values)
            if len(changes) < len(values) or is_words or len({*map(str, items)}) < len(items):
                continue
            if len(values) == 1 and values[0].parts and len(items) <= _MOST_NAMES:
                self._tables[name], self.held[name] = values[0], []
            elif name not in sought and all(change.verb == "array" for change in changes):
                self.held[name] = []
            elif len(items) <= (_MOST_COUNTED if name in self._counted else _MOST_NAMES):
                self.held[name] = list(items)

    def plain(self, piece: Piece) -> list[Piece]:
        if not isinstance(piece, Assignment) or piece.name not in self.held:
            return [recoded(with_presence(piece, self.held, self._format, True), self._answer)]
        name, steps = piece.name, list[Piece]()
        verb, items = _change(name, piece.value) or ("", Counter())
        if verb == "array" or not items:
            made = piece.value if is_stand_in(piece.value) else literal(True)
            steps.append(replace(piece, name=f"{name}.{MADE}", value=made))
        is_once = verb == "unique" or name in self._sets
        for item in (item for item in self.held[name] if verb == "array" or item in items):
            held, count = variable(f"{name}.has {item}"), 0 if verb == "-" else items[item]
            count = min(count, 1) if is_once else count
            value = literal(count if name in self._counted else count > 0)
            if name in self._counted and verb in ("+", "unique"):
                value = operation("max" if is_once else "+", held, value)
            elif verb == "one":
                value = operation("max", operation("-", held, literal(1)), literal(0))
            steps.append(Assignment(held.value, value, piece.words, piece.where))
        return steps

    def _answer(self, code: StoryCode) -> StoryCode:
        array, *item = _asked_of(code) or (code,)
        if array is code or array.form != "variable" or array.value not in self.held:
            return code
        table = self._tables.get(array.value)
        if table:
            counts = Counter(part.value for part in table.parts)
            held = {name: literal(1 if table.value else count) for name, count in counts.items()}
        else:
            held = {name: variable(f"{array.value}.has {name}") for name in self.held[array.value]}
        if not item:
            answer = reduce(
                lambda *pair: operation("+", *pair), list(held.values()) or [literal(0)]
            )
            if code.form != "length":
                # JavaScript finds no two arrays equal.
                is_followed = self._format == "harlowe"
                answer = operation(code.form, answer, literal(0)) if is_followed else code
        elif code.form == "count":
            answer = held.get(item[0].value, literal(0)) if _is_item(item[0]) else code
        else:
            tests = {
                name: literal(True)
                if table
                else operation(">", has, literal(0))
                if array.value in self._counted
                else has
                for name, has in held.items()
            }
            answer = self._has(item[0], tests, code)
        return answer._replace(words=code.words)

    def _has(
        self, item: StoryCode, tests: dict[str | int, StoryCode], code: StoryCode
    ) -> StoryCode:
        if _is_item(item):
            return tests.get(item.value, literal(False))
        if item.form not in ("variable", "tidied"):
            return code
        same = (
            (StoryCode("==", None, (item, literal(n)), code.words), has) for n, has in tests.items()
        )
        return joined("or", (joined("and", pair) for pair in same))
