"""A model seen through a few variables, and the sets of states that answer questions about it.

Most of a story has nothing to do with those variables. Points that cannot then be told apart
share one node, which leaves a small graph.
"""

from collections.abc import Callable, Iterable, Iterator, Set
from heapq import heappop, heappush
from typing import NamedTuple

import networkx as nx

from tablewright.prover.formulas import TRUE, reads
from tablewright.prover.model import ASIDE, OVER, START, Edge, Model, Update
from tablewright.prover.stages.diagrams import Focus, States

Sets = dict[int, States]


class SliceEdge(NamedTuple):
    edge: Edge
    #: Nodes, not points.
    source: int
    target: int
    may: States
    must: States
    updates: list[Update]


class Outline:
    """What every slice of a model has in common."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.leaving = [[e for e in edges if e.target != ASIDE] for edges in model.leaving]
        #: The points that play may come to, each after those that it leads to, but for circles.
        self.points = _last_first(self.leaving)
        self.rank = {point: number for number, point in enumerate(self.points)}
        free: nx.DiGraph[int] = nx.DiGraph()
        free.add_edges_from(
            (edge.source, edge.target)
            for point in self.points
            if point not in model.chance
            for edge in self.leaving[point]
            if edge.guard == TRUE and not edge.updates
        )
        #: Points among which a player may wander at will share a node in every slice.
        self.node = list(range(len(model.leaving)))
        self.circles: set[int] = set()
        for circle in nx.strongly_connected_components(free):
            if len(circle) > 1:
                self.circles.add(head := max(circle, key=self.rank.__getitem__))
                for point in circle:
                    self.node[point] = head
        self.in_circle = {point for point in self.points if self.node[point] in self.circles}


def _last_first(leaving: list[list[Edge]]) -> list[int]:
    order, seen, path = [], {START}, [(START, iter(leaving[START]))]
    while path:
        for edge in path[-1][1]:
            if edge.target not in seen:
                seen.add(edge.target)
                path.append((edge.target, iter(leaving[edge.target])))
                break
        else:
            order.append(path.pop()[0])
    return order


class Slice:
    def __init__(self, outline: Outline, focus: Focus, kept: Set[int] = frozenset()) -> None:
        """The points in `kept` are asked about, so must not be passed over."""
        self.focus, self._outline = focus, outline
        self._all, self._none = focus.diagrams.everything, focus.diagrams.nothing
        focus.budget.spend(len(outline.points))
        self.opening = focus.diagrams.state(outline.model.opening().values, focus.tracked)
        self.node = node = outline.node.copy()
        tracked, telling = focus.tracked, []
        for point in outline.points:
            edges = outline.leaving[point]
            ends = {node[edge.target] for edge in edges}
            is_idle = len(ends) == 1 and not any(
                index in tracked for edge in edges for index, _ in edge.updates
            )
            if is_idle and point in outline.in_circle:
                continue
            end = ends.pop() if is_idle else point
            is_settled = end in outline.circles or outline.rank[end] < outline.rank[point]
            if is_settled and end != point and point != START and point not in kept:
                node[point] = end
            else:
                telling.append(point)
        #: By point, for those that make a difference.
        self.links = {point: self._links(outline.leaving[point]) for point in telling}
        self._leaving: dict[int, list[SliceEdge]] = {}
        self._leading_to: dict[int, set[int]] = {}
        for point, links in self.links.items():
            for link in links:
                self._leading_to.setdefault(link.target, set()).add(point)
                if link.updates or link.source != link.target:
                    self._leaving.setdefault(link.source, []).append(link)
        #: By node: each set of states that came to it, when, by which link and from which.
        self._history: dict[int, list[tuple[States, SliceEdge | None, States]]] = {}

    def _links(self, edges: list[Edge]) -> list[SliceEdge]:
        focus, node = self.focus, self.node
        focus.budget.spend(2 * len(edges))
        return [
            SliceEdge(e, node[e.source], node[e.target], *focus.guard(e.guard), focus.updates(e))
            for e in edges
        ]

    def reached(self, is_enough: Callable[[int, States], bool] | None = None) -> Sets:
        """By node, the states in which play may be there."""
        focus, none, rank = self.focus, self._none, self._outline.rank
        opening = self.opening
        sets, fresh = {START: opening}, {START: opening}
        self._history = {START: [(opening, None, none)]}
        work = _Sweeps([START], lambda node: -rank[node])
        for node in work:
            states, links = fresh.pop(node), self._leaving.get(node, ())
            if is_enough and is_enough(node, states):
                break
            for link in links:
                old = sets.get(link.target, none)
                new = focus.after(states & link.may, link.updates) & ~old
                if new != none:
                    sets[link.target] = old | new
                    fresh[link.target] = fresh.get(link.target, none) | new
                    self._history.setdefault(link.target, []).append((new, link, states))
                    work.add(link.target)
            focus.diagrams.charge(focus.budget, 2 + 3 * len(links))
        return sets

    def way_to(self, node: int, states: States) -> list[Edge]:
        """After `reached`: the edges that matter on a way to any of these states."""
        way: list[Edge] = []
        while True:
            history = self._history[node]
            self.focus.budget.spend(len(history))
            came, link, source = next(h for h in history if (h[0] & states) != self._none)
            if link is None:
                return way[::-1]
            way.append(link.edge)
            node = link.source
            states = self.focus.before(came & states, link.updates) & link.may & source

    def through(self, link: SliceEdge, sets: Sets, surely: bool) -> States:
        """The states from which a link's updates lead into the set at its target."""
        states = sets.get(link.target, self._none)
        if not link.updates or states == self._none:
            return states
        before = self.focus.before
        return ~before(~states, link.updates) if surely else before(states, link.updates)

    def _by_some(self, links: list[SliceEdge], sets: Sets, surely: bool) -> States:
        """Where some open link leads into the sets."""
        some, every = self._none, self._all
        for link in links:
            into = self.through(link, sets, surely)
            some |= (link.must if surely else link.may) & into
            if surely:
                every &= link.may.imp(into)
        # Some link is always open, so it is enough that all that may be open lead there.
        return some | every if surely and links else some

    def leading_to(self, goals: Sets, surely: bool) -> Sets:
        """Where some play may, or surely does, lead into the goals."""
        return self._grown(goals, lambda _point, links, sets: self._by_some(links, sets, surely))

    def winnable(self, surely: bool, known: Sets | None = None) -> Sets:
        return self.leading_to({**(known or {}), OVER: self._all}, surely)

    def endless(self, surely: bool) -> Sets:
        """Where choices can keep play going for ever, whatever the dice."""
        outline = self._outline
        sets = {self.node[point]: self._all for point in (*self.links, *outline.circles)}
        work = _Sweeps(self.links, outline.rank.__getitem__)
        ended = {self.node[point]: self._all for point in outline.points}
        ended = {node: self._none if node in sets else self._all for node in ended}
        for point in work:
            links = self.links[point]
            if point in outline.in_circle:
                continue
            if point in outline.model.chance:
                states = ~self._by_some(links, ended, not surely)
            else:
                states = self._by_some(links, sets, surely)
            self.focus.diagrams.charge(self.focus.budget, 2 + 3 * len(links))
            if (states := states & sets[point]) != sets[point]:
                sets[point], ended[point] = states, ~states
                work.add(*self._leading_to.get(point, ()))
        return sets

    def _grown(self, goals: Sets, step: Callable[[int, list[SliceEdge], Sets], States]) -> Sets:
        sets = dict(goals)
        work = _Sweeps(self.links, self._outline.rank.__getitem__)
        for point in work:
            links, node = self.links[point], self.node[point]
            old = sets.get(node, self._none)
            if old == self._all:
                continue
            new = old | step(point, links, sets)
            self.focus.diagrams.charge(self.focus.budget, 2 + 3 * len(links))
            if new != old:
                sets[node] = new
                work.add(*self._leading_to.get(node, ()))
        return sets

    def untracked(self, edge: Edge) -> set[int]:
        return set(reads(edge.guard)) - self.focus.tracked


class _Sweeps:
    """Work taken in order of rank, round and round, so that a hub waits for all its spokes."""

    def __init__(self, items: Iterable[int], rank: Callable[[int], int]) -> None:
        self._rank = rank
        self._heap: list[tuple[int, int, int]] = []
        self._waiting: set[int] = set()
        self._now = (0, -(1 << 60))
        self.add(*items)

    def add(self, *items: int) -> None:
        for item in items:
            if item not in self._waiting:
                self._waiting.add(item)
                (sweep, last), rank = self._now, self._rank(item)
                heappush(self._heap, (sweep + (rank <= last), rank, item))

    def __iter__(self) -> Iterator[int]:
        while self._heap:
            sweep, rank, item = heappop(self._heap)
            self._now = sweep, rank
            self._waiting.remove(item)
            yield item
