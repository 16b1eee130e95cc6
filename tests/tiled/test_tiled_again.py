import pytest

from tablewright.cli import main
from tablewright.source.findings import UsageError
from tiled.tmx import layer, terrain_of, tmx

WELL = '<objectgroup><object name="well" x="1" y="1"/></objectgroup>'
FIRST, SECOND = tmx(layer("1,1,2,0,1,1"), WELL), tmx(layer("1,2,2,3,2,2"))
WRITTEN = """
maps:
  vale:
    shape: square
    legend:
      ".": grass
      "~": deep_water
    rows: |-
      ..~
      _..
    areas:
      well: A1

terrain:
  grass: {}

  deep_water:
    cost: 2
"""


@pytest.fixture
def edited(bring, tmp_path):
    bring(FIRST)
    path = tmp_path / "pack" / "vale.yaml"
    text = path.read_text().replace("    shape:", "    name: The Vale  # mine\n    shape:")
    path.write_text(text.replace("grass: {}", "grass:\n    cost: 5"))
    return path


def test_the_yaml_is_what_a_person_would_write(bring, tmp_path):
    bring(FIRST)
    assert (tmp_path / "pack" / "vale.yaml").read_text().partition("\n")[2] == WRITTEN


def test_the_same_map_again_changes_nothing(bring, edited):
    before = edited.read_text()
    assert not bring(FIRST).outcome.changes
    assert edited.read_text() == before


def test_a_changed_map_replaces_nothing_unasked(bring, edited):
    before = edited.read_text()
    with pytest.raises(UsageError, match="differs in its legend and rows"):
        bring(SECOND)
    assert edited.read_text() == before


@pytest.mark.parametrize("prune", [False, True])
def test_replacing_keeps_what_tiled_does_not_give(grid, edited, prune):
    vale = grid(SECOND, replace=True, prune=prune)
    assert terrain_of(vale)[1] == ["rock", "deep_water", "deep_water"]
    assert ("well" in vale.areas) != prune
    assert "name: The Vale  # mine" in edited.read_text()
    assert "cost: 5" in edited.read_text()


@pytest.mark.parametrize("manifest", [True, False])
def test_a_file_of_the_same_name_is_left_alone(bring, write_pack, manifest):
    folder = write_pack(files={"vale.yaml": "cards: {a: {}}"})
    if not manifest:
        (folder / "pack.yaml").unlink()
    assert bring(FIRST).files[0].name == "vale_2.yaml"
    assert (folder / "vale.yaml").read_text() == "cards: {a: {}}"


def test_the_terrain_of_an_extended_pack_is_used(bring, write_pack):
    write_pack("terrain: {deep_water: {cost: 9}}", name="base")
    write_pack("extends: [../base]")
    imported = bring(FIRST, replace=True)
    assert not imported.findings
    assert ("kept", "deep_water") in [(c.action, c.id) for c in imported.outcome.changes]


def test_from_the_command_line_to_paper(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "salt-vale.tmx").write_text(FIRST)
    assert main(["import", "salt-vale.tmx", "-o", "game"]) == 0
    assert "3 by 2 squares, 5 spaces" in capsys.readouterr().out
    assert "title: Salt Vale" in (tmp_path / "game" / "pack.yaml").read_text()
    assert main(["print", "game"]) == 0
    assert (tmp_path / "game" / "build" / "maps.pdf").is_file()
    (tmp_path / "salt-vale.tmx").write_text(SECOND)
    assert main(["import", "salt-vale.tmx", "-o", "game"]) == 2
    assert main(["import", "salt-vale.tmx", "-o", "game", "--replace"]) == 0
