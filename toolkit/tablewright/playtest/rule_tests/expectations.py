"""The lines that say what must be true."""

from tablewright.pack.rule_tests.model import Line
from tablewright.playtest.rule_tests.describing import describe, situation
from tablewright.playtest.rule_tests.outcome import MismatchError
from tablewright.playtest.rule_tests.session import Session, Wanted


def expect(session: Session, line: Line) -> None:
    assert line.condition
    if not session.value_of(line.condition):
        sides = [
            f"{side.text} is {describe(session.game, session.value_of(side), with_place=True)}"
            for side in line.values
        ]
        raise MismatchError(line.condition.text, *(sides or ["it does not hold"]))


def asked(session: Session, line: Line) -> None:
    assert line.seat
    seats, pending = session.seats(line.seat), session.game.pending
    if seats != ([pending.seat] if pending else []):
        raise session.mismatch(f"{_players(session, seats)} to be asked")


def ending(session: Session, line: Line) -> None:
    result = session.game.result
    if line.word != (result.ending if result else "none"):
        expected = "go on" if line.word == "none" else f"end in {line.word}"
        raise MismatchError(f"the game to {expected}", situation(session.game))


def winners(session: Session, line: Line) -> None:
    seats = sorted({seat for value in line.values for seat in session.seats(value)})
    result = session.game.result
    if result is None or seats != sorted(result.winners):
        expected = f"the game to be over, won by {_players(session, seats)}"
        raise MismatchError(expected, situation(session.game))


def sight(session: Session, line: Line) -> None:
    assert line.seat
    game, is_seen, seats = session.game, line.verb == "seen", session.seats(line.seat)
    things, who = ", ".join(value.text for value in line.values), _players(session, seats)
    expected = f"{things} to be {'seen by' if is_seen else 'hidden from'} {who}"
    cards = [card for thing in session.wanted(line.values) for card in _copies(session, thing)]
    if not (cards and seats):
        raise MismatchError(expected, f"this names no {'player' if cards else 'card'}")
    for card in cards:
        if game.sees(seats[0], card) != is_seen:
            shown = describe(game, card, with_place=True)
            raise MismatchError(expected, f"{who} {'cannot' if is_seen else 'can'} see {shown}")


def at(session: Session, line: Line) -> None:
    if (paragraph := session.game.state.paragraph) != line.word:
        actual = f"play is at {paragraph}" if paragraph else "no paragraph has been read"
        raise MismatchError(f"to be at {line.word}", actual)


def logged(session: Session, line: Line) -> None:
    if not _lines_with(session, line.word):
        raise MismatchError(f"'{line.word}' in the log", "no line has that")


def not_logged(session: Session, line: Line) -> None:
    if found := _lines_with(session, line.word):
        raise MismatchError(f"no '{line.word}' in the log", found[0])


def _lines_with(session: Session, words: str) -> list[str]:
    words = " ".join(words.split())
    return [text for text in session.game.log() if words in " ".join(text.split())]


def _players(session: Session, seats: list[int]) -> str:
    return ", ".join(session.game.name_of(f"@{seat}") for seat in seats) or "nobody"


def _copies(session: Session, thing: Wanted) -> list[str]:
    """A card's id stands for all of its copies that are in a zone."""
    rows = session.game.state.rows.items()
    placed = [id_ for id_, row in rows if row.get("@zone") and session.matches(thing, id_)]
    return placed or [thing.value]
