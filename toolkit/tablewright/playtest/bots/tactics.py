"""Answers the questions of an encounter, by playing the rest of it out in a few guesses."""

from contextlib import suppress
from random import Random

from tablewright.engine import machine
from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.state import Observer, Settings, State
from tablewright.playtest.bots.guessing import Guess
from tablewright.playtest.bots.looking import preferred, standing, take, worth_trying
from tablewright.program.measures import PERIL

_GUESSES, _MOST_GUESSES, _MOST_TRIED, _LONGEST = 3, 4, 8, 30
#: In points of `score`: to win a chance encounter, one that the story calls for, and the game.
_BY_CHANCE, _CALLED_FOR, _GAME = 10, 35, 200
#: For doing as the rules' `prefer` says, so that a few unlucky guesses do not put it off.
_PREFERRED = 1


class _Outcome(Observer):
    outcome = ""

    def met(self, card: str, outcome: str) -> None:
        self.outcome = self.outcome or outcome


def is_in_encounter(state: State) -> bool:
    resolving = {f"effects.{kind.resolved_by}" for kind in state.program.kinds.values()}
    return any(frame.routine.key in resolving for frame in state.stack)


def choose_tactically(guess: Guess, luck: int) -> int:
    state, random = guess(luck), Random(luck)
    options, usual = worth_trying(state), preferred(state, random)
    others = random.sample([n for n in options if n != usual], min(len(options), _MOST_TRIED) - 1)
    worths = dict.fromkeys((usual, *others), 0)
    for number in range(_MOST_GUESSES):
        if len(worths) == 1:
            break
        state = guess(luck + number) if number else state
        for option in worths:
            worths[option] += _worth(state.clone(), option, Random(luck + number))
        worths[usual] += _PREFERRED
        # Only those that do better than the usual option are tried again.
        worths = {n: worth for n, worth in worths.items() if n == usual or worth > worths[usual]}
    return max(worths, key=worths.__getitem__)


def peril(state: State) -> int:
    state.work = 0
    with suppress(RuleError):
        if measure := state.program.measures.get(PERIL):
            return int(state.evaluate(measure))
    return 0


def chance_of_winning(state: State) -> float:
    """For the encounter whose outcome is being asked."""
    wins = 0
    for number in range(_GUESSES):
        trial = state.clone()
        trial.settings = Settings(keep_log=False, observer=(ended := _Outcome()))
        trial.random = Random(state.random + number).getrandbits(64)
        trial.withdraw_question()
        with suppress(RuleFault):
            machine.run(trial)
        _play_out(trial, ended, Random(number))
        wins += ended.outcome == "won"
    return wins / _GUESSES


def _worth(state: State, option: int, luck: Random) -> int:
    assert state.pending is not None
    seat, ended = state.pending.seat, _Outcome()
    is_told = any(frame.routine.key.startswith("journal.") for frame in state.stack)
    state.settings = Settings(keep_log=False, observer=ended)
    take(state, option)
    _play_out(state, ended, luck)
    outcome, score = standing(state, seat)
    prize = (_CALLED_FOR if is_told else _BY_CHANCE) * (ended.outcome == "won")
    return _GAME * outcome + prize + score - peril(state)


def _play_out(state: State, ended: _Outcome, luck: Random) -> None:
    for _ in range(_LONGEST):
        if state.pending is None or ended.outcome:
            break
        take(state, preferred(state, luck))
