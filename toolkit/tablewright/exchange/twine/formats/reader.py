"""What the story formats share: links, HTML and JavaScript's statements."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from tablewright.exchange.twine.code import (
    ARGUMENTS,
    JOIN,
    MERGED,
    STRING,
    StoryCode,
    is_indexed,
    literal,
    operation,
    split_outside,
    unknown,
    variable,
)
from tablewright.exchange.twine.formats.expressions import parse_code
from tablewright.exchange.twine.merges import field_steps
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    Assignment,
    Jump,
    Kept,
    Link,
    Loop,
    Piece,
    Shown,
    Span,
    Text,
    When,
    flagged,
    rewritten,
    walk,
)
from tablewright.exchange.twine.published import attributes_of
from tablewright.exchange.twine.shapes import root_of
from tablewright.exchange.twine.story import Allowance, TwinePassage
from tablewright.source.findings import Location

if TYPE_CHECKING:
    from tablewright.exchange.twine.javascript.reading import JavaScript

_LINK = r"(?P<link>\[\[(?P<inside>[^\[\]\n]%s*+)\](?:\[(?P<setter>%s*+)\])?\])"
#: Only in Harlowe can a link hold no brackets of its own, and run on to another line.
PLAIN_LINK = _LINK % (r"(?:[^\[\]\n]|\n(?=[^\[\]]{0,200}?(?:->|\|)))", r"[^\[\]]")
LINK = _LINK % (r"(?:[^\[\]\n]|\[[^\[\]\n]*+\])", r"(?:[^\[\]]|\[[^\[\]]*+\])")
HTML = (
    r"(?P<comment><!--)|(?P<tag><(?P<element>[a-zA-Z][\w-]*+)"
    r"""(?P<attributes>(?:\s(?:="[^"\n]{0,500}+"|[^<>"']|"[^"<]*+"|'[^'<]*+')*+)?)/?>)"""
)
_STATEMENT = re.compile(
    r"(?:\w++-type\s++)?((?:\w++ of )*+[$\w.]++(?:\(\))?"
    r"""(?:'s (?:[$\w]++|"[^"]*+"|\([^()]*+\))|\[(?:[^\[\]]|\[[^\[\]]*+\])++\]|\.\w++)*+)\s*+"""
    r"(?:(\+\+|--)|(to\b|(?:[-+*/%]|\?\?|\|\|)?=(?!=))([\s\S]+))|(\+\+|--)([$\w.]++)"
)
#: Other ways of writing a statement, each with the plain one.
_IDIOMS = (
    (
        re.compile(r"""(?:SugarCube\.)?State\.setVar\(\s*+["']([$_][\w.]++)["']\s*+,(.+)\)"""),
        r"\1 = \2",
    ),
    (
        re.compile(
            r"([$\w.]++)\s*+(?:=|to\b)\s*+\1\.filter\(\(?(\w++)\)?\s*+=>\s*+\2\s*+!==?\s*+([^()&|]++)\)"
        ),
        r"\1.deleteAll(\3)",
    ),
    (
        re.compile(
            r"([$\w.]{1,200})\.(?:splice\(\1\.indexOf(\([^()]++\)),\s*+1|deleteAt\(\1\.indexOf(\([^()]++\)))\)"
        ),
        r"\1.deleteFound\2\3",
    ),
    (re.compile(r"delete\s++([$_\w]++(?:\.\w++)++)"), r"\1 = undefined"),
)
_REMARK = re.compile(rf"""({STRING}|["'`][\s\S]*+)|(?<![:\\])//.*|/\*(?:[^*]|\*(?!/))*+(?:\*/)?""")
#: JavaScript takes the end of a line for that of a statement, if another plainly follows.
_LINE_END = re.compile(
    r"""([\w"')\]])[ \t]*+\n(?=\s*+(?:\$\w|State\.|SugarCube\.|setup\.)[$\w.]*+ *+[-+]?=(?!=))"""
)
_FLOW = re.compile(r"=>|(?<![$.\w])(?:if|else|for|while|do|try|switch|function|return)\b(?!:)")
#: What makes a printed string more than words.
MARKUP = re.compile(r"\[\[|<<|\([a-zA-Z][\w-]*+:|data-passage")
_GOING = re.compile(r"(?:window\.)?(?:story\.show|(?:SugarCube\.)?Engine\.play)\(([\s\S]+)\)")
_RESTARTING = re.compile(r"(?:Engine|UI)\.restart\(\)")
_ADDRESS = re.compile(r"https?://|mailto:")
#: Stands where a timer is stopped.
STOP = Text("")
_NAMED = ("variable", "argument")
_DEEPEST = 40


