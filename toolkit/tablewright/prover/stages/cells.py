"""Splits each variable's values into the cells that decision diagrams tell apart."""

from itertools import pairwise
from math import gcd

from tablewright.prover.formulas import Formula, Span, parts_of, reads
from tablewright.prover.model import Model
from tablewright.prover.stages.relaxation import Relaxation

_LEAST_SLACK, _SHORT_RANGE, _MOST_CELLS = 24, 500, 2_500


def cells_of(model: Model, relaxed: Relaxation) -> list[list[Span]]:
    """A cell for each value. A number with very many has them only where the story tests it."""
    marks: dict[int, set[int]] = {
        index: {model.variables[index].start}
        for index, values in enumerate(relaxed.values)
        if values is None
    }
    strides: dict[int, set[int]] = {index: set() for index in marks}
    for guard in {edge.guard for edge in model.edges()} if marks else ():
        for part in parts_of(guard):
            if isinstance(part, tuple) and part[0] in ("<=", "=="):
                for index in marks.keys() & reads(part):
                    marks[index] |= _numbers(part)
    for index, formula in {update for edge in model.edges() for update in edge.updates}:
        if index in marks:
            numbers = _numbers(formula).difference(model.declared(index))
            (marks if isinstance(formula, int) else strides)[index] |= numbers
    return [
        [(value, value) for value in sorted(values)]
        if values
        else _around(marks[index], strides[index], *model.variables[index][1:])
        for index, values in enumerate(relaxed.values)
    ]


def _numbers(formula: Formula) -> set[int]:
    return {part for part in parts_of(formula) if isinstance(part, int)}


def _around(marks: set[int], strides: set[int], low: int, high: int, start: int) -> list[Span]:
    stride = gcd(*strides) or 1
    slack = max(_LEAST_SLACK * stride, 2 * max(map(abs, strides), default=0))
    first, last = max(low, min(marks) - slack), min(high, max(marks) + slack)
    if high - low <= _SHORT_RANGE:
        first, last, stride = low, high, 1
    singles = range(first + (start - first) % stride, last + 1, stride)[:_MOST_CELLS]
    cuts = {cut for value in (*marks, *singles) for cut in (value, value + 1) if low < cut <= high}
    return [(a, b - 1) for a, b in pairwise([low, *sorted(cuts), high + 1])]
