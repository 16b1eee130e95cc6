"""Expressions in JavaScript, with the story's own functions written out where they are called."""

import re
from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from tablewright.exchange.twine.code import (
    LOCAL,
    UNSET,
    StoryCode,
    has_chance,
    is_indexed,
    is_ours,
    unknown,
)
from tablewright.exchange.twine.exits import EXITS, has_exit, without_exits
from tablewright.exchange.twine.javascript.program import Function, Program
from tablewright.exchange.twine.javascript.scopes import NotFollowedError, Scope, is_store
from tablewright.exchange.twine.javascript.syntax import (
    CONSTANTS,
    FUNCTIONS,
    Syntax,
    hoisted_in,
    parameters_of,
    plain_name,
)
from tablewright.exchange.twine.pieces import (
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    Text,
    When,
    is_code,
    recoded,
    rewritten,
    steps_in,
    walk,
)
from tablewright.exchange.twine.story import TwinePassage
from tablewright.source.findings import Location

if TYPE_CHECKING:
    from tablewright.exchange.twine.formats.reader import FormatReader

_CHANGES = ("assignment_expression", "augmented_assignment_expression", "update_expression")
_UNFOLLOWED = re.compile(r"\A(?:get |set |\*)|\b(?:async|await|yield|arguments|eval)\b")
_LONGEST, _MOST_STATEMENTS = 8_000, 400


