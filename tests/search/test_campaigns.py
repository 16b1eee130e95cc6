"""Slips that only real play shows, each planted in a small sound campaign."""

import json
from functools import partial

import pytest

from tablewright import load
from tablewright.api.checking import check_without_fitting, count_played
from tablewright.api.finding_formats import as_json
from tablewright.checks import long_campaigns, story
from tablewright.engine.state import Result
from tablewright.lowering import program_of
from tablewright.prover.findings import check_story
from tablewright.search import cache
from tablewright.search.playing import Player
from tablewright.search.story import Goal

SLIPS = {
    "key-sold": ("no-return", "cross.pedlar", ["Sell him the knife", "Grafting Knife"]),
    "swap-strands": ("no-return", "chapter_one", ["Tinderbox", "The Ash Orchard"]),
    "exactly-three": ("no-return", "chapter_two", ["Living Grafts"]),
    "missed-window": ("no-return", "chapter_two", ["Letting time pass", "day is 2 or less"]),
    "tested-too-early": ("no-play", "orchard.watered", ["Water the roots", "The River Freed"]),
    "too-dear": ("no-play", "barrow.told", ["5 reputation", "the most reputation"]),
    "out-of-range": ("no-play", "vale.206", ["Widow's Weir", "'travel'", "in_range"]),
    "five-of-four": ("no-play", "find_grafts", ["more than 4", "the most was 4"]),
    "endless-reward": ("free-loop", "cross.nothing_else", ["experience"]),
}


def names_the_missing_part(findings):
    (finding,) = findings
    assert finding.code == "soft-lock"
    assert "The `done_when` of Three Living Twigs never holds" in finding.message
    assert "that takes 5 parts, and no play has more than 4" in finding.message
    assert "part 1 (from 'cross.sworn')" in finding.message
    assert "part 5 (from 'weir.friend')" in finding.message


def takes_nothing_for_granted(findings):
    assert (findings[0].code, *findings[0].subjects) == ("undecided", "orchard.watered")
    assert "The River Freed" in findings[0].message
    assert "The Ash Orchard, after that card has left play" in findings[0].message


def doubts(named, findings):
    (finding,) = [f for f in findings if f.code == "undecided"]
    assert all(name in finding.message.partition("It turns on")[2] for name in named)
    assert "allow" not in finding.hint


BY_PROOF_ALONE = {
    "five-of-four": names_the_missing_part,
    "tested-too-early": takes_nothing_for_granted,
    "swap-strands": partial(doubts, ["Tinderbox found", "The Ash Orchard"]),
    "exactly-three": partial(doubts, ["Living Grafts"]),
    "missed-window": partial(doubts, ["Day"]),
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_named_with_its_cause_and_a_play(orchard, replay, monkeypatch, name):
    """One test does all this, since the search and the proof are too slow to repeat."""
    code, subject, words = SLIPS[name]
    pack = load(orchard(name))
    findings = check_without_fitting(pack)
    finding = next(f for f in findings if f.code == code and subject in f.subjects)
    assert finding.severity == "warning"
    assert [word for word in words if word not in finding.message] == []
    assert "undecided" not in {f.code for f in findings}
    assert replay(pack, finding.play).result is None
    assert all(replay(pack, f.play) for f in findings if f.play or f.witness)
    [entry] = json.loads(as_json([finding], pack.folder, {}, False))["findings"]
    assert list(entry["play"]) == ["scenario", "players", "seed", "story", "choices"]
    if name in BY_PROOF_ALONE:
        BY_PROOF_ALONE[name](check_story(pack))

    for path in pack.folder.rglob("*.yaml"):
        path.write_text("# A line more.\n" + path.read_text("utf-8"), "utf-8")
    monkeypatch.setattr(cache, "survey", None)
    again = check_without_fitting(load(pack.folder))
    assert [(f.message, f.play, f.where.line - 1) for f in again] == [
        (f.message, f.play, f.where.line) for f in findings
    ]


def test_a_sound_campaign_is_played_through(orchard, replay):
    pack = load(orchard())
    assert check_without_fitting(pack) == []
    played = count_played(pack)
    assert played["paragraphs"] == {"played": len(pack.paragraphs), "of": len(pack.paragraphs)}
    assert played["victories"] == {"played": 2, "of": 2}
    found = story.played(pack, None).survey
    assert found.unplayed == []
    for goal in (goal for goal in found.goals if goal.sort == "read"):
        entries = replay(pack, found.play(goal))._engine.entries()
        assert goal.id in {entry.paragraph for entry in entries}


def test_a_chapter_may_rely_on_the_one_before(orchard):
    [finding] = check_without_fitting(load(orchard("carry-over")))
    assert (finding.code, finding.severity) == ("cold-start", "note")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_a_key_that_can_be_bought_back_is_sound(orchard):
    folder = orchard("key-sold")
    edit(
        folder / "journal/cross.yaml",
        "not knife_bought",
        "not (knife_bought and has(grafting_knife))",
    )
    assert check_without_fitting(load(folder)) == []


def test_a_search_that_runs_out_of_steps_is_only_a_note(orchard):
    findings = check_without_fitting(load(orchard()), budget=8_000)
    assert {f.severity for f in findings if f.code == "no-play"} == {"note"}


def test_an_edit_to_the_prose_needs_no_search_and_one_to_the_rules_does(orchard, monkeypatch):
    folder = orchard()
    first = cache.cached_survey(program_of(load(folder)))
    edit(folder / "journal/book.yaml", "The orchard burned", "The orchard\n          was burnt")
    edit(folder / "map.yaml", "A market with nothing", "A fair with nothing")
    with monkeypatch.context() as patch:
        patch.setattr(cache, "survey", None)
        again = cache.cached_survey(program_of(load(folder)))
    assert [again.play(goal) for goal in again.goals] == [first.play(goal) for goal in first.goals]
    edit(folder / "journal/others.yaml", "chapter.number == 2", "chapter.number == 3")
    assert "weir.sluice" in {
        goal.id for goal in cache.cached_survey(program_of(load(folder))).unplayed
    }


def test_a_search_that_is_poor_at_a_goal_does_not_warn_of_it(orchard, monkeypatch):
    """Its players give out just short of a paragraph, which no play may then count."""
    hard, run = "barrow.told", Player._run

    def give_out(player, trail, spot, choice):
        played = set(player.played)
        position = run(player, trail, spot, choice)
        if Goal("read", hard) in position.goals:
            for goal in set(position.goals) - played:
                player.played.pop(goal, None)
            position.state.pending, position.state.result = None, Result("defeat")
            position.events, position.goals = [], []
        return position

    monkeypatch.setattr(Player, "_run", give_out)
    monkeypatch.setattr(cache, "_toolkit_digest", lambda: "poor")
    findings = check_without_fitting(load(orchard()))
    assert [finding.message for finding in findings if finding.severity != "note"] == []
    assert any(hard in finding.subjects for finding in findings)


def test_a_long_campaign_is_proved_only_if_play_leaves_something_open(orchard, monkeypatch):
    monkeypatch.setattr(long_campaigns, "_LONG", 0)
    folder = orchard()
    with monkeypatch.context() as patch:
        patch.setattr(story, "proof_of", None)
        patch.setattr(story, "check_story", None)
        assert check_without_fitting(load(folder)) == []
    (folder / "spare.yaml").write_text("cards:\n  spare: {kind: item, name: Spare, reserved: true}")
    assert [finding.code for finding in check_without_fitting(load(folder))] == ["never-given"]
