"""Runs the stages over a model, cheapest first, until its questions are settled."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from tablewright.prover.model import Budget, Edge, Lock, Model, Outcome, OutOfStepsError, Trail
from tablewright.prover.stages.enumeration import Enumeration
from tablewright.prover.stages.guided import Guide
from tablewright.prover.stages.pairs import Pairs
from tablewright.prover.stages.regression import Regression, runs_on
from tablewright.prover.stages.relaxation import Relaxation

if TYPE_CHECKING:
    from tablewright.prover.stages.exact import Exact

STAGES = ("enumeration", "relaxation", "pairs", "guided", "regression", "exact", "locks")
_SMALL = 60_000

Questions = Mapping[Hashable, Sequence[Edge]]
#: Seeks a play through any of some edges.
Search = Callable[[Sequence[Edge], Budget], Outcome]


class Effort(NamedTuple):
    #: By round, the part of what is left that one question may take.
    shares: tuple[int, ...]
    #: The steps below which a try is seldom worth making.
    least: int


_REGRESSION, _EXACT = Effort((200, 20, 4), 2_000), Effort((20, 2), 200_000)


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
    #: The edges that no likely play takes.
    unlikely: set[Edge] = field(default_factory=set)
    #: Plays that take something unlikely for granted, through edges that no other play takes.
    far_fetched: dict[Edge, Trail] = field(default_factory=dict)
    #: Soft-locks that only a far-fetched play leads to, or gets out of.
    suspected: list[Lock] = field(default_factory=list)

    def trail(self, edges: Sequence[Edge]) -> Trail | None:
        trails = (self.found[edge] for edge in edges if edge in self.found)
        return min(trails, key=lambda trail: trail.length, default=None)

    def is_dead(self, edges: Sequence[Edge]) -> bool:
        return self.dead.issuperset(edges)


class Solver:
    def __init__(self, model: Model, stages: Collection[str] = STAGES) -> None:
        self._model, self._stages = model, stages
        self.solution = Solution()
        #: The variables that the search for soft-locks had to follow.
        self.tracked: Set[int] = frozenset()
        self._exact: Exact | None = None

    def settle(self, questions: Questions, budget: Budget) -> Solution:
        """Each question is whether some play takes any of its edges."""
        if "enumeration" in self._stages:
            every = Enumeration(self._model)
            with limited():
                self.solution.found = every.found
                every.run(budget.part(_SMALL if len(self._stages) > 1 else budget.left))
                dead = {edge for edge in self._model.edges() if edge not in every.found}
                self.solution = Solution(every.found, dead, every.locks(), [])
                return self.solution
        with limited():
            self._settle_large(questions, budget)
        return self.solution

    def _settle_large(self, questions: Questions, budget: Budget) -> None:
        stages, solution = self._stages, self.solution
        relaxed = Relaxation(self._model, budget)
        if "relaxation" in stages:
            solution.dead |= relaxed.dead
        dead = relaxed.dead
        if "pairs" in stages:
            with limited():
                solution.pairs = Pairs(self._model, relaxed, budget.part(budget.left // 3))
                dead = solution.pairs.dead
                solution.dead |= dead
        relaxed = self._prune(dead, budget)
        guide = Guide(self._model, relaxed.order)
        pairs = solution.pairs if "regression" in stages and runs_on(relaxed) else None
        if "guided" in stages:
            with limited():
                # Where there is seldom a way back to fetch anything, regression does far better.
                steps = budget.left // (100 if pairs else 2)
                guide.cover(solution.found, _wanted(questions, solution), budget.part(steps))
        if pairs:
            solution.dead |= relaxed.dead
            search = Regression(self._model, pairs, solution.found, solution.dead).reach
            with limited():
                part = budget.part(budget.left // 2)
                _settle_the_rest(search, guide, questions, solution, part, _REGRESSION)
        if "exact" not in stages and "locks" not in stages:
            return
        # Imported here, for a small story never needs the library behind it.
        from tablewright.prover.stages.exact import Exact

        self._exact = Exact(self._model, relaxed, guide)
        if "exact" in stages:
            solution.dead |= dead | relaxed.dead
            part = budget.part(budget.left * 2 // 3)
            _settle_the_rest(self._exact.reach, guide, questions, solution, part, _EXACT)

    def _prune(self, dead: set[Edge], budget: Budget) -> Relaxation:
        relaxed = Relaxation(self._model.without(dead), budget)
        self._model = self._model.without(dead | relaxed.dead)
        return relaxed

    def find_locks(
        self,
        budget: Budget,
        is_real: Callable[[Lock], bool] = bool,
        cleared: Set[int] | None = None,
    ) -> None:
        """After `settle`. Where `is_real` turns one down, another play to that step is sought."""
        exact, solution = self._exact, self.solution
        if exact is None or "locks" not in self._stages:
            return
        from tablewright.prover.stages.exact import Exact
        from tablewright.prover.stages.locks import Locks

        with limited():
            if not solution.dead.isdisjoint(self._model.edges()):
                relaxed = self._prune(solution.dead, budget)
                exact = Exact(self._model, relaxed, Guide(self._model, relaxed.order))
            locks, is_finished = Locks(exact, is_real), False
            with limited():
                locks.run(budget, cleared)
                is_finished, self.tracked = True, locks.tracked
            solution.locks, solution.suspected = locks.found, locks.far_fetched
            solution.doubtful = locks.doubtful if is_finished else locks.doubtful or None


@contextmanager
def limited() -> Iterator[None]:
    # The library of decision diagrams says with a MemoryError that its table is full.
    with suppress(OutOfStepsError, MemoryError, RecursionError):
        yield


def _wanted(questions: Questions, solution: Solution) -> Callable[[Edge], bool]:
    """Whether an edge would answer a question that is still open."""
    asked: dict[Edge, list[Sequence[Edge]]] = {}
    for edges in questions.values():
        for edge in edges:
            asked.setdefault(edge, []).append(edges)
    found = solution.found.keys()
    return lambda edge: edge not in asked or any(map(found.isdisjoint, asked[edge]))


def _settle_the_rest(
    search: Search,
    guide: Guide,
    questions: Questions,
    solution: Solution,
    budget: Budget,
    effort: Effort,
) -> None:
    asked = [
        live
        for edges in questions.values()
        if (live := [edge for edge in edges if edge not in solution.dead])
    ]
    asked.sort(key=lambda edges: min(guide.order[edge] for edge in edges))
    # A hard question waits until the easy ones have had their turn.
    for share, edges in product(effort.shares, asked):
        edges = [edge for edge in edges if edge not in solution.dead]
        if not edges or solution.trail(edges):
            continue
        with limited():
            steps = max(budget.left // share, min(budget.left // 4, effort.least))
            outcome = search(edges, budget.part(steps))
            if isinstance(outcome, Trail):
                guide.spread(outcome, solution.found, budget)
            elif outcome == "never":
                _bury(edges, guide.model, guide.arriving, solution.dead)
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
