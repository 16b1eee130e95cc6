"""An even duel is even, and each advantage wins by more than luck could explain."""

import pytest

from systems.heydenwall_odds import FIGHTS, share_won
from tablewright.pack.loader import load_pack

GAMES = 600
# Two and a half standard errors of a share near one half.
LUCK = 2.5 * 0.5 / GAMES**0.5


@pytest.fixture(scope="module")
def fights():
    return load_pack(FIGHTS)


def test_an_even_duel_comes_out_even(fights):
    assert abs(share_won(fights, "duel", GAMES) - 0.5) < LUCK


@pytest.mark.parametrize("advantage", ["outnumbering", "reach"])
def test_an_advantage_wins_between_equal_hit_points(fights, advantage):
    assert share_won(fights, advantage, GAMES) > 0.5 + LUCK


def test_going_round_the_flank_beats_going_straight_in(fights):
    flanking, head_on = (share_won(fights, fight, GAMES) for fight in ("flanking", "head_on"))
    assert flanking - head_on > LUCK * 2**0.5
