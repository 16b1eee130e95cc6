"""Chance within a sum or a condition. It becomes a step of its own."""

from itertools import count

from tablewright.exchange.twine.code import StoryCode, literal, variable
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    When,
    all_rewritten,
    recoded,
)
from tablewright.source.findings import Location

_ROLL = "chance roll"
_CHANCES = ("random", "either")


def by_chance(arms: list[list[Piece]], where: Location) -> list[Piece]:
    """One of the arms, each as likely as the next."""

    def among(first: int, last: int) -> list[Piece]:
        if first == last:
            return arms[first - 1]
        middle = (first + last) // 2
        test = StoryCode("<=", None, (variable(_ROLL), literal(middle)))
        return [When(test, where, among(first, middle), among(middle + 1, last))]

    roll = StoryCode("random", None, (literal(1), literal(len(arms))))
    return [Assignment(_ROLL, roll, _ROLL, where), *among(1, len(arms))]


def with_rolls(passages: Passages) -> Passages:
    return all_rewritten(passages, _rolled_first)


def _rolled_first(piece: Piece) -> list[Piece]:
    if not isinstance(piece, Assignment | When):
        return [piece]
    whole = piece.test if isinstance(piece, When) else piece.value
    inner = list(whole.walk())[isinstance(piece, Assignment) :]
    if not any(code.form in _CHANCES for code in inner):
        return [piece]
    rolls: list[Piece] = []
    numbers, where = count(1), piece.where

    def rolled(code: StoryCode) -> StoryCode:
        if code.form not in _CHANCES:
            return code
        sort = {int: "number", str: "word", bool: "toss"}[type(code.parts[0].value)]
        name = f"rolled {sort} {next(numbers)}"
        rolls.append(Assignment(name, code, code.words, where))
        return variable(name)._replace(words=code.words)

    last = recoded(piece, rolled)
    return [*rolls, last]
