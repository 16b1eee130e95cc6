"""Lowers a pack to a program. Sugar ends here: nothing that plays or proves learns of it."""

from tablewright.lowering.packs import program_of
from tablewright.lowering.steps import lower_steps

__all__ = ["lower_steps", "program_of"]
