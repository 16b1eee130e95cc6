"""SugarCube: `<<macro values>>body<</macro>>`."""

import re
from dataclasses import replace

from tablewright.exchange.twine.code import (
    HERE,
    LOCAL,
    STRING,
    StoryCode,
    has_chance,
    negated,
    split_outside,
    unknown,
    unquoted,
    variable,
)
from tablewright.exchange.twine.formats.reader import (
    HTML,
    LINK,
    STOP,
    FormatReader,
    TangledError,
    worded,
)
from tablewright.exchange.twine.pieces import (
    BACK,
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
    flagged,
    is_blank,
    walk,
)

_MARKS = re.compile(
    rf"<<(?P<macro>/?[a-zA-Z][\w-]*+|[=-])|{LINK}|{HTML}|(?P<remark>/[*%])|(?P<verbatim>\"\"\")"
    r"|(?P<picture>\[[<>]?img\[(?P<file>[^\[\]]*+)\](?:\[(?P<to>[^\[\]]*+)\])?\])"
    r"|(?P<dollar>\$\$)|(?P<variable>(?:\$|(?<!\w)_)[a-zA-Z]\w*+(?<!_)(?:\.[a-zA-Z]\w*+|\[\d\])*+)"
)
_IN_MACRO = re.compile(rf"""\[\[[^\[\]\n]*+\]|{STRING}|>>|"|(?<![\w)])'""")
_SINGLY_QUOTED = re.compile(r"'(?:[^'\\]|\\.)*+'")
_VALUE = re.compile(rf"{LINK}|{STRING}|`[^`]*+`|\S+")
_IS_NOT = re.compile(rf"""({STRING}|["'][\s\S]*+)|(?<![$.\w])is\s++not\b""")
_CHANGING = re.compile(r"(\$[\w.]++)\s*+[-+*]=")
_TAG = re.compile(r"<<(/|end)?([\w-]++)")
_RANGE = re.compile(
    r"(?:(?:(?P<key>[$_]\w++)\s*+,\s*+)?(?P<item>[$_]\w++)\s++)?range\s++(?P<whole>[\s\S]+)"
)
_CLICKS = ("link", "button", "click", "linkappend", "linkprepend", "linkreplace")
_CONTROLS = ("textbox", "numberbox", "textarea", "radiobutton", "checkbox")
_PLAIN = ("nobr", "type", "do")
_REGION = re.compile(r"""\sid\s*+=\s*+["']([\w-]++)""")
_DECOR = re.compile(r".*audio.*|playlist|.*class|next|track|createplaylist")
_CONSTANTS = ("true", "false", "null", "undefined", "NaN")
_DIVIDERS = ("else", "elseif", "case", "default")


