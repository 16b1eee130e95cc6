"""Judges a choice that pays off only when the other seats have made theirs, such as a bid."""

from functools import partial
from random import Random

from tablewright.engine.asking import Deciding
from tablewright.engine.sealed_choices import sealed_so_far
from tablewright.engine.selections import Sharing
from tablewright.engine.state import Asker, Settings, State
from tablewright.playtest.bots.guessing import Guess
from tablewright.playtest.bots.looking import (
    Standing,
    TurnWatch,
    finish_action,
    play_at_random,
    preference,
    preferred,
    standing,
    take,
    worth_trying,
)

_MOST_TRIED, _QUESTIONS_A_SEAT = 40, 6
#: A bid that is too high shows only in a guess where it wins.
_MORE_FOR_SEALED_BIDS = 4
#: How many choices it looks on for a bid to be settled, and how many at a time.
_FARTHEST, _STRIDE = 80, 4


def choose_for_round(guess: Guess, luck: int, guesses: int, beyond: int = 0) -> int:
    """Every option meets so many guesses, then the worse half is dropped, and so on.

    Each is played to the end of the round, and `beyond` choices more, so that the first seat to
    choose sees as far as the last.
    """
    random, start = Random(luck), guess(luck)
    options = worth_trying(start)
    if guess.is_sealed and is_bid(start):
        guesses *= _MORE_FOR_SEALED_BIDS
    tried = random.sample(options, min(len(options), _MOST_TRIED))
    totals = {option: (0, 0, preference(start, option)) for option in tried}
    while len(totals) > 1:
        left = list(totals)
        trials = [_trial(guess, left, random.getrandbits(64), beyond) for _ in range(guesses)]
        for trial in trials:
            for option, (outcome, score) in zip(left, trial, strict=True):
                outcomes, scores, liking = totals[option]
                totals[option] = outcomes + outcome, scores + score, liking
        left.sort(key=totals.__getitem__, reverse=True)
        is_settled = len(set(trials[0])) > 1 and all(trial == trials[0] for trial in trials)
        kept = 1 if is_settled else (len(left) + 1) // 2
        totals = {option: totals[option] for option in left[:kept]}
    return next(iter(totals))


def is_bid(state: State) -> bool:
    """Whether a number is asked for, in a game with others."""
    assert state.pending is not None
    _, answers, asker = state.pending
    is_number = all(answer is None or type(answer) is int for answer in answers)
    return is_number and bool(state.players[1:]) and not isinstance(asker, Deciding | Sharing)


def goes_round(state: State, option: int) -> bool:
    """Whether the same question is then put to another seat, in the same turn."""
    assert state.pending is not None
    after, watch = state.clone(), TurnWatch()
    after.settings = Settings(keep_log=False, observer=watch)
    take(after, option)
    if after.pending is None or watch.has_turned:
        return False
    return after.pending.asker == state.pending.asker and after.pending.seat != state.pending.seat


def _trial(guess: Guess, options: list[int], seed: int, beyond: int) -> list[Standing]:
    start = guess(seed)
    assert start.pending is not None
    seat = start.pending.seat
    ends = [(start.clone(), Random(seed + 1)) for _ in options]
    for option, (state, luck) in zip(options, ends, strict=True):
        _play_round(state, option, guess, luck)
        play_at_random(state, luck, beyond)
        finish_action(state, luck)
    standings = [standing(state, seat) for state, _ in ends]
    for _ in range(_FARTHEST // _STRIDE if is_bid(start) else 0):
        if len(set(standings)) > 1:
            break
        for state, luck in ends:
            play_at_random(state, luck, _STRIDE)
        standings = [standing(state, seat) for state, _ in ends]
    return standings


def _play_round(state: State, option: int, guess: Guess, luck: Random) -> None:
    """Until a turn begins, or a question comes back to a seat that has answered it."""
    assert state.pending is not None
    state.settings = Settings(keep_log=False, observer=(watch := TurnWatch()))
    earlier = guess.so_far.answers if guess.so_far else ()
    asked: list[tuple[int, Asker]] = [(answer.seat, answer.asker) for answer in earlier]
    first = state.pending.asker
    for _ in range(_QUESTIONS_A_SEAT * len(state.players)):
        asked.append((state.pending.seat, state.pending.asker))
        take(state, option)
        if state.pending is None or watch.has_turned:
            return
        question = state.pending.seat, state.pending.asker
        if question in asked and question != asked[-1]:
            return
        if state.pending.asker == first and sealed_so_far(state) == (0, 0):
            return
        if guess.is_sealed or not is_bid(state):
            option = preferred(state, luck, declines=not guess.is_sealed)
        else:
            option = max(_lowest_first(state)[:2], key=partial(_if_all_then_pass, state))


def _lowest_first(state: State) -> list[int]:
    """A bid's options: to pass, the least raise, and so on."""
    assert state.pending is not None
    answers = state.pending.answers
    return sorted(range(len(answers)), key=lambda n: (answers[n] is not None, answers[n]))


def _if_all_then_pass(state: State, option: int) -> Standing:
    assert state.pending is not None
    (seat, _, asker), after = state.pending, state.clone()
    after.settings = Settings(keep_log=False)
    take(after, option)
    for _ in state.players[1:]:
        if after.pending and after.pending.asker == asker and is_bid(after):
            take(after, _lowest_first(after)[0])
    return standing(after, seat)
