"""Parses the expressions of all four story formats, which are much alike.

Whatever is more than plain logic and whole-number arithmetic is `unknown`, and keeps its words.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tablewright.source import limits

STRING = r""""(?:[^"\\]|\\[\s\S])*+"|(?<![\w)])'(?:[^'\\]|\\[\s\S])*+'"""
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
#: What stands before a passage's name to make the variables that `visited` and its like read.
SEEN, VISITS = "seen ", "visits "
#: The `value` of unknown code that picks from its first part by its second.
INDEXED = "[]"
MOST_ITEMS = 50
#: Stands for the name of the page on show, which a header or an included passage does not know.
HERE = "\1here"
#: Harlowe's macros that change only how a hook looks.
STYLES = re.compile(
    r"text(?!$)|font|colou?r|align|css|transition|t8n|background|bg|box|floatbox|border|b4r|corner"
    r"|opacity|hover|charstyle|linestyle|linkstyle|enchant|change|collapse|button|animate|stop"
    r"|nobr|verbatim$|track|masteraudio|playlist|savegame|scroll|action|size$|openurl"
)

_TOKEN = re.compile(
    rf"{STRING}|\d++(?:\.\d+|st\b|nd\b|rd\b|th\b)?|\([\w-]++:|[$\w]++(?:\.[$\w]++)*+"
    r"|'s\b|[=!]==?|[<>]=|&&|\|\||\?\?|\S"
)
_ORDINAL = re.compile(r"([1-9]\d?)(?:st|nd|rd|th)")
_STORE = re.compile(r"(?:window\.)?(?:s|story\.state|State\.variables)\.(?=\w)")
_SPELLINGS = {
    "is": "==",
    "eq": "==",
    "===": "==",
    "isnot": "!=",
    "neq": "!=",
    "!==": "!=",
    "gt": ">",
    "gte": ">=",
    "lt": "<",
    "lte": "<=",
    "&&": "and",
    "||": "or",
    "!": "not",
}
_BINDING = {"or": 2, "and": 3, "+": 6, "-": 6, "*": 7, "/": 7, "%": 7, "??": 2}
_BINDING |= dict.fromkeys((*COMPARISONS, "contains", "does", "in"), 5) | {"==": 4, "!=": 4}
_HARLOWE_BINDING = _BINDING | {"and": 2}
#: By JavaScript's name, Python's.
_TIDYING = {"toLowerCase": "lower", "toUpperCase": "upper", "trim": "strip"}
#: Harlowe reads these in any case.
_KEYWORDS = ("true", "false", "is", "not", "and", "or")
_ARGUMENTS = ("_args", "$args")
_NOT_VARIABLES = re.compile(r"(?:random|now|browser|passage|story|engine|trail|Math|window)\b")
_LONGEST, _DEEPEST, _MOST_OPERATORS = 2_000, 20, 60


