import random

import tablewright
from prover.planted_faults import CAMPAIGN, FAULTS, plant
from tablewright.api import routing
from tablewright.engine.game import Game
from tablewright.engine.state import Observer, Settings
from tablewright.lowering import program_of
from tablewright.pack.loader import load_pack
from tablewright.prover.findings import check_story

# A paragraph that is stuck counts as an end, and so would hide these.
SOFT_LOCKS = [name for name, fault in FAULTS.items() if fault.finding[0] == "soft-lock"]


class Visits(Observer):
    def __init__(self):
        self.paragraphs = set()

    def entered(self, paragraph):
        self.paragraphs.add(paragraph)


def test_the_campaign_is_sound_and_its_routes_can_be_played(tmp_path):
    pack = load_pack(CAMPAIGN)
    assert check_story(pack) == []
    verdicts = routing.verdicts(pack)
    assert set(verdicts.paragraphs.values()) == {"reachable"}
    assert {"wealth", "courage"} <= set(verdicts.loose)
    routing.save_play(pack, routing.route(pack, "capstan.ready").play, tmp_path / "save.json")
    assert "Lean on the bar" in tablewright.Game.load(pack, tmp_path / "save.json").options()


def test_planted_faults_are_caught_and_bots_visit_nothing_called_unreachable(tmp_path):
    names = [name for name in FAULTS if name not in SOFT_LOCKS]
    pack = load_pack(plant(tmp_path / "pack", names))
    findings = check_story(pack)
    found = {(f.code, subject) for f in findings for subject in f.subjects}
    assert {name for name in names if FAULTS[name].finding not in found} == set()
    doubts = [finding for finding in findings if finding.code == "undecided"]
    assert {f.subjects[0] for f in doubts} == {"capstan.offer", "capstan.arrive"}
    assert all("after that card has left play" in finding.message for finding in doubts)

    visits = Visits()
    for seed, scenario in enumerate([*pack.scenarios] * 3):
        game = Game(
            program_of(pack), scenario, 2, seed, settings=Settings(keep_log=False, observer=visits)
        )
        chance = random.Random(seed)
        for _ in range(600):
            if game.pending:
                game.choose(chance.randrange(game.pending.count))
    assert len(visits.paragraphs) > 30
    verdicts = routing.verdicts(pack).paragraphs
    assert {verdicts[id_] for id_ in visits.paragraphs} == {"reachable"}


def test_a_key_sold_for_good_is_a_soft_lock_with_its_assumptions_named(tmp_path):
    name = "a_key_sold_for_good"
    finding, unconfirmed = check_story(load_pack(plant(tmp_path / "pack", [name])))
    # The proof cannot tell that the first quest has begun by then, and the engine says that it has.
    assert (unconfirmed.code, *unconfirmed.subjects) == ("undecided", "book.night_of_fog")
    assert (finding.code, *finding.subjects) == FAULTS[name].finding
    assert "losing The Capstan Bar" in finding.message
    assert any("Gault's Pans" in (step.assumes or "") for step in finding.witness)


def test_an_ending_that_cannot_be_won(tmp_path):
    name = "an_ending_that_cannot_be_won"
    findings = check_story(load_pack(plant(tmp_path / "pack", [name])))
    assert FAULTS[name].finding in {(f.code, subject) for f in findings for subject in f.subjects}
