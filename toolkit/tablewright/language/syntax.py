"""Parses an expression. No word is reserved: `in` or `and` is an operator only between values."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tablewright.source import limits
from tablewright.source.findings import Location

_TOKEN = re.compile(
    r"""\s*(?:(?P<name>[^\W\d_]\w*)|(?P<number>\d\w*(?:\.\d+)?)
    |(?P<text>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)|(?P<mark>[=!<>]=|=[<>]|\*\*|//|&&|\|\||\S))""",
    re.VERBOSE,
)
_TYPESET = {"≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "–": "-", "×": "*"}
_COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">=", "in", "is"})
_BLOCK_OF_SPACES = re.compile(r"\b(\w+\.)?([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)\b")
JOIN_HINT = "Join two conditions with `and` or `or`."
_HINTS = {
    "=": "To compare, write ==.",
    "=>": "Write >=.",
    "=<": "Write <=.",
    "&&": "Write `and`.",
    "&": "Write `and`.",
    "||": "Write `or`.",
    "|": "Write `or`.",
    "!": "Write `not`.",
    "//": "Write /, which rounds down.",
    "**": "There are no powers. Multiply instead.",
    "$": "Write the name without the $.",
    "by": "Give `by:` a line of its own, lined up with the step's first word.",
    "AND": "Write `and` in small letters.",
    "OR": "Write `or` in small letters.",
}


class Syntax(NamedTuple):
    """A piece of an expression, with the stretch of text that it came from."""

    form: str
    word: str
    parts: tuple["Syntax", ...]
    start: int
    end: int


class ExpressionError(Exception):
    def __init__(self, message: str, at: Syntax, hint: str | None = None) -> None:
        super().__init__(message)
        self.message, self.at, self.hint = message, at, hint


def parse(text: str, where: Location) -> Syntax:
    if len(text) > limits.EXPRESSION_CHARACTERS:
        message = (
            f"This expression is past the limit of {limits.EXPRESSION_CHARACTERS:,} characters."
        )
        raise limits.LimitError(message, where, "Name its parts under `terms`.")
    return _Parser(text, where).whole()


def _tokens(text: str) -> list[Syntax]:
    tokens = []
    for match in _TOKEN.finditer(text.rstrip()):
        form = match.lastgroup or "mark"
        word = _TYPESET.get(match[form], match[form])
        tokens.append(Syntax(form, word, (), match.start(form), match.end()))
    end = Syntax("end", "", (), max(len(text.rstrip()) - 1, 0), len(text.rstrip()))
    return [*tokens, end, end]


def _joined(form: str, word: str, *parts: Syntax) -> Syntax:
    return Syntax(form, word, parts, min(p.start for p in parts), max(p.end for p in parts))