class TangledError(Exception):
    """A passage's code does not close, or nests past all sense."""


class FormatReader:
    format: ClassVar[str]
    title: ClassVar[str]

    def __init__(
        self, passage: TwinePassage, allowance: Allowance, javascript: "JavaScript | None" = None
    ) -> None:
        self._allowance, self.javascript = allowance, javascript
        self.passage, self.text = passage, passage.text
        self.at = self.depth = 0
        #: By closing mark, where it last stands.
        self._lasts: dict[str, int] = {}
        self._line_ends = [match.start() for match in re.finditer("\n", self.text)]

    def read(self) -> list[Piece]:
        try:
            return self.whole()
        except TangledError:
            links = (self.link(match) for match in re.finditer(LINK, self.text))
            ways = (replace(link, is_shown=False) for link in links if isinstance(link, Link))
            return [Kept(self.text, self.place(0), "passage"), *ways]

    def whole(self) -> list[Piece]:
        raise NotImplementedError

    def place(self, offset: int) -> Location:
        self._allowance.spend()
        lines, start = bisect_left(self._line_ends, offset), self.passage.where
        column = offset - self._line_ends[lines - 1] if lines else offset + 1
        return Location(start.path, start.line + lines, column)

    @contextmanager
    def deeper(self, levels: int = 1) -> Iterator[None]:
        self.depth += levels
        if self.depth > _DEEPEST:
            raise TangledError
        yield
        self.depth -= levels

    def code(self, text: str, it: StoryCode | None = None) -> StoryCode:
        self._allowance.spend(2 + min(len(text), 2_000) // 10)
        return parse_code(text.strip(), self.format, it)

    def next_mark(self, marks: re.Pattern[str], pieces: list[Piece]) -> re.Match[str] | None:
        """Move past the next mark, adding the prose before it."""
        self._allowance.spend()
        match = marks.search(self.text, self.at)
        if prose := self.text[self.at : match.start() if match else None]:
            pieces.append(Text(prose))
        self.at = match.end() if match else len(self.text)
        return match

    def has_later(self, closing: str) -> bool:
        if closing not in self._lasts:
            found = re.finditer(re.escape(closing), self.passage.text, re.IGNORECASE)
            self._lasts[closing] = max((match.start() for match in found), default=-1)
        return self._lasts[closing] >= self.at

    def until(self, closing: str) -> str:
        """Move past a closing mark, giving all before it."""
        match = re.compile(re.escape(closing), re.IGNORECASE).search(self.text, self.at)
        if not match:
            raise TangledError
        passed, self.at = self.text[self.at : match.start()], match.end()
        return passed

    def target(self, text: str) -> str | StoryCode:
        """Where an expression leads."""
        code = self.code(text)
        if code.form == "previous":
            return BACK
        return str(code.value) if code.form == "value" else code

    def link_parts(self, inside: str) -> tuple[str, str]:
        if self.format == "sugarcube" and (mark := re.search(r"\||->|<-", inside)):
            label, name = inside[: mark.start()], inside[mark.end() :]
            label, name = (name, label) if mark[0] == "<-" else (label, name)
        elif "->" in inside:
            label, _, name = inside.rpartition("->")
        elif "<-" in inside:
            name, _, label = inside.partition("<-")
        else:
            label, _, name = inside.rpartition("|")
        return label or name, name

    def link(self, match: re.Match[str], offset: int | None = None) -> Piece:
        (label, name), at = self.link_parts(match["inside"]), match.start()
        at = at if offset is None else offset
        if _ADDRESS.match(name.strip()):
            return Text(label if label == name else f"{label} ({name.strip()})")
        return Link(
            label, [*self.statements(match["setter"] or "", at), Jump(name, self.place(at))]
        )

    def statements(self, text: str, offset: int) -> list[Piece]:
        if "//" in text or "/*" in text:
            text = _REMARK.sub(lambda found: found[1] or "", text)
        has_flow = _FLOW.search(re.sub(STRING, "", _plain(text)))
        if self.javascript and (has_flow or self.javascript.has_call(text)):
            pieces = self.javascript.script(text, self.passage, offset, has_sigils=True)
            if pieces is not None:
                return pieces
        if has_flow:
            return [Kept(text.strip(), self.place(offset))]
        separators = ";," if self.format == "sugarcube" else ";,\n"
        text = _LINE_END.sub(r"\1;", text)
        return [self.statement(part, offset) for part in split_outside(text, separators)]

    def statement(self, text: str, offset: int) -> Piece:
        where = self.place(offset)
        if going := _GOING.fullmatch(text):
            return Jump(self.target(going[1]), where, is_command=True)
        if _RESTARTING.fullmatch(text):
            return Jump(RESTART, where)
        match = _STATEMENT.fullmatch(_plain(text))
        target = self.code((match[1] or match[6]) if match else _plain(text))
        if target.form == "method":
            return _by_method(target, text, where)
        if target[:2] == ("unknown", MERGED) and (steps := field_steps(target, text, where)):
            return When(literal(True), where, steps)
        is_plain = all(part.form in ("variable", "value") for part in target.parts)
        if self.format == "sugarcube" and target.form == "==" and is_plain:
            # A slip for `=`, which does nothing.
            return Kept(text, where, "aside")
        if (root := root_of(target)).form == "argument" and root is not target:
            root = variable(ARGUMENTS[0])
        if not match or root.form != "variable" or target.form == "pick":
            return Kept(text, where)
        sign = (match[2] or match[5] or match[3])[0]
        inner = self.format != "harlowe" and _STATEMENT.fullmatch((match[4] or "").strip())
        if sign in "t=" and inner and inner[1] == match[1] and inner[3] in ("+=", "-=", "*="):
            # `$n to $n += 1` gives $n the value that it has just been given.
            sign, match = inner[3][0], inner
        if sign in "?|":
            value = self.code(f"{match[1]} {sign * 2} ({match[4]})")
        else:
            value = self.code(match[4], target) if match[4] else literal(1)
        if value.form == "method":
            value = unknown(value.words)
        if sign in "+-*/%":
            value = StoryCode(sign, None, (target, value), text)
        if is_indexed(target):
            return Assignment(root.value, operation("store", target, value), text, where)
        return assigned(target.value, value, text, where)

    def counting(self, first: str, test: str, between: str, offset: int) -> StoryCode | None:
        """A loop in three parts, unless they do more than set variables."""
        steps = [self.statements(part, offset) for part in (first, between)]
        plain = [tuple(step for step in its if isinstance(step, Assignment)) for its in steps]
        if any(len(a) != len(b) for a, b in zip(steps, plain, strict=True)):
            return None
        holds = self.code(test) if test.strip() else literal(True)
        return StoryCode("loop", Loop(None, *plain), (holds,))

    def picker(
        self,
        target: StoryCode,
        options: list[tuple[str, StoryCode]],
        keeps: bool,
        words: str,
        offset: int,
        chosen: int = 0,
    ) -> list[Piece]:
        """A control that sets a variable: a choice for each option. It `keeps` a value on offer."""
        where = self.place(offset)
        if not options or any(code.form != "value" for _, code in options):
            return []
        picks = [Assignment(target.value, code, words, where) for _, code in options]
        first: Piece = picks[chosen]
        if keeps:
            tests = (StoryCode("==", None, (target, code), words) for _, code in options)
            first = When(StoryCode("or", None, tuple(tests), words), where, [], [first])
        links = (
            Link(label, [pick], repeats=True, is_shown=False)
            for (label, _), pick in zip(options, picks, strict=True)
        )
        return [first, Shown(target, where), *links]

    def timer(self, body: list[Piece], repeats: bool, where: Location) -> list[Piece]:
        """One that leads away, or changes things again and again, is a choice to wait."""
        inner = list(walk(body, into_links=False))
        repeats = repeats and STOP not in body
        leaves = any(isinstance(piece, Jump) and not piece.is_include for piece in inner)
        if not leaves and not (repeats and any(isinstance(piece, Assignment) for piece in inner)):
            return [Span("later", "", body, where)]
        if not (repeats and STOP in inner):
            return [Link("Wait", body, repeats, is_shown=False)]
        flag = f"stopped {self.passage.name} {self.at}"
        body = rewritten(body, lambda p: [flagged(flag, True, where) if p is STOP else p], False)
        ticking = When(variable(flag), where, [], body)
        return [flagged(flag, False, where), Link("Wait", [ticking], repeats, is_shown=False)]

    def printed(self, text: str, words: str, offset: int) -> Piece:
        """`words` is the macro that prints the expression `text`."""
        code, where = self.code(text), self.place(offset)
        if code.form not in ("value", "either") and MARKUP.search(re.sub(r"\([\w-]++:", "", text)):
            return Kept(words, where)
        return Shown(code._replace(words=code.words or words), where)

    def shared(self, match: re.Match[str]) -> list[Piece]:
        """A link, a comment or an HTML tag."""
        if match["link"]:
            return [self.link(match)]
        if match["comment"]:
            self.until("-->")
            return []
        element, where = match["element"].lower(), self.place(match.start())
        attributes = attributes_of(match["attributes"])
        if element == "style" and not self.has_later("</style>"):
            rest, self.at = self.text[self.at :], len(self.text)
            return [Kept("<style> is never closed", where, "doubt")] if MARKUP.search(rest) else []
        if element in ("script", "style"):
            script = self.until(f"</{element}>").strip()
            return [Kept(script, where)] if script and element == "script" else []
        if element in ("img", "video", "audio", "iframe"):
            source = attributes.get("src", "").partition("?")[0].rpartition("/")[2][:60]
            sort = "picture" if element == "img" else element
            words = f"{sort}: {attributes.get('alt') or source}".rstrip(": ")
            shown = Kept(words, where, "aside" if element == "audio" else "picture")
            name = attributes.get("data-passage")
            return [shown, Link(name, [Jump(name, where)], is_shown=False)] if name else [shown]
        if "data-passage" in attributes:
            body = self.statements(attributes.get("data-setter", ""), match.start())
            body.append(Jump(attributes["data-passage"], where))
        elif script := attributes.get("onclick", ""):
            body = self.statements(script, match.start())
            if not any(isinstance(piece, Jump) for piece in body):
                body = [Jump(unknown(script), where)]
        else:
            return [Text(f"<{element}>")]
        is_void = element in ("area", "input")
        return [Link(attributes.get("alt", "") if is_void else self.until(f"</{element}>"), body)]


def _by_method(call: StoryCode, words: str, where: Location) -> Piece:
    array = call.parts[0]
    if call.value != "found":
        return Assignment(array.value, call, words, where)
    taking = Assignment(array.value, call._replace(value="one"), words, where)
    doubt = Kept(f"if it is not there, the last item is taken: {words}", where, "doubt")
    return When(literal(True), where, [doubt, taking])


def _plain(statement: str) -> str:
    for idiom, plain in _IDIOMS:
        if match := idiom.fullmatch(statement.strip()):
            return match.expand(plain)
    return statement


def worded(code: StoryCode) -> str:
    """A label that is worked out, as near as words can give it."""
    if code.form == "+":
        return JOIN.join(map(worded, code.parts))
    if code.form in ("either", "if", "string"):
        return worded(code.parts[-1])
    return str(code.value) if code.form == "value" else code.words if code.form in _NAMED else "…"


def assigned(name: str, value: StoryCode, words: str, where: Location) -> Piece:
    """A choice between values becomes one between assignments, which suits any sort of value."""
    is_kept = value.form == "or" and value.parts[0][:2] == ("variable", name)
    if is_kept and value.parts[1].form in ("value", "array", "object"):
        value = StoryCode("if", None, (value.parts[0], *value.parts))
    if value.form == "question":
        value = StoryCode("if", None, (value, literal(True), literal(False)))
    if value.form != "if":
        return Assignment(name, value, words, where)
    test, *arms = value.parts
    then, otherwise = (
        [] if arm[:2] == ("variable", name) else [assigned(name, arm, words, where)] for arm in arms
    )
    return When(test, where, then, otherwise)
