"""`check` agrees with visiting every state, and the search alone claims nothing false."""

from collections import Counter

import pytest

from search.random_adventures import try_seed

SEEDS = 30


def test_random_adventures(tmp_path):
    tally = sum((try_seed(seed, tmp_path) for seed in range(SEEDS)), Counter())
    assert tally["whole: games visited whole"] == SEEDS
    assert tally["alone: games visited whole"] == 0
    assert tally["alone: things played"] >= 0.98 * tally["alone: things to play"]
    assert tally["alone: goals found lost"] >= 0.8 * tally["alone: goals that can be lost"]
    for trait in (
        "can be won from every state",
        "cannot be won",
        "have a point of no return",
        "can be lost by slowness alone",
        "have a quest that can be stranded",
        "have a paragraph never read",
        "have a lock that opens",
        "have a key bought back",
        "have a place swapped",
        "have two chapters won",
    ):
        assert tally[f"games that {trait}"], trait


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(80, id="a way back that the chart lacks"),
        pytest.param(87, id="a window that no play can miss"),
    ],
)
def test_rare_adventures(tmp_path, seed):
    assert try_seed(seed, tmp_path)["games that can be won"]


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(126, id="a soft-lock behind a door that never opens"),
        pytest.param(224, id="a step after the game was lost by slowness"),
        pytest.param(422, id="a player who is shut in from the start"),
        pytest.param(1290, id="a loss after the game was lost by slowness"),
        pytest.param(1481, id="a window that the first play to come there has missed"),
        pytest.param(519, id="a short cut that takes no time"),
    ],
)
def test_adventures_with_a_false_trail(tmp_path, seed):
    assert try_seed(seed, tmp_path)["whole: games visited whole"]
