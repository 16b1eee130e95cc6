import json

import pytest

from tablewright import Game, load

ENDLESS = "              - while: true\n                do:\n                  - set: {key: true}\n"


def test_a_story_is_told_with_its_state_and_open_choices(play, story):
    assert play(story, "") == (
        0,
        "Test\nSeed 0.\n\nThe Inn (inn.door)\nThe door is shut.\n\nCoins 1\n\n"
        "What do you do?\n  1. Dig in the yard\n  2. Save the cat\n",
        "",
    )


@pytest.mark.parametrize(
    "lines", ["1\n1\n1\n", "1 1 1", "\ufeff1\r\n\r\n1, 1 # then pay\r\n", "dig\n1\npay the\n"]
)
def test_ways_of_piping_choices(play, story, lines):
    status, out, err = play(story, lines, "--story")
    assert (status, err) == (0, "")
    assert "Coins: gain 1, now 2." in out
    assert out.endswith("Warm at last.\n\nVictory.\n")


@pytest.mark.parametrize(
    "wrong", ["0", "3", "-1", "1.5", "fly", "the", "undo", "save", "9" * 5000, "²"]
)
def test_a_wrong_entry_is_reported_and_changes_nothing(play, story, tmp_path, wrong):
    play(story, "1\n", "--save", "clean.json")
    status, _, err = play(story, f"{wrong}\n1\nsave wrong.json\n")
    assert (status, err.startswith("error: ")) == (0, True)
    assert (tmp_path / "wrong.json").read_bytes() == (tmp_path / "clean.json").read_bytes()


def test_stopping_and_going_on_is_the_same_as_playing_through(play, duel, tmp_path):
    play(duel, "3 1", "--bot", 2, "--seed", 5, "--save", "whole.json")
    play(duel, "3", "--bot", 2, "--seed", 5, "--save", "half.json")
    play(duel, "2\nundo\n1", "--bot", 2, "--load", "half.json", "--save", "half.json")
    assert (tmp_path / "half.json").read_bytes() == (tmp_path / "whole.json").read_bytes()


def test_the_load_command_can_be_undone(play, story):
    out = play(story, "save a b.json\n1\nload\nundo\n", "--story").out
    assert "--load 'a b.json'" in out or '--load "a b.json"' in out
    assert "What does the die show?" in out.partition("Undone.")[2]


def test_a_choice_that_sounds_like_a_command(play, story, tmp_path):
    out = play(story, "save the cat\n").out
    assert "goes on to 'attic' (pack.yaml, line" in out
    assert not (tmp_path / "the cat").exists()


def test_trying_a_branch(play, story):
    out = play(story, "", "--from", "cellar", "--set", "key=yes", "--set", "bell=1,3").out
    assert "Coins 1   Key   Bell: parts 1, 3" in out
    assert "1. Unlock the hatch" in out


def test_a_paragraph_is_tried_in_a_game_that_has_been_set_up(play, duel):
    (duel / "tale.yaml").write_text(
        "journal:\n  tale:\n    paragraphs:\n      omen:\n        text: A crow.\n"
        "        do:\n          - gain: {you.score: count(you.hand)}\n        end: back\n"
    )
    out = play(duel, "", "--from", "omen", "--set", "round=7").out
    assert all(part in out for part in ("A crow.", "Score 2", "Round 7", "Player 1: Play which?"))


def test_story_mode_asks_for_rolls_and_encounters_and_a_dead_end_is_explained(play, story):
    out = play(story, "1\n6\nlost\n", "--story").out
    assert "How does the encounter with Wolf end?" in out
    assert "'Unlock the hatch' needs key." in out


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--from", "celar"], "Did you mean 'cellar'?"),
        (["--set", "coins=9"], "Its max is 5."),
        (["--set", "coins"], "has no value"),
        (["--set", "coin=1"], "Did you mean 'coins'?"),
        (["--players", "3"], "cannot be played by 3"),
        (["--players", "999999999"], "The limit is 100."),
        (["--scenario", "x"], "no scenario called 'x'"),
        (["--bot", "2"], "no seat '2'"),
        (["--bot", "1=rando"], "Did you mean 'random'?"),
        (["--load", "none.json"], "no saved game called"),
        (["--load", "none.json", "--from", "hall"], "start a new game"),
        (["--save", "."], "will not be written over"),
    ],
)
def test_wrong_calls(play, story, options, told):
    status, out, err = play(story, "", *options)
    assert (status, out, told in err) == (2, "", True)


