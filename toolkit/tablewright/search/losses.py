"""Works out what a point of no return has cost."""

from collections.abc import Iterator, Sequence

from tablewright.search.evidence import StepTaken
from tablewright.search.gates import Gates
from tablewright.search.needs import Clause, gap_of
from tablewright.search.playing import Position
from tablewright.search.story import Goal


def what_is_lost(
    gates: Gates,
    before: Position,
    step: StepTaken,
    way: Sequence[tuple[StepTaken, Position]],
    later: Sequence[Position],
) -> tuple[Clause | None, tuple[str, ...]]:
    """A condition and the places that a `way` from before the step has, and none `later` does."""
    won = {goal for goal in step.goals if goal.sort == "win"}
    # What it took to win that chapter has served its turn.
    ends = (n + 1 for n, (taken, _) in enumerate(way) if not won.isdisjoint(taken.goals))
    # That the step itself cannot be taken again is no loss.
    steps = (taken for taken, _ in way[next(ends, 0) :] if not _is_alike(taken, step))
    needed = dict.fromkeys(clause for taken in steps for clause in _needs(gates, taken))
    vital = _vital(gates, before, way)
    lost = [c for c in needed if all(gap_of(c, one.state) for one in later)]
    lost.sort(key=lambda clause: clause not in vital)
    spent = [clause for clause in lost if not gap_of(clause, before.state)]
    spots = {place for position in later for place in position.spot}
    cut_off = {place: None for _, position in way for place in position.spot if place not in spots}
    return next(iter(spent or lost), None), tuple(cut_off)


def _vital(gates: Gates, start: Position, way: Sequence[tuple[StepTaken, Position]]) -> set[Clause]:
    """What the last step needs, what the steps that saw to that need, and so on back."""
    found: set[Clause] = set()
    line = [start, *(position for _, position in way)]
    for (step, after), before in zip(reversed(way), reversed(line[:-1]), strict=True):
        helps = any(gap_of(c, after.state) < gap_of(c, before.state) for c in found)
        if helps or not found or after.spot != before.spot:
            found.update(_needs(gates, step))
    return found


def _is_alike(one: StepTaken, other: StepTaken) -> bool:
    return any(goal.sort == "choice" and goal in other.goals for goal in one.goals)


def _needs(gates: Gates, step: StepTaken) -> Iterator[Clause]:
    for goal in (Goal("act", step.action), *step.goals):
        yield from gates.clauses.get(goal, ())
