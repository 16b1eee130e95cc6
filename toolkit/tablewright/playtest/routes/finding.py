"""Picks short plays from those that a search of the game has found."""

from collections.abc import Iterator

from tablewright.playtest.routes.shortening import Shortener
from tablewright.program.model import Program
from tablewright.search.playing import Player
from tablewright.search.story import Goal, Storyline
from tablewright.search.survey import PlaySurvey, survey
from tablewright.search.whereabouts import Whereabouts
from tablewright.source.findings import Play

_SHORTENING_STEPS, _SHORTENING_STEPS_IN_A_SET = 10_000, 1_000


def play_to(program: Program, paragraph: str, found: PlaySurvey | None = None) -> Play | None:
    """With nothing `found` yet, it searches for this paragraph alone."""
    goal = Goal("read", paragraph)
    play = (found or survey(program, only=[goal])).play(goal)
    return play and Shortener(Storyline(program), play, [goal], _SHORTENING_STEPS).shortened()


def covering_plays(program: Program, found: PlaySurvey) -> list[Play]:
    """Few plays that between them read every paragraph that any was found to, by chapter."""
    story, goals = Storyline(program), [Goal("read", id_) for id_ in program.paragraphs]
    plays = dict.fromkeys(filter(None, map(found.play, goals)))
    readings = {play: set(_read(story, play)) for play in plays}
    unread, chosen = {goal for read in readings.values() for goal in read}, []
    while unread:
        best = max(readings, key=lambda play: (len(readings[play] & unread), -len(play.choices)))
        own = readings.pop(best) & unread
        chosen.append(Shortener(story, best, own, _SHORTENING_STEPS_IN_A_SET).shortened())
        unread -= own
    return sorted(chosen, key=lambda play: story.numbers[play.scenario])


def _read(story: Storyline, play: Play) -> Iterator[Goal]:
    for position in Player(story, Whereabouts(story, ()), len(play.choices) + 1).replay(play):
        yield from (goal for goal in position.goals if goal.sort == "read")