def test_a_fault_names_its_line_and_leaves_the_save_whole(play, story, edit, tmp_path, monkeypatch):
    monkeypatch.setattr("tablewright.source.limits.STEPS_BETWEEN_CHOICES", 1000)
    edit(story, "              - gain: {coins: 1}\n", ENDLESS)
    play(story, "", "--save", "game.json")
    before = (tmp_path / "game.json").read_bytes()
    status, _, err = play(story, "1\n", "--load", "game.json", "--save", "game.json")
    assert (status, "journal.inn.door (pack.yaml:" in err) == (1, True)
    assert (tmp_path / "game.json").read_bytes() == before
    status, out, _ = play(story, "1\n2\n", typed=True)
    assert (status, "'attic'" in out) == (0, True)


def test_bots_play_a_game_out_and_show_no_hand(play, duel):
    out = play(duel, "", "--bot", "all").out
    assert out.endswith(" wins.\n")
    assert "Player 2 takes a card." in out


def test_a_person_never_sees_a_bots_hand(play, duel):
    status, out, err = play(duel, "look hand\nlook cod\nlog\ntable\n", "--bot", "random")
    assert (status, "It bites." in out, "Player 1 takes Asp." in out) == (0, True, True)
    assert "Cod" not in out
    assert "Nothing that you can see is called 'cod'" in err


def test_hot_seat_hides_each_hand_from_the_other(play, duel, monkeypatch):
    monkeypatch.setattr(
        "tablewright.cli.play.page.Page.wipe", lambda page: page.say("WIPE") or page.forget_table()
    )
    screens = play(duel, "\n1\n\nundo\n\n", typed=True).out.split("WIPE")
    seen = [("Bat" in screen, "Doe" in screen, "Pass to" in screen) for screen in screens]
    passing, first, second = (False, False, True), (True, False, False), (False, True, False)
    assert seen == [passing, first, passing, second, passing, first]
    assert "Player 1 plays Asp." in screens[3]
    assert "Pass to" not in play(duel, "1\n", "--open", typed=True).out


def test_a_person_is_asked_before_a_game_is_lost(play, duel, tmp_path):
    play(duel, "1\nquit\nkept.json\n", "--open", typed=True)
    out = play(duel, "\n", "--open", "--save", "kept.json", typed=True).out
    assert "That file holds a game." in out
    assert Game.load(load(duel), tmp_path / "kept.json").pending.seat == 2


def test_an_authors_text_cannot_act_on_the_terminal(play, duel, edit):
    edit(duel, "name: Asp", r'name: "[red]A\e[2J\u202esp :smile:"')
    out = play(duel, "look 1\n1\n").out
    assert "[red]A" in out
    assert ":smile:" in out
    assert not {"\x1b", "\u202e"} & set(out)


def witness(*steps):
    found = {"scenario": None, "witness": [{"at": f"inn.{at}", "took": n} for at, n in steps]}
    return json.dumps({"findings": [{"witness": None}, found]})


def test_a_witness_is_replayed(play, story, tmp_path):
    steps = [("door", 2), ("yard", 1), ("door", 2), ("yard", 2), ("lane", 2), ("cellar", None)]
    (tmp_path / "report.json").write_text(witness(*steps))
    out = play(story, "", "--load", "report.json").out
    assert (out.count("Mud."), "stuck at inn.cellar" in out) == (2, True)
    (tmp_path / "report.json").write_text(witness(("door", 1), ("hall", None)))
    status, _, err = play(story, "", "--load", "report.json")
    assert (status, "cannot take way 1 out of 'inn.door'" in err) == (1, True)
