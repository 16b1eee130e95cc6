"""Finds whose steps took something away, since one choice may set off many."""

from contextlib import suppress
from dataclasses import replace

from tablewright.engine import machine
from tablewright.engine.faults import RuleFault
from tablewright.engine.state import Observer, State
from tablewright.engine.story import StoryChoosing
from tablewright.program import ops
from tablewright.program.analysis import following_calls
from tablewright.search.needs import Clause, gap_of, topics_in
from tablewright.search.story import Storyline


def taker_of(story: Storyline, before: State, choice: int, clause: Clause | None) -> str:
    """The key of the card's steps, paragraph or scenario that undoes the clause after this choice.

    Empty if none does, or if a story's choice led to it, in the journal or by ending a quest.
    """
    if not clause:
        return ""
    state = before.clone()
    watch = _Watch(state, clause)
    state.settings = replace(state.settings, observer=watch)
    with suppress(RuleFault):
        machine.choose(state, choice)
    keys = reversed(watch.begun) if gap_of(clause, state) else ()
    key = next((one for one in keys if _may_undo(story, one, clause)), "")
    is_drawn = key in story.owners and story.owners[key].id not in story.quests
    is_chosen = before.pending is not None and isinstance(before.pending.asker, StoryChoosing)
    return key if is_drawn or not is_chosen else ""


class _Watch(Observer):
    def __init__(self, state: State, clause: Clause) -> None:
        self._state, self._clause = state, clause
        #: The routines that were begun while the clause still held.
        self.begun = [frame.routine.key for frame in state.stack[1:] if not gap_of(clause, state)]

    def began(self, key: str) -> None:
        if not gap_of(self._clause, self._state):
            self.begun.append(key)

    def entered(self, paragraph: str) -> None:
        self.began(f"journal.{paragraph}")


def _may_undo(story: Storyline, key: str, clause: Clause) -> bool:
    is_on_a_card = key in story.owners
    if not is_on_a_card and not key.startswith(("journal.", "scenarios.")):
        return False
    touched, topics = story.touched_by(key), topics_in(clause)
    if is_on_a_card and not topics.isdisjoint(story.lowered_by(key)):
        return True
    if is_on_a_card and not touched and any(topic[0] == "#" for topic in topics):
        # It names no card, yet may take whichever is held.
        steps = following_calls(story.program, *story.program.routine(key).footprint().blocks)
        return any(isinstance(op, ops.Act) and op.name in ("move", "destroy") for op in steps)
    return not touched.isdisjoint(topics)
