"""A whole save: the game as it stands, its last checkpoint, and the end of its log."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from tablewright.engine import machine
from tablewright.engine.faults import IllegalChoice
from tablewright.engine.saves.file import (
    content_as_text,
    content_in,
    damaged,
    read_content,
    refusal,
    write_content,
)
from tablewright.engine.saves.restoring import MisfitError
from tablewright.engine.saves.resuming import Resumption
from tablewright.engine.saves.saved_state import capture_state
from tablewright.engine.state import LogEntry, Settings, State
from tablewright.program.model import Program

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
    #: Whether that file holds something that this game no longer does.
    has_lost: bool = False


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
    write_content(path, _content_of(game))


def save_as_text(game: SavedGame) -> str:
    return content_as_text(_content_of(game))


def _content_of(game: SavedGame) -> dict[str, Any]:
    state, checkpoint = game.state, game.state.checkpoint
    entries, entry = list[LogEntry](), state.log
    while entry is not None and len(entries) < _LOG_ENTRIES_KEPT:
        entries.append(entry)
        entry = entry.previous
    marked = checkpoint.log if checkpoint else None
    return {
        "pack": state.program.written_title,
        "scenarios": sorted(state.program.scenarios),
        "players": len(state.players),
        # As text, because many programs that handle JSON round a number this long.
        "seed": str(game.seed),
        "choices": game.choices,
        "game": capture_state(state),
        "checkpoint": checkpoint and capture_state(checkpoint),
        "log": [entry[:-1] for entry in reversed(entries)],
        "logged_since_checkpoint": next(
            (count for count, entry in enumerate(entries) if entry is marked), len(entries)
        ),
    }


def read_save(path: Path, program: Program, settings: Settings) -> SavedGame:
    """The game, run up to its open choice."""
    return _resumed(read_content(path), path, program, settings)


def read_save_text(text: str, program: Program, settings: Settings) -> SavedGame:
    """The same, for a save that is in no file."""
    path = Path("game.json")
    return _resumed(content_in(text, path), path, program, settings)


def _resumed(
    content: dict[str, Any], path: Path, program: Program, settings: Settings
) -> SavedGame:
    is_foreign = content.get("pack") != program.written_title
    try:
        resumption = Resumption(program, content, may_adapt=not is_foreign)
        state, notes = resumption.state(), tuple(dict.fromkeys(resumption.notes))
        state.settings = settings
        if state.checkpoint:
            state.checkpoint.settings = settings
        machine.run(state)
        if is_foreign:
            notes += (f"This game was saved from '{content['pack']}'.",)
        return SavedGame(
            state, int(content["seed"]), int(content["choices"]), notes, path, resumption.has_lost
        )
    except MisfitError as misfit:
        if is_foreign:
            message = (
                f"This is a game of '{content.get('pack')}', not of '{program.written_title}'."
            )
            raise refusal(path, f"{message} {misfit.message}", "Name that pack.") from None
        raise refusal(path, misfit.message, misfit.hint) from None
    except _MALFORMED:
        raise damaged(path) from None
