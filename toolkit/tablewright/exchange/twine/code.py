"""Parses the expressions of all four story formats, which are much alike.

Whatever is more than plain logic and whole-number arithmetic is `unknown`, and keeps its words.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tablewright.source import limits

STRING = r""""(?:[^"\\]|\\[\s\S])*+"|(?<![\w)])'(?:[^'\\]|\\[\s\S])*+'"""
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
#: What stands before a passage's name to make the variables that `visited` and its like read.
SEEN, VISITS = "seen ", "visits "
#: The variable that a jump to one of several passages at random goes by.
CHANCE = "chance roll"

_TOKEN = re.compile(
    rf"{STRING}|\d+(?:\.\d+)?|\([\w-]++:|[$\w]++(?:\.[$\w]++)*+|'s\b|[=!]==?|[<>]=|&&|\|\||\S"
)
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
_BINDING = {"or": 2, "and": 3, "+": 6, "-": 6, "*": 7, "/": 7, "%": 7, "contains": 5, "in": 5}
_BINDING |= dict.fromkeys(COMPARISONS, 5)
_NOT_VARIABLES = re.compile(r"(?:random|now|browser|passage|story|engine|trail|Math|window)\b")
_LONGEST, _DEEPEST, _MOST_OPERATORS = 2_000, 20, 60


class StoryCode(NamedTuple):
    #: `value`, `variable`, `unknown`, `question`, `random`, `either`, or an operator.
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


def literal(value: bool | int | str) -> StoryCode:
    return StoryCode("value", value, words=str(value))


def variable(name: str) -> StoryCode:
    return StoryCode("variable", name, words=name)


def unknown(words: str) -> StoryCode:
    return StoryCode("unknown", words=words.strip())


def negated(code: StoryCode) -> StoryCode:
    return StoryCode("not", None, (code,), f"not ({code.words})")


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


def parse_code(text: str, format: str, here: str, it: StoryCode | None = None) -> StoryCode:
    """`here` is the passage's name, and `it` is what Harlowe's word of that name stands for."""
    if len(text) > _LONGEST:
        return unknown(text)
    parser = _CodeParser(text, format, here, it)
    try:
        code = parser.expression(0)
    except _NotUnderstoodError:
        return unknown(text)
    return unknown(text) if parser.peek() else code


class _NotUnderstoodError(Exception):
    pass


class _CodeParser:
    def __init__(self, text: str, format: str, here: str, it: StoryCode | None) -> None:
        self._text, self._format, self._here, self._it = text, format, here, it
        self._tokens = list(_TOKEN.finditer(text))
        self._at = self._depth = self._operators = 0

    def peek(self) -> str:
        word = self._tokens[self._at][0] if self._at < len(self._tokens) else ""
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
        while _BINDING.get(self.peek(), 0) > least:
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
        if operator == "==" and is_harlowe and self._accept("not"):
            operator = "!="
        if operator in COMPARISONS and self._accept("in"):
            self.expression(5)
            return StoryCode("unknown")
        if operator in COMPARISONS:
            self._it = left
        right = self.expression(_BINDING[operator])
        if operator == "contains" and left.words == "(history:)" and right.form == "value":
            if right.value == self._here:
                return StoryCode(">", None, (variable(VISITS + self._here), literal(1)))
            return variable(f"{SEEN}{right.value}")
        if operator in ("contains", "in"):
            return StoryCode("unknown", None, (left, right))
        if operator in COMPARISONS and type(right.value) is int:
            left = _as_count(left)
        if operator in ("and", "or") and is_harlowe and type(right.value) in (int, str):
            # `$n is 1 or 2` compares $n with both.
            last = left.parts[-1] if left.form in ("and", "or") else left
            if right.form == "value" and last.form in COMPARISONS:
                right = StoryCode(
                    last.form, None, (last.parts[0], right), f"{left.words} {right.words}"
                )
        return StoryCode(operator, None, (left, right))

    def _operand(self) -> StoryCode:
        if self.peek() in COMPARISONS and self._it and self._format == "harlowe":
            return self._it
        first, word = self._at, self._take()
        if word == "not":
            inner = self.expression(4 if self._format == "harlowe" else 8)
            return self._since(first, StoryCode("not", None, (inner,)))
        if word == "-":
            inner = self.expression(8)
            is_number = inner.form == "value" and type(inner.value) is int
            code = literal(-inner.value) if is_number else StoryCode("-", None, (literal(0), inner))
            return self._since(first, code)
        code = self._atom(word)
        while self.peek() in ("'s", ".", "[", "(", "of"):
            mark = self._take()
            self._items("]" if mark == "[" else ")") if mark in "[(" else self._take()
            code = StoryCode("unknown")
        return self._since(first, code)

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
            return StoryCode("unknown", None, tuple(self._items("]")))
        if word[0] == "(":
            return self._call(re.sub("[-_]", "", word[1:-1].lower()), self._items(")"))
        if word[0] in "\"'" and len(word) > 1 and word[-1] == word[0]:
            return literal(unquoted(word))
        if word.isdecimal() and int(word) <= limits.NUMBER:
            return literal(int(word))
        if not re.match(r"[$\w]", word):
            raise _NotUnderstoodError
        return self._call(word, self._items(")")) if self._accept("(") else self._named(word)

    def _named(self, word: str) -> StoryCode:
        if word in ("true", "false"):
            return literal(word == "true")
        if self._format == "harlowe" and word == "it" and self._it:
            return self._it
        if word in {"harlowe": ("visits", "visit"), "chapbook": ("passage.visits",)}.get(
            self._format, ()
        ):
            return variable(VISITS + self._here)
        if self._format == "chapbook" and (die := re.fullmatch(r"random\.d(\d{1,4})", word)):
            return StoryCode("random", None, (literal(1), literal(int(die[1]))))
        if store := _STORE.match(word):
            return variable(f"${word[store.end() :]}")
        if self._format == "chapbook":
            is_plain = not _NOT_VARIABLES.match(word) and word not in ("null", "undefined")
            return variable(word) if is_plain and not word[0].isdigit() else StoryCode("unknown")
        return variable(word) if re.match(r"[$_][^\W\d]", word) else StoryCode("unknown")

    def _call(self, name: str, items: list[StoryCode]) -> StoryCode:
        values = [item.value for item in items if item.form == "value"]
        kinds = {type(value) for value in values} if len(values) == len(items) else {None}
        match name, items:
            case (("visited" | "hasVisited" | "trail.includes" | "story.hasVisited"), [_]):
                if kinds == {str}:
                    return variable(SEEN + values[0])
            case "visited", []:
                return variable(VISITS + self._here)
            case "passage", [] if self._format == "sugarcube":
                return literal(self._here)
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
            case "Math.floor", [StoryCode(form="/", parts=parts)]:
                return StoryCode("//", None, parts)
        return StoryCode("unknown", None, tuple(items))


def _as_count(code: StoryCode) -> StoryCode:
    """SugarCube's `visited` is a count where it is compared with a number."""
    if code.form == "variable" and code.value.startswith(SEEN):
        return code._replace(value=VISITS + code.value.removeprefix(SEEN))
    return code
