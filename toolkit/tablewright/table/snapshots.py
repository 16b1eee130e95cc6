"""A game at one choice, and the ways to come by one: a new deal, or a save."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from tablewright.engine.saves import SavedGame
from tablewright.engine.saves.document import read_save_text
from tablewright.playtest.bots import BOTS, bot_named
from tablewright.table.game import (
    GameInPlay,
    choose_with_bluffs,
    is_bluffing,
    log_length,
    save_of,
    set_going,
    settings_for,
)
from tablewright.table.playable import Playable

BOT_NAMES = tuple(BOTS)
_SEEDS = 1_000_000


@dataclass(frozen=True, slots=True)
class SeatOptions:
    """How a game is played. A save holds none of this."""

    #: By seat.
    bots: Mapping[int, str] = field(default_factory=dict)
    #: Whether the outcome of each roll and encounter is a choice.
    story: bool = False
    #: Whether the screen goes from one person to the next with no hand-over.
    is_open: bool = False
    #: Whether it is open because each person has a screen of their own, and so still has secrets.
    is_apart: bool = False

    def __post_init__(self) -> None:
        for name in self.bots.values():
            bot_named(name)


# After each choice, both the kept game and the record of play ask for it.
_last_save = lru_cache(maxsize=1)(save_of)


class RecordedMove(NamedTuple):
    """A link in the record of play, which snapshots share with those before them."""

    option: int
    previous: "RecordedMove | None"


@dataclass(frozen=True)
class Snapshot:
    """Its game is never played on, only cloned, so keeping a snapshot is enough to undo."""

    game: GameInPlay
    playable: Playable
    options: SeatOptions
    #: Those that the rules do not play.
    seats: tuple[int, ...]
    #: None where it was not dealt here.
    seed: int | None = None
    #: By seat: how long the log was at its last choice.
    read: Mapping[int, int] = field(default_factory=dict)
    last_move: RecordedMove | None = field(default=None, repr=False, compare=False)
    #: The same for all that follow from one deal or one load.
    origin: str = field(default_factory=secrets.token_hex, repr=False, compare=False)

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.options.bots]

    @cached_property
    def seat_to_move(self) -> int | None:
        """0 for the outcome of a roll, and None once the game is over."""
        pending = self.game.pending
        return pending.seat if pending else None

    @property
    def bot_to_move(self) -> str | None:
        return self.options.bots.get(self.seat_to_move or 0)

    @property
    def is_bluff(self) -> bool:
        """Such a choice is in no record and no save, and undo passes over it."""
        return is_bluffing(self.game)

    def after(self, option: int, *, with_bluffs: bool = False) -> "Snapshot":
        """`with_bluffs`, people who hide cards from each other are asked even if they must pass."""
        game, people = self.game.clone(), tuple(self.people)
        hiding = people if len(people) > 1 and not self.options.is_open else ()
        # Apart, everyone is told whose choice it is, and so a bot must bluff too.
        hiding = self.seats if self.options.is_apart else hiding
        choose_with_bluffs(game, option, hiding if with_bluffs else ())
        move = self.last_move if self.is_bluff else RecordedMove(option, self.last_move)
        return replace(self, game=game, last_move=move)

    def record(self) -> list[int]:
        """The options taken since the game was dealt or loaded. They replay only on `playable`."""
        options, move = [], self.last_move
        while move:
            options.append(move.option)
            move = move.previous
        return options[::-1]

    def saved(self) -> str:
        return _last_save(self.game, with_bluff=self.options.is_apart)

    def carried_to(self, playable: Playable) -> "Snapshot":
        """The same game under other files. InputError if they no longer fit it."""
        carried = from_save(playable, self.options, self.saved())
        lost = log_length(self.game) - log_length(carried.game)
        read = {seat: max(lines - lost, 0) for seat, lines in self.read.items()}
        return replace(carried, seed=self.seed, read=read, origin=self.origin)


def deal(
    playable: Playable,
    options: SeatOptions,
    scenario: str | None = None,
    players: int | None = None,
    seed: int | None = None,
    paragraph: str | None = None,
    state: Mapping[str, str] | None = None,
) -> Snapshot:
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    parts = set_going(playable.program, (scenario, players, seed), paragraph, state, options.story)
    game = GameInPlay(playable, parts)
    return Snapshot(game, playable, options, _seats_of(game), seed)


def from_save(playable: Playable, options: SeatOptions, text: str, bluffing: int = 0) -> Snapshot:
    """If the save stands at a bluff by one of the first `bluffing` seats, so does the game."""
    settings = replace(settings_for(options.story), bluffing=tuple(range(1, bluffing + 1)))
    parts = read_save_text(text, playable.program, settings)
    return resumed(playable, options, parts)


def resumed(playable: Playable, options: SeatOptions, parts: SavedGame) -> Snapshot:
    game = GameInPlay(playable, parts)
    # All has been read but the paragraph in hand.
    log = game.log()
    told = [n for n, line in enumerate(log) if line.sort == "story" and log[-1].paragraph]
    read = dict.fromkeys(range(game.players + 1), told[-1] if told else len(log))
    return Snapshot(game, playable, options, _seats_of(game), read=read)


def _seats_of(game: GameInPlay) -> tuple[int, ...]:
    return tuple(player["seat"] for player in game.view()["players"] if not player["scripted"])
