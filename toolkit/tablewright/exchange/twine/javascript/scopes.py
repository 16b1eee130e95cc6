"""Writes JavaScript's expressions as a story's own, with a temporary variable for each local."""

import re
from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass, field

from tablewright.exchange.twine.code import FREE
from tablewright.exchange.twine.javascript.program import EVENT
from tablewright.exchange.twine.javascript.syntax import FUNCTIONS, Syntax

_STORE = re.compile(
    r"(?:window\.)?(?:SugarCube\.)?(?:State\.(?:variables|temporary)|setup)|variables\(\)"
)
#: What a story's own code would take for a variable or an operator.
_MISREAD = re.compile(r"[$_][^\W\d]\w*|is|isnot|to|eq|neq|[gl]te?|and|or|not|n?def|contains|does|s")
_OF_THE_PAGE = {"tags": "tags()", "title": "passage()", "name": "passage()"}
_DEEPEST = 40


class NotFollowedError(Exception):
    pass


def is_store(text: str) -> bool:
    return text == EVENT or bool(_STORE.fullmatch(text))


@dataclass(slots=True)
class Scope:
    #: By name, the text that stands for it.
    names: ChainMap[str, str] = field(default_factory=ChainMap)
    #: What a macro was given.
    arguments: list[str] | None = None
    #: Whether `$gold` is a story variable here, as it is in a macro but not in a script.
    has_sigils: bool = False
    #: The variable for a function's result, and the exits that these statements stand for.
    result: str = ""
    exits: dict[str, str] = field(default_factory=dict)

    def text(
        self, code: Syntax, call: Callable[[Syntax], str | None] | None = None, depth: int = 0
    ) -> str:
        """`call` gives what stands for a call's result, if that is followed."""
        if depth > _DEEPEST:
            raise NotFollowedError
        if code.type in FUNCTIONS:
            return self._within(code, depth)
        if (whole := self._whole(code, call)) is not None:
            return whole
        text, done = [], code.node.start_byte
        for node in code.node.named_children if code.type != "string" else ():
            inner = (
                ""
                if node.type == "comment"
                else self.text(code._replace(node=node), call, depth + 1)
            )
            text += [code.source[done : node.start_byte], inner]
            done = node.end_byte
        words = "".join([*text, code.source[done : code.node.end_byte]])
        owner, _, name = words.rpartition(".")
        return _OF_THE_PAGE.get(name, words) if owner == f"{EVENT}.passage" else words

    def _whole(self, code: Syntax, call: Callable[[Syntax], str | None] | None) -> str | None:
        match code.type:
            case "identifier" | "this" if code.text in self.names:
                return self.names[code.text]
            case "identifier" if _MISREAD.fullmatch(code.text):
                return (
                    code.text if self.has_sigils and code.text[0] in "$_" else f"{FREE}{code.text}"
                )
            case "shorthand_property_identifier" if code.text in self.names:
                return f"{code.text}: {self.names[code.text]}"
            case "call_expression" if call:
                return call(code)
            case "subscript_expression" | "member_expression" if self.arguments is not None:
                if picked := re.fullmatch(r"this\.args\[(\d)\]", code.text):
                    return (*self.arguments[int(picked[1]) :], "undefined")[0]
                if code.text in ("this.args", "this.args.length"):
                    if code.text == "this.args":
                        raise NotFollowedError
                    return str(len(self.arguments))
        return None

    def _within(self, function: Syntax, depth: int) -> str:
        """A function that is not followed. Its own names hide those around it."""
        parameters = function.get("parameters") or function.at("parameter")
        own = {part.text: part.text for part in parameters.walk() if part.type == "identifier"}
        inner = Scope(self.names.new_child(own), self.arguments, self.has_sigils)
        body = function.at("body")
        return function.source[function.node.start_byte : body.node.start_byte] + inner.text(
            body, None, depth + 1
        )
