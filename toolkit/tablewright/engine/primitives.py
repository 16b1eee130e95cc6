"""What each primitive step does. It is given the state, its operation, and then its values.

A value that the author left out is None.
"""

from collections.abc import Callable
from typing import Any

from tablewright.engine import things
from tablewright.engine.chance import shuffled
from tablewright.engine.plane.steps import face, place, travel
from tablewright.engine.state import State
from tablewright.engine.tile_steps import claim, lay
from tablewright.program.ops import Act

Cards = tuple[str, ...]


def shuffle(state: State, _op: Act, zone: str) -> None:
    state.contents[zone] = shuffled(state, state.contents[zone])
    if observer := state.settings.observer:
        observer.shuffled(state, zone)
    for card in state.contents[zone]:
        if "@shown" in state.rows[card]:
            things.forget(state, card, "@shown")


def create(state: State, op: Act, original: str | Cards, to: str | None) -> str | Cards:
    originals = (original,) if isinstance(original, str) else original
    made = tuple([things.create(state, state.rows[card]["@card"]) for card in originals if card])
    if to is not None:
        things.move(state, op, made, to)
    return made[0] if isinstance(original, str) else made


def destroy(state: State, op: Act, cards: Cards) -> None:
    for card in filter(None, cards):
        things.move(state, op, (card,), "")
        things.update(state, card, {"@gone": True})


def reveal(state: State, _op: Act, cards: Cards, to: Cards | None) -> None:
    for card in filter(None, cards):
        shown = {*state.rows[card].get("@shown", ()), *(state.players if to is None else to)}
        things.update(state, card, {"@shown": tuple(sorted(shown))})


BEHAVIOURS: dict[str, Callable[..., Any]] = {
    does.__name__: does
    for does in (things.move, shuffle, create, destroy, reveal, place, travel, face, lay, claim)
}
