"""What only the proof finds is still found where a campaign is too long to prove unasked."""

import pytest

from tablewright import load
from tablewright.api.checking import check_without_fitting, count_played
from tablewright.checks import long_campaigns
from tablewright.cli.checking import _how_far

GAME = """
state:
  luck: {type: number, min: -3, max: 0}
  rope: {type: flag}
kinds:
  gear: {}
zones:
  bag: {holds: gear}
cards:
  lamp: {kind: gear, name: Lamp}
scenarios:
  climb:
    do: [read: hill.foot]
journal:
  hill:
    paragraphs:
      foot:
        do: [{move: lamp, to: bag}]
        choices:
          - {text: Take the rope, do: [set: {rope: true}], goto: ledge}
          - {text: Go on, if: lamp in bag, goto: ledge}
      ledge:
        roll: {plus: "1", bands: {1-3: slip, 4+: top}}
      slip: {goto: top}
      top: {end: victory}
"""
PIT = "slip: {choices: [{text: Shout, goto: slip}, {text: Climb, if: rope, goto: top}]}"
SPARE = ("  lamp: {", "  flint: {kind: gear, name: Flint}\n  lamp: {")


@pytest.fixture
def long_game(write_pack, monkeypatch):
    monkeypatch.setattr(long_campaigns, "_LONG", 0)

    def make(*edits):
        text = GAME
        for old, new in edits:
            assert text.count(old) == 1
            text = text.replace(old, new)
        return load(write_pack(text))

    return make


@pytest.mark.parametrize(
    "edits",
    [
        [('plus: "1"', "plus: luck")],
        [('plus: "1"', "plus: 1 - count(bag)")],
        [("slip: {goto: top}", PIT)],
        [SPARE, ("if: lamp in bag", "if: lamp in bag or flint in bag")],
    ],
    ids=[
        "a bonus below 0",
        "one that takes away",
        "a way out on a condition",
        "a card only tested",
    ],
)
def test_what_play_cannot_settle_is_proved(long_game, edits):
    assert not count_played(long_game())["proved"]
    assert count_played(long_game(*edits))["proved"]


def test_the_result_says_what_was_not_judged_and_a_budget_judges_it(long_game):
    pack = long_game(
        ("slip: {goto: top}", "slip: {branch: [{if: luck > 0, goto: top}, goto: top]}")
    )
    assert "branch or band" in _how_far(pack, None, count_played(pack))
    assert "impossible-choice" in {f.code for f in check_without_fitting(pack, budget=10**6)}
    assert "branch or band" not in _how_far(pack, 10**6, count_played(pack, 10**6))
