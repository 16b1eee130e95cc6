"""A balance report as plain data. This is the JSON that `simulate` prints."""

from typing import TypedDict

from tablewright.playtest.simulation.estimates import Estimate


class BalanceRow(TypedDict):
    id: str
    name: str
    #: Whether it is a share, from 0 to 1, and not an average.
    is_rate: bool
    estimate: Estimate


class Bar(TypedDict):
    low: int
    high: int
    games: int


class Length(TypedDict):
    #: turns, paragraphs or choices
    unit: str
    average: Estimate
    bars: list[Bar]


class CardRow(TypedDict):
    id: str
    name: str
    kind: str
    #: If its kind has several, it is compared only with the cards of this one.
    tier: int | None
    #: Of the games in which it turned up. None for a kind whose cards are never played.
    played: Estimate | None
    #: Of the picks in which it was on offer; and which of a player's picks took it, on average.
    pick_rate: Estimate | None
    pick_order: Estimate | None
    #: For the players who kept it.
    wins: Estimate | None
    #: What getting it adds to a player's chance of winning, beside the usual card.
    effect: Estimate | None
    #: How it came in the draws that show that: picked, dealt, drawn, earned or turned.
    way: str | None
    #: strong, weak or dead, if the games show it
    verdict: str | None


class EncounterRow(TypedDict):
    id: str
    name: str
    party: int
    won: Estimate
    escaped: Estimate


class ChapterRow(TypedDict):
    id: str
    name: str
    players: int
    #: Of the games that begin it, and of all games.
    won: Estimate
    through: Estimate
    #: Of those that begin it: not won, after the bot had lost its way. They show nothing of it.
    astray: Estimate
    #: In this chapter alone. None if the game has no turns, or no measure called `deaths`.
    turns: Estimate | None
    deaths: Estimate | None


class LossRow(TypedDict):
    scenario: str
    chapter: str
    players: int
    #: Where the players stood, or "" in a game with no map.
    place: str
    cause: str
    is_astray: bool
    #: Of all the games with this many players.
    share: Estimate


class Unused(TypedDict):
    """Ids, each with its name."""

    cards_never_seen: dict[str, str]
    cards_never_played: dict[str, str]
    encounters: dict[str, str]
    paragraphs: dict[str, str]


class MeasuredChange(TypedDict):
    name: str
    is_rate: bool
    before: Estimate
    after: Estimate
    difference: Estimate
    #: Whether chance is ruled out, given how many things were compared.
    is_clear: bool


class Comparison(TypedDict):
    before: str
    after: str
    baseline_finished: int
    #: The seeds on which both versions finished.
    pairs: int
    changes: list[MeasuredChange]


class SweepPoint(TypedDict):
    value: str
    games: int
    finished: int
    estimate: Estimate | None
    #: The seat that leads, if that is what is measured.
    about: str


class Sweep(TypedDict):
    path: str
    #: effect, lead or wins
    measure: str
    title: str
    points: list[SweepPoint]
    #: The values that may be the fairest. With one, it surely is.
    fairest: list[str]


class Unfinished(TypedDict):
    code: str
    message: str
    hint: str
    file: str
    line: int
    games: int
    seed: int
    #: The save's name in the output folder, and the option, from 1, that leads to the trouble.
    save: str | None
    option: int | None


class BalanceReport(TypedDict):
    title: str
    scenario: str
    players: int
    bots: list[str]
    seed: int
    #: What `--set` changed.
    changes: dict[str, str]
    games: int
    finished: int
    decisions: int
    seconds: float
    interrupted: bool
    #: What the games show beyond chance, in sentences.
    highlights: list[str]
    #: Why the games may not be a fair judge, in sentences.
    cautions: list[str]
    #: What a typical card, and the rarest, must be worth to be a highlight nine times in ten.
    least_effect: float | None
    least_rare_effect: float | None
    unfinished: list[Unfinished]
    seats: list[BalanceRow]
    teams: list[BalanceRow]
    #: Wins by place in the order of play, if the first seat does not always start.
    turn_order: list[BalanceRow]
    wins_by_bot: list[BalanceRow]
    length: Length
    endings: list[BalanceRow]
    scenarios: list[BalanceRow]
    #: Only where the `story` bot plays.
    chapters: list[ChapterRow]
    losses: list[LossRow]
    measures: list[BalanceRow]
    cards: list[CardRow]
    encounters: list[EncounterRow]
    paragraphs: list[BalanceRow]
    unused: Unused
    comparison: Comparison | None
    sweep: Sweep | None
