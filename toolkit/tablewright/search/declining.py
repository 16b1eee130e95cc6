"""Turns down, or fails at, each thing that a winning play was given, in case it comes only once."""

from collections.abc import Iterator
from itertools import pairwise

from tablewright.search.cells import changes
from tablewright.search.evidence import NoReturn
from tablewright.search.exploring import Explorer
from tablewright.search.needs import gap_of
from tablewright.search.playing import Position
from tablewright.search.undoing import Undoer


def declined(undoer: Undoer) -> Iterator[NoReturn | None]:
    judge, line, needs = undoer.judge, undoer.line, undoer.needs
    explorer, chart = judge.explorer, judge.explorer.chart
    nodes = [chart.node_of(position) for position in line]
    hubs = [0, *(at for at, node in enumerate(nodes) if node and node.is_hub)]
    for begun, ended in pairwise(hubs):
        first, last = line[begun].state, line[ended].state
        gained = [c for c in needs if gap_of(c, first) and not gap_of(c, last)]
        for at in range(begun, ended) if gained else ():
            if (node := nodes[at]) and node.is_story:
                for after in _other_ways(explorer, line[at], line[at + 1].trail.choice):
                    end = explorer.to_a_hub(after)
                    # If it has left no mark, it can be tried again.
                    if any(not c.rise and chart.matters(c) for c in changes(first, end.state)):
                        for clause in (one for one in gained if gap_of(one, end.state)):
                            yield judge.of_loss(
                                line[at], after, clause, undoer.goal, undoer.success
                            )


def _other_ways(explorer: Explorer, position: Position, taken: int) -> Iterator[Position]:
    """One for each thing that can come of it, since many rolls lead the same way."""
    assert position.state.pending is not None
    others = (n for n in range(len(position.state.pending.answers)) if n != taken)
    ways = (explorer.step(position, choice) for choice in others)
    yield from {tuple(after.goals): after for after in ways}.values()
