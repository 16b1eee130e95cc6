"""The session that the terminal and the studio share, and its one rule for what is secret."""

import json

import pytest

from tablewright import InputError, UsageError, load
from tablewright.api.playing import playable_of
from tablewright.table.session import Session
from tablewright.table.snapshots import SeatOptions, deal

# Each player chooses in turn, twice. Only the first may have something to hide.
TURNS = """
zones:
  hand: {for_each: player, seen_by: owner}
  box: {seen_by: nobody}
cards:
  ruby: {name: Ruby}
displays: DISPLAYS
scenarios:
  main:
    players: 2
    do:
      - FIRST
      - {choose: a, from: 1 to 2, by: first(players)}
      - THEN
      - {choose: b, from: 1 to 2, by: last(players)}
      - {choose: c, from: 1 to 2, by: first(players)}
      - {choose: d, from: 1 to 2, by: last(players)}
"""
DEALT, BOXED = "{move: ruby, to: first(players).hand}", "{move: ruby, to: box}"
GLIMPSED = f"""{DEALT}
      - for_each: gem
        in: first(players).hand
        do: [{{say: "A look at {{{{ gem }}}}."}}]
      - {BOXED}"""


@pytest.fixture
def turns(write_pack):
    def pack(first, then="say: Next.", displays="{}"):
        text = TURNS.replace("DISPLAYS", displays).replace("FIRST", first).replace("THEN", then)
        return playable_of(load(write_pack(text)))

    return pack


def hand_overs(pack, **options):
    """The seat that is awaited before each choice, or 0."""
    session, awaited = Session(deal(pack, SeatOptions(**options))), []
    while session.now.game.pending:
        awaited.append(session.awaited)
        if session.awaited:
            assert "Ruby" not in json.dumps([session.view(), session.log()])
        session.hand_over()
        session.choose(0)
    return awaited


def test_with_nothing_to_hide_the_screen_is_never_handed_over(turns):
    assert hand_overs(turns(BOXED)) == [0, 0, 0, 0]
    assert hand_overs(turns(DEALT), is_open=True) == [0, 0, 0, 0]


@pytest.mark.parametrize(
    "displays",
    [
        "{}",
        "{player: {zones: {hand: count}}}",
        "{player: {shows: [hand], studio: {shows: []}}}",
        "{player: {shows: [], studio: {shows: [hand]}}}",
    ],
)
def test_a_hand_is_secret_however_it_is_shown_and_from_whoever_comes_next(turns, displays):
    assert hand_overs(turns(DEALT, displays=displays)) == [1, 2, 1, 2]


def test_a_secret_in_the_log_stays_one_after_it_has_been_read(turns):
    assert hand_overs(turns(GLIMPSED)) == [1, 2, 1, 2]


def test_a_secret_that_was_shown_is_cleared_away_though_it_has_gone(turns):
    assert hand_overs(turns(DEALT, then=BOXED)) == [1, 2, 0, 0]


def test_nobody_chooses_for_a_seat_that_has_not_taken_the_screen(turns):
    session = Session(deal(turns(DEALT), SeatOptions()))
    with pytest.raises(UsageError, match="not one of the choices"):
        session.choose(0)
    assert (session.viewer, session.awaited, session.can_undo) == (0, 1, False)


def test_loading_in_the_terminal_wipes_the_hand_that_was_on_show(play, duel, monkeypatch):
    play(duel, "1\n", "--save", "later.json")
    monkeypatch.setattr("tablewright.cli.play.page.Page.wipe", lambda page: page.say("WIPE"))
    screens = play(duel, "\nload later.json\n\n", typed=True).out.split("WIPE")
    (passing,) = [screen for screen in screens if "Pass to Player 2." in screen]
    assert "Bat" in screens[1]
    assert "Bat" not in passing


def test_the_record_has_the_bots_moves_and_not_what_was_undone(duel):
    start = deal(playable_of(load(duel)), SeatOptions({2: "random"}), seed=3)
    session = Session(start)
    for option in (2, 0):
        session.choose(option)
        session.move_bot()
    session.undo()
    record = session.now.record()
    assert [event.what for event in session.events] == ["begin", *["choose", "bot"] * 2, "undo"]
    assert [event.option for event in session.events[1:3]] == record
    assert record == [2, start.after(2).game.suggest()]
    assert start.after(record[0]).after(record[1]).saved() == session.now.saved()


def test_a_fault_in_the_rules_leaves_the_session_as_it_was(turns):
    session = Session(
        deal(turns(BOXED, then="{choose: e, from: first(players).hand}"), SeatOptions())
    )
    before = session.now
    with pytest.raises(InputError, match="nothing to choose from"):
        session.choose(0)
    assert (session.now is before, session.viewer, session.can_undo) == (True, 1, False)
