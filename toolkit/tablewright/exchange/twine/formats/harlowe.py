"""Harlowe: `(macro: values)[hook]`."""

import re
from dataclasses import replace
from typing import Literal

from tablewright.exchange.twine.code import (
    STRING,
    STYLES,
    StoryCode,
    is_indexed,
    literal,
    negated,
    owners_of,
    split_outside,
    unknown,
    variable,
)
from tablewright.exchange.twine.formats.controls import control
from tablewright.exchange.twine.formats.enchantments import place_clicks
from tablewright.exchange.twine.formats.reader import (
    HTML,
    MARKUP,
    PLAIN_LINK,
    STOP,
    FormatReader,
    TangledError,
    worded,
)
from tablewright.exchange.twine.pieces import (
    RESTART,
    UNDO,
    Assignment,
    Jump,
    Kept,
    Link,
    Loop,
    Piece,
    Span,
    Text,
    When,
    acts,
    flagged,
    is_blank,
)
from tablewright.source.findings import Location

_MACRO = r"\((?P<macro>[a-zA-Z][\w-]*+):(?!/)"
_HOOK = r"(?P<hook>(?P<named>\|\w++[>)])?\[(?P<unclosed>=++)?)"
_MARKS = re.compile(
    rf"{PLAIN_LINK}|{HTML}|{_MACRO}|{_HOOK}|(?P<close>\](?P<tagged>[<(]\w++\|)?)|(?P<brace>[{{}}])"
    r"|`(?P<verbatim>[^`\n]++)`|(?P<variable>(?:\$|(?<![\w*])_)[a-zA-Z]\w*+(?<!_))"
)
_ATTACHED = re.compile(rf"\s*+(?:{PLAIN_LINK}|{_HOOK}|\+\s*+{_MACRO})")
_IN_MACRO = re.compile(rf"""{STRING}|[()"\[]|(?<![\w)])'""")
_BRACKET = re.compile(r"[\[\]]")
_CONDITIONS = ("if", "unless", "elseif", "else")
_SETTING = re.compile(r"\((?:set|put):")
_EACH = re.compile(r"each\s++(_\w++)")
_HOOK_NAME = re.compile(r"\?(\w++)")
_CLICKS = re.compile(r"(?:link|click|mouseover|mouseout)(?!style)")
_VERBS: dict[str, Literal["replace", "append", "show", "hide"]] = {
    "replace": "replace",
    "append": "append",
    "prepend": "append",
    "show": "show",
    "hide": "hide",
}
_COMMANDS = ("set", "put", "display", "print", "either", "linkundo", "show", "hide", "stop")


