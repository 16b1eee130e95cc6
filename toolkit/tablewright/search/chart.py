"""What play has shown of a game: where each option leads, what it changes, and what it needs.

The chart may be wrong. It only suggests what to try, and nothing counts until it is played.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from tablewright.engine.asking import Offering
from tablewright.engine.catalog import zone_id
from tablewright.engine.state import State
from tablewright.engine.story import Meeting, Rolling
from tablewright.program import ops
from tablewright.program.analysis import paragraph_fields
from tablewright.program.model import first_copy
from tablewright.search.cells import WATCHED, Cell, Change, Values, changes, read, topics
from tablewright.search.gates import Gates
from tablewright.search.needs import Clause, Holding, Need
from tablewright.search.playing import TURN, Event, Position
from tablewright.search.story import Goal, Story
from tablewright.search.whereabouts import Spot, Whereabouts

#: A routine's key and the position at which it asks, or -1 for its beginning.
Site = tuple[str, int]
_STORY_COST, _GUESS_COST, _TURN_COST, _ANY_TIME_COST = 0.25, 2.0, 2.0, 4.0
#: For being moved by the rules as a turn begins, which is seldom to be relied on.
_SWEPT_COST = 100.0
#: How many of a question's answers may come to nothing, before new ones are no longer tried.
_MOST_DULL = 24
#: By how much a number that sets something off may vary, as it does with who is playing.
_LEEWAY = 2


@dataclass(slots=True, eq=False)
class Lore:
    """What the rules are known to need, for an answer to be on offer or for something to follow."""

    #: A state in which it was so.
    example: State | None = None
    needs: list[Holding] = field(default_factory=list)
    experiments_left: int = 8
    #: Those that it holds for.
    edges: "list[Edge]" = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Effect:
    """What some edges have been seen to change."""

    changes: dict[Cell, Change] = field(default_factory=dict)
    topics: set[Any] = field(default_factory=set)
    #: Each change that was ever seen, and how much oftener it was seen than missed.
    seen: dict[Cell, Change] = field(default_factory=dict)
    trust: Counter[Cell] = field(default_factory=Counter)
    samples: int = 0
    edges: "list[Edge]" = field(default_factory=list)
    #: By need: how often it takes to meet it or, below 0, how often it did nothing for it.
    helps: dict[Need, int] = field(default_factory=dict)

    def add(self, found: list[Change], old: Values, is_sure: bool) -> bool:
        """Take in one more sample. Whether that alters what it is taken to change."""
        changed = {change.cell: change for change in found}
        for cell, change in self.seen.items():
            if cell not in changed:
                held = old.rows.get(cell[0], {}).get(cell[1]) if cell[0] else old.variables[cell[1]]
                was_moot = not held and change.rise < 0 if change.rise else held != change.old
                self.trust[cell] -= not was_moot and not (is_sure and not change.rise)
        for cell, change in changed.items():
            if cell not in self.seen:
                self.seen[cell] = change
                # What only the rules do, and did not before, may be an accident of the moment.
                is_late = change.rise > 0 and not is_sure
                self.trust[cell] -= self.samples // 2 if is_late else 0
            self.trust[cell] += 1
        self.samples += 1
        kept = {cell: change for cell, change in self.seen.items() if self.trust[cell] > 0}
        if kept.keys() == self.changes.keys():
            return False
        self.changes, self.helps = kept, {}
        self.topics = {topic for cell in kept for topic in (cell, *topics(cell))}
        return True

    def alters(self, clause: Clause) -> bool:
        """Whether it changes anything but a number that the clause turns on."""
        if all(need.topics.isdisjoint(self.topics) for need in clause):
            return False
        changed = (cell for cell, change in self.changes.items() if not change.rise)
        found = {topic for cell in changed for topic in (cell, *topics(cell))}
        return any(not need.topics.isdisjoint(found) for need in clause)


@dataclass(slots=True, eq=False)
class Way:
    """An answer to a node's question, or the one way on from a node that asks nothing."""

    #: `...` stands for whatever may yet be offered.
    answer: Any
    #: Those that are written in the story.
    needs: list[Clause] = field(default_factory=list)
    lore: Lore = field(default_factory=Lore)
    #: A state in which it was on offer here.
    example: State | None = None
    tries: int = 0
    #: The chapters in which it has been tried, or is about to be.
    chapters: set[str] = field(default_factory=set)
    #: Whether it is a step on the map, and whether where it leads may differ by chapter.
    moves: bool = False
    is_local: bool = False
    edges: "dict[Node, Edge]" = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Node:
    site: Site
    spot: Spot
    is_story: bool
    ways: dict[Hashable, Way] = field(default_factory=dict)
    edges: "list[Edge]" = field(default_factory=list)
    #: The chapters in which play has come here.
    chapters: set[str] = field(default_factory=set)
    #: The chapter in which play first went on from here.
    born: str = ""
    #: For a victory: the scenario won, and the one that follows.
    won: str = ""
    opens: str = ""


