"""Files as the first release wrote them. If one fails, mend the reader and never the file."""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

import tablewright
from tablewright.cli import main

STORED = Path(__file__).parent / "format-1"
POSITIONS = json.loads((STORED / "saves/positions.json").read_text(encoding="utf-8"))


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(STORED / "pack", tmp_path / "pack")


def test_the_pack_checks_and_passes_its_tests(pack):
    findings = tablewright.check(tablewright.load(pack))
    assert {finding.code for finding in findings} == {"missing-translation"}
    assert main(["test", str(pack)]) == 0


def test_its_numbers_hold_and_its_record_finds_nothing_to_reprint(pack):
    lock = (pack / "numbers.lock").read_bytes()
    printout = tablewright.print_pack(pack, since="first")
    assert (printout.copies, printout.pulls) == (0, ())
    assert (pack / "numbers.lock").read_bytes() == lock
    book = " ".join(page.extract_text() for page in PdfReader(pack / "build/journal.pdf").pages)
    # The landing is written first, and was added last.
    assert book.index("The current") < book.index("The far bank") < book.index("A flat boat")


def test_its_record_knows_which_card_has_changed(pack):
    cards = pack / "cards.yaml"
    cards.write_text(cards.read_text(encoding="utf-8").replace("Heavy", "Light"), encoding="utf-8")
    printout = tablewright.print_pack(pack, since="first")
    assert (printout.copies, len(printout.pulls)) == (2, 1)


def test_its_import_lock_tells_the_authors_edit_from_the_spreadsheets(pack):
    (pack / "wares.csv").write_text("Name,Price\nRope,1\nLamp,4\n", encoding="utf-8")
    assert main(["import", str(pack / "wares.csv"), "-o", str(pack)]) == 0
    cards = tablewright.load(pack).cards
    assert (cards["rope"].fields["price"], cards["lamp"].fields["price"]) == (9, 4)


def test_its_translation_is_used(pack):
    tablewright.print_pack(pack, lang="fr", only="oar")
    [sheet] = pack.glob("build/**/cards*.pdf")
    assert "Aviron" in PdfReader(sheet).pages[0].extract_text()


@pytest.mark.parametrize("name", POSITIONS)
def test_a_save_opens_where_it_was_and_plays_on(name):
    pack = tablewright.load(STORED / "pack" if name == "pack" else name)
    game = tablewright.Game.load(pack, STORED / f"saves/{name}.json")
    then = POSITIONS[name]
    assert game.players == then["players"]
    # Where a bundled game's rules have since changed, its turn starts again, and a note says so.
    if not game.notes:
        assert (game.pending.seat, game.log()[-1].text) == (then["seat"], then["last"])
    assert name != "pack" or (game.notes, game.options()) == ((), then["options"])
    for _ in range(10):
        if game.pending:
            game.choose(game.suggest())
