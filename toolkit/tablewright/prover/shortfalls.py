"""Says how far a count falls short of what is needed, and which parts of a status are missing."""

from collections.abc import Callable, Collection
from functools import cached_property

from tablewright.graphs.groups import some_of
from tablewright.program import types
from tablewright.prover.formulas import Formula, frees, make, reads, span_of, variable
from tablewright.prover.model import ASIDE, Budget, Edge, Outcome, Trail
from tablewright.prover.proof import Proof
from tablewright.prover.solving import limited
from tablewright.prover.stages.guided import Guide
from tablewright.prover.stages.relaxation import Relaxation

#: The parts of the proof's budget that all of this may take, and that one question may.
_SHARE, _SHARE_OF_ONE = 8, 40
_MOST_PARTS_WEIGHED = 12


class Shortfalls:
    def __init__(self, proof: Proof, givers: Callable[[int], list[str]]) -> None:
        """`givers` are the paragraphs at which play can change a variable."""
        self._proof, self._givers = proof, givers
        self._variables, self._budget = proof.model.variables, Budget(proof.steps // _SHARE)

    def of(self, test: Formula, points: Collection[int], here: str) -> str | None:
        """As in 'that takes 5, and no play has more than 4', if that can be proved."""
        asked = _at_least(test)
        if not asked or not self._is_count(asked[0]):
            return None
        amount, needed = asked
        if self._seek(make("<=", needed, amount), points) != "never":
            return None
        low, most, best = span_of(amount, self._proof.model.declared)[0], needed - 1, None
        while low < most:
            # The most that can be had is usually just short, so that is tried first.
            tried = most if most == needed - 1 else (low + most + 1) // 2
            outcome = self._seek(make("<=", tried, amount), points)
            if isinstance(outcome, Trail):
                low, best = tried, outcome
            elif outcome == "never":
                most = tried - 1
            else:
                break
        boxes = [index for index in reads(amount) if self._variables[index].key[0] == "box"]
        words = (
            f"that takes {needed}{' parts' * bool(boxes)}, and no play has more than {most}{here}"
        )
        if missing := self._missing(boxes, best, points):
            return f"{words}: {'; '.join(missing)}"
        givers = self._givers(reads(amount)[0]) if not boxes else []
        return words + (f" (see {some_of(givers, quote=chr(39))})" if givers else "")

    def _is_count(self, amount: Formula) -> bool:
        """Whether it is one number of the story's, or how many parts of one status are marked."""
        keys = {self._variables[index].key[:2] for index in reads(amount)}
        terms = tuple(map(variable, reads(amount)))
        if len(keys) != 1 or amount not in (terms[0], ("+", *terms)):
            return False
        sort, id_ = keys.pop()
        return sort == "box" or (
            sort == "state" and self._proof.program.state[id_].type == types.NUMBER
        )

    def _missing(self, boxes: list[int], best: Trail | None, points: Collection[int]) -> list[str]:
        """Why the best play lacks each part that it does."""
        if len(boxes) > _MOST_PARTS_WEIGHED:
            return []
        held = [index for index in boxes if best and best.values[index]]

        def is_never(*together: int) -> bool:
            return self._seek(make("and", *map(variable, together)), points) == "never"

        reasons = []
        for index in (index for index in boxes if index not in held):
            if not self._givers(index) and is_never(index):
                reasons.append(f"nothing that play can reach marks {self._part(index)}")
            elif is_never(index):
                reasons.append(f"{self._part(index)} cannot be had by then")
            elif rivals := [self._part(other) for other in held if is_never(index, other)]:
                reasons.append(f"{self._part(index)} cannot be had along with {rivals[0]}")
        return reasons

    def _part(self, index: int) -> str:
        givers = some_of(self._givers(index), quote="'")
        return f"part {self._variables[index].key[2]}" + (f" (from {givers})" if givers else "")

    def _seek(self, test: Formula, points: Collection[int]) -> Outcome:
        """A play that comes to any of these points with the test holding."""
        with limited():
            self._budget.spend(0)
            reach, reached = self._search
            probes = [Edge(point, ASIDE, test) for point in points if point in reached]
            budget = self._budget.part(self._proof.steps // _SHARE_OF_ONE)
            return reach(probes, budget) if probes else "never"
        return "undecided"

    @cached_property
    def _search(self) -> tuple[Callable[[list[Edge], Budget], Outcome], Collection[int]]:
        # Imported here, for a small story that is sound never needs the library behind it.
        from tablewright.prover.stages.exact import Exact

        model = self._proof.loose_model.without(self._proof.solution.dead)
        relaxed = Relaxation(model, self._budget)
        model = model.without(relaxed.dead)
        return Exact(model, relaxed, Guide(model, relaxed.order)).reach, relaxed.way_in


def _at_least(test: Formula) -> tuple[Formula, int] | None:
    """An amount, and the least that it must be for a test to hold."""
    if frees(test):
        return None
    match test:
        case ("<=", int(least), amount) | ("==", amount, int(least)):
            return amount, least
        case ("not", ("<=", amount, int(most))):
            return amount, most + 1
    return None
