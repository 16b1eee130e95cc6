"""Turns objects into a variable for each field, and arrays into one for each name or position."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce

from tablewright.exchange.twine.code import INDEXED, MOST_ITEMS, StoryCode, literal, variable
from tablewright.exchange.twine.logic import joined
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    When,
    all_pieces,
    all_rewritten,
    codes_in,
    recoded,
)
from tablewright.exchange.twine.rolls import CHANCES, by_number

_UNSET = StoryCode("unset")
_NUMBERED = re.compile(r"(.+?)\.(\d{1,9})")
_POSITION = "array position"
_VERBS = {"push": "+", "pushUnique": "unique", "delete": "-", "deleteAll": "-"}


def with_plain_variables(passages: Passages, meddled: set[str], format: str) -> Passages:
    rows = partial(_Rows, first=1 if format == "harlowe" else 0)
    for structures in (rows, _Objects, _Arrays):
        found = structures(all_pieces(passages), meddled)
        if found.held:
            passages = all_rewritten(passages, found.plain)
    return passages


def _given(pieces: list[Piece], meddled: set[str]) -> dict[str, list[StoryCode]]:
    given = defaultdict(list)
    for piece in pieces:
        if isinstance(piece, Assignment) and piece.name.partition(".")[0] not in meddled:
            given[piece.name].append(piece.value)
    return given


def _fields(name: str, value: StoryCode) -> Iterator[tuple[str, StoryCode]]:
    if value.form != "object":
        yield name, value
        return
    for key, part in zip(value.value, value.parts, strict=True):
        yield from _fields(f"{name}.{key}", part)


def _is_flat(code: StoryCode) -> bool:
    return code.form not in ("array", "object", "method")


class _Rows:
    """An array that is only read and written by position is an object with numbered fields."""

    def __init__(self, pieces: list[Piece], meddled: set[str], first: int) -> None:
        self._given, self._first = _given(pieces, meddled), first
        parts = [part for code in codes_in(pieces) for part in code.walk()]
        picks = [part for part in parts if part[:2] == ("unknown", INDEXED)]
        uses = Counter(part.value for part in parts if part.form == "variable")
        picked = Counter(pick.parts[0].value for pick in picks if pick.parts[0].form == "variable")
        written = {slot[1] for name in self._given if (slot := _NUMBERED.match(name))}
        # Once an item is replaced, what is asked of the whole is not known either way.
        for part in (part for part in parts if part.form in ("==", "!=", "contains", "length")):
            uses.subtract(
                p.value for p in part.parts if p.form == "variable" and p.value in written
            )
        # By array, how many items it needs to have.
        needed = dict.fromkeys(picked, 1)
        # JavaScript would share an object within an array with whatever picks it out.
        nested = set()
        for name in (*uses, *self._given):
            if slot := _NUMBERED.match(name):
                needed[slot[1]] = max(needed.get(slot[1], 0), int(slot[2]) + 1)
                if slot.end() < len(name) or not all(map(_is_flat, self._given.get(name, ()))):
                    nested.add(slot[1])
        #: By array, the fewest items that it has.
        self.held = {
            name: min(len(value.parts) for value in values)
            for name, values in self._given.items()
            if name in needed and name not in nested and uses[name] == picked[name]
            if all(v.form == "array" and needed[name] <= len(v.parts) <= MOST_ITEMS for v in values)
            if all(_is_flat(item) for value in values for item in value.parts)
        }

    def plain(self, piece: Piece) -> list[Piece]:
        if not isinstance(piece, Assignment):
            return [piece]
        if piece.name in self.held:
            keys = tuple(map(str, range(len(piece.value.parts))))
            return [replace(piece, value=piece.value._replace(form="object", value=keys))]
        return self._looked_up(piece) if piece.value[:2] == ("unknown", INDEXED) else [piece]

    def _looked_up(self, piece: Assignment) -> list[Piece]:
        """A step for each position, if the index is sure to be one that the array has."""
        array, index = piece.value.parts
        if array.form != "variable" or array.value not in self.held:
            return [piece]
        given = self._given.get(index.value, []) if index.form == "variable" else [index]
        ends = [end for c in given for end in (c.parts if c.form in CHANCES else (c,))]
        places = range(self._first, self._first + self.held[array.value])
        is_within = (e.form == "value" and type(e.value) is int and e.value in places for e in ends)
        # A field may also be given a value with the whole of its object.
        if not ends or not all(is_within) or "." in str(index.value):
            return [piece]
        low, high = min(end.value for end in ends), max(end.value for end in ends)
        items = (variable(f"{array.value}.{n - self._first}") for n in range(low, high + 1))
        arms: list[list[Piece]] = [[replace(piece, value=item)] for item in items]
        if index.form != "variable":
            roll = replace(piece, name=_POSITION, value=index)
            return [roll, *by_number(variable(_POSITION), low, arms, piece.where)]
        # With an index that is not set, Harlowe changes nothing and JavaScript gives `undefined`.
        is_set = StoryCode(">=", None, (index, literal(low)), piece.words)
        rest: list[Piece] = [] if self._first else [replace(piece, value=_UNSET)]
        return [When(is_set, piece.where, by_number(index, low, arms, piece.where), rest)]


class _Objects:
    def __init__(self, pieces: list[Piece], meddled: set[str]) -> None:
        given = _given(pieces, meddled)
        names = {f: None for n, values in given.items() for v in values for f, _ in _fields(n, v)}
        #: By object, its fields.
        self.held = {
            name: [field for field in names if field.startswith(f"{name}.")]
            for name, values in given.items()
            if {value.form for value in values} - {"unset"} == {"object"}
            and not any(v.startswith(f"{name}.") for value in values for v in value.variables())
        }

    def plain(self, piece: Piece) -> list[Piece]:
        if not isinstance(piece, Assignment) or piece.name not in self.held:
            return [piece]
        values = dict(_fields(piece.name, piece.value))
        return [
            Assignment(field, values.get(field, _UNSET), piece.words, piece.where)
            for field in self.held[piece.name]
        ]


def _change(name: str, value: StoryCode) -> tuple[str, Counter[str]] | None:
    """Whether names become an array's all, or are added or taken out; and which."""
    verb = _VERBS[value.value] if value.form == "method" else value.form
    if verb in _VERBS.values() and value.parts[0][:2] == ("variable", name):
        value = value.parts[1]
    elif verb != "array":
        return None
    if value.form != "array" or not all(map(_is_name, value.parts)):
        return None
    return verb, Counter(item.value for item in value.parts)


