"""All that a game in progress is, as plain data.

A thing is its id: `wolf#2` for a card, `@1` for a player, `vale.B3` for a space, `hand/@1` for
a zone, and "" for none. Rows and tuples are replaced and never changed, so a clone copies only
the few tables that hold them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from tablewright.source.findings import Location

if TYPE_CHECKING:
    from tablewright.engine.program import Program

#: An author's field is under its name, and one that the engine keeps under `@name`.
Row = dict[str, Any]
Names = dict[str, Any]
Evaluator = Callable[["State", Names], Any]
Instruction = Callable[["State", "Frame"], None]


@dataclass(slots=True, eq=False)
class Routine:
    #: `effects.draw`, `journal.ferry.landing`, `cards.wolf.1`...
    key: str
    code: list[Instruction]
    #: Where each instruction's step is written.
    places: list[Location]
    #: Says what the steps are, so that a save can tell whether they have changed.
    outline: Callable[[], str]
    #: The first instruction that has anything to do in this pack.
    start: int = 0
    #: For an effect: where its own steps begin, and where they are over.
    body: int = 0
    exit: int = 0


class Frame:
    __slots__ = ("holding", "names", "next", "routine")

    def __init__(self, routine: Routine, names: Names, holding: bool) -> None:
        self.routine = routine
        self.next = routine.start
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

    def prompt(self, state: "State", frame: Frame, seat: int) -> str: ...

    def describe(self, state: "State", frame: Frame, seat: int, answer: Any) -> Option: ...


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

    def began_turn(self, state: "State") -> None:
        """An effect that is a checkpoint begins."""

    def acted(self, state: "State", names: Names) -> None:
        """An action is taken: `you`, `this` and its targets."""

    def caused(self, card: str) -> None:
        """A card's ability calls an effect."""

    def moved(self, state: "State", card: str) -> None:
        """A card has come into a zone."""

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


class State:
    __slots__ = (
        "answer",
        "arrivals",
        "checkpoint",
        "contents",
        "dice",
        "held",
        "history",
        "lasting",
        "live",
        "log",
        "made",
        "paragraph",
        "pending",
        "players",
        "program",
        "queue",
        "random",
        "reading",
        "result",
        "rows",
        "scenario",
        "settings",
        "stack",
        "uses",
        "variables",
        "watched",
        "work",
    )

    def __init__(self, program: "Program", scenario: str, players: tuple[str, ...]) -> None:
        self.program = program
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
        #: The abilities that work just now, as (key, thing), under what each listens for.
        self.live: dict[str, tuple[tuple[str, str], ...]] = {}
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
        # These three mean nothing between instructions, and are not saved.
        self.answer: Any = None
        self.work = 0
        self.reading: tuple[str, ...] = ()

    def clone(self) -> "State":
        twin = State.__new__(State)
        for name in State.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.rows = self.rows.copy()
        twin.contents = self.contents.copy()
        twin.variables = self.variables.copy()
        twin.live = self.live.copy()
        twin.lasting = self.lasting.copy()
        twin.stack = []
        for frame in self.stack:
            copy = Frame(frame.routine, frame.names.copy(), frame.holding)
            copy.next = frame.next
            twin.stack.append(copy)
        return twin

    def mark_checkpoint(self) -> None:
        """Keep the state as it is, with the running instruction still to come."""
        self.checkpoint = None
        if not self.settings.keep_log:
            return
        kept = self.clone()
        kept.stack[-1].next -= 1
        self.checkpoint = kept
