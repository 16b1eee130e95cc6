"""Parses the expressions of all four story formats, which are much alike.

What is more than logic, arithmetic and simple collections is `unknown`, and keeps its words.
"""

import re
from fractions import Fraction

from tablewright.exchange.twine.code import (
    COMPARISONS,
    HERE,
    LOOSELY,
    MERGED,
    NULL,
    SETUP,
    STRING,
    UNSET,
    VISITS,
    StoryCode,
    chance,
    elided,
    indexed,
    is_number,
    literal,
    operation,
    unknown,
    unquoted,
    variable,
)
from tablewright.exchange.twine.formats.library import (
    STORE,
    called,
    item_of,
    member_of,
    method_of,
    operated,
)
from tablewright.source import limits

_TOKEN = re.compile(
    rf"{STRING}|`[^`\\]*+`|\?\.(?=[^\W\d])|\d++(?:\.\d+|st\b|nd\b|rd\b|th\b)?|\([\w-]++:|[$\w]++(?:\.[$\w]++)*+"
    r"|\.\.\.|\.\d++|\+\+|--(?!\d)|'s\b|[=!]==?|[<>]=|&&|\|\||\?\?|\S"
)
_FIELD = re.compile(
    r"(?:window\.)?(?:SugarCube\.)?(?:(s|story\.state|State\.(?:active\.)?variables)"
    r"|(State\.temporary)|setup)\.(?=\w)"
)
_STORES = re.compile(r"(?:SugarCube\.)?State\.variables")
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
    "?.": ".",
}
_BINDING = {"or": 2, "and": 3, "+": 6, "-": 6, "*": 7, "/": 7, "%": 7, "??": 2}
_BINDING |= dict.fromkeys((*COMPARISONS, "contains", "does", "in"), 5) | {"==": 4, "!=": 4}
_HARLOWE_BINDING = _BINDING | {"and": 2}
#: Harlowe reads these in any case.
_KEYWORDS = ("true", "false", "is", "not", "and", "or")
_LOOSE = ("==", "!=", "eq", "neq")
_NOT_VARIABLES = re.compile(r"(?:random|now|browser|passage|story|engine|trail|Math|window)\b")
_LONGEST, _DEEPEST, _MOST_OPERATORS = 2_000, 20, 60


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
        is_loose = not is_harlowe and self._tokens[self._at - 1][0] in _LOOSE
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
        code = StoryCode(operator, LOOSELY if is_loose else None, (left, right))
        if is_denied and {left.form, right.form} & {"any", "all"}:
            raise _NotUnderstoodError
        code = operated(code, is_harlowe)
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
            is_plain = is_number(inner) or inner.form == "fraction"
            code = (
                inner._replace(value=-inner.value)
                if is_plain
                else operation("-", literal(0), inner)
            )
            return self._since(first, code)
        if word == "+" and self.peek().isdecimal():
            return self._operand()
        if word == "...":
            return self._since(first, operation("spread", self.expression(8)))
        code = self._atom(word)
        while self.peek() in ("'s", ".", "[", "(", "of"):
            mark = self._take()
            code = self._after(code, mark, word)
        return self._since(first, code)

    def _after(self, code: StoryCode, mark: str, word: str) -> StoryCode:
        """What a field's name, an index or a call makes of the code before it."""
        if mark == "of":
            return member_of(self.expression(8), word, self._format)
        if mark in "[(":
            items = self._items("]" if mark == "[" else ")")
            is_index = mark == "[" and len(items) == 1 and self._format != "harlowe"
            return item_of(code, items[0], self._format) if is_index else StoryCode("unknown")
        if mark == "'s" and self.peek().startswith(("(", "$", "_")):
            return indexed(code, self._atom(self._take()))
        name = self._take()
        if name[0] in "\"'":
            return item_of(code, literal(unquoted(name)), self._format)
        *fields, name = name.split(".") if mark == "." else [name]
        for field in fields:
            code = member_of(code, field, self._format)
        if mark == "." and self._accept("("):
            return method_of(code, name, self._items(")"))
        return member_of(code, name, self._format)

    def _object(self) -> StoryCode:
        keys: list[str] = []
        values: list[StoryCode] = []
        earlier: list[StoryCode] = []
        while not self._accept("}"):
            if self._accept("..."):
                earlier += [StoryCode("object", tuple(keys), tuple(values)), self.expression(0)]
                keys, values = [], []
            else:
                key, _ = self._take(), self._take(":")
                keys.append(unquoted(key) if key[0] in "\"'" else key)
                values.append(self.expression(0))
            if self.peek() != "}":
                self._take(",")
        last = StoryCode("object", tuple(keys), tuple(values))
        return StoryCode("unknown", MERGED, (*earlier, last)) if earlier else last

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
        if word == "[" and self._format == "harlowe":
            return self._hook()
        if word[0] == "`" and len(word) > 1 and self._format != "harlowe":
            return self._template(word[1:-1])
        if word == "[":
            return StoryCode("array", None, tuple(self._items("]")))
        if word == "{":
            return self._object()
        if word.lower() == "(history:" and self._accept("where"):
            return self._history_where()
        if word == "new" and self.peek() in ("Array", "Set"):
            word = f"new {self._take()}"
            return called(word, self._items(")") if self._accept("(") else [], self._format)
        if word[0] == "(":
            return self._call(re.sub("[-_]", "", word[1:-1].lower()), self._items(")"))
        if word[0] in "\"'" and len(word) > 1 and word[-1] == word[0]:
            return literal(unquoted(word))
        if word.isdecimal() and int(word) <= limits.NUMBER:
            return literal(int(word))
        if re.fullmatch(r"\d{0,6}\.\d{1,6}", word):
            number = Fraction(word)
            return literal(int(number)) if number % 1 == 0 else StoryCode("fraction", number)
        if not re.match(r"[$\w]", word):
            raise _NotUnderstoodError
        return self._call(word, self._items(")")) if self._accept("(") else self._named(word)

    def _hook(self) -> StoryCode:
        """Words in brackets, as a dialog is given."""
        start = self._tokens[self._at - 1].end()
        while (word := self._take()) != "]":
            if word[0] in "[$" or (word.endswith(":") and word[0] == "("):
                raise _NotUnderstoodError
        return StoryCode("hook", self._text[start : self._tokens[self._at - 1].start()])

    def _template(self, text: str) -> StoryCode:
        first, *rest = re.split(r"\$\{([^{}]*+)\}", text)
        if len(rest) > _DEEPEST or "${" in "".join([first, *rest[1::2]]):
            raise _NotUnderstoodError
        code = literal(first)
        for number, words in enumerate(rest):
            part = literal(words) if number % 2 else parse_code(words.strip(), self._format)
            code = StoryCode("+", None, (code, part), text) if words else code
        return code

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
        if word in ("undefined", "null") and self._format != "harlowe":
            return NULL if word == "null" else UNSET
        if word in ("passage.name", "State.passage") and self._format != "harlowe":
            return StoryCode("here")
        if _STORES.fullmatch(word):
            return STORE
        if word.endswith(".length"):
            return member_of(self._named(word.removesuffix(".length")), "length", self._format)
        if self._format == "chapbook" and (die := re.fullmatch(r"random\.d(\d{1,4})", word)):
            return chance("random", literal(1), literal(int(die[1])))
        if (store := _FIELD.match(word)) and (store[1] or self._format == "sugarcube"):
            sign = "$" if store[1] else "_" if store[2] else f"{SETUP}."
            return variable(sign + word[store.end() :])
        if self._format == "chapbook":
            is_plain = not _NOT_VARIABLES.match(word)
            return variable(word) if is_plain and not word[0].isdigit() else StoryCode("unknown")
        return variable(word) if re.match(r"[$_][^\W\d]", word) else StoryCode("unknown")

    def _call(self, name: str, items: list[StoryCode]) -> StoryCode:
        code = called(name, items, self._format)
        owner, _, method = name.rpartition(".")
        is_method = owner and code[:2] == ("unknown", None)
        return method_of(self._named(owner), method, items) if is_method else code
