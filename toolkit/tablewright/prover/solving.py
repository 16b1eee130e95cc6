"""Runs the stages over a model, cheapest first, until its questions are settled."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tablewright.prover.model import Budget, Edge, Lock, Model, OutOfStepsError, Trail
from tablewright.prover.stages.enumeration import Enumeration
from tablewright.prover.stages.guided import Guide
from tablewright.prover.stages.pairs import Pairs
from tablewright.prover.stages.relaxation import Relaxation

if TYPE_CHECKING:
    from tablewright.prover.stages.exact import Exact

STAGES = ("enumeration", "relaxation", "pairs", "guided", "exact", "locks")
_SMALL = 60_000


@dataclass(slots=True)
class Solution:
    #: A play that ends with each edge, as far as one was found.
    found: dict[Edge, Trail] = field(default_factory=dict)
    #: The edges that no play takes.
    dead: set[Edge] = field(default_factory=set)
    locks: list[Lock] = field(default_factory=list)
    #: The edges that may lose the game, or None if the search did not get as far as to say.
    doubtful: list[Edge] | None = None
    #: Kept, if that stage ran, to give reasons with.
    pairs: Pairs | None = None

    def trail(self, edges: Sequence[Edge]) -> Trail | None:
        trails = (self.found[edge] for edge in edges if edge in self.found)
        return min(trails, key=lambda trail: trail.length, default=None)

    def is_dead(self, edges: Sequence[Edge]) -> bool:
        return self.dead.issuperset(edges)


def solve(
    model: Model,
    questions: Mapping[Hashable, Sequence[Edge]],
    budget: Budget,
    stages: Collection[str] = STAGES,
    is_real: Callable[[Lock], bool] = bool,
) -> Solution:
    """Each question is whether some play takes any of its edges.

    Where `is_real` turns a soft-lock down, another play through the same step is sought.
    """
    solution = Solution()
    if "enumeration" in stages:
        every = Enumeration(model)
        with _limited():
            solution.found = every.found
            every.run(budget.part(_SMALL if len(stages) > 1 else budget.left))
            dead = {edge for edge in model.edges() if edge not in every.found}
            return Solution(every.found, dead, every.locks(), [])
    with _limited():
        _solve_large(model, questions, budget, stages, solution, is_real)
    return solution


@contextmanager
def _limited() -> Iterator[None]:
    # The library of decision diagrams says with a MemoryError that its table is full.
    with suppress(OutOfStepsError, MemoryError, RecursionError):
        yield


def _solve_large(
    model: Model,
    questions: Mapping[Hashable, Sequence[Edge]],
    budget: Budget,
    stages: Collection[str],
    solution: Solution,
    is_real: Callable[[Lock], bool],
) -> None:
    relaxed = Relaxation(model, budget)
    if "relaxation" in stages:
        solution.dead |= relaxed.dead
    dead = relaxed.dead
    if "pairs" in stages:
        with _limited():
            solution.pairs = Pairs(model, relaxed, budget.part(budget.left // 3))
            dead = solution.pairs.dead
            solution.dead |= dead
    model = model.without(dead)
    relaxed = Relaxation(model, budget)
    model = model.without(relaxed.dead)
    guide = Guide(model, relaxed.order)
    if "guided" in stages:
        with _limited():
            guide.cover(solution.found, _wanted(questions, solution), budget.part(budget.left // 2))
    if "exact" not in stages and "locks" not in stages:
        return
    # Imported here, for a small story never needs the library behind them.
    from tablewright.prover.stages.exact import Exact
    from tablewright.prover.stages.locks import Locks

    exact = Exact(model, relaxed, guide)
    if "exact" in stages:
        solution.dead |= dead | relaxed.dead
        with _limited():
            _settle_the_rest(exact, questions, solution, budget.part(budget.left * 2 // 3))
    if "locks" in stages:
        if not solution.dead.isdisjoint(model.edges()):
            model = model.without(solution.dead)
            relaxed = Relaxation(model, budget)
            model = model.without(relaxed.dead)
            exact = Exact(model, relaxed, Guide(model, relaxed.order))
        locks, is_finished = Locks(exact, is_real), False
        with _limited():
            locks.run(budget)
            is_finished = True
        solution.locks = locks.found
        solution.doubtful = locks.doubtful if is_finished else locks.doubtful or None


def _wanted(
    questions: Mapping[Hashable, Sequence[Edge]], solution: Solution
) -> Callable[[Edge], bool]:
    """Whether an edge would answer a question that is still open."""
    asked: dict[Edge, list[Sequence[Edge]]] = {}
    for edges in questions.values():
        for edge in edges:
            asked.setdefault(edge, []).append(edges)
    found = solution.found.keys()
    return lambda edge: edge not in asked or any(map(found.isdisjoint, asked[edge]))


def _settle_the_rest(
    exact: "Exact", questions: Mapping[Hashable, Sequence[Edge]], solution: Solution, budget: Budget
) -> None:
    order, arriving = exact.relaxed.order, exact.guide.arriving
    asked = [
        live
        for edges in questions.values()
        if (live := [edge for edge in edges if edge not in solution.dead])
    ]
    asked.sort(key=lambda edges: min(order[edge] for edge in edges))
    # A hard question waits until the easy ones have had their turn.
    for share in (20, 2):
        for edges in asked:
            edges = [edge for edge in edges if edge not in solution.dead]
            if not edges or solution.trail(edges):
                continue
            with _limited():
                outcome = exact.reach(edges, budget.part(budget.left // share))
                if isinstance(outcome, Trail):
                    exact.guide.spread(outcome, solution.found, budget)
                elif outcome == "never":
                    _bury(edges, exact.model, arriving, solution.dead)
            budget.spend(0)


def _bury(edges: list[Edge], model: Model, arriving: list[list[Edge]], dead: set[Edge]) -> None:
    """Note that no play takes these edges, nor any that only they lead to."""
    pending = list(edges)
    dead.update(edges)
    while pending:
        point = pending.pop().target
        if dead.issuperset(arriving[point]):
            onward = [edge for edge in model.leaving[point] if edge not in dead]
            dead.update(onward)
            pending += onward
