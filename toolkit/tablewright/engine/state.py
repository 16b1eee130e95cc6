"""All that a game in progress is, as plain data.

A thing is its id: `wolf#2` for a card, `@1` for a player, `vale.B3` for a space, `hand/@1` for
a zone, and "" for none. Rows and tuples are replaced and never changed, so a clone copies only
the few tables that hold them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tablewright.engine.catalog import Catalog
from tablewright.program.model import Row
from tablewright.program.ops import Choose, Cost, Op
from tablewright.program.routines import Routine
from tablewright.program.tree import Expression
from tablewright.source.findings import Location

Names = dict[str, Any]
#: Abilities that work just now, each as its key and its thing.
Listeners = tuple[tuple[str, str], ...]
#: An action's key, its card, and the value of each of its targets.
Move = tuple[str, str, tuple[Any, ...]]


class Site(NamedTuple):
    """Where a frame waits while a routine that it has started runs."""

    op: Op
    #: effect, script, paragraph, action, encounter or queued
    starts: str
    position: int


@dataclass(slots=True, eq=False)
class Code:
    """A compiled routine. A frame's `next` is one of its positions, which saves hold."""

    key: str
    #: Runs a frame from its position, until it is over or must wait.
    run: Callable[["State", "Frame"], object]
    #: Where the step at each position is written.
    places: list[Location]
    #: The first position of each operation.
    starts: dict[Op, int]
    sites: list[Site]
    #: For an effect: where its own steps begin, and where they are over.
    body: int = 0
    exit: int = 0


class Runtime(Catalog):
    """A program's catalog, with its code. That is compiled on first use, and games share it."""

    #: By key.
    routines: Mapping[str, Code]
    evaluators: Mapping[Expression, Callable[["State", Names], Any]]
    #: Whether a cost can be paid in full.
    payable: Mapping[Cost, Callable[["State", Names], bool]]
    #: Given its card and the call that it hears: the names for its steps, if it fires.
    triggers: Mapping[str, Callable[["State", str, Names], Names | None]]
    #: Given a player and its card, adds each way of taking it to a list.
    actions: Mapping[str, Callable[["State", str, str, list[Move]], None]]
    #: Given whether triggers are held, a player, its card and its targets, carries it out.
    takers: Mapping[str, Callable[..., object]]
    #: By key and field. Given its card and a thing: each verb and value that applies.
    modifiers: Mapping[tuple[str, str], Callable[["State", str, str], tuple[tuple[str, Any], ...]]]
    #: By field and verb. Given a thing and a value, makes the change within the field's bounds.
    writers: Mapping[tuple[str, str], Callable[["State", str, Any], None]]
    #: Compiles steps that are no part of the program, such as a test's.
    compile: Callable[[Routine], Code]
    #: By the file name and line of generated code: the routine and the step that it is for.
    origins: Mapping[tuple[str, int], tuple[str, Location]]
    #: The table before the first step, by scenario and number of players.
    openings: "dict[tuple[str, int], State]"


class Frame:
    __slots__ = ("holding", "names", "next", "routine")

    def __init__(self, routine: Code, names: Names, holding: bool, position: int) -> None:
        self.routine = routine
        self.next = position
        self.names = names
        #: Whether triggers must wait, because this runs within `together`.
        self.holding = holding


class Option(NamedTuple):
    label: str
    #: An action's or an option's id, or pass, done, yes or no.
    id: str | None = None
    #: The things or values that it is about. For a card's action, that card comes first.
    values: tuple[Any, ...] = ()


class Asker(Protocol):
    """Puts a choice into words. That is done only on request, so bots do not pay for it."""

    has_scores: bool
    #: The operation, if no other seat may learn the answer yet.
    sealed: Choose | None

    def score(self, state: "State", names: Names, answer: Any) -> int:
        """Its `prefer`."""

    def chosen(self, names: Names) -> tuple[Any, ...]: ...

    def prompt(self, state: "State", names: Names, seat: int) -> str: ...

    def describe(self, state: "State", names: Names, seat: int, answer: Any) -> Option: ...


class Pending(NamedTuple):
    #: From 1, or 0 for a roll of real dice.
    seat: int
    answers: tuple[Any, ...]
    asker: Asker


class Result(NamedTuple):
    #: victory, defeat or neutral; or, in a draft, stuck or unwritten.
    ending: str
    winners: tuple[int, ...] = ()


class LogEntry(NamedTuple):
    #: story, choice, change, turn or event
    sort: str
    text: str
    #: If the text names a hidden card: how it reads to onlookers, and then to each seat.
    by_seat: tuple[str, ...]
    paragraph: str
    previous: "LogEntry | None"


class Lasting(NamedTuple):
    """A modifier that a step made."""

    thing: str
    verb: str
    value: Any
    until: str | None


