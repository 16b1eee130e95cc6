"""Tries every play from one position, to see whether anything but time is lacking."""

from collections.abc import Callable
from typing import Literal

from tablewright.search.cells import Cell, changes, with_values
from tablewright.search.playing import Player, Position
from tablewright.search.state_keys import StateKeys

#: The goal can be met; or play goes round without it; or soon ends; or there are too many plays.
Prospect = Literal["met", "endless", "ends", "unknown"]


def prospect(
    player: Player, keys: StateKeys, start: Position, is_met: Callable[[Position], bool], most: int
) -> Prospect:
    """What lies ahead if no deadline ever falls, as far as `most` states show."""
    seen, pending, goes_round = {keys.of(start.state)}, [start], False
    for position in pending:
        if len(pending) > most:
            return "unknown"
        for choice in range(len(position.state.pending.answers) if position.state.pending else 0):
            after, _ = with_time_to_spare(player, position, choice)
            if is_met(after):
                return "met"
            if not after.is_over:
                goes_round |= (key := keys.of(after.state)) in seen
                if key not in seen:
                    seen.add(key)
                    pending.append(after)
    return "endless" if goes_round else "ends"


def with_time_to_spare(
    player: Player, position: Position, choice: int
) -> tuple[Position, Cell | None]:
    """If a choice loses the game or a quest as a number moves, take it with that set back.

    Gives the number too.
    """
    after = player.imagine(position, choice)
    if not player.has_lost(after):
        return after, None
    moved = [change for change in changes(position.state, after.state) if change.rise]
    for some in (*([change] for change in moved), *[moved] * (len(moved) > 1)):
        earlier = with_values(position.state, [(c.cell, (c.old or 0) - c.rise) for c in some])
        earlier.settings = position.state.settings
        spared = player.imagine(Position(earlier, position.trail, position.spot, [], []), choice)
        if not player.has_lost(spared):
            return spared, some[0].cell
    return after, None
