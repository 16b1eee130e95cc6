"""Takes one choice at a time on the engine, and notes what it passes through."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from tablewright.engine import machine
from tablewright.engine.asking import Offering
from tablewright.engine.catalog import zone_id
from tablewright.engine.compiler import runtime_of
from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.stack import begin_scenario
from tablewright.engine.state import Observer, Result, Settings, State
from tablewright.engine.story import StoryChoosing
from tablewright.engine.table import laid_table, scripted_seats
from tablewright.program.model import Program, first_copy
from tablewright.search.cells import Cell, CellValues
from tablewright.search.story import Goal, Storyline
from tablewright.search.whereabouts import Spot, Whereabouts
from tablewright.source import limits
from tablewright.source.findings import Finding, Play

#: The key of the event that a new turn begins.
TURN = "turn"
#: A loop that never ends takes as long as thousands of choices, and only so many are waited for.
_MOST_RUNAWAYS = 3
_Key = TypeVar("_Key")


class SearchSpentError(Exception):
    """The search's budget is spent."""


class Opening(NamedTuple):
    scenario: str
    players: int
    seed: int = 0
    #: Whether dice and encounters go as the search chooses.
    story: bool = True


class PlayTrail(NamedTuple):
    """A play so far, which shares its beginning with others."""

    opening: Opening
    before: "PlayTrail | None" = None
    choice: int = 0
    length: int = 0

    def then(self, choice: int) -> "PlayTrail":
        return PlayTrail(self.opening, self, choice, self.length + 1)

    def passes(self, earlier: "PlayTrail") -> bool:
        trail: PlayTrail | None = self
        while trail and trail.length > earlier.length:
            trail = trail.before
        return trail is earlier

    def play(self) -> Play:
        choices, trail = [], self
        while trail.before:
            choices.append(trail.choice)
            trail = trail.before
        return Play(*self.opening, tuple(reversed(choices)))


class Milestone(NamedTuple):
    """Between two choices: one of the story's routines begins, or a scenario ends."""

    #: The routine's key, or `victory`, `defeat` and so on.
    key: str
    scenario: str
    spot: Spot
    values: CellValues
    #: The keys of the story's routines that are under way, innermost first.
    callers: tuple[str, ...]
    #: What was done since the event before.
    goals: list[Goal]


class Position:
    """Where a play stands, and what its last choice did."""

    __slots__ = ("began_turn", "events", "goals", "hub", "interlude", "spot", "state", "trail")

    def __init__(
        self, state: State, trail: PlayTrail, spot: Spot, events: list[Milestone], goals: list[Goal]
    ) -> None:
        self.state, self.trail, self.spot = state, trail, spot
        self.events, self.goals = events, goals
        self.began_turn = any(event.key == TURN for event in events)
        #: The state at the last choice that could have moved the players.
        self.hub: State | None = None
        #: The victory in the chapter before, until this one's first turn begins.
        self.interlude: Milestone | None = None

    @property
    def is_over(self) -> bool:
        return self.state.pending is None


def set_up(program: Program, opening: Opening, settings: Settings) -> State:
    """A game as `Game` begins it, but not yet run."""
    seats = opening.players + len(scripted_seats(program, opening.scenario))
    state = laid_table(runtime_of(program), opening.scenario, seats)
    state.settings, state.random = settings, opening.seed
    begin_scenario(state)
    return state


def usual_choice(state: State) -> int:
    """To pass where there is a menu, and otherwise the first: an encounter is won."""
    assert state.pending is not None
    answers = state.pending.answers
    return len(answers) - 1 if isinstance(state.pending.asker, Offering) and not answers[-1] else 0


def _keep(trails: dict[_Key, PlayTrail], key: _Key, trail: PlayTrail) -> None:
    if trail.opening.players < trails.setdefault(key, trail).opening.players:
        trails[key] = trail


