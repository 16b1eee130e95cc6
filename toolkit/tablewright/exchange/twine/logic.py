"""Joins, negates and simplifies a story's conditions."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from tablewright.exchange.twine.code import COMPARISONS, StoryCode, literal

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def is_constant(code: StoryCode, value: bool) -> bool:
    return code.form == "value" and code.value is value


def opposite(code: StoryCode) -> StoryCode:
    if code.form == "value":
        return literal(not code.value)
    if code.form in _OPPOSITE:
        return StoryCode(_OPPOSITE[code.form], code.value, code.parts, f"not ({code.words})")
    return code.parts[0] if code.form == "not" else StoryCode("not", None, (code,))


def joined(form: str, codes: Iterable[StoryCode]) -> StoryCode:
    """`and` or `or`, without the parts that add nothing."""
    decisive = form == "or"
    flat = [part for code in codes for part in (code.parts if code.form == form else (code,))]
    if any(is_constant(part, decisive) for part in flat):
        return literal(decisive)
    equal = {p.parts[0].value: p.parts[1].value for p in flat if _tests_value(p, "==")}
    parts = [
        part
        for part in flat
        if not is_constant(part, not decisive)
        and (decisive or not _tests_value(part, "!=") or _may_be(part, equal))
    ]
    if len(parts) < 2:
        return parts[0] if parts else literal(not decisive)
    return StoryCode(form, None, tuple(parts))


def by_parts(code: StoryCode, change: Callable[[StoryCode], StoryCode]) -> StoryCode:
    """With a change made to each of the conditions that `and`, `or` and `not` join."""
    if code.form not in ("and", "or", "not"):
        return change(code)
    return code._replace(parts=tuple(by_parts(part, change) for part in code.parts))


def _tests_value(code: StoryCode, form: str) -> bool:
    return code.form == form and [part.form for part in code.parts] == ["variable", "value"]


def _may_be(test: StoryCode, equal: Mapping[str, Any]) -> bool:
    name, value = (part.value for part in test.parts)
    return bool(equal.get(name, value) == value)


def substituted(code: StoryCode, values: Mapping[str, StoryCode | None]) -> StoryCode:
    """With these values in place of variables, and what then follows worked out."""
    if code.form == "variable":
        return values.get(code.value) or code
    parts = tuple(substituted(part, values) for part in code.parts)
    if code.form in ("and", "or"):
        return joined(code.form, parts)
    if code.form in COMPARISONS:
        return _compared(code.form, *parts)
    return opposite(parts[0]) if code.form == "not" else code._replace(parts=parts)


def _compared(form: str, left: StoryCode, right: StoryCode) -> StoryCode:
    if left.form == right.form == "value":
        return literal(COMPARE[form](left.value, right.value))
    if left.form == "if" or right.form == "if":
        test, *arms = (left if left.form == "if" else right).parts
        sides = ((arm, right) if left.form == "if" else (left, arm) for arm in arms)
        yes, no = (_compared(form, *pair) for pair in sides)
        return joined("or", [joined("and", [test, yes]), joined("and", [opposite(test), no])])
    if right.form == "value" and type(right.value) is bool:
        return left if right.value == (form == "==") else opposite(left)
    if right.form == "value" and len(left.parts) == 2 and left.parts[1].form == "value":
        inner, amount = left.parts[0], left.parts[1].value
        if left.form in ("+", "-"):
            change = amount if left.form == "-" else -amount
            return _compared(form, inner, literal(right.value + change))
        if left.form == "min" and right.value < amount:
            return _compared(form, inner, right)
    return StoryCode(form, None, (left, right))
