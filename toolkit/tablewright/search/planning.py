"""Finds the cheapest way over the chart, taking it that what is once had is never lost."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from tablewright.engine.state import State
from tablewright.search.cells import CellChange, read, repeated, with_values
from tablewright.search.chart import Chart
from tablewright.search.chart_parts import ChartEdge, ChartNode, SeenEffect
from tablewright.search.needs import Clause, Condition, Holding, Precondition, gap_of
from tablewright.search.whereabouts import Spot

#: How often a change to a number is imagined, to see whether it tends the right way.
_REPEATS = (1, 3, 12)
#: What each time more costs, and the most that being unlikely multiplies a cost by.
_AGAIN, _UNLIKELIEST = 3.0, 25
#: How often an edge must be found to do nothing for a need, before that is taken as settled.
_SURE = 3
#: For a move that was made only in an earlier chapter.
_BORROWED = 8.0
#: For seeing to a number, or to what the rules need, a chapter early. It may not keep.
_EARLY = 25.0
#: For relying on what holds now, but will not once that chapter has been set up.
_SHUT = 200.0
#: For choosing another character than the one whom the plan takes for granted.
_RECAST = 30.0


#: A clause, and the chapter by which it must hold.
Want = tuple[Clause, str]


class Approach(NamedTuple):
    """An edge, and the cheapest way to it."""

    cost: float
    order: int
    edge: ChartEdge
    before: "Approach | None"
    chapter: str
    #: Whether it follows on from something that may happen anywhere, so that where is unknown.
    is_afloat: bool
    #: The clause that it is taken for, if it is not taken to get anywhere.
    serves: Want | None

    def path(self) -> list["Approach"]:
        found: list[Approach] = []
        reach: Approach | None = self
        while reach:
            found.append(reach)
            reach = reach.before
        return found[::-1]


class Planner:
    """One plan, from one state. This is Dijkstra's search, in which an edge waits for its needs.

    It turns aside from the hubs only toward an aim, a need or somewhere that it has not been.
    """

    def __init__(
        self,
        chart: Chart,
        state: State,
        chapters: Collection[str],
        tolls: Mapping[ChartEdge, float],
        lenders: Collection[str],
        futile: Collection[tuple[SeenEffect, Clause]],
    ) -> None:
        """A move that was made in one of the chapters `lenders` may be planned in a later one.

        `futile` are effects that were found to do nothing for a clause, whatever the chart says.
        """
        self._lenders, self._futile = lenders, futile
        #: By chapter: the cost of coming to its beginning.
        self._entered = {state.scenario: 0.0}
        self._chart, self._state, self._chapters, self._tolls = chart, state, chapters, tolls
        self._heap: list[Approach] = []
        self._order = count()
        self._aims: Collection[ChartEdge] = ()
        self._owing: dict[ChartEdge, list[Clause]] = {}
        self._camps: set[Spot] = set()
        self._camped: set[str] = set()
        self._holding: dict[Clause, bool] = {}
        self._shut: dict[Want, bool] = {}
        #: By chapter and name: how its opening changes the state.
        self._openings: dict[str, dict[str, CellChange]] = {}
        #: For each clause that does not hold: the edge that sees to it, and what that adds.
        self.supports: dict[Want, Approach] = {}
        self._costs: dict[Want, float] = {}
        #: The edges that wait for each that nothing has seen to.
        self.waiting: dict[Want, list[tuple[ChartEdge, Approach | None]]] = {}
        self._serving: dict[ChartEdge, list[tuple[Want, float]]] = {}
        self._arrivals: dict[ChartNode | None, list[tuple[Approach | None, str]]] = {}
        self._seen: dict[str, set[ChartNode]] = {
            chapter: {n for n in chart.victories if n.won != chapter or n.opens not in chapters}
            for chapter in (state.scenario, *chapters)
        }
        #: The nodes that lead to an aim or a need; and by spot not yet come to, more of them.
        self._useful: set[ChartNode] = set()
        self._later: dict[Spot, list[ChartNode]] = defaultdict(list)
        self._spots: set[Spot] = set()
        self._helpers: dict[Clause, list[tuple[SeenEffect, float]]] = {}
        self._births = sorted({born for chapter in chapters for born in chart.births[chapter]})
        # Until the players are set up, little that is asked about them makes sense.
        self._is_set_up = is_set_up = bool(chart.whereabouts.of(state))
        self._settled = state if is_set_up else chart.set_up.get(state.scenario, state)
        self.work = 0

    def reach(
        self, start: ChartNode, aims: Collection[ChartEdge], owed: Collection[Clause] = ()
    ) -> Approach | None:
        """What is `owed` must hold too, by the time that an aim is taken."""
        chapter, self._aims = self._state.scenario, aims
        self._owing = {edge: [*edge.clauses, *owed] for edge in aims if owed}
        self._camps = {start.spot, *(edge.source.spot for edge in aims if edge.source)}
        for edge in aims:
            if edge.source:
                self._later[edge.source.spot].append(edge.source)
        self._come_to(())
        self._arrive(start, None, chapter)
        self._arrive(None, None, chapter)
        self._offer([edge for edge in aims if not (edge.source or edge.target)], None, chapter)
        heap, afloat = self._heap, set()
        while heap:
            reach = heappop(heap)
            _, _, edge, _, chapter, is_afloat, serves = reach
            target = edge.target
            if serves:
                self._settle(serves, reach)
            elif edge in aims or target is None:
                return reach
            elif target.won:
                if target not in self._seen[chapter]:
                    self._seen[chapter].add(target)
                    self._entered.setdefault(target.opens, reach.cost)
                    self._arrive(target, reach, target.opens)
                    self._arrive(None, reach, target.opens)
            elif is_afloat:
                if target.is_story and (target, chapter) not in afloat:
                    afloat.add((target, chapter))
                    self._arrivals.setdefault(target, []).append((reach, chapter))
                    self._offer(target.edges, reach, chapter)
            elif target not in self._seen[chapter]:
                self._arrive(target, reach, chapter)
        return None

    def _arrive(self, node: ChartNode | None, reach: Approach | None, chapter: str) -> None:
        if node and node.spot not in self._spots:
            self._come_to(node.spot)
        self._arrivals.setdefault(node, []).append((reach, chapter))
        if node is None:
            numbers = self._chart.story.numbers
            earlier = sorted(one for one in self._lenders if numbers[one] < numbers[chapter])
            for one in (chapter, *earlier):
                self._offer(self._chart.anywhere[one], reach, chapter)
            return
        self._seen[chapter].add(node)
        edges = node.edges
        if node.is_hub:
            # Time passes alike everywhere, so waiting is planned for in only a few places.
            if chapter not in self._camped:
                self._camped.add(chapter)
            elif node.spot not in self._camps:
                edges = [edge for edge in edges if edge.way.answer is not None]
        self._offer(edges, reach, chapter)

    def _come_to(self, spot: Spot) -> None:
        self._spots.add(spot)
        for node in self._later.pop(spot, ()):
            self._head_for(node)

    def _head_for(self, node: ChartNode) -> None:
        """Open the ways to it from the hubs."""
        pending, useful = [node], self._useful
        for one in pending:
            if one not in useful and not one.is_hub and not one.won:
                useful.add(one)
                for edge in one.arriving:
                    assert edge.source
                    if edge.source in self._arrivals:
                        self._offer_again(edge)
                    pending.append(edge.source)

    def _offer_again(self, edge: ChartEdge) -> None:
        for before, chapter in self._arrivals[edge.source]:
            self._offer([edge], before, chapter)

    def _offer(self, edges: list[ChartEdge], before: Approach | None, chapter: str) -> None:
        aims, serving, seen, useful = self._aims, self._serving, self._seen[chapter], self._useful
        numbers = self._chart.story.numbers
        follows_afloat = bool(before and before.is_afloat and before.chapter == chapter)
        self.work += len(edges)
        for edge in edges:
            target, is_afloat = edge.target, follows_afloat or not edge.source
            leads_on = edge in aims or (
                target is not None
                and target not in seen
                and not edge.is_stub
                and (is_afloat or target in useful or not target.exits <= seen)
            )
            if not leads_on and edge not in serving:
                continue
            if (cost := self._cost(edge, before, chapter)) == inf:
                continue
            entry: tuple[object, ...]
            if leads_on:
                entry = cost, next(self._order), edge, before, chapter, is_afloat, None
                heappush(self._heap, _new(Approach, entry))
            for want, more in serving.get(edge, ()):
                if not edge.effect.serves_in(chapter, want[0]):
                    continue
                if want in self.waiting and numbers[chapter] <= numbers[want[1]]:
                    if chapter != want[1]:
                        more += self._entered[want[1]] - self._entered[chapter]
                        more += 0 if _keeps(edge.effect, want[0]) else _EARLY
                    entry = cost + more, next(self._order), edge, before, chapter, True, want
                    heappush(self._heap, _new(Approach, entry))

    def _cost(self, edge: ChartEdge, before: Approach | None, chapter: str) -> float:
        cost, holding = edge.cost, self._holding
        if edge.chapters is not None and chapter not in edge.chapters:
            if not (self._lenders and self._can_borrow(edge, chapter)):
                return inf
            cost += _BORROWED
        if edge.way.tries > edge.hits > 0 and not edge.is_explained:
            cost *= min(edge.way.tries / edge.hits, _UNLIKELIEST)
        if edge in self._tolls:
            cost += self._tolls[edge]
        for clause in self._owing.get(edge, edge.clauses):
            if clause not in holding:
                holding[clause] = not gap_of(clause, self._settled)
            if not holding[clause] and not (edge.source and self._comes_back(clause)):
                if (want := (clause, chapter)) not in self._costs:
                    self._wait(want, edge, before)
                    return inf
                cost += self._costs[want]
            elif chapter != self._state.scenario and self._is_shut(clause, chapter):
                cost += _SHUT
        if self._settled is not self._state and edge.is_a_pick:
            cost += 0 if read(self._settled, (edge.way.answer, "@zone")) else _RECAST
        return cost + before.cost if before else cost

    def _is_shut(self, clause: Clause, chapter: str) -> bool:
        """Whether it turns on state that changes as the chapter opens, such as its number."""
        if (want := (clause, chapter)) not in self._shut:
            if chapter not in self._openings:
                victories = (node for node in self._chart.victories if node.opens == chapter)
                changed = (c for n in victories for e in n.edges for c in e.effect.changes.values())
                self._openings[chapter] = {c.cell[1]: c for c in changed if not c.cell[0]}
            opening = self._openings[chapter]
            bearing = [opening[t] for need in clause for t in need.topics if t in opening]
            later = (
                with_values(self._settled, ((c.cell, c.new) for c in bearing)) if bearing else None
            )
            self._shut[want] = bool(later and gap_of(clause, later))
        return self._shut[want]

    def _comes_back(self, clause: Clause) -> bool:
        """Whether it is what moving uses up and waiting restores, which is seen to on the spot."""
        known = self._chart.restored
        if clause not in known and not self._chart.is_fuel(clause):
            return False
        if clause not in known and clause not in self._helpers:
            self._helpers[clause] = helpers = list(self._helping(clause))
            ways = (effect.edges[0] for effect, _ in helpers)
            if any(e.way.answer is None and e.source and not e.source.is_story for e in ways):
                known.add(clause)
        return clause in known

    def _can_borrow(self, edge: ChartEdge, chapter: str) -> bool:
        is_move = edge.way.moves or (edge.source and edge.source.is_story)
        if not is_move or not edge.target or edge.target.won or chapter in edge.way.chapters:
            return False
        numbers = self._chart.story.numbers
        lent = (one for one in edge.chapters or () if one in self._lenders)
        return any(numbers[one] < numbers[chapter] for one in lent)

    def _wait(self, want: Want, waiter: ChartEdge, before: Approach | None) -> None:
        """Set out for each edge that would see to it."""
        if want in self.waiting:
            self.waiting[want].append((waiter, before))
            return
        self.waiting[want] = [(waiter, before)]
        if (clause := want[0]) not in self._helpers:
            self._helpers[clause] = list(self._helping(clause))
        for effect, more in self._helpers[clause]:
            self._serve(effect, want, more)

    def _helping(self, clause: Clause) -> Iterator[tuple[SeenEffect, float]]:
        """Each effect that tends to make it hold, with the cost of repeating it."""
        for need in clause:
            gap = need.gap(self._settled)
            effects = self._chart.changing(need, self._births)
            self.work += len(effects)
            for effect in effects:
                if effect.helps.get(need, 0) <= -_SURE or (effect, clause) in self._futile:
                    continue
                if self._chart.is_for_others(effect.edges[0].way, self._settled):
                    continue
                source = effect.edges[0].source
                is_doubtful = source and source.fewest > len(self._state.players)
                if is_doubtful and all(map(self._is_for_more_players, effect.edges)):
                    continue
                scene = self._settled if source and source.spot else self._state
                is_in_play = source and (source.spot or source.won)
                if scene is self._settled and not is_in_play and self._is_set_up:
                    continue
                if times := times_needed(scene, effect, need, gap):
                    yield effect, (times - 1) * _AGAIN

    def _is_for_more_players(self, edge: ChartEdge) -> bool:
        """Whether it answers what the rules have asked only of larger parties, as in a trade."""
        source = edge.source
        is_larger = source and source.fewest > len(self._state.players)
        return bool(source and is_larger and not self._chart.is_major(source))

    def _serve(self, effect: SeenEffect, want: Want, more: float) -> None:
        for edge in [edge for born in self._births for edge in effect.born.get(born, ())]:
            self._serving.setdefault(edge, []).append((want, more))
            assert edge.source
            if edge.source in self._arrivals:
                self._offer_again(edge)
            if edge.source.spot in self._spots:
                self._head_for(edge.source)
            else:
                self._later[edge.source.spot].append(edge.source)

    def _settle(self, want: Want, reach: Approach) -> None:
        if want in self.waiting:
            self._costs[want] = (
                0 if self._chart.is_fuel(want[0]) else reach.cost - self._entered[want[1]]
            )
            self.supports[want] = reach
            for edge, before in self.waiting.pop(want):
                self._offer([edge], before, want[1])

    def spots(self) -> set[str]:
        """Every place that it came to."""
        return {place for spot in self._spots for place in spot}

    def holds(self, clause: Clause) -> bool:
        if clause not in self._holding:
            self._holding[clause] = not gap_of(clause, self._settled)
        return self._holding[clause]

    def unmet(self, leg: Approach) -> list[Want]:
        """What the way there needs first. What moving uses up is seen to on the spot."""
        found: dict[Want, None] = {}
        passed = set()
        for reach in leg.path():
            for clause in self._owing.get(reach.edge, reach.edge.clauses):
                support = self.supports.get(want := (clause, reach.chapter))
                is_on_the_way = support and support.edge.effect in passed
                if support and not is_on_the_way and not self._chart.is_fuel(clause):
                    found[want] = None
            passed.add(reach.edge.effect)
        return list(found)

    def legs(self, goal: Approach) -> Iterator[tuple[Approach, bool]]:
        """Each part of the plan, and whether it can be played at once."""
        pending, seen = [goal], set()
        while pending:
            unmet = self.unmet(leg := pending.pop())
            yield leg, not unmet
            pending += (self.supports[want] for want in unmet if want not in seen)
            seen.update(unmet)

    def spoils(self, edge: ChartEdge, clause: Clause) -> bool:
        """Whether the edge would undo a clause that holds, or undo what is done to make it hold."""
        if self._chart.is_fuel(clause):
            return False
        return undoes(self._settled, edge.effect, clause)


# A NamedTuple's own way of being made takes twice as long.
_new = tuple.__new__


def _keeps(effect: SeenEffect, clause: Clause) -> bool:
    return not isinstance(clause[0], Holding) and effect.alters(clause)


def _bears(change: CellChange, need: Precondition) -> bool:
    return change.cell in need.topics or change.cell[1] in need.topics


def _gap_after(state: State, effect: SeenEffect, need: Precondition, times: int = 1) -> int:
    bearing = (c for c in effect.changes.values() if not c.rise or _bears(c, need))
    values = ((change.cell, repeated(state, change, times)) for change in bearing)
    return need.gap(with_values(state, values))


def times_needed(state: State, effect: SeenEffect, need: Precondition, gap: int) -> int:
    """About how often it would take to meet the need. 0 if it does nothing for it."""
    if isinstance(need, Holding):
        return _times_to_hold(effect, need, gap)
    case: Hashable = need
    if isinstance(need, Condition) and need.sign:
        case = need, gap, *[read(state, c.cell) for c in effect.changes.values() if _bears(c, need)]
    known = effect.helps.get(case, 0)
    if known > 0 or known <= -_SURE:
        return max(known, 0)
    adds = any(c.rise and _bears(c, need) for c in effect.changes.values())
    # What sets the players up is done but once.
    source = effect.edges[0].source
    for times in _REPEATS if adds and source and source.spot else (1,):
        if (left := _gap_after(state, effect, need, times)) < gap:
            times = times * -(-gap // (gap - left)) if adds else 1
            effect.helps[case] = times
            return times
    effect.helps[case] = known - 1
    return 0


def _times_to_hold(effect: SeenEffect, need: Holding, gap: int) -> int:
    change = effect.changes.get(need.cell)
    if need.sign not in (">=", "<="):
        return change is not None and (change.new == need.value or not (change.new or need.value))
    if change is None and need.sign == "<=" and "#" in need.cell[0]:
        # What wears off one card is likely to wear off another.
        change = next((c for c in effect.changes.values() if c.cell[1] == need.cell[1]), None)
    gain = 0 if change is None else change.rise if need.sign == ">=" else -change.rise
    return -(-gap // gain) if gain > 0 else 0


def undoes(state: State, effect: SeenEffect, clause: Clause, times: int = 1) -> bool:
    if all(need.topics.isdisjoint(effect.topics) for need in clause) or gap_of(clause, state):
        return False
    return all(_gap_after(state, effect, need, times) for need in clause)
