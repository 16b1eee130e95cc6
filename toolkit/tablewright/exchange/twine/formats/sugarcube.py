"""SugarCube: `<<macro values>>body<</macro>>`."""

import re

from tablewright.exchange.twine.code import STRING, StoryCode, literal, unknown, unquoted
from tablewright.exchange.twine.formats.reader import HTML, LINK, FormatReader, TangledError
from tablewright.exchange.twine.pieces import (
    BACK,
    UNDO,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    Text,
    When,
    walk,
)

_MARKS = re.compile(
    rf"<<(?P<macro>/?[a-zA-Z][\w-]*+|[=-])|{LINK}|{HTML}|(?P<remark>/[*%])|(?P<verbatim>\"\"\")"
    r"|(?P<picture>\[[<>]?img\[(?P<file>[^\[\]]*+)\](?:\[(?P<to>[^\[\]]*+)\])?\])"
    r"|(?P<dollar>\$\$)|(?P<variable>(?:\$|(?<!\w)_)[a-zA-Z]\w*+(?<!_)(?:\.[a-zA-Z]\w*+)*+)"
)
_IN_MACRO = re.compile(rf"""\[\[[^\[\]\n]*+\]|{STRING}|>>|"|(?<![\w)])'""")
_VALUE = re.compile(rf"{LINK}|{STRING}|`[^`]*+`|\S+")
_CLICKS = ("link", "button", "click", "linkappend", "linkprepend", "linkreplace")
_PLAIN = ("nobr", "silently", "silent", "capture", "replace", "append", "prepend", "type", "done")
_DECOR = re.compile(r".*audio.*|playlist|.*class|remove|stop|next|redo|track|createplaylist")
_DIVIDERS = ("else", "elseif", "case", "default")


