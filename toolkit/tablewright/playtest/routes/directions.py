"""Tells a play in the game's own words, so that someone can follow it at the table."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tablewright.engine import machine
from tablewright.engine.asking import Offering
from tablewright.engine.faults import RuleFault
from tablewright.engine.game import Game
from tablewright.engine.state import LogEntry, Observer, Settings, State
from tablewright.engine.story import Meeting, Rolling, StoryChoosing
from tablewright.playtest.routes.shortening import Shortener
from tablewright.program import ops
from tablewright.program.model import Program
from tablewright.search.playing import Opening, set_up
from tablewright.search.story import Goal, Storyline
from tablewright.source.findings import Play, PlayStep

#: For finding out which dice and encounters may go any way.
_TRYING_STEPS = 600


class Direction(NamedTuple):
    """One line of a route: a paragraph to read, or something to do."""

    #: How many of the play's choices come before it.
    after: int
    #: What the log called the turn that it is in, if the game has turns.
    turn: str = ""
    step: PlayStep | None = None
    words: str = ""


class Telling(Observer):
    def __init__(self, program: Program, play: Play, goal: str | None = None) -> None:
        """It stops as the `goal` paragraph begins, if there is one."""
        self._play, self._goal = play, goal
        self._lines: list[Direction] = []
        #: By depth of the stack: the line of each paragraph that is being read.
        self._open: dict[int, int] = {}
        #: Those lines, in the order in which their paragraphs were left.
        self._left: list[int] = []
        #: The lines for dice and encounters that the story does not ask for.
        self._chancy: list[int] = []
        self._made, self._turn, self._has_arrived = 0, "", False
        self._logged: LogEntry | None = None
        settings = Settings(True, play.story, play.story, self)
        self._game = Game.from_state(set_up(program, Opening(*play[:3]), settings))
        with suppress(RuleFault):
            machine.run(self._game.state)
            for choice in play.choices:
                self._tell(choice)
                self._made += 1
                self._game.choose(choice)
        if not self._has_arrived:
            self._leave(0)
        if self._left:
            self._set_way(self._left[-1], None)

    def steps(self) -> tuple[PlayStep, ...]:
        return tuple(filter(None, (self._lines[number].step for number in self._left)))

    def directions(self) -> Iterator[Direction]:
        """Without passes, and without dice and encounters that may as well go any way."""
        goals = [Goal("read", step.at) for step in self.steps()]
        trial = Shortener(Storyline(self._game.program), self._play, goals, _TRYING_STEPS)
        for number, line in enumerate(self._lines):
            if number not in self._chancy or trial.matters(line.after):
                yield line

    def entered(self, paragraph: str) -> None:
        if not self._has_arrived:
            depth = len(self._game.state.stack)
            self._leave(depth)
            self._open[depth] = len(self._lines)
            forks = (ops.Decide, ops.If, ops.Roll, ops.Meet)
            is_fork = isinstance(self._game.program.paragraphs[paragraph].way[0], forks)
            self._add(step=PlayStep(paragraph, None if is_fork else 1))
            if paragraph == self._goal:
                self._leave(depth)
                self._has_arrived = True

    def took(self, way: int) -> None:
        if not self._has_arrived:
            self._set_way(self._open[len(self._game.state.stack)], way)

    def ending(self, state: State, ending: str) -> None:
        scenarios = state.program.scenarios
        won = scenarios[state.scenario]
        if ending == "victory" and won.next and not self._has_arrived:
            self._add(words=f"{won.title} is won. Go on to {scenarios[won.next].title}")

    def _set_way(self, number: int, way: int | None) -> None:
        line = self._lines[number]
        assert line.step is not None
        self._lines[number] = line._replace(step=line.step._replace(took=way))

    def _leave(self, depth: int) -> None:
        for level in sorted(self._open, reverse=True):
            if level >= depth:
                self._left.append(self._open.pop(level))

    def _tell(self, choice: int) -> None:
        game, pending = self._game, self._game.state.pending
        assert pending is not None
        asker, is_menu = pending.asker, isinstance(pending.asker, Offering)
        is_pass = is_menu and pending.answers[choice] is None
        if is_pass or isinstance(asker, StoryChoosing | Rolling) or self._has_arrived:
            return
        if not pending.seat or isinstance(asker, Meeting):
            self._chancy.append(len(self._lines))
        label = game.options()[choice].label
        if not is_menu:
            label = f"{game.prompt()} {label}"
        elif self._play.players > 1:
            label = f"{game.name_of(game.state.players[pending.seat - 1])}: {label}"
        self._add(words=" ".join(label.split()))

    def _add(self, step: PlayStep | None = None, words: str = "") -> None:
        turns = [entry.text for entry in self._game.entries(self._logged) if entry.sort == "turn"]
        self._logged, self._turn = self._game.state.log, turns[-1] if turns else self._turn
        self._lines.append(Direction(self._made, self._turn, step, words))
