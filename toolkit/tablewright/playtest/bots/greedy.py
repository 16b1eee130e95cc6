"""Takes the option after which its seat's score is highest."""

from random import Random

from tablewright.playtest.bots.looking import (
    Guess,
    Standing,
    finish_action,
    preference,
    standing,
    take,
    worth_trying,
)

_MOST_TRIED = 40


def choose_greedily(guess: Guess, luck: int) -> int:
    state = guess(luck)
    assert state.pending is not None
    seat, options = state.pending.seat, worth_trying(state)
    if len(options) == 1:
        return options[0]

    def worth(index: int) -> tuple[Standing, int]:
        after = state.clone()
        take(after, index)
        # Every option meets the same luck, so that they differ only in themselves.
        finish_action(after, Random(luck))
        return standing(after, seat), preference(state, index)

    return max(Random(luck).sample(options, min(len(options), _MOST_TRIED)), key=worth)
