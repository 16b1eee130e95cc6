"""What the story formats' own functions, methods and operators come to."""

import re
from fractions import Fraction

from tablewright.exchange.twine.code import (
    ARGUMENTS,
    COMPARISONS,
    HERE,
    LOOSELY,
    MERGED,
    MOST_ITEMS,
    SEEN,
    STYLES,
    VISITS,
    StoryCode,
    chance,
    has_chance,
    indexed,
    is_indexed,
    is_number,
    is_string,
    literal,
    operation,
    variable,
)

#: `State.variables`, whose fields are the story's variables.
STORE = StoryCode("unknown", "store")
_UNKNOWN = StoryCode("unknown")
#: `Math.random()`, which is followed only where it is scaled and rounded, or is compared.
_CHANCE = StoryCode("unknown", "chance")
_ORDINAL = re.compile(r"([1-9]\d?)(?:st|nd|rd|th)")
#: By JavaScript's name, Python's.
_TIDYING = {"toLowerCase": "lower", "toUpperCase": "upper", "trim": "strip"}
#: By method, what it does to an array's items.
_CHANGES = {"push": "+", "unshift": "+", "pushUnique": "unique", "unshiftUnique": "unique"}
_CHANGES |= {"add": "unique", "delete": "-", "deleteAll": "-", "deleteFirst": "one"}
#: Stands for `splice` or `deleteAt` at the `indexOf` an item.
_CHANGES |= {"deleteFound": "found"}
_ROUNDING = ("floor", "ceil", "round", "trunc", "abs")
#: The ways of saying that `indexOf` has found something, or has not.
_FOUND = {(">", -1): True, ("!=", -1): True, (">=", 0): True, ("==", -1): False, ("<", 0): False}


def called(name: str, items: list[StoryCode], format: str) -> StoryCode:
    """A function's result, or a macro's."""
    made = _made_by(name, items) if format == "harlowe" else _in_javascript(name, items)
    made = made or _about_pages(name, items, format) or _by_chance(name, items, format)
    if made:
        return made
    match name.removeprefix("Math."), items:
        case "prompt", [_, *_]:
            return StoryCode("typed")
        case "lowercase" | "uppercase", [_]:
            return StoryCode("tidied", name[:5], tuple(items))
        case "confirm", [words, *_] if is_string(words) or words.form == "hook":
            return StoryCode("question", words.value)
        case (("min" | "max"), [_, _, *_]):
            return operation(name[-3:], *items)
        case "clamp", [number, low, high]:
            return operation("max", operation("min", number, high), low)
        case "floor", [StoryCode("*", parts=(share, size))] if share[:2] == _CHANCE[:2]:
            return _below(size)
        case rounding, [number] if rounding in _ROUNDING:
            return operation(rounding, number)
        case "num" | "number" | "Number" | "parseInt", [words]:
            return StoryCode("number", name, (words,))
    return StoryCode("unknown", None, tuple(items))


def _below(size: StoryCode) -> StoryCode:
    if is_number(size) and size.value > 0:
        return chance("random", literal(0), literal(size.value - 1))
    last = operation("max", operation("-", size, literal(1)), literal(0))
    return chance("random", literal(0), last) if size.form == "length" else _UNKNOWN


def _by_chance(name: str, items: list[StoryCode], format: str) -> StoryCode | None:
    match name, items:
        case "random", [high] if format == "sugarcube":
            return _by_chance(name, [literal(0), high], format)
        case (("random" | "_.random"), [_, _]):
            is_fixed = all(map(is_number, items))
            return chance(
                "random", *(sorted(items, key=lambda end: end.value) if is_fixed else items)
            )
        case "either", [StoryCode("spread", parts=(array,))]:
            return _picked(array)
        case "either", [StoryCode("variable" | "array") as array] if format != "harlowe":
            return _picked(array)
        case "either", [_, *_]:
            # SugarCube would pick from within an array that is one of several values.
            is_flat = format == "harlowe" or all(item.form != "array" for item in items)
            return _picked(operation("array", *items)) if is_flat else None
    return None


def _picked(array: StoryCode) -> StoryCode:
    """An `either` is among fixed values of one sort, and a `pick` is from any array."""
    sorts = {type(item.value) if item.form == "value" else None for item in array.parts}
    is_plain = array.form == "array" and len(sorts) == 1 and None not in sorts
    return chance("either", *array.parts) if is_plain else chance("pick", array)


