"""Plays toward an aim: plans, follows the plan, and learns from where it goes wrong."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import partial
from math import inf
from typing import NamedTuple

from tablewright.engine.state import State
from tablewright.search import experiments
from tablewright.search.chart_parts import ChartEdge, ChartWay, Lore, SeenEffect
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, Holding, gap_of
from tablewright.search.planning import Approach, Planner, undoes
from tablewright.search.playing import Position
from tablewright.search.story import Goal

_MOST_LEGS, _MOST_RETREATS, _MOST_REPLANS, _MOST_DETOURS, _LONGEST_LEG = 50, 4, 9, 14, 200
_EFFORT, _MOST_DELAYS = 500, 4
_TOLL, _HEAVY_TOLL = 3.0, 40.0

#: A goal, an edge to take, or a clause to make hold.
Aim = Goal | ChartEdge | Clause


class Leg(NamedTuple):
    path: list[ChartEdge]
    purpose: Clause | None
    #: What holds now, and the rest of the plan relies on.
    kept: list[Clause]


class Stop(NamedTuple):
    """Where a leg began."""

    position: Position
    leg: Leg


class _Stage(NamedTuple):
    """The part of a long plan that lies in one chapter."""

    chapter: str
    victory: ChartEdge
    #: What later chapters need from this one, and the edges that are planned in them.
    owed: list[Clause]
    later: list[ChartEdge]


class Pursuit:
    def __init__(
        self, explorer: Explorer, aim: Aim, chapters: Collection[str], *, borrows: bool = False
    ) -> None:
        """`chapters` are those that it may be played in. If it `borrows`, they share roads."""
        #: The chapters whose roads, and what may happen anywhere in them, later ones may have too.
        self.lenders = set(chapters if borrows else ())
        self._explorer, self._chart = explorer, explorer.chart
        self._aim, self._chapters = aim, chapters
        self.tolls: dict[ChartEdge, float] = defaultdict(float)
        self._aims: list[ChartEdge]
        if isinstance(aim, Goal):
            self._aims = self._chart.edges_to[aim]
        elif isinstance(aim, ChartEdge):
            self._aims = [edge for edge in aim.way.edges.values() if edge.is_like(aim)] or [aim]
        else:
            self._aims = [wish(aim)]
        self.stops: list[Stop] = []
        #: Where each leg began, with those that were gone back on.
        self.visited: list[Position] = []
        #: The last plan that found no way, if that is how the pursuit ended.
        self.dead_end: Planner | None = None
        #: The first that found none.
        self.was_blocked: Planner | None = None
        #: Whether the story itself ended any of its plays, or one came to where no way was left.
        self.was_stopped = False
        self._queued: dict[ChartEdge, Leg] = {}
        self._futile: set[tuple[SeenEffect, Clause]] = set()
        #: The edges that earlier plans had to do without.
        self._bans: dict[ChartEdge, float] = {}
        self._put_off: Counter[Clause] = Counter()
        self._stage: _Stage | None = None
        self._is_done = False

    def run(self, position: Position, effort: int = _EFFORT) -> Position | None:
        """The position at which the aim is met, if it is. `effort` is in steps for each chapter."""
        explorer, stops, retreats = self._explorer, self.stops, 0
        limit = explorer.player.steps + effort * len(self._chapters)
        entered = {position.state.scenario}
        for _ in range(_MOST_LEGS * len(self._chapters)):
            if position.state.scenario not in entered:
                entered.add(position.state.scenario)
                self._futile.clear()
                limit = max(limit, explorer.player.steps + effort)
            if explorer.player.steps > limit:
                break
            leg = None if position.is_over else self._next_leg(position)
            if leg:
                stops.append(Stop(position, leg))
                self.visited.append(position)
                position = self._follow(position, leg)
                position = self._settle(position, [*leg.kept, *filter(None, [leg.purpose])])
            elif not position.is_over and (spent := self._sweep(position)):
                limit += spent
            elif not position.is_over and explorer.is_adrift(position):
                position = self._step(position, explorer.way_out(position))
            elif stops and retreats < _MOST_RETREATS:
                retreats, self._queued, self._stage = retreats + 1, {}, None
                # What spoilt it may have come well before the last leg.
                del stops[len(stops) // 2 + 1 if retreats % 2 == 0 else len(stops) :]
                position, leg = stops.pop()
                self._toll(leg.path[-1], _HEAVY_TOLL)
            else:
                return None
            if self._is_done:
                return position
        self.dead_end = None
        return None

    def _sweep(self, position: Position) -> int:
        before = self._explorer.player.steps
        self._explorer.sweep(position.state.scenario)
        return self._explorer.player.steps - before

    def _settle(self, position: Position, kept: list[Clause]) -> Position:
        for _ in range(_LONGEST_LEG // 10):
            node = self._chart.node_of(position)
            if self._is_done or node is None or self._chart.is_major(node):
                break
            position = self._pass_through(position, kept)
        return position

    def plan(
        self, position: Position, aims: Collection[ChartEdge] = ()
    ) -> tuple[Planner, Approach | None]:
        return self._plan(position, aims or dict.fromkeys(self._aims), self._chapters)

    def _plan_nearby(
        self, position: Position, aims: Collection[ChartEdge], owed: Collection[Clause] = ()
    ) -> tuple[Planner, Approach | None]:
        return self._plan(position, aims, [position.state.scenario], owed)

    def _plan(
        self,
        position: Position,
        aims: Collection[ChartEdge],
        chapters: Collection[str],
        owed: Collection[Clause] = (),
    ) -> tuple[Planner, Approach | None]:
        node = self._chart.node_of(position)
        assert node is not None
        tolls = self.tolls | self._bans
        planner = Planner(self._chart, position.state, chapters, tolls, self.lenders, self._futile)
        reach = planner.reach(node, aims, owed)
        self._explorer.spend(planner.work)
        return planner, reach

    def _toll(self, edge: ChartEdge, toll: float) -> None:
        for other in _kindred(edge):
            self.tolls[other] += toll

    def _next_leg(self, position: Position) -> Leg | None:
        """The first part of a plan in which nothing undoes what a later part needs."""
        if leg := self._queued_leg(position) or self._staged_leg(position):
            return leg
        spoilt: list[tuple[ChartEdge, ChartEdge]] = []
        bans, are_stale = self._bans, bool(self._bans)
        for _ in range(_MOST_REPLANS):
            planner, goal = self.plan(position)
            if goal is None and spoilt:
                # What spoilt it cannot be avoided, so do without what it spoilt.
                bans = self._bans = bans | _banning(victim for _, victim in spoilt)
                spoilt = []
            elif goal is None and are_stale:
                bans, self._bans, are_stale = {}, {}, False
            elif goal is None:
                self.dead_end, self.was_blocked = planner, self.was_blocked or planner
                self.was_stopped |= not self._bans
                break
            else:
                self.dead_end = None
                leg, spoilers = self._first_leg(planner, goal, [])
                if not spoilers:
                    self._stage = self._first_stage(planner, goal, position.state.scenario)
                    return leg
                spoilt += spoilers
                self._bans = self._bans | _banning(edge for edge, _ in spoilers)
        return None

    def _queued_leg(self, position: Position) -> Leg | None:
        """The nearest of the last plan's other errands, which is quicker than a whole new plan."""
        state, queued = position.state, self._queued
        self._queued = {}
        queued = {e: leg for e, leg in queued.items() if leg.purpose and gap_of(leg.purpose, state)}
        if queued:
            planner, reach = self._plan_nearby(position, queued)
            if reach and not planner.unmet(reach):
                path, leg = [one.edge for one in reach.path()], queued.pop(reach.edge)
                if not _spoilers(planner, path, [wish(*leg.kept)]):
                    self._queued = queued
                    return leg._replace(path=path)
        return None

    def _first_stage(self, planner: Planner, goal: Approach, chapter: str) -> _Stage | None:
        if goal.chapter == chapter:
            return None
        victory = [one.edge for one in goal.path() if one.chapter == chapter][-1]
        legs = (leg for leg, _ in planner.legs(goal))
        later = {(one.edge, one.chapter): 0 for leg in legs for one in leg.path()}
        later = {step: 0 for step in later if step[1] != chapter}
        owed = {
            clause: 0
            for edge, when in later
            for clause in edge.clauses
            if (support := planner.supports.get((clause, when)))
            and support.chapter == chapter
            and support.edge is not victory
            and support.edge.effect.alters(clause)
        }
        return _Stage(chapter, victory, list(owed), [edge for edge, _ in later])

    def _staged_leg(self, position: Position) -> Leg | None:
        """Until a chapter is won, only its own part of a long plan is made again."""
        stage = self._stage
        if stage and stage.chapter == position.state.scenario:
            planner, goal = self._plan_nearby(position, [stage.victory], stage.owed)
            if goal:
                leg, spoilers = self._first_leg(planner, goal, stage.later)
                if not spoilers:
                    return leg
        return None

    def _first_leg(
        self, planner: Planner, goal: Approach, later: list[ChartEdge]
    ) -> tuple[Leg, list[tuple[ChartEdge, ChartEdge]]]:
        legs = list(planner.legs(goal))
        steps = {reach.edge: 0 for leg, _ in legs for reach in leg.path()} | dict.fromkeys(later, 0)
        main, ranked = [reach.edge for reach in goal.path()], []
        for leg in (leg for leg, is_ready in legs if is_ready):
            path = [reach.edge for reach in leg.path()]
            spoilers = _spoilers(planner, path, [edge for edge in steps if edge not in path])
            # A leg that is the story's own way on may leave no way back, so it goes last.
            # A number may not keep, so that is seen to late.
            shared = sum(1 for edge in path if edge.way.needs and edge in main)
            is_number = bool(leg.serves and not leg.edge.effect.alters(leg.serves[0]))
            # What is chosen as the game is set up cannot wait.
            when = self._chart.story.numbers[leg.chapter], not leg.edge.is_a_pick
            rank = when, bool(spoilers), shared, is_number
            ranked.append((rank, leg, spoilers))
        rank, leg, spoilers = min(ranked, key=lambda one: (one[0], one[1][:2]))
        spoilers += _spoilers(planner, main, later)
        kept = {c: 0 for edge in steps for c in edge.clauses if planner.holds(c)}
        first = self._leg(leg, list(kept))
        others = (one[1] for one in ranked if one[0] == (rank[0], False, 0, False))
        self._queued = {o.edge: self._leg(o, first.kept) for o in others if not spoilers}
        self._queued.pop(leg.edge, None)
        return first, spoilers

    def _leg(self, reach: Approach, kept: list[Clause]) -> Leg:
        path = [one.edge for one in reach.path()]
        won = next((n for n, edge in enumerate(path) if edge.target and edge.target.won), None)
        kept = [clause for clause in kept if not self._chart.is_fuel(clause)]
        if won is not None:
            return Leg(path[: won + 1], None, kept)
        return Leg(path, reach.serves and reach.serves[0], kept)

    def _follow(self, position: Position, leg: Leg) -> Position:
        """Play until the leg is done, or the whole plan must be made again."""
        chart, last, chapter = self._chart, leg.path[-1], position.state.scenario
        path, detours, chart.doubted = leg.path, 0, last
        gap = gap_of(leg.purpose, position.state) if leg.purpose else 0
        for _ in range(_LONGEST_LEG):
            node = chart.node_of(position)
            if node is None or position.state.scenario != chapter:
                break
            if path[0].source is None:
                self._toll(path[0], _TOLL)
                return self._step(position, self._way_out(position))
            at = next((n for n, edge in enumerate(path) if edge.source is node), None)
            if at is None and not chart.is_major(node):
                position = self._pass_through(position, leg.kept)
            elif at is not None and path[at].way.answer is ...:
                self._toll(path[at], _TOLL)
                return self._explorer.look_around(position, path[at], self._step)
            elif (
                at is None
                or self._lacks(position, path[at:])
                or not self._can_take(position, path[at])
            ):
                detours += 1
                mended = detours < _MOST_DETOURS and self._detour(position, path, at)
                if not mended:
                    if node.is_story:
                        position = self._step(position, self._way_out(position, False))
                    self._toll(last, _TOLL + self.tolls.get(last, 0))
                    break
                path = mended
                continue
            else:
                position, rest = self._take(position, path[at:])
                path = rest or [last]
            if self._is_done or (leg.purpose and gap_of(leg.purpose, position.state) < gap):
                break
            if any(edge.way is last.way for edge in chart.taken):
                if leg.purpose and last.effect.alters(leg.purpose) and position.spot:
                    self._futile.add((last.effect, leg.purpose))
                self._toll(last, _TOLL / 2)
                break
        return position

    def _way_out(self, position: Position, is_curious: bool = True) -> int:
        """The usual way out of a paragraph, unless that is one which plans must do without."""
        usual = self._explorer.way_out(position, is_curious)
        node, pending = self._chart.node_of(position), position.state.pending
        if not (node and pending and node.is_story):
            return usual
        tolls = self.tolls | self._bans
        ways = (node.ways[answer].edges.values() for answer in pending.answers)
        free = [n for n, edges in enumerate(ways) if all(tolls.get(e) != inf for e in edges)]
        return usual if usual in free or not free else free[-1]

    def _lacks(self, position: Position, path: list[ChartEdge]) -> Clause | None:
        """What moving uses up, if there is too little of it for what is to be done here."""
        first, state = path[0], position.state
        if not first.source or not first.source.is_hub or first.way.answer is None:
            return None
        for edge in path:
            if edge is not first and not (edge.source and edge.source.is_story):
                break
            for clause in filter(self._chart.is_fuel, edge.clauses):
                is_spent = edge is not first and undoes(state, first.effect, clause)
                if is_spent or gap_of(clause, state):
                    return clause
        return None

    def _detour(
        self, position: Position, path: list[ChartEdge], at: int | None
    ) -> list[ChartEdge] | None:
        """The path, mended so that it can be taken up from here."""
        if at is not None and (lacking := self._lacks(position, path[at:])):
            planner, _ = self._plan_nearby(position, [wish(lacking)])
            support = planner.supports.get((lacking, position.state.scenario))
            detour = [one.edge for one in support.path()] if support else []
            is_near = not any(edge.way.moves or edge.way.tries > 2 * edge.hits for edge in detour)
            if support and is_near and all(planner.holds(c) for e in detour for c in e.clauses):
                return detour + path[at:]
            node = self._chart.node_of(position)
            passing = node and node.ways.get(None)
            return [*passing.edges.values()][:1] + path[at:] if passing and passing.edges else None
        if at is not None and any(gap_of(c, position.state) for c in path[at].clauses):
            return None
        ahead = {edge: n for n, edge in enumerate(path) if at is None or n > at} or {path[-1]: -1}
        planner, reach = self._plan_nearby(position, ahead)
        if reach is None or planner.unmet(reach):
            return None
        return [one.edge for one in reach.path()] + path[ahead[reach.edge] :][1:]

    def _take(self, position: Position, path: list[ChartEdge]) -> tuple[Position, list[ChartEdge]]:
        edge = path[0]
        after = self._step(position, _index(position, edge.way))
        if edge.target or not edge.source or not edge.source.is_hub:
            return after, self._bear_out(position, path)
        taken = self._chart.taken
        after = self._explorer.drift(after, self._step)
        self._explain(position, edge.way, edge, waits=True)
        self._chart.taken = taken
        return after, []

    def _pass_through(self, position: Position, kept: list[Clause]) -> Position:
        """Answer a question that the plan did not foresee, without undoing what it relies on."""
        assert position.state.pending is not None
        usual = self._explorer.way_out(position)
        after = self._step(position, usual)
        lost = [c for c in kept if gap_of(c, after.state) and not gap_of(c, position.state)]
        # What is lost by every way on would otherwise be put off round and round.
        lost = [clause for clause in lost if self._put_off[clause] < _MOST_DELAYS]
        self._put_off.update(lost)
        for choice in range(min(len(position.state.pending.answers), 6)) if lost else ():
            if choice != usual and not self._is_done:
                other = self._step(position, choice)
                is_on = self._chart.node_of(other) is not self._chart.node_of(position)
                if self._is_done or (is_on and not any(gap_of(c, other.state) for c in lost)):
                    return other
        return after

    def _can_take(self, position: Position, edge: ChartEdge) -> bool:
        state, way = position.state, edge.way
        assert state.pending is not None
        if way.answer in state.pending.answers:
            return True
        is_known = any(gap_of(clause, state) for clause in edge.clauses)
        if not is_known and not self._learn(
            way.lore, position, experiments.offers(way.answer), way.example
        ):
            self._toll(edge, _HEAVY_TOLL)
        return False

    def _bear_out(self, before: Position, path: list[ChartEdge]) -> list[ChartEdge]:
        """What is left of a path after a choice. Finds out why, if it went another way."""
        taken, done = self._chart.taken, 0
        while done < len(path) and path[done] in taken:
            done += 1
        if done == len(path) or self._is_done:
            return []
        edge = path[done]
        if done and edge.source and edge.source.site[1] >= 0:
            return path[done:]
        hubs = self._chart.hubs
        is_in_passing = any(one.source and one.source.site in hubs for one in path[done + 1 :])
        if taken and not is_in_passing and (edge.target is None or edge.target.site[1] < 0):
            self._explain(before, taken[0].way, edge, waits=False)
        return path[done + 1 :]

    def _explain(self, before: Position, way: ChartWay, edge: ChartEdge, *, waits: bool) -> None:
        """Find out why a way did not lead over this edge, or else shun the edge."""
        if not self._is_done and not any(need.gap(before.state) for need in edge.lore.needs):
            test = experiments.leads_to(_index(before, way), edge.leads_to, waits)
            if not self._learn(edge.lore, before, test):
                self._toll(edge, _TOLL * 3)

    def _learn(
        self, lore: Lore, position: Position, test: experiments.Test, example: State | None = None
    ) -> bool:
        """Whether an experiment shows what is lacking here."""
        if lore.example is None or not lore.experiments_left:
            return False
        lore.experiments_left -= 1
        found = experiments.differences(self._chart, position.state, example or lore.example)
        # More of what was needed before, or of what moving uses up, is the likeliest cause.
        known = {need.cell for need in lore.needs}
        found.sort(key=lambda change: change.cell not in known)
        fuel = [c for c in found if c.rise > 0 and self._chart.is_fuel((Holding(c.cell, 0),))]
        causes = partial(self._explorer.causes, position.state, test=test)
        learnt = (fuel and causes(fuel)) or causes(found) or []
        floors = (need.cell for need in (*lore.needs, *learnt) if need.sign == ">=")
        raised = [cell for cell in floors if cell[0] in position.state.rows]
        if raised and any(need.sign == "==" for need in learnt):
            # The example may have owed the last of a number to luck, such as the day's event.
            learnt = causes(experiments.riches(position.state, raised)) or learnt
        if learnt:
            self._chart.revise(lore, [*lore.needs, *learnt])
        return bool(learnt)

    def _step(self, position: Position, choice: int) -> Position:
        position = self._explorer.step(position, choice)
        aim = self._aim
        if position.is_over:
            self.was_stopped |= self._explorer.was_ended_by_the_story()
        if isinstance(aim, Goal):
            self._is_done |= aim in position.goals
        elif isinstance(aim, ChartEdge):
            self._is_done |= any(map(aim.is_like, self._chart.taken))
        else:
            self._is_done |= not gap_of(aim, position.state)
        return position


