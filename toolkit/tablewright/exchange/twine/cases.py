"""Takes code case by case, where a variable picks an item, names one or is worked on as words."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tablewright.exchange.twine.code import (
    LOOSELY,
    UNSET,
    StoryCode,
    is_indexed,
    is_number,
    is_ours,
    is_string,
    literal,
)
from tablewright.exchange.twine.folding import folded, truth
from tablewright.exchange.twine.logic import by_parts, joined, opposite
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Kept,
    Passages,
    Piece,
    When,
    all_pieces,
    all_rewritten,
)
from tablewright.exchange.twine.shapes import Shapes, is_literal
from tablewright.exchange.twine.story import Allowance
from tablewright.exchange.twine.value_sets import ON_WORDS, ValueSets

_MOST_CASES = 200


def with_cases(passages: Passages, meddled: Meddled, format: str, allowance: Allowance) -> Passages:
    return all_rewritten(
        passages, _Cases(Shapes(all_pieces(passages)), meddled, format, allowance).plain
    )


class _Split(NamedTuple):
    """The part of some code that wants a value for `subject`, and each value that it may have."""

    part: StoryCode
    subject: StoryCode
    values: list[StoryCode]

    def test(self, value: StoryCode) -> StoryCode:
        return StoryCode(
            "==", None, (self.subject, value), f"{self.subject.words} is {value.words}"
        )


class _TooManyError(Exception):
    pass


class _Cases:
    def __init__(self, shapes: Shapes, meddled: Meddled, format: str, allowance: Allowance) -> None:
        self._shapes, self._meddled, self._allowance = shapes, meddled, allowance
        self._format, self._is_harlowe = format, format == "harlowe"
        self._sets = ValueSets(shapes, meddled, format)
        self._left = 0

    def plain(self, piece: Piece) -> list[Piece]:
        self._left = _MOST_CASES
        try:
            if isinstance(piece, When):
                return [replace(piece, test=by_parts(piece.test, self._condition))]
            return self._assignment(piece) if isinstance(piece, Assignment) else [piece]
        except _TooManyError:
            return [piece]

    def _condition(self, code: StoryCode) -> StoryCode:
        code = code.mapped(self._folded)
        if not (split := self._split(code)):
            return code
        tests = [split.test(value) for value in split.values]
        arms = [(test, self._with(code, split, test.parts[1])) for test in tests]
        if is_indexed(split.part) and not self._is_harlowe and not self._is_sure(split):
            arms.append((joined("and", map(opposite, tests)), self._with(code, split, None)))
        ways = [
            joined("and", [test, truth(by_parts(arm, self._condition), self._is_harlowe)])
            for test, arm in arms
        ]
        is_lost = any(part.form == "unknown" for way in ways for part in way.walk())
        return code if is_lost else joined("or", ways)._replace(words=code.words)

    def _assignment(self, assign: Assignment) -> list[Piece]:
        value = assign.value.mapped(self._folded)
        doubt = Kept(assign.words, assign.where, "doubt")
        if value.form == "store" and value.parts[0].form == "variable":
            return self._assignment(
                replace(assign, name=value.parts[0].value, value=value.parts[1])
            )
        if value.form == "store" and value.parts[0].form in ("unset", "failed"):
            return [doubt]
        if value.form == "failed" or (value.form == "unset" and self._is_harlowe):
            return [] if self._is_harlowe else [doubt]
        split = self._split(value)
        if not split or (split.part.form == "+" and not self._sets.holds(assign.name)):
            return [replace(assign, value=value)]

        def case(fixed: StoryCode | None) -> list[Piece]:
            return self._assignment(replace(assign, value=self._with(value, split, fixed)))

        values, first = list(split.values), list[Piece]()
        is_stored = value.form == "store" and self._sets.values(split.subject)
        if is_indexed(split.part) and not (is_stored or self._is_sure(split)):
            steps = case(None)
        else:
            steps = case(values.pop())
            if not self._is_sure(split) and (is_unset := self._unset(split)):
                first.append(When(is_unset._replace(words=assign.words), assign.where, [doubt]))
        return first + _by_halves([(split.test(v), case(v)) for v in values], steps, assign)

    def _unset(self, split: _Split) -> StoryCode | None:
        if self._is_harlowe:
            return split.test(literal(0)) if is_string(split.values[0]) else None
        return opposite(StoryCode("defined", LOOSELY, (split.subject,)))

    def _is_sure(self, split: _Split) -> bool:
        """Whether the subject cannot but have one of the values."""
        subject = split.subject
        is_rolled = subject.form == "variable" and is_ours(subject.value)
        return is_rolled and self._sets.values(subject) is not None

    def _with(self, code: StoryCode, split: _Split, value: StoryCode | None) -> StoryCode:
        """With a value for the subject. For None, the item that it picks is not there."""
        self._allowance.spend(2)
        self._left -= 1
        if self._left < 0:
            raise _TooManyError
        old, new = (split.subject, value) if value else (split.part, UNSET)
        return _replaced(code, old, new, self._folded)

    def _folded(self, code: StoryCode) -> StoryCode:
        first = code.parts[0] if code.parts else code
        if is_indexed(code) and first.form == "variable" and is_number(code.parts[1]):
            keys = self._sets.keys(first)
            is_from_the_end = self._is_harlowe and code.parts[1].value < 0
            if keys and not is_from_the_end and code.parts[1].value not in [k.value for k in keys]:
                return UNSET
        return folded(code, self._format)

    def _split(self, code: StoryCode) -> _Split | None:
        """The innermost that is needed."""
        for inner in code.parts:
            if split := self._split(inner):
                return split
        if is_indexed(code):
            return self._by_index(code)
        return self._by_words(code) or self._by_item(code)

    def _by_index(self, code: StoryCode) -> _Split | None:
        owner, index = code.parts
        if index.form == "value" or not (is_literal(owner) or self._sets.wholes(owner)):
            return None
        values = self._sets.values(index) or (
            self._sets.keys(owner) if self._is_plain(index) else []
        )
        if self._is_harlowe:
            # It counts from 1, fails at 0, and counts back from the end below that.
            values = [value for value in values if value[:2] != ("value", 0)]
            if any(is_number(value) and value.value < 0 for value in values):
                return None
        return _Split(code, index, values) if values else None

    def _by_words(self, code: StoryCode) -> _Split | None:
        # A variable that is looked for in an array needs no cases.
        is_sought = code.form in ("contains", "in")
        if code.form not in ON_WORDS or (
            is_sought and not self._sets.values(code.parts[code.form == "in"])
        ):
            return None
        for part in code.parts:
            values = self._sets.values(part) if part.form == "variable" else None
            if values and (code.form == "string" or any(map(is_string, (*code.parts, *values)))):
                return _Split(code, part, values)
        return None

    def _by_item(self, code: StoryCode) -> _Split | None:
        """A variable that is put into an array, or taken out."""
        is_change = code.form in ("method", "+", "-") or any(p.form == "spread" for p in code.parts)
        for array in (code, *code.parts) if is_change else ():
            for item in array.parts if array.form == "array" else ():
                if item.form == "variable" and (values := self._sets.values(item)):
                    return _Split(array, item, values)
        return None

    def _is_plain(self, index: StoryCode) -> bool:
        """Whether it is likely to be translated, and so is worth the cases."""
        names = index.variables()
        values = [index, *(value for name in names for value in self._shapes.given.get(name, ()))]
        is_read = all(part.form != "unknown" for value in values for part in value.walk())
        return is_read and not any(map(self._meddled.covers, names))


def _replaced(
    code: StoryCode, old: StoryCode, new: StoryCode, fold: Callable[[StoryCode], StoryCode]
) -> StoryCode:
    if code == old:
        return new
    return fold(code._replace(parts=tuple(_replaced(part, old, new, fold) for part in code.parts)))


def _by_halves(
    cases: list[tuple[StoryCode, list[Piece]]], otherwise: list[Piece], assign: Assignment
) -> list[Piece]:
    """The steps of the case that holds. Halving keeps the nesting shallow."""
    if len(cases) < 4:
        for test, steps in reversed(cases):
            otherwise = [When(test, assign.where, steps, otherwise)]
        return otherwise
    *first, (_, last) = half = cases[: len(cases) // 2]
    test = joined("or", (test for test, _ in half))._replace(words=assign.words)
    rest = _by_halves(cases[len(half) :], otherwise, assign)
    return [When(test, assign.where, _by_halves(first, last, assign), rest)]
