"""A game at one choice, and the ways to come by one: a new deal, a save, or a witness."""

import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tablewright.api.playing import Game
from tablewright.engine.saves.file import read_other_json
from tablewright.pack.model import Pack
from tablewright.playtest.bots import BOTS, bot_named
from tablewright.source.findings import PlayStep, UsageError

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

    def __post_init__(self) -> None:
        for name in self.bots.values():
            bot_named(name)


class RecordedMove(NamedTuple):
    """A link in the record of play, which snapshots share with those before them."""

    option: int
    previous: "RecordedMove | None"


@dataclass(frozen=True)
class Snapshot:
    """Its game is never played on, only cloned, so keeping a snapshot is enough to undo."""

    game: Game
    pack: Pack
    options: SeatOptions
    #: Those that the rules do not play.
    seats: tuple[int, ...]
    #: None where it was not dealt here.
    seed: int | None = None
    #: By seat: how long the log was at its last choice.
    read: Mapping[int, int] = field(default_factory=dict)
    last_move: RecordedMove | None = field(default=None, repr=False, compare=False)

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

    def after(self, option: int) -> "Snapshot":
        game = self.game.clone()
        game.choose(option)
        return replace(self, game=game, last_move=RecordedMove(option, self.last_move))

    def record(self) -> list[int]:
        """The options taken since the game was dealt or loaded. They replay only on `pack`."""
        options, move = [], self.last_move
        while move:
            options.append(move.option)
            move = move.previous
        return options[::-1]

    def saved(self) -> bytes:
        with _scratch_file() as file:
            self.game.save(file)
            return file.read_bytes()

    def carried_to(self, pack: Pack) -> "Snapshot":
        """The same game under other files. InputError if they no longer fit it."""
        carried = from_bytes(pack, self.options, self.saved())
        lost = len(self.game.log()) - len(carried.game.log())
        read = {seat: max(lines - lost, 0) for seat, lines in self.read.items()}
        return replace(carried, seed=self.seed, read=read)


def deal(
    pack: Pack,
    options: SeatOptions,
    scenario: str | None = None,
    players: int | None = None,
    seed: int | None = None,
    paragraph: str | None = None,
    state: Mapping[str, str] | None = None,
) -> Snapshot:
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    game = Game.start(
        pack,
        scenario,
        players=players,
        seed=seed,
        paragraph=paragraph,
        state=state,
        story=options.story,
    )
    return Snapshot(game, pack, options, _seats_of(game), seed)


def from_file(pack: Pack, options: SeatOptions, file: Path) -> Snapshot:
    game = Game.load(pack, file, story=options.story)
    # All has been read but the paragraph in hand.
    log = game.log()
    told = [n for n, line in enumerate(log) if line.sort == "story" and log[-1].paragraph]
    read = dict.fromkeys(range(game.players + 1), told[-1] if told else len(log))
    return Snapshot(game, pack, options, _seats_of(game), read=read)


def from_bytes(pack: Pack, options: SeatOptions, content: bytes) -> Snapshot:
    with _scratch_file() as file:
        file.write_bytes(content)
        return from_file(pack, options, file)


def from_witness(pack: Pack, scenario: str | None, steps: Sequence[PlayStep]) -> Snapshot:
    """Standing at the last of these paragraphs, having taken the ways given out of the others."""
    from tablewright.api.routing import route, save_fault

    options, goal = SeatOptions(story=True), steps[-1].at
    witness = [*(step._asdict() for step in steps[:-1]), {"at": goal}]
    content = json.dumps({"scenario": scenario, "witness": witness})
    snapshot = from_bytes(pack, options, content.encode())
    choice = snapshot.game.view()["choice"]
    if choice is None or choice["paragraph"] or choice["seat"] == 0:
        return snapshot
    # The rules ask things between paragraphs that no witness records, so the prover plays it.
    with _scratch_file() as file, suppress(UsageError):
        if save_fault(pack, goal, file):
            return from_file(pack, options, file)
    found = route(pack, goal)
    return from_play(pack, found.play._asdict()) if found and found.play else snapshot


def from_play(pack: Pack, play: object) -> Snapshot:
    """Standing at the end of a `play`, as JSON gives it."""
    return from_bytes(pack, SeatOptions(story=True), json.dumps({"play": play}).encode())


def is_replay(file: Path) -> bool:
    """Whether a file that loads is a witness or a route, and no save."""
    return read_other_json(file) is not None


def _seats_of(game: Game) -> tuple[int, ...]:
    return tuple(player["seat"] for player in game.view()["players"] if not player["scripted"])


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="tablewright-") as folder:
        yield Path(folder) / "game.json"