def _spoilers(
    planner: Planner, path: list[ChartEdge], later: list[ChartEdge]
) -> list[tuple[ChartEdge, ChartEdge]]:
    """Each of the story's edges on a path that undoes what a later edge needs, with that edge."""
    found, needed = [], {clause: edge for edge in later for clause in edge.clauses}
    for edge in reversed(path):
        for clause in (
            needed if edge.source and edge.source.is_story and edge.effect.changes else ()
        ):
            # The step that finishes a quest puts it away, and that spoils nothing.
            victim = needed[clause]
            is_itself = edge is victim or (edge.is_stub and edge.target is victim.target)
            if not is_itself and edge.effect.alters(clause) and planner.spoils(edge, clause):
                found.append((edge, victim))
        needed |= dict.fromkeys(edge.clauses, edge)
    return found


def _kindred(edge: ChartEdge) -> set[ChartEdge]:
    """It, and those that are sure to fare as it does."""
    sharing = edge.lore.edges if edge.target else ()
    alike = edge.effect.edges if edge.source and edge.source.site[1] < 0 else ()
    return {edge, *sharing, *alike, *filter(edge.is_like, edge.way.edges.values())}


def _banning(edges: Iterable[ChartEdge]) -> dict[ChartEdge, float]:
    return {other: inf for edge in edges for other in _kindred(edge)}


def wish(*clauses: Clause) -> ChartEdge:
    return ChartEdge(None, ChartWay(None), None, set(), 0, clauses=list(clauses))


def _index(position: Position, way: ChartWay) -> int:
    assert position.state.pending is not None
    return position.state.pending.answers.index(way.answer)
