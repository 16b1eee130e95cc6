"""What a play needed to meet a goal, and plays that do away with each of those things."""

from collections.abc import Iterator
from functools import cached_property
from math import inf

from tablewright.engine.state import State
from tablewright.program.model import first_copy
from tablewright.search.chart_parts import ChartEdge, SeenEffect
from tablewright.search.covering import Success
from tablewright.search.evidence import NoReturn
from tablewright.search.needs import Clause, Condition, Failing, Holding, gap_of
from tablewright.search.no_return import EFFORT, Judge
from tablewright.search.planning import undoes
from tablewright.search.playing import Opening, Position
from tablewright.search.pursuit import Pursuit
from tablewright.search.story import Goal

#: How many ways of undoing each need are tried, and how many shuffles if that takes luck.
WAYS, _DEALS = 3, 30
_OFTEN = 12


class Undoer:
    def __init__(
        self, judge: Judge, goal: Goal, success: Success, *, is_apart: bool = False
    ) -> None:
        """If the play `is_apart`, it is not of the line that won each chapter in turn."""
        self.judge, self.goal, self.success, self._is_apart = judge, goal, success, is_apart
        self._explorer, self._coverer = judge.explorer, judge.coverer
        self._chart, self._last = judge.explorer.chart, success.chapter
        self._chapters = judge.coverer.leading_to(success.chapter)
        self._own = {edge.effect for edge in success.edges}
        self._explorer.learn_needs(success.edges)

    @property
    def first(self) -> str:
        """The scenario that the play began with."""
        return self.success.start.trail.opening.scenario

    @cached_property
    def line(self) -> list[Position]:
        """The play, from where it came into its chapter or before."""
        start, end, *_ = self.success
        entries = (
            *self._explorer.entries[self._last],
            *(w.end for w in self._coverer.wins.values()),
        )
        passed = (
            e for e in entries if e.state.scenario == self._last and start.trail.passes(e.trail)
        )
        return self._explorer.between(min((start, *passed), key=lambda one: one.trail.length), end)

    @property
    def needs(self) -> list[Clause]:
        clauses = {clause: 0 for edge in self.success.edges for clause in edge.clauses}
        cards = self._explorer.story.program.cards.values()
        places = {first_copy(card.id) for card in cards if card.role == "place"}

        def is_of_the_rules(need: object) -> bool:
            return isinstance(need, Holding) and (
                need.cell[0] in places or (not need.cell[0] and need.sign != "==")
            )

        lasting = (clause for clause in clauses if not self._chart.is_fuel(clause))
        return [clause for clause in lasting if not any(map(is_of_the_rules, clause))]

    def start_of(self, chapter: str) -> Position | None:
        """Where the same line of play stood as a chapter began."""
        if self._is_apart:
            starts = (stop.position for stop in self.success.stops)
            return next((one for one in starts if one.state.scenario == chapter), None)
        won = self._coverer.wins.get((self.first, chapter))
        is_first = won and won.start.state.scenario == chapter
        return won.start if won and is_first else self._coverer.entry(self.success.start, chapter)

    def judged(self, position: Position, undone: Clause | None = None) -> NoReturn | None:
        return self.judge.of_position(position, self.goal, self.success, undone)

    def undo_each(self) -> Iterator[NoReturn | None]:
        for clause in self.needs:
            for holding in self._holding(clause):
                yield from (self.judged(one, clause) for one in self._undone(holding, clause))

    def shut_in(self) -> Iterator[NoReturn | None]:
        """Go through each locked portal as soon as may be, and lose its key on the far side."""
        portals = (e for e in self.success.edges if any(one.sort == "portal" for one in e.goals))
        needs = self.needs
        for edge in dict.fromkeys(portals):
            for clause in (one for one in edge.clauses if one in needs):
                yield from map(self.judged, self._lost_beyond(edge, clause))

    def _lost_beyond(self, portal: ChartEdge, clause: Clause) -> list[Position]:
        start, threats = self.start_of(self._last), self.threats(clause)
        if not (start and threats and portal.source):
            return []
        sources = filter(None, (effect.edges[0].source for effect in threats))
        is_luck = any(source.site[0] in self._explorer.story.owners for source in sources)
        for begun in self.deals(start) if is_luck else [start]:
            if through := self.judge.run(begun, portal, self._last):
                lost = [through] if gap_of(clause, through.state) else self._undone(through, clause)
                if beyond := [one for one in lost if one.spot == through.spot or not is_luck]:
                    return beyond
        return []

    def deals(self, start: Position) -> Iterator[Position]:
        """It, and other shuffles of the latest start from which its chapter has been won."""
        yield start
        won = [one for one in self._chapters if (one, self._last) in self._coverer.wins]
        for seed in range(1, _DEALS) if won and start.state.random else ():
            yield self._explorer.open(Opening(won[-1], start.trail.opening.players, seed))

    def threats(self, clause: Clause) -> list[SeenEffect]:
        states = (stop.position.state for stop in self.success.stops if stop.position.spot)
        held = next((state for state in states if not gap_of(clause, state)), None)
        changing = self._chart.changing(Failing(clause), self._chapters)
        # What the winning play itself did to it came at the right time, and needs no trying.
        others = (e for e in changing if e not in self._own or not e.alters(clause))
        return [e for e in others if not held or undoes(held, e, clause, _OFTEN)]

    def is_earned(self, clause: Clause, state: State) -> bool:
        """Whether it asks for a number, and the rules themselves give these players more."""
        chart, failing = self._chart, Failing(clause)
        if any(effect.alters(clause) for effect in chart.changing(failing, self._chapters)):
            return False
        if any(isinstance(n, Condition) and n.sign in ("<", "<=", "==") for n in clause):
            return False
        effects = (effect for need in clause for effect in chart.changing(need, self._chapters))
        rules = (e for e in effects if (s := e.edges[0].source) and s.site in chart.hubs)
        theirs = (e for e in rules if not chart.is_for_others(e.edges[0].way, state))
        rises = (change for effect in theirs for change in effect.changes.values())
        return any(c.rise > 0 and not failing.topics.isdisjoint((c.cell, c.cell[1])) for c in rises)

    def _holding(self, clause: Clause) -> Iterator[Position]:
        """Early positions at which the clause holds, in the chapters that might undo it."""
        last, threats = self._last, self.threats(clause)
        if not threats or self.is_earned(clause, self.success.end.state):
            return
        born = {source.born for e in threats if (source := e.edges[0].source) and source.is_story}
        for chapter in (*[one for one in self._chapters[:-1] if one in born][-2:], last):
            start = self.start_of(chapter)
            if start and not (start.spot and not gap_of(clause, start.state)):
                start = self.judge.run(start, clause, last)
            if start:
                yield start
        if any(isinstance(need, Condition) and need.sign == "==" for need in clause):
            in_turn = (e for e in self._explorer.entries[last] if e.trail.opening[0] == self.first)
            yield from (entry for entry in in_turn if not gap_of(clause, entry.state))

    def _undone(self, holding: Position, clause: Clause) -> Iterator[Position]:
        """Make the clause fail, in each of a few ways."""
        span = self._coverer.span(holding, self._last)
        shunned: dict[ChartEdge, float] = {}
        for _ in range(WAYS):
            if holding.is_over:
                return
            pursuit = Pursuit(self._explorer, (Failing(clause),), span)
            pursuit.tolls |= shunned
            # With no stop, it failed by itself as play went on, and no step is to blame.
            if not (position := pursuit.run(holding, EFFORT // 3)) or not pursuit.stops:
                return
            path = pursuit.stops[-1].leg.path
            is_number = not any(edge.effect.alters(clause) for edge in path)
            position = self._explorer.drift(position)
            if not position.is_over:
                planner, reach = Pursuit(self._explorer, self.goal, span).plan(position)
                # The chart may only think that it can be got back.
                legs = planner.legs(reach) if reach else ()
                is_regained = any(leg.serves and leg.serves[0] is clause for leg, _ in legs)
                if is_number or is_regained or not reach:
                    yield position
            shunned |= dict.fromkeys(path[-1].effect.edges, inf)
            # Paying the very price that is needed shows nothing.
            if is_number and path[-1].effect not in self._own:
                return
