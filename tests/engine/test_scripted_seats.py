import pytest

import tablewright
from tablewright.engine.game import Game
from tablewright.lowering import program_of
from tablewright.source.findings import UsageError

SOLO = """
    state:
      bid: {type: number}
    scenarios:
      solo:
        players: 1-2
        scripted_seats: [The Bank]
        do:
          - {choose: high, from: 1 to 9, by: last(players), prefer: it}
          - set: {bid: high}
          - say: "{{ bid }} is bid."
          - {choose: winner, from: players}
          - win: winner
    """


@pytest.mark.parametrize(
    ("players", "names"),
    [(None, ["Player 1", "The Bank"]), (2, ["Player 1", "Player 2", "The Bank"])],
)
def test_a_scripted_seat_follows_the_players_and_is_never_asked(load, players, names):
    game = Game(program_of(load(SOLO)), players=players)
    assert (game.pending.seat, game.log()) == (1, ["9 is bid."])
    assert [option.label for option in game.options()] == names


def test_a_scripted_seat_does_not_count_as_a_player(load):
    with pytest.raises(UsageError, match="cannot be played by 3"):
        Game(program_of(load(SOLO)), players=3)


def test_a_game_with_a_scripted_seat_is_saved_and_loaded(load, tmp_path):
    pack, path = load(SOLO), tmp_path / "game.json"
    tablewright.Game.start(pack, players=2).save(path)
    assert tablewright.Game.load(pack, path).options() == ["Player 1", "Player 2", "The Bank"]
