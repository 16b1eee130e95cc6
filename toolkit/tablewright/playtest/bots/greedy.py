"""Takes the option after which its seat's score is highest."""

from random import Random

from tablewright.playtest.bots.guessing import Guess
from tablewright.playtest.bots.looking import (
    Standing,
    finish_action,
    preference,
    standing,
    take,
    worth_trying,
)
from tablewright.playtest.bots.rounds import choose_for_round, goes_round, is_bid

_MOST_TRIED, _GUESSES = 40, 2


def choose_greedily(guess: Guess, luck: int) -> int:
    state = guess(luck)
    if guess.is_sealed or is_bid(state):
        return choose_for_round(guess, luck, _GUESSES)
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

    worths = {n: worth(n) for n in Random(luck).sample(options, min(len(options), _MOST_TRIED))}
    best = max(worths, key=worths.__getitem__)
    is_blind = len({stands for stands, _ in worths.values()}) == 1
    if is_blind and state.players[1:] and goes_round(state, best):
        return choose_for_round(guess, luck, _GUESSES)
    return best
