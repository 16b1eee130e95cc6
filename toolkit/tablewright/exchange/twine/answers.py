"""Typed answers. The reader picks one of those that the story looks for, or "something else"."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain

import networkx as nx

from tablewright.exchange.twine.code import StoryCode, literal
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


def with_answers(passages: Passages, meddled: set[str]) -> Passages:
    pieces = all_pieces(passages)
    given: dict[str, list[StoryCode]] = defaultdict(list)
    for piece in pieces:
        if isinstance(piece, Assignment):
            given[piece.name].append(piece.value)
    typed = {n for n, values in given.items() if any(_bare(v).form == "typed" for v in values)}
    copies: nx.DiGraph[str] = nx.DiGraph()
    copies.add_nodes_from(typed)
    for name, values in given.items() if typed else ():
        copies.add_edges_from((_bare(v).value, name) for v in values if _bare(v).form == "variable")
    typed = set(chain.from_iterable(nx.bfs_layers(copies, sorted(typed))))
    answers = _Answers(list(nx.weakly_connected_components(copies.subgraph(typed))), given, meddled)
    for piece in pieces if typed else ():
        answers.notice(piece)
    return all_rewritten(passages, answers.picked) if answers.settle() else passages


def _bare(code: StoryCode) -> StoryCode:
    """Without any trimming or change of case."""
    return _bare(code.parts[0]) if code.form == "tidied" else code


def _is_words(code: StoryCode) -> bool:
    return code.form == "value" and isinstance(code.value, str)


class _Answers:
    def __init__(
        self, groups: list[set[str]], given: dict[str, list[StoryCode]], meddled: set[str]
    ) -> None:
        self._given, self._meddled = given, meddled
        #: The variables that an answer is copied between, which stand or fall together.
        self._groups = groups
        self._typed = set[str]().union(*groups)
        #: By variable, the answers that it is compared with. One that has other uses is dropped.
        self._sought = {name: dict[str, None]() for name in sorted(self._typed)}
        self._tidyings: dict[str, set[str]] = defaultdict(set)

    def notice(self, piece: Piece) -> None:
        for code in code_of(piece):
            for part in code.walk():
                if part.form == "tidied" and (bare := _bare(part)).form in ("variable", "typed"):
                    self._tidyings[bare.value or getattr(piece, "name", "")].add(part.value)
            is_copy = isinstance(piece, Assignment) and _bare(code).form == "variable"
            if not is_copy and not isinstance(piece, Shown):
                self._use(code, is_condition=isinstance(piece, When))

    def _use(self, code: StoryCode, is_condition: bool) -> None:
        if code.form in ("==", "!="):
            for side, other in (code.parts, code.parts[::-1]):
                name, values = _bare(side).value, self._values(other)
                if _bare(side).form == "variable" and name in self._sought and values:
                    self._sought[name] |= dict.fromkeys(values)
                    return
        if code.form == "variable" and is_condition and code.value in self._sought:
            self._sought[code.value][""] = None
        elif code.form == "variable":
            self._sought.pop(code.value, None)
        for part in code.parts:
            self._use(part, is_condition and code.form in ("and", "or", "not"))

    def _values(self, code: StoryCode) -> list[str]:
        """Empty unless they are all fixed words."""
        codes, followed, words = [code], set(), []
        for each in codes:
            if _is_words(each):
                words.append(each.value)
            elif each.form != "variable" or each.value in self._meddled:
                return []
            elif each.value not in followed:
                followed.add(each.value)
                codes += self._given.get(each.value, [])
        return words

    def settle(self) -> bool:
        """Whether any variable is left whose answers can be listed."""
        for group in self._groups:
            sought = {word: None for name in sorted(group) for word in self._sought.get(name, ())}
            parts = [part for name in group for value in self._given[name] for part in value.walk()]
            known = [*sought, *(part.value for part in parts if _is_words(part))]
            ways = {how for name in group for how in self._tidyings[name]}
            is_tidy = all(getattr(word, how)() == word for how in ways for word in known)
            is_closed = all(part.value in group for part in parts if part.form == "variable")
            is_free = group <= self._sought.keys() and all(
                name.partition(".")[0] not in self._meddled for name in group
            )
            is_listed = is_tidy and (is_closed or not ways) and 0 < len(sought) <= _MOST_ANSWERS
            for name in group:
                self._sought.pop(name, None)
            self._sought |= dict.fromkeys(group, sought) if is_free and is_listed else {}
        return bool(self._sought)

    def picked(self, piece: Piece) -> list[Piece]:
        def untidied(code: StoryCode) -> StoryCode:
            is_sought = _bare(code).form == "variable" and _bare(code).value in self._sought
            return _bare(code) if is_sought else code

        piece = recoded(piece, untidied)
        if not isinstance(piece, Assignment) or piece.name not in self._sought:
            return [piece]
        if (typed := _bare(piece.value)).form != "typed":
            return [piece]
        ways = {f"“{w}”" if w else "nothing": w for w in self._sought[piece.name]}
        steps = {said: replace(piece, value=literal(answer)) for said, answer in ways.items()}
        other = replace(piece, value=literal(_OTHER))
        if typed.parts:
            # A box stays on the page, and holds its default until it is typed in.
            steps["something else"] = other
            links = (Link(f"Type {said}", [step], True, False) for said, step in steps.items())
            return [replace(piece, value=typed.parts[0]), *links]
        asking: Piece = other
        for said, step in reversed(steps.items()):
            asking = When(
                StoryCode("question", f"you answer {said}"), piece.where, [step], [asking]
            )
        return [asking]
