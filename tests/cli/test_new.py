import json
import os
import shutil

import jsonschema
import pytest
import yaml
from pypdf import PdfReader

import tablewright
from tablewright.api import creating
from tablewright.source.files import data_folder

STARTERS = data_folder("templates") / "starters"
SYSTEMS = sorted(path.name for path in STARTERS.iterdir() if path.name != "plain")


@pytest.mark.parametrize("options", [[], *(["--system", name] for name in SYSTEMS)])
def test_a_new_pack_passes_a_strict_check_and_prints(run, tmp_path, options):
    assert run("new", "game", *options).status == 0
    status, out, _ = run("check", "game", "--strict")
    assert (status, out.endswith(": no problems.\n")) == (0, True), out
    assert run("print", "game", "-o", "out").status == 0
    assert PdfReader(tmp_path / "out" / "cards.pdf").pages[0].extract_text().strip()


@pytest.mark.parametrize(
    ("name", "title"),
    [("salt-road", "Salt Road"), ("1984", "1984"), ("it's #1 {{x}}", "It's #1 {{x}}")],
)
def test_the_title_comes_from_the_folder(run, name, title):
    run("new", name)
    pack = tablewright.load(name)
    assert (pack.title, pack.findings) == (title, ())


def test_nothing_is_ever_overwritten(run, tmp_path):
    (tmp_path / "story.yaml").write_text("mine")
    status, _, err = run("new", ".")
    assert (status, "already has story.yaml" in err) == (2, True)
    assert run("new", "story.yaml").status == 2
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"story.yaml": "mine"}


def test_an_authors_own_settings_are_kept(run, tmp_path):
    own = [tmp_path / ".gitignore", tmp_path / ".vscode" / "settings.json"]
    for path in own:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    assert run("new", ".").status == 0
    assert [path.read_text() for path in own] == ["mine", "mine"]


def test_a_bundled_game_is_a_starter(run, tmp_path):
    assert run("new", "my-game", "--like", "hedgerow").status == 0
    assert "title: My Game" in (tmp_path / "my-game" / "pack.yaml").read_text(encoding="utf-8")
    assert run("check", "my-game", "--quick").status == run("test", "my-game").status == 0
    assert "Write --like notice-to-quit." in run("new", "other", "--system", "notice-to-quit").err
    assert "Did you mean 'notice-to-quit'?" in run("new", "other", "--like", "notice-to-qit").err


def test_a_systems_starter_is_copied(run, tmp_path, monkeypatch):
    starters = shutil.copytree(STARTERS, tmp_path / "templates" / "starters")
    (starters / "chess" / "rules").mkdir(parents=True)
    (starters / "chess" / "pack.yaml").write_text("format: 1\ntitle: Chess\n")
    (starters / "chess" / "rules" / "men.yaml").write_text("cards:\n  pawn: {count: 8}\n")
    monkeypatch.setattr(creating, "data_folder", lambda name: tmp_path / name)
    status, _, err = run("new", "game", "--system", "chses")
    assert (status, "Did you mean 'chess'?" in err, (tmp_path / "game").exists()) == (
        2,
        True,
        False,
    )
    run("new", "game", "--system", "chess")
    assert list(tablewright.load("game").cards) == ["pawn"]
    assert schema_of(tmp_path / "game" / "rules" / "men.yaml")


def schema_of(path):
    """The schema that the YAML language server would find for this file."""
    name = path.read_text().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    return jsonschema.Draft7Validator(json.loads((path.parent / name).read_text()))


def test_an_editor_accepts_the_starter_and_knows_its_fields(run, tmp_path):
    run("new", "game")
    for path in (tmp_path / "game").glob("*.yaml"):
        schema_of(path).validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))))
    schema = schema_of(tmp_path / "game" / "cards.yaml")
    assert schema.is_valid({"cards": {"a": {"kind": "lure", "cost": 1, "appeal": "shiny"}}})
    assert not schema.is_valid({"cards": {"a": {"kind": "lure", "cost": 1, "appeal": "dull"}}})


def test_check_keeps_the_schema_fresh_unless_a_file_is_unreadable(run, tmp_path):
    run("new", "game")
    schema, kinds = tmp_path / "game/.tablewright/schema.json", tmp_path / "game/kinds.yaml"
    kinds.write_text("kinds:\n  bird:\n    fields:\n      wingspan: {type: number}\n")
    run("check", "game", "--quick")
    assert "wingspan" in schema.read_text()
    assert run("schema", "game") == (0, schema.read_text(), "")
    kinds.write_text("kinds: [")
    assert run("check", "game", "--quick").status == 1
    assert "wingspan" in schema.read_text()
    assert run("schema", "game").status == 1


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_check_writes_no_schema_through_a_link(run, write_pack, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (write_pack() / ".tablewright").symlink_to(tmp_path / "elsewhere")
    assert run("check", "pack", "--quick").status == 0
    assert not list((tmp_path / "elsewhere").iterdir())


def test_any_pack_of_ones_own_can_be_set_up_for_an_editor(run, write_pack):
    folder = write_pack()
    assert run("schema", "pack", "--editor").status == 0
    assert (folder / ".tablewright" / "schema.json").read_text() == run("schema", "pack").out
    assert run("schema", "lantern-market", "--editor").status == 2
