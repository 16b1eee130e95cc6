"""Turns objects into a variable for each field, and arrays of names into one for each name."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import reduce

from tablewright.exchange.twine.code import StoryCode, literal, variable
from tablewright.exchange.twine.logic import joined
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    all_pieces,
    all_rewritten,
    codes_in,
    recoded,
)

_UNSET = StoryCode("unset")
_MOST_ITEMS = 50
_VERBS = {"push": "+", "pushUnique": "unique", "delete": "-", "deleteAll": "-"}


def with_plain_variables(passages: Passages, meddled: set[str]) -> Passages:
    for structures in (_Objects, _Arrays):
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
        owners = {name.rpartition(".")[0] for name in given}
        #: By array that never changes, its items.
        self._tables = {
            name: values[0].parts
            for name, values in given.items()
            if [v.form for v in values] == ["array"] and name not in owners
            if 0 < len(values[0].parts) <= _MOST_ITEMS and all(map(_is_name, values[0].parts))
        }
        #: By array, the items that it can hold.
        self.held: dict[str, list[str]] = {}
        for name in sorted(given.keys() - owners):
            changes = [change for value in given[name] if (change := _change(name, value))]
            added = {item: None for _, items in changes for item in items}
            # One that is neither asked about nor changed is a table, and no inventory.
            is_used = name in tested or not added or any(verb != "array" for verb, _ in changes)
            is_made = is_used and any(verb == "array" for verb, _ in changes)
            if is_made and len(changes) == len(given[name]) and len(added) <= _MOST_ITEMS:
                # A name that is never put in has its flag too, so that `check` can say so.
                sought = (a[1] for a in asked if a[1:] and a[0][:2] == ("variable", name))
                self.held[name] = list(added | {s.value: None for s in sought if _is_name(s)})

    def plain(self, piece: Piece) -> list[Piece]:
        if not isinstance(piece, Assignment) or piece.name not in self.held:
            return [recoded(piece, self._answer)]
        name, steps = piece.name, list[Piece]()
        verb, items = _change(name, piece.value) or ("", Counter())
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
