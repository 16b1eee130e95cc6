"""What a formatted number is read as. A column that was a number in 1.0.0 is still one."""

from zipfile import ZipFile

import openpyxl
import pytest

from tablewright.api.importing import SheetOptions, import_file
from tablewright.pack.loader import load_pack

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_)'
VP = 'General" VP"'
BOTH = ("xlsx", "ods")
#: A format, its values, how they are shown, and the files in which 1.0.0 gave those values.
COLUMNS = [
    ("0.00", [20 / 3, 2, 2.675], ["6.67", "2.00", "2.68"], ()),
    ("0.0#", [1.5, 20 / 3, 2], ["1.5", "6.67", "2.0"], ()),
    ("#,##0.000", [1000, 2, 3], ["1,000.000", "2.000", "3.000"], BOTH),
    ("0,", [1500, 2000, 0], ["2", "2", "0"], BOTH),
    ("0%", [0.5, 1, 0], ["50%", "100%", "0%"], ()),
    ("0\\%", [50, 5, 0], ["50%", "5%", "0%"], ("ods",)),
    ("000", [7, 12, 0], ["007", "012", "000"], ()),
    ("+0;-0", [2, -2, 1], ["+2", "-2", "+1"], ()),
    ("+0;(0)", [-1, -2, -3], ["(1)", "(2)", "(3)"], BOTH),
    ("[Blue]+#;[Red]\\-#;0", [2, -2, 0], ["+2", "-2", "0"], ("xlsx",)),
    ('"$"0.00', [1, 2, 3], ["$1.00", "$2.00", "$3.00"], ("ods",)),
    ("[$$-409]0.00", [1, 2, 3], ["$1.00", "$2.00", "$3.00"], ()),
    ('0" VP"', [3, 1, -1], ["3 VP", "1 VP", "-1 VP"], ("ods",)),
    (VP, [3, 1, -1], ["3 VP", "1 VP", "-1 VP"], BOTH),
    (VP, [3, 1.5, -1], ["3 VP", "1.5 VP", "-1 VP"], ()),
    ('#" each"', [3, 1, 2], ["3 each", "1 each", "2 each"], BOTH),
    ('[=1]0" card";0" cards"', [1, 2, 0], ["1 card", "2 cards", "0 cards"], BOTH),
    (ACCOUNTING, [1500, -2, 0], ["$1,500.00", "$(2.00)", "$-"], BOTH),
    ('0.0,"k"', [1500, 2000, 0], ["1.5k", "2.0k", "0.0k"], BOTH),
    ('"Yes";;"No"', [1, 0, 1], ["Yes", "No", "Yes"], BOTH),
    ("# ?/?", [0.5, 1.25, 2], ["1/2", "1 1/4", "2"], ()),
    ("# ?/?", [1, 2, 3], ["1", "2", "3"], BOTH),
]
XLSX_ONLY = [
    ("0", [2.5, 6.67, -0.2], [3, 7, 0]),
    ("0,", [1500.5, 2000, 0], ["2", "2", "0"]),
    ('0;(0);"-"', [2, -3, 0], [2, -3, 0]),
    ("m/d", [45325, 45292, 45657], ["2/3", "1/1", "12/31"]),
    ("m/d/yyyy", [45325, 45292, 45657], ["2024-02-03", "2024-01-01", "2024-12-31"]),
    ("[h]:mm", [0.0625, 1.25, 0], ["1:30", "30:00", "0:00"]),
]
NAMES = ("General", ["a", "b", "c"], ["a", "b", "c"])


def write_xlsx(path, columns):
    book = openpyxl.Workbook()
    for column, (heading, (code, values, *_)) in enumerate(columns.items(), 1):
        for row, value in enumerate([heading, *values], 1):
            book.active.cell(row, column, value).number_format = code
    book.save(path)


def ods_cell(code, value, shown):
    """With the type that LibreOffice gives it."""
    stored = f'"float" office:value="{value}"'
    if isinstance(value, str):
        stored = f'"date" office:date-value="{value}"' if code == "m/d" else '"string"'
    elif code == "0%" or code.startswith("[$"):
        stored = stored.replace("float", "percentage" if code == "0%" else "currency")
    return (
        f"<table:table-cell office:value-type={stored}><text:p>{shown}</text:p></table:table-cell>"
    )