class SugarCube(FormatReader):
    format, title = "sugarcube", "SugarCube"

    def whole(self) -> list[Piece]:
        self._containers = {a or b for a, b in re.findall(r"<<(?:/([\w-]++)|end(\w++))", self.text)}
        pieces, _, _ = self._pieces(None)
        return _unbroken(pieces) if "nobr" in self.passage.tags else pieces

    def _pieces(self, within: str | None) -> tuple[list[Piece], str, str]:
        """Up to the macro that closes or divides `within`, with that one's name and values."""
        pieces: list[Piece] = []
        while match := self.next_mark(_MARKS, pieces):
            if not (name := match["macro"]):
                pieces += self._markup(match)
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

    def _markup(self, match: re.Match[str]) -> list[Piece]:
        where = self.place(match.start())
        if match["remark"]:
            self.until(match[0][::-1])
            return []
        if match["verbatim"]:
            return [Text("".join(f"&#{ord(letter)};" for letter in self.until('"""')))]
        if match["picture"]:
            shown = Kept(f"picture: {match['file'].rpartition('/')[2][:60]}", where, "shown")
            name = match["to"]
            return [shown, Link(name, [Jump(name, where)], is_shown=False)] if name else [shown]
        if match["variable"]:
            return [Kept(match[0], where, "shown")]
        return [Text("$")] if match["dollar"] else self.shared(match)

    def _arguments(self) -> str:
        for match in _IN_MACRO.finditer(self.text, self.at):
            if match[0] in ("'", '"'):
                break
            if match[0] == ">>":
                arguments, self.at = self.text[self.at : match.start()], match.end()
                return arguments.strip()
        raise TangledError

    def _macro(self, name: str, arguments: str, at: int) -> list[Piece]:
        where, words = self.place(at), self.text[at : self.at]
        if name == "if":
            return self._chain("if", "elseif", arguments, "", at)
        if name == "switch":
            _, divider, cases = self._pieces(name)
            return self._chain(name, divider, cases, arguments, at) if divider else []
        if name == "script":
            script = self.until("<</script>>").strip()
            return self.statements(script, at) if script else []
        body = self._pieces(name)[0] if name in self._containers else []
        values = list(_VALUE.finditer(arguments))
        if name in ("set", "run"):
            return self.statements(arguments, at)
        if name in ("goto", "include", "display") and values:
            whole = values[0] if name != "goto" or len(values) == 1 else None
            return [
                Jump(
                    self._target(whole) if whole else self.target(arguments), where, name != "goto"
                )
            ]
        if name in ("back", "return") and not any(value["link"] for value in values):
            label = self._label(values[0]) if values else name.title()
            target = self._target(values[1]) if values[1:] else UNDO if name == "back" else BACK
            return [Link(label, [Jump(target, where)])]
        if name in (*_CLICKS, "back", "return") and values:
            if values[0]["link"] or (values[1:] and name in _CLICKS[:3]):
                body.append(Jump(self._target(values[0 if values[0]["link"] else 1]), where))
            return [Link(self._label(values[0]), body, repeats=name in _CLICKS[:3])]
        if name in ("actions", "choice"):
            return [self._listed(value, at) for value in values[: 1 if name == "choice" else None]]
        return self._other(name, arguments, body, Kept(words, where))

    def _other(self, name: str, arguments: str, body: list[Piece], kept: Kept) -> list[Piece]:
        where = kept.where
        if name in ("print", "=", "-"):
            code = self.code(arguments)
            if code.form == "value" and "[[" not in arguments and "<<" not in arguments:
                return [Text(str(code.value))]
            return [
                Kept(kept.words, where, "code" if re.search(r"\[\[|<<", arguments) else "shown")
            ]
        box = re.match(r"""["'](\$\w+)["'] false true\b""", arguments)
        if name == "checkbox" and box:
            ticks = [
                Assignment(box[1], literal(value), kept.words, where) for value in (True, False)
            ]
            question = StoryCode("question", f"the box ({box[1][1:]}) is ticked")
            return [Text(f"({box[1][1:]})"), When(question, where, [ticks[0]], [ticks[1]])]
        if name in ("timed", "repeat"):
            leaves = any(isinstance(piece, Jump) for piece in walk(body, into_links=False))
            if leaves or name == "timed":
                return [Link("Wait", body, is_shown=False)] if leaves else body
        if name.startswith("silent"):
            return _unbroken(body, silent=True)
        if name in _PLAIN or _DECOR.fullmatch(name):
            return _unbroken(body) if name == "nobr" else body
        return [kept, When(StoryCode("loop", words=kept.words), where, body)] if body else [kept]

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
            cases = (f"({subject}) is {value[0]}" for value in _VALUE.finditer(arguments))
            arguments = " or ".join(cases) if len(subject) < 200 else "(a long switch)"
        when = When(self.code(arguments), self.place(at), body)
        if following:
            with self.deeper():
                when.otherwise = self._chain(
                    within, following, values, subject, max(start, self.at - 1)
                )
        return [when]

    def _listed(self, value: re.Match[str], at: int) -> Piece:
        if value["link"]:
            return self.link(value, at)
        return Link(self._label(value), [Jump(self._target(value), self.place(at))])

    def _label(self, value: re.Match[str]) -> str:
        if value["link"]:
            return self.link_parts(value["inside"])[0]
        return unquoted(value[0]) if value[0][0] in "\"'" else value[0].strip("`")

    def _target(self, value: re.Match[str]) -> str | StoryCode:
        if value["link"]:
            return self.link_parts(value["inside"])[1]
        if value[0][0] in "\"'`$_" or "(" in value[0]:
            return self.target(value[0].strip("`"))
        return unknown(value[0]) if value[0].startswith("setup.") else value[0]


def _unbroken(pieces: list[Piece], silent: bool = False) -> list[Piece]:
    for piece in walk(pieces, into_links=not silent):
        if isinstance(piece, Text):
            piece.text = "" if silent else piece.text.replace("\n", " ")
    return pieces
