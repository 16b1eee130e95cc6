"""What a winning route must get done, and where, so that it can be followed under other luck."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from tablewright.engine.asking import Offering
from tablewright.engine.state import State
from tablewright.engine.story import Meeting
from tablewright.playtest.bots.looking import take, worth_trying
from tablewright.playtest.routes.shortening import Shortener, asked_again, site_of
from tablewright.program.model import Program
from tablewright.program.types import NUMBER
from tablewright.search.cells import Cell, CellChange, changes, read
from tablewright.search.chart_parts import Site
from tablewright.search.playing import TURN, Position, usual_choice
from tablewright.search.story import Goal, Storyline, needs_playing
from tablewright.search.survey import survey, winning_on
from tablewright.search.whereabouts import Spot, Whereabouts
from tablewright.source.findings import Play

_SHORTENING_STEPS, _TESTING_STEPS = 5_000, 50_000
#: What is not a number, and changes oftener than this, is the rules' own book-keeping.
_MOST_CHANGES = 3
_MOST_SPOTS, _MOST_NEEDED, _LONGEST_DRIFT = 400, 30, 40
#: How many chapters on it looks for what a route has ruled out.
_MOST_AHEAD = 2


class Errand(NamedTuple):
    spot: Spot
    #: What it changes that the rest of the route relies on. The last, which wins, has none.
    marks: tuple[CellChange, ...]
    #: The least of each of a player's numbers with which it can be done.
    needs: dict[str, int]
    #: The number of a later errand that undoes it, as a door uses up a key.
    undone_by: int | None = None


class _Detour(NamedTuple):
    """For players whom an earlier chapter has barred from this one's route."""

    #: The values that bar it.
    bars: list[CellChange]
    errands: list[Errand]


