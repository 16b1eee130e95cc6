"""Plays one of a job's games, with a bot in every seat."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from tablewright.engine import machine
from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.game import Game
from tablewright.engine.machine import fault_from
from tablewright.engine.saves import SavedGame
from tablewright.engine.state import Observer, Result, Settings, State
from tablewright.language.scope import PLAYER
from tablewright.lowering import program_of
from tablewright.pack.model import Card, Pack
from tablewright.playtest.bots import STORY, bot_named, choice_of, luck_for
from tablewright.playtest.bots.guessing import Guess, SecretRound
from tablewright.playtest.bots.story import StoryBot
from tablewright.playtest.routes.itinerary import itinerary_of
from tablewright.playtest.simulation.holdings import Lot
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.watching import GameNotes
from tablewright.program.measures import BUILT_IN, DEATHS
from tablewright.program.ops import Arm, Block, If, Leave, Meet
from tablewright.program.tree import Constant, Expression, Function, Local, Named, Operation
from tablewright.program.types import FLAG, TEXT, ListOf, thing
from tablewright.source.findings import Finding, Location

_DRAFT_ENDINGS = {
    "stuck": "Play gets stuck here, with no way on open.",
    "unwritten": "Play comes to a link whose paragraph is not written.",
}

#: A party at death's door sees no way on either, so one or two such turns show nothing.
_MOST_BAFFLED = 4
#: How many times its route's turns a chapter may take, and how many more.
_SLOWEST, _GRACE = 3, 10
#: It gives up after this many turns with no way on, or this many choices for each of its routes'.
_GIVING_UP, _LONGEST, _LONGEST_GRACE = 30, 40, 300
_GAVE_UP = "bots.the_bot_gave_up"
#: The share of picks that chance makes in a trial.
_BY_LOT = 0.5


@dataclass(slots=True)
class Played:
    notes: GameNotes
    choices: int = 0
    state: State | None = None
    #: Why it did not finish.
    trouble: Finding | None = None
    #: Each of the pack's measures at the end, summed over the players.
    measures: dict[str, int] | None = None
    #: Where the `story` bot plays: each scenario and turn in which it could see no way on.
    #: Without turns, each choice counts as one.
    baffled: set[tuple[str, int]] = field(default_factory=set)
    #: The pack's own choices that bots took to be secret because nothing announces them.
    unannounced: set[Location] = field(default_factory=set)

    @property
    def is_futile(self) -> bool:
        """Whether the `story` bot has been astray so long that it gives up."""
        if self.state is None or not (itinerary := itinerary_of(self.state.program)).errands:
            return False
        is_endless = self.choices > _LONGEST * len(itinerary.moves) + _LONGEST_GRACE
        return is_endless or len(self.baffled) > _GIVING_UP

    @property
    def is_astray(self) -> bool:
        """Whether the `story` bot had lost its way, or was getting nowhere, as the game ended."""
        assert self.state is not None
        chapter, itinerary = self.state.scenario, itinerary_of(self.state.program)
        if (
            chapter not in itinerary.errands
            or self.state.pending
            or self.notes.ended_by == _GAVE_UP
        ):
            return True
        is_slow = self.notes.turns_in[chapter] > _SLOWEST * itinerary.turns[chapter] + _GRACE
        return is_slow or sum(id_ == chapter for id_, _ in self.baffled) >= _MOST_BAFFLED


class _FirstTurn(Observer):
    """Keeps the table as the scenario has set it, at the start of its first turn."""

    table: State | None = None

    def began_turn(self, state: State) -> None:
        self.table = self.table or state.clone()


class _Players:
    """The bots of one game."""

    def __init__(self, job: SimulationJob, number: int, played: Played, is_trial: bool) -> None:
        self._job, self._number, self._played = job, number, played
        self._seed = job.seed_of(number)
        self._lot = Random(self._seed) if is_trial else None
        self._so_far: SecretRound | None = None
        self._follower = StoryBot()
        self._is_random = not any(map(bot_named, job.bots))

    def choice(self, state: State) -> int:
        assert state.pending is not None
        luck = luck_for(self._seed, self._played.choices)
        if self._is_random:
            by_lot = choice_of(None, state, luck)
            return self._noted(state, by_lot, lambda _: by_lot)
        name, guess = self._job.bot_in(state.pending.seat, self._number), Guess(state, self._so_far)
        bot = self._follower if name == STORY else bot_named(name)
        lot = self._lot.choice if self._lot and self._lot.random() < _BY_LOT else None
        option = self._noted(state, choice_of(bot, state, luck, guess), lot)
        if guess.so_far and guess.so_far.answers[0].seat != state.pending.seat:
            frame = guess.so_far.opening.stack[-1]
            where = frame.routine.places[frame.next - 1]
            if where.path.is_relative_to(state.program.folder):
                self._played.unannounced.add(where)
        if not (self._job.follows_story and state.program.paragraphs):
            self._so_far = guess.then(option)
        return option

    def _noted(self, state: State, option: int, lot: Lot | None) -> int:
        holdings = self._played.notes.holdings
        holdings.asked(state)
        if self._job.picks == {}:
            return option
        return holdings.choosing(state, option, self._job.picks, lot)

    def play_on(self, state: State, is_done: Callable[[], bool] = lambda: False) -> None:
        job, played = self._job, self._played
        may_give_up = set(job.bots) == {STORY} and not job.encounters
        while state.pending and played.choices < job.most_choices and not is_done():
            option = self.choice(state)
            played.choices += 1
            if self._follower.is_lost:
                played.baffled.add((state.scenario, played.notes.turns or played.choices))
            machine.choose(state, option)
            if state.pending and may_give_up and played.is_futile:
                state.pending, state.result = None, Result("defeat")
                played.notes.ended_by = _GAVE_UP


def play_game(pack: Pack, job: SimulationJob, number: int, *, is_trial: bool = False) -> Played:
    """In a trial, chance makes some of the picks."""
    played = Played(GameNotes(job.tiers))
    try:
        state = played.state = _start(pack, job, number, Settings(False, observer=played.notes))
        _Players(job, number, played, is_trial).play_on(state)
        played.trouble = _trouble(state, job)
        played.measures = None if played.trouble else _measures(state, job)
        if played.measures and state.scenario in played.notes.deaths:
            # A death that ends the game may show only while its steps are running.
            played.measures[DEATHS] = played.notes.deaths[state.scenario]
    except RuleFault as fault:
        played.trouble = fault.findings[0]
    except RuleError as error:
        assert played.state is not None
        played.trouble = fault_from(error, played.state).findings[0]
    return played


def last_choice(pack: Pack, job: SimulationJob, number: int, choices: int) -> tuple[SavedGame, int]:
    """A game again, with its log, as it stood at its last choice; and the option taken there."""
    state, played = _start(pack, job, number, Settings(tell_changes=True)), Played(GameNotes({}))
    players = _Players(job, number, played, False)
    players.play_on(state, lambda: played.choices == choices - 1)
    return SavedGame(state, job.seed_of(number), played.choices), players.choice(state)


def _start(pack: Pack, job: SimulationJob, number: int, settings: Settings) -> State:
    seating = job.scenario, job.players, job.seed_of(number)
    if not job.encounters:
        return Game(program_of(pack), *seating, settings=settings).state
    first = _FirstTurn()
    state = Game(program_of(pack), *seating, settings=Settings(observer=first)).state
    if any(effect.checkpoint for effect in pack.rules.effects.values()):
        players = _Players(job, number, Played(GameNotes({})), False)
        players.play_on(state, lambda: first.table is not None)
    state = first.table or state
    state.result = None
    state.settings, state.pending = settings, None
    state.stack.clear()
    card = pack.cards[job.encounters[number % len(job.encounters)]]
    Game.from_state(state).run(_meeting(card))
    return state


def _meeting(card: Card) -> Block:
    """Steps that play an encounter out, and end the game as it ends."""
    where = card.where
    met = Expression(card.id, where, Named(thing(card.kind.id), "card", card.id))
    is_won = Operation(FLAG, "==", (Local(TEXT, "outcome"), Constant(TEXT, "won")))
    everyone = Expression("players", where, Function(ListOf(PLAYER), "players", ()))
    won = Arm(
        where, Expression("won", where, is_won), (Leave(where, "finish", "neutral", everyone),)
    )
    return (
        Meet(where, met, None, "outcome"),
        If(where, (won,), ()),
        Leave(where, "finish", "defeat"),
    )


def _trouble(state: State, job: SimulationJob) -> Finding | None:
    program = state.program
    where = program.scenarios[job.scenario].where
    if state.pending is not None:
        message = f"Play had not ended after {job.most_choices:,} choices."
        hint = "Look for a position that cannot be won or lost, or raise --max-choices."
        return Finding("limit", "warning", message, where, (), hint)
    state.result = state.result or Result("neutral")
    if message := _DRAFT_ENDINGS.get(state.result.ending, ""):
        paragraph = program.paragraphs.get(state.paragraph)
        where, hint = paragraph.where if paragraph else where, "`tablewright check` says why."
        return Finding("stuck", "error", message, where, (state.paragraph,), hint)
    return None


def _measures(state: State, job: SimulationJob) -> dict[str, int]:
    program, state.work = state.program, 0
    return {
        id_: sum(
            state.evaluate(measure, {"you": player, "this": ""})
            for player in state.players[: job.players]
        )
        for id_, measure in program.measures.items()
        if id_ not in BUILT_IN
    }
