"""Follows a winning route's errands, finding its own way to each under the luck that it meets.

It looks ahead, best first, in a guess at the game where encounters are won and the story's dice
fall as it likes, at a price. Questions that do not bear on the story are left to `greedy`.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tablewright.engine.state import Observer, Settings, State
from tablewright.engine.story import Meeting
from tablewright.playtest.bots.greedy import choose_greedily
from tablewright.playtest.bots.guessing import Guess
from tablewright.playtest.bots.looking import take, worth_trying
from tablewright.playtest.bots.tactics import (
    chance_of_winning,
    choose_tactically,
    is_in_encounter,
    peril,
)
from tablewright.playtest.routes.itinerary import Errand, Itinerary, has_won, itinerary_of
from tablewright.playtest.routes.shortening import site_of
from tablewright.program.measures import SCORE
from tablewright.search.chart_parts import Site

#: What lowers the players' peril by this much comes before the story.
_WORTH_A_DELAY = 3
#: How many of the story's choices it looks through for supplies.
_DEEPEST = 2
#: For the first of these it shuns encounters that it would lose, and then takes what it must.
_WARY_STEPS, _MOST_STEPS = 120, 400
#: What it minds: a choice on the route or off it, a turn, an encounter, and halving its chances.
_ON_ROUTE, _OFF_ROUTE, _TURN, _ENCOUNTER, _RISK = 0.5, 1.0, 3.0, 3.0, 2.0
#: What it minds counting on an outcome that its guesses never gave, and how much of that once bold.
_LONG_SHOT, _BOLD = 20.0, 0.1
#: How far it reckons there is to go: for an errand, a move, and each point that it lacks.
_ERRAND, _MOVE, _POINT = 30.0, 4.0, 3.0
_IMAGINING = Settings(keep_log=False, ask_chance=True, ask_encounters=True)


class _Option(NamedTuple):
    promise: float
    order: int
    cost: float
    state: State
    choice: int
    #: The option of the real question that it follows from.
    first: int
    #: The part of its promise that is for counting on an unlikely outcome.
    doubt: float


class StoryBot:
    """What it notes has no bearing on what it chooses."""

    def __init__(self) -> None:
        #: Whether it could see no way on, when it last looked for one.
        self.is_lost = False

    def __call__(self, guess: Guess, luck: int) -> int:
        state = guess(luck)
        assert state.pending is not None
        itinerary = itinerary_of(state.program)
        _, answers, asker = state.pending
        if state.scenario not in itinerary.errands:
            self.is_lost = True
        elif isinstance(asker, Meeting):
            return 0
        elif itinerary.is_planned(state):
            state.settings = _IMAGINING
            option = _upkeep(itinerary, state)
            option = _Lookahead(itinerary, state).best() if option is None else option
            self.is_lost = option is None
            if option is not None:
                return option
        elif is_in_encounter(state):
            return choose_tactically(guess, luck)
        elif itinerary.is_setting_up(state) and not asker.has_scores:
            return luck % len(answers)  # Or every game would be played by the same characters.
        if self.is_lost and SCORE not in state.program.measures:
            return luck % len(
                answers
            )  # With nothing to go by, `greedy` would only put off the end.
        return choose_greedily(guess, luck)


def _upkeep(itinerary: Itinerary, state: State) -> int | None:
    """The option that does most for the players' health and supplies, if any does enough."""
    assert state.pending is not None
    now, errands = peril(state), len(itinerary.left(state))

    def least_after(before: State, option: int, depth: int) -> float:
        take(after := before.clone(), option)
        risk = _ENCOUNTER * itinerary.drift(after)
        if has_won(after, state.scenario):
            return math.inf if after.pending else -math.inf  # The next chapter can wait.
        if after.pending is None or len(left := itinerary.left(after)) > errands:
            return math.inf
        if site_of(after) in itinerary.sites:
            return peril(after) + risk - (_WORTH_A_DELAY if len(left) < errands else 0)
        # It does not stake its supplies on dice or on a fight.
        is_sure = depth and after.pending.seat and not isinstance(after.pending.asker, Meeting)
        choices = worth_trying(after) if is_sure else ()
        return risk + min((least_after(after, n, depth - 1) for n in choices), default=math.inf)

    if now < _WORTH_A_DELAY or not itinerary.sites:
        return None
    perils = {option: least_after(state, option, _DEEPEST) for option in worth_trying(state)}
    best = min(perils, key=perils.__getitem__)
    return best if perils[best] < now - _WORTH_A_DELAY else None


