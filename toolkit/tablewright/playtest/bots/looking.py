"""Looking ahead in a guessed game, and judging where it has got to."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tablewright.engine import machine
from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.state import Observer, Result, State
from tablewright.engine.teams import team_of
from tablewright.program.measures import SCORE
from tablewright.program.model import Program
from tablewright.program.routines import Action
from tablewright.program.tree import constant_number

_LONGEST_ACTION = 16


class Standing(NamedTuple):
    #: 1 for a win, -1 for a loss, and otherwise 0.
    outcome: int
    #: Of the whole team.
    score: int


class TurnWatch(Observer):
    has_turned = False

    def began_turn(self, state: State) -> None:
        self.has_turned = True


def take(state: State, index: int) -> None:
    try:
        machine.choose(state, index)
    except RuleFault:
        # A guess may be a position that real play never comes to.
        state.pending, state.result = None, Result("neutral")


def worth_trying(state: State) -> Sequence[int]:
    """The open options, without any action whose `prefer` is a negative number."""
    assert state.pending is not None
    answers, shunned = state.pending.answers, _shunned(state.program)
    if not shunned:
        return range(len(answers))
    kept = [n for n, a in enumerate(answers) if not (type(a) is tuple and a and a[0] in shunned)]
    return kept or range(len(answers))


@lru_cache(maxsize=8)
def _shunned(program: Program) -> tuple[str, ...]:
    return tuple(
        key
        for key, ability in program.abilities.items()
        if isinstance(ability, Action) and ability.prefer
        if (constant_number(ability.prefer) or 0) < 0
    )


def preference(state: State, index: int) -> int:
    """The option's `prefer`. Declining scores 0."""
    assert state.pending is not None
    _, answers, asker = state.pending
    if answers[index] is None:
        return 0
    try:
        return asker.score(state, state.stack[-1].names, answers[index])
    except RuleError:
        return 0


def play_at_random(state: State, luck: Random, choices: int) -> None:
    for _ in range(choices):
        if state.pending is None:
            return
        take(state, luck.choice(worth_trying(state)))


def finish_action(state: State, luck: Random) -> None:
    """Play out the action in hand, so that its worth shows.

    Nobody makes a further play that `prefer` does not call for: plays at random would drown it.
    """
    for _ in range(_LONGEST_ACTION):
        if state.pending is None or not _is_acting(state):
            return
        take(state, preferred(state, luck))


def preferred(state: State, luck: Random, *, declines: bool | None = None) -> int:
    """One of the options whose `prefer` is highest.

    `declines` is whether to do nothing, if that is among them. It is the default under a `prefer`.
    """
    assert state.pending is not None
    _, answers, asker = state.pending
    options = worth_trying(state)
    declines = asker.has_scores if declines is None else declines
    if asker.has_scores or declines:
        ranks = [(preference(state, n), declines and answers[n] is None) for n in options]
        best = max(ranks)
        options = [n for n, rank in zip(options, ranks, strict=True) if rank == best]
    return luck.choice(options)


def _is_acting(state: State) -> bool:
    abilities = state.program.abilities
    return any(isinstance(abilities.get(frame.routine.key), Action) for frame in state.stack)


def standing(state: State, seat: int) -> Standing:
    result, program, outcome, score = state.result, state.program, 0, 0
    if result is not None and (result.winners or result.ending != "neutral"):
        outcome = 1 if seat in result.winners else -1
    if measure := program.measures.get(SCORE):
        for member in team_of(state, seat):
            state.work, names = 0, {"you": state.players[member - 1], "this": ""}
            with suppress(RuleError):
                score += state.evaluate(measure, names)
    return Standing(outcome, score)