class Itinerary:
    def __init__(self, program: Program) -> None:
        import networkx as nx  # Only here, so that play itself needs no graphs.

        self.story = story = Storyline(program)
        self.numbers = [f.id for f in program.kinds["player"].fields.values() if f.type == NUMBER]
        #: By chapter, for those that a route wins: its errands, and how many turns it takes.
        self.errands: dict[str, list[Errand]] = {}
        self.turns: dict[str, int] = {}
        #: The rules' questions whose answers mattered, and all that the routes did.
        self.sites: set[Site] = set()
        self.moves: set[tuple[Site, Spot, Any]] = set()
        #: By spot: where each answer that moves the players leads.
        self.roads: dict[Spot, dict[Any, Spot]] = {}
        routes = {chapter: _route(story, play, chapter) for chapter, play in _winning_plays(story)}
        steps = [pair for route in routes.values() for pair in pairwise(route.positions)]
        seen = (change for one, other in steps for change in changes(one.state, other.state))
        self.whereabouts = Whereabouts(story, seen)
        for chapter, route in routes.items():
            self.errands[chapter] = self._learn(chapter, route)
        self._detours: dict[str, _Detour] = {}
        for chapter, bars, route in _ways_round(story, routes):
            self._detours[chapter] = _Detour(bars, self._learn(chapter, route))
            steps += pairwise(route.positions)
        self._learn_roads([one.state for one, _ in steps if site_of(one.state) in self.sites])
        roads = [(end, start) for start, ways in self.roads.items() for end in ways.values()]
        graph: nx.DiGraph[Spot] = nx.DiGraph(roads)
        self._distances = {
            errand.spot: nx.single_source_shortest_path_length(graph, errand.spot)
            for errands in (*self.errands.values(), *(d.errands for d in self._detours.values()))
            for errand in errands
            if errand.spot in graph
        }

    def distance(self, start: Spot, end: Spot) -> int:
        """In moves. Ground that no route came near is taken to be half as far as any."""
        known = self._distances.get(end, {end: 0})
        return known[start] if start in known else max(known.values()) // 2 + 1

    def left(self, state: State) -> list[Errand]:
        """Those of this chapter that are still to do, in order."""
        errands, left = self.errands[state.scenario], list[int]()
        detour = self._detours.get(state.scenario)
        if detour and any(_holds(bar, state) for bar in detour.bars):
            errands = detour.errands
        for number, errand in reversed(list(enumerate(errands))):
            is_spent = errand.undone_by is not None and errand.undone_by not in left
            if not (is_spent or (errand.marks and all(_holds(m, state) for m in errand.marks))):
                left.append(number)
        return [errands[number] for number in reversed(left)]

    def is_planned(self, state: State) -> bool:
        """Whether the open question bears on the story."""
        site = site_of(state)
        return site in self.sites or site[0] in self.story.routines

    def is_setting_up(self, state: State) -> bool:
        return self.whereabouts.is_known and not self.whereabouts.of(state)

    def drift(self, state: State) -> int:
        """Play on through those that do not. Gives how many were encounters."""
        met = 0
        for _ in range(_LONGEST_DRIFT):
            if state.pending is None or self.is_planned(state):
                break
            _, answers, asker = state.pending
            is_met = isinstance(asker, Meeting)
            met += is_met
            # No plan should count on the reward of whatever happens to be drawn.
            is_fled = is_met and "escaped" in answers
            take(state, answers.index("escaped") if is_fled else usual_choice(state))
        return met

    def _learn(self, chapter: str, route: Shortener) -> list[Errand]:
        positions, first = route.positions, _entry(route, chapter)
        steps = list(enumerate(pairwise(positions)))[first:]
        changed = {n: list(changes(one.state, other.state)) for n, (one, other) in steps}
        times = Counter(change.cell for found in changed.values() for change in found)
        errands: dict[int, Errand] = {}
        start = first
        for number, (before, after) in steps:
            state, site = before.state, site_of(before.state)
            assert state.pending is not None
            spot, answer = self.whereabouts.of(state), state.pending.answers[after.trail.choice]
            self.moves.add((site, spot, answer))
            if self.is_setting_up(state) and after is not positions[-1]:
                continue
            if self._is_deed(state, answer) and (site in self.sites or route.matters(number)):
                self.sites.add(site)
            start = number if site in self.sites else start
            marks = tuple(
                change
                for change in (changed[number] if after is not positions[-1] else ())
                if self._may_mark(change, times[change.cell])
                and route.relies_on(number + 1, change.cell, change.old)
            )
            if marks or after is positions[-1]:
                needs = self._needs(positions[start : number + 2], marks)
                errands[number] = Errand(spot, marks, needs)
        turns = sum(event.key == TURN for one in positions[first:] for event in one.events)
        self.turns[chapter] = max(turns, self.turns.get(chapter, 0))
        return [
            errand._replace(undone_by=_undoer(positions, list(errands), number, errand.marks))
            for number, errand in errands.items()
        ]

    def _is_deed(self, state: State, answer: Any) -> bool:
        assert state.pending is not None
        seat, _, asker = state.pending
        is_own = seat and not isinstance(asker, Meeting)
        is_pass = isinstance(asker, Offering) and answer is None
        return bool(is_own and not is_pass and site_of(state)[0] not in self.story.routines)

    def _may_mark(self, change: CellChange, times: int) -> bool:
        (thing, key), card = change.cell, change.cell[0].partition("#")[0]
        if self.whereabouts.holds(change.cell) or (thing[:1] == "@" and key in self.numbers):
            return False
        if key == "@zone" and card in self.story.program.cards:
            is_place = self.story.program.cards[card].role == "place"
            return not is_place and card in self.story.named_cards
        return times <= _MOST_CHANGES or not self.sites or _is_added(change)

    def _needs(self, played: Sequence[Position], marks: tuple[CellChange, ...]) -> dict[str, int]:
        start = played[0].state

        def is_enough(key: str, amount: int) -> bool:
            state = asked_again(start, {("@1", key): amount})
            for before, after in pairwise(played):
                assert before.state.pending is not None
                answer = before.state.pending.answers[after.trail.choice]
                if not state.pending or answer not in state.pending.answers:
                    return False
                take(state, state.pending.answers.index(answer))
            return all(_holds(m, state) for m in marks) if marks else has_won(state, start.scenario)

        held = {key: read(start, ("@1", key)) or 0 for key in self.numbers}
        least = {
            key: next((n for n in range(min(amount, _MOST_NEEDED)) if is_enough(key, n)), amount)
            for key, amount in held.items()
        }
        return {key: amount for key, amount in least.items() if amount > 0}

    def _learn_roads(self, starts: list[State]) -> None:
        """Try each option at each spot, as fresh as the players were when they set out."""
        tried: set[tuple[str, Spot]] = set()
        roads: dict[Spot, dict[Any, Spot]] = defaultdict(dict)
        fresh: dict[Cell, int] = {}
        for key in self.numbers:
            fresh["@1", key] = max((read(one, ("@1", key)) or 0 for one in starts), default=0)
        for state in starts:  # It grows as new spots are come to.
            spot = self.whereabouts.of(state)
            if not spot or (state.scenario, spot) in tried or len(tried) >= _MOST_SPOTS:
                continue
            rested = asked_again(state, fresh)
            for choice in worth_trying(rested) if rested.pending else ():
                assert rested.pending is not None
                take(after := rested.clone(), choice)
                self.drift(after)
                if after.pending and (end := self.whereabouts.of(after)) != spot:
                    tried.add((state.scenario, spot))
                    roads[spot][rested.pending.answers[choice]] = end
                    starts += [after] if site_of(after) in self.sites else []
        self.roads = dict(roads)


