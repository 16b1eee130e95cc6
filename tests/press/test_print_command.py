import errno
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


@pytest.mark.parametrize(
    "option",
    [
        "--paper a5",
        "--backs x",
        "-o pack/pack.yaml",
        "--bleed -1",
        "--offset 1,1",
        "--flip short",
        "--backs duplex --offset 1",
        "--backs duplex --offset 1,nan",
        "--only ,",
    ],
)
def test_a_wrong_option_is_a_wrong_call(write_pack, option):
    assert main(["print", str(write_pack("cards: {a: {}}")), *option.split()]) == 2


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


SORTED = """
kinds: {tree: {}}
cards:
  a: {name: Ash, kind: tree, count: 2}
  b: {name: Birch, kind: tree, tags: [pale]}
  c: {name: Clay, count: 0}
decks: {starter: {cards: {a: 3}}}
journal: {j: {paragraphs: {p: {text: Rain., end: victory}}}}
"""


@pytest.mark.parametrize(
    ("only", "copies"), [("c", 1), ("kind:tree", 3), ("a, deck:starter,tag:pale", 4)]
)
def test_only_prints_the_cards_asked_for_and_nothing_else(load, only, copies):
    printout = print_pack(load(SORTED), only=only)
    assert (printout.copies, [path.name for path in printout.files]) == (copies, ["cards.pdf"])


def test_only_can_ask_for_the_journal_and_suggests_what_was_meant(write_pack, capsys):
    folder = write_pack(SORTED)
    assert [path.name for path in print_pack(folder, only="journal").files] == ["journal.pdf"]
    assert main(["print", str(folder), "--only", "tag:pail"]) == 2
    assert "pale" in capsys.readouterr().err


def test_placeholders_never_replace_earlier_cards(write_pack):
    cards = print_pack(write_pack("cards: {a: {}}")).cards
    before = cards.read_bytes()
    draft = print_pack(write_pack("cards: {a: {art: a.png}}", {"a.png": b"?"})).cards
    assert (draft.name, cards.read_bytes()) == ("cards-draft.pdf", before)
    print_pack(write_pack("cards: {a: {}}"))
    assert not draft.exists()


def test_a_full_disk_is_named_and_leaves_earlier_cards_whole(write_pack, monkeypatch, capsys):
    cards = print_pack(write_pack("cards: {a: {}}")).cards
    before = cards.read_bytes()

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tablewright.press.joining.JoinedPdf.finish", fail)
    assert main(["print", str(write_pack("cards: {b: {}}"))]) == 1
    error = capsys.readouterr().err
    assert "cards.pdf" in error
    assert "No space left" in error
    assert (list(cards.parent.iterdir()), cards.read_bytes()) == ([cards], before)


def test_the_calibration_sheet_needs_no_pack_and_has_two_sides():
    assert main(["print", "--calibrate", "--flip", "short", "--paper", "letter"]) == 0
    front, back = PdfReader("build/calibration.pdf").pages
    assert "short edge" in front.extract_text()
    assert list(front.mediabox) == list(back.mediabox) == [0, 0, 612, 792]
