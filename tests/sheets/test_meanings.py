"""Sheets as people lay them out, and what each must be read as."""

from zipfile import ZipFile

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


def workbook(path, number_format="General", **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
            tab.cell(tab.max_row, len(row)).number_format = number_format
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


@pytest.mark.parametrize(
    ("number_format", "values", "shown"),
    [
        ("0.00", [20 / 3, 2, 2.675], ["6.67", "2.00", "2.68"]),
        ("0", [2.5, 6.67, -0.2], [3, 7, 0]),
        ("0.0#", [1.5, 20 / 3, 2], ["1.5", "6.67", "2.0"]),
        ("#,##0.000", [1000, 2, 3], [1000, 2, 3]),
        ("0\\%", [50, 5, 0], ["50%", "5%", "0%"]),
        ("[Blue]+#;[Red]\\-#;0", [2, -2, 0], ["+2", "-2", "0"]),
        ('General" VP"', [3, 1.5, -1], ["3 VP", "1.5 VP", "-1 VP"]),
        ('[=1]0" card";0" cards"', [1, 2, 0], ["1 card", "2 cards", "0 cards"]),
        (
            '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_)',
            [1500, -2, 0],
            ["$1,500.00", "$(2.00)", "$-"],
        ),
        ('0;(0);"-"', [2, -3, 0], [2, -3, 0]),
        ("# ?/?", [0.5, 1.25, 2], ["1/2", "1 1/4", "2"]),
        ("m/d", [45325, 45292, 45657], ["2/3", "1/1", "12/31"]),
        ("m/d/yyyy", [45325, 45292, 45657], ["2024-02-03", "2024-01-01", "2024-12-31"]),
        ("[h]:mm", [0.0625, 1.25, 0], ["1:30", "30:00", "0:00"]),
    ],
)
def test_a_number_is_read_as_its_cell_shows_it(tmp_path, number_format, values, shown):
    rows = [["Name", "Rate"], *zip("abc", values, strict=True)]
    pack = load_pack(workbook(tmp_path / "cards.xlsx", number_format, S=rows))
    assert [card.fields["rate"] for card in pack.cards.values()] == shown


def test_an_open_document_gives_its_numbers_as_it_shows_them(tmp_path):
    def row(*cells):
        written = (
            f"<table:table-cell {value}><text:p>{text}</text:p></table:table-cell>"
            for value, text in cells
        )
        return f"<table:table-row>{''.join(written)}</table:table-row>"

    word, number = 'office:value-type="string"', 'office:value-type="float" office:value="{}"'
    day = 'office:value-type="date" office:date-value="2024-02-03"'
    rows = row(*((word, heading) for heading in ("Name", "Cost", "Power", "Rate", "Gold"))) + row(
        (word, "Orc"),
        (number.format(3), "3 VP"),
        (day, "2/3"),
        (number.format(2.567), "2.57 "),
        (number.format(1500), "1,500"),
    )
    spaces = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    with ZipFile(tmp_path / "cards.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="S">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    fields = load_pack(tmp_path / "cards.ods").cards["orc"].fields
    assert dict(fields) == {"cost": "3 VP", "power": "2/3", "rate": "2.57", "gold": 1500}


@pytest.mark.parametrize("heading", ["Cost", "Count"])
def test_a_dressed_number_is_a_number_where_one_is_due(tmp_path, heading):
    workbook(tmp_path / "c.xlsx", '#" each"', S=[["Name", heading], ["Orc", 3]])
    (tmp_path / "pack.yaml").write_text(
        "format: 1\ntitle: T\nkinds: {foe: {fields: {cost: {type: number, default: 1}}}}\n"
        "sheets: {main: {file: c.xlsx, kind: foe}}\n"
    )
    card = load_pack(tmp_path).cards["orc"]
    assert card.count * card.fields["cost"] == 3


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
