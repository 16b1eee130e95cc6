"""Tells which included passages can have a paragraph of their own, and so need not be copied."""

from collections.abc import Iterable
from functools import cache

from tablewright.exchange.twine.code import HERE, SEEN, VISITS, StoryCode
from tablewright.exchange.twine.naming import Ids
from tablewright.exchange.twine.pieces import (
    BACK,
    UNDO,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    Span,
    Text,
    When,
    code_of,
    is_code,
    walk,
)
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.story import Allowance

_OF_THE_PAGE = ("here", "tags", "history", "previous")


class Includes:
    def __init__(self, script: Script, start: str, ids: Ids, allowance: Allowance) -> None:
        self._script, self._parsed, self._found = script, script.parsed, script.directory.found
        self._ids, self._allowance = ids, allowance
        jumps = [piece for piece in script.pieces if isinstance(piece, Jump)]
        codes = _parts_of(script.pieces)
        named = self._found(str(code.value) for code in codes if code.form == "value")
        #: The passages that may be pages. One that is only ever included is a part of others.
        self.pages = {start, *script.roles, *named}
        self.pages |= self._found(jump.target for jump in jumps if not jump.is_include)
        for piece in script.pieces:
            self.pages.update(script.named_in(piece.words) if isinstance(piece, Kept) else ())
        self.pages |= self._parsed.keys() - self._found(jump.target for jump in jumps)
        asked = (c.value for c in codes if c.form == "variable")
        #: Those whose visits may be counted.
        self._counted = named | self._found(
            name.partition(" ")[2] for name in asked if name.startswith((SEEN, VISITS))
        )
        self._counts_all = any(
            c.value == VISITS + HERE or c.form in ("previous", "page count") for c in codes
        )
        around = list(walk([*script.header, *script.footer]))
        #: Whether a header or a footer does more than show words.
        self.is_framed = any(not isinstance(piece, Text | When | Span) for piece in around)
        self._returns_anywhere = any(map(_returns, around))
        self._has_returns = any(map(_returns, jumps))
        self._whole, self._of_widget = cache(self._all_shown_by), cache(self._all_run_by)
        self.depends_on_its_page = cache(self._depends_on_its_page)
        self._has_temporaries, self.changes = cache(self._uses_temporaries), cache(self._changes)
        #: The ids of the parts that paragraphs lead to, by passage and the region that it fills.
        self.parts: dict[tuple[str, str], str] = {}
        #: The keys of those that are still to be linked.
        self.due: list[tuple[str, str]] = []

    def part(self, id_: str, region: str = "") -> str:
        """The paragraph that shows a passage with no header or footer, and counts no visit."""
        own = self._with_widgets(self._parsed[id_])
        revised = {piece.name for piece in own if isinstance(piece, Span)}
        is_leaf = not any(isinstance(piece, Jump) and piece.is_include for piece in own)
        key = id_, region if region in revised or not is_leaf else ""
        is_counted = self._counts_all or id_ in self._counted
        is_apart = key[1] or self.is_framed or is_counted or self._has_temporaries(id_)
        if id_ in self.pages and not is_apart:
            return id_
        if key not in self.parts:
            is_taken = id_ in self.pages or id_ in self.parts.values()
            self.parts[key] = self._ids.fresh(id_) if is_taken else id_
            passages = self._script.directory.passages
            passages[self.parts[key]] = passages[id_]
            self.due.append(key)
        return self.parts[key]

    def _changes(self, id_: str, name: str) -> bool:
        """Whether a page, its footer or anything that it shows may set a variable."""
        pieces = (*self._whole(id_), *self._with_widgets(self._script.footer))
        return any(isinstance(piece, Assignment) and piece.name == name for piece in pieces)

    def offers_links(self, piece: Piece) -> bool:
        if isinstance(piece, Kept) and self._script.calls_widget(piece):
            return any(map(self._offers_its_own, self._of_widget(piece.macro)))
        return self._offers_its_own(piece)

    def only_tells(self, id_: str) -> bool:
        """Whether a passage has no way on, and leaves the rest of the page alone."""
        return not any(
            isinstance(piece, Jump | Link | Span) or self._may_hide_links(piece)
            for piece in self._with_widgets(self._parsed[id_])
        )

    def _offers_its_own(self, piece: Piece) -> bool:
        if isinstance(piece, Jump) and piece.is_include:
            found = self._found([piece.target])
            return not found or not all(map(self.only_tells, found))
        if isinstance(piece, Jump):
            return piece.is_command and self._script.format == "sugarcube"
        if isinstance(piece, Span):
            return piece.sort in ("later", "event")
        return isinstance(piece, Link) or self._may_hide_links(piece)

    def _may_hide_links(self, piece: Piece) -> bool:
        if isinstance(piece, Assignment):
            return piece.value.form == "typed"
        is_unread = is_code(piece) and not self._script.calls_widget(piece)
        return is_unread or self._script.prints_markup(piece)

    def _all_run_by(self, widget: str) -> list[Piece]:
        pending, pieces = [widget], list[Piece]()
        for name in pending:
            pieces += (own := list(walk(self._script.widgets[name])))
            self._allowance.spend(len(own))
            pending += (called for called in self._called(own) if called not in pending)
        return pieces

    def _called(self, pieces: list[Piece]) -> Iterable[str]:
        calls = (p for p in pieces if isinstance(p, Kept) and self._script.calls_widget(p))
        return dict.fromkeys(call.macro for call in calls)

    def _with_widgets(self, pieces: list[Piece]) -> list[Piece]:
        own = list(walk(pieces))
        return own + [piece for name in self._called(own) for piece in self._of_widget(name)]

    def _all_shown_by(self, id_: str) -> list[Piece]:
        """A passage's pieces, and those of all that it includes or calls."""
        pending, seen, pieces = [id_], {id_}, list[Piece]()
        for each in pending:
            pieces += (own := self._with_widgets(self._parsed[each]))
            self._allowance.spend(1 + len(own) // 10)
            found = self._found(p.target for p in own if isinstance(p, Jump) and p.is_include)
            pending += found - seen
            seen |= found
        return pieces

    def _depends_on_its_page(self, id_: str) -> bool:
        """Whether a passage, or any that it includes, plays differently within different pages."""
        pieces = self._whole(id_)
        return any(
            code.form in _OF_THE_PAGE or (code.form == "variable" and HERE in code.value)
            for code in _parts_of(pieces)
        ) or any(self._may_return(p) for p in pieces if isinstance(p, Jump) and not p.is_include)

    def _uses_temporaries(self, id_: str) -> bool:
        pieces = self._whole(id_)
        read = (code.value for code in _parts_of(pieces) if code.form == "variable")
        given = (piece.name for piece in pieces if isinstance(piece, Assignment))
        return any(name.startswith("_") for name in (*read, *given))

    def _may_return(self, jump: Jump) -> bool:
        """Whether it may lead back, or to a passage that does."""
        if not self._has_returns:
            return False
        if not (found := self._found([jump.target])) or self._returns_anywhere:
            return True
        return any(map(_returns, self._whole(*found)))


def _returns(piece: Piece) -> bool:
    return isinstance(piece, Jump) and piece.target in (BACK, UNDO, "previous()")


def _parts_of(pieces: list[Piece]) -> list[StoryCode]:
    """Every part of the code of pieces that have been walked already."""
    return [part for piece in pieces for code in code_of(piece) for part in code.walk()]
