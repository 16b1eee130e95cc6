"""What a bot is given in place of the game.

Rules may seal a choice without saying so: each player in turn sets a field of their own, or lays
a card face down, and nothing tells the others. A seat's guesses then go back to the start of that
round, and make up what the seats before it chose.
"""

from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from tablewright.engine.determinize import Determinizer
from tablewright.engine.sealed_choices import sealed_choice
from tablewright.engine.state import Asker, Settings, State
from tablewright.engine.visibility import sees, sees_into
from tablewright.playtest.bots.looking import TurnWatch, preferred, take
from tablewright.program import analysis, ops
from tablewright.program.model import Program

_MOST_PROBED, _MOST_QUESTIONS = 6, 8


class Answer(NamedTuple):
    seat: int
    asker: Asker
    option: int


class SecretRound(NamedTuple):
    """Choices that nothing has announced yet, and the game as it stood before the first."""

    opening: State
    answers: tuple[Answer, ...]


class Guess:
    """Makes a guess at the game from a seed, for the seat that is to choose."""

    def __init__(self, state: State, so_far: SecretRound | None = None) -> None:
        assert state.pending is not None
        self._state, self._pending = state, state.pending
        seats = [answer.seat for answer in so_far.answers] if so_far else []
        is_next_round = self._pending.seat in seats and self._pending.seat != seats[-1]
        self.so_far = None if is_next_round else so_far

    def __call__(self, seed: int) -> State:
        return (self.so_far and self._replayed(self.so_far, seed)) or self._now.guess(seed)

    @property
    def is_sealed(self) -> bool:
        """Whether what comes of the choice depends on others' that this seat cannot know."""
        return bool(sealed_choice(self._state) or self.so_far) or self._is_secret

    def then(self, option: int) -> SecretRound | None:
        """What the next choice will follow on from, if this option is taken."""
        seat, options, asker = self._pending
        if not ((self.so_far or options[1:]) and self._is_secret):
            return None
        opening, answers = self.so_far or (self._state.clone(), ())
        return SecretRound(opening, (*answers, Answer(seat, asker, option)))

    @cached_property
    def _is_secret(self) -> bool:
        state = self._state
        if not state.players[1:] or sealed_choice(state):
            return False
        # Wording the log is slow, so it is compared last.
        opening = self.so_far.opening if self.so_far else state
        return all(_looks_the_same(state, opening, keep_log) for keep_log in (False, True))

    @cached_property
    def _now(self) -> Determinizer:
        return Determinizer(self._state, self._pending.seat)

    @cached_property
    def _at_opening(self) -> Determinizer:
        assert self.so_far is not None
        return Determinizer(self.so_far.opening, self._pending.seat)

    def _replayed(self, so_far: SecretRound, seed: int) -> State | None:
        """None if it does not come to the same question, as then the seat knows more than this."""
        state, luck, seat = self._at_opening.guess(seed), Random(~seed), self._pending.seat
        own = [answer.option for answer in so_far.answers if answer.seat == seat]
        for _ in range(_MOST_QUESTIONS * len(state.players)):
            if state.pending is None or (state.pending.seat == seat and not own):
                break
            is_own = state.pending.seat == seat
            count = len(state.pending.answers)
            take(state, own.pop(0) % count if is_own else preferred(state, luck, declines=False))
        return state if state.pending == self._pending else None


def _looks_the_same(state: State, opening: State, keep_log: bool) -> bool:
    """Whether the next seat is asked the same, and is told the same, whichever option is taken."""
    assert state.pending is not None
    seat, answers, asker = state.pending
    last, first = len(answers) - 1, None
    for option in {last * n // (_MOST_PROBED - 1) for n in range(_MOST_PROBED)}:
        if (after := _handed_on(state, option, keep_log)) is None:
            return False
        if after.stack[-1].routine is not opening.stack[-1].routine:
            return False  # Another part of the rules is asking, so this is no round.
        first = first or after
        assert after.pending is not None
        if after.pending != first.pending or _overheard(after) != _overheard(first):
            return False
        changed = (id_ for id_, row in after.rows.items() if row != first.rows.get(id_))
        if any(id_ != state.players[seat - 1] and sees(after, 0, id_) for id_ in changed):
            return False
        differing = {id_ for id_, now in after.variables.items() if now != first.variables[id_]}
        # State can keep one seat's secret only if the next seat's goes somewhere else.
        if differing and (after.pending.asker == asker or differing & _counters(state.program)):
            return False
    return True


def _handed_on(state: State, option: int, keep_log: bool) -> State | None:
    """The game when another seat is next asked, unless something is done in the open first."""
    assert state.pending is not None
    after, watch, luck = state.clone(), TurnWatch(), Random(option)
    after.settings, after.log = Settings(keep_log, observer=watch), None
    for _ in range(_MOST_QUESTIONS):
        take(after, option)
        moved = (id_ for id_, held in after.contents.items() if held != state.contents.get(id_, ()))
        if after.pending is None or watch.has_turned or any(_is_open(after, id_) for id_ in moved):
            return None
        if after.pending.seat != state.pending.seat:
            return after
        option = preferred(after, luck)
    return None


def _is_open(state: State, holder: str) -> bool:
    return "@rule" not in state.rows[holder] or sees_into(state, 0, holder)


def _overheard(state: State) -> list[str]:
    lines, entry = [], state.log
    while entry:
        lines.append(entry.by_seat[0] if entry.by_seat else entry.text)
        entry = entry.previous
    return lines


@lru_cache(maxsize=8)
def _counters(program: Program) -> set[str]:
    """The state that is added to or taken from, as a pile that everyone watches is."""
    steps = analysis.walk(*analysis.whole(program).blocks)
    return analysis.state_changed(
        op for op in steps if isinstance(op, ops.Assign) and op.verb != "set"
    )
