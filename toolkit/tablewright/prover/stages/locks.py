"""Finds soft-locks, or shows that there are none, by working back from the endings."""

from collections import deque
from collections.abc import Callable, Iterator

from tablewright.prover.model import START, Budget, Edge, Lock, Trail
from tablewright.prover.stages.diagrams import States
from tablewright.prover.stages.exact import Exact
from tablewright.prover.stages.slices import Sets, Slice

_MOST_TRIES = 4


class Locks:
    def __init__(self, exact: Exact, is_real: Callable[[Lock], bool]) -> None:
        self._is_real = is_real
        self._exact, self._none = exact, exact.diagrams.nothing
        #: What is here holds even if the budget runs out.
        self.found: list[Lock] = []
        #: The edges that were shown neither to lose the game nor not to.
        self.doubtful: list[Edge] = []

    def run(self, budget: Budget) -> None:
        tracked: set[int] = set()
        batch = 1
        while True:
            view = self._exact.slice(tracked, budget)
            reached, won = view.reached(), view.winnable(surely=True)
            endless = view.endless(surely=False)
            suspect = self._less(self._both(reached, endless), won)
            suspect.pop(START, None)
            if not suspect:
                return
            hopeful = view.winnable(surely=False, known=won)
            traps = self._less(self._both(suspect, view.endless(surely=True)), hopeful)
            unsure = self._both(self._less(hopeful, won), reached)
            blurred = self._blurred(view, unsure, won) or self._blurred(
                view, self._less(suspect, traps), None
            )
            if not blurred:
                break
            tracked = set(view.focus.tracked)
            for edge in blurred[:batch]:
                tracked |= self._exact.relaxed.needed_for(edge)
            batch *= 2
        self._settle(view, reached, (won, hopeful), (traps, suspect), budget)

    def _both(self, these: Sets, those: Sets) -> Sets:
        both = {node: states & those.get(node, self._none) for node, states in these.items()}
        return {node: states for node, states in both.items() if states != self._none}

    def _less(self, these: Sets, those: Sets) -> Sets:
        return self._both(these, {node: ~those.get(node, self._none) for node in these})

    def _blurred(self, view: Slice, unsure: Sets, won: Sets | None) -> list[Edge]:
        """The edges whose untracked conditions leave doubt. With `won`, those that lead there."""
        edges = [
            link.edge
            for links in view.links.values()
            for link in links
            if link.source in unsure
            and view.untracked(link.edge)
            and (
                unsure[link.source]
                & link.may
                & (~link.must if won is None else view.through(link, won, surely=True))
            ).satisfiable()
        ]
        if not edges and won is not None:
            return self._blurred(view, unsure, None)
        return sorted(edges, key=self._exact.relaxed.order.__getitem__)

    def _settle(
        self,
        view: Slice,
        reached: Sets,
        wins: tuple[Sets, Sets],
        traps: tuple[Sets, Sets],
        budget: Budget,
    ) -> None:
        """`wins` and `traps` each give where it is sure, and then where it is possible."""
        doomed = self._less(view.leading_to(traps[0], surely=True), wins[1])
        feared = self._less(view.leading_to(traps[1], surely=False), wins[0])
        sure = dict(self._losing(view, self._both(reached, wins[0]), doomed, surely=True))
        possible = dict(self._losing(view, self._both(reached, wins[1]), feared, surely=False))
        self.doubtful = list(possible)
        tracked, order = view.focus.tracked, self._exact.relaxed.order
        for edge, states in sorted(possible.items(), key=lambda item: order[item[0]]):
            if edge not in self.doubtful:
                continue
            outcome = self._exact.reach([edge], budget, sure.get(edge, states), tracked)
            if isinstance(outcome, Trail) and edge in sure:
                play = self._onward(outcome, view, traps[0], budget)
                self.found.append(Lock(edge, play, tracked))
                self.doubtful.remove(edge)
                # One step may be laid many times over, and one real play is enough to show it.
                step = self._step(edge)
                tries = sum(self._step(lock.edge) == step for lock in self.found)
                if tries >= _MOST_TRIES or self._is_real(self.found[-1]):
                    self.doubtful = [e for e in self.doubtful if self._step(e) != step]
                continue
            if outcome != "never" or (
                sure.get(edge, states) != states
                and self._exact.reach([edge], budget, states, tracked) != "never"
            ):
                continue
            self.doubtful.remove(edge)

    def _step(self, edge: Edge) -> object:
        return self._exact.model.homes.get(edge.source), edge.took, edge.cue, edge.answer

    def _losing(
        self, view: Slice, alive: Sets, lost: Sets, surely: bool
    ) -> Iterator[tuple[Edge, States]]:
        alive = {**alive, START: view.opening}
        for links in view.links.values():
            for link in links:
                if link.source in alive and link.target in lost:
                    states = alive[link.source] & link.may & view.through(link, lost, surely)
                    if states != self._none:
                        yield link.edge, states

    def _onward(self, trail: Trail, view: Slice, traps: Sets, budget: Budget) -> Trail:
        """Play on from a lost game to where it can go on for ever."""
        pending, seen = deque([trail]), set()
        while True:
            trail = pending.popleft()
            budget.spend(5 + len(view.focus.tracked))
            state = self._exact.diagrams.state(trail.values, view.focus.tracked)
            if (state & traps.get(view.node[trail.point], self._none)).satisfiable():
                return trail
            for edge in self._exact.outline.leaving[trail.point]:
                if edge.is_open(trail.values):
                    after = trail.then(edge)
                    if (after.point, after.values) not in seen:
                        seen.add((after.point, after.values))
                        pending.append(after)
