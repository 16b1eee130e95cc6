"""The prover agrees with trying every play on the engine, as a whole and stage by stage."""

import pytest

from prover.random_stories import try_seed

SEEDS_A_TEST = 15


@pytest.mark.parametrize("first", range(0, 30, SEEDS_A_TEST))
def test_random_stories(tmp_path, first):
    truths = [try_seed(seed, tmp_path) for seed in range(first, first + SEEDS_A_TEST)]
    assert any(truth.stuck for truth in truths)
    assert {truth.has_lock for truth in truths} == {True, False}


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(764, id="doubt between a losing step and its loop"),
        pytest.param(841, id="a visit that comes round by a when"),
        pytest.param(1693, id="a draw after a question that is not put"),
    ],
)
def test_rare_stories(tmp_path, seed):
    assert try_seed(seed, tmp_path).entered
