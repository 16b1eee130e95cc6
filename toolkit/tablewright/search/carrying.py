"""Comes into a chapter with something done, or left undone, in the chapters before it."""

from collections.abc import Collection
from itertools import product
from math import inf

from tablewright.search.chart_parts import SeenEffect
from tablewright.search.covering import Coverer
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, gap_of
from tablewright.search.planning import times_needed, undoes
from tablewright.search.playing import Position
from tablewright.search.pursuit import Aim, Pursuit
from tablewright.search.resuming import Resumer
from tablewright.search.story import Goal

_EFFORT, _TRIES, _CHAPTERS = 400, 2, 3


class Carrier:
    def __init__(self, explorer: Explorer, coverer: Coverer) -> None:
        self._explorer, self._coverer = explorer, coverer
        self._story, self._chart = explorer.story, explorer.chart

    def play_the_rest(self) -> None:
        """For each goal that is left, bring in what its nearest miss lacked."""
        coverer, played = self._coverer, self._explorer.player.played
        for goal in coverer.in_reach():
            misses = (miss for miss in self._explorer.misses.to.get(goal, ()) if miss.trail)
            lacked = min(misses, key=lambda miss: miss.gap, default=None)
            ways = product(
                self._story.heads, coverer.near(goal)[-1:], lacked.failed if lacked else ()
            )
            for head, last, clause in ways:
                if goal not in played and (head, last) in self._explorer.player.wins:
                    won = coverer.wins.get((head, last))
                    entry = self.carry(clause, head, last, won.brought if won else ())
                    any(coverer.attempt(entry, goal, last) for _ in range(_TRIES) if entry)
            for last in coverer.near(goal)[:_CHAPTERS]:
                if lacked and lacked.failed and goal not in played:
                    Resumer(self._explorer, coverer).play(lacked, last)

    def carry(
        self, clause: Clause, first: str, last: str, kept: Collection[Clause] = ()
    ) -> Position | None:
        """A way into `last` with the clause holding, and without giving up what is `kept`."""
        chain = self._story.chain(first)
        earlier = [one for one in self._coverer.leading_to(last) if one in chain and one != last]
        for chapter in sorted(earlier, key=chain.index, reverse=True):
            starts = [self._coverer.cold[first]]
            for start in starts if chapter == first else self._coverer.ways_in(first, chapter)[:1]:
                if entry := self._from(self._explorer.to_a_hub(start), clause, last, kept):
                    return entry
        return None

    def _from(
        self, start: Position, clause: Clause, last: str, kept: Collection[Clause]
    ) -> Position | None:
        """See to the clause, and then win on while shunning whatever would undo it."""
        chain, state = self._story.chain(start.state.scenario), start.state
        if start.is_over or last not in chain[1:]:
            return None
        chapters = chain[: chain.index(last)]
        held: Position | None = start
        if gap_of(clause, state):
            ways = product(self._deeds(clause, chapters), clause)
            helping = [deed for deed, n in ways if times_needed(state, deed, n, n.gap(state))]
            if not helping:
                return None
            kept = [one for one in kept if not all(undoes(state, deed, one) for deed in helping)]
            held = self._run(start, clause, chapters[:1], kept)
        if held and not held.is_over and held.state.scenario != last:
            held = self._run(held, Goal("win", chapters[-1]), chapters, (clause, *kept))
        return held if held and not held.is_over and not gap_of(clause, held.state) else None

    def _run(
        self, start: Position, aim: Aim, chapters: list[str], kept: Collection[Clause]
    ) -> Position | None:
        pursuit = Pursuit(self._explorer, aim, chapters)
        for clause in kept:
            undoing = (e for e in self._deeds(clause, chapters) if undoes(start.state, e, clause))
            pursuit.tolls |= {edge: inf for effect in undoing for edge in effect.edges}
        return pursuit.run(start, _EFFORT)

    def _deeds(self, clause: Clause, chapters: list[str]) -> list[SeenEffect]:
        """The story's own steps in these chapters that bear on it."""
        births = sorted({born for chapter in chapters for born in self._chart.births[chapter]})
        changing = (effect for need in clause for effect in self._chart.changing(need, births))
        return [effect for effect in changing if _is_deed(effect, clause, chapters)]


def _is_deed(effect: SeenEffect, clause: Clause, chapters: list[str]) -> bool:
    source = effect.edges[0].source
    if not source or not source.is_story or source.chapters.isdisjoint(chapters):
        return False
    # Whether a card is held turns on who is present too, which any step may change for a moment.
    cards = ({topic for topic in need.topics if topic[:1] == "#"} for need in clause)
    return any(not named or not named.isdisjoint(effect.topics) for named in cards)
