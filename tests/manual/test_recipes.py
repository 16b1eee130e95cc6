"""Each recipe is a whole game that checks, plays to an end, and does what its page says."""

import re
from pathlib import Path
from random import Random

import pytest

import tablewright
from tablewright.pack.bundled import bundled_mechanics

PAGE = (Path(__file__).resolve().parents[2] / "docs/recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## ([^\n]*)\n\n```yaml\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
# Some choices, by their labels or numbers, and a line that is then in the log.
PLAYS = {
    "Everyone chooses at once": ([5, 5, 0], "Player 3 gains 1 point, to 1."),
    "A draft, with sets": ([0] * 6, r"Player 2 gains \d+ points.*"),
    "Tricks, in pairs": ([0] * 4, r"Player \d wins the trick."),
    "Bidding for tricks": (["Pass", "Bid 4", "spades", 0], "Player 2 plays .*"),
    "Auctions": (["Bid 1", "Bid 3", "Pass", "Pass"], r"Player 2 keeps Study no. \d."),
    "A market row": ([0], "Player 1 keeps (Hen|Goat)."),
    "Workers, and an auction to go first": (
        ["Pass", "Bid 1", "Mine", "Building site"],
        "Player 2 gains 1 hut, to 1.",
    ),
    "Buildings with powers": (["Jetty", "Town hall"], "Player 1 gains 2 coins, to 2."),
    "Majorities": ([0, 0, 1, 1, 1, 0], "Player 1 gains 6 points, to 6."),
    "Laying tiles": ([0] * 3, r"Player 2 claims the sand of \d tiles?."),
}


def test_every_recipe_and_mechanic_is_covered():
    assert (list(RECIPES), PAGE.count("```yaml")) == (list(PLAYS), len(PLAYS))
    assert all(f"`{name}`" in PAGE for name in bundled_mechanics())


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe(load, title):
    pack = load(RECIPES[title])
    assert tablewright.check(pack, quick=True) == []
    game, (choices, line) = tablewright.Game.start(pack), PLAYS[title]
    for choice in choices:
        game.choose(game.options().index(choice) if isinstance(choice, str) else choice)
    assert any(re.fullmatch(line, logged.text) for logged in game.log()), game.log()
    for seed in range(5):
        game, luck = tablewright.Game.start(pack, seed=seed), Random(seed)
        while game.pending:
            game.choose(luck.randrange(len(game.options())))
        assert game.result.ending == "victory"
