"""From a saved state's frames back to a stack, in a pack whose steps may have changed."""

from collections.abc import Collection

from tablewright.engine.saves.anchoring import anchor, arguments_of
from tablewright.engine.saves.saved_state import SavedState, outline_of
from tablewright.engine.state import Frame, State
from tablewright.program.routines import Effect


class ChangedRulesError(Exception):
    """The steps of a routine that was running are not what they were."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key = key


def restore_stack(state: State, stored: SavedState, movable: int) -> list[str]:
    """The lowest frames, this many, may have changed. Gives the keys of those that have."""
    now = {key: _outline(state, key) for key in stored["outlines"]}
    changed = {key for key, then in stored["outlines"].items() if now[key] != list(then)}
    # What has not begun is free to change, so long as it is given the same.
    unfit = {key for key in changed if now[key][:1] != [stored["outlines"][key][0]]}
    state.queue, state.held = (
        tuple(entry for entry in stored[name] if entry[0] not in unfit)
        for name in ("queue", "held")
    )
    frames, moved, saved = list[Frame](), list[str](), stored["stack"]
    for depth, (key, position, holding, names) in reversed(list(enumerate(saved))):
        if key not in changed or (not position and _can_begin(state, key, unfit, names)):
            code = state.runtime.routines[key]
            position = range(len(code.places) + 1).index(position)
            frames.insert(0, Frame(code, {**names}, holding, position))
            continue
        if depth >= movable or not frames:
            raise ChangedRulesError(key)
        # The frames between it and the turn may be ones that it no longer goes by.
        above = frames[: max(len(frames) - (len(saved) - movable) + 1, 1)] if now[key] else []
        for skipped, frame in enumerate(above):
            if found := anchor(state, key, position, names, frame):
                frames[:skipped] = found
                break
        else:
            # A routine that leads nowhere now is cut short, unless the whole game hangs on it.
            if not depth or (now[key] and not _has_turn(state, saved[:depth])):
                raise ChangedRulesError(key)
        moved.insert(0, key)
        if not now[key] and depth:
            changed.add(saved[depth - 1][0])
    state.stack += frames
    return moved


def _outline(state: State, key: str) -> list[str]:
    try:
        return outline_of(state.runtime, key)
    except KeyError:
        return []


def _can_begin(state: State, key: str, unfit: Collection[str], names: dict[str, object]) -> bool:
    effect = state.program.effects.get(key.removeprefix("effects."))
    if effect and effect.key == key:
        arguments_of(state, effect, names)
        return True
    return key not in unfit


def _has_turn(state: State, frames: Collection[tuple[str, ...]]) -> bool:
    running = (state.program.effects.get(key.removeprefix("effects.")) for key, *_ in frames)
    return any(isinstance(effect, Effect) and effect.checkpoint for effect in running)
