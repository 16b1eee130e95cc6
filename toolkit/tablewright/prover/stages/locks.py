"""Finds soft-locks, or shows that there are none, by working back from the endings."""

from collections import deque
from collections.abc import Callable, Iterator, Set

from tablewright.prover.model import START, Budget, Edge, Lock, Trail
from tablewright.prover.stages.diagrams import States
from tablewright.prover.stages.exact import Exact
from tablewright.prover.stages.slices import Sets, Slice

_MOST_TRIES, _MOST_WEIGHED = 4, 8


class Locks:
    def __init__(self, exact: Exact, is_real: Callable[[Lock], bool]) -> None:
        self._is_real = is_real
        self._exact, self._none = exact, exact.diagrams.nothing
        #: What is here holds even if the budget runs out.
        self.found: list[Lock] = []
        #: The edges that were shown neither to lose the game nor not to.
        self.doubtful: list[Edge] = []
        #: Those to which no likely play was found.
        self.far_fetched: list[Lock] = []
        self.tracked: Set[int] = frozenset()
        self._likely: Exact | None = None

    def run(self, budget: Budget, cleared: Set[int] | None = None) -> None:
        """`cleared` gives the variables with which the loose model was shown to have none.

        All that is then left is a suspicion, and one play that is lost is enough for that.
        """
        tracked, only_to_suspect = set(cleared or ()), cleared is not None
        batch = 1
        while True:
            view = self._exact.slice(tracked, budget)
            self.tracked = view.focus.tracked
            reached, won = view.reached(), view.winnable(surely=True)
            endless = view.endless(surely=False)
            suspect = self._less(self._both(reached, endless), won)
            suspect.pop(START, None)
            if not suspect:
                return
            hopeful = view.winnable(surely=False, known=won)
            traps = self._less(self._both(suspect, view.endless(surely=True)), hopeful)
            if only_to_suspect and traps:
                doomed = self._less(view.leading_to(traps, surely=True), hopeful)
                losing = dict(self._losing(view, self._both(reached, hopeful), doomed, surely=True))
                self._settle(view, traps, losing, losing, budget, is_one_enough=True)
                if self.found:
                    return
            unsure = self._both(self._less(hopeful, won), reached)
            blurred = self._blurred(view, unsure, won) or self._blurred(
                view, self._less(suspect, traps), None
            )
            if not blurred:
                doomed = self._less(view.leading_to(traps, surely=True), hopeful)
                feared = self._less(view.leading_to(suspect, surely=False), won)
                sure = dict(self._losing(view, self._both(reached, won), doomed, surely=True))
                possible = dict(
                    self._losing(view, self._both(reached, hopeful), feared, surely=False)
                )
                # The way from a losing step to where play goes on for ever may be in doubt too.
                between = self._both(self._less(feared, doomed), reached)
                blurred = self._blurred(view, between, None) if sure != possible else []
                if not blurred:
                    self._settle(view, traps, sure, possible, budget)
                    return
            tracked = set(view.focus.tracked)
            if narrowed := [
                edge for edge in blurred if edge.loose_guard is not None and not edge.likely
            ]:
                tracked.update(*map(view.untracked, narrowed[:batch]))
            else:
                # Each variable more may double the work, so the doubts that need fewest go first.
                needs = map(self._exact.relaxed.needed_for, blurred[: _MOST_WEIGHED * batch])
                most = len(tracked) * 3 // 2
                for needed in sorted(needs, key=lambda needed: len(needed - tracked))[:batch]:
                    tracked |= needed
                    if len(tracked) > most:
                        break
            batch *= 2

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
        traps: Sets,
        sure: dict[Edge, States],
        possible: dict[Edge, States],
        budget: Budget,
        *,
        is_one_enough: bool = False,
    ) -> None:
        """Seek a play through each edge, from where it surely loses, or else from where it may."""
        self.doubtful = list(possible)
        tracked, order = view.focus.tracked, self._exact.relaxed.order
        for edge, states in sorted(possible.items(), key=lambda item: order[item[0]]):
            if edge not in self.doubtful:
                continue
            outcome = self._exact.reach([edge], budget, sure.get(edge, states), tracked)
            if isinstance(outcome, Trail) and edge in sure:
                likely = self._made_likely(outcome, sure[edge], tracked, budget)
                play = self._onward(likely or outcome, view, traps, budget)
                self.doubtful.remove(edge)
                if not likely or (kept := play.likely_part()).length < play.length:
                    self.far_fetched.append(Lock(edge, play, tracked))
                    continue
                self.found.append(Lock(edge.likely or edge, kept, tracked))
                if is_one_enough:
                    self.doubtful = []
                    return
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

    def _made_likely(
        self, trail: Trail, within: States, tracked: Set[int], budget: Budget
    ) -> Trail | None:
        """A likely play that ends with the same edge, taken from a state within a set."""
        if (part := trail.likely_part()).length == trail.length:
            return part
        assert trail.edge is not None
        self._likely = self._likely or self._exact.likely(budget)
        edge = trail.edge.likely or trail.edge
        if edge not in self._likely.relaxed.order:
            return None
        outcome = self._likely.reach([edge], budget, within, tracked)
        return outcome if isinstance(outcome, Trail) else None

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
