"""`break`, `continue` and `return`, as conditions on what follows them."""

from collections.abc import Callable
from dataclasses import replace

from tablewright.exchange.twine.code import variable
from tablewright.exchange.twine.pieces import Kept, Piece, Span, When, flagged, rewritten, walk
from tablewright.source.findings import Location

#: Those of loops.
EXITS = ("break", "continue")


def exit_(word: str, where: Location) -> Kept:
    return Kept(word, where, macro=word)


def with_exits(pieces: list[Piece], words: tuple[str, ...], flag: str) -> list[Piece]:
    """With nothing run after an exit by one of these words. The exits themselves are left in."""
    exits = _Exits(lambda piece: isinstance(piece, Kept) and piece.macro in words, flag)
    block = exits.block(pieces)
    if not (where := exits.flagged_at):
        return block

    def noted(piece: Piece) -> list[Piece]:
        is_exit = isinstance(piece, Kept) and piece.macro in words
        return [flagged(flag, True, where), piece] if is_exit else [piece]

    return [flagged(flag, False, where), *rewritten(block, noted, into_links=False)]


def without_exits(pieces: list[Piece], word: str, flag: str) -> list[Piece]:
    block = with_exits(pieces, (word,), flag)
    return rewritten(block, lambda p: [] if isinstance(p, Kept) and p.macro == word else [p], False)


def has_exit(pieces: list[Piece], *words: str) -> bool:
    return any(isinstance(p, Kept) and p.macro in words for p in walk(pieces, into_links=False))


class _Exits:
    def __init__(self, is_exit: Callable[[Piece], bool], flag: str) -> None:
        self._is_exit, self._flag = is_exit, flag
        #: Where the flag was needed, if it was.
        self.flagged_at: Location | None = None

    def _always(self, pieces: list[Piece]) -> bool:
        return any(
            self._is_exit(piece)
            or (
                isinstance(piece, When)
                and self._always(piece.then)
                and self._always(piece.otherwise)
            )
            for piece in pieces
        )

    def block(self, pieces: list[Piece]) -> list[Piece]:
        for number, piece in enumerate(pieces):
            if not any(map(self._is_exit, walk([piece], into_links=False))):
                continue
            before, rest = pieces[:number], pieces[number + 1 :]
            if isinstance(piece, When):
                arms = [piece.then, piece.otherwise]
                if piece.test.form != "loop" and any(map(self._always, arms)):
                    arms, rest = [[*arm, *rest] for arm in arms], []
                piece = When(piece.test, piece.where, *map(self.block, arms))
            elif isinstance(piece, Span):
                piece = replace(piece, body=self.block(piece.body))
            if not rest or self._always([piece]) or not isinstance(piece, When | Span):
                return [*before, piece]
            self.flagged_at = piece.where
            return [*before, piece, When(variable(self._flag), piece.where, [], self.block(rest))]
        return pieces
