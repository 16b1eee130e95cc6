"""Chance within a sum or a condition. It becomes a step of its own."""

from collections.abc import Iterator
from itertools import count

from tablewright.exchange.twine.code import (
    StoryCode,
    indexed,
    is_string,
    literal,
    operation,
    variable,
)
from tablewright.exchange.twine.folding import folded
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


def with_rolls(passages: Passages, format: str) -> Passages:
    own = count(1)
    return all_rewritten(passages, lambda piece: _rolled_first(piece, format, own))


def _rolled_first(piece: Piece, format: str, own: Iterator[int]) -> list[Piece]:
    if not isinstance(piece, Assignment | When):
        return [piece]
    whole = piece.test if isinstance(piece, When) else piece.value
    inner = list(whole.walk())[isinstance(piece, Assignment) and whole.form != "pick" :]
    if not any(code.form in (*CHANCES, "pick") for code in inner):
        return [piece]
    rolls: list[Piece] = []
    numbers, where = count(1), piece.where
    # Rolls share their variables, unless it matters which values each can have.
    is_shared = not any(
        code.form in ("unknown", "array", "pick")
        or (code.form == "+" and any(map(is_string, code.walk())))
        for code in whole.walk()
    )

    made: dict[object, StoryCode] = {}

    def once(code: StoryCode) -> StoryCode:
        """`$hp[random(2)] += 1` has come to name its roll twice."""
        if code.form not in (*CHANCES, "pick") or code.value is None:
            return rolled(code)
        if code.value not in made:
            made[code.value] = rolled(code)
        return made[code.value]

    def rolled(code: StoryCode) -> StoryCode:
        if code.form == "pick":
            size = folded(operation("length", *code.parts), format)
            ends = (
                (literal(1), size)
                if format == "harlowe"
                else (literal(0), operation("-", size, literal(1)))
            )
            roll = operation("random", *(folded(end, format) for end in ends))
            return indexed(code.parts[0], rolled(roll._replace(words=code.words)))._replace(
                words=code.words
            )
        if code.form not in CHANCES:
            return code
        if is_shared and all(part.form == "value" for part in code.parts):
            sort = {int: "number", str: "word", bool: "toss"}[type(code.parts[0].value)]
            name = f"rolled {sort} {next(numbers)}"
        else:
            name = f"own roll {next(own)}"
        rolls.append(Assignment(name, code, code.words, where))
        return variable(name)._replace(words=code.words)

    last = recoded(piece, once)
    return [*rolls, last]
