"""Records that the first release made of every sort of map. Mend the press, never the records."""

import shutil
from pathlib import Path

import pytest

from tablewright.cli import main

STORED = Path(__file__).parent / "printed-maps"


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(STORED, tmp_path / "pack")


@pytest.mark.parametrize("options", [["--since", "first"], ["--since", "low-ink", "--low-ink"]])
def test_no_page_of_an_unchanged_map_is_to_be_swapped(pack, options, capsys):
    assert main(["print", str(pack), *options]) == 0
    assert "Nothing has changed" in capsys.readouterr().out


def test_a_changed_map_is_noticed(pack, capsys):
    file = pack / "pack.yaml"
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("[A1, A2]", "[B1, B2]"), encoding="utf-8")
    assert main(["print", str(pack), "--since", "first"]) == 0
    said = capsys.readouterr().out
    assert "Nothing has changed" not in said
    assert "maps.pdf" in said.splitlines()[-1]
