"""Looks for points of no return in a game that is too large to visit whole.

It does what would most likely spoil a winning play, as early as it can, and has that judged.
"""

from collections.abc import Iterator
from itertools import islice

from tablewright.engine.catalog import zone_id
from tablewright.program.model import first_copy
from tablewright.search.carrying import Carrier
from tablewright.search.casts import Casting
from tablewright.search.chart_parts import ChartEdge
from tablewright.search.covering import Coverer, Success
from tablewright.search.declining import declined
from tablewright.search.evidence import NoReturn
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Failing, Holding, gap_of
from tablewright.search.no_return import EFFORT, Judge
from tablewright.search.playing import Position
from tablewright.search.second_opinion import SecondOpinion
from tablewright.search.story import Goal, wins_outright
from tablewright.search.thefts import thefts, unlucky_draws
from tablewright.search.undoing import WAYS, Undoer

_MOST_TOLD, _CHAPTERS_AHEAD = 3, 2


class Spoiler:
    def __init__(self, explorer: Explorer, coverer: Coverer, opinion: SecondOpinion) -> None:
        self._explorer, self._coverer, self._opinion = explorer, coverer, opinion
        self._judge = Judge(explorer, coverer, opinion)
        self._story, self._chart = explorer.story, explorer.chart
        self._carrier, self._casting = Carrier(explorer, coverer), Casting(self._judge)
        self._told: set[object] = set()
        self._judged: set[tuple[str, str]] = set()
        #: The quests that nothing strands in their own chapters.
        self._unblamed: list[Undoer] = []

    def no_returns(self) -> Iterator[NoReturn]:
        """Each call deals with the chapters that have been won since the last."""
        for goal, success in self._successes():
            blamed, undoer = 0, Undoer(self._judge, goal, success)
            for blame in filter(None, self._tries(undoer)):
                keys = _keys_of(blame)
                if self._told.isdisjoint(keys) and (found := self._opinion.review(blame)):
                    self._told.update(keys)
                    if found.lost and goal.sort == "win":
                        self._judge.losses.add(found.lost)
                    blamed += 1
                    yield found
                if blamed == _MOST_TOLD:
                    break
            if goal.sort == "finish" and not blamed:
                self._unblamed.append(undoer)
        for undoer in list(self._unblamed):
            ahead = self._ahead(undoer.success)
            if all((undoer.first, chapter) in self._coverer.wins for chapter in ahead):
                self._unblamed.remove(undoer)
                yield from filter(None, map(self._opinion.review, self._left_open(undoer)))

    def _tries(self, undoer: Undoer) -> Iterator[NoReturn | None]:
        is_victory = undoer.goal.sort == "win"
        if is_victory:
            yield from self._casting.miscast(undoer)
            yield from declined(undoer)
            yield from map(undoer.judged, self._won_too_soon(undoer))
        yield from undoer.undo_each()
        yield from map(undoer.judged, self._after_upheavals(undoer))
        if is_victory:
            yield from thefts(undoer)
            yield from unlucky_draws(undoer)
            yield from undoer.shut_in()
            for other in self._casting.poorer_wins(undoer):
                yield from other.undo_each()

    def _ahead(self, success: Success) -> list[str]:
        return self._story.chain(success.chapter)[1 : 1 + _CHAPTERS_AHEAD]

    def _successes(self) -> Iterator[tuple[Goal, Success]]:
        wins = self._coverer.wins
        for head in self._story.heads:
            for chapter in self._story.chain(head):
                if (head, chapter) not in wins or (head, chapter) in self._judged:
                    continue
                self._judged.add((head, chapter))
                yield Goal("win", chapter), wins[head, chapter]
                for id_, quest in self._story.quests.items():
                    goal, begun = Goal("finish", id_), self._explorer.firsts.get(Goal("begin", id_))
                    is_aside = not any(
                        wins_outright(self._story.routines[k]) for k in quest.rewards
                    )
                    if is_aside and begun == chapter and goal in self._explorer.player.played:
                        last = self._explorer.firsts[goal]
                        if success := self._coverer.attempt(wins[head, chapter].start, goal, last):
                            yield goal, success

    def _won_too_soon(self, undoer: Undoer) -> Iterator[Position]:
        """Ways into its chapter with no plan, or without what the winning play brought in."""
        goal, success, last = undoer.goal, undoer.success, undoer.success.chapter
        entries = self._explorer.entries[last]
        in_turn = [e for e in entries if e.trail.opening.scenario in self._story.heads]
        planless = list(islice((e for e in in_turn if not self._judge.plan(e, goal, last)[1]), 2))
        needs = undoer.needs
        brought = [clause for clause in success.brought if clause in needs]
        lacking = (e for e in in_turn if any(gap_of(clause, e.state) for clause in brought))
        seen = planless or list(islice(lacking, 1))
        yield from seen
        for clause in brought:
            if not any(gap_of(clause, entry.state) for entry in seen):
                others = [other for other in brought if other is not clause]
                if entry := self._carrier.carry((Failing(clause),), undoer.first, last, others):
                    yield entry

    def _left_open(self, undoer: Undoer) -> Iterator[NoReturn]:
        """A quest may be stranded by the chapters after its own."""
        goal, success, first = undoer.goal, undoer.success, undoer.first
        quest = self._story.quests[goal.id]
        is_open = (Holding((first_copy(goal.id), "@zone"), zone_id(quest.zone)),)
        needs, ahead = undoer.needs, self._ahead(success)
        at_last = success._replace(chapter=ahead[-1]) if ahead else success
        unlike: dict[tuple[bool, ...], Position | None] = {}
        for chapter in ahead:
            entries = [*self._coverer.ways_in(first, chapter), *self._explorer.entries[chapter]]
            # The plays that came this far may all have done more of it than some before them.
            if least := unlike and unlike[min(unlike, key=sum)]:
                earlier = least.state.scenario
                won = self._judge.run(least, Goal("win", earlier), earlier)
                entries = [won, *entries] if won and not won.is_over else entries
            unlike = {}
            for entry in entries:
                if entry.trail.opening.scenario == first and not gap_of(is_open, entry.state):
                    unlike.setdefault(tuple(not gap_of(c, entry.state) for c in needs), entry)
            starts = [*unlike.values()] or [self._carrier.carry(is_open, first, chapter)]
            for start in filter(None, starts[:WAYS]):
                if found := self._judge.of_position(start, goal, at_last):
                    yield found
                    return

    def _after_upheavals(self, undoer: Undoer) -> Iterator[Position]:
        success = undoer.success
        on_the_way = {p for edge in success.edges if edge.source for p in edge.source.spot}
        for edge, chapter in self._upheavals(on_the_way, success):
            start = undoer.start_of(chapter)
            if start and (position := self._judge.run(start, edge, success.chapter, EFFORT // 3)):
                yield position

    def _upheavals(self, places: set[str], success: Success) -> Iterator[tuple[ChartEdge, str]]:
        """The steps of the story that alter one of these places, or move the players one way."""
        chapters = self._coverer.span(success.start, success.chapter)
        seen: set[object] = set()
        for node in [n for n in self._chart.nodes.values() if not chapters.isdisjoint(n.chapters)]:
            for edge in node.edges:
                target = edge.target
                if target is None or edge.effect in seen or target.won or not node.spot:
                    continue
                changed = edge.effect.changes.values()
                swapped = frozenset(
                    c for c in changed if c.cell[0] in places and c.old and not c.rise
                )
                alters = bool(swapped) and swapped not in seen
                is_back = any(e.target and e.target.spot == node.spot for e in target.edges)
                is_jump = target.spot not in (node.spot, ()) and not is_back
                is_portal = any(goal.sort == "portal" for goal in edge.goals)
                if ((alters or is_jump) and node.is_story) or (is_jump and is_portal):
                    seen.update((edge.effect, swapped))
                    yield edge, min(chapters & node.chapters, key=self._story.numbers.__getitem__)


def _keys_of(fault: NoReturn) -> list[object]:
    """Two are told as one if they are the same step, or like steps that lose the same."""
    goal, step = fault.goal, fault.step
    return [(goal, step.landmark, fault.lost), *[(goal, step)] * (not step.landmark)]
