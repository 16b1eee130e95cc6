"""Works out the parts of an expression whose values are known, as the story format would."""

import operator
from collections.abc import Callable
from typing import Any

from tablewright.exchange.twine.code import (
    COMPARISONS,
    UNSET,
    StoryCode,
    is_indexed,
    is_number,
    is_string,
    literal,
    operation,
)
from tablewright.exchange.twine.formats.library import item_of
from tablewright.exchange.twine.logic import COMPARE, joined, opposite
from tablewright.exchange.twine.shapes import BLANKS, is_literal, members
from tablewright.source import limits

#: What is no number in JavaScript, or is an error.
FAILED = StoryCode("failed")
_SUMS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "min": min,
    "max": max,
}
_ARITHMETIC = (*_SUMS, "/", "%")
_FIXED = ("value", *BLANKS, "failed")
_LONGEST_STRING = 2_000


def folded(code: StoryCode, format: str) -> StoryCode:
    """One step, for code whose parts have been folded."""
    if not code.parts:
        return code
    if is_indexed(code):
        made = _item(code.parts[0], code.parts[1], format)
    elif code.form in COMPARISONS:
        made = _compared(code, format == "harlowe")
    elif code.form in _ARITHMETIC:
        made = _sum(code, format == "harlowe")
    else:
        made = _asked(code)
    return code if made is None else made._replace(words=code.words)


def as_number(value: object) -> object:
    """As JavaScript's `==` takes it."""
    try:
        return float(value.strip() or 0) if isinstance(value, str) else value
    except ValueError:
        return value


def truth(code: StoryCode, is_harlowe: bool) -> StoryCode:
    """What stands for a value where it is a condition."""
    if is_literal(code) and not is_harlowe:
        return literal(True)
    if code.form not in _FIXED:
        return code
    return literal(code.value is True if is_harlowe else bool(code.value))


def _item(owner: StoryCode, index: StoryCode, format: str) -> StoryCode | None:
    if owner.form in (*BLANKS, "failed"):
        return FAILED
    if not (is_number(index) or is_string(index)):
        return None
    if not is_literal(owner):
        return item_of(owner, index, format)
    if owner.form == "object":
        return dict(members(owner)).get(str(index.value), UNSET)
    # Harlowe counts back from the end of an array with a negative number.
    if is_string(index) or (format == "harlowe" and index.value < 0):
        return None
    return dict(members(owner)).get(str(index.value - (format == "harlowe")), UNSET)


def _compared(code: StoryCode, is_harlowe: bool) -> StoryCode | None:
    fixed, other = sorted(
        code.parts, key=lambda part: (part.form not in _FIXED, part.form == "value")
    )
    if fixed.form not in _FIXED:
        return None
    if code.form in ("==", "!=") and _is_untidy(fixed, other):
        return literal(code.form == "!=")
    if code.form not in ("==", "!="):
        numbers = [_coerced(part, is_harlowe) for part in code.parts]
        if any(part.form == "failed" for part in numbers):
            return literal(False)
        if all(map(is_number, numbers)):
            return literal(COMPARE[code.form](*(part.value for part in numbers)))
        return code._replace(parts=tuple(numbers))
    same: StoryCode
    if "failed" in (fixed.form, other.form):
        same = literal(False)
    elif other.form not in _FIXED:
        if fixed.form != "unset" and not (fixed.form == "null" and code.value):
            return None
        same = opposite(StoryCode("defined", code.value, (other,), other.words))
    elif fixed.form != "value":
        same = literal(other.form in BLANKS if code.value else other.form == fixed.form)
    elif type(fixed.value) is type(other.value):
        same = literal(fixed.value == other.value)
    else:
        same = literal(bool(code.value) and as_number(fixed.value) == as_number(other.value))
    return same if code.form == "==" else opposite(same)


def _is_untidy(words: StoryCode, other: StoryCode) -> bool:
    """Whether the other has been trimmed or put into one case, and so cannot be these words."""
    is_plain = other.form == "tidied" and is_string(words) and words.value.isprintable()
    return is_plain and words.value.isascii() and getattr(words.value, other.value)() != words.value


def _coerced(code: StoryCode, is_harlowe: bool) -> StoryCode:
    """A value where a number is wanted. A string is left as it is."""
    if code.form == "null" or (code.form == "value" and type(code.value) is bool):
        return FAILED if is_harlowe else literal(int(code.value or 0))
    return FAILED if code.form == "unset" else code


def _sum(code: StoryCode, is_harlowe: bool) -> StoryCode | None:
    if code.form == "+" and any(map(is_string, code.parts)):
        if not all(part.form == "value" for part in code.parts):
            return None
        if is_harlowe and not all(map(is_string, code.parts)):
            return FAILED
        words = "".join(map(_as_string, code.parts))
        return literal(words) if len(words) <= _LONGEST_STRING else None
    parts = tuple(_coerced(part, is_harlowe) for part in code.parts)
    if any(part.form == "failed" for part in parts):
        return FAILED
    if code.form in _SUMS and len(parts) == 2 and all(map(is_number, parts)):
        number = _SUMS[code.form](parts[0].value, parts[1].value)
        return literal(number) if abs(number) <= limits.NUMBER else None
    return code._replace(parts=parts)


def _as_string(code: StoryCode) -> str:
    value: Any = code.value
    return str(value).lower() if type(value) is bool else str(value)


def _asked(code: StoryCode) -> StoryCode | None:
    first, *rest = code.parts[::-1] if code.form == "in" else code.parts
    match code.form, rest:
        case "contains" | "in", [item] if first.form == "array" and is_literal(first):
            tests = (StoryCode("==", None, (item, its), code.words) for its in first.parts)
            return joined("or", (_compared(test, False) or test for test in tests))
        case "contains" | "in", [item] if is_string(first) and is_string(item):
            return literal(item.value in first.value)
        case "length", _ if is_string(first) and max(first.value, default="") <= "\uffff":
            # Past that, a letter is one to Harlowe and two to JavaScript.
            return literal(len(first.value))
        case "length", _ if first[:2] == ("array", None) and is_literal(first):
            return literal(len(first.parts))
        case "tidied", _ if is_string(first):
            return literal(getattr(first.value, code.value)())
        case "string", _ if first.form == "value":
            return literal(_as_string(first))
        case "number", _ if first.form == "value" and _is_whole(str(first.value)):
            return literal(int(first.value))
        case "abs", _:
            return operation("max", first, operation("-", literal(0), first))
        case "defined", _ if first.form in _FIXED or is_literal(first):
            return literal(first.form not in (BLANKS if code.value else ("unset",)))
    return None


def _is_whole(words: str) -> bool:
    return words.isascii() and words.isdecimal() and len(words) < 10
