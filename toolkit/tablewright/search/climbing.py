"""Best-first search of real play, for what no plan can be trusted with: making a number move."""

from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, gap_of
from tablewright.search.playing import Position

#: How much nearer a play counts for having come a chapter further.
_ONWARD = 2


def climb(
    explorer: Explorer,
    starts: Iterable[Position],
    clauses: Collection[Clause],
    chapters: list[str],
    steps: int,
) -> Iterator[Position]:
    """Each position at which the clauses hold, going on from those that are nearest to it."""
    chart, order = explorer.chart, count()
    topics = {topic for clause in clauses for need in clause for topic in need.topics}
    heap: list[tuple[int, int, int, Position, int]] = []
    visits: dict[object, int] = {}

    def arrive(position: Position) -> bool:
        node, state = chart.node_of(position), position.state
        if node is None or state.pending is None or state.scenario not in chapters:
            return False
        gap = sum(gap_of(clause, state) for clause in clauses) if node.spot else 99
        cell = node, state.scenario, gap, min(chart.fuel_of(state), default=0) > 1
        visits[cell] = again = visits.get(cell, -1) + 1
        if again < 2:
            for choice, answer in enumerate(state.pending.answers):
                way = node.ways[answer]
                edges = way.edges.values()
                bears = any(not topics.isdisjoint(edge.effect.topics) for edge in edges)
                leads = any(e.target is not node for e in edges) and chart.is_major(node)
                if bears or leads or not edges or choice == explorer.way_out(position, False):
                    rank = gap + 2 * again - bears - _ONWARD * chapters.index(state.scenario)
                    heappush(heap, (rank, position.trail.length, next(order), position, choice))
        return not gap and node.is_hub

    yield from filter(arrive, starts)
    for _ in range(steps):
        if not heap:
            return
        *_, position, choice = heappop(heap)
        if arrive(after := explorer.step(position, choice)):
            yield after
