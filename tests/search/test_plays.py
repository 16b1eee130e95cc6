"""Every play that the search gives is one that the public engine replays."""

from pathlib import Path

from tablewright import Game, load
from tablewright.lowering import program_of
from tablewright.search.survey import survey

ORCHARD = Path(__file__).parent / "campaigns/orchard"


def test_every_paragraph_of_a_sound_campaign_has_a_play_that_reads_it():
    pack = load(ORCHARD)
    found = survey(program_of(pack))
    assert [goal for goal in found.goals if not found.play(goal)] == []
    for goal in (goal for goal in found.goals if goal.sort == "read"):
        play = found.play(goal)
        game = Game.start(
            pack, play.scenario, players=play.players, seed=play.seed, story=play.story
        )
        for choice in play.choices:
            game.choose(choice)
        assert goal.id in {entry.paragraph for entry in game._engine.entries()}
