"""Whether there is an object or an array at all, once it has become many variables."""

from collections.abc import Container
from dataclasses import replace

import networkx as nx

from tablewright.exchange.twine.code import StoryCode, literal
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    When,
    all_pieces,
    all_rewritten,
    code_of,
)
from tablewright.exchange.twine.shapes import BLANKS

#: The field that is true while there is one, and otherwise holds what stands in its place.
MADE = "is made"


def is_stand_in(value: StoryCode) -> bool:
    """Whether it may be held until there is an object or an array, as `null` and "none" are."""
    return value.form in BLANKS or (value.form == "value" and value.value is not True)


def with_presence(
    piece: Piece, held: Container[str], format: str, are_arrays: bool = False
) -> Piece:
    """With `MADE` in place of each of these that is asked after, and not looked into."""

    def changed(code: StoryCode, is_asked: bool) -> StoryCode:
        if code.form == "variable":
            is_held = is_asked and code.value in held
            return code._replace(value=f"{code.value}.{MADE}") if is_held else code
        if code.form == "is array" and are_arrays and code.parts[0].value in held:
            return StoryCode("==", None, (changed(code.parts[0], True), literal(True)), code.words)
        if code.form in ("==", "!="):
            is_asked = is_stand_in(code.parts[1]) and not code.value
        elif code.form in ("and", "or", "not"):
            is_asked = format != "harlowe" and (is_asked or code.form == "not")
        else:
            is_asked = code.form == "defined"
        return code._replace(parts=tuple(changed(part, is_asked) for part in code.parts))

    if isinstance(piece, When):
        return replace(piece, test=changed(piece.test, format != "harlowe"))
    return (
        replace(piece, value=changed(piece.value, False))
        if isinstance(piece, Assignment)
        else piece
    )


def without_idle_presence(passages: Passages) -> Passages:
    """One that nothing asks after stays only if its step does no more, lest a link be lost."""
    needs: nx.DiGraph[str] = nx.DiGraph()
    needs.add_node("")
    pieces = all_pieces(passages)
    for piece in pieces:
        taker = piece.name if isinstance(piece, Assignment) and piece.name.endswith(MADE) else ""
        read = (name for code in code_of(piece) for name in code.variables())
        needs.add_edges_from((taker, name) for name in read if name.endswith(MADE))
    steps = [piece for piece in pieces if isinstance(piece, Assignment)]
    doing = {(step.where, step.words) for step in steps if not step.name.endswith(MADE)}
    needs.add_edges_from(("", step.name) for step in steps if (step.where, step.words) not in doing)
    idle = {step.name for step in steps if step.name.endswith(MADE)} - nx.descendants(needs, "")
    if not idle:
        return passages
    return all_rewritten(
        passages, lambda p: [] if isinstance(p, Assignment) and p.name in idle else [p]
    )