class SugarCube(FormatReader):
    format, title = "sugarcube", "SugarCube"

    def whole(self) -> list[Piece]:
        self._containers = {a or b for a, b in re.findall(r"<<(?:/([\w-]++)|end(\w++))", self.text)}
        self._unclosed = self._never_closed()
        pieces, _, _ = self._pieces(None)
        return _unbroken(pieces) if "nobr" in self.passage.tags else pieces

    def _never_closed(self) -> set[int]:
        """Where the macros are that lack a closing tag. SugarCube pairs those of each name."""
        opened: dict[str, list[int]] = {name: [] for name in (*self._containers, "if", "switch")}
        for tag in _TAG.finditer(self.text):
            if tag[2] in opened and not tag[1]:
                opened[tag[2]].append(tag.start())
            elif opened.get(tag[2]):
                opened[tag[2]].pop()
        return {at for name, places in opened.items() if name != "script" for at in places}

    def _pieces(self, within: str | None) -> tuple[list[Piece], str, str]:
        """Up to the macro that closes or divides `within`, with that one's name and values."""
        pieces: list[Piece] = []
        while match := self.next_mark(_MARKS, pieces):
            if not (name := match["macro"]):
                pieces += self._region(match) or self._markup(match)
                continue
            arguments = self._arguments()
            if within and name in (f"/{within}", f"end{within}"):
                return pieces, "", ""
            if within in ("if", "switch") and name in _DIVIDERS:
                return pieces, name, arguments
            with self.deeper():
                pieces += self._macro(name, arguments, match.start())
        if within:
            raise TangledError
        return pieces, "", ""

    def _region(self, match: re.Match[str]) -> list[Piece]:
        """An element with an id, whose contents a macro can replace."""
        named = match["tag"] and _REGION.search(match["attributes"])
        if not named or re.search("data-passage|onclick", match[0]):
            return []
        element, depth = match["element"], 1
        if element.lower() in ("script", "style", "audio", "video", "iframe"):
            return []
        for tag in re.compile(rf"<(/?){element}\b[^<>]*+>").finditer(self.text, self.at):
            self._allowance.spend()
            if not (depth := depth + (-1 if tag[1] else 1)):
                break
        else:
            return []
        whole, self.text = self.text, self.text[: tag.start()]
        try:
            with self.deeper():
                body = self._pieces(None)[0]
        finally:
            self.text = whole
        self.at, edge = tag.end(), f"<{element}>"
        return [Text(edge), Span("region", f"#{named[1]}", body, self.place(match.start()))]

    def _markup(self, match: re.Match[str]) -> list[Piece]:
        where = self.place(match.start())
        if match["remark"]:
            if not self.has_later(match[0][::-1]):
                return [Text(match[0])]
            self.until(match[0][::-1])
            return []
        if match["verbatim"]:
            return [Text("".join(f"&#{ord(letter)};" for letter in self.until('"""')))]
        if match["picture"]:
            shown = Kept(f"picture: {match['file'].rpartition('/')[2][:60]}", where, "picture")
            name = match["to"]
            return [shown, Link(name, [Jump(name, where)], is_shown=False)] if name else [shown]
        if match["variable"]:
            return [self.printed(match[0], match[0], match.start())]
        return [Text("$")] if match["dollar"] else self.shared(match)

    def _arguments(self) -> str:
        touching = _SINGLY_QUOTED.match(self.text, self.at)
        for match in _IN_MACRO.finditer(self.text, touching.end() if touching else self.at):
            if match[0] in ("'", '"'):
                break
            if match[0] == ">>":
                arguments, self.at = self.text[self.at : match.start()], match.end()
                return arguments.strip()
        raise TangledError

    def _macro(self, name: str, arguments: str, at: int) -> list[Piece]:
        where, words = self.place(at), self.text[at : self.at]
        if at in self._unclosed:
            # SugarCube shows an error in its place, and goes on with what follows.
            return [Kept(f"{words} is never closed", where, "doubt")]
        if name == "if":
            return self._chain("if", "elseif", arguments, "", at)
        if name == "switch":
            return self._switch(arguments, at)
        if name == "script":
            return self._script(arguments)
        start = self.at
        body = self._pieces(name)[0] if name in self._containers else []
        values = list(_VALUE.finditer(arguments))
        if name in ("set", "run", "remember"):
            return self.statements(arguments, at)
        if name == "unset":
            targets = [self.code(part) for part in split_outside(arguments, ", ")]
            if all(target.form == "variable" for target in targets):
                return [Assignment(t.value, StoryCode("unset"), words, where) for t in targets]
        if name in ("print", "=", "-"):
            if changing := _CHANGING.match(arguments):
                return [self.statement(arguments, at), self.printed(changing[1], words, at)]
            return [self.printed(arguments, words, at)]
        if (
            name == "widget"
            and [value[0] for value in values[1:]] in ([], ["container"])
            and values
        ):
            return [Span("widget", self._label(values[0]), body, where)]
        if name in ("cycle", "listbox") and values:
            return self._picker(values, self.text[start : self.at], words, at) or [
                Kept(words, where)
            ]
        if name == "for" and (loop := self._loop(arguments, at)):
            return [When(loop._replace(words=words), where, body)]
        if name in _CONTROLS and values[1:] and (control := self._control(name, values, words, at)):
            return control
        return self._way(name, arguments, body, words, at)

    def _switch(self, subject: str, at: int) -> list[Piece]:
        _, divider, cases = self._pieces("switch")
        before: list[Piece] = []
        is_called = self.javascript and self.javascript.has_call(subject)
        if is_called or has_chance(self.code(subject)):
            # It is worked out once, and not for each case.
            held = "_".join(["", "switch", *re.findall("[a-zA-Z0-9]+", subject)[:4]])
            held += f"{LOCAL}{at}"
            before, subject = self.statements(f"{held} = {subject}", at), held
        return before + (self._chain("switch", divider, cases, subject, at) if divider else [])

    def _script(self, language: str) -> list[Piece]:
        start, text = self.at, self.until("<</script>>")
        if not text.strip():
            return []
        has_sigils = "twinescript" in language.lower()
        pieces = (
            self.javascript.script(text, self.passage, start, has_sigils)
            if self.javascript
            else None
        )
        return [Kept(text.strip(), self.place(start))] if pieces is None else pieces

    def _loop(self, arguments: str, at: int) -> StoryCode | None:
        if each := _RANGE.fullmatch(arguments):
            names = each["key"] or "", each["item"] or ""
            return StoryCode("loop", Loop(names), (self.code(each["whole"]),))
        parts = arguments.split(";")
        if len(parts) not in (1, 3):
            return None
        first, test, between = parts if parts[1:] else ("", arguments, "")
        return self.counting(first, test, between, at)

    def _control(self, name: str, values: list[re.Match[str]], words: str, at: int) -> list[Piece]:
        """A box or a button that sets a variable. Empty if it is given more than plain values."""
        target, where = self.code(self._label(values[0])), self.place(at)
        first, flags = self._value(values[1]), [value[0] for value in values[2:]]
        is_own = name == "textbox" and first[:2] == target[:2]
        if target.form != "variable" or not (first.form == "value" or is_own):
            return []
        setting = Assignment(target.value, first, words, where)
        if name == "radiobutton":
            button = Link(str(first.value), [setting], repeats=True, is_shown=False)
            return [replace(setting), button] if "checked" in flags else [button]
        if name == "checkbox":
            if not flags or (ticked := self._value(values[2])).form != "value":
                return []
            box = target.value[1:]
            question = StoryCode("question", f"the box ({box}) is ticked")
            ticking = When(question, where, [replace(setting, value=ticked)], [setting])
            return [Text(f"({box})"), ticking]
        typing = replace(
            setting, value=StoryCode("typed", name.removesuffix("box"), (first,), words)
        )
        if name != "textarea" and flags and flags[0] not in ("autofocus", "placeholder"):
            return [typing, Link("Enter", [Jump(self._target(values[2]), where)], is_shown=False)]
        return [typing]

    def _way(
        self, name: str, arguments: str, body: list[Piece], words: str, at: int
    ) -> list[Piece]:
        where, values = self.place(at), list(_VALUE.finditer(arguments))
        if name in ("goto", "include", "display") and values:
            whole = values[0] if name != "goto" or len(values) == 1 else None
            target = self._target(whole) if whole else self.target(arguments)
            return [Jump(target, where, name != "goto", is_command=True)]
        if name in ("back", "return") and not any(value["link"] for value in values):
            label = self._label(values[0]) if values else name.title()
            target = self._target(values[1]) if values[1:] else UNDO if name == "back" else BACK
            return [Link(label, [Jump(target, where)])]
        if name in (*_CLICKS, "back", "return") and values:
            if name in _CLICKS[:3] and body:
                body = [Span("silent", "", body, where)]
            if values[0]["link"] or (values[1:] and name in _CLICKS[:3]):
                body.append(Jump(self._target(values[0 if values[0]["link"] else 1]), where))
            return [Link(self._label(values[0]), body, repeats=name in _CLICKS[:3])]
        if name in ("actions", "choice"):
            return self._once(name, values, at)
        given = tuple(map(self._value, values))
        if self.javascript and name not in self._containers:
            texts = list(map(self._written, values))
            if (pieces := self.javascript.macro(name, texts, self.passage, at)) is not None:
                return pieces
        return self._other(name, arguments, body, Kept(words, where, "code", name, given))

    def _picker(self, values: list[re.Match[str]], body: str, words: str, at: int) -> list[Piece]:
        target, options = self.code(self._label(values[0])), []
        chosen = 0
        for option in re.findall(r"<<option(.*?)>>", body):
            if option.startswith("sfrom"):
                whole = self.code(option.removeprefix("sfrom").strip().strip("`"))
                if whole[:2] != ("array", None):
                    return []
                options += [(str(item.value), item) for item in whole.parts]
                continue
            given = list(_VALUE.finditer(option))
            if given[1:] and given[-1][0] == "selected":
                chosen, given = len(options), given[:-1]
            if not given:
                return []
            options.append((self._label(given[0]), self._value(given[:2][-1])))
        flags = [value[0] for value in values[1:]]
        if target.form != "variable" or "once" in flags:
            return []
        return self.picker(target, options, "autoselect" in flags, words, at, chosen)

    def _once(self, name: str, values: list[re.Match[str]], at: int) -> list[Piece]:
        """An action can be taken once in a story, and one choice in each passage."""
        pieces: list[Piece] = []
        where = self.place(at)
        for value in values[: 1 if name == "choice" else None]:
            if isinstance(link := self._listed(value, at), Link):
                if name == "choice" and values[1:] and not value["link"]:
                    link.label = self._label(values[1])
                flag = f"chose in {HERE}" if name == "choice" else f"took {self._target(value)}"
                link.body.insert(0, flagged(flag, True, where))
                pieces.append(When(negated(variable(flag)), where, [link]))
        return pieces

    def _other(self, name: str, arguments: str, body: list[Piece], kept: Kept) -> list[Piece]:
        where = kept.where
        if name in ("replace", "append", "prepend", "remove"):
            selector = _VALUE.match(arguments)
            region, verb = self._label(selector) if selector else "", name in ("replace", "remove")
            return [Span("replace" if verb else "append", region, body, where, kept.words)]
        if name in ("timed", "repeat"):
            return self.timer(body, name == "repeat", where)
        if name == "done":
            return [Span("later", "", [Span("silent", "", body, where)], where)]
        if name == "stop":
            return [STOP]
        if name in ("silent", "silently"):
            return [Span("silent", "", body, where)]
        if name == "capture":
            return [Span("capture", arguments.replace(",", " "), body, where, kept.words)]
        if name in _PLAIN or _DECOR.fullmatch(name):
            return _unbroken(body) if name == "nobr" else body
        if all(map(is_blank, body)):
            return [kept]
        kept.encloses = True
        return [kept, When(StoryCode("loop", kept, words=kept.words), where, body)]

    def _chain(self, within: str, name: str, arguments: str, subject: str, at: int) -> list[Piece]:
        if name == "else" and arguments.startswith("if "):
            name, arguments = "elseif", arguments[3:]
        start = self.at
        body, following, values = self._pieces(within)
        if name in ("else", "default"):
            if following:
                raise TangledError
            return body
        if name == "case":
            cases = (f"({subject}) is {self._written(v)}" for v in _VALUE.finditer(arguments))
            arguments = " or ".join(cases) if len(subject) < 200 else "(a long switch)"
        called = self.javascript and self.javascript.condition(arguments, self.passage, at)
        before, test = called or ([], self.code(arguments))
        when = When(test, self.place(at), body)
        if following:
            with self.deeper():
                when.otherwise = self._chain(
                    within, following, values, subject, max(start, self.at - 1)
                )
        return [*before, when]

    def _listed(self, value: re.Match[str], at: int) -> Piece:
        if value["link"]:
            return self.link(value, at)
        return Link(self._label(value), [Jump(self._target(value), self.place(at))])

    def _written(self, value: re.Match[str]) -> str:
        """As code. A bare word among a macro's values is a string."""
        is_word = re.fullmatch(r"[^\W\d_][\w-]*", value[0]) and value[0] not in _CONSTANTS
        return f'"{value[0]}"' if is_word else value[0].strip("`")

    def _value(self, value: re.Match[str]) -> StoryCode:
        return self.code(self._written(value))

    def _label(self, value: re.Match[str]) -> str:
        if value["link"]:
            return self.link_parts(value["inside"])[0]
        if value[0][0] == "`":
            return worded(self.code(value[0].strip("`")))
        return unquoted(value[0]) if value[0][0] in "\"'" else value[0]

    def _target(self, value: re.Match[str]) -> str | StoryCode:
        if value["link"]:
            return self.link_parts(value["inside"])[1]
        if value[0][0] in "\"'`$_" or "(" in value[0]:
            return self.target(value[0].strip("`"))
        return unknown(value[0]) if value[0].startswith("setup.") else value[0]


class EarlySugarCube(SugarCube):
    """Before version 2.37, `is not` meant `isnot`. Since then, the `not` negates what follows."""

    def code(self, text: str, it: StoryCode | None = None) -> StoryCode:
        return super().code(_IS_NOT.sub(lambda found: found[1] or "isnot", text), it)


def _unbroken(pieces: list[Piece]) -> list[Piece]:
    for piece in walk(pieces):
        if isinstance(piece, Text):
            piece.text = piece.text.replace("\n", " ")
    return pieces
