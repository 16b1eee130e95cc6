"""Tells states apart only by what the story turns on, so that a game with decks has few."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable

from tablewright.engine.asking import Offering
from tablewright.engine.state import State
from tablewright.program import ops
from tablewright.program.analysis import expressions, walk, whole
from tablewright.program.model import first_copy
from tablewright.program.types import FLAG
from tablewright.search.cells import Cell, CellChange, changes, read
from tablewright.search.chart_parts import Site
from tablewright.search.gates import Gates
from tablewright.search.needs import gap_of, topics_of
from tablewright.search.playing import Opening, Player, Position, usual_choice
from tablewright.search.story import Storyline

#: Greater numbers are all alike.
_PLENTY = 12
_OFTEN, _IDLE_STEPS = 0.15, 30

Facts = tuple[Hashable, ...]


class CoarseKeys:
    def __init__(
        self, story: Storyline, gates: Gates, clocks: set[str], hubs: Collection[Site]
    ) -> None:
        """`clocks` are the numbers to leave out. At `hubs`, the players can move."""
        self._story, self.clocks, self._hubs, program = story, clocks, hubs, story.program
        everything = whole(program)
        written = {op.target for op in walk(*everything.blocks) if isinstance(op, ops.Assign)}
        own = (
            r.node for r in expressions(everything) if story.is_own(r.where) and r not in written
        )
        gated = (need for gate in gates.everywhere() for clause in gate.needs for need in clause)
        topics = topics_of(own).union(*(need.topics for need in gated)) - self.clocks
        self._state = [name for name in program.state if name in topics]
        self._of_players = [key for key in program.kinds["player"].fields if key in topics]
        clauses = dict.fromkeys(clause for some in gates.clauses.values() for clause in some)
        days = clocks.intersection(program.state)
        #: The story's tests of the time, since a play that came sooner may pass them.
        self._windows = [c for c in clauses if any(not days.isdisjoint(n.topics) for n in c)]
        self._of_cards: list[Cell] = []
        #: Those that tell of something. That one has been drawn may be all that ends a tale.
        self._tellers = [
            first_copy(card.id)
            for key, card in story.owners.items()
            if key in story.routines and card.role != "place" and any(gates.within(key))
        ]
        for card in program.cards.values():
            is_place = card.role == "place"
            if is_place or f"#{card.id}" in topics or card.id in story.quests:
                # The rules keep what is open, lit or swapped out in a place's flags.
                kept = (f for f in card.kind.fields.values() if f.start)
                keys = [f.id for f in kept if f.id in topics or (is_place and f.type == FLAG)]
                copies = (f"{card.id}#{number}" for number in range(1, card.copies + 1))
                self._of_cards += ((c, key) for c in copies for key in ("@zone", "@space", *keys))

    def facts(self, state: State) -> Facts:
        rows = state.rows
        values = [state.variables[name] for name in self._state]
        values += (rows[player].get(key) for player in state.players for key in self._of_players)
        values += (rows[card].get(key) if card in rows else None for card, key in self._of_cards)
        values += (card in rows and rows[card].get("@zone") for card in self._tellers)
        return (*[_rounded(value) if value else None for value in values], frozenset(state.watched))

    def clock_values(self, state: State, but: Cell) -> Hashable:
        """Those of the numbers that facts leave out."""
        cells = [("", name) for name in state.variables if name in self.clocks]
        cells += ((player, key) for player in state.players for key in sorted(self.clocks))
        return tuple([read(state, cell) for cell in cells if cell != but])

    def standing(self, position: Position, began_turn: bool) -> Hashable:
        """Where play stands. A new turn may have brought back what moving about uses up."""
        state = position.state
        if state.pending is None:
            return state.result
        sites = tuple([(frame.routine.key, frame.next) for frame in state.stack])
        is_menu = isinstance(state.pending.asker, Offering)
        offered = began_turn if is_menu else repr(state.pending.answers)
        windows = tuple([not gap_of(clause, state) for clause in self._windows])
        return state.scenario, position.spot, sites, offered, windows

    def is_minor(self, state: State) -> bool:
        """Whether a system asks this, such as who pays, and any answer is likely to do."""
        if state.pending is None:
            return False
        key, position = state.stack[-1].routine.key, state.stack[-1].next
        if isinstance(state.pending.asker, Offering) and not self._hubs:
            return False
        is_story = key in self._story.routines or self._story.is_own(
            state.program.routine(key).where
        )
        return not is_story and (key, position) not in self._hubs


def clocks_of(
    story: Storyline, player: Player, seen: Iterable[CellChange], choices: int
) -> set[str]:
    """The numbers that only keep time, as days, energy and food do.

    They move at many of the random `choices` whose changes were `seen`, or as the players pass.
    """
    moves = Counter(change.cell for change in seen if change.rise)
    found = {key for (_, key), count in moves.items() if count > _OFTEN * choices}
    moves.clear()
    for head in story.heads[:1]:
        position = player.open(Opening(head, story.program.scenarios[head].players.low))
        for _ in range(_IDLE_STEPS):
            pending, before = position.state.pending, position.state
            if not pending or (isinstance(pending.asker, Offering) and pending.answers[-1]):
                break
            position = player.take(position, usual_choice(before))
            if position.began_turn:
                moves.update(c.cell for c in changes(before, position.state) if c.rise)
    return found | {key for (_, key), count in moves.items() if count > 1}


def _rounded(value: object) -> Hashable:
    if type(value) is int:
        return min(value, _PLENTY)
    return repr(value) if isinstance(value, dict | tuple) else value
