"""Turns "back" links into ways on, since a journal keeps no history."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tablewright.exchange.twine.code import StoryCode, literal, variable
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    UNDO,
    Assignment,
    Jump,
    Link,
    Piece,
    When,
    jumps_in,
)
from tablewright.exchange.twine.story import Allowance


def with_returns(passages: dict[str, list[Piece]], allowance: Allowance) -> dict[str, list[Piece]]:
    if not any(j.target in (BACK, UNDO) for pieces in passages.values() for j in jumps_in(pieces)):
        return passages
    returns = _Returns(passages, allowance)
    return {id_: returns.block(pieces, id_) for id_, pieces in passages.items()}


class _Returns:
    def __init__(self, passages: dict[str, list[Piece]], allowance: Allowance) -> None:
        self._allowance = allowance
        self._callers: dict[object, dict[str, None]] = defaultdict(dict)
        targets = {id_: {j.target for j in jumps_in(pieces)} for id_, pieces in passages.items()}
        for id_, leads in targets.items():
            for target in leads - {id_}:
                self._callers[target][id_] = None
        cornered = {id_ for id_, leads in targets.items() if leads and leads <= {BACK, UNDO}}
        #: Undo is a control of the player, and no part of the story, unless it is the only way.
        self._undoing = cornered
        returning = cornered | {id_ for id_, leads in targets.items() if BACK in leads}
        shared = {id_ for id_ in returning if len(self._callers[id_]) > 1}
        jumped_to = {j.target for pieces in passages.values() for j in jumps_in(pieces, False)}
        #: Those that only lead back are read in passing. The rest must remember their caller.
        self._read = (shared & cornered) - jumped_to
        self._remembering = shared - self._read

    def block(self, pieces: list[Piece], here: str) -> list[Piece]:
        return [new for piece in pieces for new in self._piece(piece, here)]

    def _piece(self, piece: Piece, here: str) -> Iterator[Piece]:
        match piece:
            case When(test, where, then, otherwise):
                yield When(test, where, self.block(then, here), self.block(otherwise, here))
            case Link(body=[Jump(target)]) if target == UNDO and here not in self._undoing:
                return
            case Link(body=[Jump(target, where)]) if (
                target in (BACK, UNDO) and here in self._remembering
            ):
                for test, caller in self._ways_back(here):
                    link = replace(piece, body=[Jump(caller, where)], is_shown=False)
                    yield When(test, where, [link])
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

    def _jump(self, jump: Jump, here: str) -> list[Piece]:
        target, where = jump.target, jump.where
        if target in (BACK, UNDO):
            if here in self._read:
                return [Jump(BACK, where)]
            if here in self._remembering:
                return [When(t, where, [Jump(to, where)]) for t, to in self._ways_back(here)]
            return [Jump(next(iter(self._callers[here]), RESTART), where)]
        if target in self._read:
            return [replace(jump, is_include=True), Jump(here, where)]
        if target in self._remembering and target != here:
            return [Assignment(f"before {target}", literal(here), "", where), jump]
        return [jump]
