"""Saved games: their state is kept by authored id, to outlast edits to the pack."""

from tablewright.engine.saves.document import SavedGame, blaming, read_save, write_save
from tablewright.engine.saves.file import require_replaceable

__all__ = ["SavedGame", "blaming", "read_save", "require_replaceable", "write_save"]
