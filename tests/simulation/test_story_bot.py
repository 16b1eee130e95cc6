from pathlib import Path

import pytest

import tablewright
from tablewright.api.balance_summary import balance_lines
from tablewright.playtest.simulation.page import report_page

# The key must be fetched first. The ledge is shorter than the stair, and mostly fatal.
TOWER = """
state:
  key: {type: flag}
journal:
  tower:
    paragraphs:
      yard:
        choices:
          - {text: Go home, goto: home}
          - {text: Look in the well, goto: well}
          - {text: Take the ledge, goto: ledge}
          - {text: Take the stair, goto: stair}
      well:
        roll:
          bands: {1-4: yard, 5-6: found}
      found:
        do:
          - set: {key: true}
        goto: yard
      ledge:
        roll:
          bands: {1-5: fallen, 6: door}
      stair:
        choices:
          - {text: Go down, goto: yard}
          - {text: Go up, goto: door}
      door:
        branch:
          - {if: key, goto: top}
          - {goto: fallen}
      home: {end: defeat}
      fallen: {end: defeat}
      top: {end: victory}
"""
RISKY = TOWER.replace("{text: Go up, goto: door}", "{text: Go up, goto: ledge}")
HOPELESS = TOWER.replace("set: {key: true}", "set: {key: false}")


def simulate(folder, games=30):
    return tablewright.simulate(folder, games, bots="story", jobs=1)


def test_it_runs_the_errand_and_takes_the_safer_way(write_pack):
    report = simulate(write_pack(TOWER))
    (chapter,) = report["chapters"]
    assert (chapter["won"]["value"], chapter["won"]["of"], report["losses"]) == (1, 30, [])
    assert chapter["won"]["low"] < 0.9


def test_the_dice_are_real_and_a_fair_loss_is_not_put_down_to_the_bot(write_pack):
    report = simulate(write_pack(RISKY), 120)
    (chapter,), (loss,) = report["chapters"], report["losses"]
    assert chapter["won"]["low"] < 1 / 6 < chapter["won"]["high"] < 0.3
    assert chapter["astray"]["value"] == 0
    assert (loss["cause"], loss["is_astray"]) == ("Defeat at tower.fallen", False)


def test_a_bot_with_no_route_says_so(write_pack):
    report = simulate(write_pack(HOPELESS))
    assert report["chapters"][0]["astray"]["value"] == 1
    assert all(loss["is_astray"] for loss in report["losses"])
    for shown in ("\n".join(balance_lines(report, str)), report_page(report)):
        assert "In 30 of these games the bot found no winning route" in shown


def test_other_bots_report_no_chapters(write_pack):
    report = tablewright.simulate(write_pack(TOWER), 5, jobs=1)
    assert report["chapters"] == report["losses"] == []


@pytest.mark.parametrize("seed", range(3))
def test_it_advises_the_same_whatever_the_dice_will_be(write_pack, seed):
    game = tablewright.Game.start(write_pack(TOWER), seed=seed)
    twin = game.clone()
    twin._engine.state.random += 1
    assert game.suggest("story") == twin.suggest("story") == 1


def test_a_bot_that_can_no_longer_win_gives_up_and_says_so(write_pack):
    pit = "pit: {choices: [{text: Shout, goto: pit}, {text: Wait, goto: pit}]}"
    story = RISKY.replace("1-5: fallen", "1-5: pit").replace("home: {end: defeat}", pit)
    report = simulate(write_pack(story.replace("goto: home", "goto: fallen")), 6)
    assert [(loss["cause"], loss["is_astray"]) for loss in report["losses"]] == [
        ("Defeat: the bot gave up", True)
    ]


def test_a_campaign_is_reported_by_chapter_and_party_size():
    orchard = Path(__file__).parents[1] / "search" / "campaigns" / "orchard"
    report = simulate(orchard, 3)
    rows = report["chapters"]
    assert [(row["name"], row["players"]) for row in rows] == [
        (name, players) for players in (1, 2) for name in ("Cinders", "Windfall")
    ]
    assert all(row["won"]["value"] == 1 and row["turns"]["value"] >= 1 for row in rows)
    assert all(row["deaths"]["value"] == 0 < row["deaths"]["high"] for row in rows)
