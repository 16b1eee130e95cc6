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
CHANCES = ("random", "either")


def by_number(
    number: StoryCode, first: int, arms: list[list[Piece]], where: Location
) -> list[Piece]:
    """The arm that a number names, counting from `first`. Halving keeps the nesting shallow."""
    if len(arms) == 1:
        return arms[0]
    half = (len(arms) + 1) // 2
    test = StoryCode("<=", None, (number, literal(first + half - 1)), number.words)
    lower = by_number(number, first, arms[:half], where)
    return [When(test, where, lower, by_number(number, first + half, arms[half:], where))]


def by_chance(arms: list[list[Piece]], where: Location) -> list[Piece]:
    """One of the arms, each as likely as the next."""
    roll = StoryCode("random", None, (literal(1), literal(len(arms))))
    return [Assignment(_ROLL, roll, _ROLL, where), *by_number(variable(_ROLL), 1, arms, where)]


def with_rolls(passages: Passages) -> Passages:
    return all_rewritten(passages, _rolled_first)


def _rolled_first(piece: Piece) -> list[Piece]:
    if not isinstance(piece, Assignment | When):
        return [piece]
    whole = piece.test if isinstance(piece, When) else piece.value
    inner = list(whole.walk())[isinstance(piece, Assignment) :]
    if not any(code.form in CHANCES for code in inner):
        return [piece]
    rolls: list[Piece] = []
    numbers, where = count(1), piece.where

    def rolled(code: StoryCode) -> StoryCode:
        if code.form not in CHANCES:
            return code
        sort = {int: "number", str: "word", bool: "toss"}[type(code.parts[0].value)]
        name = f"rolled {sort} {next(numbers)}"
        rolls.append(Assignment(name, code, code.words, where))
        return variable(name)._replace(words=code.words)

    last = recoded(piece, rolled)
    return [*rolls, last]
