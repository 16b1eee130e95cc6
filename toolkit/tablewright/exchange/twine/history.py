"""What a story asks about the way that its reader came: visits, and the page before."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from tablewright.exchange.twine.code import COMPARISONS, SEEN, VISITS, StoryCode, literal, variable
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    When,
    all_pieces,
    code_of,
    recoded,
    rewritten,
)
from tablewright.exchange.twine.script import Script

_NOW, _BEFORE = "this page", "last page"


def with_history(passages: Passages, pages: set[str], script: Script) -> Passages:
    """Each passage that is asked about keeps its own record."""
    codes = [code for piece in all_pieces(passages) for code in code_of(piece)]
    wholes = (StoryCode("all", None, (code.mapped(_unsummed),)) for code in codes)
    parts = [part for whole in wholes for part in whole.walk()]
    passages = _with_visits(passages, parts, script)
    copies = _copies_of_previous(all_pieces(passages))
    names = {name for part in parts if (name := _compared_with_previous(part, copies)) is not None}
    return _with_previous(passages, pages, names, copies, script) if names or copies else passages


def _unsummed(code: StoryCode) -> StoryCode:
    """Where a sum of visits is compared with a number, none need be counted past that number."""
    if code.form not in COMPARISONS or code.parts[0].form != "+":
        return code
    terms = code.parts[0].parts
    is_visits = all(term.form == "variable" and term.value.startswith(VISITS) for term in terms)
    return code._replace(parts=(*terms, code.parts[1])) if is_visits else code


def _with_visits(passages: Passages, parts: list[StoryCode], script: Script) -> Passages:
    # By variable: one more than any number that it is compared with.
    highest: dict[str, int | None] = {}
    for part in parts:
        for name in (p.value for p in part.parts if p.form == "variable"):
            if name.startswith((SEEN, VISITS)):
                other, before = part.parts[-1].value, highest.get(name, 1)
                is_compared = re.match("[<>=!]", part.form) and type(other) is int
                is_bounded = is_compared and before is not None
                highest[name] = max(before or 1, other + 1) if is_bounded else None
    passages = dict(passages)
    for name, most in highest.items():
        if (id_ := script.directory.find(name.partition(" ")[2])) in passages:
            count = StoryCode("+", None, (variable(name), literal(1)))
            count = count if most is None else StoryCode("min", None, (count, literal(most)))
            value = literal(True) if name.startswith(SEEN) else count
            where = script.directory.passages[id_].where
            passages[id_] = [Assignment(name, value, "", where), *passages[id_]]
    return passages


def _copies_of_previous(pieces: list[Piece]) -> set[str]:
    """The variables that are given the last page's name, and are only compared with names."""
    copies = {p.name for p in pieces if isinstance(p, Assignment) and p.value.form == "previous"}

    def misused(code: StoryCode) -> Iterator[str]:
        if code.form == "variable":
            yield code.value
        elif _compared_with_previous(code, copies) is None:
            yield from (name for part in code.parts for name in misused(part))

    codes = (code for piece in pieces for code in code_of(piece)) if copies else ()
    return copies - {name for code in codes for name in misused(code)}


def _compared_with_previous(code: StoryCode, copies: Container[str] = ()) -> str | None:
    if code.form not in ("==", "!="):
        return None
    if code.parts[0].form != "previous" and not (
        code.parts[0].form == "variable" and code.parts[0].value in copies
    ):
        return None
    other = code.parts[1]
    return (
        other.value
        if other.form == "value" and isinstance(other.value, str) and other.value
        else None
    )


def _with_previous(
    passages: Passages, pages: set[str], names: set[str], copies: set[str], script: Script
) -> Passages:
    """Only the pages that ask, or that are asked about, are told apart."""
    asked: list[StoryCode] = []

    def answered(code: StoryCode) -> StoryCode:
        if _compared_with_previous(code) is None:
            return code
        asked.append(code)
        return code._replace(parts=(variable(_BEFORE), code.parts[1]))

    def told(piece: Piece) -> list[Piece]:
        if (
            isinstance(piece, Assignment)
            and piece.value.form == "previous"
            and piece.name in copies
        ):
            asked.append(piece.value)
            return [replace(piece, value=variable(_BEFORE))]
        return [recoded(piece, answered)]

    result = dict(passages)
    for id_ in filter(pages.__contains__, passages):
        asked.clear()
        pieces = rewritten(passages[id_], told)
        passage = script.directory.passages[id_]
        name, where = literal(passage.name if asked or passage.name in names else ""), passage.where
        steps: list[Piece] = [Assignment(_BEFORE, variable(_NOW), "", where)] if asked else []
        if asked and script.format == "sugarcube":
            # To show a page again does not make it the one before.
            steps = [When(StoryCode("!=", None, (variable(_NOW), name)), where, steps)]
        result[id_] = [*steps, Assignment(_NOW, name, "", where), *pieces]
    return result
