"""The names in scope, and how the story's own steps are told apart from the rules'."""

from typing import Any

from tablewright.program import ops
from tablewright.prover.modelling.possible import A_PLAYER, one

#: By name: a Possible, or in the model a formula. One that is missing may be anything.
Names = dict[str, Any]
#: Among the names of the story's own steps: the sort of step that is naming cards just now.
STEP = "%step"
YOU = one(A_PLAYER)


def story_names(this: str | None = None) -> Names:
    return {"you": YOU, STEP: None} | ({"this": one(this)} if this else {})


def step_name(op: ops.Op) -> str | None:
    """None for a step that only tests the cards that it names."""
    if isinstance(op, ops.If) or (isinstance(op, ops.Loop) and op.how == "while"):
        return None
    if isinstance(op, ops.Call):
        return op.effect
    return f"%{op.name if isinstance(op, ops.Act) else type(op).__name__}"
