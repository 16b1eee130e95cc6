"""Turns "back" links into ways on, since a journal keeps no history."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from tablewright.exchange.twine.code import StoryCode, literal, variable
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
    jumps_in,
    walk,
)
from tablewright.exchange.twine.story import Allowance
from tablewright.source.findings import Location


def with_returns(
    passages: dict[str, list[Piece]], spare: set[str], allowance: Allowance
) -> dict[str, list[Piece]]:
    """Adds to `spare` each passage that has several ways back."""
    if not any(j.target in (BACK, UNDO) for pieces in passages.values() for j in jumps_in(pieces)):
        return passages
    returns = _Returns(passages, allowance)
    spare |= returns.remembering
    return {id_: returns.block(pieces, id_) for id_, pieces in passages.items()}


class _Returns:
    def __init__(self, passages: dict[str, list[Piece]], allowance: Allowance) -> None:
        self._passages, self._allowance = passages, allowance
        self._callers: dict[object, dict[str, None]] = defaultdict(dict)
        targets = {id_: {j.target for j in jumps_in(pieces)} for id_, pieces in passages.items()}
        for id_, leads in targets.items():
            for target in leads - {id_}:
                self._callers[target][id_] = None
        cornered = {id_ for id_, leads in targets.items() if leads and leads <= {BACK, UNDO}}
        self._add_ways_back(targets)
        #: Undo is a control of the player, and no part of the story, unless it is the only way.
        self._undoing = cornered
        returning = cornered | {id_ for id_, leads in targets.items() if BACK in leads}
        shared = {id_ for id_ in returning if len(self._callers[id_]) > 1}
        jumped_to = {j.target for pieces in passages.values() for j in jumps_in(pieces, False)}
        #: Those that only lead back are read in passing. The rest must remember their caller.
        nested = {id_ for id_ in shared if not returning.isdisjoint(self._callers[id_])}
        self._read = (shared & cornered) - jumped_to - nested
        self.remembering = shared - self._read

    def _add_ways_back(self, targets: Mapping[str, Collection[object]]) -> None:
        """To return is to go on, so a page that is returned to may in turn lead back."""
        pending = [id_ for id_, leads in targets.items() if BACK in leads]
        for id_ in pending:
            for caller in list(self._callers[id_]):
                self._allowance.spend()
                if BACK in targets[caller] and id_ not in self._callers[caller]:
                    self._callers[caller][id_] = None
                    pending.append(caller)

    def block(self, pieces: list[Piece], here: str) -> list[Piece]:
        return [new for piece in pieces for new in self._piece(piece, here)]

    def _piece(self, piece: Piece, here: str) -> Iterator[Piece]:
        match piece:
            case When(test, where, then, otherwise):
                yield When(test, where, self.block(then, here), self.block(otherwise, here))
            case Link(body=[Jump(target)]) if target == UNDO and here not in self._undoing:
                return
            case Link():
                yield replace(piece, body=self.block(piece.body, here))
            case Jump(is_include=False):
                yield from self._jump(piece, here)
            case _:
                yield piece

    def _ways_back(self, here: str) -> Iterator[tuple[StoryCode, str]]:
        for caller in self._callers[here]:
            self._allowance.spend()
            yield StoryCode("==", None, (variable(f"before {here}"), literal(caller))), caller

    def _back(self, how: object, caller: str, here: str, where: Location) -> list[Piece]:
        jump = Jump(caller, where)
        if how == UNDO:
            changes = (
                piece for piece in walk(self._passages[here]) if isinstance(piece, Assignment)
            )
            doubt = Kept("going back does not undo what was changed here", where, "doubt")
            return [doubt, jump] if any(change.words for change in changes) else [jump]
        is_noted = caller in self.remembering and here in self._callers[caller]
        return self._jump(jump, here) if is_noted else [jump]

    def _jump(self, jump: Jump, here: str) -> list[Piece]:
        target, where = jump.target, jump.where
        if target in (BACK, UNDO):
            if here in self._read:
                return [Jump(BACK, where)]
            if here in self.remembering:
                *ways, (_, last) = self._ways_back(here)
                tried = (When(t, where, self._back(target, to, here, where)) for t, to in ways)
                return [*tried, *self._back(target, last, here, where)]
            return self._back(target, next(iter(self._callers[here]), RESTART), here, where)
        if target in self._read:
            return [replace(jump, is_include=True), Jump(here, where)]
        if target in self.remembering and target != here:
            return [Assignment(f"before {target}", literal(here), "", where), jump]
        return [jump]
