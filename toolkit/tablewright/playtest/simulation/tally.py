"""Counts over many games. All are whole numbers, so the order of adding makes no difference."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablewright.engine.visibility import Reader
from tablewright.playtest.routes.itinerary import itinerary_of
from tablewright.playtest.simulation.effects import count_draws
from tablewright.playtest.simulation.holdings import GIVEN, card_of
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
        counts.update(("unannounced", at.path.name, at.line) for at in played.unannounced)
        counts.update(("cleared", id_) for id_ in notes.scenarios_won)
        counts.update(
            ("encounter", card_of(card), party, outcome or "lost")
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

    def add_spar(self, played: Played, job: SimulationJob, number: int) -> None:
        """A game of the job's first bot against random ones."""
        if played.state and played.state.result and not played.trouble:
            seats, winners = range(1, job.players + 1), played.state.result.winners
            won = any(job.bot_in(seat, number) == job.bots[0] for seat in winners if seat in seats)
            lead = job.players * won - sum(seat in winners for seat in seats)
            sums = {"spars": 1, "spars_won": won, "spar_lead": lead, "spar_squares": lead * lead}
            self.counts.update({(name,): int(amount) for name, amount in sums.items()})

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
        counts["winners",] += len(winners)
        counts["defeats",] += not winners and ending == "defeat"
        counts["tied",] += notes.is_contest and len(winners) == len(state.players) > 1
        counts["ending", ending, notes.ended_by] += 1
        for bot in dict.fromkeys(job.bot_in(seat, number) for seat in seats):
            counts["bot_played", bot] += 1
            counts["bot_won", bot] += any(job.bot_in(seat, number) == bot for seat in winners)
        lengths = {"turns": notes.turns, "paragraphs": notes.readings, "choices": played.choices}
        if job.encounters:
            lengths = {"choices": played.choices}
        counts.update(("length", *length) for length in lengths.items())
        people = state.players[: job.players]
        starter = job.side_of(people.index(notes.starter) + 1) if notes.starter in people else 0
        counts["started_elsewhere",] += starter > 0
        teams = job.teams if job.has_teams else ()
        sides = len(teams) or job.players
        places = [(job.side_of(seat) - starter) % sides + 1 for seat in winners]
        return {
            **{("seat", seat): int(seat in winners) for seat in seats},
            **{("team", team): int(team[0] in winners) for team in teams},
            **{("place", place): int(place in places) for place in range(1, sides + 1)},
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
        seen = set(map(card_of, notes.seen))
        self.counts.update(("seen", card) for card in seen)
        used = seen.intersection(map(card_of, notes.played(state)))
        self.counts.update(("used", card) for card in used)
        holdings = notes.holdings
        # Players who win or lose together are one piece of evidence, not several.
        are_as_one = len({player in winners for player in people}) == 1
        sides = {player: 0 if are_as_one else job.side_of(n) for n, player in enumerate(people, 1)}
        kept = [
            (card_of(copy), player, way)
            for copy, player, way in holdings.kept(notes.seen)
            if player in people and not ("#+" in copy and way == GIVEN)
        ]
        self.counts.update(("kept_by", card, way) for card, _, way in kept)
        keepers = {(card, sides[player], player in winners) for card, player, _ in kept}
        self.counts.update(("had", card) for card, _, _ in keepers)
        self.counts.update(("won", card) for card, _, has_won in keepers if has_won)
        count_draws(self.counts, (one for one in holdings.draws if one.player in people), winners)
        for pick in holdings.picks:
            card = card_of(pick.copy)
            self.counts.update(("offered", id_) for id_ in set(map(card_of, pick.offered)))
            self.counts["picked", card] += 1
            self.counts["pick_numbers", card] += pick.number
            self.counts["pick_squares", card] += pick.number**2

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
    #: Of the twin games, in which chance makes some of the picks.
    trials: Tally = field(default_factory=Tally)

    def merge(self, other: "Tallies") -> None:
        self.trials.merge(other.trials)
        self.own.merge(other.own)
        self.baseline.merge(other.baseline)
        self.differences.merge(other.differences)
