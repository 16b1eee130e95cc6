"""Looks for real plays as a player would: walk to the door, and fetch whatever it needs."""

from collections import deque
from collections.abc import Callable, Iterable, Set
from itertools import islice

import networkx as nx

from tablewright.prover.formulas import TRUE, reads, shortfall
from tablewright.prover.model import Budget, Edge, Model, OutOfStepsError, Trail, Update

_DEEPEST, _MOST_ERRANDS, _MOST_TRIED, _MOST_WEIGHED = 200, 400, 3, 40
_EFFORTS = (4_000, 40_000)


class Guide:
    def __init__(self, model: Model, order: dict[Edge, int]) -> None:
        self.model, self.order = model, order
        self.arriving = model.arriving()
        #: By point, a number that never falls as play goes on, and holds within a loop.
        self.stage = _stages(model)
        #: By variable, the edges that change it, the earliest in the story first.
        self.changers: dict[int, list[Edge]] = {}
        for edge in sorted((e for e in model.edges() if e.updates), key=order.__getitem__):
            for index in dict(edge.updates):
                self.changers.setdefault(index, []).append(edge)

    def spread(self, trail: Trail, found: dict[Edge, Trail], budget: Budget) -> None:
        """Note a play, and play on from it through every new edge that is open."""
        step: Trail | None = trail
        pending = deque([trail])
        while step and step.edge:
            if found.setdefault(step.edge, step) is step and step is not trail:
                pending.append(step)
            step = step.before
        self._play_on(pending, found)
        budget.spend(trail.length // 8)

    def _play_on(self, pending: deque[Trail], found: dict[Edge, Trail]) -> None:
        while pending:
            trail = pending.popleft()
            for edge in self.model.leaving[trail.point]:
                if edge not in found and edge.is_open(trail.values):
                    found[edge] = after = trail.then(edge)
                    pending.append(after)

    def cover(
        self, found: dict[Edge, Trail], wanted: Callable[[Edge], bool], budget: Budget
    ) -> None:
        """Add to `found` a play through as many of the wanted edges as come easily."""
        opening = self.model.opening()
        self.spread(opening, found, budget)
        for trail in list(found.values()):
            self._play_on(deque([trail]), found)
        for effort in _EFFORTS:
            for edge in self.order:
                if edge in found or not wanted(edge) or (effort > _EFFORTS[0] and not edge.took):
                    continue
                near = [found[way] for way in self.arriving[edge.source] if way in found]
                for start in (*near[:1], opening) if near or not edge.source else ():
                    if reached := self.attempt(start, edge, budget, effort):
                        self.spread(reached, found, budget)
                        break

    def attempt(self, start: Trail, edge: Edge, budget: Budget, effort: int) -> Trail | None:
        try:
            return Errand(self, budget.part(effort)).take(start, edge)
        except OutOfStepsError:
            budget.spend(0)
            return None


class Errand:
    """One try at getting somewhere. On the way, no edge may change a variable in `keep`."""

    def __init__(self, guide: Guide, budget: Budget, keep: Set[int] = frozenset()) -> None:
        self._guide, self._budget, self._keep = guide, budget, keep
        self._doors: list[Edge] = []
        #: The edges that were found shut.
        self.shut: dict[Edge, None] = {}

    def take(self, trail: Trail, edge: Edge) -> Trail | None:
        """Play on from a trail to an edge, and through it."""
        if edge in self._doors or len(self._doors) > _DEEPEST:
            return None
        self._doors.append(edge)
        reached: Trail | None = trail
        seen: set[object] = set()
        while reached and len(seen) < _MOST_ERRANDS:
            self._budget.spend(10)
            if (reached.point, reached.values) in seen:
                break
            seen.add((reached.point, reached.values))
            if not edge.is_open(reached.values):
                # Failing all else, the way there may itself bring what is needed.
                reached = self._prepare(reached, edge) or self._approach(reached, edge.source)
            elif reached.point != edge.source:
                reached = self._approach(reached, edge.source)
            else:
                self._doors.pop()
                return reached.then(edge)
        self._doors.pop()
        return None

    def _is_harmless(self, edge: Edge) -> bool:
        return not (edge.updates and self._keep) or self._keep.isdisjoint(dict(edge.updates))

    def _prepare(self, trail: Trail, door: Edge) -> Trail | None:
        """Play on through some edge that brings a shut one nearer to opening."""
        self.shut[door] = None
        values, stage, helpful = trail.values, self._guide.stage, []
        first, last = stage[trail.point], stage[door.source]
        short = shortfall(door.guard, values)
        # One step may be laid many times over, and helps alike each time.
        helps: dict[tuple[Update, ...], bool] = {}
        for index in reads(door.guard):
            changers = self._guide.changers.get(index, ())
            timely = (e for e in changers if first <= stage[e.source] and stage[e.target] <= last)
            for edge in islice(timely, _MOST_WEIGHED):
                self._budget.spend(4)
                if (is_helpful := helps.get(edge.updates)) is None:
                    is_helpful = helps[edge.updates] = (
                        self._is_harmless(edge)
                        and shortfall(door.guard, edge.after(values)) < short
                    )
                if is_helpful:
                    helpful.append(edge)
        order = self._guide.order
        helpful.sort(key=lambda e: (stage[e.source], not e.is_open(values), order[e]))
        for edge in helpful[:_MOST_TRIED]:
            if (after := self.take(trail, edge)) and shortfall(door.guard, after.values) < short:
                return after
        return None

    def _approach(self, trail: Trail, goal: int) -> Trail | None:
        """Play on to a point, or at least through the first edge on the way that is shut."""
        if self._guide.stage[trail.point] > self._guide.stage[goal]:
            return None
        values = trail.values
        wants = [door.guard for door in self._doors if door.guard != TRUE]

        def is_safe(edge: Edge) -> bool:
            if not edge.is_open(values):
                return False
            if not edge.updates:
                return True
            changed = dict(edge.updates).keys()
            return self._is_harmless(edge) and all(
                shortfall(want, edge.after(values)) <= shortfall(want, values)
                for want in wants
                if not changed.isdisjoint(reads(want))
            )

        def is_thinkable(edge: Edge) -> bool:
            return self._is_harmless(edge) and edge not in self._doors

        start, way = trail, self._way(trail.point, goal, is_safe)
        seemed_open = way is not None
        if way is None:
            way = self._way(trail.point, goal, is_thinkable)
        if way is None:
            return None
        for edge in way:
            if not edge.is_open(trail.values):
                if forced := self._forced(trail):
                    return trail.then(forced)
                if seemed_open or edge.is_open(values):
                    return trail  # Something on the way has shut it, so look again from here.
                # Going back to the start of the way keeps what lies behind within reach.
                is_past = self._guide.stage[start.point] < self._guide.stage[trail.point]
                return self.take(start if is_past else trail, edge)
            trail = trail.then(edge)
        return trail

    def _forced(self, trail: Trail) -> Edge | None:
        """A `when` entry that is due must be read, and then play comes round again."""
        due = (e for e in self._guide.model.leaving[trail.point] if e.cue == ("when", True))
        return next((edge for edge in due if edge.is_open(trail.values)), None)

    def _way(self, start: int, goal: int, allowed: Callable[[Edge], bool]) -> list[Edge] | None:
        """A short way, sought from both ends so that a hub's many edges are seldom tried."""
        tables = self._guide.model.leaving, self._guide.arriving
        came: tuple[dict[int, Edge | None], ...] = {start: None}, {goal: None}
        fronts = [[start], [goal]]
        sizes = [len(tables[0][start]), len(tables[1][goal])]
        meeting = start if start == goal else None
        while meeting is None:
            side = int(sizes[1] < sizes[0])
            if not fronts[side]:
                return None
            self._budget.spend(1 + sizes[side])
            own, front = came[side], []
            for edge in (edge for point in fronts[side] for edge in tables[side][point]):
                point = edge.source if side else edge.target
                if point not in own and allowed(edge):
                    own[point] = edge
                    front.append(point)
                    if point in came[1 - side]:
                        meeting = point
                        break
            fronts[side], sizes[side] = front, sum(len(tables[side][point]) for point in front)
        return [*reversed([*_chain(came[0], meeting, 0)]), *_chain(came[1], meeting, 1)]


def _chain(came: dict[int, Edge | None], point: int, onward: int) -> Iterable[Edge]:
    while edge := came[point]:
        yield edge
        point = edge.target if onward else edge.source


def _stages(model: Model) -> list[int]:
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_edges_from((edge.source, edge.target) for edge in model.edges())
    stages = [0] * len(model.leaving)
    # Each component is given only after all those that it leads to.
    for number, points in enumerate(nx.strongly_connected_components(graph)):
        for point in points:
            stages[point] = -number
    return stages
