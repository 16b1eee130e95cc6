"""Finds what a winning play escaped, by luck or by fetching a thing late: a card that takes it."""

from collections.abc import Collection, Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple

from tablewright.search.cells import Cell, changes, topics, with_values
from tablewright.search.evidence import NoReturn
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Clause, gap_of, topics_in
from tablewright.search.no_return import Judge
from tablewright.search.planning import times_needed
from tablewright.search.playing import Player, Position
from tablewright.search.story import Goal
from tablewright.search.takers import taker_of
from tablewright.search.undoing import Undoer

_DEALS, _LONGEST_WAIT = 5, 60
#: The positions on either side of a choice.
_Step = tuple[Position, Position]


class _Theft(NamedTuple):
    clause: Clause
    #: What the step that would take it did, and the chapter in which it began.
    goals: list[Goal]
    chapter: str


def thefts(undoer: Undoer) -> Iterator[NoReturn | None]:
    """Fetches each such thing sooner, in that chapter or the one before, and judges its loss."""
    judge, success = undoer.judge, undoer.success
    explorer, chain = judge.explorer, judge.explorer.story.chain(undoer.first)
    steps = list(pairwise(undoer.line))
    earlier = chain[: chain.index(success.chapter)]
    if earlier and (won := judge.coverer.wins.get((undoer.first, earlier[-1]))) and won.stops:
        steps[:0] = pairwise(explorer.between(won.stops[-1].position, explorer.to_a_hub(won.end)))
    for theft in (*_imagined(explorer.player, steps, undoer.needs), *_unseen(undoer)):
        chapters = chain[: chain.index(theft.chapter) + 1][-2:]
        starts = filter(None, map(undoer.start_of, reversed(chapters)))
        if step := next(filter(None, (_played(judge, start, theft) for start in starts)), None):
            yield judge.of_loss(*step, theft.clause, undoer.goal, success)


def unlucky_draws(undoer: Undoer) -> Iterator[NoReturn | None]:
    """Holds each thing that some card in a deck names or lowers, and waits for that card."""
    judge, success, start = undoer.judge, undoer.success, undoer.start_of(undoer.success.chapter)
    explorer, story = judge.explorer, judge.explorer.story
    for clause in undoer.needs:
        keys = _cards_against(explorer, clause)
        if not start or not keys or undoer.is_earned(clause, success.end.state):
            continue
        for begun in islice(undoer.deals(start), _DEALS):
            held = judge.run(begun, clause, success.chapter)
            steps = pairwise(explorer.idling(held, _LONGEST_WAIT) if held else ())
            step = next((one for one in steps if gap_of(clause, one[1].state)), None)
            if step and taker_of(story, step[0].state, step[1].trail.choice, clause) in keys:
                yield judge.of_loss(*step, clause, undoer.goal, success)
                break


def _cards_against(explorer: Explorer, clause: Clause) -> set[str]:
    """The keys of the steps that may take it, but for those that were seen to give it."""
    chart, turned = explorer.chart, topics_in(clause)
    if not (keys := {key for topic in turned for key in explorer.story.meddlers.get(topic, ())}):
        return keys
    state = next(iter(chart.set_up.values()), None)
    for need in (one for one in clause if state and one.gap(state)):
        for effect in chart.changing(need, explorer.story.chapters):
            source = effect.edges[0].source
            if state and source and source.site[0] in keys and times_needed(state, effect, need, 1):
                keys.remove(source.site[0])
    return keys


def _played(judge: Judge, start: Position, theft: _Theft) -> _Step | None:
    """Fetch the thing, and play on until it is taken."""
    chapter, done = start.state.scenario, {goal.sort: goal for goal in theft.goals}
    if not (held := judge.run(start, theft.clause, chapter)):
        return None
    aims, end = [Goal("win", chapter)] * (chapter != theft.chapter), held
    sorts = (done[sort] for sort in ("win", "run", "read", "choice") if sort in done)
    for aim in (*aims, *islice(sorts, 1)):
        if not end.is_over and not gap_of(theft.clause, end.state):
            end = judge.explorer.to_a_hub(judge.run(end, aim, end.state.scenario) or end)
    steps = pairwise(judge.explorer.between(held, end))
    return next((step for step in steps if gap_of(theft.clause, step[1].state)), None)


def _unseen(undoer: Undoer) -> Iterator[_Theft]:
    """The story's steps that name a thing, and were played only when there was none to take."""
    explorer, coverer = undoer.judge.explorer, undoer.judge.coverer
    chapters = coverer.leading_to(undoer.success.chapter)
    chain = explorer.story.chain(undoer.first)
    for clause in undoer.needs:
        effects = (e for need in clause for e in explorer.chart.changing(need, chapters))
        edges = (effect.edges[0] for effect in effects)
        seen = {(edge.source.site[0], edge.way.answer) for edge in edges if edge.source}
        for topic in sorted(topics_in(clause)):
            for goal in explorer.story.deeds.get(topic, ()):
                answer = goal.number - 1 if goal.sort == "choice" else None
                if goal in explorer.player.played and (f"journal.{goal.id}", answer) not in seen:
                    near = [one for one in coverer.near(goal) if one in chapters and one in chain]
                    yield from (_Theft(clause, [goal], chapter) for chapter in near[-1:])


def _imagined(player: Player, steps: list[_Step], needs: Collection[Clause]) -> Iterator[_Theft]:
    """Each step is taken in a copy that has all which the play had yet to fetch."""
    unfetched = dict(_fetchings(steps, needs))
    for before, after in steps:
        unfetched = {c: cells for c, cells in unfetched.items() if gap_of(c, after.state)}
        if not unfetched:
            return
        if after.began_turn or any(goal.sort != "place" for goal in after.goals):
            state = with_values(before.state, (v for cells in unfetched.values() for v in cells))
            state.settings = before.state.settings
            start = Position(state, before.trail, before.spot, [], [])
            imagined = player.imagine(start, after.trail.choice)
            for clause in list(unfetched) if not imagined.is_over else ():
                if gap_of(clause, imagined.state) and not gap_of(clause, state):
                    del unfetched[clause]
                    yield _Theft(clause, after.goals, before.state.scenario)


def _fetchings(
    steps: list[_Step], needs: Collection[Clause]
) -> Iterator[tuple[Clause, list[tuple[Cell, Any]]]]:
    """Each need that is first met on the way, with the values that met it."""
    for clause in needs:
        if steps and gap_of(clause, steps[0][0].state):
            turned = topics_in(clause)
            met = next((step for step in steps if not gap_of(clause, step[1].state)), None)
            changed = changes(met[0].state, met[1].state) if met else ()
            # A player's numbers come and go daily, which is no theft.
            lasting = (c for c in changed if not (c.rise and c.cell[0]))
            if cells := [(c.cell, c.new) for c in lasting if _bears(c.cell, turned)]:
                yield clause, cells


def _bears(cell: Cell, turned: set[str]) -> bool:
    if "#" in cell[0] and any(topic[0] == "#" for topic in turned):
        return topics((cell[0], "@zone"))[1] in turned
    return cell[1] in turned
