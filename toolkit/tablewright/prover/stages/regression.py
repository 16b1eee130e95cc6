"""Works back from a door, carrying what it needs, until some known play has all of that.

What is needed is kept as the set of facts that must not hold. A test or a change that such a set
cannot express is passed over. So a search that runs dry proves "never", but a way that it finds
counts only once it has been played.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from heapq import heappop, heappush
from typing import NamedTuple

from tablewright.prover.formulas import Formula, evaluator, reads
from tablewright.prover.model import START, Budget, Edge, Model, Outcome, Trail, Update
from tablewright.prover.stages.pairs import Pairs
from tablewright.prover.stages.relaxation import Relaxation

_MOST_CASES, _MOST_COMPARED, _WIDEST = 16, 8, 30
#: How much more a need counts against a way if no known play meets it.
_UNMET = 3


def runs_on(relaxed: Relaxation) -> bool:
    """Whether a story is long and narrow. At a hub, the ways back are too many to follow."""
    depths = {START: 0}
    for point, edge in relaxed.way_in.items():
        depths[point] = depths[edge.source] + 1
    return len(depths) <= _WIDEST * max(depths.values())


class Way(NamedTuple):
    """The edges from some point on to the door."""

    edge: Edge
    rest: "Way | None"


class Regression:
    def __init__(
        self, model: Model, pairs: Pairs, found: Mapping[Edge, Trail], dead: Set[Edge]
    ) -> None:
        """`found` and `dead` may grow between one search and the next."""
        self._pairs, self._found, self._dead = pairs, found, dead
        self._arriving = model.arriving()
        self._cases: dict[Formula, list[int]] = {}
        self._earlier: dict[tuple[Update, int], int | None] = {}
        self._possible: dict[Edge, int] = {}
        #: The last fact of each variable, and all the others.
        self._last = sum(1 << own.bit_length() - 1 for own in pairs.all if own)
        self._others = sum(pairs.all) - self._last
        self._opening, self._facts = model.opening(), dict[Trail, int]()

    def reach(self, doors: Sequence[Edge], budget: Budget) -> Outcome:
        pending: list[tuple[int, int, int, int, Way]] = []
        seen: dict[int, list[int]] = {}
        order, count = self._pairs.relaxed.order, 0
        edges, barred, way = doors, 0, None
        while True:
            for edge in edges:
                others = seen.setdefault(edge.source, [])
                for before in () if edge in self._dead else self._before(edge, barred):
                    budget.spend(2 + len(others) // _MOST_COMPARED)
                    if any(other & before == other for other in others):
                        continue
                    others.append(before)
                    unmet = needs = self._variables(before).bit_count()
                    for trail, facts in self._plays_to(edge):
                        if not before & facts:
                            return _played(trail, Way(edge, way), budget)
                        unmet = min(unmet, (before & facts).bit_count())
                    count += 1
                    rank = needs + _UNMET * unmet
                    heappush(pending, (rank, order[edge], count, before, Way(edge, way)))
            if not pending:
                return "never"
            *_, barred, way = heappop(pending)
            edges = self._arriving[way.edge.source]

    def _plays_to(self, edge: Edge) -> Iterator[tuple[Trail, int]]:
        """Known plays that stand before an edge, each with the facts that then hold."""
        found = self._found
        trails = [found[e] for e in self._arriving[edge.source] if e in found]
        if edge in found and (taking := found[edge].before):
            trails.append(taking)
        for trail in [self._opening] if edge.source == START else trails:
            if trail not in self._facts:
                self._facts[trail] = self._pairs.holding(trail.values)
            yield trail, self._facts[trail]

    def _before(self, edge: Edge, barred: int) -> Iterator[int]:
        """Each set of facts to be without, so as to take an edge and be without these after."""
        pairs = self._pairs
        for update in reversed(edge.updates):
            if own := barred & pairs.all[update[0]]:
                if (earlier := self._undone(update, own)) is None:
                    return
                barred = barred ^ own | earlier
        if edge not in self._possible:
            self._possible[edge] = pairs.narrow(edge.guard, pairs.at[edge.source])
        possible = self._possible[edge]
        for case in self._cases_of(edge.guard):
            if self._variables(possible & ~(barred | case)) == self._last:
                yield (barred | case) & pairs.at[edge.source]

    def _variables(self, facts: int) -> int:
        """A bit for each variable with a fact among these: the sum carries into its last."""
        return ((facts & self._others) + self._others | facts) & self._last

    def _undone(self, update: Update, barred: int) -> int | None:
        """The variable's facts from which an update leads to one of these. None is all."""
        index, formula = update
        facts = self._pairs.facts[index]
        if isinstance(formula, int):
            return None if facts[formula] & barred else 0
        if reads(formula) != (index,):
            return 0
        if (update, barred) not in self._earlier:
            results = ((fact, _value_of(formula, index, value)) for value, fact in facts.items())
            earlier = sum(fact for fact, result in results if facts.get(result, 0) & barred)
            self._earlier[update, barred] = None if earlier == self._pairs.all[index] else earlier
        return self._earlier[update, barred]

    def _cases_of(self, test: Formula) -> list[int]:
        """A test can hold only where none of the facts in one of these sets does."""
        if test not in self._cases:
            cases = self._split(test)
            self._cases[test] = cases if len(cases) <= _MOST_CASES else [0]
        return self._cases[test]

    def _split(self, test: Formula) -> list[int]:
        if isinstance(test, int):
            return [0] if test else []
        if len(tested := reads(test)) == 1:
            facts = self._pairs.facts[tested[0]].items()
            return [sum(fact for value, fact in facts if not _value_of(test, tested[0], value))]
        if test[0] == "or":
            return [case for part in test[1:] for case in self._cases_of(part)]
        cases = [0]
        for part in test[1:] if test[0] == "and" else ():
            if len(cases) * len(more := self._cases_of(part)) <= _MOST_CASES:
                cases = [case | other for case in cases for other in more]
        return cases


def _value_of(formula: Formula, index: int, value: int) -> int:
    return int(evaluator(formula)({index: value}))  # type: ignore[arg-type]


def _played(trail: Trail, way: Way | None, budget: Budget) -> Outcome:
    while way:
        budget.spend(1)
        if not way.edge.is_open(trail.values):
            return "undecided"
        trail, way = trail.then(way.edge), way.rest
    return trail
