"""A game in progress: what is asked, and making a choice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from tablewright.engine import machine
from tablewright.engine.chance import MASK
from tablewright.engine.compiler import runtime_of
from tablewright.engine.faults import IllegalChoice, RuleError, RuleFault
from tablewright.engine.stack import begin_scenario
from tablewright.engine.state import (
    Frame,
    LogEntry,
    Names,
    Option,
    Pending,
    Result,
    Settings,
    State,
)
from tablewright.engine.table import laid_table, scripted_seats
from tablewright.engine.visibility import Reader, Seat, sees
from tablewright.program.model import Program
from tablewright.program.ops import Block
from tablewright.program.routines import Routine
from tablewright.program.tree import Expression
from tablewright.source import limits
from tablewright.source.findings import Location, UsageError
from tablewright.source.spelling import suggest

__all__ = ["Game", "IllegalChoice", "OpenChoice", "Option", "Result", "RuleFault"]


@dataclass(frozen=True, slots=True)
class OpenChoice:
    #: From 1, or 0 for a roll of real dice.
    seat: int
    #: How many options there are.
    count: int


_open_choice = lru_cache(maxsize=1024)(OpenChoice)


class Game:
    def __init__(
        self,
        program: Program,
        scenario: str | None = None,
        players: int | None = None,
        seed: int = 0,
        *,
        opening: Block | None = None,
        dice: Sequence[str] = (),
        keep_log: bool = True,
        settings: Settings | None = None,
    ) -> None:
        """Set a game up, and play to its first choice. `opening` replaces the scenario's steps."""
        scenario, players = seating_for(program, scenario, players, needs_scenario=opening is None)
        runtime = runtime_of(program)
        seats = players + len(scripted_seats(program, scenario))
        try:
            self.state = laid_table(runtime, scenario, seats)
        except RuleError as error:
            raise machine.fault_from(error, State(runtime, scenario, ())) from None
        self.state.settings = settings or Settings(keep_log)
        self.state.random, self.state.dice = seed & MASK, tuple(map(str, dice))
        self._names: Names = {"you": self.state.players[0], "this": ""}
        if opening is None:
            begin_scenario(self.state)
            machine.run(self.state)
        else:
            self.run(opening)

    @classmethod
    def from_state(cls, state: State) -> Self:
        game = cls.__new__(cls)
        game.state, game._names = state, {"you": state.players[0], "this": ""}
        return game

    def clone(self) -> Self:
        twin = self.from_state(self.state.clone())
        stack = self.state.stack
        is_running = bool(stack) and stack[0].names is self._names
        twin._names = twin.state.stack[0].names if is_running else self._names.copy()
        return twin

    @property
    def program(self) -> Program:
        return self.state.program

    @property
    def pending(self) -> OpenChoice | None:
        pending = self.state.pending
        return pending and _open_choice(pending.seat, len(pending.answers))

    @property
    def result(self) -> Result | None:
        return self.state.result

    def prompt(self) -> str:
        state, pending = self.state, self.state.pending
        with self._faults_explained():
            return (
                pending.asker.prompt(state, state.stack[-1].names, pending.seat) if pending else ""
            )

    def options(self) -> list[Option]:
        """What the open choice offers, as its seat sees it."""
        pending = self.state.pending
        return self._described(pending, pending.answers) if pending else []

    def chosen(self) -> list[Option]:
        """What has been taken so far, where the open choice is one of several."""
        pending, stack = self.state.pending, self.state.stack
        return self._described(pending, pending.asker.chosen(stack[-1].names)) if pending else []

    def _described(self, pending: Pending, answers: tuple[Any, ...]) -> list[Option]:
        with self._faults_explained():
            describe, names = pending.asker.describe, self.state.stack[-1].names
            return [describe(self.state, names, pending.seat, answer) for answer in answers]

    def choose(self, index: int) -> None:
        """Take an option, counted from 0, and play on to the next choice."""
        state, pending = self.state, self.state.pending
        if pending is None:
            raise IllegalChoice("There is no choice to make.")
        if type(index) is not int or not 0 <= index < len(pending.answers):
            raise IllegalChoice(f"The options run from 0 to {len(pending.answers) - 1}.")
        state.answer, state.pending = pending.answers[index], None
        machine.run(state)

    def entries(self, since: LogEntry | None = None) -> list[LogEntry]:
        """The log, oldest first, from after `since`."""
        entries, entry = [], self.state.log
        while entry is not None and entry is not since:
            entries.append(entry)
            entry = entry.previous
        return entries[::-1]

    def log(self, seat: Seat = None) -> list[str]:
        return [
            e.by_seat[seat] if e.by_seat and seat is not None else e.text for e in self.entries()
        ]

    def sees(self, seat: Seat, thing: str) -> bool:
        return sees(self.state, seat, thing)

    def name_of(self, value: Any, seat: Seat = None) -> str:
        return Reader(self.state, seat).name_of(value)

    def evaluate(self, expression: Expression) -> Any:
        """Work out an expression, with the names that the opening gave."""
        self.state.work = 0
        with self._faults_explained():
            return self.state.evaluate(expression, self._names)

    def name(self, name: str, value: Any) -> None:
        """Add to the names that the opening gave."""
        self._names[name] = value

    def run(self, steps: Block) -> None:
        """Run further steps while nothing else is running, with the names that the opening gave."""
        state = self.state
        if state.stack or state.result:
            raise IllegalChoice("Steps can be run only while the game is idle.")
        where = steps[0].where if steps else Location(self.program.folder / "pack.yaml")
        code = state.runtime.compile(Routine(key="opening", where=where, do=steps))
        state.stack.append(Frame(code, self._names, False, 0))
        machine.run(state)

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            raise machine.fault_from(error, self.state) from None


def seating_for(
    program: Program, scenario: str | None, players: int | None, *, needs_scenario: bool
) -> tuple[str, int]:
    if players is not None and not 1 <= players <= limits.SEATS:
        raise UsageError(f"A game cannot have {players} players.", f"The limit is {limits.SEATS}.")
    if scenario is None and not program.scenarios:
        if needs_scenario:
            hint = "Add a journal, or a scenario under `scenarios`."
            raise UsageError(f"{program.title} has nothing to play.", hint)
        return "", players or 1
    if scenario is None:
        scenario = _first_scenario(program, players)
    if scenario not in program.scenarios:
        raise UsageError(
            f"There is no scenario called '{scenario}'.", suggest(scenario, program.scenarios)
        )
    allowed = program.scenarios[scenario].players
    if players is not None and not allowed.holds(players):
        message = f"'{scenario}' cannot be played by {players}."
        raise UsageError(message, f"Its number of players is {allowed}.")
    return scenario, players or allowed.low


def _first_scenario(program: Program, players: int | None) -> str:
    """The first that seats this many, taking the pack's own before those that it inherits."""

    def rank(id_: str) -> tuple[bool, bool]:
        scenario = program.scenarios[id_]
        return players is not None and not scenario.players.holds(players), not scenario.is_own

    return min(program.scenarios, key=rank)
