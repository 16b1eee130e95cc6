import subprocess
import sys

import pytest
from pypdf import PdfReader

from tablewright.api.loading import load as load_by_name
from tablewright.api.printing import print_pack
from tablewright.cli import main
from tablewright.press.checks import check_fit, check_layouts


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_showcase_is_clean_and_prints_into_the_current_folder(capsys):
    pack = load_by_name("lantern-market")
    assert [*pack.findings, *check_layouts(pack), *check_fit(pack)] == []
    assert main(["print", "lantern-market"]) == 0
    assert "27 cards on 3 A4 pages" in capsys.readouterr().out
    assert len(PdfReader("build/cards.pdf").pages) == 3


def test_missing_art_fails_a_pack_but_not_a_draft_spreadsheet(write_pack, tmp_path, capsys):
    folder = write_pack("cards: {a: {name: Ash, art: ash.png}}")
    assert main(["print", str(folder)]) == 1
    assert "missing-asset" in capsys.readouterr().err
    assert (folder / "build" / "cards.pdf").is_file()
    (tmp_path / "draft.csv").write_text("name,art\nAsh,ash.png\n")
    assert main(["print", "draft.csv"]) == 0
    assert "Ash" in PdfReader("build/cards.pdf").pages[0].extract_text()


def test_a_faulty_pack_leaves_earlier_output_whole(write_pack):
    folder = write_pack("cards: {a: {name: Ash}}")
    assert main(["print", str(folder)]) == 0
    before = (folder / "build" / "cards.pdf").read_bytes()
    write_pack("cards: {a: {layout: l}}\nlayouts: {l: {fill: nope}}")
    assert main(["print", str(folder)]) == 1
    assert (folder / "build" / "cards.pdf").read_bytes() == before


@pytest.mark.parametrize("option", [["--paper", "a5"], ["--backs", "x"], ["-o", "pack/pack.yaml"]])
def test_a_wrong_option_is_a_wrong_call(write_pack, option):
    assert main(["print", str(write_pack("cards: {a: {}}")), *option]) == 2


def test_a_pack_with_no_cards_says_so(write_pack, capsys):
    assert main(["print", str(write_pack())]) == 0
    assert "no cards to print" in capsys.readouterr().out


def test_progress_only_goes_forward_and_reaches_the_end(load):
    steps = []
    print_pack(load("cards: {a: {}, b: {}}"), "out", progress=lambda *step: steps.append(step))
    assert steps == sorted(steps)
    assert steps[-1] == (2, 2)


def test_the_quick_check_imports_nothing_heavy():
    script = (
        "import sys, tablewright.press.checks;"
        "print({'typst', 'PIL', 'pypdf', 'jinja2', 'markdown_it'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