class _Parser:
    def __init__(self, text: str, where: Location) -> None:
        self._text, self._tokens = text, _tokens(text)
        self._position = 0
        self._depth = 0
        self._where = where

    def whole(self) -> Syntax:
        tree = self._conditional()
        if self._peek().form != "end":
            raise self._unexpected(JOIN_HINT)
        return tree

    def _peek(self, ahead: int = 0) -> Syntax:
        return self._tokens[self._position + ahead]

    def _take(self) -> Syntax:
        self._position += 1
        return self._tokens[self._position - 1]

    def _accept(self, *words: str) -> Syntax | None:
        return self._take() if self._peek().word in words else None

    def _expect(self, word: str) -> Syntax:
        if token := self._accept(word):
            return token
        raise self._unexpected(f"Add the missing `{word}`.")

    def _unexpected(self, hint: str) -> ExpressionError:
        token = self._peek()
        if token.form == "end":
            return ExpressionError("The expression stops short.", token, hint)
        if token.word == ":" and (block := _BLOCK_OF_SPACES.search(self._text)):
            named = f"`my_area: {block[2]}`"
            whole = f"`{block[1] or 'MAP.'}my_area`"
            hint = f"Name these spaces under the map's `areas`, as {named}, and write {whole}."
        return ExpressionError(
            f"'{token.word}' cannot come here.", token, _HINTS.get(token.word, hint)
        )

    def _deeper(self, levels: int = 1) -> None:
        self._depth += levels
        if self._depth > limits.EXPRESSION_DEPTH:
            message = (
                f"This expression is past the limit of {limits.EXPRESSION_DEPTH} brackets deep."
            )
            raise limits.LimitError(message, self._where, "Name its parts under `terms`.")

    def _nested(self, read: Callable[[], Syntax]) -> Syntax:
        self._deeper()
        tree = read()
        self._depth -= 1
        return tree

    def _conditional(self) -> Syntax:
        value, depth = self._run("or", ("or",), self._conjunction), self._depth
        while self._peek().word in ("where", "as"):
            self._deeper()
            named = self._name() if self._accept("as") else None
            if named and self._peek().word == ",":
                value = _joined("as", named.word, value, named)
                break
            name = named.word if named else "it"
            self._expect("where")
            value = _joined("where", name, value, self._run("or", ("or",), self._conjunction))
        self._depth = depth
        if not self._accept("if"):
            return value
        condition = self._run("or", ("or",), self._conjunction)
        self._expect("else")
        return _joined("if", "", condition, value, self._nested(self._conditional))

    def _run(self, form: str, operators: tuple[str, ...], operand: Callable[[], Syntax]) -> Syntax:
        """Operands with their operators between them, kept flat so that length is not depth."""
        parts = [operand()]
        while operator := self._accept(*operators):
            parts += [operator, operand()]
        return parts[0] if len(parts) == 1 else _joined(form, "", *parts)

    def _conjunction(self) -> Syntax:
        return self._run("and", ("and",), self._negation)

    def _negation(self) -> Syntax:
        following = self._peek(1)
        opens_value = following.form in ("name", "number", "text") or following.word in (
            "(",
            "[",
            "-",
        )
        if self._peek().word == "not" and opens_value:
            word = self._take()
            return _joined("not", "", self._nested(self._negation))._replace(start=word.start)
        left, links = self._span(), []
        while operator := self._comparison():
            right = self._span()
            links.append(_joined("compare", operator, left, right))
            left = right
        if len(links) > 1:
            return _joined("chain", "", *links)
        return links[0] if links else left

    def _comparison(self) -> str | None:
        pair = f"{self._peek().word} {self._peek(1).word}"
        if pair in ("not in", "is not"):
            self._position += 2
            return pair
        return self._take().word if self._peek().word in _COMPARISONS else None

    def _span(self) -> Syntax:
        low = self._run("sum", ("+", "-"), self._product)
        if not self._accept("to"):
            return low
        return _joined("to", "", low, self._run("sum", ("+", "-"), self._product))

    def _product(self) -> Syntax:
        return self._run("product", ("*", "/", "%"), self._signed)

    def _signed(self) -> Syntax:
        if sign := self._accept("-", "+"):
            return _joined("sign", sign.word, self._nested(self._signed))._replace(start=sign.start)
        value, depth = self._atom(), self._depth
        while mark := self._accept(".", "["):
            self._deeper()
            if mark.word == ".":
                value = _joined("field", "", value, self._name("number"))
            else:
                key = self._conditional()
                value = _joined("index", "", value, key)._replace(end=self._expect("]").end)
        self._depth = depth
        return value

    def _name(self, *other_forms: str) -> Syntax:
        if self._peek().form not in ("name", *other_forms):
            raise self._unexpected("A name belongs here.")
        return self._take()

    def _atom(self) -> Syntax:
        token = self._peek()
        if self._accept("("):
            inner = self._nested(self._conditional)
            return inner._replace(start=token.start, end=self._expect(")").end)
        if self._accept("["):
            return self._items("list", token, "]")
        if token.form in ("mark", "end"):
            raise self._unexpected("A name or a number belongs here.")
        self._take()
        if token.form == "name" and self._accept("("):
            return self._items("call", token, ")")
        return token

    def _items(self, form: str, opening: Syntax, closing: str) -> Syntax:
        items = []
        while self._peek().word != closing:
            items.append(self._nested(self._conditional))
            if not self._accept(","):
                break
        return Syntax(form, opening.word, tuple(items), opening.start, self._expect(closing).end)
