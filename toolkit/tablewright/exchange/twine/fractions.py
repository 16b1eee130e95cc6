"""Sums with fractions, as sums of whole numbers.

Twine's own are in binary, where tenths are not exact. So a variable may hold halves, quarters and
so on, and only one other fraction may be added in, where a sum is compared or rounded: it can then
fall on the line only if it is exact.
"""

from collections import defaultdict
from dataclasses import replace
from math import lcm
from typing import NamedTuple

from tablewright.exchange.twine.code import (
    COMPARISONS,
    StoryCode,
    is_number,
    literal,
    operation,
    variable,
)
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    When,
    all_pieces,
    all_rewritten,
    code_of,
)

_PARTS = {2: "halves", 4: "quarters", 8: "eighths", 16: "sixteenths"}
_ROUNDING = ("floor", "ceil", "round", "trunc")
_FRACTIONAL = ("fraction", "/", "number", *_ROUNDING)
_FINEST = 10**6


class _Ratio(NamedTuple):
    above: StoryCode
    below: int = 1
    #: How many of its terms binary cannot hold.
    inexact: int = 0

    def over(self, below: int) -> StoryCode:
        return _times(self.above, below // self.below)


def with_whole_numbers(passages: Passages, meddled: Meddled) -> Passages:
    pieces = all_pieces(passages)
    parts = (part for piece in pieces for code in code_of(piece) for part in code.walk())
    if not any(part.form in _FRACTIONAL for part in parts):
        return passages
    steps = [p for p in pieces if isinstance(p, Assignment) and not meddled.covers(p.name)]
    return all_rewritten(passages, _Scales(steps).whole)


def _times(code: StoryCode, factor: int) -> StoryCode:
    if factor == 1:
        return code
    return (
        literal(code.value * factor) if is_number(code) else operation("*", code, literal(factor))
    )


def _is_binary(below: int) -> bool:
    return below & (below - 1) == 0


class _Scales:
    def __init__(self, steps: list[Assignment]) -> None:
        #: By variable, how many of the parts that it is counted in make 1.
        self._scales: dict[str, int] = {}
        readers: dict[str, list[Assignment]] = defaultdict(list)
        for step in steps:
            for name in step.value.variables():
                readers[name].append(step)
        while steps:
            step = steps.pop()
            ratio, scale = self._ratio(step.value), self._scales.get(step.name, 1)
            if ratio and not ratio.inexact and ratio.below > scale and ratio.below in _PARTS:
                self._scales[step.name] = ratio.below
                steps += readers[step.name]

    def _name(self, name: str) -> str:
        return f"{name} in {_PARTS[self._scales[name]]}" if name in self._scales else name

    def whole(self, piece: Piece) -> list[Piece]:
        if isinstance(piece, When):
            return [replace(piece, test=self._truth(piece.test))]
        if not isinstance(piece, Assignment):
            return [piece]
        value, scale = piece.value, self._scales.get(piece.name, 1)
        ratio = self._ratio(value)
        if value.form != "unset" and ratio and not ratio.inexact and scale % ratio.below == 0:
            value = ratio.over(scale)._replace(words=value.words)
        return [replace(piece, name=self._name(piece.name), value=value)]

    def _truth(self, code: StoryCode) -> StoryCode:
        ratio = self._ratio(code)
        return ratio.above._replace(words=code.words) if ratio and ratio.inexact < 2 else code

    def _ratio(self, code: StoryCode) -> _Ratio | None:
        """None if whole numbers cannot stand in for it."""
        form = code.form
        if form == "variable":
            name = variable(self._name(code.value))._replace(words=code.words)
            return _Ratio(name, self._scales.get(code.value, 1))
        if form == "fraction":
            below = code.value.denominator
            return _Ratio(literal(code.value.numerator), below, not _is_binary(below))
        if form in ("and", "or", "not", "defined"):
            return _Ratio(code._replace(parts=tuple(map(self._truth, code.parts))))
        parts = [ratio for part in code.parts if (ratio := self._ratio(part))]
        below, inexact = lcm(*(p.below for p in parts)), sum(p.inexact for p in parts)
        if len(parts) < len(code.parts) or below > _FINEST:
            return None
        if form in _ROUNDING or (code[:2] == ("number", "parseInt") and below > 1):
            return _Ratio(_rounded(form, parts[0])) if inexact < 2 else None
        if form == "number":
            # A number stays as it is, and words fail the sum.
            return parts[0]._replace(above=operation("+", parts[0].above, literal(0)))
        if form == "/":
            divisor = parts[1].above
            if inexact or not is_number(divisor) or divisor.value <= 0:
                return None
            below = parts[0].below * divisor.value
            return _Ratio(_times(parts[0].above, parts[1].below), below, not _is_binary(below))
        if below == 1:
            return _Ratio(code._replace(parts=tuple(part.above for part in parts)))
        common = code._replace(parts=tuple(part.over(below) for part in parts))
        if form in COMPARISONS:
            is_bare = all(part.form in ("/", "fraction") for part in code.parts)
            return _Ratio(common) if inexact < 2 or is_bare else None
        if form in ("+", "-") or (form in ("min", "max") and not inexact):
            return _Ratio(common, below, inexact)
        if form == "if" and not inexact:
            return _Ratio(common._replace(parts=(parts[0].above, *common.parts[1:])), below)
        if form == "*" and not inexact:
            left, right = sorted(parts, key=lambda part: is_number(part.above))
            is_fixed = is_number(right.above)
            above = (
                _times(left.above, right.above.value)
                if is_fixed
                else operation("*", left.above, right.above)
            )
            return _Ratio(above, left.below * right.below)
        return None


def _rounded(how: str, ratio: _Ratio) -> StoryCode:
    above, below = ratio.above, ratio.below

    def floor(code: StoryCode, added: int, divisor: int) -> StoryCode:
        code = operation("+", code, literal(added)) if added else code
        return operation("//", code, literal(divisor))

    if how == "round":
        return floor(_times(above, 2), below, 2 * below)
    down, up = floor(above, 0, below), floor(above, below - 1, below)
    if how in ("floor", "ceil"):
        return down if how == "floor" else up
    return operation("if", operation("<", above, literal(0)), up, down)
