"""Names the statuses, places and cards on which an unsettled question turns."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from tablewright.graphs.groups import some_of
from tablewright.prover.formulas import conjuncts, reads
from tablewright.prover.model import OVER, START, Budget, Edge, Lock, Model, Trail
from tablewright.prover.proof import Proof
from tablewright.prover.solving import limited
from tablewright.prover.stages.pairs import Pairs
from tablewright.prover.stages.relaxation import Relaxation


class Doubts:
    """Each method gives a sentence to follow another, or nothing if there is nothing to name."""

    def __init__(self, proof: Proof) -> None:
        self._proof = proof

    @cached_property
    def _arriving(self) -> list[list[Edge]]:
        return self._proof.model.arriving()

    @cached_property
    def _changers(self) -> dict[int, list[Edge]]:
        return self._proof.model.changers()

    def about_reaching(self, edges: Iterable[Edge]) -> str:
        """What is tested by these edges, and on the way back from them to any known play."""
        solution, pending = self._proof.solution, list(edges)
        seen, tested = set(pending), list[int]()
        for edge in pending:
            if edge in solution.dead:
                continue
            tested += reads(edge.guard)
            earlier = self._arriving[edge.source]
            if solution.found.keys().isdisjoint(earlier):
                pending += (way for way in earlier if way not in seen)
                seen.update(earlier)
        return self._turning_on(tested)

    def about_losing(self, lock: Lock) -> str:
        """What a good ending needs, and can no longer be had. Else what changed last."""
        lacking: list[int] = []
        with limited():
            lacking = self._lacking(self._onward(lock.trail))
        changes = [index for edge in lock.trail.edges() for index, _ in edge.updates]
        latest = [index for index in changes if index in lock.about][-1:]
        return self._turning_on(lacking) or self._turning_on([*dict(lock.edge.updates), *latest])

    def _onward(self, trail: Trail) -> Pairs:
        """What may still come about after a play."""
        whole, budget = self._proof.model, Budget(self._proof.steps // 4)
        now = zip(whole.variables, trail.values, strict=True)
        variables = [variable._replace(start=value) for variable, value in now]
        model = Model(variables, [[Edge(START, trail.point)], *whole.leaving[START + 1 :]])
        return Pairs(model, Relaxation(model, budget), budget)

    def _lacking(self, onward: Pairs) -> list[int]:
        """What the shut doors test, from the endings back to whatever would open those doors."""
        pending = [edge for edge in self._arriving[OVER] if not edge.stuck]
        if not onward.dead.issuperset(pending):
            return []
        seen, lacking = set(pending), list[int]()
        for edge in pending:
            if facts := onward.at[edge.source]:
                shut = (part for part in conjuncts(edge.guard) if not onward.narrow(part, facts))
                tested = [index for part in shut for index in reads(part) if self._is_earned(index)]
                earlier = [way for index in tested for way in self._changers.get(index, ())]
                lacking += tested
            else:
                earlier = self._arriving[edge.source]
            pending += (way for way in earlier if way not in seen)
            seen.update(earlier)
        return lacking

    def _is_earned(self, index: int) -> bool:
        """Not so a card that only another scenario sets out."""
        model = self._proof.model
        changers = self._changers.get(index, ())
        is_card = model.variables[index].key[0] == "named"
        return not is_card or any(edge.source in model.homes for edge in changers)

    def about_steps(self, edges: Iterable[Edge]) -> str:
        return self._turning_on(
            index for edge in edges for index in (*dict(edge.updates), *reads(edge.guard))
        )

    def _turning_on(self, variables: Iterable[int]) -> str:
        names = list(dict.fromkeys(self._names(dict.fromkeys(variables))))
        return f" It turns on {some_of(names)}." if names else ""

    def _names(self, variables: Iterable[int]) -> Iterator[str]:
        program = self._proof.program
        for index in variables:
            match self._proof.model.variables[index].key:
                case ("state" | "box", id_, *_):
                    yield program.state[id_].name
                case ("named" | "away" | "version", card, *_):
                    yield program.cards[card].name
                case ("held", key):
                    yield from (card.name for card, _ in self._proof.holders(key))
