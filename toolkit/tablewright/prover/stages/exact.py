"""Settles whether play can take an edge, by following only the variables that matter.

It starts with few. If no play does even then, none ever does. Otherwise it tries the way that
it found for real, and follows whatever stood in that way too.
"""

from collections.abc import Callable, Sequence, Set

from tablewright.program.reaching import reached_from
from tablewright.prover.formulas import reads
from tablewright.prover.model import Budget, Edge, Model, Outcome, OutOfStepsError, Trail
from tablewright.prover.stages.cells import cells_of
from tablewright.prover.stages.diagrams import Diagrams, Focus, States
from tablewright.prover.stages.guided import Errand, Guide
from tablewright.prover.stages.relaxation import Relaxation
from tablewright.prover.stages.slices import Outline, Slice

_EFFORT, _SELDOM = 100_000, 16


class Exact:
    def __init__(
        self, model: Model, relaxed: Relaxation, guide: Guide, diagrams: Diagrams | None = None
    ) -> None:
        self.model, self.relaxed, self.guide = model, relaxed, guide
        self.outline = Outline(model)
        self.diagrams = diagrams or Diagrams(model, cells_of(model, relaxed))
        self._sources = model.sources()
        #: By question, the variables that it was found to need, should it be asked again.
        self._needed: dict[tuple[Edge, ...], Set[int]] = {}

    def likely(self, budget: Budget) -> "Exact":
        """The same search, for only the likely plays of a loose model."""
        model = self.model.with_edges(lambda edge: edge.likely or edge)
        relaxed = Relaxation(model, budget)
        model = model.without(relaxed.dead)
        return Exact(model, relaxed, Guide(model, relaxed.order), self.diagrams)

    def slice(self, variables: Set[int], budget: Budget, kept: Set[int] = frozenset()) -> Slice:
        focus = Focus(self.diagrams, reached_from(variables, self._sources), budget)
        return Slice(self.outline, focus, kept)

    def reach(
        self,
        edges: Sequence[Edge],
        budget: Budget,
        within: States | None = None,
        variables: Set[int] = frozenset(),
    ) -> Outcome:
        """A play through any of the edges, taken from a state `within` a set over `variables`."""
        asked = {index for edge in edges for index in reads(edge.guard)}
        tracked = {*variables, *asked, *self._needed.get(question := tuple(edges), ())}
        within = self.diagrams.everything if within is None else within

        def fits(trail: Trail) -> bool:
            assert trail.before
            return (self.diagrams.state(trail.before.values, variables) & within).satisfiable()

        while True:
            self._needed[question] = tracked
            view = self.slice(tracked, budget, {edge.source for edge in edges})
            way = self._way(view, edges, within)
            if way is None:
                return "never"
            tracked = set(view.focus.tracked)
            trail, blamed = self._try(way, tracked, budget, fits)
            if trail:
                return trail
            blamed |= self._gates_of(asked)
            if len(tracked) == len(self.model.variables):
                return "undecided"
            tracked |= blamed - tracked or set(range(len(self.model.variables)))

    def _gates_of(self, variables: Set[int]) -> set[int]:
        """What is tested just before these are changed, for those that seldom are."""
        changers = (self.guide.changers.get(index, ()) for index in variables)
        return {
            index
            for edges in changers
            for edge in (edges if len(edges) <= _SELDOM else ())
            for gate in (edge, *self.guide.arriving[edge.source][:_SELDOM])
            for index in reads(gate.guard)
        }

    def _way(self, view: Slice, edges: Sequence[Edge], within: States) -> list[Edge] | None:
        asked: dict[int, list[Edge]] = {}
        for edge in edges:
            asked.setdefault(view.node[edge.source], []).append(edge)
        met: list[tuple[Edge, States]] = []

        def is_enough(node: int, states: States) -> bool:
            for edge in asked.get(node, ()):
                if (fitting := states & within & view.focus.guard(edge.guard)[0]).satisfiable():
                    met.append((edge, fitting))
            return bool(met)

        view.reached(is_enough)
        if not met:
            return None
        edge, states = met[0]
        return [*view.way_to(view.node[edge.source], states), edge]

    def _try(
        self, way: list[Edge], tracked: Set[int], budget: Budget, fits: Callable[[Trail], bool]
    ) -> tuple[Trail | None, set[int]]:
        """Play a way for real. Failing that, name the variables that may be to blame."""
        blamed: set[int] = set()
        # The second try may go round a loop more often than a wide cell let the search see.
        for keep in (tracked, frozenset[int]()):
            errand = Errand(self.guide, budget.part(_EFFORT), keep)
            trail: Trail | None = self.model.opening()
            try:
                for edge in way:
                    trail = trail and errand.take(trail, edge)
            except OutOfStepsError:
                budget.spend(0)
                trail = None
            if trail and fits(trail):
                return trail, blamed
            blamed = blamed or {i for edge in errand.shut for i in reads(edge.guard)} - tracked
        return None, blamed or {index for edge in way for index in reads(edge.guard)}