def _is_name(code: StoryCode) -> bool:
    return code.form == "value" and type(code.value) is str


def _asked_of(code: StoryCode) -> tuple[StoryCode, ...]:
    """The array and any item, if the code asks about one."""
    if code.form == "in":
        return code.parts[::-1]
    return code.parts if code.form in ("contains", "length") else ()


class _Arrays:
    def __init__(self, pieces: list[Piece], meddled: set[str]) -> None:
        given = _given(pieces, meddled)
        asked = [_asked_of(part) for code in codes_in(pieces) for part in code.walk()]
        tested = {parts[0].value for parts in asked if parts and parts[0].form == "variable"}
        #: An array whose length is asked has a count for each item, and any other a flag.
        self._counted = {parts[0].value for parts in asked if len(parts) == 1}
        parts = (part for code in codes_in(pieces) for part in code.walk())
        #: Those that may be asked about before they are made.
        self._doubted = {part.parts[0].value for part in parts if part.form == "defined"}
        owners = {name.rpartition(".")[0] for name in given}
        #: By array that never changes, its items.
        self._tables = {
            name: values[0].parts
            for name, values in given.items()
            if [v.form for v in values] == ["array"] and name not in owners
            if 0 < len(values[0].parts) <= MOST_ITEMS and all(map(_is_name, values[0].parts))
        }
        #: By array, the items that it can hold.
        self.held: dict[str, list[str]] = {}
        for name in sorted(given.keys() - owners):
            changes = [change for value in given[name] if (change := _change(name, value))]
            added = {item: None for _, items in changes for item in items}
            # One that is neither asked about nor changed is a table, and no inventory.
            is_used = name in tested or not added or any(verb != "array" for verb, _ in changes)
            is_made = is_used and any(verb == "array" for verb, _ in changes)
            if is_made and len(changes) == len(given[name]) and len(added) <= MOST_ITEMS:
                # A name that is never put in has its flag too, so that `check` can say so.
                sought = (a[1] for a in asked if a[1:] and a[0][:2] == ("variable", name))
                self.held[name] = list(added | {s.value: None for s in sought if _is_name(s)})

    def plain(self, piece: Piece) -> list[Piece]:
        if not isinstance(piece, Assignment) or piece.name not in self.held:
            return [recoded(piece, self._answer)]
        name, steps = piece.name, list[Piece]()
        verb, items = _change(name, piece.value) or ("", Counter())
        if verb == "array" and name in self._doubted:
            steps.append(replace(piece, name=f"{name}.is made", value=literal(True)))
        for item in (item for item in self.held[name] if verb == "array" or item in items):
            held, count = variable(f"{name}.has {item}"), 0 if verb == "-" else items[item]
            value = literal(count if name in self._counted else count > 0)
            if name in self._counted and verb == "+":
                value = StoryCode("+", None, (held, value))
            elif name in self._counted and verb == "unique":
                value = StoryCode("max", None, (held, literal(1)))
            steps.append(Assignment(held.value, value, piece.words, piece.where))
        return steps

    def _answer(self, code: StoryCode) -> StoryCode:
        subject = code.parts[0] if code.form == "defined" else None
        if subject and subject.form == "variable" and subject.value in self.held:
            return code._replace(parts=(variable(f"{subject.value}.is made"),))
        array, *item = _asked_of(code) or (code,)
        if array is code or array.form != "variable" or array.value not in self.held:
            return code
        held = {name: variable(f"{array.value}.has {name}") for name in self.held[array.value]}
        if not item:
            counts = list(held.values()) or [literal(0)]
            answer = reduce(lambda *pair: StoryCode("+", None, pair), counts)
        elif item[0].form in ("variable", "tidied") and array.value in self._tables:
            tests = (
                StoryCode("==", None, (item[0], its), code.words)
                for its in self._tables[array.value]
            )
            answer = joined("or", tests)
        elif not _is_name(item[0]):
            return code
        elif array.value in self._counted:
            answer = StoryCode(">", None, (held[item[0].value], literal(0)))
        else:
            answer = held[item[0].value]
        return answer._replace(words=code.words)
