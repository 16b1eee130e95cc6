"""Visits every state of a small story, which settles everything."""

from collections import deque

from tablewright.program.reaching import reached_from
from tablewright.prover.model import ASIDE, OVER, START, Budget, Edge, Lock, Model, Trail

Key = tuple[int, tuple[int, ...]]


class Enumeration:
    def __init__(self, model: Model) -> None:
        self._model = model
        #: A shortest play through each edge. What is here holds even if the budget runs out.
        self.found: dict[Edge, Trail] = {}
        self._trails = [model.opening()]
        self._moves: list[list[tuple[Edge, int]]] = []

    def run(self, budget: Budget) -> None:
        numbers: dict[Key, int] = {}
        cost = 2 + len(self._model.variables) // 16
        for trail in self._trails:
            moves, edges = [], self._model.leaving[trail.point]
            budget.spend(cost * len(edges))
            for edge in edges:
                if edge.is_open(trail.values):
                    after = trail.then(edge)
                    self.found.setdefault(edge, after)
                    if edge.target != ASIDE:
                        number = numbers.setdefault((after.point, after.values), len(self._trails))
                        if number == len(self._trails):
                            self._trails.append(after)
                        moves.append((edge, number))
            self._moves.append(moves)

    def locks(self) -> list[Lock]:
        before: dict[int, list[int]] = {number: [] for number in range(len(self._trails))}
        for number, moves in enumerate(self._moves):
            for _, after in moves:
                before[after].append(number)
        winnable = reached_from((n for n, t in enumerate(self._trails) if t.point == OVER), before)
        traps = self._endless(before) - winnable
        doomed = reached_from(traps, before) - winnable
        locks: dict[Edge, Lock] = {}
        for number, trail in enumerate(self._trails):
            if number in winnable or trail.point == START:
                for edge, after in self._moves[number]:
                    if after in doomed and edge not in locks:
                        play = self._onward(trail.then(edge), after, traps)
                        locks[edge] = Lock(edge, play, range(len(trail.values)))
        return list(locks.values())

    def _endless(self, before: dict[int, list[int]]) -> set[int]:
        """The states from which choices can keep play going, whatever the dice."""
        lives = [
            min(len(moves), 1) if trail.point in self._model.chance else len(moves)
            for trail, moves in zip(self._trails, self._moves, strict=True)
        ]
        ended = [number for number, left in enumerate(lives) if not left]
        for number in ended:
            for earlier in before[number]:
                lives[earlier] -= 1
                if not lives[earlier]:
                    ended.append(earlier)
        return set(range(len(lives))).difference(ended)

    def _onward(self, trail: Trail, start: int, goals: set[int]) -> Trail:
        pending, seen = deque([(trail, start)]), {start}
        while True:
            trail, number = pending.popleft()
            if number in goals:
                return trail
            for edge, after in self._moves[number]:
                if after not in seen:
                    seen.add(after)
                    pending.append((trail.then(edge), after))