def _in_javascript(name: str, items: list[StoryCode]) -> StoryCode | None:
    match name.removeprefix("SugarCube."), items:
        case "Math.random", []:
            return _CHANCE
        case "variables", []:
            return STORE
        case "State.getVar", [given] if re.fullmatch(r"[$_]\w[\w.]*", str(given.value)):
            return variable(given.value) if is_string(given) else None
        case "Array.isArray", [array]:
            return operation("is array", array)
        case "Boolean", [value]:
            return operation("not", operation("not", value))
        case "String", [value]:
            return operation("string", value)
        case "clone" | "structuredClone", [whole]:
            return operation("copy", whole)
        case "Object.assign", [_, _, *_]:
            return StoryCode("unknown", MERGED, tuple(items))
        case "new Array", _:
            return StoryCode("unknown", "Array", tuple(items)) if items else operation("array")
        case "new Set", [] | [StoryCode("array")]:
            return StoryCode("array", "set", items[0].parts if items else ())
    return None


def _about_pages(function: str, items: list[StoryCode], format: str) -> StoryCode | None:
    """What a function says of the page on show, or of those before it."""
    names = [item.value for item in items if item.form == "value" and type(item.value) is str]
    seen = tuple(variable(SEEN + name) for name in names if len(names) == len(items))
    match function, items:
        case (("visited" | "hasVisited" | "trail.includes" | "story.hasVisited"), [_]) if seen:
            return seen[0]
        case "hasVisited", _ if seen:
            return StoryCode("and", None, seen)
        case "visited", []:
            return variable(VISITS + HERE)
        case "passage", []:
            return StoryCode("here" if format == "sugarcube" else "passage")
        case (("tags" | "history" | "previous"), []) | ("tags", [StoryCode(form="here")]):
            return StoryCode(function)
    return None


def _made_by(macro: str, items: list[StoryCode]) -> StoryCode | None:
    """What a macro of Harlowe's makes."""
    match macro, items:
        case (("a" | "array" | "ds" | "dataset"), _):
            return StoryCode("array", "set" if macro[0] == "d" else None, tuple(items))
        case "count", [StoryCode("history") as history, name] if is_string(name):
            return StoryCode("page count", ("name", "==", name.value), (history,))
        case "range", [low, high] if all(map(is_number, items)):
            numbers = range(min(low.value, high.value), max(low.value, high.value) + 1)
            return None if numbers[MOST_ITEMS:] else operation("array", *map(literal, numbers))
        case "count", [_, _]:
            return operation("count", *items)
        case "str" | "string" | "text", [_]:
            return operation("string", *items)
        case "cond", [test, value, *rest] if len(rest) % 2:
            other = _made_by(macro, rest) if rest[1:] else rest[0]
            return other and operation("if", test, value, other)
    keys = tuple(key.value for key in items[::2] if is_string(key))
    if macro in ("dm", "datamap") and 2 * len(keys) == len(items):
        is_numbered = any(map(_ORDINAL.fullmatch, keys))
        return None if is_numbered else StoryCode("object", keys, tuple(items[1::2]))
    return StoryCode("style") if STYLES.match(macro) else None


def operated(code: StoryCode, is_harlowe: bool) -> StoryCode:
    """An operator between two values."""
    operator, (left, right) = code.form, code.parts
    if operator == "??":
        if has_chance(left):
            return _UNKNOWN
        return operation("if", StoryCode("defined", LOOSELY, (left,), left.words), left, right)
    is_default = (left.form in ("variable", "number", "argument") or is_indexed(left)) and (
        is_number(right) or is_string(right)
    )
    if operator == "or" and is_default and not is_harlowe:
        return _UNKNOWN if has_chance(left) else operation("if", left, left, right)
    if operator in ("==", "!="):
        is_named = left.form == "typeof" and right[:2] == ("value", "undefined")
        if is_named or right.form == "unset" or (right.form == "null" and code.value):
            subject, how = (left.parts, None) if is_named else ((left,), code.value)
            test = StoryCode("defined", how, subject, left.words)
            return test if operator == "!=" else operation("not", test)
        if type(right.value) is bool and left.words.startswith("visited("):
            return _UNKNOWN
    if operator == "in" and not is_harlowe:
        return _has_field(right, left) or _UNKNOWN
    if operator == "+" and left.form == right.form == "style":
        return left
    return _compared(code) if operator in (*COMPARISONS, "contains", "in") else code


def _has_field(owner: StoryCode, key: StoryCode) -> StoryCode | None:
    if owner.form != "variable" or not (is_string(key) or key.form in ("variable", "argument")):
        return None
    return operation("defined", item_of(owner, key, "")._replace(words=owner.words))


