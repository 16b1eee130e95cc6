"""Rules and templates are compiled on first use, which is long enough to notice."""

from collections.abc import Iterator
from contextlib import suppress

from tablewright.source.findings import InputError, UsageError
from tablewright.table.playable import Playable
from tablewright.table.snapshots import SeatOptions, deal
from tablewright.text.markup import blocks_of

_MOVES = 200
_MOVES_FOR_A_VIEW = 3


def rehearsal(playable: Playable) -> Iterator[bool]:
    """Plays a game that nobody sees, a move at a time, so that a real one finds most of it done."""
    blocks_of("The *parser* is imported on first use too.")
    with suppress(InputError, UsageError):
        game = deal(playable, SeatOptions(), None, None, 0).game.clone()
        for move in range(_MOVES):
            yield True
            if not (pending := game.pending):
                return
            if move % _MOVES_FOR_A_VIEW == 0:
                game.view(pending.seat, pictured=True)
            game.options()
            game.choose(game.suggest())
