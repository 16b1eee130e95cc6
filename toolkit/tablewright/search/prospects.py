"""Tries every play from one position, to see whether anything but time is lacking."""

from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from typing import Literal

from tablewright.search.deadlines import with_time_to_spare
from tablewright.search.playing import Player, Position
from tablewright.search.state_keys import StateKeys

#: The goal can be met; or play goes round without it; or soon ends; or there are too many plays.
Prospect = Literal["met", "endless", "ends", "unknown"]


def prospect(
    player: Player, keys: StateKeys, start: Position, is_met: Callable[[Position], bool], most: int
) -> Prospect:
    """What lies ahead if no deadline ever falls, as far as `most` states show."""
    numbers, pending, ways = {keys.of(start.state): 0}, [start], TopologicalSorter[int]()
    for source, position in enumerate(pending):
        if len(pending) > most:
            return "unknown"
        for choice in range(len(position.state.pending.answers) if position.state.pending else 0):
            after, _ = with_time_to_spare(player, position, choice)
            if is_met(after):
                return "met"
            if not after.is_over:
                ways.add(target := numbers.setdefault(keys.of(after.state), len(pending)), source)
                if target == len(pending):
                    pending.append(after)
    try:
        ways.prepare()
    except CycleError:
        return "endless"
    return "ends"
