"""Takes the option after which its seat's score is highest."""

from random import Random

from tablewright.engine.state import State
from tablewright.engine.steps.asking import Asking
from tablewright.playtest.bots.looking import (
    Guess,
    Standing,
    play_at_random,
    standings,
    take,
    worth_trying,
)

_MOST_TRIED = 40


def choose_greedily(guess: Guess, luck: int) -> int:
    state = guess(luck)
    assert state.pending is not None
    seat, options = state.pending.seat, worth_trying(state)

    def worth(index: int) -> tuple[Standing, int]:
        after = state.clone()
        take(after, index)
        # Every option meets the same luck, so that they differ only in themselves.
        play_at_random(after, Random(luck), 0)
        return standings(after)[seat - 1], _preference(state, index)

    return max(Random(luck).sample(options, min(len(options), _MOST_TRIED)), key=worth)


def _preference(state: State, index: int) -> int:
    """The option's `prefer`, which settles ties."""
    assert state.pending is not None
    _, answers, asker = state.pending
    if not isinstance(asker, Asking) or asker.score is None or answers[index] is None:
        return 0
    return asker.score(state, state.stack[-1].names, answers[index])
