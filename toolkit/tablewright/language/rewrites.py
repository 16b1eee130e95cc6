"""Hints that give an expression as its author meant it. Only one that checks is offered."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tablewright.language.names import fields_called, holders_of
from tablewright.language.scope import PLAYER, Scope
from tablewright.language.syntax import ExpressionError, Syntax, parse
from tablewright.program.types import FLAG, NUMBER, Parts, Thing
from tablewright.source.findings import Location
from tablewright.source.spelling import join_words

_WORD = re.compile(r"""["'“‘]?\w+(?:['’]\w+)?["'”’]?""")
_NAME_AND_NUMBER = re.compile(r"(\w+) +(?:part +)?(\d+)\b")
_KIND_COMPARED = re.compile(r"\b(?:([\w.]+)\.)?kind *(==|!=|is\b) *(\w+)")
_LONGEST_NAME = 8
_MOST_OFFERED = 3
_MOST_TRIED = 20


class Rewrite(NamedTuple):
    start: int
    end: int
    text: str


class Rewriter:
    def __init__(
        self, text: str, where: Location, scope: Scope, check: Callable[[str], object]
    ) -> None:
        """`check` raises ExpressionError for a text that cannot stand in this one's place."""
        self._text, self._where, self._scope, self._check = text, where, scope, check

    def hint(self, fault: Syntax) -> str | None:
        word = self._text[fault.start : fault.end]
        names = [word, *self._scope.context.slips.meant_by(word)] if fault.form == "name" else []
        ways = [
            ("Use the id:", self._ids(fault)),
            *(("Say whose:", self._owners(fault, name)) for name in names),
            ("Say whose:", [Rewrite(fault.start, fault.end, f"you.{name}") for name in names]),
            ("Write", self._tests_of_state(fault)),
            ("Write", self._numbers_of_things(fault)),
            ("Write", self._tests_of_kind(fault)),
        ]
        for lead, rewrites in ways:
            if offers := self._sound(rewrites):
                return f"{lead} {join_words((f'`{one.text}`' for one in offers), 'or')}."
        return None

    def _sound(self, rewrites: Iterable[Rewrite]) -> list[Rewrite]:
        sound: list[Rewrite] = []
        for rewrite in list(dict.fromkeys(rewrites))[:_MOST_TRIED]:
            head = self._text[: rewrite.start] + rewrite.text
            try:
                self._check(head + self._text[rewrite.end :])
            except ExpressionError as error:
                # A slip further on is for the next run to find.
                if error.at.start <= len(head):
                    continue
            if not sound or rewrite[:2] == sound[0][:2]:
                sound.append(rewrite)
        return sound[:_MOST_OFFERED]

    def _ids(self, fault: Syntax) -> Iterator[Rewrite]:
        """For a card or a piece of state that is called by its printed name. Longest first."""
        rules, words = self._scope.rules, list(_WORD.finditer(self._text))
        at = next((i for i, word in enumerate(words) if word.end() > fault.start), len(words) - 1)
        for length in range(_LONGEST_NAME, 0, -1):
            for first in range(max(0, at - length), min(at, len(words) - length) + 1):
                start, end = words[first].start(), words[first + length - 1].end()
                for id_ in self._scope.context.slips.meant_by(self._text[start:end]):
                    is_named = id_ in rules.named["card"] or id_ in rules.state
                    if is_named and id_ != self._text[start:end]:
                        yield Rewrite(start, end, id_)

    def _owners(self, fault: Syntax, name: str) -> Iterator[Rewrite]:
        """For a field that is named with no owner."""
        scope, rules = self._scope, self._scope.rules
        holders = holders_of(name, scope)
        if fields_called(PLAYER, name, rules) and (groups := group_owners(scope)):
            holders = [*groups, *(holder for holder in holders if holder != "you")]
        for holder in holders:
            yield Rewrite(fault.start, fault.end, f"{holder}.{name}")
        test = self._comparison_at(fault)
        for wanted, span in ((FLAG, test or fault), (NUMBER, fault)):
            inner = self._text[span.start : fault.start] + name + self._text[fault.end : span.end]
            for term in rules.terms.values():
                taken = next(iter(term.takes.values())) if len(term.takes) == 1 else None
                is_about = taken and taken.about and fields_called(taken.about, name, rules)
                if taken and is_about and taken.type == wanted:
                    yield Rewrite(span.start, span.end, f"{term.id}({inner})")

    def _tests_of_state(self, fault: Syntax) -> Iterator[Rewrite]:
        """For `bell 3`, as a journal would print it."""
        for found in _NAME_AND_NUMBER.finditer(self._text):
            field = self._scope.rules.state.get(found[1])
            if (
                field
                and isinstance(field.type, Parts)
                and found.start() < fault.start < found.end()
            ):
                yield Rewrite(*found.span(), f"{found[2]} in {found[1]}")

    def _numbers_of_things(self, fault: Syntax) -> Iterator[Rewrite]:
        """For a card that is compared with a number, where its kind has a `number`."""
        test, rules = self._comparison_at(fault), self._scope.rules
        if test is None:
            return
        for side in test.parts:
            held = self._scope.names.get(side.word) or rules.state.get(side.word)
            if side.form == "name" and held and isinstance(held.type, Thing):
                before, after = self._text[test.start : side.start], self._text[side.end : test.end]
                yield Rewrite(test.start, test.end, f"{before}{side.word}.number{after}")

    def _tests_of_kind(self, fault: Syntax) -> Iterator[Rewrite]:
        """For `kind == item` or `card.kind == item`, though a card's kind is not a field."""
        for found in _KIND_COMPARED.finditer(self._text):
            if found.start() <= fault.start < found.end():
                test = f"{found[1] or 'it'} is {found[3]}"
                yield Rewrite(*found.span(), f"not ({test})" if found[2] == "!=" else test)

    def _comparison_at(self, fault: Syntax) -> Syntax | None:
        try:
            node: Syntax | None = parse(self._text, self._where)
        except ExpressionError:
            return None
        innermost = None
        while node:
            innermost = node if node.form == "compare" else innermost
            node = next((p for p in node.parts if p.start <= fault.start < p.end), None)
        return innermost


def group_owners(scope: Scope) -> list[str]:
    """Where `you` is only one of those who are meant, the lists of players to offer instead."""
    this, rules = scope.names["this"].type, scope.rules
    if scope.section is not None:
        return scope.context.slips.owners_in(["journal"])
    if scope.part == "scenarios":
        return scope.context.slips.owners_in(["scenarios"]) or ["players"]
    own = this.kinds if isinstance(this, Thing) and scope.part else ()
    kinds = (kind for id_ in own if id_ in rules.kinds for kind in rules.kinds[id_].lineage)
    return scope.context.slips.owners_in(f"{kind}.{scope.part}" for kind in kinds)
