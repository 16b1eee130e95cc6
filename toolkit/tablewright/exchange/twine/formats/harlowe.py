"""Harlowe: `(macro: values)[hook]`."""

import re

from tablewright.exchange.twine.code import STRING, StoryCode, negated, split_outside
from tablewright.exchange.twine.formats.reader import HTML, LINK, FormatReader, TangledError
from tablewright.exchange.twine.pieces import (
    RESTART,
    UNDO,
    Jump,
    Kept,
    Link,
    Piece,
    Text,
    When,
    is_blank,
    walk,
)

_MACRO = r"\((?P<macro>[a-zA-Z][\w-]*+):(?!/)"
_HOOK = r"(?P<hook>(?:\|\w++[>)])?\[(?P<unclosed>=++)?)"
_MARKS = re.compile(
    rf"{LINK}|{HTML}|{_MACRO}|{_HOOK}|(?P<close>\](?:[<(]\w++\|)?)|(?P<brace>[{{}}])"
    r"|`(?P<verbatim>[^`\n]++)`|(?P<variable>(?:\$|(?<![\w*])_)[a-zA-Z]\w*+(?<!_))"
)
_ATTACHED = re.compile(rf"\s*+(?:{LINK}|{_HOOK}|\+\s*+{_MACRO})")
_IN_MACRO = re.compile(rf"""{STRING}|[()"]|(?<![\w)])'""")
_STYLES = re.compile(
    r"text(?!$)|font|colou?r|align|css|transition|t8n|background|bg|box|floatbox|border|b4r|corner"
    r"|opacity|hover|charstyle|linestyle|linkstyle|enchant|change|collapse|button|animate|stop|show"
    r"|hidden|nobr|verbatim$|track|masteraudio|playlist|savegame|scroll|action|replace|append|prepend"
)
_CLICKS = re.compile(r"(?:link|click|mouseover|mouseout)(?!style)")
_TIMERS = ("live", "after", "event", "more")


class Harlowe(FormatReader):
    format, title = "harlowe", "Harlowe"
    _collapsing = 0

    def whole(self) -> list[Piece]:
        return self._pieces(closes=False)

    def _pieces(self, closes: bool) -> list[Piece]:
        pieces: list[Piece] = []
        #: The latest run of `if` and `else-if`, which an `else` would go on from.
        chain: list[When] = []
        while True:
            before = len(pieces)
            match = self.next_mark(_MARKS, pieces)
            if self._collapsing and len(pieces) > before and isinstance(last := pieces[-1], Text):
                last.text = re.sub(r"\s+", " ", last.text)
            if match is None or (match["close"] and closes):
                return pieces
            if match["macro"]:
                self._macros(match, pieces, chain)
            else:
                pieces += self._markup(match)

    def _markup(self, match: re.Match[str]) -> list[Piece]:
        if match["hook"]:
            with self.deeper():
                return self._pieces(closes=not match["unclosed"])
        if match["brace"]:
            self._collapsing = max(0, self._collapsing + (1 if match[0] == "{" else -1))
            return []
        if match["variable"]:
            is_style = self.text.startswith("[", self.at)
            return [] if is_style else [Kept(match[0], self.place(match.start()), "shown")]
        if match["verbatim"]:
            return [Text("".join(f"&#{ord(letter)};" for letter in match["verbatim"]))]
        return [Text(match[0])] if match["close"] else self.shared(match)

    def _arguments(self) -> str:
        start, depth = self.at, 1
        for match in _IN_MACRO.finditer(self.text, start):
            depth += (match[0] == "(") - (match[0] == ")")
            if match[0] in ("'", '"'):
                break
            if depth == 0:
                self.at = match.end()
                return self.text[start : match.start()]
        raise TangledError

    def _macros(self, match: re.Match[str], pieces: list[Piece], chain: list[When]) -> None:
        """One macro, or several joined by `+`, and the hook that they change."""
        calls, start, body = [], match.start(), []
        following: re.Match[str] | None = match
        while following and following["macro"]:
            name, opening = re.sub("[-_]", "", following["macro"].lower()), following.start("macro")
            self.at = following.end()
            arguments = self._arguments()
            calls.append((name, arguments, self.text[opening - 1 : self.at]))
            following = _ATTACHED.match(self.text, self.at) if _takes_hook(name) else None
        is_else = any(name in ("else", "elseif") for name, _, _ in calls)
        with self.deeper(len(calls) + (len(chain) if is_else else 0)):
            if following:
                self.at = following.end()
                is_link, closes = following["link"], not following["unclosed"]
                body = [self.link(following)] if is_link else self._pieces(closes)
        for name, arguments, words in reversed(calls):
            body = self._applied(name, arguments, words, body, start)
        if is_else and chain:
            while pieces and is_blank(pieces[-1]):
                pieces.pop()
            chain[-1].otherwise += body
        else:
            pieces += body
        if any(name in ("if", "unless", "elseif") for name, _, _ in calls):
            chain[:] = [*(chain if is_else else ()), *(p for p in body if isinstance(p, When))]

    def _applied(
        self, name: str, arguments: str, words: str, body: list[Piece], at: int
    ) -> list[Piece]:
        where, values = self.place(at), split_outside(arguments, ",")
        match name, values:
            case (("if" | "elseif" | "unless"), _):
                test = self.code(arguments)
                return [When(negated(test) if name == "unless" else test, where, body)]
            case "else", _:
                return body
            case "set", _:
                return [self.statement(value, at) for value in values]
            case "put", [value] if " into " in value:
                given, _, variable = value.rpartition(" into ")
                return [self.statement(f"{variable.strip()} to {given}", at)]
            case (("goto" | "redirect" | "display"), [value]):
                return [Jump(self.target(value), where, name == "display")]
            case (("undo" | "restart" | "reload"), _):
                return [Jump(UNDO if name == "undo" else RESTART, where)]
            case "linkundo", [label, *_]:
                return [Link(self._label(label), [Jump(UNDO, where)])]
            case _, [label, *rest] if _CLICKS.match(name):
                if name.endswith("goto"):
                    body = [*body, Jump(self.target(rest[0] if rest else label), where)]
                repeats = name.endswith(("repeat", "rerun"))
                return [Link(self._label(label), body, repeats, name.startswith("link"))]
            case "print", [value] if (code := self.code(value)).form == "value":
                if "[[" not in value:
                    return [Text(str(code.value))]
        return self._other(name, body, Kept(words, where))

    def _other(self, name: str, body: list[Piece], kept: Kept) -> list[Piece]:
        words, where = kept.words, kept.where
        if name in _TIMERS:
            leaves = any(isinstance(piece, Jump) for piece in walk(body, into_links=False))
            return [Link("Wait", body, is_shown=False)] if leaves else body
        if _STYLES.match(name):
            return body
        if not body:
            return [Kept(words, where, "shown" if name in ("print", "either") else "code")]
        return [kept, When(StoryCode("loop", words=words), where, body)]

    def _label(self, value: str) -> str:
        code = self.code(value)
        return str(code.value) if code.form == "value" else value.lstrip("?")


def _takes_hook(name: str) -> bool:
    is_command = name.endswith("goto") and name != "linkrevealgoto"
    return not is_command and name not in ("set", "put", "display", "print", "either", "linkundo")
