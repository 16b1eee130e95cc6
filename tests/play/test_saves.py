import json
import random

import pytest

from tablewright import Game, InputError, UsageError, load
from tablewright.engine.saves.file import read_content, write_content


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def save_after(folder, file, *options, **start):
    game = Game.start(load(folder), **start)
    for option in options:
        game.choose(option)
    game.save(file)
    return game


def refusal(folder, file):
    with pytest.raises(InputError) as raised:
        Game.load(load(folder), file)
    (finding,) = raised.value.findings
    return f"{finding.message} {finding.hint}"


def test_bytes_do_not_depend_on_the_folder_or_on_what_was_undone(duel, write_pack, file, tmp_path):
    save_after(duel, file, 0, 1)
    elsewhere = write_pack(files={"pack.yaml": (duel / "pack.yaml").read_text()}, name="other")
    game = Game.start(load(elsewhere))
    game.clone().choose(1)
    game.choose(0)
    game.view(2)
    game.choose(1)
    game.save(tmp_path / "other.json")
    assert (tmp_path / "other.json").read_bytes() == file.read_bytes()


def test_edits_to_cards_flow_into_a_save(duel, file, edit):
    save_after(duel, file, 0)
    edit(duel, "name: Asp, power: 1", "name: Adder, power: 9")
    edit(duel, "cards:\n", "cards:\n  ant: {kind: beast, power: 0}\n")
    game = Game.load(load(duel), file)
    field = next(zone for zone in game.view(1)["players"][0]["zones"] if zone["id"] == "field")
    assert [(card["name"], card["line"]) for card in field["cards"]] == [("Adder", "Power 9")]
    assert game.notes == ()


def test_changed_steps_go_back_to_the_start_of_the_turn(duel, file, edit):
    save_after(duel, file, 0)
    edit(duel, "      - choose: card\n", "      - gain: {you.score: 10}\n      - choose: card\n")
    game = Game.load(load(duel), file)
    assert "effects.turn have changed" in game.notes[0]
    assert [player["line"] for player in game.view()["players"]] == ["Score 1", "Score 10"]
    assert game.options() == ["Cod", "Doe", "None"]


def test_a_changed_paragraph_starts_again_without_doing_its_steps_twice(story, file, edit):
    edit(story, "**shut**.\n", "**shut**.\n        do:\n          - gain: {coins: 1}\n")
    save_after(story, file)
    edit(
        story,
        "- gain: {coins: 1}\n        choices",
        "- gain: {coins: 1}\n          - set: {key: true}\n        choices",
    )
    game = Game.load(load(story), file)
    assert "start of the paragraph" in game.notes[0]
    assert [value["value"] for value in game.view()["values"]] == [2, True, []]


@pytest.mark.parametrize(
    ("old", "new", "definition", "renamed"),
    [
        ("door", "gate", "      gate:\n", "      gate:\n        renamed_from: [door]\n"),
        ("coins", "gold", "gold: {type", "gold: {renamed_from: [coins], type"),
    ],
)
def test_renamed_story_ids(story, file, edit, old, new, definition, renamed):
    before = save_after(story, file, state={"coins": 4})
    edit(story, old, new)
    assert f"`renamed_from: [{'inn.' * (old == 'door')}{old}]`" in refusal(story, file)
    edit(story, definition, renamed)
    game = Game.load(load(story), file)
    assert (len(game.options()), game.view()["values"][0]["value"]) == (len(before.options()), 4)


def test_a_renamed_card(duel, file, edit):
    edit(duel, '"[cod, doe]"', "every(beast) where power == 3 or power == 4")
    save_after(duel, file, 0)
    edit(duel, "  cod: {", "  carp: {")
    told = Game.load(load(duel), file).notes[-1]
    assert "the card 'cod'" in told
    assert "`renamed_from: [cod]`" in told
    edit(duel, "  carp: {", "  carp: {renamed_from: [cod], ")
    game = Game.load(load(duel), file)
    assert [option["things"][0]["card"] for option in game.view(2)["choice"]["options"][:2]] == [
        "carp",
        "doe",
    ]


def test_a_number_is_brought_within_new_bounds(story, file, edit):
    save_after(story, file, state={"coins": 5})
    edit(story, "max: 5", "max: 3")
    assert Game.load(load(story), file).view()["values"][0]["value"] == 3


def test_a_save_of_another_game(story, duel, file, edit):
    edit(duel, "title: Test", "title: Duel")
    save_after(duel, file)
    assert "a game of 'Duel'" in refusal(story, file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_other_encodings_and_line_ends_do_no_harm(story, file, encoding):
    before = save_after(story, file)
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode(encoding))
    assert Game.load(load(story), file).view(1) == before.view(1)


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace('"choices": 0', '"choices": 1'), "edited or damaged"),
        (lambda text: text.replace('_save": 1', '_save": 2'), "Update Tablewright"),
        (lambda text: "[" * 100_000, "not a saved game"),
        (lambda text: "9" * 100_000, "not a saved game"),
        (lambda text: '{"witness": 3}', "not a saved game"),
    ],
)
def test_damaged_saves(story, file, damage, told):
    save_after(story, file)
    file.write_text(damage(file.read_text()))
    assert told in refusal(story, file)


def places_in(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def test_a_forged_save_plays_or_is_refused(duel, file):
    """Anyone can work the checksum out, so it must not be the only guard."""
    save_after(duel, file, 0, 0)
    pack, sound, chance = load(duel), json.dumps(read_content(file)), random.Random(1)
    wrong = [None, -1, 0, 3, 10**30, 1.5, "", "x", "@2", "asp#1", "pile", [], [[]], ["x"], {}, True]
    refused = 0
    for _ in range(200):
        content = json.loads(sound)
        holder, key = chance.choice(list(places_in(content)))
        holder[key] = chance.choice(wrong)
        write_content(file, content)
        try:
            game = Game.load(pack, file)
            for _ in range(6):
                json.dumps([game.view(1), game.log(1), game.options()])
                game.save(file) if not game.pending else game.choose(game.suggest())
        except InputError:
            refused += 1
    assert refused > 50


def test_only_a_save_is_written_over(story):
    text = (story / "pack.yaml").read_text()
    with pytest.raises(UsageError, match="will not be written over"):
        save_after(story, story / "pack.yaml")
    assert (story / "pack.yaml").read_text() == text
