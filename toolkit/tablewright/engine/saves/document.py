"""A whole save: the game as it stands, its last checkpoint, and the end of its log."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tablewright.engine import machine
from tablewright.engine.compiler import runtime_of
from tablewright.engine.faults import IllegalChoice, RuleError
from tablewright.engine.saves.file import damaged, read_content, refusal, write_content
from tablewright.engine.saves.renames import Renames
from tablewright.engine.saves.restoring import (
    ChangedRulesError,
    MisfitError,
    hold_to_bounds,
    restore,
)
from tablewright.engine.saves.snapshot import take_snapshot
from tablewright.engine.state import LogEntry, Settings, State
from tablewright.program.model import Program
from tablewright.source import limits

_LOG_ENTRIES_KEPT = 60
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)


class SavedGame(NamedTuple):
    state: State
    seed: int
    #: How many choices have been made.
    choices: int
    #: What a player should be told about the loading.
    notes: tuple[str, ...] = ()
    #: The save that it was read from, if any.
    file: Path | None = None


@contextmanager
def blaming(file: Path | None) -> Iterator[None]:
    """A load cannot check every value that running steps hold. A wrong one shows in play."""
    try:
        yield
    except _MALFORMED as error:
        if file is None or isinstance(error, IllegalChoice):
            raise
        message = f"This save holds something that the rules cannot use ({type(error).__name__})."
        hint = "If neither it nor the pack has been edited, please report this."
        raise refusal(file, message, hint) from error


def write_save(path: Path, game: SavedGame) -> None:
    state, checkpoint = game.state, game.state.checkpoint
    entries, entry = list[LogEntry](), state.log
    while entry is not None and len(entries) < _LOG_ENTRIES_KEPT:
        entries.append(entry)
        entry = entry.previous
    marked = checkpoint.log if checkpoint else None
    content = {
        "pack": state.program.written_title,
        "players": len(state.players),
        # As text, because many programs that handle JSON round a number this long.
        "seed": str(game.seed),
        "choices": game.choices,
        "game": take_snapshot(state),
        "checkpoint": checkpoint and take_snapshot(checkpoint),
        "log": [entry[:-1] for entry in reversed(entries)],
        "logged_since_checkpoint": next(
            (count for count, entry in enumerate(entries) if entry is marked), len(entries)
        ),
    }
    write_content(path, content)


def read_save(path: Path, program: Program, settings: Settings) -> SavedGame:
    """The game, run up to its open choice."""
    content = read_content(path)
    is_foreign = content.get("pack") != program.written_title
    try:
        state, notes = _resume(program, content)
        state.settings = settings
        if state.checkpoint:
            state.checkpoint.settings = settings
        machine.run(state)
        if is_foreign:
            notes += (f"This game was saved from '{content['pack']}'.",)
        return SavedGame(state, int(content["seed"]), int(content["choices"]), notes, path)
    except MisfitError as misfit:
        if is_foreign:
            message = (
                f"This is a game of '{content.get('pack')}', not of '{program.written_title}'."
            )
            raise refusal(path, f"{message} {misfit.message}", "Name that pack.") from None
        raise refusal(path, misfit.message, misfit.hint) from None
    except _MALFORMED:
        raise damaged(path) from None


def _resume(program: Program, content: dict[str, Any]) -> tuple[State, tuple[str, ...]]:
    renames, log = Renames(program), list[LogEntry | None]([None])
    runtime = runtime_of(program)
    scripted = [len(scenario.scripted_seats) for scenario in program.scenarios.values()]
    if content["players"] not in range(1, limits.SEATS + max(scripted, default=0) + 1):
        raise ValueError("players")
    for sort, text, by_seat, paragraph in content["log"]:
        is_text = all(isinstance(one, str) for one in (sort, text, *by_seat, paragraph))
        if not is_text or len(by_seat) not in (0, content["players"] + 1):
            raise ValueError("log")
        log.append(LogEntry(sort, text, tuple(by_seat), renames.word(paragraph), log[-1]))

    def restored(part: str, entries_back: int) -> State:
        snapshot = renames.applied_to(content[part])
        state = restore(runtime, content["players"], snapshot, is_checkpoint=part == "checkpoint")
        state.log = log[-1 - entries_back]
        try:
            hold_to_bounds(state, snapshot)
        except RuleError as error:
            raise machine.fault_from(error, state) from None
        return state

    def checkpoint() -> State:
        return restored("checkpoint", content["logged_since_checkpoint"])

    try:
        state = restored("game", 0)
    except ChangedRulesError as changed:
        told = f"The steps of {changed.key} have changed since this game was saved"
        if content["checkpoint"]:
            with suppress(ChangedRulesError):
                state = checkpoint()
                is_story = state.stack[-1].routine.key.startswith("journal.")
                start = "paragraph" if is_story else "turn"
                return state, (f"{told}, so play goes back to the start of the {start}.",)
        hint = "Undo that edit to finish this game, or start a new one."
        raise MisfitError(f"{told}, and it has no earlier point to go back to.", hint) from None
    if content["checkpoint"]:
        with suppress(ChangedRulesError, MisfitError):
            state.checkpoint = checkpoint()
    if state.stack:
        state.withdraw_question()
    return state, ()
