"""Plays as if a variable kept every value that it has ever had. What stays shut is shut."""

from itertools import product
from math import prod

from tablewright.prover.formulas import TRUE, Formula, Span, evaluator, reads, span_of
from tablewright.prover.model import START, Budget, Edge, Model, Update

_MOST_VALUES, _MOST_COMBINATIONS = 130, 2_000


class Relaxation:
    def __init__(self, model: Model, budget: Budget) -> None:
        self._model, self._budget = model, budget
        #: The edges that may open, numbered in the order in which they did.
        self.order: dict[Edge, int] = {}
        #: The first edge to arrive at each point, and the first to change each variable.
        self.way_in: dict[int, Edge] = {}
        self.first_change: dict[int, Edge] = {}
        #: Every value that each variable may have, or None where they are too many to list.
        self.values: list[set[int] | None] = [{v.start} for v in model.variables]
        self.spans: list[Span] = [(v.start, v.start) for v in model.variables]
        self._tried: dict[Update, set[tuple[int, ...]]] = {}
        self._readers: dict[int, list[Update]] = {}
        waiting = list(model.leaving[START])
        while True:
            opened = len(self.order)
            waiting = self._flood(waiting)
            if len(self.order) == opened:
                break
        self.dead = {edge for edge in model.edges() if edge not in self.order}

    def _flood(self, edges: list[Edge]) -> list[Edge]:
        """Take all that is open as the values stand, and give the edges that are not."""
        shut, fresh = [], []
        verdicts: dict[Formula, int] = {TRUE: 1}
        for edge in edges:
            if edge.guard not in verdicts:
                verdicts[edge.guard] = span_of(edge.guard, self.spans.__getitem__)[1]
            if not verdicts[edge.guard]:
                shut.append(edge)
                continue
            self.order[edge] = len(self.order)
            if edge.target not in self.way_in:
                self.way_in[edge.target] = edge
                edges += self._model.leaving[edge.target]
            for update in edge.updates:
                if update[1] != self._model.variables[update[0]].start:
                    self.first_change.setdefault(update[0], edge)
                if update not in self._tried:
                    self._tried[update] = set()
                    fresh.append(update)
                    for index in reads(update[1]):
                        self._readers.setdefault(index, []).append(update)
        self._budget.spend(len(edges))
        while fresh:
            if self._grow(update := fresh.pop()):
                fresh += self._readers.get(update[0], ())
        return shut

    def _grow(self, update: Update) -> bool:
        index, formula = update
        known = self.values[index]
        if known is None:
            return False
        before, inputs = len(known), [self.values[read] or () for read in reads(formula)]
        combinations = prod(map(len, inputs))
        if 0 < combinations <= _MOST_COMBINATIONS:
            self._budget.spend(1 + combinations // 20)
            fresh = set(product(*inputs)) - self._tried[update]
            self._tried[update] |= fresh
            for given in fresh:
                known.add(int(evaluator(formula)(dict(zip(reads(formula), given, strict=True)))))  # type: ignore[arg-type]
        else:
            low, high = self._model.declared(index)
            known.update(range(low, min(high, low + _MOST_VALUES) + 1))
        if len(known) > _MOST_VALUES:
            self.values[index], self.spans[index] = None, self._model.declared(index)
            return True
        self.spans[index] = min(known), max(known)
        return len(known) > before

    def needed_for(self, edge: Edge) -> set[int]:
        """The variables that are tested on one likely way to and through an edge."""
        needed: set[int] = set()
        pending, seen = [edge], {edge}
        while pending:
            edge = pending.pop()
            tested = reads(edge.guard)
            needed.update(tested)
            for earlier in (self.way_in.get(edge.source), *map(self.first_change.get, tested)):
                if earlier and earlier not in seen:
                    seen.add(earlier)
                    pending.append(earlier)
        return needed