def _compared(code: StoryCode) -> StoryCode:
    operator, (left, right) = code.form, code.parts
    for side in (left, right):
        items = side.parts[0].parts if side.form in ("any", "all") else ()
        if items and side.parts[0].form == "array" and operator != "!=":
            pairs = ((item, right) if side is left else (left, item) for item in items)
            tests = (
                code._replace(parts=p, words=f"{p[0].words} {operator} {p[1].words}") for p in pairs
            )
            return operation("or" if side.form == "any" else "and", *tests)
    if (
        left[:2] == ("unknown", "indexOf")
        and is_number(right)
        and (operator, right.value) in _FOUND
    ):
        test = StoryCode("contains", None, left.parts, left.words)
        return test if _FOUND[operator, right.value] else operation("not", test)
    if left[:2] == _CHANCE[:2] and right.form == "fraction" and operator[0] in "<>":
        odds: Fraction = right.value
        roll = chance("random", literal(1), literal(odds.denominator))
        return operation("<=" if operator[0] == "<" else ">", roll, literal(odds.numerator))
    if operator in COMPARISONS and type(right.value) is int:
        return code._replace(parts=(_as_count(left), right))
    return code


def item_of(owner: StoryCode, index: StoryCode, format: str) -> StoryCode:
    """JavaScript's `owner[index]`, and Harlowe's `owner's (index)`."""
    if is_number(index) and owner.form == "variable":
        if owner.value in ARGUMENTS:
            return StoryCode("argument", index.value)
        if (place := index.value - (format == "harlowe")) >= 0:
            return variable(f"{owner.value}.{place}")
    # A dot in a key would read as the start of another.
    if is_string(index) and re.fullmatch(r"[^\W\d][^.]*", index.value):
        return _field(owner, index.value)
    return indexed(owner, index)


def member_of(owner: StoryCode, name: str, format: str) -> StoryCode:
    if format == "harlowe":
        if place := _ORDINAL.fullmatch(name):
            return item_of(owner, literal(int(place[1])), format)
        if name in ("any", "some", "all"):
            return operation("all" if name == "all" else "any", owner)
        if name == "random":
            return _picked(owner)
    return item_of(owner, literal(name), format)


def _field(owner: StoryCode, name: str) -> StoryCode:
    match owner.form, name:
        case "pages", "length":
            return owner._replace(form="page count")
        case "passage", "name" | "tags":
            return StoryCode("here" if name == "name" else "tags")
        case "history", "last":
            return StoryCode("previous")
        case _, "length":
            return operation("length", owner)
        case "variable", _:
            return variable(f"{owner.value}.{name}")
    if owner[:2] == STORE[:2]:
        return variable(f"${name}")
    is_open = is_indexed(owner) or owner.form in ("argument", "object")
    return indexed(owner, literal(name)) if is_open else _UNKNOWN


def method_of(owner: StoryCode, name: str, items: list[StoryCode]) -> StoryCode:
    match name, items:
        case "includes" | "contains" | "has", [item]:
            return operation("contains", owner, item)
        case "includesAny" | "includesAll" | "containsAny" | "containsAll", [first, *rest]:
            sought = first.parts if first.form == "array" and not rest else items
            # A variable here might hold an array, each of whose items would be looked for.
            if sought and all(item.form == "value" for item in sought):
                words = (f"{owner.words} includes {item.words}" for item in sought)
                tests = (
                    StoryCode("contains", None, (owner, i), w)
                    for i, w in zip(sought, words, strict=True)
                )
                return operation("or" if name.endswith("Any") else "and", *tests)
        case "indexOf", [item]:
            return StoryCode("unknown", name, (owner, item))
        case "count", [item]:
            return operation("count", owner, item)
        case "random", []:
            return _picked(owner)
        case "concat", [StoryCode("array") as more]:
            return StoryCode("array", None, (operation("spread", owner), *more.parts))
        case "clamp", [low, high]:
            return operation("max", operation("min", owner, high), low)
        case "toString", []:
            return operation("string", owner)
        case "fill", [StoryCode("value") as item] if owner[:2] == ("unknown", "Array"):
            size, *others = owner.parts
            if not others and is_number(size) and 0 <= size.value <= MOST_ITEMS:
                return operation("array", *[item] * size.value)
        case _, [] if name in _TIDYING:
            return StoryCode("tidied", _TIDYING[name], (owner,))
        case _ if name in _CHANGES and owner.form == "variable":
            return StoryCode("method", _CHANGES[name], (owner, operation("array", *items)))
    has_it = name == "hasOwnProperty" and items and _has_field(owner, items[0])
    return has_it or StoryCode("unknown", None, tuple(items))


def _as_count(code: StoryCode) -> StoryCode:
    """SugarCube's `visited` is a count where it is compared with a number."""
    if code.form == "variable" and code.value.startswith(SEEN):
        return code._replace(value=VISITS + code.value.removeprefix(SEEN))
    return code
