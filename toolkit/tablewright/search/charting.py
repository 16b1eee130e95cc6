"""Draws on the chart what each choice is seen to do."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from tablewright.engine.state import State
from tablewright.engine.story import Meeting, Rolling
from tablewright.program import ops
from tablewright.program.analysis import paragraph_fields
from tablewright.program.model import first_copy
from tablewright.search.cells import CellValues, changes, for_the_first_player
from tablewright.search.chart import Chart
from tablewright.search.chart_parts import ChartEdge, ChartNode, ChartWay, Lore, SeenEffect, Site
from tablewright.search.playing import TURN, Milestone, Position
from tablewright.search.story import Goal
from tablewright.search.whereabouts import Spot

_STORY_COST, _TURN_COST, _ANY_TIME_COST = 0.25, 2.0, 4.0
#: For being moved by the rules as a turn begins, which is seldom to be relied on.
_SWEPT_COST = 100.0
#: How many of a question's answers may come to nothing, before new ones are no longer tried.
_MOST_DULL = 24
#: By how much a number that sets something off may vary, as it does with who is playing.
_LEEWAY = 2


class Cartographer:
    def __init__(self, chart: Chart) -> None:
        self._chart, self._story = chart, chart.story
        self._effects: dict[object, SeenEffect] = {}
        self._lively: dict[tuple[Site, Hashable], bool] = {}
        self._dull: Counter[Site] = Counter()
        printed = paragraph_fields(chart.story.program)
        self._printed = {p: (first_copy(c.id), f.id) for p, c, f in printed}

    def learn(self, before: Position | None, after: Position) -> None:
        self._chart.taken = []
        source = before and self._chart.node_of(before)
        target = self._chart.node_of(after)
        if before and source and before.state.pending:
            answer = before.state.pending.answers[after.trail.choice]
            after.hub = before.state if source.is_hub else before.hub
            before.hub = after.hub
            self._learn_path(before, source, answer, after, target)
        if target:
            self._learn_options(after, target)

    def _learn_path(
        self,
        before: Position,
        source: ChartNode,
        answer: Any,
        after: Position,
        end: ChartNode | None,
    ) -> None:
        state, chapter = before.state, before.state.scenario
        way = first = source.ways[answer]
        values = CellValues(state.rows, state.variables)
        site, told, is_lively = source.site, 0, False
        for event in after.events:
            target = self._event_node(event)
            is_new = target not in way.edges
            edge = self._pass(source, way, target, chapter, event.goals, values, event.values)
            if is_new:
                self._explain(edge, event, before, chapter)
            if edge.lore.needs:
                self._bear_out(edge.lore, state, _LEEWAY)
            chapter, told = target.opens or chapter, told + len(event.goals)
            self._chart.visit(target, chapter)
            source, way, values = target, target.ways[None], event.values
            is_lively |= event.key != TURN
        if end:
            now = CellValues(after.state.rows, after.state.variables)
            self._pass(source, way, end, chapter, after.goals[told:], values, now)
        self._learn_opening(before, after)
        if before.spot and after.spot != before.spot and answer is not None:
            is_lively = True
            self._note_move(site, first, before.state)
        if is_lively:
            self._lively[site, answer] = True
        elif first.tries == 1:
            self._dull[site] += 1

    def _learn_opening(self, before: Position, after: Position) -> None:
        """Lay all that changes between a victory and the next turn to the victory's own edge."""
        after.interlude = before.interlude
        for event in after.events:
            if event.key == "victory":
                after.interlude = event
            elif event.key == TURN and after.interlude:
                for edge in self._event_node(after.interlude).edges:
                    self._sample(edge, after.interlude.values, event.values)
                after.interlude = None

    def _note_move(self, site: Site, way: ChartWay, state: State) -> None:
        edge = self._chart.taken[0]
        assert state.pending is not None
        assert edge.source
        assert edge.target
        if edge.source.is_story or edge.source.spot == edge.target.spot or not state.pending.seat:
            return
        if not way.moves and not isinstance(state.pending.asker, Meeting):
            way.moves = True
            if site not in self._chart.hubs:
                self._chart.add_hub(site, edge.effect)

    def _event_node(self, event: Milestone) -> ChartNode:
        if event.key in self._story.routines or event.key == TURN:
            return self._chart.node((event.key, -1), event.spot)
        node = self._chart.node((f"{event.key} {event.scenario}", -1), ())
        if event.key == "victory":
            node.won = event.scenario
            self._chart.victories.add(node)
            node.opens = self._story.program.scenarios[event.scenario].next or ""
        return node

    def _pass(
        self,
        source: ChartNode,
        way: ChartWay,
        target: ChartNode,
        chapter: str,
        goals: list[Goal],
        old: CellValues,
        new: CellValues,
    ) -> ChartEdge:
        edge = way.edges.get(target)
        if edge is None:
            cost = _STORY_COST if source.is_story else 1.0
            edge = way.edges[target] = ChartEdge(source, way, target, set(), cost)
            is_run = target.site[0].startswith("cards.") and not source.is_story
            if is_run or target.won or source.won or source.spot != target.spot:
                edge.chapters = set()
            self._chart.join(source, edge, target)
            way.lore.edges.append(edge)
            edge.effect = self._effect_for(source, way, target, chapter)
            edge.effect.edges.append(edge)
            if source.spot and target.spot != source.spot and source.site[0] == TURN:
                edge.cost += _SWEPT_COST
            edge.cost += _TURN_COST * (target.site[0] == TURN)
            self._chart.refresh(edge)
            source.born = source.born or chapter
            edge.effect.born.setdefault(source.born, []).append(edge)
            way.is_local |= source.spot != target.spot and not target.won and not source.is_story
        is_due = chapter not in edge.sampled
        edge.sampled.add(chapter)
        way.tries += 1
        edge.hits += 1
        way.chapters.add(chapter)
        self._chart.births[chapter].add(source.born)
        if edge.chapters is not None:
            edge.chapters.add(chapter)
        for goal in goals:
            if goal not in edge.goals and not (edge.is_stub and self._is_free(goal)):
                edge.goals.add(goal)
                if goal.sort == "portal":
                    condition = self._story.portals[goal.id].condition
                    edge.needs += self._chart.gates.needs.of_condition(condition, True, "")
                    self._chart.refresh(edge)
                self._chart.edges_to[goal].append(edge)
        is_due = is_due or edge.effect.samples < 4 or not edge.hits & (edge.hits - 1)
        if is_due or edge is self._chart.doubted:
            self._sample(edge, old, new)
        if edge.effect.chapter not in ("", chapter):
            self._note_quests(edge, chapter, goals, old, new)
        self._chart.taken.append(edge)
        return edge

    def _note_quests(
        self, edge: ChartEdge, chapter: str, goals: list[Goal], old: CellValues, new: CellValues
    ) -> None:
        """A turn's edge is bound to its first chapter, yet may deal a quest in a later one."""
        begun = {f"#{goal.id}" for goal in goals if goal.sort == "begin"}
        if not begun <= edge.effect.moved_in.setdefault(chapter, set()):
            edge.effect.moved_in[chapter] |= begun
            self._sample(edge, old, new)

    def _effect_for(
        self, source: ChartNode, way: ChartWay, target: ChartNode, chapter: str
    ) -> SeenEffect:
        """The story's steps do the same wherever they are read, and so does a new turn."""
        if source.site[0] == TURN:
            return self._effects.setdefault((source.site, chapter), SeenEffect(chapter=chapter))
        if source.is_story or (source.site[1] >= 0 and source.spot and source.spot == target.spot):
            is_led = source.is_story and target.is_story
            is_passing = way.answer is None and not source.is_story
            key = source.site, way.answer, target.site if is_led or is_passing else None
            return self._effects.setdefault(key, SeenEffect())
        return SeenEffect()

    def _sample(self, edge: ChartEdge, old: CellValues, new: CellValues) -> None:
        source, effect, holds = edge.source, edge.effect, self._chart.whereabouts.holds
        assert source is not None
        found = [c for c in changes(old, new) if self._chart.matters(c) and not holds(c.cell)]
        if source.is_story and "@2" in new.rows:
            found = list(for_the_first_player(found))
        if effect.add(found, old, source.is_story or bool(source.won)) or edge.hits == 1:
            changers = self._chart.changers[source.born]
            moved = effect.changes.values()
            rises = ((c.cell[1], 1 if c.rise > 0 else -1) for c in moved if c.rise)
            for topic in (*effect.topics, *rises):
                changers.setdefault(topic, {})[effect] = None

    def _explain(self, edge: ChartEdge, event: Milestone, before: Position, chapter: str) -> None:
        """Give a new edge to an event the conditions that are written for it."""
        source, target, state = edge.source, edge.target, before.state
        assert source
        assert target
        paragraph = event.key.removeprefix("journal.")
        free = [goal for goal in event.goals if goal in self._chart.free]
        written = None
        if paragraph != event.key:
            for key in (source.site[0], *event.callers[1:]):
                if written is None and key in self._story.routines:
                    is_own = key == source.site[0] and isinstance(edge.way.answer, int)
                    is_choice = is_own and bool(state.pending and state.pending.seat)
                    answer = edge.way.answer if is_choice else None
                    written = self._chart.gates.between(key, paragraph, answer)
        if written is None and free:
            goals = set(filter(self._is_free, event.goals))
            edge.is_stub, edge.goals = True, edge.goals - goals
            for goal in goals:
                self._chart.edges_to[goal].remove(edge)
            if all(other.leads_to != event.key for other in self._chart.anywhere[chapter]):
                twin = ChartEdge(
                    None, ChartWay(None), target, goals, _ANY_TIME_COST, self._chart.free[free[0]]
                )
                self._chart.refresh(twin)
                self._chart.anywhere[chapter].append(twin)
                for goal in goals:
                    self._chart.edges_to[goal].append(twin)
        elif written is None and (target.is_story or target.won):
            self._give_lore(edge, paragraph, before)
        edge.needs = written or []
        self._chart.refresh(edge)

    def _is_free(self, goal: Goal) -> bool:
        return goal in self._chart.free or goal.sort == "run"

    def _give_lore(self, edge: ChartEdge, paragraph: str, before: Position) -> None:
        """For what the rules bring about. It is taken to need the same wherever it happens."""
        source, target, state = edge.source, edge.target, before.state
        assert source
        assert target
        place, name = self._printed.get(paragraph, ("", ""))
        owner = self._story.owners.get(target.site[0])
        key: object = edge
        if target.spot == (place,):
            if edge.way.answer is None and before.hub:
                self._chart.add_pattern(name, before.hub)
        elif source.spot and not target.won and not (owner and first_copy(owner.id) in target.spot):
            key = target.site, state.scenario
            edge.cost = _ANY_TIME_COST * 2
        edge.lore = self._chart.lores.setdefault(key, Lore(state))
        edge.lore.edges.append(edge)

    def _bear_out(self, lore: Lore, state: State, leeway: int = 0) -> None:
        """It was so in this state, so whatever does not hold there was not needed after all."""
        if any(need.gap(state) > leeway * (need.sign != "==") for need in lore.needs):
            self._chart.revise(lore, [eased for need in lore.needs if (eased := need.eased(state))])

    def _learn_options(self, position: Position, node: ChartNode) -> None:
        state, pending = position.state, position.state.pending
        assert pending is not None
        chapter = state.scenario
        if node.is_story and not node.chapters:
            self._learn_written(node, state)
        self._chart.visit(node, chapter)
        node.fewest = min(node.fewest or len(state.players), len(state.players))
        if node.spot and chapter == position.trail.opening.scenario:
            self._chart.set_up.setdefault(chapter, state)
        for index, answer in enumerate(pending.answers):
            way = node.ways.get(answer) or self._chart.way_of(node, answer)
            if way.example is None and not node.is_story:
                way.lore.example = way.lore.example or state
                # States are large, so few are kept.
                way.example = state if self._chart.is_major(node) else way.lore.example
            if way.lore.needs:
                self._bear_out(way.lore, state)
            if chapter not in way.chapters and self._is_worth_trying(node, way):
                way.chapters.add(chapter)
                self._chart.untried[chapter].append((position, index))

    def _is_worth_trying(self, node: ChartNode, way: ChartWay) -> bool:
        if way.chapters:
            is_aimed_here = _is_aimed_at(way.answer, node.spot)
            return is_aimed_here or (way.is_local and (way.moves or not node.spot))
        kind = node.site, way.answer
        if node.is_story or way.answer is None or self._lively.get(kind):
            return True
        if kind in self._lively and not node.is_hub:
            return False
        self._lively[kind] = False
        return node.is_hub or self._dull[node.site] < _MOST_DULL

    def _learn_written(self, node: ChartNode, state: State) -> None:
        assert state.pending is not None
        asker, gates = state.pending.asker, self._chart.gates.within(node.site[0])
        question: Any = getattr(asker, "question", None)
        for number, needs in enumerate(self._chart.gates.options.get(question, ())):
            node.ways[number] = ChartWay(number, needs)
        for gate in gates:
            is_rolled = isinstance(gate.after, ops.Roll) and isinstance(asker, Rolling)
            if is_rolled or gate.after is question:
                way = node.ways.setdefault(gate.answer, ChartWay(gate.answer))
                self._chart.guess(node, way, gate.goal, gate.needs)


def _is_aimed_at(answer: Any, spot: Spot) -> bool:
    """Whether it is an action on the place where the players stand."""
    match answer:
        case (str(), str(card), tuple(targets)):
            return any(thing in spot for thing in (card, *targets))
    return False
