"""A save outlives balancing: it loads, and says what it did."""

import random

import pytest

from tablewright import Game, InputError, load


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def saved(folder, file, *options):
    game = Game.start(load(folder))
    for option in options:
        game.choose(option)
    game.save(file)
    return game


def zone(game, seat, id_):
    zones = game.view(seat)["players"][seat - 1]["zones"]
    return [card["name"] for one in zones if one["id"] == id_ for card in one["cards"]]


def course(game, choices=12):
    """Who is asked what, on the way to the end."""
    chance, asked = random.Random(0), []
    while game.pending and len(asked) < choices:
        asked.append((game.pending.seat, game.options()))
        game.choose(chance.randrange(len(game.options())))
    return asked, game.result


def test_the_copy_in_a_hand_outlasts_the_one_in_a_pile(duel, file, edit):
    edit(duel, "- move: elk\n", "- move: first(copies(elk))\n")
    edit(duel, '"[asp, bat]"', '"[asp, bat, last(copies(elk))]"')
    saved(duel, file, 0)
    edit(duel, "power: 5, count: 2", "power: 5, count: 1")
    game = Game.load(load(duel), file)
    assert game.notes == ("The pack now has fewer of 'Elk', so 1 copy has left the game.",)
    assert zone(game, 1, "hand") == ["Bat", "Elk"]
    assert [(one["id"], one["hidden"]) for one in game.view()["zones"]] == [("pile", 0)]


def test_a_deleted_card_leaves_the_game_and_the_old_save_is_kept(duel, file, edit):
    edit(duel, '"[cod, doe]"', "every(beast) where power == 3 or power == 4")
    saved(duel, file, 0)
    before = file.read_bytes()
    edit(duel, "  cod: {kind: beast, name: Cod, power: 3}\n", "")
    game = Game.load(load(duel), file)
    assert "no longer has the card 'cod'" in game.notes[-1]
    assert game.options() == ["Doe", "None"]
    game.save(file)
    assert file.with_name("game.before.json").read_bytes() == before
    assert Game.load(load(duel), file).notes == ()


def test_a_turn_that_is_about_a_deleted_card_starts_again(duel, file, edit):
    edit(duel, '"[asp, bat]"', "every(beast) where power < 3")
    edit(duel, "      - if: card\n", "      - may: [{say: Sure.}]\n      - if: card\n")
    saved(duel, file, 0)
    edit(duel, "  asp: {kind: beast, name: Asp, power: 1, text: It bites.}\n", "")
    game = Game.load(load(duel), file)
    assert "start of the turn" in game.notes[0]
    assert game.options() == ["Bat", "None"]


def test_made_cards_keep_their_places_when_one_before_them_is_deleted(duel, file, edit):
    making = "      - create: every(beast) where power < 3\n        in: you.field\n"
    edit(duel, '      - take: "[asp, bat]"\n', f"{making}      - take: bat\n")
    saved(duel, file)
    edit(duel, "  asp: {kind: beast, name: Asp, power: 1, text: It bites.}\n", "")
    assert zone(Game.load(load(duel), file), 1, "field") == ["Bat"]


ROUNDS = """\
      - set: {first_player: first(players)}
      - while: true
        do:
          - gain: {round: 1}
          - for_each: seat
            in: players
            do:
              - turn:
                by: seat
"""


@pytest.mark.parametrize(
    "steps",
    [
        "      - say: Welcome.\n      - take_turns\n",
        "      - take_turns\n      - say: Farewell.\n",
        "      - repeat: 2\n        do:\n          - together:\n              - take_turns\n",
        "      - let: {going: true}\n      - while: going\n        do:\n          - play_round\n",
    ],
)
@pytest.mark.parametrize("choices", [(), (0,), (0, 2)])
def test_play_goes_on_from_the_very_choice_in_a_changed_scenario(duel, file, edit, steps, choices):
    before = saved(duel, file, *choices)
    edit(duel, "      - take_turns\n", steps)
    game = Game.load(load(duel), file)
    assert "The steps of scenarios.main" in game.notes[0]
    assert course(game) == course(before)


@pytest.mark.parametrize("choices", [(), (0,), (0, 2), (0, 2, 0)])
def test_turns_keep_their_order_when_effects_come_between(duel, file, edit, choices):
    edit(duel, "      - take_turns\n", ROUNDS)
    before = saved(duel, file, *choices)
    edit(duel, ROUNDS, "      - take_turns\n")
    assert course(Game.load(load(duel), file)) == course(before)


def test_a_scenario_that_no_longer_takes_turns_is_refused(duel, file, edit):
    saved(duel, file, 0)
    edit(duel, "      - take_turns\n", "")
    with pytest.raises(InputError, match=r"scenarios\.main have changed"):
        Game.load(load(duel), file)


def test_a_changed_set_up_is_made_again(duel, file, edit):
    edit(duel, "      - take_turns\n", "      - may: [{say: Ready.}]\n      - take_turns\n")
    saved(duel, file)
    edit(duel, "      - move: elk\n", "      - say: Welcome.\n      - move: elk\n")
    game = Game.load(load(duel), file)
    assert "set up again" in game.notes[0]
    assert course(game) == course(Game.start(load(duel)))


OTHER = "scenarios:\n  other:\n    players: 2\n    do: [take_turns]\n"


@pytest.mark.parametrize(
    ("others", "heading"),
    [
        ("scenarios:\n", "  duel:\n"),
        (OTHER, "  duel:\n"),
        (OTHER, "  duel:\n    renamed_from: [main]\n"),
    ],
)
def test_a_renamed_scenario(duel, file, edit, others, heading):
    before = saved(duel, file, 0)
    edit(duel, "scenarios:\n  main:\n", others + heading)
    game = Game.load(load(duel), file)
    assert game.notes == ("The scenario 'main' is now 'duel', so play goes on in that.",)
    assert course(game) == course(before)


def test_a_scenario_that_was_already_there_is_not_taken_for_the_renamed_one(duel, file, edit):
    edit(duel, "scenarios:\n", "scenarios:\n  twin: {players: 2, do: [take_turns]}\n")
    edit(duel, "scenarios:\n", "scenarios:\n  mine: {players: 2, do: [take_turns]}\n")
    Game.start(load(duel), "mine").save(file)
    edit(duel, "mine: {players: 2, do: [", "ours: {players: 2, do: [{say: Welcome.}, ")
    notes = Game.load(load(duel), file).notes
    assert notes[0] == "The scenario 'mine' is now 'ours', so play goes on in that."
    edit(duel, "  ours: {players: 2, do: [{say: Welcome.}, take_turns]}\n", "")
    with pytest.raises(InputError, match="mine"):
        Game.load(load(duel), file)


def test_a_scenario_that_could_be_either_is_not_guessed(duel, file, edit):
    saved(duel, file, 0)
    edit(duel, "scenarios:\n  main:\n", f"{OTHER}  duel:\n")
    edit(duel, "      - move: elk\n", "      - say: Welcome.\n      - move: elk\n")
    with pytest.raises(InputError) as raised:
        Game.load(load(duel), file)
    assert "`renamed_from: [main]`" in raised.value.findings[0].hint