class Harlowe(FormatReader):
    format, title = "harlowe", "Harlowe"
    _collapsing = _open_hooks = 0
    #: Where the last hook closed, and the name after it.
    _closed_at, _tag = 0, ""

    def whole(self) -> list[Piece]:
        self._clicks: dict[Link, tuple[str, Location]] = {}
        pieces = self._pieces(closes=False)
        if self._clicks:
            self._allowance.spend(len(self._clicks) * len(self.text) // 200)
            place_clicks(pieces, self._clicks)
        return pieces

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
                self._closed_at = match.start() if match else self.at
                self._tag = (match and match["tagged"]) or ""
                return pieces
            if match["macro"]:
                self._macros(match, pieces, chain)
            elif match["variable"] and (hook := _ATTACHED.match(self.text, self.at)):
                self._attached(match, hook, pieces, chain)
            else:
                pieces += self._markup(match)

    def _markup(self, match: re.Match[str]) -> list[Piece]:
        if match["hook"]:
            with self.deeper():
                return self._hook(match)
        if match["brace"]:
            self._collapsing = max(0, self._collapsing + (1 if match[0] == "{" else -1))
            return []
        if match["variable"]:
            return [self.printed(match[0], match[0], match.start())]
        if match["verbatim"]:
            return [Text("".join(f"&#{ord(letter)};" for letter in match["verbatim"]))]
        if match["link"]:
            return self._link(match)
        return [Text(match[0])] if match["close"] else self.shared(match)

    def _link(self, match: re.Match[str]) -> list[Piece]:
        """A `set` within a link's words is run as the link is shown."""
        link = self.link(match)
        if not isinstance(link, Link) or not _SETTING.search(link.label):
            return [link]
        label = replace(self.passage, text=link.label, where=self.place(match.start()))
        pieces = Harlowe(label, self._allowance).whole()
        link.label = "".join(piece.text for piece in pieces if isinstance(piece, Text))
        return [*(piece for piece in pieces if not isinstance(piece, Text)), link]

    def _hook(self, opening: re.Match[str]) -> list[Piece]:
        self.at = opening.end()
        if opening["link"]:
            return self._link(opening)
        self._open_hooks += not opening["unclosed"]
        body = self._pieces(closes=self._open_hooks > 0)
        self._open_hooks -= not opening["unclosed"]
        if opening["unclosed"]:
            # It ends with the hook that holds it, whose bracket is still to be read.
            self.at, self._tag = self._closed_at, ""
        if not (tag := opening["named"] or self._tag):
            return body
        name, where = tag[1:-1].lower().replace("_", ""), self.place(opening.start())
        return [Span("hidden" if {*"()"} & {*tag} else "region", name, body, where)]

    def _attached(
        self, match: re.Match[str], hook: re.Match[str], pieces: list[Piece], chain: list[When]
    ) -> None:
        """A variable before a hook holds a style for it, or says whether it is shown."""
        if hook["link"] and not hook[0].startswith("["):
            pieces += self._markup(match)
        elif hook["macro"]:
            self.at = hook.start("macro") - 1
            pieces.append(Kept(match[0], self.place(match.start()), "shown"))
        else:
            test = StoryCode("attached", None, (self.code(match[0]),), match[0])
            with self.deeper():
                chain[:] = [When(test, self.place(match.start()), self._hook(hook))]
            pieces += chain

    def _arguments(self) -> str:
        start, at, depth, hooks = self.at, self.at, 1, 0
        # A hook that is a value holds prose, whose quotation marks need not pair.
        while match := (_BRACKET if hooks else _IN_MACRO).search(self.text, at):
            at = match.end()
            hooks += (match[0] == "[") - (match[0] == "]")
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
                body = self._hook(following)
        # A condition governs all else that is joined to it, in whatever order.
        for name, arguments, words in sorted(calls, key=lambda call: call[0] not in _CONDITIONS)[
            ::-1
        ]:
            body = self._applied(name, arguments, words, body, start)
        names, where = [name for name, _, _ in calls], self.place(start)
        tests = sum(name in _CONDITIONS for name in names)
        match body:
            case [When(first, _, [When(second, _, both)])] if tests == 2 and "else" not in names:
                test = StoryCode("and", None, (first, second), f"{first.words} and {second.words}")
                body, tests = [When(test, where, both)], 1
        if is_else and chain:
            self._go_on_from(chain, body, pieces)
        elif is_else:
            pieces.append(When(unknown(calls[0][2]), where, body))
        else:
            pieces += body
        if tests > 1 or not {"else", "hidden", "for", "loop"}.isdisjoint(names):
            chain.clear()
        elif tests:
            chain[:] = [*(chain if is_else else ()), *(p for p in body if isinstance(p, When))]
        elif following:
            # Any other hook with a macro counts as one that was shown.
            chain[:] = [When(literal(True), where)]
            pieces += chain

    def _go_on_from(self, chain: list[When], body: list[Piece], pieces: list[Piece]) -> None:
        """Add an `else`, which must wait for any steps that stand between it and its `if`."""
        while pieces and is_blank(pieces[-1]):
            pieces.pop()
        first = next((n for n in reversed(range(len(pieces))) if pieces[n] in chain), 0)
        if not acts(pieces[first + 1 :]):
            chain[-1].otherwise += body
            return
        where = chain[-1].where
        flag = f"else {self.passage.name} {self.at}"
        chain[-1].otherwise.append(flagged(flag, True, where))
        pieces.insert(first, flagged(flag, False, where))
        pieces.append(waiting := When(variable(flag), where, body))
        chain[:] = [waiting]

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
                return _all_at_once([self.statement(value, at) for value in values])
            case "put", [value] if " into " in value:
                given, _, variable = value.rpartition(" into ")
                return [self.statement(f"{variable.strip()} to {given}", at)]
            case (("goto" | "redirect" | "display"), [value]):
                return [Jump(self.target(value), where, name == "display", is_command=True)]
            case (("undo" | "restart" | "reload"), _):
                return [Jump(UNDO if name == "undo" else RESTART, where)]
            case "linkundo", [label, *_]:
                return [Link(self._label(label), [Jump(UNDO, where)])]
            case _, [label, *rest] if _CLICKS.match(name):
                inner = [Kept(words, where)] if "[[" in label else []
                return [*inner, self._click(name, label, rest, words, body, at)]
        if steps := control(self, name, values, words, at):
            return [*steps, *body]
        return self._on_the_page(name, values, words, body, at)

    def _click(
        self, name: str, label: str, rest: list[str], words: str, body: list[Piece], at: int
    ) -> Link:
        where = self.place(at)
        if name.endswith("goto"):
            body = [*body, Jump(self.target(rest[0] if rest else label), where)]
        elif name == "linkshow":
            body = [p for hook in rest for p in self._on_the_page("show", [hook], words, [], at)]
        elif name.endswith("undo"):
            body = [Jump(UNDO, where)]
        repeats = name.endswith(("repeat", "rerun"))
        link = Link(self._label(label), body, repeats, name.startswith("link"))
        if not link.is_shown:
            self._clicks[link] = label if _HOOK_NAME.fullmatch(label) else link.label, where
        return link

    def _on_the_page(
        self, name: str, values: list[str], words: str, body: list[Piece], at: int
    ) -> list[Piece]:
        """The macros that change what the page shows."""
        where = self.place(at)
        match name, values:
            case (("dialog" | "alert"), [value, *_]) if self.code(value).form == "value":
                return [Text("\n\n"), self.printed(value, words, at), Text("\n\n"), *body]
            case "either", [_, *_] if self.code(words).form == "either":
                return [self.printed(words, words, at)]
            case "print", [value]:
                return [self.printed(value, words, at)]
            case "event", [value] if value.startswith("when "):
                return [Span("event", "", [When(self.code(value[5:]), where, body)], where, words)]
            case (("for" | "loop"), [first, *rest]) if each := _EACH.fullmatch(first):
                whole = self.code(f"(a: {', '.join(rest)})")
                if [part.form for part in whole.parts] == ["spread"]:
                    whole = whole.parts[0].parts[0]
                loop = StoryCode("loop", Loop(("", each[1])), (whole,), words)
                return [When(loop, where, [Span("capture", each[1], body, where, words)])]
            case "hidden", []:
                if len(body) == 1 and isinstance(body[0], Span):
                    return [Span("hidden", body[0].name, body[0].body, where)]
                return []
            case (("replace" | "append" | "prepend" | "show" | "hide"), [value]):
                region = _HOOK_NAME.fullmatch(value.replace("_", "").lower())
                return [Span(_VERBS[name], region[1] if region else value, body, where, words)]
        return self._other(name, body, Kept(words, where))

    def _other(self, name: str, body: list[Piece], kept: Kept) -> list[Piece]:
        words, where = kept.words, kept.where
        if name in ("live", "after"):
            return self.timer(body, name == "live", where)
        if name == "meter":
            return [Kept(words, where, "shown"), *body]
        if name == "stop":
            return [STOP]
        if STYLES.match(name) or (name == "more" and not acts(body)):
            return body
        if not body:
            is_shown = name == "either" and not MARKUP.search(words[1:])
            return [Kept(words, where, "shown" if is_shown else "code")]
        return [kept, When(StoryCode("loop", words=words), where, body)]

    def _label(self, value: str) -> str:
        return value[1:] if _HOOK_NAME.fullmatch(value) else worded(self.code(value))


def _all_at_once(steps: list[Piece]) -> list[Piece]:
    """One `set` works out its values before it changes any variable, unless one is a bare name."""
    early: list[Piece] = []
    changed, holders = set[str](), set[str]()

    def is_changed(code: StoryCode) -> bool:
        names = code.variables()
        return any(n in holders or not changed.isdisjoint([n, *owners_of(n)]) for n in names)

    for step in steps:
        if isinstance(step, Assignment):
            value = step.value
            if is_indexed(value) and is_changed(value.parts[0]):
                # An item is fetched late, as a bare name is, from a position worked out early.
                step.value = unknown(value.words) if is_changed(value.parts[1]) else value
            elif value.form != "variable" and is_changed(value):
                held = f"_new {step.name}".replace(".", " ")
                early.append(Assignment(held, step.value, step.words, step.where))
                step.value = variable(held)._replace(words=step.value.words)
            changed.add(step.name)
            holders.update(owners_of(step.name))
    return early + steps


def _takes_hook(name: str) -> bool:
    is_command = name.endswith(("goto", "linkshow")) and name != "linkrevealgoto"
    return not is_command and name not in (*_COMMANDS, "cyclinglink", "dropdown")
