"""A game in progress, with its words."""

import os
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from tablewright.engine import game as engine
from tablewright.engine.asking import is_bluff
from tablewright.engine.chance import MASK
from tablewright.engine.saves import SavedGame, blaming, write_save
from tablewright.engine.saves.document import save_as_text
from tablewright.engine.saves.file import keep_copy
from tablewright.engine.sealed_choices import sealed_so_far
from tablewright.engine.state import Result, Settings
from tablewright.engine.teams import team_of
from tablewright.engine.trial import start_trial
from tablewright.engine.trigger_bluffs import BLUFF
from tablewright.engine.view import Public, View, view_of
from tablewright.playtest.bots import bot_named, choice_of, luck_for
from tablewright.program.model import Program
from tablewright.table.playable import Playable


class PendingChoice(NamedTuple):
    #: From 1, or 0 for the outcome of a roll.
    seat: int
    prompt: str


class LogLine(NamedTuple):
    text: str
    #: story, choice, change, turn or event
    sort: str
    #: The paragraph being read, as `section.paragraph`, if any.
    paragraph: str


class GameInPlay:
    """Seats count from 1; seat 0 is an onlooker, who sees what all can. Options count from 0."""

    def __init__(self, playable: Playable, parts: SavedGame) -> None:
        self._playable, self._engine = playable, engine.Game.from_state(parts.state)
        self._seed, self._choices, self._notes = parts.seed, parts.choices, parts.notes
        self._logged, self._file = len(self._engine.entries()), parts.file
        self._has_lost = parts.has_lost
        self._public = Public()
        self._end_if_idle()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file. UsageError if another sort of file is there."""
        if self._has_lost and self._file and self._file.resolve() == Path(path).resolve():
            keep_copy(self._file)
        with blaming(self._file):
            write_save(Path(path), self._parts())

    def clone(self) -> Self:
        """A game that goes its own way from here. Keep one to undo."""
        twin = copy(self)
        twin._engine = self._engine.clone()
        return twin

    @property
    def players(self) -> int:
        return len(self._engine.state.players)

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose with this one, itself included."""
        return team_of(self._engine.state, self._checked(seat))

    @property
    def notes(self) -> tuple[str, ...]:
        """What a player should be told about the loading, such as a turn that starts again."""
        return self._notes

    @property
    def pending(self) -> PendingChoice | None:
        """The open choice, or None once the game is over."""
        pending = self._engine.pending
        with blaming(self._file):
            return PendingChoice(pending.seat, self._engine.prompt()) if pending else None

    @property
    def result(self) -> Result | None:
        """Once the game is over: its `ending`, and the seats of its `winners`."""
        return self._engine.result

    def options(self) -> list[str]:
        """What the open choice offers, as its seat reads it."""
        with blaming(self._file):
            return [option.label for option in self._engine.options()]

    def choose(self, option: int) -> None:
        """Take an option, and play on to the next choice.

        ValueError if there is no such option, and InputError for a fault in the pack's rules.
        Either leaves the game as it was.
        """
        self._choose(option, bluffing=())

    def _choose(self, option: int, bluffing: tuple[int, ...]) -> None:
        after = self._engine.clone()
        if bluffing != after.state.settings.bluffing:
            after.state.settings = replace(after.state.settings, bluffing=bluffing)
        with blaming(self._file):
            after.choose(option)
        self._logged += len(after.entries(since=self._engine.state.log))
        # The bots' luck follows from this count, which a bluff must not change.
        self._engine, self._choices = after, self._choices + (not is_bluffing(self))
        # The game that this was cloned from has it too, and may be kept for long.
        self._public.clear()
        self._public = Public()
        self._end_if_idle()

    def suggest(self, bot: str = "random") -> int:
        """The option that a bot would take."""
        pending = self._engine.pending
        if pending is None:
            raise engine.IllegalChoice("There is no choice to make.")
        luck = luck_for(self._seed, self._choices)
        with blaming(self._file):
            return choice_of(bot_named(bot), self._engine.state, luck)

    def view(self, seat: int = 0, *, pictured: bool = False) -> View:
        """The table as plain data, without what this seat cannot see.

        With `pictured`, it is arranged as for the studio, where the cards' faces are on show.
        """
        seat = self._checked(seat)
        with blaming(self._file):
            return view_of(self._engine, seat, pictured)

    def log(self, seat: int = 0, start: int = 0) -> list[LogLine]:
        """What has happened, oldest first, as this seat saw it. `start` lines are left off."""
        seat = self._checked(seat)
        lines, entry = list[LogLine](), self._engine.state.log
        while entry is not None and len(lines) < self._logged - start:
            sort, text, by_seat, paragraph, entry = entry
            text = self._playable.with_numbers(by_seat[seat] if by_seat else text, paragraph)
            lines.append(LogLine(text, sort, paragraph))
        return lines[::-1]

    def _parts(self, *, with_bluff: bool = False) -> SavedGame:
        game = self.clone()
        while is_bluffing(game) and (not with_bluff or _asking(game)[-1] == BLUFF):
            game.choose(0)
        return SavedGame(game._engine.state, self._seed, self._choices)

    def _checked(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat <= self.players:
            raise ValueError(f"The seats run from 1 to {self.players}, and 0 is an onlooker.")
        return seat

    def _end_if_idle(self) -> None:
        """A paragraph read outside any scenario has nothing to go back to."""
        state = self._engine.state
        if state.pending is None and state.result is None:
            state.result = Result("neutral")


def choose_with_bluffs(game: GameInPlay, option: int, seats: tuple[int, ...]) -> None:
    """Play stops, too, at a question that one of these seats would tell on itself by skipping."""
    game._choose(option, seats)


def shared_view(game: GameInPlay, seat: int, pictured: bool) -> View:
    """As `view`, but sooner where several seats look. It shares parts with theirs: only read it."""
    with blaming(game._file):
        return view_of(game._engine, game._checked(seat), pictured, game._public)


def is_bluffing(game: GameInPlay) -> bool:
    """Whether the open choice is such a question, which has only one answer."""
    return is_bluff(game._engine.state)


def is_still_sealed(earlier: GameInPlay, later: GameInPlay) -> bool:
    """Whether both are within one sealed choice, which has got further in the later."""
    before, after = (sealed_so_far(game._engine.state) for game in (earlier, later))
    return before is not None and after is not None and before < after


def set_going(
    program: Program,
    seating: tuple[str | None, int | None, int],
    paragraph: str | None,
    state: Mapping[str, object] | None,
    story: bool,
) -> SavedGame:
    """`seating` is the scenario, the number of players and the seed."""
    seating, settings = (*seating[:2], seating[2] & MASK), settings_for(story)
    if paragraph is None and not state:
        game = engine.Game(program, *seating, settings=settings)
    else:
        game = start_trial(program, seating, settings, paragraph, state or {})
    return SavedGame(game.state, seating[2], 0)


def scenario_of(game: GameInPlay) -> str:
    return game._engine.state.scenario


def log_length(game: GameInPlay) -> int:
    return game._logged


def asking_key(game: GameInPlay) -> str:
    """The key of the paragraph or other routine that waits. Empty at the end."""
    return [key for key in _asking(game) if key != BLUFF][-1] if game._engine.state.pending else ""


def _asking(game: GameInPlay) -> list[str]:
    return [frame.routine.key for frame in game._engine.state.stack]


def paragraphs_read(game: GameInPlay, start: int, most: int | None = None) -> tuple[str, ...]:
    """Those whose text is in the log from line `start` on, or the last `most` of them."""
    read, entry = list[str](), game._engine.state.log
    for _ in range(game._logged - start):
        if entry is None or len(read) == most:
            break
        if entry.sort == "story" and entry.paragraph:
            read.append(entry.paragraph)
        entry = entry.previous
    return tuple(reversed(read))


def save_of(game: GameInPlay, *, with_bluff: bool = False) -> str:
    """What `save` would write. `with_bluff`, it stands at a bluff instead of after it."""
    with blaming(game._file):
        return save_as_text(game._parts(with_bluff=with_bluff))


def settings_for(story: bool) -> Settings:
    return Settings(ask_chance=story, ask_encounters=story, tell_changes=True)
