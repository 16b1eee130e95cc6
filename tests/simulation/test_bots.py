import random
from collections import Counter

import pytest

import tablewright
from tablewright.engine.determinize import Determinizer
from tablewright.engine.game import Game
from tablewright.engine.view import view_of
from tablewright.lowering import program_of
from tablewright.playtest.bots import bot_named, choice_of

# The bait scores at once, but lets the rival win. Waiting scores nothing.
TRAP = """
kinds: {player: {fields: {points: {type: number, start: 0}}}}
measures: {score: {is: you.points}}
scenarios:
  main:
    players: 2
    do:
      - choices:
          - {id: bait, do: [{gain: {you.points: 5}}]}
          - {id: wait, do: []}
      - by: last(players)
        choices:
          - {id: punish, if: you.points > 0, do: [{win: last(players)}]}
          - {id: doze, do: []}
          - {id: yawn, do: []}
      - {choose: pause, from: 1 to 2}
"""


def positions(name, every):
    game, luck = Game(program_of(tablewright.load(name)), seed=5), random.Random(5)
    for made in range(150):
        if game.pending is None:
            return
        if made % every == 0:
            yield game
        game.choose(luck.randrange(game.pending.count))


@pytest.mark.parametrize("name", ["empty-throne", "rookfell", "long-ebb"])
def test_a_guess_keeps_what_the_seat_sees_and_owes_nothing_to_the_rest(name):
    differed = 0
    for game in positions(name, 13):
        seat = game.pending.seat
        guess = Determinizer(game.state, seat).guess(1)
        imagined = Game.from_state(guess)
        assert view_of(imagined, seat) == view_of(game, seat)
        assert imagined.options() == game.options()
        held = (
            Counter(c for cards in s.contents.values() for c in cards) for s in (guess, game.state)
        )
        assert next(held) == next(held)
        differed += guess.contents != game.state.contents
        # The guess is another world that looks the same, so it must lead to the same guesses.
        from_truth, from_guess = (
            Determinizer(state, seat).guess(2) for state in (game.state, guess)
        )
        assert from_truth.contents == from_guess.contents
        assert from_truth.random == from_guess.random != game.state.random
    assert differed


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_changes_nothing_and_cannot_peek(bot):
    for game in positions("empty-throne", 25):
        before = game.state.clone()
        taken = choice_of(bot_named(bot), game.state, 7)
        assert (game.state.rows, game.state.random) == (before.rows, before.random)
        lookalike = Determinizer(game.state, game.pending.seat).guess(99)
        assert choice_of(bot_named(bot), lookalike, 7) == taken


def test_greedy_takes_the_bait_and_search_sees_the_answer(load):
    game = tablewright.Game.start(load(TRAP))
    assert (game.suggest("greedy"), game.suggest("search")) == (0, 1)


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_bots_that_look_beat_one_that_does_not(high_card, bot):
    report = tablewright.simulate(high_card(range(0, 60, 5)), 120, bots=[bot, "random"], jobs=1)
    wins = {row["id"]: row["estimate"] for row in report["wins_by_bot"]}
    assert wins[bot]["low"] > wins["random"]["high"]


def test_bots_leave_alone_an_action_that_the_rules_say_to(high_card):
    more = "rules: {cheat: {action: main, prefer: -1, do: [{gain: {you.total: 99}}]}}"
    game = tablewright.Game.start(tablewright.load(high_card(more=more)))
    assert "Cheat" in game.options()
    assert "Cheat" not in {game.options()[game.suggest(bot)] for bot in ("greedy", "search")}


@pytest.mark.parametrize("name", ["fair-weather", "hedgerow"])
def test_a_bot_chooses_the_same_after_a_save_and_a_load(name, tmp_path):
    pack = tablewright.load(name)
    game = tablewright.Game.start(pack, seed=3)
    for _ in range(11):
        game.save(tmp_path / "game.json")
        choice = game.suggest("greedy")
        assert tablewright.Game.load(pack, tmp_path / "game.json").suggest("greedy") == choice
        game.choose(choice)
