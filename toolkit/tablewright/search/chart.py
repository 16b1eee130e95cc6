"""What play has shown of a game: where each option leads, what it changes, and what it needs.

The chart may be wrong. It only suggests what to try, and nothing counts until it is played.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from typing import Any

from tablewright.engine.catalog import zone_id
from tablewright.engine.state import State
from tablewright.program.model import first_copy
from tablewright.search.cells import WATCHED, CellChange, read
from tablewright.search.chart_parts import ChartEdge, ChartNode, ChartWay, Lore, SeenEffect, Site
from tablewright.search.gates import Gates
from tablewright.search.needs import Clause, Holding, Precondition
from tablewright.search.playing import Position
from tablewright.search.story import Goal, Storyline
from tablewright.search.whereabouts import Spot, Whereabouts

_GUESS_COST = 2.0


class Chart:
    def __init__(self, story: Storyline, gates: Gates, whereabouts: Whereabouts) -> None:
        self.story, self.gates, self.whereabouts = story, gates, whereabouts
        self.nodes: dict[tuple[Site, Spot], ChartNode] = {}
        self.edges_to: dict[Goal, list[ChartEdge]] = defaultdict(list)
        #: The goals that there is a guess at. Whoever finds one played may strike it out.
        self.guessed: dict[Goal, None] = {}
        #: By chapter: the story's nodes that play has come to in it.
        self.story_nodes: dict[str, list[ChartNode]] = defaultdict(list)
        #: By the chapter in which each was found, or under "" for all.
        self.anywhere: dict[str, list[ChartEdge]] = defaultdict(list)
        #: By chapter: options that have yet to be tried, each with a position that offers it.
        self.untried: dict[str, deque[tuple[Position, int]]] = defaultdict(deque)
        #: The sites at which a choice has moved the players.
        self.hubs: set[Site] = set()
        self.hubs_at: dict[str, list[ChartNode]] = defaultdict(list)
        #: The numbers that moving about uses up.
        self._fuel: dict[Any, None] = {}
        #: The needs for them that waiting is known to see to.
        self.restored: set[Clause] = set()
        #: The edges that the last choice took.
        self.taken: list[ChartEdge] = []
        #: An edge that a plan relies on for its effect, which is then looked at again.
        self.doubted: ChartEdge | None = None
        #: By chapter: those in which the nodes that it has come to were first met.
        self.births: dict[str, set[str]] = defaultdict(set)
        #: By chapter: the first state in which the players stood anywhere, in a game begun with it.
        self.set_up: dict[str, State] = {}
        self.changers: dict[str, dict[Any, dict[SeenEffect, None]]] = defaultdict(dict)
        #: The cards that players have been seen to choose among as a game is set up.
        self.choosable: set[str] = set()
        self.victories: set[ChartNode] = set()
        self._clauses: dict[object, Clause] = {}
        self.lores: dict[object, Lore] = {}
        self._patterns: dict[str, Lore] = {}
        self._nodes_at: dict[Site, list[ChartNode]] = defaultdict(list)
        self.free: dict[Goal, list[Clause]] = {}
        for gate in gates.at_any_time():
            self.free[gate.goal] = [*gate.needs, *self._standing(gate.goal)]
            self.guess(None, ChartWay(None), gate.goal, self.free[gate.goal])

    def _standing(self, goal: Goal) -> Iterable[Clause]:
        if goal.sort == "finish":
            zone = zone_id(self.story.quests[goal.id].zone)
            return [(Holding((first_copy(goal.id), "@zone"), zone),)]
        watchers = self.story.program.watchers.items()
        return [tuple(Holding(WATCHED, k, "lacks") for k, w in watchers if w.paragraph == goal.id)]

    def visit(self, node: ChartNode, chapter: str) -> None:
        if chapter not in node.chapters:
            node.chapters.add(chapter)
            if node.is_story:
                self.story_nodes[chapter].append(node)

    def is_major(self, node: ChartNode) -> bool:
        """Whether its question is worth a plan."""
        return node.is_story or node.is_hub or not self.hubs

    def fuel_of(self, state: State) -> tuple[int, ...]:
        return tuple([read(state, cell) or 0 for cell in self._fuel if isinstance(cell, tuple)])

    def is_fuel(self, clause: Clause) -> bool:
        return any(not need.topics.isdisjoint(self._fuel) for need in clause)

    def is_for_others(self, way: ChartWay, state: State) -> bool:
        """Whether it is an action of a character whom these players did not choose."""
        match way.answer:
            case (str(), str(card), tuple(targets)):
                things = (thing for thing in (card, *targets) if thing in self.choosable)
                return any(not read(state, (thing, "@zone")) for thing in things)
        return False

    def changing(self, need: Precondition, births: Iterable[str]) -> Collection[SeenEffect]:
        """The effects, first met in these chapters, that change what a need turns on."""
        found: dict[SeenEffect, None] = {}
        for born in births:
            changers = self.changers[born]
            for topic in need.asked_under:
                found |= changers.get(topic, {})
        return found

    def guess(
        self,
        source: ChartNode | None,
        way: ChartWay,
        goal: Goal,
        needs: Iterable[Clause],
        lore: Lore | None = None,
    ) -> ChartEdge:
        edge = ChartEdge(source, way, None, {goal}, _GUESS_COST, list(needs), lore or Lore())
        if source:
            source.edges.append(edge)
        self.edges_to[goal].append(edge)
        self.guessed[goal] = None
        way.lore.edges.append(edge)
        if lore:
            lore.edges.append(edge)
            lore.experiments_left += 1
        self.refresh(edge)
        return edge

    def revise(self, lore: Lore, needs: list[Holding]) -> None:
        lore.needs = list({(need.cell, need.sign): need for need in needs}.values())
        for edge in lore.edges:
            self.refresh(edge)

    def refresh(self, edge: ChartEdge) -> None:
        written = (*edge.way.needs, *edge.needs)
        near = self.whereabouts.topics
        plannable = (c for c in written if not any(n.is_local or n.topics & near for n in c))
        learnt = (self._clause(need) for need in (*edge.way.lore.needs, *edge.lore.needs))
        edge.clauses = list(dict.fromkeys((*plannable, *learnt)))
        edge.is_explained = bool(edge.needs or edge.lore.needs)

    def _clause(self, need: Holding) -> Clause:
        return self._clauses.setdefault((need.cell, need.sign, need.value), (need,))

    def node_of(self, position: Position) -> ChartNode | None:
        if position.is_over:
            return None
        frame = position.state.stack[-1]
        return self.node((frame.routine.key, frame.next), position.spot)

    def node(self, site: Site, spot: Spot) -> ChartNode:
        node = self.nodes.get((site, spot))
        if node is None:
            node = self.nodes[site, spot] = ChartNode(site, spot, site[0] in self.story.routines)
            self._nodes_at[site].append(node)
            if site[1] < 0:
                node.ways[None] = way = ChartWay(None)
                for gate in self.gates.within(site[0]) if node.is_story else ():
                    if gate.after is None:
                        self.guess(node, way, gate.goal, gate.needs)
            if site in self.hubs:
                self._note_hub(node)
        return node

    def join(self, source: ChartNode, edge: ChartEdge, target: ChartNode) -> None:
        source.edges.append(edge)
        target.arriving.append(edge)
        if target.won or (target.spot and target.spot != source.spot):
            self._spread(target, {target})
        self._spread(source, target.exits)

    def _spread(self, node: ChartNode, exits: set[ChartNode]) -> None:
        pending = [node]
        for one in pending:
            is_closed = one.is_hub or one.won
            if (not is_closed or exits == {one}) and not exits <= one.exits:
                one.exits |= exits
                pending += (edge.source for edge in one.arriving if edge.source)

    def add_hub(self, site: Site, move: SeenEffect) -> None:
        self.hubs.add(site)
        spent = (change.cell for change in move.changes.values() if change.rise < 0)
        self._fuel |= {topic: None for cell in spent for topic in (cell, cell[1])}
        for node in self._nodes_at[site]:
            self._note_hub(node)

    def _note_hub(self, node: ChartNode) -> None:
        """Steps that are written on a place are likely to be set off by something done there."""
        node.is_hub, node.exits = True, set()
        self._spread(node, {node})
        for place in node.spot:
            id_ = place.partition("#")[0]
            self.hubs_at[id_].append(node)
            for gate in self.gates.at_place(id_):
                self.guess(node, ChartWay(...), gate.goal, gate.needs)
        for name, lore in self._patterns.items():
            self._copy_pattern(node, name, lore)

    def matters(self, change: CellChange) -> bool:
        """All does but the shuffling of cards that are out of play, and that nothing names."""
        thing, key = change.cell
        if key != "@zone" or thing.partition("#")[0] in self.story.named_cards:
            return True
        zones = self.story.program.zones
        return any(z and zones[z.partition("/")[0]].in_play for z in (change.old, change.new))

    def add_pattern(self, name: str, example: State) -> None:
        """If waiting at a place read one of its paragraphs, it may read the same of any other."""
        if name not in self._patterns:
            self._patterns[name] = Lore(example)
            for node in (node for nodes in self.hubs_at.values() for node in nodes):
                self._copy_pattern(node, name, self._patterns[name])

    def _copy_pattern(self, node: ChartNode, name: str, lore: Lore) -> None:
        card = len(node.spot) == 1 and self.story.program.cards.get(node.spot[0].partition("#")[0])
        if card and (paragraph := card.printed.get(name)):
            way = self.way_of(node, None)
            self.guess(node, way, Goal("read", paragraph), (), lore)

    def way_of(self, node: ChartNode, answer: Any) -> ChartWay:
        """An answer is taken to need the same wherever it is on offer."""
        if answer not in node.ways:
            node.ways[answer] = ChartWay(
                answer, lore=self.lores.setdefault((node.site, answer), Lore())
            )
        return node.ways[answer]
