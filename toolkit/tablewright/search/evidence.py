"""The faults that a search can show, for others to put into words."""

from collections.abc import Hashable
from typing import NamedTuple

from tablewright.engine.asking import Offering
from tablewright.search.delays import Delay
from tablewright.search.needs import Clause
from tablewright.search.playing import PlayTrail, Position
from tablewright.search.story import Goal


class StepTaken(NamedTuple):
    """What one choice was, and did."""

    #: The key of the routine that asked, and of the action taken if it was one.
    asked_in: str
    action: str
    goals: tuple[Goal, ...]
    began_turn: bool
    is_pass: bool
    is_luck: bool
    #: What was chosen, or the action's card and targets.
    about: tuple[str, ...]

    @property
    def kind(self) -> Hashable:
        """Steps that are alike in this are told as one."""
        marks = (goal for goal in self.goals if goal.sort in ("choice", "portal", "win"))
        return self.action or self.asked_in, *marks

    @property
    def landmark(self) -> Goal | None:
        """The victory, choice or portal by which an author would know it."""
        done = {goal.sort: goal for goal in reversed(self.goals)}
        return done.get("win") or done.get("choice") or done.get("portal")


class NoReturn(NamedTuple):
    """A play whose last choice puts a goal out of reach, while play goes on."""

    trail: PlayTrail
    step: StepTaken
    goal: Goal
    #: What the goal needs and can no longer be had, and the places that can no longer be come to.
    lost: Clause | None
    cut_off: tuple[str, ...]
    #: The key of the routine that the step set off, if that is what took it.
    taker: str = ""
    #: If only time was lost: the number that keeps it, and how much the step took.
    delay: Delay | None = None


class FreeLoop(NamedTuple):
    """A play that goes twice round a loop which costs nothing, and raises a number each time."""

    trail: PlayTrail
    #: The key of the routine that pays, and the number's id.
    routine: str
    number: str


def step_between(before: Position, after: Position) -> StepTaken:
    assert before.state.pending is not None
    answer = before.state.pending.answers[after.trail.choice]
    is_action = (
        isinstance(answer, tuple) and answer[:1] and answer[0] in before.state.program.abilities
    )
    asked_in = before.state.stack[-1].routine.key
    is_pass = answer is None and isinstance(before.state.pending.asker, Offering)
    action = answer[0] if is_action else ""
    is_luck = not before.state.pending.seat
    values = (answer[1], *answer[2]) if is_action else (answer,)
    about = tuple([value for value in values if isinstance(value, str)])
    return StepTaken(
        asked_in, action, tuple(after.goals), after.began_turn, is_pass, is_luck, about
    )