class Player(Observer):
    def __init__(self, story: Storyline, whereabouts: Whereabouts, budget: int) -> None:
        self.story, self._whereabouts, self.budget = story, whereabouts, budget
        self.steps = 0
        #: To each goal, the first play that was found with as few players as any.
        self.played: dict[Goal, PlayTrail] = {}
        #: By the scenario begun with, and the one that was won.
        self.wins: dict[tuple[str, str], PlayTrail] = {}
        #: The first play that met each fault in the rules.
        self.faults: dict[Finding, PlayTrail] = {}
        self.stuck: dict[str, PlayTrail] = {}
        #: Whether any play has come to a neutral ending.
        self.ends_otherwise = False
        #: By scenario: how often each card's steps ended a play in defeat. Any other cause is "".
        self.defeats: dict[str, Counter[str]] = defaultdict(Counter)
        #: The numbers that may keep time, each with the most that it moves at once.
        self.ticks: dict[Cell, int] = {}
        self._is_real = True
        self._zones = [
            zone_id(zone) for zone in dict.fromkeys(q.zone for q in story.quests.values())
        ]
        self._state: State
        self._events: list[Milestone] = []
        self._goals: list[Goal] = []
        self._told = 0
        self._spot: Spot = ()
        self._under_way: tuple[str, ...] = ()
        #: The quests whose own steps have begun since the last choice.
        self._lapsing: set[str] = set()

    def open(self, opening: Opening) -> Position:
        self._state = set_up(
            self.story.program, opening, Settings(False, opening.story, opening.story, self)
        )
        return self._run(PlayTrail(opening), (), None)

    def take(self, position: Position, choice: int) -> Position:
        self._state = position.state.clone()
        return self._run(position.trail.then(choice), position.spot, choice)

    def imagine(self, position: Position, choice: int) -> Position:
        """Take a choice in a state that has been tampered with, so that nothing counts."""
        self._is_real = False
        try:
            return self.take(position, choice)
        finally:
            self._is_real = True

    def has_lost(self, position: Position) -> bool:
        """Whether its last choice lost the game, or let a quest lapse."""
        result = position.state.result
        is_defeat = result is not None and result.ending == "defeat"
        return is_defeat or not self.story.lapses.isdisjoint(position.goals)

    def replay(self, play: Play) -> Iterable[Position]:
        """Each position, for as long as its choices are on offer."""
        yield (position := self.open(Opening(*play[:4])))
        for choice in play.choices:
            if not position.state.pending or choice >= len(position.state.pending.answers):
                return
            yield (position := self.take(position, choice))

    def _run(self, trail: PlayTrail, spot: Spot, choice: int | None) -> Position:
        self.steps += 1
        if self.steps > self.budget:
            raise SearchSpentError
        state = self._state
        self._events, self._goals, self._told, self._spot = [], [], 0, spot
        self._under_way, self._lapsing = self._quests(), set()
        try:
            if choice is None:
                machine.run(state)
            else:
                self._choose(state, choice)
        except RuleFault as fault:
            if state.steps > limits.STEPS_BETWEEN_CHOICES:
                self.steps += self.budget // _MOST_RUNAWAYS
            if self._is_real:
                self.faults.setdefault(fault.findings[0], trail)
            state.pending, state.result, state.paragraph = None, Result("stuck"), ""
        self._take_stock()
        if self._is_real:
            for goal in self._goals:
                _keep(self.played, goal, trail)
                if goal.sort == "win":
                    _keep(self.wins, (trail.opening.scenario, goal.id), trail)
            if state.result and state.result.ending == "defeat":
                callers = self._events[-1].callers if self._events else ()
                cards = (key for key in reversed(callers) if key in self.story.owners)
                self.defeats[state.scenario][next(cards, "")] += 1
            if state.result and state.result.ending == "neutral":
                self.ends_otherwise = True
            if state.result and state.result.ending == "stuck" and state.paragraph:
                self.stuck.setdefault(state.paragraph, trail)
        return Position(state, trail, self._spot, self._events, self._goals)

    def _choose(self, state: State, choice: int) -> None:
        assert state.pending is not None
        if isinstance(state.pending.asker, StoryChoosing):
            paragraph = state.stack[-1].routine.key.removeprefix("journal.")
            self._goals.append(Goal("choice", paragraph, state.pending.answers[choice] + 1))
        machine.choose(state, choice)

    def entered(self, paragraph: str) -> None:
        self._note(f"journal.{paragraph}", Goal("read", paragraph))

    def began(self, key: str) -> None:
        if key[0] == "c" and key in self.story.routines:
            card = self.story.owners[key].id
            quest = self.story.quests.get(card)
            if quest and key in quest.rewards:
                self._goals.append(Goal("finish", card))
            elif first_copy(card) in self._under_way and not self._is_done(card):
                self._lapsing.add(card)
            elif first_copy(card) in self._under_way:
                self._goals.append(Goal("finish", card))
            self._note(key, Goal("run", key))

    def _is_done(self, quest: str) -> bool:
        """For one whose rules do not show which of its steps are its reward."""
        story, names = self.story, {"you": "@1", "this": first_copy(quest)}
        conditions = story.conditions_of(story.program.cards[quest]).values()
        with suppress(RuleError):
            holds = (self._state.evaluate(condition, names) for condition in conditions)
            return not story.quests[quest].rewards and any(holds)
        return False

    def began_turn(self, state: State) -> None:
        self._note(TURN, None)

    def ending(self, state: State, ending: str) -> None:
        self._note(ending, Goal("win", state.scenario) if ending == "victory" else None)

    def _note(self, key: str, goal: Goal | None) -> None:
        state, routines = self._state, self.story.routines
        self._take_stock()
        if goal:
            self._goals.append(goal)
        keys = [frame.routine.key for frame in reversed(state.stack)]
        callers = tuple([one for one in keys if one in routines])
        values = CellValues(state.rows.copy(), state.variables.copy())
        goals, self._told = self._goals[self._told :], len(self._goals)
        self._events.append(Milestone(key, state.scenario, self._spot, values, callers, goals))

    def _quests(self) -> tuple[str, ...]:
        contents, zones = self._state.contents, self._zones
        return contents[zones[0]] if len(zones) == 1 else sum([contents[z] for z in zones], ())

    def _take_stock(self) -> None:
        state = self._state
        if (spot := self._whereabouts.of(state)) != self._spot:
            self._goals += self._whereabouts.goals(state, self._spot, spot)
            self._spot = spot
        if (now := self._quests()) != (before := self._under_way):
            self._under_way = now
            for copy in (*now, *before):
                card = copy.partition("#")[0]
                if quest := self.story.quests.get(card):
                    if copy not in before:
                        self._goals.append(Goal("begin", card))
                    elif copy not in now and not quest.rewards and card not in self._lapsing:
                        self._goals.append(Goal("finish", card))
