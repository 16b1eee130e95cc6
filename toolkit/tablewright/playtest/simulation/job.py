"""What to simulate, as plain data that can be sent to another process or machine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from tablewright.playtest.bots import RANDOM, STORY
from tablewright.playtest.simulation.holdings import ChoiceSite


@dataclass(frozen=True, slots=True)
class Version:
    """A pack, perhaps with some of its values changed."""

    path: Path
    changes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class SimulationJob:
    version: Version
    #: Another version, to play on the same seeds.
    baseline: Version | None
    scenario: str
    players: int
    seed: int
    #: They take the seats, or the teams, in turn, moving round by one with each game.
    bots: tuple[str, ...]
    #: Encounters to play alone, one to a game in turn, once the scenario has been set up.
    encounters: tuple[str, ...]
    #: A game that goes past this many choices is taken never to end.
    most_choices: int
    #: The rest is found by scouting. Each team's seats; a seat with no partner is a team of one.
    teams: tuple[tuple[int, ...], ...] = ()
    tiers: Mapping[str, int] = field(default_factory=dict)
    #: The choices in which a player picks a card to keep, and whether each is always among so many
    #: cards just dealt, as in "draw two and keep one". None is any choice of a card.
    picks: Mapping[ChoiceSite, bool] | None = field(default_factory=dict)

    @property
    def has_trials(self) -> bool:
        """Whether each game has a twin, in which chance makes some of the bots' picks."""
        return bool(self.picks) and set(self.bots) != {RANDOM} and not self.follows_story

    @property
    def has_teams(self) -> bool:
        return 1 < len(self.teams) < self.players

    def side_of(self, seat: int) -> int:
        """Its team's number from 0 or, with no teams, its own."""
        sides = (n for n, team in enumerate(self.teams) if seat in team and self.has_teams)
        return next(sides, seat - 1)

    @property
    def follows_story(self) -> bool:
        return STORY in self.bots and not self.encounters

    def seed_of(self, game: int) -> int:
        """Unrelated to its neighbours', so that runs with nearby seeds share no games."""
        return int.from_bytes(blake2b(b"%d game %d" % (self.seed, game), digest_size=6).digest())

    def bot_in(self, seat: int, game: int) -> str:
        # Each bot must meet every encounter, so they move round once all have been played.
        moves = game // max(len(self.encounters), 1)
        return self.bots[(self.side_of(seat) + moves) % len(self.bots)]
