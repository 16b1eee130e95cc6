"""Typed answers. The reader picks one of those that the story looks for, or "something else"."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise

import networkx as nx

from tablewright.exchange.twine.code import COMPARISONS, StoryCode, is_number, is_string, literal
from tablewright.exchange.twine.folding import as_number
from tablewright.exchange.twine.logic import COMPARE, joined
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Link,
    Passages,
    Piece,
    Shown,
    When,
    all_pieces,
    all_rewritten,
    code_of,
    recoded,
)

_OTHER = "…"
_MOST_ANSWERS = 20


def with_answers(passages: Passages, meddled: Meddled, format: str) -> Passages:
    pieces = all_pieces(passages)
    given: dict[str, list[StoryCode]] = defaultdict(list)
    for piece in pieces:
        if isinstance(piece, Assignment) and piece.value.form != "unset":
            given[piece.name].append(piece.value)
    typed = {n for n, values in given.items() if any(_bare(v).form == "typed" for v in values)}
    if not typed:
        return passages
    copies: nx.DiGraph[str] = nx.DiGraph()
    copies.add_nodes_from(typed)
    for name, values in given.items():
        copies.add_edges_from((_bare(v).value, name) for v in values if _bare(v).form == "variable")
    typed = set(chain.from_iterable(nx.bfs_layers(copies, sorted(typed))))
    groups = [_Group(names) for names in nx.weakly_connected_components(copies.subgraph(typed))]
    answers = _Answers(groups, given, meddled, format)
    for piece in pieces:
        answers.notice(piece)
    return all_rewritten(passages, answers.picked) if answers.settle() else passages


def _bare(code: StoryCode) -> StoryCode:
    """Without any trimming, change of case or reading as a number."""
    return _bare(code.parts[0]) if code.form in ("tidied", "number") else code


def _is_counted(code: StoryCode) -> bool:
    return code.form == "number" or code[:2] == ("typed", "number")


@dataclass(slots=True)
class _Group:
    """The variables that an answer is copied between, which stand or fall together."""

    names: set[str]
    #: The words and the numbers that they are compared with.
    words: dict[str, None] = field(default_factory=dict)
    numbers: set[int] = field(default_factory=set)
    tidyings: set[str] = field(default_factory=set)
    is_followed: bool = True
    is_asked_after: bool = False

    def spans(self) -> Iterator[tuple[str, int]]:
        """Each stretch of numbers that the story cannot tell apart, with one of them."""
        if numbers := sorted(self.numbers):
            yield f"less than {numbers[0]}", numbers[0] - 1
        for low, high in pairwise([*numbers, None]):
            assert low is not None
            yield str(low), low
            if high is None:
                yield f"more than {low}", low + 1
            elif high - low > 1:
                yield str(low + 1) if high - low == 2 else f"{low + 1} to {high - 1}", low + 1


class _Answers:
    def __init__(
        self, groups: list[_Group], given: dict[str, list[StoryCode]], meddled: Meddled, format: str
    ) -> None:
        self._given, self._meddled, self._format = given, meddled, format
        self._groups = {name: group for group in groups for name in group.names}
        #: Those that hold a number, and not the words that were typed.
        self._counted = {name for name in self._groups if any(map(_is_counted, given[name]))}

    def _group(self, code: StoryCode) -> _Group | None:
        return self._groups.get(_bare(code).value) if _bare(code).form == "variable" else None

    def notice(self, piece: Piece) -> None:
        own = self._groups.get(piece.name) if isinstance(piece, Assignment) else None
        for code in code_of(piece):
            for part in () if isinstance(piece, Shown) else code.walk():
                if part.form == "tidied" and (group := self._group(part) or own):
                    group.tidyings.add(part.value)
            if isinstance(piece, When | Assignment):
                self._use(code, is_condition=isinstance(piece, When))

    def _use(self, code: StoryCode, is_condition: bool) -> None:
        """Any use but these is not translated, and does no harm."""
        if is_condition and (group := self._group(code)):
            group.words[""] = None
            group.is_followed &= not self._is_number(code)
        if code.form == "defined" and (group := self._group(code.parts[0])):
            group.is_asked_after = True
        for side, other in (code.parts, code.parts[::-1]) if code.form in COMPARISONS else ():
            if not (group := self._group(side)):
                continue
            values = self._values(other)
            if self._compares_numbers(code, side, other):
                group.numbers.add(other.value)
            elif code.form in ("==", "!="):
                group.words |= dict.fromkeys(values)
                is_unlike = other.form in ("value", "null") and not code.value
                group.is_followed &= bool(values or is_unlike) and not self._is_number(side)
        is_logic = code.form == "not" or (is_condition and code.form in ("and", "or"))
        for part in code.parts:
            self._use(part, is_logic)

    def _is_number(self, code: StoryCode) -> bool:
        return code.form == "number" or _bare(code).value in self._counted

    def _compares_numbers(self, code: StoryCode, side: StoryCode, other: StoryCode) -> bool:
        is_coerced = self._format != "harlowe" and (code.value or code.form[0] in "<>")
        return is_number(other) and bool(is_coerced or self._is_number(side))

    def _values(self, code: StoryCode) -> list[str]:
        """Empty unless they are all fixed words."""
        codes, followed, words = [code], set(), []
        for each in codes:
            if is_string(each):
                words.append(each.value)
            elif each.form == "either":
                codes += each.parts
            elif each.form != "variable" or self._meddled.covers(each.value):
                return []
            elif each.value not in followed:
                followed.add(each.value)
                codes += self._given.get(each.value, [])
        return words

    def settle(self) -> bool:
        """Whether any variable is left whose answers can be listed."""
        groups = {id(group): group for group in self._groups.values()}.values()
        self._groups = {name: g for g in groups if self._is_listed(g) for name in g.names}
        return bool(self._groups)

    def _is_listed(self, group: _Group) -> bool:
        values = {name: self._given[name] for name in group.names}
        parts = [part for codes in values.values() for code in codes for part in code.walk()]
        known = [*group.words, *(part.value for part in parts if is_string(part))]
        is_tidy = all(getattr(word, how)() == word for how in group.tidyings for word in known)
        is_closed = all(part.value in group.names for part in parts if part.form == "variable")
        is_one_sort = all(
            _is_counted(code) or is_number(code)
            if name in self._counted
            else not (code.form == "variable" and code.value in self._counted)
            for name, codes in values.items()
            for code in codes
        )
        is_plain = all(
            _bare(c).form in ("typed", "variable", "value") for its in values.values() for c in its
        )
        return (
            group.is_followed
            and is_tidy
            and is_one_sort
            and (is_closed or not (group.tidyings or group.numbers))
            and (is_plain or not group.numbers)
            and bool(group.words or group.numbers or group.is_asked_after)
            and len(group.words) + len(list(group.spans())) <= _MOST_ANSWERS
            and not any(map(self._meddled.covers, group.names))
        )

    def _compared(self, code: StoryCode) -> StoryCode:
        for side, other in (code.parts, code.parts[::-1]) if code.form in COMPARISONS else ():
            if (group := self._group(side)) and self._compares_numbers(code, side, other):
                codes = (
                    part
                    for name in sorted(group.names)
                    for c in self._given[name]
                    for part in c.walk()
                )
                fixed = [*group.words, *(str(part.value) for part in codes if part.form == "value")]
                held = {word: as_number(word) for word in fixed} | dict(group.spans())
                form = "==" if code.form == "!=" else code.form
                tests = (
                    StoryCode("==", None, (_bare(side), literal(word)), code.words)
                    for word, number in held.items()
                    if not isinstance(number, str)
                    if COMPARE[form](
                        *(number if part is side else part.value for part in code.parts)
                    )
                )
                test = joined("or", tests)
                return StoryCode("not", None, (test,), code.words) if code.form == "!=" else test
        return code

    def picked(self, piece: Piece) -> list[Piece]:
        if isinstance(piece, Shown):
            return [piece]
        piece = recoded(piece, self._compared)
        piece = recoded(piece, lambda c: _bare(c) if c.form == "tidied" and self._group(c) else c)
        if not isinstance(piece, Assignment) or not (group := self._groups.get(piece.name)):
            return [piece]
        if (typed := _bare(piece.value)).form != "typed":
            return [replace(piece, value=_worded(typed))]
        ways = {f"“{word}”" if word else "nothing": word for word in group.words}
        ways |= {word: word for word, _ in group.spans() if word not in group.words}
        steps = {said: replace(piece, value=literal(answer)) for said, answer in ways.items()}
        if typed.value != "number":
            steps["something else"] = replace(piece, value=literal(_OTHER))
        if not ways:
            return [replace(piece, value=literal(_OTHER))]
        if typed.parts:
            # A box stays on the page, and holds its default until it is typed in.
            links = (Link(f"Type {said}", [step], True, False) for said, step in steps.items())
            return [replace(piece, value=_worded(typed.parts[0])), *links]
        asking: Piece = steps.popitem()[1]
        for said, step in reversed(steps.items()):
            question = StoryCode("question", f"you answer {said}")
            asking = When(question, piece.where, [step], [asking])
        return [asking]


def _worded(code: StoryCode) -> StoryCode:
    return literal(str(code.value)) if is_number(code) else code
