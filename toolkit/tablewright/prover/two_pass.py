"""Solves a campaign twice: for plays that are likely, and for all that the rules may allow.

A play counts only if it is likely, and "never" only if it holds of all. Between lies `undecided`.
"""

from collections.abc import Callable, Collection
from dataclasses import replace

from tablewright.prover.model import Budget, Lock, Model
from tablewright.prover.solving import Questions, Solution, Solver

_SHARE_TO_SUSPECT = 6


def solve_twice(
    model: Model,
    questions: Questions,
    budget: Budget,
    stages: Collection[str],
    is_real: Callable[[Lock], bool],
) -> tuple[Solution, Model]:
    """The solution, and the model of all that the rules may allow."""
    twins = {
        edge: replace(edge, guard=edge.loose_guard, likely=edge)
        for edge in model.edges()
        if edge.loose_guard is not None
    }
    likely = Solver(model, stages)
    plays = likely.settle(questions, budget.part(budget.left * 3 // 4) if twins else budget)
    if not twins:
        likely.find_locks(budget, is_real)
        return plays, model
    rest = {
        question: [twins.get(edge, edge) for edge in edges]
        for question, edges in questions.items()
        if not plays.trail(edges)
    }
    loose_model = model.with_edges(lambda edge: twins.get(edge, edge))
    loose = Solver(loose_model, set(stages) - {"enumeration", "guided"})
    solution = loose.settle(rest, budget)
    loose.find_locks(budget, is_real)
    solution.far_fetched = {edge.likely or edge: trail for edge, trail in solution.found.items()}
    solution.found, solution.unlikely = plays.found, plays.dead
    solution.dead |= {edge.likely for edge in solution.dead if edge.likely}
    if solution.doubtful == [] and not solution.locks:
        likely.find_locks(budget.part(budget.left // _SHARE_TO_SUSPECT), cleared=loose.tracked)
        solution.suspected += plays.locks
        solution.doubtful = plays.doubtful or []
    return solution, loose_model
