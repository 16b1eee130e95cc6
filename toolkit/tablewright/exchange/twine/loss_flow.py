"""Finds where a variable's value can be unknown, and so which conditions must be asked."""

from dataclasses import replace
from functools import partial

from tablewright.exchange.twine.code import StoryCode, unknown
from tablewright.exchange.twine.inference import Inference
from tablewright.exchange.twine.losses import GUARDED, flag_of, is_flag_step, read_by
from tablewright.exchange.twine.pieces import (
    Jump,
    Link,
    Piece,
    Shown,
    When,
    all_pieces,
    always_leaves,
    steps_in,
)
from tablewright.exchange.twine.plot import Plot
from tablewright.exchange.twine.story import Allowance

#: The flags that may be true.
Held = frozenset[str]


def settle_losses(plot: Plot, allowance: Allowance) -> None:
    """Give up each assignment that does not fit its variable, and then take every flag away."""
    sorts = Inference(plot, is_lenient=True)
    if misfits := {step for step in steps_in(plot.pieces()) if sorts.is_misfit(step)}:
        plot.lose(misfits.__contains__)
    steps = [*plot.starts.values(), *steps_in(plot.pieces())]
    if not (flags := Held(step.name for step in steps if is_flag_step(step))):
        return
    flow = _Flow(plot, flags, allowance)
    plot.passages = {id_: flow.settled(pieces) for id_, pieces in plot.passages.items()}
    plot.starts = {name: start for name, start in plot.starts.items() if name not in flags}
    # One that is unknown wherever it is read would be state to no purpose.
    read = read_by(all_pieces(plot.passages), When | Shown)
    plot.meddled |= {s.name for s in steps if flag_of(s.name) in flags and not read.touches(s.name)}


def _may_hold(code: StoryCode, held: Held) -> bool:
    return code.value is True or not held.isdisjoint(code.variables())


class _Flow:
    def __init__(self, plot: Plot, flags: Held, allowance: Allowance) -> None:
        self._passages, self._allowance = plot.passages, allowance
        first = Held(name for name in flags & plot.starts.keys() if plot.starts[name].value.value)
        self._entering = {plot.start: first}
        #: By condition, what may hold as it is reached.
        self._at: dict[When, Held] = {}
        self._due = {plot.start: None}
        self._is_played = True
        while self._due:
            del self._due[id_ := next(iter(self._due))]
            self._page(plot.passages[id_], self._entering[id_])
        self._is_played = False
        for id_ in plot.passages.keys() - self._entering.keys():
            self._page(plot.passages[id_], flags)

    def _page(self, pieces: list[Piece], held: Held) -> Held:
        """Its links are clicked once the rest has run, in any order."""
        links: list[Link] = []
        held, before = self._block(pieces, held, links), None
        while held != before:
            before = held
            for link in links:
                after = self._page(link.body, held)
                held |= Held() if always_leaves(link.body) else after
        return held

    def _block(self, pieces: list[Piece], held: Held, links: list[Link]) -> Held:
        self._allowance.spend(len(pieces) // 4)
        for piece in pieces:
            if is_flag_step(piece):
                held = held | {piece.name} if _may_hold(piece.value, held) else held - {piece.name}
            elif isinstance(piece, When):
                self._at[piece] = self._at.get(piece, Held()) | (held & piece.test.variables())
                arms = (piece.then, piece.otherwise)
                ends = [(self._block(arm, held, links), always_leaves(arm)) for arm in arms]
                held = Held().union(*([end for end, left in ends if not left] or [held]))
            elif isinstance(piece, Link):
                links.append(piece)
            elif isinstance(piece, Jump) and (target := str(piece.target)) in self._passages:
                self._enter(target, held)
                read = steps_in(self._passages[target]) if piece.is_include else ()
                held |= {s.name for s in read if is_flag_step(s) and s.value.value is not False}
        return held

    def _enter(self, id_: str, held: Held) -> None:
        before = self._entering.get(id_)
        if self._is_played and (before is None or not held <= before):
            self._entering[id_] = held | (before or Held())
            self._due[id_] = None

    def settled(self, pieces: list[Piece]) -> list[Piece]:
        return [new for piece in pieces for new in self._piece(piece)]

    def _piece(self, piece: Piece) -> list[Piece]:
        match piece:
            case When(StoryCode("lost") as test, _, then, otherwise):
                return self.settled(then if _may_hold(test, self._at[piece]) else otherwise)
            case When(test, where, then, otherwise):
                test = test.mapped(partial(_asked, held=self._at[piece]))
                return [When(test, where, self.settled(then), self.settled(otherwise))]
            case Link():
                return [replace(piece, body=self.settled(piece.body))]
        return [] if is_flag_step(piece) else [piece]


def _asked(code: StoryCode, held: Held) -> StoryCode:
    if code[:2] != ("or", GUARDED):
        return code
    test, *flags = code.parts
    return unknown(code.words) if any(_may_hold(flag, held) for flag in flags) else test
