"""What a question is about: the card or the action in whose course it is asked."""

from contextlib import suppress

from tablewright.engine.faults import RuleError
from tablewright.engine.state import Frame, State
from tablewright.engine.visibility import Reader, sees
from tablewright.program.routines import Action


def context_of(state: State, prompt: str) -> str:
    """Empty within a paragraph or an encounter, which is on show, or if the prompt says it."""
    assert state.pending is not None
    encounters = {kind.resolved_by for kind in state.program.kinds.values()}
    for frame in reversed(state.stack):
        section, _, id_ = frame.routine.key.partition(".")
        if section == "journal" or (section == "effects" and id_ in encounters):
            break
        if words := _words_for(state, frame, state.pending.seat):
            return "" if words.casefold() in prompt.casefold() else words
    return ""


def _words_for(state: State, frame: Frame, seat: int) -> str:
    key, reader = frame.routine.key, Reader(state, seat)
    action, card = state.program.abilities.get(key), frame.names.get("this", "")
    if card and not sees(state, seat, card):
        return ""
    # Another seat's action may be a secret.
    if isinstance(action, Action) and action.text and frame.names["you"] == f"@{seat}":
        # The label was written for the table as it stood before the action began.
        with suppress(RuleError):
            return reader.render(action.text, frame.names)
    return reader.name_of(card) if card and key.startswith("cards.") else ""
