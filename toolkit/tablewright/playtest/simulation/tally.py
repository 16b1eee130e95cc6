"""Counts over many games. All are whole numbers, so the order of adding makes no difference."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablewright.engine.visibility import Reader
from tablewright.playtest.routes.itinerary import itinerary_of
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.playing import Played
from tablewright.source.findings import Finding

#: A figure's sort and its subject, as in ("seat", 1) or ("measure", "points").
Figure = tuple[str, Any]


class Trouble(NamedTuple):
    """One way of not finishing, with the first game that showed it."""

    game: int
    choices: int
    finding: Finding
    games: int


@dataclass(slots=True)
class Tally:
    #: Keyed by what is counted, and then by what it is counted for.
    counts: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    troubles: dict[tuple[Any, ...], Trouble] = field(default_factory=dict)

    def __getitem__(self, key: str | tuple[Any, ...]) -> int:
        return self.counts[key if isinstance(key, tuple) else (key,)]

    def under(self, name: str) -> dict[tuple[Any, ...], int]:
        return dict(sorted((key[1:], n) for key, n in self.counts.items() if key[0] == name))

    def merge(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        for trouble in other.troubles.values():
            self._add_trouble(trouble)

    def add_game(self, played: Played, job: SimulationJob, number: int) -> dict[Figure, int]:
        """Gives the game's figures, of which there are none if it did not finish."""
        counts, notes = self.counts, played.notes
        counts["games",] += 1
        counts["decisions",] += played.choices
        counts.update(("paragraph", id_) for id_ in notes.paragraphs)
        counts.update(("cleared", id_) for id_ in notes.scenarios_won)
        counts.update(
            ("encounter", _card_of(card), party, outcome or "lost")
            for card, party, outcome in notes.encounters
            if card and (outcome or not played.trouble)
        )
        if job.follows_story and played.state:
            self._add_chapters(played)
        if played.trouble:
            self._add_trouble(Trouble(number, played.choices, played.trouble, 1))
            return {}
        figures = self._add_result(played, job, number)
        self.add_figures(figures)
        self._add_cards(played, job)
        return figures

    def add_figures(self, figures: dict[Figure, int]) -> None:
        for figure, value in figures.items():
            self.counts["samples", *figure] += 1
            self.counts["sum", *figure] += value
            self.counts["squares", *figure] += value * value

    def _add_result(self, played: Played, job: SimulationJob, number: int) -> dict[Figure, int]:
        counts, notes, state = self.counts, played.notes, played.state
        assert state is not None
        assert state.result is not None
        ending, seats = state.result.ending, range(1, job.players + 1)
        # A seat that the rules play is part of the game, and no contestant.
        winners = [seat for seat in state.result.winners if seat in seats]
        counts["finished",] += 1
        counts["contested",] += 0 < len(winners) < len(seats)
        counts["ending", ending, notes.ended_by] += 1
        for bot in dict.fromkeys(job.bot_in(seat, number) for seat in seats):
            counts["bot_played", bot] += 1
            counts["bot_won", bot] += any(job.bot_in(seat, number) == bot for seat in winners)
        lengths = {"turns": notes.turns, "paragraphs": notes.readings, "choices": played.choices}
        if job.encounters:
            lengths = {"choices": played.choices}
        counts.update(("length", *length) for length in lengths.items())
        people = state.players[: job.players]
        skipped = people.index(notes.starter) if notes.starter in people else 0
        counts["started_elsewhere",] += skipped > 0
        places = [(seat - 1 - skipped) % job.players + 1 for seat in winners]
        return {
            **{("seat", seat): int(seat in winners) for seat in seats},
            **{("place", place): int(place in places) for place in seats},
            **{("length", unit): length for unit, length in lengths.items()},
            **{("measure", id_): total for id_, total in (played.measures or {}).items()},
        }

    def _add_chapters(self, played: Played) -> None:
        notes, state, dead = played.notes, played.state, 0
        assert state is not None
        last = state.scenario
        for id_ in dict.fromkeys((*notes.deaths, *notes.scenarios_won, last)):
            deaths = notes.deaths.get(id_, dead) - dead
            self.add_figures({("turns", id_): notes.turns_in[id_], ("deaths", id_): deaths})
            dead += deaths
        if last not in notes.scenarios_won:
            spot = itinerary_of(state.program).whereabouts.of(state)
            place = ", ".join(Reader(state, 0).name_of(one) for one in spot)
            ending = ("unfinished", "")
            if state.result and not played.trouble:
                ending = state.result.ending, notes.ended_by
            self.counts["astray", last] += played.is_astray
            self.counts["lost", last, place, *ending, played.is_astray] += 1

    def _add_cards(self, played: Played, job: SimulationJob) -> None:
        notes, state = played.notes, played.state
        assert state is not None
        assert state.result is not None
        winners = {f"@{seat}" for seat in state.result.winners}
        people = state.players[: job.players]
        seen = set(map(_card_of, notes.seen))
        self.counts.update(("seen", card) for card in seen)
        used = seen.intersection(map(_card_of, notes.played(state)))
        self.counts.update(("used", card) for card in used)
        # Players who win or lose together are one piece of evidence, not several.
        are_as_one = len({player in winners for player in people}) == 1
        holdings = {
            (_card_of(card), people[0] if are_as_one else player)
            for card, player in notes.had
            if player in people and "#+" not in card
        }
        self.counts.update(("had", card) for card, _ in holdings)
        self.counts.update(("won", card) for card, player in holdings if player in winners)

    def _add_trouble(self, trouble: Trouble) -> None:
        key = trouble.finding.code, trouble.finding.where[1:], trouble.finding.subjects
        if known := self.troubles.get(key):
            first = known if known.game < trouble.game else trouble
            trouble = first._replace(games=known.games + trouble.games)
        self.troubles[key] = trouble


@dataclass(slots=True)
class Tallies:
    own: Tally = field(default_factory=Tally)
    baseline: Tally = field(default_factory=Tally)
    #: Of each figure less the baseline's on the same seed, where both games finished.
    differences: Tally = field(default_factory=Tally)

    def merge(self, other: "Tallies") -> None:
        self.own.merge(other.own)
        self.baseline.merge(other.baseline)
        self.differences.merge(other.differences)


def _card_of(copy: str) -> str:
    return copy.partition("#")[0]
