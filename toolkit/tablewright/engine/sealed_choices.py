"""A choice that is sealed until everyone has made theirs: how far it has got, and guessing it."""

from random import Random
from typing import Any

from tablewright.engine.faults import RuleError
from tablewright.engine.state import Names, State
from tablewright.program import ops
from tablewright.program.types import blank_value, item_type


def sealed_choice(state: State) -> ops.Choose | None:
    """The open choice, if it is sealed."""
    return state.pending.asker.sealed if state.pending else None


def sealed_so_far(state: State) -> tuple[int, int] | None:
    """How many players have chosen, and how many picks the next has made. It only ever rises."""
    choice = sealed_choice(state)
    if choice is None or choice.seal is None:
        return None
    names = state.stack[-1].names
    return len(names[choice.seal.asked]), 0 if choice.how == "one" else len(names[choice.name])


def guess_sealed(state: State, luck: Random) -> None:
    """Make up every other player's answer, given or not, so that each seat chooses last."""
    choice = sealed_choice(state)
    if choice is None or choice.seal is None:
        return
    seal, names = choice.seal, state.stack[-1].names
    others = [player for player in names[seal.players] if player != names["you"]]
    guesses = {player: _guess(state, choice, names | {"you": player}, luck) for player in others}
    made = {player: answer for player, answer in guesses.items() if answer is not None}
    names[seal.waiting] = (names["you"],)
    names[seal.asked], names[seal.answers] = tuple(made), tuple(made.values())


def _guess(state: State, choice: ops.Choose, names: Names, luck: Random) -> Any:
    """At random, among those that `prefer` ranks highest. None if they have nothing to choose."""
    state.work = 0
    try:
        candidates = list(state.evaluate(choice.candidates, names))
        if not state.rows[names["you"]].get("@scripted"):
            luck.shuffle(candidates)
        if choice.prefer:
            candidates.sort(key=state.evaluate(choice.prefer, names), reverse=True)
        fewest = state.evaluate(choice.at_least, names) if choice.at_least else 0
        most = state.evaluate(choice.at_most, names) if choice.at_most else len(candidates)
    except RuleError:
        return None  # A guess may be a position that real play never comes to.
    if not candidates:
        return None
    if choice.how == "one":
        declines = choice.optional and not choice.prefer and not luck.randint(0, len(candidates))
        return blank_value(item_type(choice.candidates.type)) if declines else candidates[0]
    most = max(min(most, len(candidates)), 0)
    return tuple(candidates[: luck.randint(max(min(fewest, most), 0), most)])