class Calls(ABC):
    """Is made for one macro or script in a passage."""

    def __init__(
        self, program: Program, reader_of: Callable[[TwinePassage], "FormatReader"]
    ) -> None:
        self.program, self._reader_of = program, reader_of
        self.conditions = program.conditions
        self.depth, self._left = 0, _MOST_STATEMENTS
        self._open: list[Syntax] = []
        #: The locals that may hold what is not followed.
        self._opaque: set[str] = set()

    @abstractmethod
    def block(self, code: Syntax, scope: Scope) -> list[Piece]: ...

    @abstractmethod
    def deed(self, code: Syntax, scope: Scope) -> list[Piece]: ...

    def spend(self) -> None:
        self._left -= 1
        self.program.statements_left -= 1
        if self.is_spent:
            raise NotFollowedError

    @property
    def is_spent(self) -> bool:
        return min(self._left, self.program.statements_left) < 0

    def reader(self, code: Syntax) -> "FormatReader":
        return self._reader_of(code.passage)

    def place(self, code: Syntax) -> Location:
        return self.reader(code).place(code.offset)

    def markup(self, text: str, where: Location) -> list[Piece]:
        return self._reader_of(TwinePassage("", (), text, where)).read()

    def read(self, statement: str, code: Syntax) -> Piece:
        piece = self.reader(code).statement(statement, code.offset)
        self.conditions.update([piece.where] if isinstance(piece, When) else [])
        return piece

    def local(self, name: str) -> str:
        return f"_{name.replace('$', '').strip('_') or 'it'}{LOCAL}{next(self.program.numbers)}"

    def outermost(self, scope: Scope) -> ChainMap[str, str]:
        """The names of the function that a scope is in."""
        return ChainMap(*scope.names.maps[-3:])

    def may_change(self, code: Syntax) -> bool:
        """Whether the arguments of a call do more than read."""
        parts = code.at("arguments").walk()
        return any(
            p.type in _CHANGES
            or (p.type == "call_expression" and not p.text.startswith(("JSON.", "variables()")))
            for p in parts
        )

    def is_opaque(self, code: StoryCode) -> bool:
        is_unread = any(part.form == "unknown" and not is_indexed(part) for part in code.walk())
        return is_unread or any(name.partition(".")[0] in self._opaque for name in code.variables())

    def noted(self, pieces: list[Piece]) -> list[Piece]:
        self._opaque |= {
            s.name for s in steps_in(pieces) if LOCAL in s.name and self.is_opaque(s.value)
        }
        return pieces

    def pure(self, code: Syntax, scope: Scope) -> StoryCode:
        before, value = self.value(code, scope)
        if before:
            raise NotFollowedError
        return value

    def value(self, code: Syntax, scope: Scope) -> tuple[list[Piece], StoryCode]:
        """The steps that come first, and then the value."""
        before, text, put = self._written(
            code, scope, code.parts[-1] if code.type == "unary_expression" else code
        )
        return before, self.reader(code).code(text).mapped(put)

    def step(self, code: Syntax, scope: Scope) -> list[Piece]:
        # An item's position is worked out before the value that it is given.
        is_plain = code.type == "assignment_expression" and all(
            part.at("index").type in CONSTANTS
            for part in code.at("left").walk()
            if part.type == "subscript_expression"
        )
        whole = code.at("right") if is_plain else code
        before, text, put = self._written(code, scope, whole)
        return before + self.noted(rewritten([self.read(text, code)], lambda p: [recoded(p, put)]))

    def assigned(self, name: str, value: Syntax | None, code: Syntax, scope: Scope) -> list[Piece]:
        if not value:
            return [self.read(f"{name} = undefined", code)]
        before, text, put = self._written(value, scope, value)
        step = self.read(f"{name} = {text}", code)
        return before + self.noted(rewritten([step], lambda piece: [recoded(piece, put)]))

    def returned(self, value: Syntax | None, scope: Scope) -> list[Piece]:
        if scope.result and value:
            steps = self.assigned(scope.result, value, value, scope)
            return rewritten(steps, partial(_as_return, result=scope.result))
        is_idle = not value or not any(
            p.type in (*_CHANGES, "call_expression") for p in value.walk()
        )
        return [] if is_idle or not value else self.deed(value, scope)

    def _written(
        self, code: Syntax, scope: Scope, first: Syntax
    ) -> tuple[list[Piece], str, Callable[[StoryCode], StoryCode]]:
        """Only the call that is `first` to be worked out may change the story."""
        before: list[Piece] = []
        results: dict[str, StoryCode] = {}
        words: dict[str, str] = {}

        def call(inner: Syntax) -> str | None:
            result = self.local("result")
            pieces = self.called(inner, scope, result)
            if pieces is None or (inner != first.bare and not _is_pure(pieces)):
                return None
            words[result] = scope.text(inner)
            match pieces:
                case [_, Assignment(name, value)] if name == result and not self.is_opaque(value):
                    results[result] = value
                case _:
                    before.extend(pieces)
            return result

        def put(part: StoryCode) -> StoryCode:
            text = part.words
            for name, written in words.items():
                text = text.replace(name, written)
            is_result = part.form == "variable" and part.value in results
            return (results[part.value] if is_result else part)._replace(words=text)

        text = scope.text(code, call)
        found = self.reader(code).code(text).variables() if code.type not in _CHANGES else results
        # These come to many steps, each of which would work a result out afresh.
        is_parted = "Object.assign(" in text or (
            any(map(has_chance, results.values())) and ("||" in text or "??" in text)
        )
        if is_parted or any(name not in found or f"{name}." in text for name in results):
            before += [Assignment(n, v, words[n], self.place(code)) for n, v in results.items()]
            results.clear()
        return before, text, put

    def called(self, call: Syntax, scope: Scope, result: str = "") -> list[Piece] | None:
        """None if it is not to one of the story's own functions, or is better left as it is."""
        callee = call.at("function").bare
        if callee.type in FUNCTIONS:
            function: Function | None = Function(callee, "", callee)
        else:
            function = self.program.function(plain_name(scope.text(callee)))
        given = call.at("arguments").parts
        if not function or any(part.type == "spread_element" for part in given):
            return None
        return self.written_out(function, given, scope, result)

    def written_out(
        self,
        function: Function,
        given: list[Syntax],
        outer: Scope,
        result: str = "",
        is_macro: bool = False,
    ) -> list[Piece] | None:
        code, body = function.code, function.code.at("body")
        if (
            self.is_spent
            or code in self._open
            or len(code.text) > _LONGEST
            or _UNFOLLOWED.search(code.text)
        ):
            return None
        # One that is called where it is written sees the names around it.
        is_inline = (
            function.whole == code and code.type != "function_declaration" and not function.owner
        )
        scope = Scope(
            ChainMap({}, dict(outer.names) if is_inline else {}, self.program.constants),
            has_sigils=is_inline and outer.has_sigils,
            result=result,
            exits={"return_statement": "return"},
        )
        if function.owner and code.type != "arrow_function":
            scope.names["this"] = function.owner
        self._open.append(code)
        try:
            self.spend()
            pieces = self._given(code, given, outer, scope, is_macro)
            pieces += [Assignment(result, UNSET, "", self.place(code))] if result else []
            hoisted = [name for name in hoisted_in(body) if LOCAL not in scope.names.get(name, "")]
            is_block = body.type == "statement_block"
            inner = self.block(body, scope) if is_block else self.returned(body.bare, scope)
        except NotFollowedError:
            return None
        finally:
            self._open.pop()
        # In a loop, these would keep their values from the call before.
        stale = (scope.names.get(name, "") for name in hoisted)
        pieces += [Assignment(name, UNSET, "", self.place(code)) for name in stale if LOCAL in name]
        pieces += self.tidied(
            without_exits(inner, "return", f"call {next(self.program.numbers)} ended")
        )
        if _bears_on_play(pieces) or is_inline:
            return pieces
        return (
            None
            if any(map(is_code, walk(pieces)))
            or result in self._opaque
            or any(self.is_opaque(step.value) for step in steps_in(pieces))
            else pieces
        )

    def _given(
        self, code: Syntax, given: list[Syntax], outer: Scope, scope: Scope, is_macro: bool
    ) -> list[Piece]:
        """Names a function's parameters in its scope. Gives the steps that set them."""
        parts, pieces = list(code.at("body").walk()), list[Piece]()
        changed = {(p.get("left") or p.at("argument")).text for p in parts if p.type in _CHANGES}
        calls = (part.at("function").name for part in parts if part.type == "call_expression")
        is_read = not changed and not any(map(self.program.function, calls))
        is_read &= all(part.type != "expression_statement" for part in parts)
        later = (part for value in given[1:] for part in value.walk())
        is_read &= all(part.type not in (*_CHANGES, "call_expression") for part in later)

        def bound(name: str, value: Syntax | None, its: Scope, is_kept: bool) -> str:
            """A value stands for itself, if nothing changes it."""
            text = its.text(value) if value else "undefined"
            form = self.reader(code).code(text).form
            is_plain = form in ("value", "null", "unset") or is_store(text)
            if is_kept and (is_plain or (is_read and form == "variable")):
                return f"({text})" if text[0] == "-" else text
            pieces.extend(self.assigned(local := self.local(name), value, value or code, its))
            return local

        parameters = [] if is_macro else parameters_of(code)
        for parameter, value in zip_longest(parameters, given[: len(parameters)]):
            name, default = parameter.get("left") or parameter, parameter.get("right")
            if name.type != "identifier":
                raise NotFollowedError
            is_open = (
                value and default and (value.type not in CONSTANTS or value.type == "undefined")
            )
            is_kept = name.text not in changed and not is_open
            text = bound(name.text, value or default, outer if value else scope, is_kept)
            if default and is_open:
                choosing = f"{text} = {text} === undefined ? {scope.text(default)} : {text}"
                pieces.append(self.read(choosing, default))
            scope.names[name.text] = text
        others = [bound("value", value, outer, True) for value in given[len(parameters) :]]
        scope.arguments = others if is_macro else None
        return pieces

    def tidied(self, pieces: list[Piece]) -> list[Piece]:
        """The reader is not asked about a condition that has no bearing on the story's state."""

        def flat(piece: Piece) -> list[Piece]:
            if not isinstance(piece, When) or piece.test.form == "loop" or _bears_on_play([piece]):
                return [piece]
            inner = [*piece.then, *piece.otherwise]
            if has_exit(inner, *EXITS) or (steps_in(inner) and not self.is_opaque(piece.test)):
                return [piece]
            lost = (
                replace(part, value=unknown(piece.test.words))
                if isinstance(part, Assignment)
                else part
                for part in walk(inner)
                if not isinstance(part, When)
            )
            tests = (p for p in walk([piece]) if isinstance(p, When) and self.is_opaque(p.test))
            return self.noted([*(Kept(when.test.words, when.where) for when in tests), *lost])

        return rewritten(pieces, flat, into_links=False)


def _as_return(piece: Piece, result: str) -> list[Piece]:
    if isinstance(piece, Assignment) and piece.name == result:
        return [replace(piece, words=piece.words.replace(f"{result} =", "return", 1))]
    return [piece]


def _is_local(piece: Piece) -> bool:
    if not isinstance(piece, Assignment):
        return False
    is_whole = "." not in piece.name and piece.value.form not in ("method", "store")
    return (LOCAL in piece.name and is_whole) or is_ours(piece.name)


def _is_pure(pieces: list[Piece]) -> bool:
    return all(isinstance(piece, When) or _is_local(piece) for piece in walk(pieces))


def _bears_on_play(pieces: list[Piece]) -> bool:
    deeds = (p for p in walk(pieces) if isinstance(p, Assignment | Jump | Link | Text))
    return not all(map(_is_local, deeds))
