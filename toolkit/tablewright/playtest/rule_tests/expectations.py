"""The lines that say what must be true."""

from tablewright.pack.rule_tests.model import ScriptLine
from tablewright.playtest.rule_tests.describing import describe, situation
from tablewright.playtest.rule_tests.outcome import MismatchError
from tablewright.playtest.rule_tests.run import RuleTestRun, Wanted


def expect(run: RuleTestRun, line: ScriptLine) -> None:
    assert line.condition
    if not run.value_of(line.condition):
        sides = [
            f"{side.text} is {describe(run.game, run.value_of(side), with_place=True)}"
            for side in line.values
        ]
        raise MismatchError(line.condition.text, *(sides or ["it does not hold"]))


def asked(run: RuleTestRun, line: ScriptLine) -> None:
    assert line.seat
    seats, pending = run.seats(line.seat), run.game.pending
    if seats != ([pending.seat] if pending else []):
        raise run.mismatch(f"{_players(run, seats)} to be asked")


def ending(run: RuleTestRun, line: ScriptLine) -> None:
    result = run.game.result
    if line.word != (result.ending if result else "none"):
        expected = "go on" if line.word == "none" else f"end in {line.word}"
        raise MismatchError(f"the game to {expected}", situation(run.game))


def winners(run: RuleTestRun, line: ScriptLine) -> None:
    seats = sorted({seat for value in line.values for seat in run.seats(value)})
    result = run.game.result
    if result is None or seats != sorted(result.winners):
        expected = f"the game to be over, won by {_players(run, seats)}"
        raise MismatchError(expected, situation(run.game))


def sight(run: RuleTestRun, line: ScriptLine) -> None:
    assert line.seat
    game, is_seen, seats = run.game, line.verb == "seen", run.seats(line.seat)
    things, who = ", ".join(value.text for value in line.values), _players(run, seats)
    expected = f"{things} to be {'seen by' if is_seen else 'hidden from'} {who}"
    cards = [card for thing in run.wanted(line.values) for card in _copies(run, thing)]
    if not (cards and seats):
        raise MismatchError(expected, f"this names no {'player' if cards else 'card'}")
    for card in cards:
        if game.sees(seats[0], card) != is_seen:
            shown = describe(game, card, with_place=True)
            raise MismatchError(expected, f"{who} {'cannot' if is_seen else 'can'} see {shown}")


def at(run: RuleTestRun, line: ScriptLine) -> None:
    if (paragraph := run.game.state.paragraph) != line.word:
        actual = f"play is at {paragraph}" if paragraph else "no paragraph has been read"
        raise MismatchError(f"to be at {line.word}", actual)


def logged(run: RuleTestRun, line: ScriptLine) -> None:
    if not _lines_with(run, line.word):
        raise MismatchError(f"'{line.word}' in the log", "no line has that")


def not_logged(run: RuleTestRun, line: ScriptLine) -> None:
    if found := _lines_with(run, line.word):
        raise MismatchError(f"no '{line.word}' in the log", found[0])


def _lines_with(run: RuleTestRun, words: str) -> list[str]:
    words = " ".join(words.split())
    return [text for text in run.game.log() if words in " ".join(text.split())]


def _players(run: RuleTestRun, seats: list[int]) -> str:
    return ", ".join(run.game.name_of(f"@{seat}") for seat in seats) or "nobody"


def _copies(run: RuleTestRun, thing: Wanted) -> list[str]:
    """A card's id stands for all of its copies that are in a zone."""
    rows = run.game.state.rows.items()
    placed = [id_ for id_, row in rows if row.get("@zone") and run.matches(thing, id_)]
    return placed or [thing.value]
