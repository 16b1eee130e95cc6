import pytest

from systems.random_games import BrokenGameError, play, require_sound, seatings
from tablewright.engine.game import Game
from tablewright.lowering import program_of
from tablewright.pack.bundled import bundled_packs
from tablewright.pack.loader import load_pack

GAMES = 3
# A system on its own has no cards to play with.
PACKS = [name for name, folder in bundled_packs().items() if folder.parent.name == "packs"]


@pytest.mark.parametrize("name", PACKS)
def test_random_games_end_soundly(name):
    pack = load_pack(bundled_packs()[name])
    assert not pack.blockers
    if not pack.scenarios:
        pytest.skip("this pack is only for printing")
    for scenario, players in seatings(pack):
        for seed in range(GAMES):
            result, _ = play(pack, scenario, players, seed)
            assert set(result.winners) <= set(range(1, players + 1))


SMALL = """
    extends: [common]
    kinds:
      player:
        fields:
          health: {type: number, start: 3, max: 5}
    cards:
      leaf: {count: 2}
    scenarios:
      main:
        do:
          - move: copies(leaf)
            to: you.hand
          - discard
    """


@pytest.mark.parametrize(
    ("table", "key", "value", "said"),
    [
        ("contents", "deck/@1", ("leaf#1",), "deck/@1 lists leaf#1 1 times, not 0"),
        ("contents", "hand/@1", ("leaf#1",), "hand/@1 lists leaf#2 0 times"),
        ("rows", "leaf#3", {"@card": "leaf"}, "there are 3 of leaf, not 2"),
        ("rows", "@1", {"@kind": "player", "health": 6}, "health of @1 is 6, outside 0 to 5"),
        ("variables", "round", -1, "round of the game is -1"),
    ],
)
def test_a_damaged_table_is_noticed(load, table, key, value, said):
    state = Game(program_of(load(SMALL))).state
    require_sound(state)
    getattr(state, table)[key] = value
    with pytest.raises(BrokenGameError, match=said):
        require_sound(state)


def test_a_fault_names_its_game(load):
    pack = load(SMALL + "      - discard_card: top(you.deck)")
    with pytest.raises(BrokenGameError, match=r"main, 1 players, seed 4, decision \d: .*pack.yaml"):
        play(pack, "main", 1, 4)
