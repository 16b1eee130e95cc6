"""A game at one choice, and the ways to come by one: a new deal, a save, or a witness."""

import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.api.playing import Game
from tablewright.api.routing import save_route
from tablewright.pack.model import Pack
from tablewright.playtest.bots import bot_named
from tablewright.source.findings import UsageError

_SEEDS = 1_000_000


@dataclass(frozen=True, slots=True)
class Manner:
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


@dataclass(frozen=True, slots=True)
class Moment:
    """Its game is never played on, only cloned, so keeping a moment is enough to undo."""

    game: Game
    pack: Pack
    manner: Manner
    #: None where it was not dealt here.
    seed: int | None = None
    #: By seat: how long the log was at its last choice.
    read: Mapping[int, int] = field(default_factory=dict)

    @property
    def people(self) -> list[int]:
        seats = (p["seat"] for p in self.game.view()["players"] if not p["scripted"])
        return [seat for seat in seats if seat not in self.manner.bots]

    @property
    def bot_to_move(self) -> str | None:
        pending = self.game.pending
        return self.manner.bots.get(pending.seat) if pending else None

    def after(self, option: int) -> "Moment":
        game = self.game.clone()
        game.choose(option)
        return replace(self, game=game)

    def saved(self) -> bytes:
        with _scratch_file() as file:
            self.game.save(file)
            return file.read_bytes()

    def carried_to(self, pack: Pack) -> "Moment":
        """The same game under other files. InputError if they no longer fit it."""
        game = loaded(pack, self.manner, self.saved()).game
        lost = len(self.game.log()) - len(game.log())
        read = {seat: max(lines - lost, 0) for seat, lines in self.read.items()}
        return replace(self, game=game, pack=pack, read=read)


def dealt(
    pack: Pack,
    manner: Manner,
    seating: tuple[str | None, int | None, int | None],
    paragraph: str | None,
    state: Mapping[str, str],
) -> Moment:
    """`seating` is the scenario, the number of players and the seed."""
    scenario, players, seed = seating
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    game = Game.start(
        pack,
        scenario,
        players=players,
        seed=seed,
        paragraph=paragraph,
        state=state,
        story=manner.story,
    )
    return Moment(game, pack, manner, seed)


def loaded(pack: Pack, manner: Manner, content: bytes) -> Moment:
    with _scratch_file() as file:
        file.write_bytes(content)
        game = Game.load(pack, file, story=manner.story)
    # All has been read but the paragraph in hand.
    log = game.log()
    told = [n for n, line in enumerate(log) if line.sort == "story" and log[-1].paragraph]
    read = dict.fromkeys(range(game.players + 1), told[-1] if told else len(log))
    return Moment(game, pack, manner, read=read)


def witnessed(pack: Pack, scenario: str | None, steps: Sequence[tuple[str, int | None]]) -> Moment:
    """Standing at the last of these paragraphs, having taken the ways given out of the others."""
    manner, goal = Manner(story=True), steps[-1][0]
    witness = [*({"at": at, "took": took} for at, took in steps[:-1]), {"at": goal}]
    moment = loaded(pack, manner, json.dumps({"scenario": scenario, "witness": witness}).encode())
    choice = moment.game.view()["choice"]
    if choice is None or choice["paragraph"] or choice["seat"] == 0:
        return moment
    # The rules ask things between paragraphs that no witness records, so the prover plays it.
    with _scratch_file() as file:
        for fault in (True, False):
            with suppress(UsageError):
                if save_route(pack, goal, file, fault=fault):
                    return loaded(pack, manner, file.read_bytes())
    return moment


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="tablewright-") as folder:
        yield Path(folder) / "game.json"
