"""A pack may have for its own any name that its system has gained since 1.0.0.

`games-1.0.0.tar.xz` is never written again. It holds the games of 1.0.0; under `overrides`, each
effect and term of its systems; and under `saves`, a save that it made in each game with many
later names defined, beside those definitions.
"""

import json
import random
import shutil
import tarfile
from functools import cache
from pathlib import Path

import pytest
import yaml

import tablewright
from compatibility.later_names import gained, systems

GAMES = {
    "epic-card-game": "empty-throne",
    "heydenwall": "drovers-road",
    "tainted-grail": "long-ebb",
    "tiny-epic-galaxies": "ember-drift",
    "tiny-epic-tactics": "rookfell",
}
SAMPLES = {
    "cards": {"name": "Mine"},
    "decks": {"cards": {}},
    "displays": {"shows": []},
    "effects": {"do": []},
    "kinds": {"fields": {"mine": "text"}},
    "layouts": {"extends": "standard"},
    "measures": {"is": 1},
    "moments": {"when": "of_my_own"},
    "rules": {"when": "of_my_own", "do": []},
    "slips": {"written_as": ["mine"]},
    "state": {"type": "number", "start": 77},
    "terms": {"is": 77},
    "types": {"type": "text"},
    "zones": {},
}
FIELD = {"type": "number", "start": 77}


@cache
def later(system):
    manifest = (systems()[system] / "pack.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(manifest)["later_names"]


def defining(system, sort, old):
    """A pack's YAML that has every later name: as what the system has it as, or all as one sort."""
    listed = dict(later(system))
    fields = [entry.split(".") for entry in listed.pop("fields", ())]
    if sort != "same":
        names = {*(id_ for ids in listed.values() for id_ in ids), *(name for _, name in fields)}
        new = set(listed.get(sort, ()))
        had = {*old.cards, *old.rules.state, *old.rules.terms, *old.rules.zones, *old.rules.words}
        had |= old.rules.effects.keys() - set(listed.get("effects", ()))
        had -= {id_ for s in ("cards", "state", "terms", "zones") for id_ in listed.get(s, ())}
        return {sort: dict.fromkeys(sorted(new | (names - had)), SAMPLES[sort])}
    body = {section: dict.fromkeys(ids, SAMPLES[section]) for section, ids in listed.items()}
    body.setdefault("effects", {})["of_my_own"] = {"do": []}
    for kind, name in fields:
        if kind not in listed.get("kinds", ()):
            body.setdefault("kinds", {}).setdefault(kind, {"override": True, "fields": {}})
            body["kinds"][kind]["fields"][name] = FIELD
    return body


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with tarfile.open(Path(__file__).with_name("games-1.0.0.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder


def with_file(game, text, tmp_path):
    folder = shutil.copytree(game, tmp_path / game.name)
    (folder / "zz.yaml").write_text(text, encoding="utf-8")
    return tablewright.load(folder)


@cache
def as_it_stands(game):
    pack = tablewright.load(game)
    return pack, story(played(pack, 0))


def played(pack, seed, choices=60):
    game, chance = tablewright.Game.start(pack, seed=seed), random.Random(seed)
    for _ in range(choices):
        if game.pending:
            game.choose(chance.randrange(len(game.options())))
    return game


def story(game):
    return [line.text for line in game.log(0)]


@pytest.mark.parametrize("system", systems())
def test_each_system_lists_what_it_has_gained(system):
    assert later(system) == gained(system), "Run `python tests/compatibility/later_names.py`."


@pytest.mark.parametrize("sort", ["same", "state", "cards"])
@pytest.mark.parametrize("system", GAMES)
def test_a_pack_that_defines_them_all_loads_and_plays_as_before(system, sort, stored, tmp_path):
    old, told = as_it_stands(stored / GAMES[system])
    pack = with_file(old.folder, json.dumps(defining(system, sort, old), indent=1), tmp_path)
    assert pack.findings == ()
    assert story(played(pack, 0)) == told


def test_a_name_that_only_a_spreadsheet_gives_is_the_packs_own(stored, tmp_path):
    old, told = as_it_stands(stored / "long-ebb")
    folder = shutil.copytree(old.folder, tmp_path / "pack")
    (folder / "more.csv").write_text("Name,Weight\nSave Sheet,1\nGloom,2\n")
    own = "sheets: {more: {file: more.csv}}\nterms: {mine: {is: gloom.weight}}"
    (folder / "zz.yaml").write_text(own)
    pack = tablewright.load(folder)
    assert pack.findings == ()
    assert pack.cards["save_sheet"].fields["weight"] == 1
    assert story(played(pack, 0)) == told


@pytest.mark.parametrize("system", GAMES)
def test_a_save_from_such_a_pack_loads(system, stored, tmp_path):
    own = (stored / f"saves/{system}.yaml").read_text(encoding="utf-8")
    pack = with_file(stored / GAMES[system], own, tmp_path)
    game = tablewright.Game.load(pack, stored / f"saves/{system}.save")
    assert not [note for note in game.notes if "left the game" in note]
    game.choose(0)


@pytest.mark.parametrize("system", GAMES)
def test_every_effect_and_term_may_be_overridden_by_its_first_text(system, stored, tmp_path):
    texts = (stored / f"overrides/{system}.yaml").read_text(encoding="utf-8")
    pack = with_file(stored / GAMES[system], texts, tmp_path)
    assert pack.findings == ()
    for seed in range(2):
        assert len(played(pack, seed).log(0)) > 20


def test_a_name_that_the_first_release_had_is_still_a_duplicate(load):
    pack = load("extends: [tiny-epic-tactics]\nterms: {hand_limit: {is: 5}}")
    assert [finding.code for finding in pack.findings] == ["duplicate-id"]


def test_an_override_still_changes_the_later_name(load):
    pack = load("extends: [tiny-epic-tactics]\nterms: {rounds_for_goals: {override: true, is: 5}}")
    assert pack.findings == ()
    assert [id_ for id_ in pack.rules.terms if "rounds_for_goals" in id_] == ["rounds_for_goals"]


@pytest.mark.parametrize(("words", "is_shared"), [("shape.keyword", True), ("[weapon]", False)])
def test_a_field_that_lists_the_systems_own_words_is_the_systems(load, words, is_shared):
    pack = load(f"""
        extends: [tainted-grail]
        kinds:
          secret:
            override: true
            fields:
              keywords: {{type: list, of: {words}, optional: true}}
        """)
    assert pack.findings == ()
    assert ("keywords_" not in pack.rules.kinds["secret"].fields) == is_shared


def test_no_message_shows_a_stand_in(load):
    pack = load("""
        extends: [tiny-epic-tactics]
        cards: {prey_of: {}}
        terms: {mine: {is: prey_of__(1)}}
    """)
    [finding] = pack.findings
    assert "'prey_of'" in finding.hint


@pytest.mark.parametrize("game", GAMES.values())
def test_no_bundled_game_hides_a_name_of_its_system(game):
    sections = tablewright.load(game).definitions.values()
    assert [id_ for ids in sections for id_ in ids if id_.endswith("_")] == []