@dataclass(slots=True, eq=False)
class Edge:
    #: None if it may happen anywhere.
    source: Node | None
    way: Way
    #: None for a guess, which has never been played.
    target: Node | None
    goals: set[Goal]
    cost: float
    needs: list[Clause] = field(default_factory=list)
    lore: Lore = field(default_factory=Lore)
    hits: int = 0
    #: The chapters in which its effect has been looked at.
    sampled: set[str] = field(default_factory=set)
    #: None if it is taken to work in any.
    chapters: set[str] | None = None
    effect: Effect = field(default_factory=Effect)
    #: All that it and its way need, as far as a plan can see to it.
    clauses: list[Clause] = field(default_factory=list)
    #: Whether what follows it is a thing that may happen anywhere, and is planned for as such.
    is_stub: bool = False
    #: Whether it is known why its way sometimes leads elsewhere.
    is_explained: bool = False

    @property
    def leads_to(self) -> str:
        return self.target.site[0] if self.target else f"journal.{next(iter(self.goals)).id}"

    def is_like(self, other: "Edge") -> bool:
        """Whether the two differ only in what the rules do once the story has had its say."""
        return self is other or (self.way is other.way and self._comes_back and other._comes_back)

    @property
    def _comes_back(self) -> bool:
        target = self.target
        return bool(target and not target.won and (not target.is_story or self.lore.example))


