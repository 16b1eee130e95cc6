"""Looking ahead in a guessed game, and judging where it has got to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tablewright.engine import machine
from tablewright.engine.faults import Halt, RuleFault
from tablewright.engine.program import Program
from tablewright.engine.state import Result, State
from tablewright.language.fields import constant_number
from tablewright.language.rules import Action
from tablewright.pack.measures import SCORE

#: Makes a guess at the game from a seed.
Guess = Callable[[int], State]
#: Picks an option, from guesses and from its only source of chance.
Bot = Callable[[Guess, int], int]

_LONGEST_ACTION = 24


class Standing(NamedTuple):
    #: 1 for a win, -1 for a loss, and otherwise 0.
    outcome: int
    score: int


def take(state: State, index: int) -> None:
    assert state.pending is not None
    state.answer, state.pending = state.pending.answers[index], None
    try:
        machine.run(state)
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


def play_at_random(state: State, luck: Random, choices: int) -> None:
    """Make so many choices, and then finish the action in hand, so that its worth shows."""
    for made in range(choices + _LONGEST_ACTION):
        if state.pending is None or (made >= choices and not _is_acting(state)):
            return
        take(state, luck.choice(worth_trying(state)))


def _is_acting(state: State) -> bool:
    abilities = state.program.abilities
    return any(isinstance(abilities.get(frame.routine.key), Action) for frame in state.stack)


def standings(state: State) -> list[Standing]:
    """For each seat in order."""
    result, program = state.result, state.program
    is_decided = result is not None and (result.winners or result.ending != "neutral")
    scores = [0] * len(state.players)
    if measure := program.pack.measures.get(SCORE):
        state.work, score = 0, program.evaluators[measure.value]
        with suppress(Halt):
            scores = [score(state, {"you": player, "this": ""}) for player in state.players]
    return [
        Standing((1 if seat in result.winners else -1) if result and is_decided else 0, score)
        for seat, score in enumerate(scores, 1)
    ]
