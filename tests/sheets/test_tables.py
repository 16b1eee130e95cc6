import csv
import datetime
import io
import random
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewright.source import limits
from tablewright.source.findings import InputError, Report
from tablewright.source.sheets import read_table

CLEAN = {"Name": ["Axe", "Bow"], "Cost": ["2", "3"], "Text": ["Cut, then run.", "Shoot."]}


@pytest.fixture
def read(tmp_path):
    def read_content(content, name="cards.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        report = Report()
        table = read_table(path, report, **options)
        return {c.heading or c.letters: c.cells for c in table.columns}, report.findings

    return read_content


def xlsx(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Deck">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def ods_row(*cells, repeated=1):
    written = "".join(
        f'<table:table-cell office:value-type="{type_}"'
        + (f' office:value="{value}"' if value else "")
        + f"><text:p>{text}</text:p></table:table-cell>"
        for text, type_, value in (c if isinstance(c, tuple) else (c, "string", "") for c in cells)
    )
    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    opening = f'<table:table-row table:number-rows-repeated="{repeated}">'
    return f"{opening}{written}{padding}</table:table-row>"


def test_merged_cells_and_flags_as_libreoffice_writes_them(tmp_path):
    spanned = '"string" table:number-rows-spanned="2"><text:p>Red'
    first = ods_row("Axe", "Red", ("TRUE", "float", "1")).replace('"string"><text:p>Red', spanned)
    second = ods_row("Bow", "?", ("FALSE", "float", "0")).replace(
        '<table:table-cell office:value-type="string"><text:p>?</text:p></table:table-cell>',
        "<table:covered-table-cell/>",
    )
    (tmp_path / "a.ods").write_bytes(ods(ods_row("Name", "Side", "Rare") + first + second))
    columns = read_table(tmp_path / "a.ods", Report()).columns
    assert [column.cells for column in columns[1:]] == [["Red", "Red"], ["TRUE", "FALSE"]]


@pytest.mark.parametrize(
    "text",
    [
        'Name,Cost,Text\nAxe,2,"Cut, then run."\nBow,3,Shoot.',
        "Name;Cost;Text\r\nAxe;2;Cut, then run.\r\nBow;3;Shoot.\r\n",
        "\ufeffName\tCost\tText\rAxe\t2\tCut, then run.\rBow\t3\tShoot.\r",
        'Name , Cost, Text\n Axe, 2, "Cut, then run."\n  \n,,\nBow, 3, Shoot.\n\n',
        "Name;Cost;Text\nAxe;2;Cut,\xa0then\xa0run.\nBow;3\u200b;Shoot.\n",
        "sep=;\nName;Cost;Text\nAxe;2;Cut, then run.\nBow;3;Shoot.\n",
        "```csv\nName|Cost|Text\nAxe|2|Cut, then run.\nBow|3|Shoot.\n```\n",
        "Name;Cost;Text{0}\nAxe;2;Cut, then run.{0}\nBow;3;Shoot.{0}\n".format(";" * 170),
    ],
)
def test_ways_of_saving_give_the_same_table(read, text):
    assert read(text) == (CLEAN, ())


@pytest.mark.parametrize(
    ("above", "below", "said"),
    [
        ("My Game\n\n", "", "1 row above row 3"),
        ("Title;My Game\nSaved;today\n", "", "2 rows above row 3"),
        ("About;Numbers;Words\n", "", "1 row above row 2"),
        ("", "Total;5;\n", "Row 4 adds up"),
        ("", ";5;\n", "Row 4 adds up"),
        ("", ";0;\n;;FALSE\n;;FALSE\n", "The same goes for 2 more rows"),
        ("", "Name;Cost;Text\n", "Row 4 repeats"),
    ],
)
def test_rows_that_are_not_cards_are_left_out_with_a_note(read, above, below, said):
    table, (note,) = read(f"{above}Name;Cost;Text\nAxe;2;Cut, then run.\nBow;3;Shoot.\n{below}")
    assert table == CLEAN
    assert note.code == "guess"
    assert said in note.message


@pytest.mark.parametrize("units", [",$,kg", "string,int,float", ",(gold),[lb]"])
def test_a_row_of_units_is_no_card(read, units):
    table, (note,) = read(f"Name,Cost,Weight\n{units}\nAxe,2,1.5\n")
    assert (table["Name"], note.where.line) == (["Axe"], 2)


@pytest.mark.parametrize("last", ["Total,9", "Totem,5"])
def test_a_card_is_not_taken_for_a_total(read, last):
    assert len(read(f"Name,Cost\nAxe,2\nBow,3\n{last}\n")[0]["Name"]) == 3


@pytest.mark.parametrize("first", ["Axe;2;tool", "Axe;2;Attack", "Axe;;tool"])
def test_a_table_without_headings_keeps_its_first_row(read, first):
    table, (note,) = read(f"{first}\nBow;3;tool\nCap;1;hat\n")
    assert table["A"] == ["Axe", "Bow", "Cap"]
    assert "No row looks like headings" in note.message


def test_unfamiliar_headings_are_told_from_the_cells_below(read):
    assert read("Beast,Bite\nWolf,2\nBear,3\n")[0] == {
        "Beast": ["Wolf", "Bear"],
        "Bite": ["2", "3"],
    }


def test_one_familiar_word_does_not_make_a_row_of_headings(read):
    assert read("Slash,Attack,Deal 2 damage.\nJab,Attack,Deal 1 damage.\n")[0]["A"][0] == "Slash"
    assert list(read("Name,1,2\nAxe,3,4\n")[0]) == ["Name", "1", "2"]


def test_the_row_of_headings_can_be_given(read):
    assert read("Name,Cost\nAxe,2\n", header_row=0) == (
        {"A": ["Name", "Axe"], "B": ["Cost", "2"]},
        (),
    )
    assert read("a,b\n1,2\n3,4\n", header_row=2)[0] == {"1": ["3"], "2": ["4"]}


def test_one_column_keeps_its_commas(read):
    assert read("Name\nAxe\nBob, the Bold\nCap\n")[0] == {"Name": ["Axe", "Bob, the Bold", "Cap"]}


def test_short_rows_are_filled_and_long_ones_named(read):
    table, (warning,) = read("Name,Text\nAxe\nBow,Aim, then shoot\nCap,Wear\n")
    assert table["Text"] == ["", "Aim", "Wear"]
    assert table["C"] == ["", "then shoot", ""]
    assert (warning.severity, warning.where[1:3]) == ("warning", (3, 3))


def test_stray_quotation_marks_are_kept_and_swallow_no_rows(read):
    table, (warning,) = read('Name,Text\nAxe,"Run!" she said\nBow,"Open\nCap,"a ""b""\nc"\n')
    assert table["Text"] == ['"Run!" she said', '"Open', 'a "b"\nc']
    assert warning.where[1:3] == (3, 2)


CELLS = st.text('ab é,;\t|"\n', max_size=8).map(lambda text: f"x{text}x".replace(" \n", "\n"))


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_what_the_csv_module_writes_is_read_back(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([("Name", "Text"), *rows])
    columns = read_table(path, Report()).columns
    tidy = [tuple("\n".join(map(str.rstrip, c.split("\n"))) for c in row) for row in rows]
    assert list(zip(*(column.cells for column in columns), strict=True)) == tidy


def test_workbook_cells_read_as_they_are_shown(read):
    values = [3.0, 0.1 + 0.2, True, datetime.date(2024, 1, 31), 0.5, 7, 2, 1.5, "a\r\nb"]

    def dress(book):
        for row, format_ in ((6, "0%"), (7, "000"), (8, "+0;-0"), (9, '"$"0.00')):
            book.active.cell(row, 2).number_format = format_

    table, _ = read(xlsx({"A": [["Name", "Value"], *[["x", v] for v in values]]}, dress), "a.xlsx")
    assert table["Value"] == ["3", "0.3", "TRUE", "2024-01-31", "50%", "007", "+2", "$1.50", "a\nb"]


def test_failed_and_uncomputed_formulas_are_named(read):
    rows = [["Name", "Cost"], ["Axe", "#VALUE!"], ["Bow", "=1+1"]]
    table, findings = read(xlsx({"A": rows}), "a.xlsx")
    assert table["Cost"] == ["#VALUE!", ""]
    assert sorted((f.severity, f.where.line, f.where.column) for f in findings) == [
        ("warning", 2, 2),
        ("warning", 3, 2),
    ]


def test_a_formula_gives_its_saved_result(read):
    plain = ZipFile(io.BytesIO(xlsx({"A": [["Name", "Cost"], ["Axe", 2]]})))
    with ZipFile(saved := io.BytesIO(), "w") as archive:
        for name in plain.namelist():
            archive.writestr(name, plain.read(name).replace(b"<v>2</v>", b"<f>1+1</f><v>2</v>"))
    assert read(saved.getvalue(), "a.xlsx") == ({"Name": ["Axe"], "Cost": ["2"]}, ())


def test_a_cell_merged_downward_fills_its_rows(read):
    rows = [["Name", "Type"], ["Axe", "tool"], ["Saw"]]
    book = xlsx({"A": rows}, lambda book: book.active.merge_cells("B2:B3"))
    assert read(book, "a.xlsx")[0]["Type"] == ["tool", "tool"]


def test_the_first_table_is_read_unless_another_sheet_is_named(read):
    sheets = {"Cover": [["My game"]], "Base": [["Name"], ["Axe"]], "More": [["Name"], ["Bow"]]}
    table, (note,) = read(xlsx(sheets), "a.xlsx")
    assert table == {"Name": ["Axe"]}
    assert note.message == "The sheet 'Base' was read, and not 'Cover' or 'More'."
    assert read(xlsx(sheets), "a.xlsx", sheet="more") == ({"Name": ["Bow"]}, ())
    with pytest.raises(InputError) as caught:
        read(xlsx(sheets), "a.xlsx", sheet="Mroe")
    assert caught.value.findings[0].hint == "Did you mean 'More'?"


def test_open_document_sheets(read):
    rows = (
        ods_row("Name", "Cost", "Odds")
        + ods_row("Axe", ("2", "float", "2"), ("50%", "percentage", "0.5"), repeated=2)
        + ods_row(repeated=1_000_000)
    )
    expected = {"Name": ["Axe", "Axe"], "Cost": ["2", "2"], "Odds": ["50%", "50%"]}
    assert read(ods(rows), "a.ods") == (expected, ())


def test_a_file_is_read_by_its_content_whatever_its_suffix(read):
    assert read(xlsx({"A": [["Name"], ["Axe"]]}), "a.csv") == read("Name\nAxe\n", "a.xlsx")


def test_a_stray_far_cell_is_refused_before_memory_is_set_aside(read):
    far = xlsx({"A": [["Name"], ["Axe"]]}, lambda book: book.active.cell(1_000_000, 16_000, "x"))
    for name, content in (("a.xlsx", far), ("a.ods", ods(ods_row("x", repeated=10**9)))):
        with pytest.raises(limits.LimitError):
            read(content, name)


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"", "empty"), (b"<!DOCTYPE html><p>Sign in", "web page"), (b"PK\x03\x04 cut", "damaged")],
)
def test_what_is_no_spreadsheet_is_refused_with_its_cause(read, content, said):
    with pytest.raises(InputError, match=said):
        read(content)


def test_a_damaged_workbook_never_gives_a_traceback(read):
    sound = ZipFile(io.BytesIO(xlsx({"A": [["Name", "Cost"], ["Axe", 2]]})))
    chance = random.Random(1)
    refused = 0
    for spoiled in sound.namelist() * 8:
        with ZipFile(saved := io.BytesIO(), "w") as archive:
            for name in sound.namelist():
                part = sound.read(name)
                cut = chance.randrange(len(part))
                archive.writestr(name, part[:cut] + part[cut + 2 :] if name == spoiled else part)
        try:
            read(saved.getvalue(), "a.xlsx")
        except InputError:
            refused += 1
    assert refused
