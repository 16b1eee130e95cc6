"""Keeps a deadline from falling, to see whether anything but time is lacking."""

from collections.abc import Iterator

from tablewright.engine.state import State
from tablewright.search.cells import ROUNDS, Cell, changes, outermost_loop, read, with_values
from tablewright.search.playing import Player, Position


def with_time_to_spare(
    player: Player, position: Position, choice: int
) -> tuple[Position, Cell | None]:
    """If a choice loses the game or a quest, take it with whatever keeps time set back.

    Gives that too.
    """
    after = player.imagine(position, choice)
    if player.has_lost(after):
        for clock, earlier in _set_back(player, position.state, after.state):
            earlier.settings = position.state.settings
            start = Position(earlier, position.trail, position.spot, [], [])
            if not player.has_lost(spared := player.imagine(start, choice)):
                return spared, clock
    return after, None


def _set_back(player: Player, state: State, lost: State) -> Iterator[tuple[Cell, State]]:
    moved = [change for change in changes(state, lost) if change.rise]
    for some in (*([change] for change in moved), *[moved] * (len(moved) > 1)):
        yield some[0].cell, with_values(state, [(c.cell, (c.old or 0) - c.rise) for c in some])
    # A number may move as a turn begins, and be tested only as it ends.
    for cell, rise in player.ticks.items():
        if all(change.cell != cell for change in moved):
            yield cell, with_values(state, [(cell, (read(state, cell) or 0) - rise)])
    if (loop := outermost_loop(state)) and loop.is_last:
        routine = state.program.routine(state.stack[loop.depth].routine.key)
        if player.story.is_own(routine.where):
            earlier = state.clone()
            earlier.stack[loop.depth].names[loop.name] = loop.with_one_more
            yield ROUNDS, earlier