class Chart:
    def __init__(self, story: Story, gates: Gates, whereabouts: Whereabouts) -> None:
        self.story, self.gates, self.whereabouts = story, gates, whereabouts
        self.nodes: dict[tuple[Site, Spot], Node] = {}
        self.edges_to: dict[Goal, list[Edge]] = defaultdict(list)
        #: By the chapter in which each was found, or under "" for all.
        self.anywhere: dict[str, list[Edge]] = defaultdict(list)
        #: By chapter: options that have yet to be tried, each with a position that offers it.
        self.untried: dict[str, deque[tuple[Position, int]]] = defaultdict(deque)
        #: The sites at which a choice has moved the players.
        self.hubs: set[Site] = set()
        self.hubs_at: dict[str, list[Node]] = defaultdict(list)
        #: The numbers that moving about uses up.
        self._fuel: dict[Any, None] = {}
        #: The edges that the last choice took.
        self.taken: list[Edge] = []
        #: An edge that a plan relies on for its effect, which is then looked at again.
        self.doubted: Edge | None = None
        #: By chapter: those in which the nodes that it has come to were first met.
        self.births: dict[str, set[str]] = defaultdict(set)
        #: By chapter: the first state in which the players stood anywhere.
        self.set_up: dict[str, State] = {}
        self._changers: dict[str, dict[Any, dict[Effect, None]]] = defaultdict(dict)
        self._clauses: dict[object, Clause] = {}
        self._effects: dict[object, Effect] = {}
        self._lores: dict[object, Lore] = {}
        self._lively: dict[tuple[Site, Hashable], bool] = {}
        self._dull: Counter[Site] = Counter()
        self._printed = {p: (first_copy(c.id), f.id) for p, c, f in paragraph_fields(story.program)}
        self._patterns: dict[str, Lore] = {}
        self._nodes_at: dict[Site, list[Node]] = defaultdict(list)
        self._free: dict[Goal, list[Clause]] = {}
        for gate in gates.at_any_time():
            self._free[gate.goal] = [*gate.needs, *self._standing(gate.goal)]
            self.guess(None, Way(None), gate.goal, self._free[gate.goal])

    def _standing(self, goal: Goal) -> Iterable[Clause]:
        if goal.sort == "finish":
            zone = zone_id(self.story.quests[goal.id].zone)
            return [(Holding((first_copy(goal.id), "@zone"), zone),)]
        watchers = self.story.program.watchers.items()
        return [tuple(Holding(WATCHED, k, "lacks") for k, w in watchers if w.paragraph == goal.id)]

    def is_major(self, node: Node) -> bool:
        """Whether its question is worth a plan."""
        return node.is_story or node.site in self.hubs or not self.hubs

    def fuel_of(self, state: State) -> tuple[int, ...]:
        return tuple([read(state, cell) or 0 for cell in self._fuel if isinstance(cell, tuple)])

    def is_fuel(self, clause: Clause) -> bool:
        return any(not need.topics.isdisjoint(self._fuel) for need in clause)

    def changing(self, need: Need, births: Iterable[str]) -> Iterable[Effect]:
        """The effects, first met in these chapters, that change what a need turns on."""
        found: dict[Effect, None] = {}
        for born in births:
            changers = self._changers[born]
            for topic in need.asked_under:
                found |= changers.get(topic, {})
        return found

    def guess(
        self,
        source: Node | None,
        way: Way,
        goal: Goal,
        needs: Iterable[Clause],
        lore: Lore | None = None,
    ) -> Edge:
        edge = Edge(source, way, None, {goal}, _GUESS_COST, list(needs), lore or Lore())
        if source:
            source.edges.append(edge)
        self.edges_to[goal].append(edge)
        way.lore.edges.append(edge)
        if lore:
            lore.edges.append(edge)
            lore.experiments_left += 1
        self._refresh(edge)
        return edge

    def revise(self, lore: Lore, needs: list[Holding]) -> None:
        lore.needs = list({(need.cell, need.sign): need for need in needs}.values())
        for edge in lore.edges:
            self._refresh(edge)

    def _bear_out(self, lore: Lore, state: State, leeway: int = 0) -> None:
        """It was so in this state, so whatever does not hold there was not needed after all."""
        if any(need.gap(state) > leeway * (need.sign != "==") for need in lore.needs):
            self.revise(lore, [eased for need in lore.needs if (eased := need.eased(state))])

    def _refresh(self, edge: Edge) -> None:
        written = (*edge.way.needs, *edge.needs)
        near = self.whereabouts.topics
        plannable = (c for c in written if not any(n.is_local or n.topics & near for n in c))
        learnt = (self._clause(need) for need in (*edge.way.lore.needs, *edge.lore.needs))
        edge.clauses = list(dict.fromkeys((*plannable, *learnt)))
        edge.is_explained = bool(edge.needs or edge.lore.needs)

    def _clause(self, need: Holding) -> Clause:
        return self._clauses.setdefault((need.cell, need.sign, need.value), (need,))

    def node_of(self, position: Position) -> Node | None:
        if position.is_over:
            return None
        frame = position.state.stack[-1]
        return self._node((frame.routine.key, frame.next), position.spot)

    def _node(self, site: Site, spot: Spot) -> Node:
        node = self.nodes.get((site, spot))
        if node is None:
            node = self.nodes[site, spot] = Node(site, spot, site[0] in self.story.routines)
            self._nodes_at[site].append(node)
            if site[1] < 0:
                node.ways[None] = way = Way(None)
                for gate in self.gates.within(site[0]) if node.is_story else ():
                    if gate.after is None:
                        self.guess(node, way, gate.goal, gate.needs)
            if site in self.hubs:
                self._note_hub(node)
        return node

    def learn(self, before: Position | None, after: Position) -> None:
        self.taken = []
        source = before and self.node_of(before)
        target = self.node_of(after)
        if before and source and before.state.pending:
            answer = before.state.pending.answers[after.trail.choice]
            after.hub = before.state if source.site in self.hubs else before.hub
            before.hub = after.hub
            self._learn_path(before, source, answer, after, target)
        if target:
            self._learn_options(after, target)

    def _learn_path(
        self, before: Position, source: Node, answer: Any, after: Position, end: Node | None
    ) -> None:
        state, chapter = before.state, before.state.scenario
        way = first = source.ways[answer]
        values = Values(state.rows, state.variables)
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
            target.chapters.add(chapter)
            source, way, values = target, target.ways[None], event.values
            is_lively |= event.key != TURN
        if end:
            now = Values(after.state.rows, after.state.variables)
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

    def _note_move(self, site: Site, way: Way, state: State) -> None:
        edge = self.taken[0]
        assert state.pending is not None
        assert edge.source
        assert edge.target
        if edge.source.is_story or edge.source.spot == edge.target.spot or not state.pending.seat:
            return
        if not way.moves and not isinstance(state.pending.asker, Meeting):
            way.moves = True
            if site not in self.hubs:
                self.hubs.add(site)
                spent = (c.cell for c in edge.effect.changes.values() if c.rise < 0)
                self._fuel |= {topic: None for cell in spent for topic in (cell, cell[1])}
                for node in self._nodes_at[site]:
                    self._note_hub(node)

    def _note_hub(self, node: Node) -> None:
        """Steps that are written on a place are likely to be set off by something done there."""
        for place in node.spot:
            id_ = place.partition("#")[0]
            self.hubs_at[id_].append(node)
            for gate in self.gates.at_place(id_):
                self.guess(node, Way(...), gate.goal, gate.needs)
        for name, lore in self._patterns.items():
            self._copy_pattern(node, name, lore)

    def _event_node(self, event: Event) -> Node:
        if event.key in self.story.routines or event.key == TURN:
            return self._node((event.key, -1), event.spot)
        node = self._node((f"{event.key} {event.scenario}", -1), ())
        if event.key == "victory":
            node.won = event.scenario
            node.opens = self.story.program.scenarios[event.scenario].next or ""
        return node

    def _pass(
        self,
        source: Node,
        way: Way,
        target: Node,
        chapter: str,
        goals: list[Goal],
        old: Values,
        new: Values,
    ) -> Edge:
        edge = way.edges.get(target)
        if edge is None:
            cost = _STORY_COST if source.is_story else 1.0
            edge = way.edges[target] = Edge(source, way, target, set(), cost)
            is_run = target.site[0].startswith("cards.") and not source.is_story
            if is_run or target.won or source.won or source.spot != target.spot:
                edge.chapters = set()
            source.edges.append(edge)
            way.lore.edges.append(edge)
            edge.effect = self._effect_for(source, way, target, chapter)
            edge.effect.edges.append(edge)
            if source.spot and target.spot != source.spot and source.site[0] == TURN:
                edge.cost += _SWEPT_COST
            edge.cost += _TURN_COST * (target.site[0] == TURN)
            self._refresh(edge)
            source.born = source.born or chapter
            way.is_local |= source.spot != target.spot and not target.won and not source.is_story
        is_due = chapter not in edge.sampled
        edge.sampled.add(chapter)
        way.tries += 1
        edge.hits += 1
        way.chapters.add(chapter)
        self.births[chapter].add(source.born)
        if edge.chapters is not None:
            edge.chapters.add(chapter)
        for goal in goals:
            if goal not in edge.goals and not (edge.is_stub and self._is_free(goal)):
                edge.goals.add(goal)
                if goal.sort == "portal":
                    condition = self.story.portals[goal.id].condition
                    edge.needs += self.gates.needs.of_condition(condition, True, "")
                    self._refresh(edge)
                self.edges_to[goal].append(edge)
        is_due = is_due or edge.effect.samples < 4 or not edge.hits & (edge.hits - 1)
        if is_due or edge is self.doubted:
            self._sample(edge, old, new)
        self.taken.append(edge)
        return edge

    def _effect_for(self, source: Node, way: Way, target: Node, chapter: str) -> Effect:
        """The story's steps do the same wherever they are read, and so does a new turn."""
        if source.site[0] == TURN:
            return self._effects.setdefault((source.site, chapter), Effect())
        if source.is_story or (source.site[1] >= 0 and source.spot and source.spot == target.spot):
            is_led = source.is_story and target.is_story
            is_passing = way.answer is None and not source.is_story
            key = source.site, way.answer, target.site if is_led or is_passing else None
            return self._effects.setdefault(key, Effect())
        return Effect()

    def _sample(self, edge: Edge, old: Values, new: Values) -> None:
        source, effect, holds = edge.source, edge.effect, self.whereabouts.holds
        assert source is not None
        found = [c for c in changes(old, new) if self.matters(c) and not holds(c.cell)]
        if effect.add(found, old, source.is_story or bool(source.won)) or edge.hits == 1:
            changers = self._changers[source.born]
            moved = effect.changes.values()
            rises = ((c.cell[1], 1 if c.rise > 0 else -1) for c in moved if c.rise)
            for topic in (*effect.topics, *rises):
                changers.setdefault(topic, {})[effect] = None

    def matters(self, change: Change) -> bool:
        """All does but the shuffling of cards that are out of play, and that nothing names."""
        thing, key = change.cell
        if key != "@zone" or thing.partition("#")[0] in self.story.named_cards:
            return True
        zones = self.story.program.zones
        return any(z and zones[z.partition("/")[0]].in_play for z in (change.old, change.new))

    def _explain(self, edge: Edge, event: Event, before: Position, chapter: str) -> None:
        """Give a new edge to an event the conditions that are written for it."""
        source, target, state = edge.source, edge.target, before.state
        assert source
        assert target
        paragraph = event.key.removeprefix("journal.")
        free = [goal for goal in event.goals if goal in self._free]
        written = None
        if paragraph != event.key:
            for key in (source.site[0], *event.callers[1:]):
                if written is None and key in self.story.routines:
                    is_own = key == source.site[0] and isinstance(edge.way.answer, int)
                    is_choice = is_own and bool(state.pending and state.pending.seat)
                    answer = edge.way.answer if is_choice else None
                    written = self.gates.between(key, paragraph, answer)
        if written is None and free:
            goals = set(filter(self._is_free, event.goals))
            edge.is_stub, edge.goals = True, edge.goals - goals
            for goal in goals:
                self.edges_to[goal].remove(edge)
            if all(other.leads_to != event.key for other in self.anywhere[chapter]):
                twin = Edge(None, Way(None), target, goals, _ANY_TIME_COST, self._free[free[0]])
                self._refresh(twin)
                self.anywhere[chapter].append(twin)
                for goal in goals:
                    self.edges_to[goal].append(twin)
        elif written is None and (target.is_story or target.won):
            self._give_lore(edge, paragraph, before)
        edge.needs = written or []
        self._refresh(edge)

    def _is_free(self, goal: Goal) -> bool:
        return goal in self._free or goal.sort == "run"

    def _give_lore(self, edge: Edge, paragraph: str, before: Position) -> None:
        """For what the rules bring about. It is taken to need the same wherever it happens."""
        source, target, state = edge.source, edge.target, before.state
        assert source
        assert target
        place, name = self._printed.get(paragraph, ("", ""))
        owner = self.story.owners.get(target.site[0])
        key: object = edge
        if target.spot == (place,):
            if edge.way.answer is None and before.hub and name not in self._patterns:
                self._patterns[name] = Lore(before.hub)
                for node in (node for nodes in self.hubs_at.values() for node in nodes):
                    self._copy_pattern(node, name, self._patterns[name])
        elif source.spot and not target.won and not (owner and first_copy(owner.id) in target.spot):
            key = target.site, state.scenario
            edge.cost = _ANY_TIME_COST * 2
        edge.lore = self._lores.setdefault(key, Lore(state))
        edge.lore.edges.append(edge)

    def _copy_pattern(self, node: Node, name: str, lore: Lore) -> None:
        """If waiting at a place read one of its paragraphs, it may read the same of any other."""
        card = len(node.spot) == 1 and self.story.program.cards.get(node.spot[0].partition("#")[0])
        if card and (paragraph := card.printed.get(name)):
            way = self.way_of(node, None)
            self.guess(node, way, Goal("read", paragraph), (), lore)

    def _learn_options(self, position: Position, node: Node) -> None:
        state, pending = position.state, position.state.pending
        assert pending is not None
        chapter = state.scenario
        if node.is_story and not node.chapters:
            self._learn_written(node, state)
        node.chapters.add(chapter)
        if node.spot:
            self.set_up.setdefault(chapter, state)
        for index, answer in enumerate(pending.answers):
            way = node.ways.get(answer) or self.way_of(node, answer)
            if way.example is None and not node.is_story:
                way.example, way.lore.example = state, way.lore.example or state
            if way.lore.needs:
                self._bear_out(way.lore, state)
            if chapter not in way.chapters and self._is_worth_trying(node, way):
                way.chapters.add(chapter)
                self.untried[chapter].append((position, index))

    def way_of(self, node: Node, answer: Any) -> Way:
        """An answer is taken to need the same wherever it is on offer."""
        if answer not in node.ways:
            node.ways[answer] = Way(
                answer, lore=self._lores.setdefault((node.site, answer), Lore())
            )
        return node.ways[answer]

    def _is_worth_trying(self, node: Node, way: Way) -> bool:
        if way.chapters:
            is_aimed_here = _is_aimed_at(way.answer, node.spot)
            return is_aimed_here or (way.is_local and (way.moves or not node.spot))
        kind = node.site, way.answer
        if node.is_story or way.answer is None or self._lively.get(kind):
            return True
        if kind in self._lively and node.site not in self.hubs:
            return False
        self._lively[kind] = False
        return node.site in self.hubs or self._dull[node.site] < _MOST_DULL

    def _learn_written(self, node: Node, state: State) -> None:
        assert state.pending is not None
        asker, gates = state.pending.asker, self.gates.within(node.site[0])
        question: Any = getattr(asker, "question", None)
        for number, needs in enumerate(self.gates.options.get(question, ())):
            node.ways[number] = Way(number, needs)
        for gate in gates:
            is_rolled = isinstance(gate.after, ops.Roll) and isinstance(asker, Rolling)
            if is_rolled or gate.after is question:
                way = node.ways.setdefault(gate.answer, Way(gate.answer))
                self.guess(node, way, gate.goal, gate.needs)


def _is_aimed_at(answer: Any, spot: Spot) -> bool:
    """Whether it is an action on the place where the players stand."""
    match answer:
        case (str(), str(card), tuple(targets)):
            return any(thing in spot for thing in (card, *targets))
    return False


def usual_choice(state: State) -> int:
    """To pass where there is a menu, and otherwise the first: an encounter is won."""
    assert state.pending is not None
    answers = state.pending.answers
    return len(answers) - 1 if isinstance(state.pending.asker, Offering) and not answers[-1] else 0
