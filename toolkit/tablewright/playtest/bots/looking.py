"""Looking ahead in a guessed game, and judging where it has got to."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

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

WON, LOST = float("inf"), float("-inf")
_LONGEST_ACTION = 24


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


def standings(state: State) -> list[float]:
    """By seat, from 1 at index 0: WON, LOST, or its score."""
    result, seats = state.result, range(1, len(state.players) + 1)
    if result and (result.winners or result.ending != "neutral"):
        return [WON if seat in result.winners else LOST for seat in seats]
    measures, program = state.program.pack.measures, state.program
    if SCORE not in measures:
        return [0.0 for _ in seats]
    state.work, score = 0, program.evaluators[measures[SCORE].value]
    try:
        return [score(state, {"you": player, "this": ""}) for player in state.players]
    except Halt:
        return [0.0 for _ in seats]