@lru_cache(maxsize=2)
def itinerary_of(program: Program) -> Itinerary:
    return Itinerary(program)


def has_won(state: State, chapter: str) -> bool:
    return state.scenario != chapter or bool(state.result and state.result.ending == "victory")


def _winning_plays(story: Storyline) -> Iterator[tuple[str, Play]]:
    program, goals = story.program, [Goal("win", chapter) for chapter in story.chapters]
    if story.has_victory and (program.paragraphs or needs_playing(program)):
        found = survey(program, only=goals)
        for goal in goals:
            if play := found.play(goal):
                yield goal.id, play


def _route(story: Storyline, play: Play, chapter: str, kept: int = 0) -> Shortener:
    """Shortened, but for its first `kept` choices."""
    goals = [Goal("win", chapter)]
    short = Shortener(story, play, goals, _SHORTENING_STEPS).shortened(kept)
    return Shortener(story, short, goals, _TESTING_STEPS)


def _entry(route: Shortener, chapter: str) -> int:
    return next(n for n, one in enumerate(route.positions) if one.state.scenario == chapter)


def _ways_round(
    story: Storyline, routes: dict[str, Shortener]
) -> Iterator[tuple[str, list[CellChange], Shortener]]:
    """A route may begin cold, and do what the route of an earlier chapter has ruled out."""
    for earlier, before in routes.items():
        play = before.positions[-1].trail.play()
        for chapter in story.chain(earlier)[1 : 1 + _MOST_AHEAD]:
            bars = _bars(before, routes[chapter], chapter) if chapter in routes else []
            if bars and (onward := winning_on(story.program, play, chapter)):
                yield chapter, bars, _route(story, onward, chapter, len(play.choices))


def _bars(before: Shortener, route: Shortener, chapter: str) -> list[CellChange]:
    """State that one route leaves, which the other leaves alone and cannot be played with."""
    first = _entry(route, chapter)
    states = [position.state for position in route.positions[first:]]
    own = {change.cell for pair in pairwise(states) for change in changes(*pair)}
    done = changes(before.positions[0].state, before.positions[-1].state)
    return [
        change
        for change in done
        if not change.cell[0] and change.cell not in own and not _holds(change, states[0])
        if route.relies_on(first, change.cell, change.new)
    ]


def _is_added(change: CellChange) -> bool:
    """Whether it marks more of a status's boxes."""
    return type(change.new) is tuple and bool(change.new) and type(change.new[0]) is int


def _holds(mark: CellChange, state: State) -> bool:
    held: Any = read(state, mark.cell)
    if mark.rise:
        return bool(((held or 0) - (mark.new or 0)) * mark.rise >= 0)
    if _is_added(mark):
        return set(mark.new).difference(mark.old or ()) <= set(held or ())
    if mark.cell[1] == "@zone":
        # It is all one which player has it.
        return bool((held or "").partition("/")[0] == (mark.new or "").partition("/")[0])
    return held == mark.new or not (held or mark.new)


def _undoer(
    positions: Sequence[Position], errands: list[int], number: int, marks: tuple[CellChange, ...]
) -> int | None:
    """`errands` and `number` count the route's choices. The result counts its errands."""
    for later in range(number + 1, len(positions) - 1):
        if not all(_holds(mark, positions[later + 1].state) for mark in marks):
            return next(n for n, at in enumerate(errands) if at >= later)
    return None
