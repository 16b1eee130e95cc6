"""Searches a program's real play, and says what was and was not played."""

import gc
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

from tablewright.program.model import Program
from tablewright.search.cells import Change, changes
from tablewright.search.chart import Chart
from tablewright.search.covering import Coverer
from tablewright.search.exploring import Explorer
from tablewright.search.gates import Gates
from tablewright.search.misses import Misses
from tablewright.search.playing import Opening, OutOfStepsError, Player, Trail
from tablewright.search.story import Goal, Story
from tablewright.search.whereabouts import Whereabouts
from tablewright.source.findings import Play
from tablewright.source.work import Progress, unwatched

_STEPS, _STEPS_A_PARAGRAPH = 60_000, 300
_PROBING_STEPS = 150


@dataclass(frozen=True, slots=True)
class Survey:
    #: All that there is to play.
    goals: tuple[Goal, ...]
    trails: Mapping[Goal, Trail]
    steps: int
    #: Whether the search stopped for want of steps, and not for want of anything new to try.
    ran_out: bool

    def play(self, goal: Goal) -> Play | None:
        """A play whose last choice brings the goal about."""
        return self.trails[goal].play() if goal in self.trails else None


def usual_budget(program: Program) -> int:
    return _STEPS + _STEPS_A_PARAGRAPH * len(program.paragraphs)


def survey(
    program: Program,
    budget: int | None = None,
    progress: Progress = unwatched,
    only: Collection[Goal] = (),
) -> Survey:
    """`progress` is told how many goals have been played. With `only`, it stops at those."""
    story = Story(program)
    with _not_collecting():
        whereabouts = Whereabouts(story, _probe(story))
        player = Player(story, whereabouts, budget or usual_budget(program))
        goals = list(only or (*story.goals(), *whereabouts.all_goals()))

        def tell() -> None:
            progress(sum(goal in player.played for goal in goals), len(goals))

        gates, ran_out = Gates(story), True
        explorer = Explorer(
            player, Chart(story, gates, whereabouts), Misses(story, gates, player.played)
        )
        with suppress(OutOfStepsError):
            Coverer(explorer, goals, tell).run()
            ran_out = False
    return Survey(tuple(goals), player.played, player.steps, ran_out)


def _probe(story: Story) -> list[Change]:
    """What a little random play changes."""
    player, random = Player(story, Whereabouts(story, ()), _PROBING_STEPS), Random(0)
    found: list[Change] = []
    with suppress(OutOfStepsError):
        while story.heads:
            head = random.choice(story.heads)
            position = player.open(Opening(head, story.program.scenarios[head].players.low))
            while pending := position.state.pending:
                after = player.take(position, random.randrange(len(pending.answers)))
                found += changes(position.state, after.state)
                position = after
    return found


@contextmanager
def _not_collecting() -> Iterator[None]:
    """A search makes many objects and few cycles, so collecting meanwhile would only slow it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()
