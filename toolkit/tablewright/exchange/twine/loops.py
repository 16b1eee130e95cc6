"""Writes a loop out round by round, if it has few."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, dropwhile

from tablewright.exchange.twine.bindings import Bindings
from tablewright.exchange.twine.code import (
    COMPARISONS,
    StoryCode,
    is_number,
    variable,
)
from tablewright.exchange.twine.exits import EXITS, has_exit, with_exits
from tablewright.exchange.twine.logic import COMPARE, is_constant, joined
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Kept,
    Loop,
    Piece,
    When,
    acts,
    flagged,
    loss,
    rewritten,
    steps_in,
    walk,
)
from tablewright.exchange.twine.places import Place, decided
from tablewright.exchange.twine.rounds import members_of
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.shapes import root_of
from tablewright.source.findings import Location

Settling = Callable[[Place], Callable[[StoryCode], StoryCode]]
#: What must hold for a round to be run, and the steps that begin it.
_Round = tuple[StoryCode, list[Piece]]
#: Rounds of one loop; pieces in one loop with those within it, and in all of a story's.
_MOST_ROUNDS, _LARGEST, _MOST_IN_ALL = 30, 2_000, 40_000


class _NotFollowedError(Exception):
    pass


class _TooLargeError(Exception):
    pass


class Loops:
    def __init__(
        self,
        script: Script,
        bound: Bindings,
        link: Callable[[list[Piece], Place, bool], list[Piece]],
    ) -> None:
        self._script, self._tables, self._bound, self._link = script, script.tables, bound, link
        self._numbers, self._left, self._left_in_all = count(1), 0, _MOST_IN_ALL
        self._is_harlowe = script.format == "harlowe"
        self._given_up: set[Location] = set()

    def spend(self, pieces: int, place: Place) -> None:
        if place.is_repeated:
            self._left, self._left_in_all = self._left - pieces, self._left_in_all - pieces
            if min(self._left, self._left_in_all) < 0:
                raise _TooLargeError

    def unrolled(self, loop: When, place: Place, settling: Settling) -> list[Piece]:
        before = dict(self._bound.held)
        if not place.is_repeated:
            self._left = _LARGEST
        if loop.where not in self._given_up:
            inner = place.deeper()._replace(is_repeated=True)
            try:
                return self._written_out(loop, inner, lambda code: code.mapped(settling(inner)))
            except _TooLargeError:
                if place.is_repeated:
                    raise
                self._given_up.add(loop.where)
            except _NotFollowedError:
                pass
        self._bound.held = before
        return self._kept(loop, place, loop.test.parts[0].mapped(settling(place)))

    def _written_out(
        self, when: When, place: Place, settle: Callable[[StoryCode], StoryCode]
    ) -> list[Piece]:
        loop: Loop = when.test.value
        subject, where = when.test.parts[0], when.where
        first, whole = self._link([*loop.first], place, False), settle(subject)
        rounds = (
            self._each(loop, whole, where) if loop.each else self._while(subject, place, settle)
        )
        linked: list[tuple[StoryCode, list[Piece]]] = []
        flag = f"loop {next(self._numbers)} ended"
        for test, steps in rounds:
            if len(linked) == _MOST_ROUNDS:
                raise _TooLargeError
            body = self._link([*steps, *when.then], place, False)
            # What follows an exit may not be run.
            self._bound.forget_set_by([*dropwhile(lambda p: not has_exit([p], *EXITS), body)])
            body = with_exits(body, EXITS, f"round {next(self._numbers)} ended")
            is_last = any(isinstance(piece, Kept) and piece.macro == "break" for piece in body)
            between = [] if is_last else self._link([*loop.between], place, False)
            if between and has_exit(body, "break"):
                between = [When(variable(flag), where, [], between)]
            linked.append((test, body + between))
            if is_last:
                break
        if loop.each and self._is_replaced(whole, [p for _, body in linked for p in body]):
            raise _NotFollowedError
        pieces = _in_turn(linked, flag, where, is_monotone=bool(loop.each) or _counts(when))
        if any(isinstance(piece, When) for piece in pieces):
            self._bound.forget_set_by(pieces)
        return first + pieces

    def _is_replaced(self, whole: StoryCode, pieces: list[Piece]) -> bool:
        """A loop goes on with the array that it began with, which in Harlowe is a copy."""
        steps = (piece for piece in walk(pieces, into_links=False) if isinstance(piece, Assignment))
        changed = Meddled(
            step.name for step in steps if step.value.form != "store" or self._is_harlowe
        )
        return any(map(changed.touches if self._is_harlowe else changed.covers, whole.variables()))

    def _while(
        self, test: StoryCode, place: Place, settle: Callable[[StoryCode], StoryCode]
    ) -> Iterator[_Round]:
        while True:
            now = settle(test)
            parts = now.parts if now.form == "and" else (now,)
            odds = [self._outcomes(part, place) for part in parts]
            if not any(odds):
                raise _NotFollowedError
            if {False} in odds:
                return
            yield (
                joined("and", (p for p, its in zip(parts, odds, strict=True) if its != {True})),
                [],
            )

    def _outcomes(self, test: StoryCode, place: Place) -> set[bool]:
        """Empty if they cannot be told."""
        if (holds := decided(test, place, self._script)) is not None:
            return {holds}
        if test.form not in COMPARISONS or not any(map(is_number, test.parts)):
            return set()
        left, right = (self._tables.values(part) or [] for part in test.parts)
        if not all(map(is_number, (*left, *right))):
            return set()
        found = {COMPARE[test.form](a.value, b.value) for a in left for b in right}
        # A variable may also not be set yet, though to measure one is then an error.
        may_be_unset = all(part.form != "length" for part in test.parts)
        if found and may_be_unset and (test.form == "!=" or self._is_harlowe):
            return set()
        return found | {False} if found and may_be_unset else found

    def _each(self, loop: Loop, whole: StoryCode, where: Location) -> Iterator[_Round]:
        key_name, item_name = loop.each or ("", "")
        members, is_in_order = members_of(whole, self._tables, self._is_harlowe)
        if members is None or (key_name and any(key is None for _, key, _ in members)):
            raise _NotFollowedError
        doubt = Kept(f"{whole.words} is gone through in a fixed order, each once", where, "doubt")
        for test, key, item in members:
            pairs = ((key_name, key), (item_name, item))
            steps = [Assignment(name, code, "", where) for name, code in pairs if name and code]
            yield test, [*steps, *[doubt] * (not is_in_order)]

    def _kept(self, when: When, place: Place, subject: StoryCode) -> list[Piece]:
        """One round stands for them all, and what they work out is unknown."""
        loop: Loop = when.test.value
        where, item = when.where, loop.each[1] if loop.each else None
        names = dict.fromkeys(step.name for step in loop.steps(subject, where))
        lost = [piece for name in names for piece in self._bound.changed(loss(name, where))]
        with self._bound.repeated() as body:
            body += self._link(when.then, place.deeper(), False)
        body = rewritten(body, lambda p: [_stuck(p)], into_links=False)
        root = root_of(subject)
        if item in self._tables.owners and root.form == "variable" and self._is_changed(item):
            lost += self._bound.changed(loss(root.value, where, lingers=True))
        once = When(StoryCode("loop", words=when.test.words), where, body)
        return [Kept(when.test.words, where, "doubt"), *lost, *([once] if acts(body) else body)]

    def _is_changed(self, item: str) -> bool:
        return not self._is_harlowe and not self._tables.is_never_changed(item)


def _stuck(piece: Piece) -> Piece:
    """An exit from a loop that is not followed is none from those around it."""
    is_exit = isinstance(piece, Kept) and piece.macro in EXITS
    return replace(piece, macro="") if isinstance(piece, Kept) and is_exit else piece


def _counts(when: When) -> bool:
    """Whether a loop's test, once it fails, would fail in every later round as well."""
    loop: Loop = when.test.value
    test = when.test.parts[0]
    match loop.between, test.parts:
        case [Assignment(name, StoryCode("+" | "-" as sign, parts=(own, by)))], [left, right]:
            is_own = own[:2] == left[:2] == ("variable", name) and name not in right.variables()
            is_toward = test.form[0] == ("<" if sign == "+" else ">")
            return is_own and is_toward and is_number(by) and by.value > 0
    return False


def _in_turn(rounds: list[_Round], flag: str, where: Location, is_monotone: bool) -> list[Piece]:
    """The rounds, each only if the one before it was run and did not end the loop."""
    pieces = [piece for _, body in rounds for piece in body]
    tested = {name.partition(".")[0] for test, _ in rounds for name in test.variables()}
    is_steady = is_monotone and not any(step.name in tested for step in steps_in(pieces))
    is_sure = all(is_constant(test, True) for test, _ in rounds)
    is_flagged = has_exit(pieces, "break") or not (is_steady or is_sure)

    def left(piece: Piece) -> list[Piece]:
        if isinstance(piece, Kept) and piece.macro in EXITS:
            return [flagged(flag, True, where)] * (piece.macro == "break")
        return [piece]

    result: list[Piece] = [flagged(flag, False, where)] * is_flagged
    for number, (test, body) in enumerate(rounds):
        body = rewritten(body, left, into_links=False)
        if not is_constant(test, True):
            body = [When(test, where, body, [flagged(flag, True, where)] * is_flagged)]
        result += [When(variable(flag), where, [], body)] if is_flagged and number else body
    return result
