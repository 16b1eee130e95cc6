"""SugarCube's `<<goto>>`, which waits until the rest of its passage has run.

If several are met, each one's passage is played in turn, and the reader is left at the last.
"""

from dataclasses import replace

from tablewright.exchange.twine.code import variable
from tablewright.exchange.twine.logic import joined
from tablewright.exchange.twine.pieces import (
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    When,
    acts,
    always_leaves,
    flagged,
    jumps_in,
    rewritten,
    walk,
)
from tablewright.exchange.twine.story import Allowance
from tablewright.source.findings import Location

_OVERTAKEN = "a later <<goto>> may overtake this one, whose passage has one too"


def with_late_gotos(
    passages: dict[str, list[Piece]], spare: set[str], allowance: Allowance
) -> dict[str, list[Piece]]:
    """Adds to `spare` each passage that is changed."""

    def block(pieces: list[Piece], id_: str) -> list[Piece]:
        def within(piece: Piece) -> list[Piece]:
            return [
                replace(piece, body=block(piece.body, id_)) if isinstance(piece, Link) else piece
            ]

        pieces = rewritten(pieces, within, into_links=False)
        jumps = jumps_in(pieces, into_links=False)
        if not any(jump.is_command for jump in jumps) or not _goes_on_after_a_jump(pieces):
            return pieces
        spare.add(id_)
        return _deferred(pieces, passages, allowance)

    return {id_: block(pieces, id_) for id_, pieces in passages.items()}


def _goes_on_after_a_jump(pieces: list[Piece]) -> bool:
    # Jumps from one place are one `goto`, with a way for each passage that it can name.
    met: set[Location] = set()
    for piece in pieces:
        deeds = {p.where for p in walk([piece], False) if isinstance(p, Assignment | Jump)}
        if met and (len(met) > 1 or deeds - met) and deeds:
            return True
        if isinstance(piece, When) and any(
            map(_goes_on_after_a_jump, (piece.then, piece.otherwise))
        ):
            return True
        met |= {jump.where for jump in jumps_in([piece], into_links=False)}
    return False


def _deferred(
    pieces: list[Piece], passages: dict[str, list[Piece]], allowance: Allowance
) -> list[Piece]:
    # A link's own passage is played at once, and so before that of any `goto` within it.
    jumps = sorted(jumps_in(pieces, into_links=False), key=lambda jump: jump.is_command)
    flags = {jump: f"going {number}" for number, jump in enumerate(jumps, 1)}

    def noted(piece: Piece) -> list[Piece]:
        if not isinstance(piece, Jump) or piece not in flags:
            return [piece]
        rivals = [variable(flags[j]) for j in jumps[: jumps.index(piece)] if j.where == piece.where]
        noting = flagged(flags[piece], True, piece.where)
        return [When(joined("or", rivals), piece.where, [], [noting]) if rivals else noting]

    result: list[Piece] = [flagged(flag, False, jump.where) for jump, flag in flags.items()]
    result += rewritten(pieces, noted, into_links=False)
    for number, jump in enumerate(jumps[:-1], 1):
        if deeds := _in_passing(passages.get(str(jump.target), []), jump):
            allowance.spend(len(jumps) + len(list(walk(deeds))))
            later = joined("or", (variable(flags[other]) for other in jumps[number:]))
            result.append(When(joined("and", [variable(flags[jump]), later]), jump.where, deeds))
    ways: list[Piece] = [When(variable(flags[j]), j.where, [j]) for j in reversed(jumps)]
    if always_leaves(pieces):
        ways[-1] = jumps[0]
    return result + ways


def _in_passing(pieces: list[Piece], jump: Jump) -> list[Piece]:
    """What a passage changes when it is played and at once left."""

    def deed(piece: Piece) -> list[Piece]:
        match piece:
            case Jump(is_include=False):
                return [Kept(_OVERTAKEN, jump.where, "doubt")]
            case When(then=[], otherwise=[]):
                return []
        return [piece] if isinstance(piece, Assignment | When | Jump) else []

    return rewritten(pieces, deed, into_links=False) if acts(pieces) else []