def write_ods(path, columns):
    cells = (
        [ods_cell("", name, name), *(ods_cell(code, *c) for c in zip(values, shown, strict=True))]
        for name, (code, values, shown, *_) in columns.items()
    )
    rows = (f"<table:table-row>{''.join(r)}</table:table-row>" for r in zip(*cells, strict=True))
    spaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="S">{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


@pytest.fixture
def load(tmp_path):
    def load(suffix, columns, fields=None, imported=False):
        path = tmp_path / f"cards.{suffix}"
        (write_ods if suffix == "ods" else write_xlsx)(path, columns)
        if imported:
            import_file(path, tmp_path / "pack", SheetOptions())
            return load_pack(tmp_path / "pack")
        kinds, kind = (f"{{foe: {{fields: {{{fields}}}}}}}", "kind: foe") if fields else ("{}", "")
        sheets = f"sheets: {{main: {{file: {path.name}, {kind}}}}}"
        (tmp_path / "pack.yaml").write_text(f"format: 1\ntitle: T\nkinds: {kinds}\n{sheets}\n")
        pack = load_pack(tmp_path)
        assert not pack.blockers
        return pack

    return load


def numbered(columns):
    return {"Name": NAMES} | {f"c{index}": column for index, column in enumerate(columns)}


def values_of(pack):
    cards = [card.fields.values() for card in pack.cards.values()]
    return list(map(list, zip(*cards, strict=True)))


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("suffix", BOTH)
def test_a_column_is_its_numbers_or_else_as_shown(load, suffix, imported):
    expected = [values if suffix in files else shown for _, values, shown, files in COLUMNS]
    assert values_of(load(suffix, numbered(COLUMNS), imported=imported)) == expected


def test_a_text_field_is_always_as_shown(load):
    fields = ", ".join(f"c{index}: text" for index in range(len(COLUMNS)))
    assert values_of(load("xlsx", numbered(COLUMNS), fields)) == [column[2] for column in COLUMNS]


def test_rounded_numbers_and_dates(load):
    assert values_of(load("xlsx", numbered(XLSX_ONLY))) == [column[2] for column in XLSX_ONLY]
    days = ("m/d", ["2024-02-03"] * 3, ["2/3"] * 3)
    rounded = ("0.00 ", [2.567] * 3, ["2.57 "] * 3)
    assert values_of(load("ods", numbered([days, rounded]))) == [["2/3"] * 3, ["2.57"] * 3]


@pytest.mark.parametrize("suffix", BOTH)
def test_a_declared_field_takes_the_stored_number(load, suffix):
    columns = {
        "Name": NAMES,
        "Count": ('0" each"', [3, 1, 2], ["3 each", "1 each", "2 each"]),
        "Cost": ("[$$-409]0.00", [1, 2, 3], ["$1.00", "$2.00", "$3.00"]),
        "Gold": ('0.0,"k"', [1500, 2000, 0], ["1.5k", "2.0k", "0.0k"]),
        "Flies": ('"on";;"off"', [1, 0, 1], ["on", "off", "on"]),
    }
    pack = load(suffix, columns, "cost: number, gold: number, flies: flag")
    assert [card.count for card in pack.cards.values()] == [3, 1, 2]
    assert values_of(pack) == [[1, 2, 3], [1500, 2000, 0], [True, False, True]]


@pytest.mark.parametrize("suffix", BOTH)
def test_a_format_changes_no_id_name_or_row_of_totals(load, suffix):
    names = ["Orc", "Rat", "Total"]
    columns = {
        "Weight": ('General" kg"', [1.5, 2, 3.5], ["1.5 kg", "2 kg", "3.5 kg"]),
        "Cost": (VP, [1, 2, 3], ["1 VP", "2 VP", "3 VP"]),
        "Name": ("General", names, names),
    }
    assert list(load(suffix, columns).cards) == ["orc", "rat"]
    columns = {key.replace("Name", "Beast"): column for key, column in columns.items()}
    assert list(load(suffix, columns).cards) == ["orc", "rat"]
    ids = {"Id": ('"C"#', [1, 2, 3], ["C1", "C2", "C3"]), "Name": NAMES}
    assert list(load(suffix, ids).cards) == ["1", "2", "3"]


def test_a_note_says_what_a_number_field_leaves_out(load):
    columns = {"Name": NAMES, "Cost": (VP, [3, 1, 2]), "Gold": ("#,##0.00", [1500, -2, 0])}
    assert [finding.message for finding in load("xlsx", columns).findings] == [
        "Column 'Cost' holds whole numbers, so '3 VP' is read as 3."
    ]
