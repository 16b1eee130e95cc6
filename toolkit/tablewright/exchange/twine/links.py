"""Settles where each link, jump and include leads. Afterwards every target is a paragraph's id."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tablewright.exchange.twine.code import CHANCE, StoryCode, literal, variable
from tablewright.exchange.twine.formats.reader import FormatReader
from tablewright.exchange.twine.naming import Directory, Ids, slug
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    UNDO,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    When,
    is_blank,
    walk,
    weight,
)
from tablewright.exchange.twine.story import Allowance, name_key
from tablewright.source.findings import Location, Report

_QUOTED = re.compile(r"""(?=["']([^"'\n]{1,200}+)["'])|\[\[(?:[^\[\]|>]*+[|>])?([^\[\]]++)\]""")
_LOOKS_LIKE_CODE = re.compile(r"""[$"'`]|_\w|[\w.]++\(""")
_DEEPEST = 30


class Linker:
    def __init__(
        self,
        directory: Directory,
        parsed: Mapping[str, list[Piece]],
        reader: type[FormatReader],
        ids: Ids,
        allowance: Allowance,
        report: Report,
    ) -> None:
        self._directory, self._parsed, self._reader = directory, parsed, reader
        self._ids, self._allowance, self._report = ids, allowance, report
        self._unwritten: dict[str, str] = {}
        self._jumps = {
            id_: {piece.target for piece in walk(pieces) if isinstance(piece, Jump)}
            for id_, pieces in parsed.items()
        }
        #: By variable, the passages whose names it is ever given.
        self._held: dict[str, dict[str, None]] = defaultdict(dict)
        for piece in walk(piece for pieces in parsed.values() for piece in pieces):
            if isinstance(piece, Assignment):
                values = (str(code.value) for code in piece.value.walk() if code.form == "value")
                self._held[piece.name] |= dict.fromkeys(
                    filter(None, map(directory.exactly, values))
                )
        #: The passages that were copied into those that show them.
        self.copied: set[str] = set()
        #: Whether some code leads to passages that it does not name.
        self.has_hidden_ways = False

    def linked(self, id_: str) -> list[Piece]:
        return self._block(self._parsed[id_], (id_,), is_last=True)

    def _block(self, pieces: list[Piece], within: tuple[str, ...], is_last: bool) -> list[Piece]:
        """`is_last` says that the page offers no link before these pieces, and ends with them."""
        last = max((n for n, piece in enumerate(pieces) if not is_blank(piece)), default=0)
        is_last = is_last and not any(map(self._offers_links, walk(pieces[:last])))
        linked: list[Piece] = []
        for number, piece in enumerate(pieces):
            self._allowance.spend(weight(piece))
            linked += self._piece(piece, within, is_last and number == last)
        return linked

    def _offers_links(self, piece: Piece) -> bool:
        if isinstance(piece, Jump) and piece.is_include:
            id_ = self._directory.find(piece.target) if isinstance(piece.target, str) else None
            return id_ is None or bool(self._jumps[id_])
        return isinstance(piece, Link)

    def _piece(self, piece: Piece, within: tuple[str, ...], is_last: bool) -> list[Piece]:
        deeper = (*within, "")
        match piece:
            case When():
                arms = (self._block(arm, deeper, is_last) for arm in (piece.then, piece.otherwise))
                return [When(piece.test, piece.where, *arms)]
            case Link():
                return [replace(piece, body=self._block(piece.body, deeper, is_last=False))]
            case Jump():
                return self._jump(piece, within, is_last)
            case Kept(sort="code"):
                return [piece, *self._perhaps(self._named_in(piece.words), piece.where)]
            case Kept(sort="passage"):
                named = self._named_in(piece.words.replace("[[", ""))
                return [piece, *self._perhaps(named, piece.where)]
        return [piece]

    def _named_in(self, words: str) -> list[str]:
        names = (self._directory.exactly(a or b) for a, b in _QUOTED.findall(words))
        return list(dict.fromkeys(filter(None, names)))

    def _perhaps(self, targets: list[str], where: Location) -> Iterator[Piece]:
        for target in targets:
            name = self._directory.passages[target].name.strip()
            link = Link(name, [Jump(target, where)], is_shown=False)
            self._allowance.spend()
            yield When(StoryCode("question", f"the code here leads to {name}"), where, [link])

    def _jump(self, jump: Jump, within: tuple[str, ...], is_last: bool) -> list[Piece]:
        target, where = jump.target, jump.where
        if isinstance(target, str) and not self._directory.find(target):
            passage = self._directory.passages[within[0]]
            if _LOOKS_LIKE_CODE.match(target.strip()):
                target = self._reader(replace(passage, text=""), self._allowance).target(target)
        if isinstance(target, StoryCode):
            return self._computed(target, jump)
        if target in (BACK, UNDO, RESTART):
            return [Jump(target, where)]
        id_ = self._directory.find(target)
        if id_ is None:
            return [Jump(self._missing(target, where), where, jump.is_include and not is_last)]
        leads = self._jumps[id_]
        if not jump.is_include or (is_last and leads.isdisjoint((BACK, UNDO))):
            return [Jump(id_, where)]
        if not leads:
            return [Jump(id_, where, is_include=True)]
        if id_ in within or len(within) > _DEEPEST:
            return [Kept(f"show {target}", where, "shown")]
        self.copied.add(id_)
        return self._block(self._parsed[id_], (*within, id_), is_last)

    def _computed(self, code: StoryCode, jump: Jump) -> list[Piece]:
        """The reader picks among the passages that the code could name."""
        where, kept = jump.where, Kept(code.words, jump.where, "shown")
        named = self._named_in(code.words)
        if code.form == "either" and named and not jump.is_include:
            return _by_chance(named, where)
        held = [id_ for name in sorted(code.variables()) for id_ in self._held.get(name, ())]
        targets = list(dict.fromkeys([*named, *held]))
        self.has_hidden_ways = True
        ways = list(self._perhaps(targets, where))
        return [kept, *ways] if ways or jump.is_include else [kept, Jump(RESTART, where)]

    def _missing(self, name: str, where: Location) -> str:
        if (key := name_key(name)) not in self._unwritten:
            self._unwritten[key] = self._ids.fresh(slug(name, "passage"))
        message = f"There is no passage called '{name.strip()}'."
        hint = f"Write the paragraph '{self._unwritten[key]}', or lead the link elsewhere."
        self._report.warning("unknown-reference", message, where, hint=hint)
        return self._unwritten[key]


def _by_chance(targets: list[str], where: Location) -> list[Piece]:
    roll = StoryCode("random", None, (literal(1), literal(len(targets))))
    tests = (StoryCode("==", None, (variable(CHANCE), literal(n))) for n in range(1, len(targets)))
    jumps = [Jump(target, where) for target in targets]
    whens = (When(test, where, [jump]) for test, jump in zip(tests, jumps, strict=False))
    return [Assignment(CHANCE, roll, CHANCE, where), *whens, jumps[-1]]
