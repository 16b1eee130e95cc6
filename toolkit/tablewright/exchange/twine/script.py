"""A whole story as it was read, and what can be told about it before its passages are linked."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from tablewright.exchange.twine.code import StoryCode, owners_of
from tablewright.exchange.twine.folding import folded
from tablewright.exchange.twine.formats.expressions import parse_code
from tablewright.exchange.twine.formats.reader import MARKUP
from tablewright.exchange.twine.javascript.scripts import StoryScripts
from tablewright.exchange.twine.meddling import Meddling, is_run, leads_anywhere, loose_in
from tablewright.exchange.twine.merges import Merges
from tablewright.exchange.twine.naming import Directory
from tablewright.exchange.twine.pieces import (
    Assignment,
    Jump,
    Kept,
    Loop,
    Piece,
    Shown,
    Span,
    When,
    code_of,
    walk,
)
from tablewright.exchange.twine.story import TwinePassage
from tablewright.exchange.twine.tables import Tables
from tablewright.source.findings import Location

#: By name or [tag], in the order that they are run.
_TAGGED = {
    "[startup]": "opening",
    "[header]": "header",
    "[footer]": "footer",
    **dict.fromkeys(("[debug-header]", "[debug-footer]", "[debug-startup]"), "aside"),
}
_SUGARCUBE = {
    **dict.fromkeys(("[init]", "StoryInit"), "opening"),
    **dict.fromkeys(("PassageReady", "[:passagestart]", "PassageHeader"), "header"),
    **dict.fromkeys(("PassageFooter", "[:passagerender]", "PassageDone"), "footer"),
    **dict.fromkeys(("[:passagedisplay]", "StoryCaption", "StoryMenu", "[:passageend]"), "footer"),
    **dict.fromkeys(("StoryAuthor", "StorySubtitle", "StoryBanner", "StoryShare"), "aside"),
    **dict.fromkeys(("StoryInterface", "StoryDisplayTitle", "[widget]"), "aside"),
}
_QUOTED = re.compile(r"""(?=["']([^"'\n]{1,200}+)["'])|\[\[(?:[^\[\]|>]*+[|>])?([^\[\]]++)\]""")
_UNSEEN = ("PassageReady", "PassageDone")


def roles_of(passages: Mapping[str, TwinePassage], format: str) -> dict[str, str]:
    """The passages that run before play or around each page, in the order that they do."""
    ids = list(passages)
    if format == "harlowe":
        ids.sort(key=lambda id_: passages[id_].name)
    return {
        id_: role
        for key, role in (_SUGARCUBE if format == "sugarcube" else _TAGGED).items()
        for id_ in ids
        if key == passages[id_].name or key[1:-1] in passages[id_].tags
    }


def _field_of(whole: StoryCode, field: str) -> list[StoryCode]:
    """What is not plainly an object or an array stands for any field of its own."""
    if whole.form not in ("object", "array"):
        return [whole]
    keys = whole.value or map(str, range(len(whole.parts)))
    return [part for key, part in zip(keys, whole.parts, strict=True) if key == field]


class Script:
    def __init__(
        self,
        program: StoryScripts,
        directory: Directory,
        roles: dict[str, str],
    ) -> None:
        self.directory, self.roles, self.format = directory, roles, program.format
        self._scripts, self._reader_of = program, program.reader_of
        written = directory.passages
        self.parsed = {id_: self._reader_of(passage).read() for id_, passage in written.items()}
        self._part_openings()
        merges = Merges(self.parsed, roles)
        self.parsed = merges.plain()
        program.conditions |= merges.conditions
        self.widgets = {
            piece.name: piece.body
            for id_ in roles
            for piece in walk(self.parsed[id_])
            if isinstance(piece, Span) and piece.sort == "widget"
        }
        self.header, self.footer = self._around("header"), self._around("footer")
        self.pieces = list(walk(p for block in (self.header, *self.parsed.values()) for p in block))
        self.pieces += [
            step
            for piece in self.pieces
            if isinstance(piece, When) and isinstance(loop := piece.test.value, Loop)
            for step in loop.steps(piece.test.parts[0], piece.where)
        ]
        #: By variable, every value that it is given.
        self.given: dict[str, list[StoryCode]] = defaultdict(list)
        for piece in self.pieces:
            if isinstance(piece, Assignment):
                self.given[piece.name].append(piece.value)
        self.pieces += walk(self._in_strings())
        self._weigh_code()

    def read(self, text: str, where: Location) -> list[Piece]:
        """What a string does when it is printed."""
        return self._reader_of(TwinePassage("", (), text, where)).read()

    def target(self, text: str, where: Location) -> str | StoryCode:
        return self._reader_of(TwinePassage("", (), "", where)).target(text)

    def worked_out(self, text: str, settle: Callable[[StoryCode], StoryCode]) -> StoryCode:
        return parse_code(text, self.format).mapped(lambda code: settle(folded(code, self.format)))

    def calls_widget(self, piece: Piece) -> bool:
        return isinstance(piece, Kept) and piece.macro in self.widgets

    def values_of(self, code: StoryCode) -> list[StoryCode]:
        """What a variable is given, by itself or as part of an object or an array."""
        if code.form != "variable":
            return []
        values: list[StoryCode] = []
        for name in (*owners_of(code.value), code.value):
            field = name.rpartition(".")[2]
            values = [part for whole in values for part in _field_of(whole, field)]
            values += self.given.get(name, ())
        return values

    def holds_only(self, code: StoryCode, *forms: str) -> bool:
        """Whether it is a variable that is given the first of these forms, and none but these."""
        values = self.values_of(code)
        return any(v.form == forms[0] for v in values) and all(v.form in forms for v in values)

    def prints_markup(self, piece: Piece) -> bool:
        if not isinstance(piece, Shown):
            return False
        values = self.values_of(piece.code)
        parts = (part for code in (piece.code, *values) for part in code.walk())
        return any(part.form == "value" and MARKUP.search(str(part.value)) for part in parts)

    def named_in(self, words: str) -> list[str]:
        """The passages whose names stand in some code."""
        names = (self.directory.exactly(a or b) for a, b in _QUOTED.findall(words))
        return list(dict.fromkeys(filter(None, names)))

    def _part_openings(self) -> None:
        """A passage that is run before play and is also led to has a copy for the first."""
        jumps = (p for pieces in self.parsed.values() for p in walk(pieces) if isinstance(p, Jump))
        led_to = self.directory.found(jump.target for jump in jumps)
        for id_ in list(self.roles):
            if (role := self.roles.pop(id_)) == "opening" and id_ in led_to:
                pieces, id_ = self.parsed[id_], self.directory.copy_of(id_)
                self.parsed[id_] = pieces
            self.roles[id_] = role

    def _around(self, role: str) -> list[Piece]:
        pieces: list[Piece] = []
        for id_ in (id_ for id_, its in self.roles.items() if its == role):
            passage, body = self.directory.passages[id_], self.parsed[id_]
            pieces += [Span("silent", "", body, passage.where)] if passage.name in _UNSEEN else body
        return pieces

    def _in_strings(self) -> Iterable[Piece]:
        for piece in list(self.pieces):
            if isinstance(piece, Assignment | Shown | Kept):
                codes = (
                    p for c in code_of(piece) for p in (c.parts if c.form == "either" else [c])
                )
                strings = (str(code.value) for code in codes if code.form == "value")
                for text in filter(MARKUP.search, strings):
                    yield from self.read(text, piece.where)

    def _weigh_code(self) -> None:
        """Find what the code that is not followed might do."""
        code = [piece.words for piece in self.pieces if is_run(piece, self.widgets)]
        loose = [words for piece in self.pieces for words in loose_in(piece)]
        #: The scripts, and the passages of widgets if code that is not followed calls any.
        self.unfollowed = self._scripts.unfollowed("\n".join([*code, *loose]))
        called = re.findall(r"<<([\w-]++)", "\n".join([*code, *(s.text for s in self.unfollowed)]))
        for passage in self.directory.passages.values():
            is_whole = "widget" in passage.tags and self.widgets.keys().isdisjoint(called)
            if "widget" in passage.tags and not (is_whole and self.widgets):
                self.unfollowed.append(passage)
        scripts = [script.text for script in self.unfollowed]
        #: All of its words.
        self.unread = "\n".join([*code, *loose, *scripts])
        self.meddling = Meddling(self.pieces, self.widgets, scripts, self.format)
        #: The variables that it might change.
        self.meddled = self.meddling.all
        self.tables = Tables(self.pieces, self.meddled, self.format)
        self.may_lead_anywhere = leads_anywhere(code, scripts)
