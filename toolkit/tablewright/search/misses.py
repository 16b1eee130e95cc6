"""How near play has come to each gate that it has not passed."""

from collections import defaultdict
from dataclasses import dataclass, field

from tablewright.engine.asking import Offering
from tablewright.engine.state import Names, State
from tablewright.program.speech import Question
from tablewright.program.types import NUMBER
from tablewright.search.gates import Gate, Gates
from tablewright.search.needs import Clause, Condition, gap_of, topics_in
from tablewright.search.playing import PlayTrail, Position
from tablewright.search.story import Goal, Storyline

_MOST_JUDGED = 8


@dataclass(slots=True)
class Miss:
    gate: Gate
    #: The play that came nearest, and the clauses that failed in it.
    trail: PlayTrail | None = None
    failed: list[Clause] = field(default_factory=list)
    gap: int = 0
    #: The clauses that have held there, in one play or another.
    held: set[Clause] = field(default_factory=set)
    #: By comparison: the least and the most that its left side has been there.
    spans: dict[Condition, tuple[int, int]] = field(default_factory=dict)
    #: By each number that it turns on: the most that the players have had there.
    most: dict[str, int] = field(default_factory=dict)
    #: And the most as they set about it, before the action that leads there was paid for.
    most_before: dict[str, int] = field(default_factory=dict)


class Misses:
    def __init__(self, story: Storyline, gates: Gates, played: dict[Goal, PlayTrail]) -> None:
        self._story, self._gates, self._played = story, gates, played
        self.to: dict[Goal, list[Miss]] = defaultdict(list)
        #: Rises whenever play comes nearer to anything.
        self.progress = 0
        self._open: dict[str, list[Miss]] = {}
        fields = story.program.kinds["player"].fields.values()
        self._numbers = [one.id for one in fields if one.type == NUMBER]
        self._shared = [one.id for one in story.program.state.values() if one.type == NUMBER]
        #: By number: the most that the players have had between them.
        self.most = dict.fromkeys((*self._numbers, *self._shared), 0)
        self._unoffered = {goal.id: self._miss(gate) for goal, gate in gates.actions.items()}
        self._free = [self._miss(gate) for gate in gates.at_any_time()]

    def _miss(self, gate: Gate) -> Miss:
        self.to[gate.goal].append(miss := Miss(gate))
        return miss

    def note(self, position: Position) -> None:
        state = position.state
        for event in position.events:
            if misses := [m for m in self._within(event.key) if not _asks(m.gate)]:
                scene = state.clone()
                scene.rows, scene.variables = event.values
                self._judge(misses, scene, None, position.trail)
        if state.pending is None:
            return
        frame, asked = state.stack[-1], getattr(state.pending.asker, "question", None)
        if misses := [m for m in self._within(frame.routine.key) if m.gate.after is asked]:
            self._judge(misses, state, frame.names, position.trail)
            for before, key in ((miss.most_before, key) for miss in misses for key in miss.most):
                before[key] = max(before.get(key, 0), self._held(key, position.hub or state))
        if position.goals:
            self._free = [miss for miss in self._free if miss.gate.goal not in self._played]
            self._judge(self._some_free(), state, None, position.trail)
        for place in position.spot:
            if misses := self._at(place):
                self._judge(misses, state, None, position.trail)
        if self._unoffered and isinstance(state.pending.asker, Offering):
            self._note_actions(position)
        self._note_numbers(state)

    def is_too_dear(self, goal: Goal) -> bool:
        """Whether each way to it asks for a number that runs short, even for the best-off play."""

        def falls_short(miss: Miss) -> bool:
            never = (topics_in(clause) for clause in miss.gate.needs if clause not in miss.held)
            keys = (key for topics in never for key in topics & miss.most_before.keys())
            return any(miss.most[key] < self.most[key] <= miss.most_before[key] for key in keys)

        return bool(self.to.get(goal)) and all(map(falls_short, self.to[goal]))

    def _note_actions(self, position: Position) -> None:
        assert position.state.pending is not None
        for key, *_ in filter(None, position.state.pending.answers):
            if miss := self._unoffered.pop(key, None):
                del self.to[miss.gate.goal]
        self._judge([*self._unoffered.values()], position.state, None, position.trail)

    def _note_numbers(self, state: State) -> None:
        for key in self._shared:
            self.most[key] = max(self.most[key], state.variables[key])
        rows = [state.rows[player] for player in state.players]
        for key in self._numbers:
            held = rows[0].get(key, 0) if len(rows) == 1 else sum(row.get(key, 0) for row in rows)
            if held > self.most.get(key, 0):
                self.most[key] = held

    def _at(self, place: str) -> list[Miss]:
        """Those of its own steps, and of the portals that begin there."""
        if place not in self._open:
            gates = self._gates.at_place(place.partition("#")[0])
            self._open[place] = [self._miss(g) for g in gates if g.needs or g.goal.sort == "portal"]
        return [miss for miss in self._open[place] if miss.gate.goal not in self._played]

    def _some_free(self) -> list[Miss]:
        """A few each time, since a long campaign has many."""
        self._free = self._free[_MOST_JUDGED:] + self._free[:_MOST_JUDGED]
        return self._free[:_MOST_JUDGED]

    def _within(self, key: str) -> list[Miss]:
        if key not in self._open:
            gates = self._gates.within(key) if key in self._story.routines else ()
            self._open[key] = [self._miss(gate) for gate in gates if gate.needs]
        if misses := self._open[key]:
            misses[:] = [miss for miss in misses if miss.gate.goal not in self._played]
        return misses

    def _judge(
        self, misses: list[Miss], state: State, names: Names | None, trail: PlayTrail
    ) -> None:
        for miss in misses:
            goal = miss.gate.goal
            if goal.sort == "finish" and not self._story.is_under_way(goal.id, state):
                continue
            gaps = {clause: gap_of(clause, state, names) for clause in miss.gate.needs}
            held = {clause for clause, gap in gaps.items() if not gap}
            if not held <= miss.held:
                miss.held |= held
                self.progress += 1
            if miss.trail is None or sum(gaps.values()) < miss.gap:
                miss.trail, miss.gap = trail, sum(gaps.values())
                miss.failed = [clause for clause, gap in gaps.items() if gap]
                self.progress += 1
            for need in (need for clause in gaps for need in clause):
                if isinstance(need, Condition) and need.sign and not need.is_local:
                    value = need.measure(state, names)
                    least, most = miss.spans.get(need, (value, value))
                    miss.spans[need] = min(least, value), max(most, value)
                else:
                    for key in sorted(need.topics & self.most.keys()):
                        miss.most[key] = max(miss.most.get(key, 0), self._held(key, state))

    def _held(self, key: str, state: State) -> int:
        if key in self._shared:
            return int(state.variables[key])
        return sum(state.rows[player].get(key, 0) for player in state.players)


def _asks(gate: Gate) -> bool:
    return isinstance(gate.after, Question)
