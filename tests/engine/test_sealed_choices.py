"""Choices that every player makes at once."""

from random import Random

import pytest

import tablewright
from tablewright.api.playing import playable_of
from tablewright.engine.determinize import Determinizer
from tablewright.engine.saves.saved_state import capture_state
from tablewright.pack.faces import card_text
from tablewright.table.session import Session
from tablewright.table.snapshots import SeatOptions, deal

GAME = """
kinds:
  player: {fields: {points: {type: number, start: 0, logged: true}}}
  gem: {fields: {worth: number}}
zones:
  bag: {holds: gem, seen_by: nobody}
  hand: {for_each: player, holds: gem, seen_by: owner}
  shown: {for_each: player, holds: gem}
cards:
  jet: {kind: gem, worth: 1, count: 5}
  opal: {kind: gem, worth: 2, count: 4}
  ruby: {kind: gem, worth: 3, count: 3}
effects:
  set_up:
    do:
      - {move: every(gem), to: bag}
      - shuffle: bag
      - {for_each: one, in: players, do: [{move: "top(bag, 4)", to: one.hand}]}
  show_one:
    do:
      - {everyone_chooses: pick, from: you.hand, do: [{move: pick, to: you.shown}]}
scenarios:
  number:
    players: 3
    do:
      - {everyone_chooses: bid, from: 1 to 6, do: [gain: {you.points: bid}]}
      - win: highest(players, points)
  card: {players: 3, do: [set_up, show_one, {win: "highest(players, sum(shown.worth))"}]}
  cards:
    players: 3
    do:
      - set_up
      - {everyone_chooses: picks, from: you.hand, at_most: 2, do: [{move: picks, to: you.shown}]}
      - win: highest(players, sum(shown.worth))
measures:
  score: {is: you.points + sum(you.shown.worth)}
"""


@pytest.fixture
def pack(load):
    return load(GAME)


def played_to(pack, scenario, seed, seat, luck):
    game = tablewright.Game.start(pack, scenario, seed=seed)
    while game.pending.seat != seat:
        game.choose(luck.randrange(len(game.options())))
    return game


def all_that_is_known(game, seat):
    guess = Determinizer(game._engine.state, seat).guess(7)
    views = [game.view(one) for one in range(4)]
    return views, game.log(seat), game.pending, game.options(), guess.stack[-1].names, guess.rows


@pytest.mark.parametrize("scenario", ["number", "card", "cards"])
@pytest.mark.parametrize("seat", [2, 3])
def test_what_a_seat_is_shown_and_guesses_is_the_same_whatever_was_chosen_before(
    pack, scenario, seat
):
    for seed in range(4):
        first, *others = (played_to(pack, scenario, seed, seat, Random(n)) for n in range(5))
        assert len({repr(capture_state(game._engine.state)) for game in others}) > 1
        assert all(
            all_that_is_known(game, seat) == all_that_is_known(first, seat) for game in others
        )


def test_nobody_else_sees_the_first_of_several_picks(pack):
    one, other = (tablewright.Game.start(pack, "cards") for _ in range(2))
    one.choose(0)
    other.choose(3)
    assert one.view(1) != other.view(1)
    assert all(one.view(seat) == other.view(seat) for seat in (0, 2, 3))


@pytest.mark.parametrize("scenario", ["number", "card", "cards"])
def test_a_game_saved_between_the_choices_ends_the_same(pack, scenario, tmp_path):
    game, luck = tablewright.Game.start(pack, scenario), Random(1)
    loaded = game.clone()
    while game.pending:
        loaded.save(tmp_path / "game.json")
        loaded = tablewright.Game.load(pack, tmp_path / "game.json")
        option = luck.randrange(len(game.options()))
        for one in (game, loaded):
            one.choose(option)
    assert (loaded.view(1), loaded.notes) == (game.view(1), ())


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_sees_what_its_choice_comes_to_from_every_seat(pack, bot):
    game = tablewright.Game.start(pack, "number")
    while game.pending:
        game.choose(game.suggest(bot))
    assert game.result.winners == (1, 2, 3)


def test_the_screen_is_handed_over_and_an_undo_after_the_last_choice_takes_all_back(pack):
    session = Session(deal(playable_of(pack), SeatOptions(), "number"))

    def choose():
        assert (session.viewer, session.awaited) == (0, session.now.seat_to_move)
        session.hand_over()
        session.choose(0)

    choose()
    choose()
    session.undo()
    assert session.now.seat_to_move == 2
    choose()
    choose()
    session.undo()
    assert (session.now.seat_to_move, session.can_undo) == (1, False)


def test_each_acts_as_you_and_one_with_nothing_to_choose_is_passed_over(start):
    game = start("""
        - {move: ox, to: "players[2].hand"}
        - everyone_chooses: beast
          from: you.hand
          do: [gain: {you.health: beast.power}]
        - gain: {you.health: 1}
    """)
    assert [game.state.rows[player]["health"] for player in game.state.players] == [11, 15]


def test_a_return_from_within_leaves_the_effect_with_whoever_began_it(start):
    rules = """
    effects:
      vote: {do: [{everyone_chooses: one, from: [1], by: players - you, do: [return]}]}
    rules:
      count: {when: vote, do: [set: {n: actor.seat}]}
    """
    assert start("- vote", rules).state.variables["n"] == 1


def test_it_is_worded(load):
    ability = """
    cards:
      feast:
        abilities:
          - when: set_up
            do: [{everyone_chooses: pick, from: you.hand, do: [{move: pick, to: you.shown}]}]
    """
    pack = load(GAME, {"feast.yaml": ability})
    assert "each player does this at once, choosing in secret: choose a gem" in card_text(
        pack, pack.cards["feast"]
    )


STORY = """
state:
  total: {type: number}
scenarios:
  main: {players: 2, start: vote.open}
journal:
  vote:
    paragraphs:
      open:
        text: Vote.
        do: [{everyone_chooses: votes, from: [0, 2], do: [gain: {total: votes}]}]
        choices:
          - {text: Agreed, if: total == 4, goto: agreed}
          - {text: Split, if: total == 2, goto: split}
          - {text: Never, if: total < 0, goto: never}
          - {text: Leave, end: defeat}
      agreed: {text: Agreed., end: victory}
      split: {text: Split., end: victory}
      never: {text: Never., end: victory}
"""


def test_a_check_finds_every_outcome_and_no_other(write_pack):
    findings = tablewright.check(write_pack(STORY))
    assert findings
    assert all("never" in f"{finding.subjects} {finding.message}".lower() for finding in findings)
    assert not any(word in str(findings) for word in ("agreed", "split"))


LETTERS = """
kinds:
  letter: {fields: {tale: paragraph}}
zones:
  hand: {for_each: player, holds: letter, seen_by: owner}
cards:
  red: {kind: letter, tale: post.red}
  blue: {kind: letter, tale: post.blue}
  lost: {kind: letter, tale: post.lost}
scenarios:
  main:
    players: 2
    do:
      - {move: "[red, blue]", to: "players[2].hand"}
      - everyone_chooses: opened
        from: you.hand
        count: 1
        do: [{for_each: one, in: opened, do: [read: one.tale]}]
      - end: victory
journal:
  post:
    paragraphs:
      red: {text: Red., end: back}
      blue: {text: Blue., end: back}
      lost: {text: Lost., end: back}
"""


def test_a_check_follows_the_cards_that_another_seat_chooses(write_pack):
    subjects = {one for found in tablewright.check(write_pack(LETTERS)) for one in found.subjects}
    assert subjects == {"post.lost"}
