"""Plays without a plan, to fill in the chart."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from random import Random

from tablewright.engine.state import State
from tablewright.program.types import NUMBER
from tablewright.search import experiments
from tablewright.search.cells import Cell, CellChange, with_values
from tablewright.search.chart import Chart
from tablewright.search.chart_parts import ChartEdge
from tablewright.search.charting import Cartographer
from tablewright.search.misses import Misses
from tablewright.search.needs import Holding, gap_of
from tablewright.search.playing import Opening, Player, PlayTrail, Position, usual_choice
from tablewright.search.story import Goal
from tablewright.source.findings import Play

#: How many edges a plan may look at for the price of one choice.
_EDGES_A_STEP = 100
_LONGEST_DRIFT, _LONGEST_STAY, _MOST_ENTRIES = 16, 80, 12
Stepper = Callable[[Position, int], Position]


class Explorer:
    def __init__(self, player: Player, chart: Chart, misses: Misses) -> None:
        self.player, self.chart, self.misses = player, chart, misses
        self.story, self.random = chart.story, Random(0)
        #: By chapter: where plays stood as they came into it from the one before.
        self.entries: dict[str, list[Position]] = defaultdict(list)
        #: By goal: the chapter in which it was first played, and the latest play of it.
        self.firsts: dict[Goal, str] = {}
        self._latest: dict[Goal, PlayTrail] = {}
        self._cartographer = Cartographer(chart)
        #: Some of the things that have lain in any zone.
        self.dealt: set[str] = set()
        self._waited: set[object] = set()

    def spend(self, edges: int) -> None:
        self.player.steps += edges // _EDGES_A_STEP

    def open(self, opening: Opening) -> Position:
        position = self.player.open(opening)
        self._learn(None, position)
        return position

    def step(self, position: Position, choice: int) -> Position:
        after = self.player.take(position, choice)
        self._learn(position, after)
        if after.state.scenario != position.state.scenario and not after.is_over:
            entries = self.entries[after.state.scenario]
            entries.append(after)
            if len(entries) > _MOST_ENTRIES:
                del entries[_MOST_ENTRIES // 2]
        return after

    def _learn(self, before: Position | None, after: Position) -> None:
        self._cartographer.learn(before, after)
        self.misses.note(after)
        after.events = []
        if any(goal not in self.firsts for goal in after.goals):
            self.dealt.update(*(things for zone, things in after.state.contents.items() if zone))
        for goal in after.goals:
            self.firsts.setdefault(goal, (before or after).state.scenario)
            self._latest[goal] = after.trail

    def was_played_since(self, goal: Goal, position: Position) -> bool:
        """Whether the latest play of a goal went through a position."""
        return goal in self._latest and self._latest[goal].passes(position.trail)

    def was_ended_by_the_story(self) -> bool:
        """Of a last choice that ended the game. Otherwise the rules did, as by starvation."""
        last = self.chart.taken[-1].source if self.chart.taken else None
        return bool(last and last.is_story)

    def replay(self, play: Play) -> list[Position]:
        """Each position, for as long as its choices are on offer."""
        line = [self.open(Opening(*play[:4]))]
        for choice in play.choices:
            pending = line[-1].state.pending
            if pending is None or choice >= len(pending.answers):
                break
            line.append(self.step(line[-1], choice))
        return line

    def between(self, start: Position, end: Position) -> list[Position]:
        """Each position of a play, from one that it went through."""
        choices, trail = list[int](), end.trail
        while trail.before and trail.length > start.trail.length:
            choices.append(trail.choice)
            trail = trail.before
        return list(accumulate(reversed(choices), self.player.take, initial=start))

    def to_a_hub(self, position: Position) -> Position:
        """Play on until the players are free to move, or the game is over."""
        for _ in range(_LONGEST_DRIFT * 2):
            node = self.chart.node_of(position)
            if node is None or node.is_hub:
                break
            position = self.step(position, self.way_out(position, is_curious=False))
        return position

    def is_adrift(self, position: Position) -> bool:
        """Whether the chart does not yet show the way on from here."""
        node, pending = self.chart.node_of(position), position.state.pending
        assert node
        assert pending
        is_new = any(not node.ways[answer].tries for answer in pending.answers)
        return not self.chart.is_major(node) or (is_new and not node.is_hub)

    def way_out(self, position: Position, is_curious: bool = True) -> int:
        """A choice that is likely to lead back to where plans are made."""
        node, pending = self.chart.node_of(position), position.state.pending
        assert node
        assert pending
        if not self.chart.is_major(node):
            return usual_choice(position.state)
        tries = [node.ways[answer].tries for answer in pending.answers]
        if is_curious and 0 in tries:
            return tries.index(0)
        return len(tries) - 1 if node.is_story else usual_choice(position.state)

    def drift(self, position: Position, step: Stepper | None = None) -> Position:
        """Play on through the questions that are not worth a plan."""
        for _ in range(_LONGEST_DRIFT):
            node = self.chart.node_of(position)
            if node is None or self.chart.is_major(node):
                break
            position = (step or self.step)(position, usual_choice(position.state))
        return position

    def wait(self, position: Position, step: Stepper | None = None) -> Position:
        """Pass, so that what is used up each turn comes back."""
        if position.is_over:
            return position
        return self.drift((step or self.step)(position, usual_choice(position.state)), step)

    def sweep(self, chapter: str) -> bool:
        """Try each new option, from the position that first offered it. Whether there were any."""
        untried = self.chart.untried[chapter]
        were_any = bool(untried)
        while untried:
            position = self.drift(self.step(*untried.popleft()))
            node = self.chart.node_of(position)
            if node and node.spot and node.is_hub and (node, chapter) not in self._waited:
                is_first = node not in self._waited
                self._waited.update((node, (node, chapter)))
                self.idle(position, _LONGEST_STAY if is_first and "#" in node.spot[0] else 6)
        return were_any

    def idle(self, position: Position, steps: int) -> None:
        """Do nothing, to see what time alone brings."""
        deque(self.idling(position, steps), maxlen=0)

    def idling(self, position: Position, steps: int) -> Iterator[Position]:
        yield position
        for _ in range(steps):
            if position.is_over:
                return
            yield (position := self.step(position, self.way_out(position, is_curious=False)))

    def wander(self, position: Position, steps: int) -> Position:
        """Choose at random, leaning to what has been tried least."""
        for _ in range(steps):
            node, pending = self.chart.node_of(position), position.state.pending
            if node is None or pending is None:
                break
            if self.chart.is_major(node) or self.random.random() < 0.3:
                weights = [(1 + node.ways[answer].tries) ** -0.5 for answer in pending.answers]
                [choice] = self.random.choices(range(len(weights)), weights)
            else:
                choice = usual_choice(position.state)
            position = self.step(position, choice)
        return position

    def look_around(self, position: Position, guess: ChartEdge, step: Stepper) -> Position:
        """At a place where something new should be on offer: take it, or learn what it costs."""
        node, state = self.chart.node_of(position), position.state
        assert node
        assert state.pending
        for index, answer in enumerate(state.pending.answers):
            if not node.ways[answer].tries:
                return step(position, index)
        plenty = experiments.riches(state, self.numbers)
        for answer in experiments.offered(with_values(state, ((c.cell, c.new) for c in plenty))):
            if answer not in node.ways or not node.ways[answer].tries:
                way = self.chart.way_of(node, answer)
                is_known = any(edge.way is way and edge.goals == guess.goals for edge in node.edges)
                found = self.causes(state, plenty, experiments.offers(answer))
                self.chart.revise(way.lore, [*way.lore.needs, *(found or ())])
                if not is_known:
                    self.chart.guess(node, way, next(iter(guess.goals)), guess.needs).cost = 0
                return position
        return self.wait(position, step)

    def learn_needs(self, edges: Iterable[ChartEdge]) -> None:
        """Otherwise what the rules ask for an action is learnt only once a play has lacked it."""
        for edge in dict.fromkeys(edges):
            if edge.source and edge.way.answer and (example := edge.way.example):
                self._learn_prices(edge, example)
                places = (place.partition("#")[0] for place in edge.source.spot)
                gates = (gate for place in places for gate in self.chart.gates.at_place(place))
                written = (c for gate in gates if gate.goal in edge.goals for c in gate.needs)
                edge.needs += (c for c in written if c not in edge.needs and not gap_of(c, example))
                self.chart.refresh(edge)

    def _learn_prices(self, edge: ChartEdge, example: State) -> None:
        way = edge.way
        for change in (one for one in edge.effect.changes.values() if one.rise < 0):
            need, known = Holding(change.cell, -change.rise, ">="), way.lore.needs
            is_new = need.cell in self.numbers and all(one.cell != need.cell for one in known)
            if is_new and not self.chart.is_fuel((need,)):
                poorer = with_values(example, [(need.cell, need.value - 1)])
                if way.answer not in experiments.offered(poorer):
                    self.chart.revise(way.lore, [*known, need])

    @cached_property
    def numbers(self) -> list[Cell]:
        """The first player's, and those of the state that the story changes."""
        program = self.story.program
        own = (f.id for f in program.kinds["player"].fields.values() if f.type == NUMBER)
        shared = (f.id for f in program.state.values() if f.type == NUMBER)
        return [*(("@1", id_) for id_ in own), *(("", id_) for id_ in shared)]

    def causes(
        self, state: State, candidates: list[CellChange], test: experiments.Test
    ) -> list[Holding] | None:
        self.player.steps += 4 * len(candidates).bit_length()
        return experiments.causes(state, candidates, test)
