"""Sheets as people lay them out, and what each must be read as."""

import openpyxl
import pytest
from PIL import Image

from tablewright.api.importing import SheetOptions, import_file
from tablewright.cli.app import main
from tablewright.pack.loader import load_pack
from tablewright.pack.sheets.names import field_id, slug

LAYOUT = 'layouts: {l: {frames: [{text: "{{ name }} {{ cost }}"}]}}\n'


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "cards.csv").write_text(text, encoding="utf-8")
        pack = load_pack(tmp_path / "cards.csv")
        assert not pack.blockers
        return pack

    return read


def said(pack):
    return " ".join(finding.message for finding in pack.findings)


def workbook(path, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "id_"),
    [("Heal ❤️", "heal"), ("1️⃣ Go", "1_go"), ("שָׁלוֹם", "שלום"), ("नमस्ते", "नमस्ते"), ("Key 🔑", "key")],
)
def test_an_id_that_is_made_is_accepted(read, name, id_):
    assert list(read(f"Name,Text\n{name},Gain.\nJab,Hit.\n").cards) == [id_, "jab"]


def test_a_field_keeps_the_id_that_it_always_had():
    assert (field_id("Life ❤️", "B", ()), slug("❤️")) == ("life_", "")


@pytest.mark.parametrize("gap", [",,\n", ""])
def test_section_titles_are_not_cards(read, gap):
    pack = read(f"name,text,count\nTools,,\nRod,A.,3\nNet,B.,2\n{gap}Weather\nFog,C.,2\nGale,D.,1")
    assert [card.count for card in pack.cards.values()] == [3, 2, 2, 1]
    assert "Row 2 is a title" in said(pack)
    assert f"row {6 if gap else 5}." in said(pack)


def test_section_titles_may_stand_in_the_column_of_names(read):
    assert list(read("count,name\n,Tools\n3,Rod\n\n,Weather\n2,Fog\n").cards) == ["rod", "fog"]


def test_a_card_with_only_a_name_is_still_a_card(read):
    assert len(read("name,text\nBear,\nRod,A.\nWolf,\nNet,B.\n").cards) == 4
    pack = read("name,text,count\nRod,A.,3\nBlank,,\nNet,B.,2\n")
    assert len(pack.cards) == 3
    assert "Row 3 holds only 'Blank'" in said(pack)


def test_a_finding_names_its_sheet_when_several_are_read(tmp_path):
    rows = [["Name", "Count"], ["Orc", 2], ["Rat", "lots"]]
    path = workbook(tmp_path / "cards.xlsx", Foes=rows, Pets=rows)
    imported = import_file(path, tmp_path / "pack", SheetOptions("all"))
    for findings in (imported.findings, load_pack(path, tab="all").findings):
        assert [f.message[:27] for f in findings if f.code == "sheet"] == [
            "In the sheet 'Foes': 'lots'",
            "In the sheet 'Pets': 'lots'",
        ]


def test_percent_n_is_a_new_line(read):
    pack = read("Name,Text\nRod,CAST%nCatch one.%n%nreel\nNet,50%never %name%\n")
    assert [card.source["text"] for card in pack.cards.values()] == [
        "CAST\nCatch one.\n\nreel",
        "50%never %name%",
    ]


def test_copies_may_have_an_exponent(read):
    assert [c.count for c in read("Name,Qty\nA,2E+00\nB,1.2E+01\n").cards.values()] == [2, 12]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("4,Rod,Catch one fish.\n10,Bait,Add one to a cast.\n", "A"),
        ("Name,Anzahl im Deck\nRod,4\nBait,10\n", "'Anzahl im Deck'"),
        ("Name,Qty\nRod,4 each\nBait,2 each\n", "'Qty'"),
    ],
)
def test_a_column_that_may_give_copies_is_named(read, text, column):
    assert f"though column {column} may give" in said(read(text))


def test_a_column_of_backs_gives_backs(read, tmp_path):
    for colour in ("blue", "red"):
        Image.new("RGB", (750, 1050), colour).save(tmp_path / f"{colour}.png")
    live = read("Name,Back\nRod,blue.png\nNet,red.png\n")
    for _ in range(2):
        again = import_file(tmp_path / "cards.csv", tmp_path / "pack", SheetOptions())
    assert again.outcome.changes == []
    for pack, folder in ((live, ""), (load_pack(tmp_path / "pack"), "art/")):
        layouts = [pack.definitions["layouts"][card.back] for card in pack.cards.values()]
        pictures = [layout["frames"][0]["image"] for layout in layouts]
        assert pictures == [f"{folder}blue.png", f"{folder}red.png"]
        assert not any(card.art for card in pack.cards.values())


def test_one_command_takes_any_tab_or_all(tmp_path, capsys):
    path = workbook(
        tmp_path / "cards.xlsx",
        Tools=[["Name", "Cost"], ["Rod", 1], ["Net", 2]],
        Notes=[["Read me"]],
        Weather=[["Name", "Cost"], ["Fog", "X"], ["Net", "Y"]],
    )
    every = ["rod", "net", "fog", "weather_net"]
    assert list(load_pack(path, tab="all").cards) == every
    assert list(load_pack(path, tab="weather").cards) == ["fog", "net"]
    for _ in range(2):
        assert main(["import", str(path), "-o", str(tmp_path / "pack"), "--sheet", "all"]) == 0
    assert "Nothing to change" in capsys.readouterr().out
    assert list(load_pack(tmp_path / "pack").cards) == every
    assert main(["print", str(path), "--sheet", "all", "-o", str(tmp_path / "out")]) == 0
    output = "".join(capsys.readouterr())
    assert "4 cards" in output
    assert "'Notes'" in output


@pytest.mark.parametrize(
    "yaml",
    [
        "sheets: {s: {file: c.csv, layout: l}}",
        "sheets: {s: {file: c.csv, kind: c}}\nkinds: {c: {layout: l}}",
        "sheets: {s: {file: c.csv}}\nkinds: {s: {override: true, layout: l}}",
    ],
)
def test_a_live_sheet_takes_a_layout_and_keeps_its_columns(load, yaml):
    pack = load(LAYOUT + yaml, {"c.csv": "Name,Cost\nA,1\nB,2\n"})
    assert pack.findings == ()
    assert [(c.layout, c.fields["cost"]) for c in pack.cards.values()] == [("l", 1), ("l", 2)]
