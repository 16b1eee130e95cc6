"""Where a link leads when its target is worked out, hidden in code, or not written yet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablewright.exchange.twine.code import StoryCode, literal, owners_of, variable
from tablewright.exchange.twine.naming import Ids, slug
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    When,
    rewritten,
    walk,
)
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.story import Allowance, name_key
from tablewright.source.findings import Location, Report


class Targets:
    def __init__(self, script: Script, ids: Ids, allowance: Allowance, report: Report) -> None:
        self._script, self._directory = script, script.directory
        self._ids, self._allowance, self._report = ids, allowance, report
        self._unwritten: dict[str, str] = {}
        self._warned: set[Location] = set()
        #: The pages that have a way on for each value of a variable.
        self.spare: set[str] = set()
        #: Whether some code leads to passages that it does not name.
        self.has_hidden_ways = False

    def perhaps(self, targets: list[str], where: Location) -> Iterator[Piece]:
        for target in targets:
            name = self._directory.passages[target].name.strip()
            link = Link(name, [Jump(target, where)], is_shown=False)
            self._allowance.spend()
            yield When(StoryCode("question", f"the code here leads to {name}"), where, [link])

    def computed(self, code: StoryCode, jump: Jump) -> list[Piece]:
        """The reader picks among the passages that the code could name."""
        where, kept = jump.where, Kept(code.words, jump.where, "doubt")
        named = self._script.named_in(code.words)
        is_fixed = self._script.holds_only(code, "value", "here") or self._script.holds_only(
            code, "here"
        )
        if (
            is_fixed
            and not jump.is_include
            and not self._script.meddled.covers(code.value)
            and self._script.given.keys().isdisjoint(owners_of(code.value))
        ):
            return [replace(jump, target=code)]
        given = (
            value
            for name in sorted(code.variables())
            for value in self._script.values_of(variable(name))
        )
        held = (
            self._directory.exactly(str(p.value))
            for v in given
            for p in v.walk()
            if p.form == "value"
        )
        self.has_hidden_ways = True
        ways = list(self.perhaps(list(dict.fromkeys([*named, *filter(None, held)])), where))
        return [kept, *ways] if ways or jump.is_include else [kept, Jump(BACK, where)]

    def with_named_ways(self, passages: dict[str, list[Piece]]) -> dict[str, list[Piece]]:
        """A jump to the passage that a variable names becomes one for each name it is given."""
        given: dict[str, list[StoryCode]] = defaultdict(list)
        for id_, pieces in passages.items():
            if self._script.roles.get(id_, "opening") == "opening":
                for piece in walk(pieces):
                    if isinstance(piece, Assignment):
                        given[piece.name].append(piece.value)

        def ways(piece: Piece, id_: str) -> list[Piece]:
            if not isinstance(piece, Jump) or not isinstance(code := piece.target, StoryCode):
                return [piece]
            copies = [v for c in given[code.value] if c.form == "variable" for v in given[c.value]]
            values = dict.fromkeys(
                v.value for v in (*given[code.value], *copies) if v.form == "value"
            )
            self._allowance.spend(4 * len(values))
            self.spare.add(id_)
            named: list[When] = []
            for value in values:
                if target := self._directory.find(str(value)):
                    test = StoryCode("==", None, (code, literal(value)), f"{code.words} is {value}")
                    named.append(When(test, piece.where, [replace(piece, target=target)]))
            return [*named, replace(piece, target=RESTART)]

        return {id_: rewritten(pieces, partial(ways, id_=id_)) for id_, pieces in passages.items()}

    def missing(self, name: str, where: Location) -> str:
        if (key := name_key(name)) not in self._unwritten:
            self._unwritten[key] = self._ids.fresh(slug(name, "passage"))
        message = f"There is no passage called '{name.strip()}'."
        hint = f"Write the paragraph '{self._unwritten[key]}', or lead the link elsewhere."
        if where not in self._warned:
            self._warned.add(where)
            self._report.warning("unknown-reference", message, where, hint=hint)
        return self._unwritten[key]
