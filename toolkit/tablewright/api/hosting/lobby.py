"""All the games of one host, and whom each link admits."""

import re
import secrets
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from filelock import FileLock, Timeout

from tablewright.api.hosting.bots import HOSTED_BOTS, BotPool
from tablewright.api.hosting.engine_lock import ENGINE
from tablewright.api.hosting.faces import all_faces
from tablewright.api.hosting.game import HostedGame, resumed_session, seating
from tablewright.api.hosting.links import Tokens, private_folder
from tablewright.api.hosting.screens import Screen
from tablewright.api.pictures import ScreenPictures
from tablewright.api.playing import playable_of
from tablewright.api.playtests.reading import read_playtest
from tablewright.api.rulebooks import rulebook_pdf
from tablewright.pack.model import Pack
from tablewright.source import limits
from tablewright.source.files import write_atomically
from tablewright.source.findings import InputError, Report, UsageError
from tablewright.source.work import Progress, unwatched
from tablewright.table.pages import drawing_once
from tablewright.table.rehearsal import rehearsal
from tablewright.table.session import Session
from tablewright.table.set_up import set_up_for
from tablewright.table.setting_up import bots_in, whole_in
from tablewright.table.snapshots import deal
from tablewright.text.glossary import Glossary
from tablewright.text.phrases import Phrases

_NAME = re.compile(r"game-([0-9]{1,9})\.json")


class Guest(NamedTuple):
    game: HostedGame
    #: 0 for an onlooker.
    seat: int


class Lobby:
    """Open games are in `hosted`, within `folder`. Closing one moves it up into `folder`."""

    def __init__(self, pack: Pack, folder: Path, progress: Progress = unwatched) -> None:
        self.playable, self.pictures = playable_of(pack), ScreenPictures(pack)
        built_in = self.playable.program.grammar().phrases.built_in
        #: The phrases of the host's own page, whatever the language of the games.
        self.in_english = Phrases(built_in, Glossary(), Report())
        #: The rulebook, as a PDF.
        self.rules = rulebook_pdf(pack, Report())
        self._screen = partial(
            Screen, pictures=self.pictures, drawing=drawing_once(), has_rules=bool(self.rules)
        )
        set_up_for(self.playable.program, None, None)
        self.folder, self._hosted = folder, folder / "hosted"
        self._tokens = Tokens()
        #: It admits the host.
        self.token = self._tokens.of("host", str(folder.resolve()))
        self._claim = _claimed(folder, self._tokens)
        self.faces = all_faces(pack, progress)
        # Or the first choices would wait for the rules to be compiled.
        all(rehearsal(self.playable))
        #: By name, oldest first. Like `guests`, it is replaced and never changed.
        self.games: dict[str, HostedGame] = {}
        #: By token.
        self.guests: dict[str, Guest] = {}
        #: The files of games that cannot go on, and why.
        self.misfits: dict[Path, Exception] = {}
        self._bots, self._lock = BotPool(self.playable), Lock()
        for _, file in _numbered(self._hosted):
            try:
                playtest = read_playtest(file, limits.FILE_BYTES)
                with ENGINE:
                    session = resumed_session(self.playable, playtest, file)
                self._admit(file, session)
            except (InputError, UsageError, OSError) as error:
                self.misfits[file] = error

    def is_host(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(errors="replace"), self.token.encode())

    def token_of(self, game: HostedGame, seat: int) -> str:
        return self._tokens.of("seat", game.file.name, game.play.id, seat)

    def make(self, answers: Mapping[str, str]) -> HostedGame:
        """From the answers to the table's set-up form."""
        bots = bots_in(answers)
        if unknown := set(bots.values()).difference(HOSTED_BOTS):
            raise UsageError(f"A hosted game has no bot called '{min(unknown)}'.")
        # A guest who has the pack could try every short seed, and so learn the whole deal.
        seed = secrets.randbits(63) if (given := whole_in(answers, "seed")) is None else given
        scenario, players = answers.get("scenario") or None, whole_in(answers, "players")
        with self._lock:
            if len(self.games) >= limits.HOSTED_GAMES:
                message = f"A host holds at most {limits.HOSTED_GAMES} games."
                raise UsageError(message, "Close one first.")
            with ENGINE:
                session = Session(deal(self.playable, seating(bots), scenario, players, seed))
                text = session.recorder.text(self.playable)
            taken = (number for one in (self.folder, self._hosted) for number, _ in _numbered(one))
            file = self._hosted / f"game-{max(taken, default=0) + 1}.json"
            write_atomically(file, text)
            return self._admit(file, session)

    def close_game(self, name: str) -> None:
        """Its links stop working, and its record stays."""
        with self._lock:
            if game := self.games.get(name):
                game.close()
                self.games = {key: one for key, one in self.games.items() if one is not game}
                self.guests = {key: one for key, one in self.guests.items() if one.game is not game}
                kept = self.folder / game.file.name
                game.file.rename(
                    kept.with_stem(f"{name}-{game.play.id}") if kept.exists() else kept
                )

    def close(self) -> None:
        for game in self.games.values():
            game.close()
        self._bots.close()
        self._claim.release()

    def _admit(self, file: Path, session: Session) -> HostedGame:
        game = HostedGame(file, session, self._screen, self._bots)
        seats = {self.token_of(game, seat): Guest(game, seat) for seat in game.screens}
        self.games, self.guests = self.games | {file.stem: game}, self.guests | seats
        game.open()
        return game


def _claimed(folder: Path, tokens: Tokens) -> FileLock:
    name = tokens.of("lock", str(folder.resolve()))
    claim = FileLock(private_folder() / f"{name}.lock", thread_local=False)
    try:
        claim.acquire(blocking=False)
    except Timeout:
        hint = "Stop that one, or keep these games elsewhere with -o."
        raise UsageError(f"Another host is keeping its games in '{folder}'.", hint) from None
    return claim


def _numbered(folder: Path) -> list[tuple[int, Path]]:
    named = ((_NAME.fullmatch(file.name), file) for file in folder.glob("game-*.json"))
    return sorted((int(match[1]), file) for match, file in named if match)