class _Lookahead(Observer):
    def __init__(self, itinerary: Itinerary, start: State) -> None:
        self._itinerary, self._start = itinerary, start
        self._heap: list[_Option] = []
        self._order, self._seen = count(), set[object]()
        self._turns, self._wariness = 0, 1.0
        self._odds: dict[Site, float] = {}
        start.settings = replace(start.settings, observer=self)

    def began_turn(self, state: State) -> None:
        self._turns += 1

    def best(self) -> int | None:
        """The option that leads to an errand done or, failing that, nearest to one."""
        itinerary, start = self._itinerary, self._start
        errands = itinerary.left(start)
        nearest, best = self._to_go(start, errands), None
        self._offer(start, errands, 0, None)
        for step in range(_MOST_STEPS):
            if step == _WARY_STEPS:
                self._wariness = _BOLD
                self._heap = sorted(
                    one._replace(promise=one.promise - one.doubt * (1 - _BOLD))
                    for one in self._heap
                )
            if not self._heap:
                break
            _, _, cost, before, choice, first, _ = heappop(self._heap)
            self._turns = 0
            take(state := before.clone(), choice)
            cost += _ENCOUNTER * itinerary.drift(state) + _TURN * self._turns
            if has_won(state, start.scenario):
                return first
            if state.pending is None:
                continue
            left = itinerary.left(state)
            if len(left) < len(errands) and site_of(state) in itinerary.sites:
                return first
            if (to_go := self._to_go(state, left)) < nearest:
                nearest, best = to_go, first
            self._offer(state, left, cost, first)
        return best

    def _to_go(self, state: State, left: list[Errand]) -> float:
        itinerary, errand = self._itinerary, left[0]
        rows = [state.rows[player] for player in state.players]
        lacking = sum(
            max(least - sum(row.get(key, 0) for row in rows) / len(rows), 0)
            for key, least in errand.needs.items()
        )
        moves = itinerary.distance(itinerary.whereabouts.of(state), errand.spot)
        return _ERRAND * len(left) + _MOVE * moves + _POINT * lacking

    def _offer(self, state: State, left: list[Errand], cost: float, first: int | None) -> None:
        itinerary, rows = self._itinerary, state.rows
        numbers = tuple(rows[p].get(key) for p in state.players for key in itinerary.numbers)
        spot = itinerary.whereabouts.of(state)
        key = site_of(state), spot, len(left), numbers, repr(state.variables)
        if key in self._seen:
            return
        self._seen.add(key)
        to_go, here = self._to_go(state, left), itinerary.distance(spot, left[0].spot)
        assert state.pending is not None
        for choice, price in self._prices(state):
            doubt = self._wariness * self._doubt(state, choice)
            end = itinerary.roads.get(spot, {}).get(state.pending.answers[choice], spot)
            nearer = here - itinerary.distance(end, left[0].spot) if left[0].spot else 0
            promise = cost + price + doubt + to_go - _MOVE * nearer
            origin = choice if first is None else first
            option = _Option(promise, next(self._order), cost + price, state, choice, origin, doubt)
            heappush(self._heap, option)

    def _doubt(self, state: State, choice: int) -> float:
        assert state.pending is not None
        if not isinstance(state.pending.asker, Meeting):
            return 0
        if (site := site_of(state)) not in self._odds:
            self._odds[site] = chance_of_winning(state)
        is_won = state.pending.answers[choice] == "won"
        return _LONG_SHOT * (1 - self._odds[site] if is_won else self._odds[site])

    def _prices(self, state: State) -> Iterator[tuple[int, float]]:
        assert state.pending is not None
        (seat, answers, asker), itinerary = state.pending, self._itinerary
        if isinstance(asker, Meeting):
            yield from ((choice, _ENCOUNTER) for choice in range(len(answers)))
        elif not seat:
            yield from _chances(state)
        else:
            here = site_of(state), itinerary.whereabouts.of(state)
            for choice in worth_trying(state):
                price = _ON_ROUTE if (*here, answers[choice]) in itinerary.moves else _OFF_ROUTE
                yield choice, _ON_ROUTE if answers[choice] is None else price


def _chances(state: State) -> Iterator[tuple[int, float]]:
    """Each throw, priced by how few of them lead to the same paragraph."""
    assert state.pending is not None
    ends = []
    for choice in range(len(state.pending.answers)):
        take(after := state.clone(), choice)
        ends.append(after.paragraph)
    alike = Counter(ends)
    return ((n, _RISK * math.log2(len(ends) / alike[end])) for n, end in enumerate(ends))
