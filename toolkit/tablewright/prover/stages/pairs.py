"""Finds which two facts can hold together, and which can hold at each point (h²).

A fact is one value of one variable. A set of facts is an integer, with a bit for each.
"""

from collections.abc import Iterator

from tablewright.prover.formulas import TRUE, Formula, Span, Values, evaluator, reads, span_of
from tablewright.prover.model import START, Budget, Edge, Model, Update
from tablewright.prover.stages.relaxation import Relaxation

_MOST_VALUES = 32


class Pairs:
    def __init__(self, model: Model, relaxed: Relaxation, budget: Budget) -> None:
        self.relaxed = relaxed
        #: By variable: each value's fact, and all of them. One with many values has none.
        self.facts: list[dict[int, int]] = []
        self.all: list[int] = []
        count = 0
        for values in relaxed.values:
            listed = sorted(values) if values and len(values) <= _MOST_VALUES else []
            self.facts.append({value: 1 << count + n for n, value in enumerate(listed)})
            self.all.append(((1 << len(listed)) - 1) << count)
            count += len(listed)
        opening = self.holding(model.opening().values)
        # One further bit holds everywhere, so that an empty set means that play never comes.
        opening |= 1 << count
        self._beside = {1 << n: opening if opening >> n & 1 else 0 for n in range(count + 1)}
        self._rivals = {fact: own for own in self.all for fact in _each(own)}
        self._literals: dict[Formula, int] = {}
        self._results: dict[tuple[int, Formula, int], int] = {}
        self._unions: dict[int, int] = {}
        #: By point, the facts that may hold there.
        self.at = [0] * len(model.leaving)
        self.at[START] = opening
        self._changed = True
        opened: set[Edge] = set()
        while self._changed:
            budget.spend(len(relaxed.order))
            self._changed = False
            self._unions.clear()
            self._sweep(opened)
        self.dead = {edge for edge in model.edges() if edge not in opened}

    def holding(self, values: Values) -> int:
        return sum(own.get(value, 0) for own, value in zip(self.facts, values, strict=True))

    def _sweep(self, opened: set[Edge]) -> None:
        at = self.at
        for edge in self.relaxed.order:
            facts = at[edge.source]
            if facts and edge.guard != TRUE:
                facts = self.narrow(edge.guard, facts)
            if facts:
                opened.add(edge)
                if edge.updates:
                    facts = self._assign(edge.updates, facts)
                if (merged := at[edge.target] | facts) != at[edge.target]:
                    at[edge.target], self._changed = merged, True

    def narrow(self, condition: Formula, facts: int) -> int:
        """Those of the facts that can hold along with a condition, or 0 if it cannot hold."""
        if isinstance(condition, int):
            return facts if condition else 0
        if condition[0] == "and":
            for part in (*condition[1:], *condition[1:-1]):
                facts = facts and self.narrow(part, facts)
            return facts
        if condition[0] == "or":
            return _union(self.narrow(part, facts) for part in condition[1:])
        tested = reads(condition)
        if len(tested) != 1 or not self.all[tested[0]]:
            return facts if span_of(condition, lambda index: self.span(index, facts))[1] else 0
        if condition not in self._literals:
            holds, index = evaluator(condition), tested[0]
            self._literals[condition] = _union(
                fact
                for value, fact in self.facts[index].items()
                if holds({index: value})  # type: ignore[arg-type]
            )
        meeting = facts & self._literals[condition]
        if meeting not in self._unions:
            self._unions[meeting] = _union(self._beside[fact] for fact in _each(meeting))
        return facts & self._unions[meeting]

    def span(self, index: int, facts: int) -> Span:
        values = [value for value, fact in self.facts[index].items() if fact & facts]
        return (values[0], values[-1]) if values else self.relaxed.spans[index]

    def _assign(self, updates: tuple[Update, ...], facts: int) -> int:
        """Nothing is tested between one edge's updates, so only what they leave holds together."""
        changed, beside = 0, self._beside
        for index, formula in updates:
            if own := self.all[index]:
                facts = facts & ~own | self._made(index, formula, facts)
                changed |= own
        for fact in _each(facts & changed):
            if fresh := (facts & ~self._rivals[fact] | fact) & ~beside[fact]:
                self._changed = True
                beside[fact] |= fresh
                for other in _each(fresh):
                    beside[other] |= fact
        return facts

    def _made(self, index: int, formula: Formula, facts: int) -> int:
        """The facts that an assignment can bring about."""
        own = self.facts[index]
        if isinstance(formula, int):
            return own[formula]
        if reads(formula) != (index,):
            low, high = span_of(formula, lambda read: self.span(read, facts))
            return sum(fact for value, fact in own.items() if low <= value <= high)
        key = (index, formula, facts & self.all[index])
        if key not in self._results:
            new = evaluator(formula)
            self._results[key] = _union(
                own[new({index: value})]  # type: ignore[arg-type]
                for value, fact in own.items()
                if fact & facts
            )
        return self._results[key]


def _each(facts: int) -> Iterator[int]:
    while facts:
        lowest = facts & -facts
        yield lowest
        facts ^= lowest


def _union(sets: Iterator[int]) -> int:
    union = 0
    for facts in sets:
        union |= facts
    return union