class Observer:
    """Is told what happens, in order to count it. It must change nothing."""

    def entered(self, paragraph: str) -> None:
        """A paragraph is about to be read."""

    def took(self, way: int) -> None:
        """It is left by this choice, branch, band or outcome, from 1. This may be told again."""

    def began(self, key: str) -> None:
        """A routine, such as a card's steps, is given a frame."""

    def began_turn(self, state: "State") -> None:
        """An effect that is a checkpoint begins."""

    def acted(self, state: "State", names: Names) -> None:
        """An action is taken: `you`, `this` and its targets."""

    def caused(self, card: str) -> None:
        """A card's ability calls an effect."""

    def moved(self, state: "State", card: str) -> None:
        """A card has come into a zone."""

    def shuffled(self, state: "State", zone: str) -> None:
        """A zone's cards have been put in a random order."""

    def drew(self, state: "State", answers: tuple[Any, ...]) -> None:
        """Chance has chosen `state.answer` from among these."""

    def facing(self, state: "State", card: str, player: str) -> None:
        """An encounter begins."""

    def met(self, card: str, outcome: str) -> None:
        """An encounter has ended."""

    def ending(self, state: "State", ending: str) -> None:
        """The top frame is about to end the game, or to win one scenario of several."""


@dataclass(frozen=True, slots=True)
class Settings:
    #: Whether the log and checkpoints are kept. Games between bots need neither.
    keep_log: bool = True
    #: Whether a person is asked for the outcome of each roll, or of each encounter.
    ask_chance: bool = False
    ask_encounters: bool = False
    observer: Observer | None = None
    #: Whether the log says what each paragraph does to the state.
    tell_changes: bool = False
    #: The seats that are asked though they can only decline, where skipping would tell on them.
    bluffing: tuple[int, ...] = ()


class State:
    __slots__ = (
        *("runtime", "program", "settings", "scenario", "players", "rows", "contents"),
        *("variables", "made", "stack", "random", "dice", "live", "arrivals", "lasting", "queue"),
        *("held", "history", "uses", "watched", "paragraph", "log", "checkpoint", "pending"),
        *("result", "answer", "work", "steps", "base", "reading"),
    )

    def __init__(self, runtime: Runtime, scenario: str, players: tuple[str, ...]) -> None:
        self.runtime, self.program = runtime, runtime.program
        self.settings = Settings()
        self.scenario = scenario
        self.players = players
        self.rows: dict[str, Row] = {"": {}}
        #: What each zone holds, the top card last, and what stands on each space.
        self.contents: dict[str, tuple[str, ...]] = {"": ()}
        self.variables: dict[str, Any] = {}
        #: Every card that `create` has made.
        self.made: tuple[str, ...] = ()
        self.stack: list[Frame] = []
        self.random = 0
        #: Outcomes supplied in advance, which chance uses up first.
        self.dice: tuple[str, ...] = ()
        #: The abilities that work just now, under what each listens for.
        self.live: dict[str, Listeners] = {}
        #: How many times a card's abilities have come into play, which gives them their order.
        self.arrivals = 0
        self.lasting: dict[str, tuple[Lasting, ...]] = {}
        #: Captured triggers, as (key, names): waiting for the action's end, or for `together`.
        self.queue: tuple[tuple[str, Names], ...] = ()
        self.held: tuple[tuple[str, Names], ...] = ()
        #: This turn's calls of the effects that `times` asks about, and uses of limited abilities.
        self.history: tuple[tuple[str, tuple[Any, ...]], ...] = ()
        self.uses: tuple[tuple[str, str], ...] = ()
        #: The `when` entries of state that have been read.
        self.watched: tuple[str, ...] = ()
        self.paragraph = ""
        self.log: LogEntry | None = None
        #: This state as the latest turn or paragraph began.
        self.checkpoint: State | None = None
        self.pending: Pending | None = None
        self.result: Result | None = None
        # The rest mean nothing while play waits, and are not saved.
        self.answer: Any = None
        #: The items of lists gone through, and the steps run, since the last choice.
        self.work = self.steps = 0
        #: How many frames lie under the effects that are running without any.
        self.base = 0
        self.reading: tuple[str, ...] = ()

    def clone(self) -> "State":
        twin = State.__new__(State)
        twin.runtime, twin.program, twin.settings = self.runtime, self.program, self.settings
        twin.scenario, twin.players, twin.made = self.scenario, self.players, self.made
        twin.random, twin.dice, twin.arrivals = self.random, self.dice, self.arrivals
        twin.queue, twin.held, twin.history = self.queue, self.held, self.history
        twin.uses, twin.watched, twin.paragraph = self.uses, self.watched, self.paragraph
        twin.log, twin.checkpoint, twin.result = self.log, self.checkpoint, self.result
        twin.pending, twin.answer, twin.reading = self.pending, self.answer, self.reading
        twin.work, twin.steps, twin.base = self.work, self.steps, self.base
        twin.rows, twin.contents = self.rows.copy(), self.contents.copy()
        twin.variables = self.variables.copy()
        twin.live, twin.lasting = self.live.copy(), self.lasting.copy()
        twin.stack = [Frame(f.routine, f.names.copy(), f.holding, f.next) for f in self.stack]
        return twin

    def evaluate(self, expression: Expression, names: Names | None = None) -> Any:
        evaluator = self.runtime.evaluators[expression]
        return evaluator(self, names or {"you": self.players[0], "this": ""})

    def mark_checkpoint(self) -> None:
        """Keep the state as it is, with the top frame not yet begun."""
        self.checkpoint = None
        if self.settings.keep_log:
            self.checkpoint = self.clone()

    def withdraw_question(self) -> None:
        """The top frame will put it again when it next runs."""
        self.pending = None
        self.stack[-1].next -= 1
