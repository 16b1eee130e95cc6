"""Whole-number formulas over a model's variables. False is 0 and true is 1.

A formula is a number, `("var", index)`, `("free", key, low, high)` for a value that the model
does not follow, or an operator and its operands. `make` folds whatever is already decided.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from tablewright.engine.functions import calculate

Formula = int | tuple[Any, ...]
Values = Sequence[int]
Span = tuple[int, int]
TRUE, FALSE = 1, 0
_MOST_FREE = 8

_OPERATORS: dict[str, Callable[..., int]] = {
    "+": lambda *terms: sum(terms),
    "-": lambda a, b: a - b,
    "*": lambda a, b: calculate(a, ("*", b)),
    "/": lambda a, b: calculate(a, ("/", b)),
    "%": lambda a, b: calculate(a, ("%", b)),
    "min": min,
    "max": max,
    "<=": lambda a, b: int(a <= b),
    "==": lambda a, b: int(a == b),
    "not": lambda a: int(not a),
    "if": lambda test, a, b: a if test else b,
}


def variable(index: int) -> Formula:
    return ("var", index)


def make(operator: str, *operands: Formula) -> Formula:
    if operator in ("and", "or"):
        return _junction(operator, operands)
    if all(isinstance(operand, int) for operand in operands):
        return _OPERATORS[operator](*operands)
    first = operands[0]
    if operator == "not" and isinstance(first, tuple):
        if first[0] == "not":
            return first[1]  # type: ignore[no-any-return]
        if first[0] in ("and", "or"):
            return _junction("or" if first[0] == "and" else "and", [*map(negate, first[1:])])
    if operator == "if" and isinstance(first, int):
        return operands[1] if first else operands[2]
    if operator == "*" and 0 in operands:
        return 0
    return (operator, *operands)


def negate(formula: Formula) -> Formula:
    return make("not", formula)


def _junction(operator: str, operands: Sequence[Formula]) -> Formula:
    decisive = int(operator == "or")
    parts: dict[Formula, None] = {}
    for operand in operands:
        if isinstance(operand, int):
            if bool(operand) == decisive:
                return decisive
        else:
            parts |= dict.fromkeys(operand[1:] if operand[0] == operator else (operand,))
    if any(("not", part) in parts for part in parts):
        return decisive
    inner = "and" if decisive else "or"
    for part in list(parts):
        if isinstance(part, tuple) and part[0] == inner and not parts.keys().isdisjoint(part[1:]):
            del parts[part]
    return (operator, *parts) if len(parts) > 1 else next(iter(parts), 1 - decisive)


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    """The conditions that must all hold for this one to."""
    return formula[1:] if isinstance(formula, tuple) and formula[0] == "and" else (formula,)


def parts_of(formula: Formula) -> Iterator[Formula]:
    """This formula and all within it."""
    pending = [formula]
    while pending:
        part = pending.pop()
        yield part
        if isinstance(part, tuple) and part[0] not in ("var", "free"):
            pending += reversed(part[1:])


@lru_cache(maxsize=1 << 16)
def reads(formula: Formula) -> tuple[int, ...]:
    """The variables in a formula, in the order written."""
    return tuple({p[1]: 0 for p in parts_of(formula) if isinstance(p, tuple) and p[0] == "var"})


def frees(formula: Formula) -> list[tuple[Any, ...]]:
    return list({p: 0 for p in parts_of(formula) if isinstance(p, tuple) and p[0] == "free"})


def substitute(formula: Formula, old: Formula, new: Formula) -> Formula:
    if formula == old:
        return new
    if isinstance(formula, int) or formula[0] in ("var", "free"):
        return formula
    return make(formula[0], *(substitute(part, old, new) for part in formula[1:]))


def possibly(guard: Formula) -> Formula:
    """Where a guard holds for some values of those in it that are free."""
    loose = frees(guard)
    if not loose:
        return guard
    if len(loose) > _MOST_FREE:
        return _hoping(guard)
    free = loose[0]
    near = {p + step for p in parts_of(guard) if isinstance(p, int) for step in (-1, 0, 1)}
    values = sorted(value for value in {*near, *free[2:]} if free[2] <= value <= free[3])
    cases = dict.fromkeys(substitute(guard, free, value) for value in values)
    return TRUE if TRUE in cases else make("or", *map(possibly, cases))


def _hoping(guard: Formula) -> Formula:
    if isinstance(guard, tuple) and guard[0] in ("and", "or"):
        return make(guard[0], *map(_hoping, guard[1:]))
    return TRUE if frees(guard) else guard


@lru_cache(maxsize=1 << 16)
def evaluator(formula: Formula) -> Callable[[Values], int]:
    if isinstance(formula, int):
        return lambda _values: formula
    operator = formula[0]
    if operator == "var":
        return itemgetter(formula[1])
    parts = [evaluator(part) for part in formula[1:]]
    first, last = parts[0], parts[-1]
    if operator == "not":
        return lambda values: not first(values)
    if operator in ("and", "or") and len(parts) > 2:
        combine = all if operator == "and" else any
        return lambda values: combine(part(values) for part in parts)
    if operator == "and":
        return lambda values: first(values) and last(values)
    if operator == "or":
        return lambda values: first(values) or last(values)
    apply = _OPERATORS[operator]
    if len(parts) == 2:
        return lambda values: apply(first(values), last(values))
    return lambda values: apply(*[part(values) for part in parts])


def span_of(formula: Formula, spans: Callable[[int], Span]) -> Span:
    """The least and most that a formula can be, given those of each variable."""
    if isinstance(formula, int):
        return formula, formula
    if formula[0] == "var":
        return spans(formula[1])
    if formula[0] == "free":
        return formula[2], formula[3]
    return apply_to_spans(formula[0], [span_of(part, spans) for part in formula[1:]])


def apply_to_spans(operator: str, spans: Sequence[Span]) -> Span:
    lows, highs = zip(*spans, strict=True)
    if operator in ("and", "min", "or", "max", "+"):
        combine: Any = sum if operator == "+" else min if operator in ("and", "min") else max
        return combine(lows), combine(highs)
    apply = _OPERATORS[operator]
    if lows == highs:
        return apply(*lows), apply(*lows)
    (a, b), (c, d) = spans[0], spans[-1]
    match operator:
        case "not":
            return 0, 1
        case "-":
            return a - d, b - c
        case "<=":
            return int(b <= c), int(a <= d)
        case "==":
            return 0, int(a <= d and c <= b)
        case "if":
            return spans[2 - a] if a == b else (min(lows[1:]), max(highs[1:]))
        case "%":
            return min(0, c + 1), max(0, d - 1)
        case "/" if c <= 0 <= d:
            return -max(-a, b), max(-a, b)
    corners = [apply(x, y) for x in (a, b) for y in (c, d)]
    return min(corners), max(corners)


def shortfall(formula: Formula, values: Values) -> int:
    """How far a condition is from holding: 0 if it does."""
    if evaluator(formula)(values):
        return 0
    match formula:
        case ("and", *parts):
            return sum(shortfall(part, values) for part in parts)
        case ("or", *parts):
            return min(shortfall(part, values) for part in parts)
        case ("<=" | "==", a, b):
            return abs(evaluator(a)(values) - evaluator(b)(values))
        case ("not", ("<=", a, b)):
            return evaluator(b)(values) - evaluator(a)(values) + 1
    return 1