class StoryCode(NamedTuple):
    #: `value`, `variable`, `unknown`, `question`, `random`, `either`, or an operator. Others,
    #: such as `here`, `array` and `defined`, last only until the stage that settles them.
    form: str
    value: Any = None
    parts: tuple["StoryCode", ...] = ()
    #: As its author wrote it.
    words: str = ""

    def walk(self) -> Iterator["StoryCode"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def variables(self) -> set[str]:
        return {code.value for code in self.walk() if code.form == "variable"}

    def mapped(self, change: Callable[["StoryCode"], "StoryCode"]) -> "StoryCode":
        """With each part changed, innermost first."""
        return change(self._replace(parts=tuple(part.mapped(change) for part in self.parts)))


def literal(value: bool | int | str) -> StoryCode:
    return StoryCode("value", value, words=str(value))


def variable(name: str) -> StoryCode:
    return StoryCode("variable", name, words=name)


def unknown(words: str) -> StoryCode:
    return StoryCode("unknown", words=words.strip())


def negated(code: StoryCode) -> StoryCode:
    return StoryCode("not", None, (code,), f"not ({code.words})")


def is_ours(name: str) -> bool:
    """Whether a variable is of our own making, and not the story's."""
    return " " in name and name[0] not in "$_"


def owners_of(name: str) -> Iterator[str]:
    """The objects and arrays that a field is within, outermost first."""
    return (name[: dot.start()] for dot in re.finditer(r"\.", name))


def unquoted(token: str) -> str:
    return re.sub(r"\\([\s\S])", lambda m: "\n" if m[1] == "n" else m[1], token[1:-1])


def split_outside(text: str, separators: str) -> list[str]:
    """Split at the separators that are in no bracket or quotation."""
    parts, depth, start = [], 0, 0
    for match in re.finditer(rf"""{STRING}|`[^`]*+`|[()\[\]{{}}{separators}]|"[\s\S]*+""", text):
        depth += (match[0] in "([{") - (match[0] in ")]}")
        if depth == 0 and match[0] in separators:
            parts.append(text[start : match.start()])
            start = match.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def parse_code(text: str, format: str, it: StoryCode | None = None) -> StoryCode:
    """`it` is what Harlowe's word of that name stands for."""
    if len(text) > _LONGEST:
        return unknown(text)
    parser = _CodeParser(text, format, it)
    try:
        code = parser.expression(0)
    except _NotUnderstoodError:
        return unknown(text)
    return unknown(text) if parser.peek() else code


class _NotUnderstoodError(Exception):
    pass


class _CodeParser:
    def __init__(self, text: str, format: str, it: StoryCode | None) -> None:
        self._text, self._format, self._it = text, format, it
        self._binding = _HARLOWE_BINDING if format == "harlowe" else _BINDING
        self._tokens = list(_TOKEN.finditer(text))
        self._at = self._depth = self._operators = 0

    def peek(self) -> str:
        word = self._tokens[self._at][0] if self._at < len(self._tokens) else ""
        if self._format == "harlowe" and word.lower() in _KEYWORDS:
            word = word.lower()
        return _SPELLINGS.get(word, word)

    def _take(self, expected: str | None = None) -> str:
        word = self.peek()
        if not word or expected not in (None, word):
            raise _NotUnderstoodError
        self._at += 1
        return word

    def _accept(self, word: str) -> bool:
        return self.peek() == word and bool(self._take())

    def _since(self, first: int, code: StoryCode) -> StoryCode:
        span = slice(self._tokens[first].start(), self._tokens[self._at - 1].end())
        return code._replace(words=self._text[span])

    def expression(self, least: int) -> StoryCode:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise _NotUnderstoodError
        first, left = self._at, self._operand()
        while self._binding.get(self.peek(), 0) > least:
            left = self._since(first, self._operation(left, self._take()))
        if least == 0 and self._accept("?"):
            then, _, otherwise = self.expression(0), self._take(":"), self.expression(0)
            left = self._since(first, StoryCode("if", None, (left, then, otherwise)))
        self._depth -= 1
        return left

    def _operation(self, left: StoryCode, operator: str) -> StoryCode:
        self._operators += 1
        if self._operators > _MOST_OPERATORS:
            raise _NotUnderstoodError
        is_harlowe = self._format == "harlowe"
        binding, is_denied = self._binding[operator], False
        if operator == "does":
            self._take("not"), self._take("contain")
            operator, is_denied = "contains", True
        elif operator == "==" and is_harlowe:
            is_denied = self._accept("not")
            if self.peek() in ("in", "<", "<=", ">", ">="):
                operator, binding = self._take(), 5
            elif is_denied:
                operator, is_denied = "!=", False
        if operator in COMPARISONS:
            self._it = left
        right = self.expression(binding)
        if is_harlowe and operator in ("and", "or") and right.form == "value":
            right = right if type(right.value) is bool else elided(left, right) or right
        code = _operated(operator, left, right, is_harlowe)
        return StoryCode("not", None, (code,)) if is_denied else code

    def _operand(self) -> StoryCode:
        if self.peek() in COMPARISONS and self._it and self._format == "harlowe":
            return self._it
        first, word = self._at, self._take()
        if word == "not":
            return self._since(first, StoryCode("not", None, (self.expression(8),)))
        if word in ("def", "ndef", "typeof") and self._format != "harlowe":
            code = StoryCode("typeof" if word == "typeof" else "defined", None, (self._operand(),))
            code = self._since(first, code)
            return StoryCode("not", None, (code,), code.words) if word == "ndef" else code
        if word == "-":
            inner = self.expression(8)
            is_number = _is_number(inner)
            code = literal(-inner.value) if is_number else StoryCode("-", None, (literal(0), inner))
            return self._since(first, code)
        code = self._atom(word)
        while self.peek() in ("'s", ".", "[", "(", "of"):
            mark = self._take()
            code = self._after(code, mark, word)
        return self._since(first, code)

    def _after(self, code: StoryCode, mark: str, word: str) -> StoryCode:
        """What a field's name, an index or a call makes of the code before it."""
        if mark == "of":
            return _member(self.expression(8), word)
        if mark in "[(":
            items = self._items("]" if mark == "[" else ")")
            is_index = mark == "[" and len(items) == 1 and self._format != "harlowe"
            return _indexed(code, items[0]) if is_index else StoryCode("unknown")
        if mark == "'s" and self.peek().startswith("("):
            return StoryCode("unknown", INDEXED, (code, self._atom(self._take())))
        name = self._take()
        if mark == "'s" and code.form == "variable" and (place := _ORDINAL.fullmatch(name)):
            return variable(f"{code.value}.{int(place[1]) - 1}")
        if mark == "." and self._accept("("):
            return _method(code, name, self._items(")"))
        return _member(code, unquoted(name) if name[0] in "\"'" else name)

    def _object(self) -> StoryCode:
        keys, values = [], []
        while not self._accept("}"):
            key, _ = self._take(), self._take(":")
            keys.append(unquoted(key) if key[0] in "\"'" else key)
            values.append(self.expression(0))
            if self.peek() != "}":
                self._take(",")
        return StoryCode("object", tuple(keys), tuple(values))

    def _items(self, closing: str) -> list[StoryCode]:
        items = []
        while not self._accept(closing):
            items.append(self.expression(0))
            if self.peek() != closing:
                self._take(",")
        return items

    def _atom(self, word: str) -> StoryCode:
        if word == "(":
            inner, _ = self.expression(0), self._take(")")
            return inner
        if word == "[":
            return StoryCode("array", None, tuple(self._items("]")))
        if word == "{":
            return self._object()
        if word.lower() == "(history:" and self._accept("where"):
            return self._history_where()
        if word == "new" and self._accept("Array"):
            self._take("(")
            return StoryCode("unknown", "Array", tuple(self._items(")")))
        if word[0] == "(":
            return self._call(re.sub("[-_]", "", word[1:-1].lower()), self._items(")"))
        if word[0] in "\"'" and len(word) > 1 and word[-1] == word[0]:
            return literal(unquoted(word))
        if word.isdecimal() and int(word) <= limits.NUMBER:
            return literal(int(word))
        if not re.match(r"[$\w]", word):
            raise _NotUnderstoodError
        return self._call(word, self._items(")")) if self._accept("(") else self._named(word)

    def _history_where(self) -> StoryCode:
        """The earlier pages whose name is or holds some words, or that have a tag."""
        _, field, verb = self._take("its"), self._take(), self._take()
        sought, _ = self.expression(0), self._take(")")
        is_plain = (field, verb) in (("name", "=="), ("name", "contains"), ("tags", "contains"))
        if not is_plain or sought.form != "value" or type(sought.value) is not str:
            raise _NotUnderstoodError
        return StoryCode("pages", (field, verb, sought.value), (StoryCode("history"),))

    def _named(self, word: str) -> StoryCode:
        if word in ("true", "false"):
            return literal(word == "true")
        if self._format == "harlowe" and word == "it" and self._it:
            return self._it
        if word in {"harlowe": ("visits", "visit"), "chapbook": ("passage.visits",)}.get(
            self._format, ()
        ):
            return variable(VISITS + HERE)
        if word == "undefined" and self._format != "harlowe":
            return StoryCode("unset")
        if word == "passage.name" and self._format != "harlowe":
            return StoryCode("here")
        if word.endswith(".length"):
            return _member(self._named(word.removesuffix(".length")), "length")
        if self._format == "chapbook" and (die := re.fullmatch(r"random\.d(\d{1,4})", word)):
            return StoryCode("random", None, (literal(1), literal(int(die[1]))))
        if store := _STORE.match(word):
            return variable(f"${word[store.end() :]}")
        if self._format == "chapbook":
            is_plain = not _NOT_VARIABLES.match(word) and word not in ("null", "undefined")
            return variable(word) if is_plain and not word[0].isdigit() else StoryCode("unknown")
        return variable(word) if re.match(r"[$_][^\W\d]", word) else StoryCode("unknown")

    def _call(self, name: str, items: list[StoryCode]) -> StoryCode:
        if self._format == "harlowe" and (made := _made_by(name, items)):
            return made
        if asked := _about_pages(name, items, self._format):
            return asked
        values = [item.value for item in items if item.form == "value"]
        kinds = {type(value) for value in values} if len(values) == len(items) else {None}
        match name, items:
            case "prompt", [StoryCode(form="value"), *_]:
                return StoryCode("typed")
            case "lowercase" | "uppercase", [_]:
                return StoryCode("tidied", name[:5], tuple(items))
            case "random", [_] if kinds == {int} and self._format == "sugarcube":
                return StoryCode("random", None, tuple(map(literal, sorted([0, *values]))))
            case "confirm", [_] if kinds == {str}:
                return StoryCode("question", values[0])
            case (("random" | "_.random"), [_, _]) if kinds == {int}:
                return StoryCode("random", None, tuple(map(literal, sorted(values))))
            case "either", [_, *_] if len(kinds) == 1 and None not in kinds:
                return StoryCode("either", None, tuple(items))
            case (("min" | "max" | "Math.min" | "Math.max"), [_, _, *_]):
                return StoryCode(name[-3:], None, tuple(items))
            case "Math.clamp", [number, low, high]:
                return StoryCode("max", None, (StoryCode("min", None, (number, high)), low))
            case "Math.floor" | "floor", [StoryCode(form="/", parts=parts)]:
                return StoryCode("//", None, parts)
            case _ if "." in name:
                owner, _, method = name.rpartition(".")
                return _method(self._named(owner), method, items)
        return StoryCode("unknown", None, tuple(items))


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
    """The array, datamap or style that a macro of Harlowe's makes."""
    if macro in ("a", "array"):
        return StoryCode("array", None, tuple(items))
    keys = tuple(key.value for key in items[::2] if key.form == "value" and type(key.value) is str)
    if macro in ("dm", "datamap") and 2 * len(keys) == len(items):
        is_numbered = any(map(_ORDINAL.fullmatch, keys))
        return None if is_numbered else StoryCode("object", keys, tuple(items[1::2]))
    return StoryCode("style") if STYLES.match(macro) else None


def elided(left: StoryCode, right: StoryCode) -> StoryCode | None:
    """In Harlowe, `$n is 1 or 2` compares $n with both."""
    last = left.parts[-1] if left.form in ("and", "or") else left
    if last.form not in (*COMPARISONS, "contains") or last.form == "!=":
        return None
    return StoryCode(last.form, None, (last.parts[0], right), f"{last.words} … {right.words}")


def _operated(operator: str, left: StoryCode, right: StoryCode, is_harlowe: bool) -> StoryCode:
    if operator == "??":
        return StoryCode("if", None, (StoryCode("defined", None, (left,), left.words), left, right))
    if operator == "or" and not is_harlowe and left.form == "variable" and _is_number(right):
        return StoryCode("if", None, (left, left, right))
    if operator in ("==", "!="):
        is_named = left.form == "typeof" and right[:2] == ("value", "undefined")
        if is_named or right.form == "unset":
            test = StoryCode("defined", None, left.parts if is_named else (left,), left.words)
            return test if operator == "!=" else StoryCode("not", None, (test,))
        if type(right.value) is bool and left.words.startswith("visited("):
            return StoryCode("unknown")
    if operator == "in" and not is_harlowe:
        return StoryCode("unknown")
    if operator == "+" and left.form == right.form == "style":
        return left
    if operator in COMPARISONS and type(right.value) is int:
        left = _as_count(left)
    return StoryCode(operator, None, (left, right))


def _is_number(code: StoryCode) -> bool:
    return code.form == "value" and type(code.value) is int


def _indexed(owner: StoryCode, index: StoryCode) -> StoryCode:
    """JavaScript's `owner[index]`."""
    if index.form != "value":
        return StoryCode("unknown", INDEXED, (owner, index))
    if _is_number(index) and owner.value in _ARGUMENTS:
        return StoryCode("argument", index.value)
    if _is_number(index) and owner.form == "variable" and index.value >= 0:
        return variable(f"{owner.value}.{index.value}")
    return _member(owner, index.value)


def _member(owner: StoryCode, name: object) -> StoryCode:
    if owner.form == "pages" and name == "length":
        return owner._replace(form="page count")
    if owner.form == "passage" and name in ("name", "tags"):
        return StoryCode("here" if name == "name" else "tags")
    if owner.form == "history" and name == "last":
        return StoryCode("previous")
    if owner.form != "variable" or not isinstance(name, str) or not re.match(r"[^\W\d]", name):
        return StoryCode("unknown")
    if name == "length":
        return StoryCode("length", None, (owner,))
    return variable(f"{owner.value}.{name}")


def _method(owner: StoryCode, name: str, items: list[StoryCode]) -> StoryCode:
    if name in ("includes", "contains") and len(items) == 1:
        return StoryCode("contains", None, (owner, items[0]))
    if name == "fill" and owner[:2] == ("unknown", "Array") and len(owner.parts) == len(items) == 1:
        size = owner.parts[0]
        if _is_number(size) and 0 <= size.value <= MOST_ITEMS and items[0].form == "value":
            return StoryCode("array", None, (items[0],) * size.value)
    if name in _TIDYING and not items:
        return StoryCode("tidied", _TIDYING[name], (owner,))
    if name in ("push", "pushUnique", "delete", "deleteAll") and owner.form == "variable":
        return StoryCode("method", name, (owner, StoryCode("array", None, tuple(items))))
    return StoryCode("unknown", None, tuple(items))


def _as_count(code: StoryCode) -> StoryCode:
    """SugarCube's `visited` is a count where it is compared with a number."""
    if code.form == "variable" and code.value.startswith(SEEN):
        return code._replace(value=VISITS + code.value.removeprefix(SEEN))
    return code
