import pytest

from tablewright.program.types import FLAG, NUMBER, TEXT, Choice

ITEM = """
kinds:
  item:
    fields:
      cost: {type: number, max: 5}
      slot: {type: choice, of: [weapon, shield], optional: true}
      rare: {type: flag, optional: true}
"""


@pytest.fixture
def sheet(load):
    def load_sheet(text, options="", yaml="", files=None):
        body = f"{yaml}\nsheets:\n  main: {{file: cards.csv, {options}}}\n"
        return load(body, {"cards.csv": text, **(files or {})})

    return load_sheet


def faults(pack):
    return [(f.code, f.where.line, f.where.column) for f in pack.findings if f.severity != "note"]


@pytest.mark.parametrize(
    "heading",
    ["Qty", "count", "QUANTITY", "Duplication", "card-count", "copies", "Anzahl", "Quantité",
     "Cantidad", "Nombre", "Aantal", "Ilość", "Количество", "Qty (per box)", "# of copies"],
)  # fmt: skip
def test_copies_are_found_under_their_usual_headings(sheet, heading):
    pack = sheet(f"Name,{heading}\nAxe,3\nBow,\nCap,0\nNet,x2\n")
    assert [card.count for card in pack.cards.values()] == [3, 1, 0, 2]
    assert faults(pack) == []
    assert heading == "count" or heading in pack.findings[0].message


@pytest.mark.parametrize("heading", ["nbCartes", "jewel_count", "Amount", "Number"])
def test_other_numbers_are_not_copies_unless_chosen(sheet, heading):
    text = f"Name,{heading}\nAxe,3\n"
    assert sheet(text).cards["axe"].count == 1
    assert sheet(text, f"columns: {{{heading}: count}}").cards["axe"].count == 3


def test_the_row_of_headings_may_be_named(sheet):
    pack = sheet("Name,Qty\nDraft,1\nName,Qty\nAxe,3\n", "header: 3")
    assert {id_: card.count for id_, card in pack.cards.items()} == {"axe": 3}


def test_nombre_is_a_name_in_spanish(sheet):
    card = sheet("Nombre,Cantidad\nDragón,2\n").cards["dragon"]
    assert (card.name, card.count) == ("Dragón", 2)


def test_a_count_that_is_no_number_is_named(sheet):
    pack = sheet("Name,Qty\nAxe,2\nBow,lots\n")
    assert (pack.cards["bow"].count, faults(pack)) == (1, [("sheet", 3, 2)])


def test_every_row_gets_an_id_of_its_own(sheet):
    names = ["Axe", "Axe", "Axe 2", " ", "?", "DIFF--", "DIFF++", "-1", "1", "Меч", "No", "तलवार"]
    pack = sheet("Name,Cost\n" + "".join(f"{name},1\n" for name in names))
    assert list(pack.cards) == [
        *("axe", "axe_2_2", "axe_2", "main_1", "main_2", "diff_minus_minus", "diff_plus_plus"),
        *("minus_1", "1", "меч", "no", "तलवार"),
    ]
    assert pack.cards["no"].name == "No"
    assert faults(pack) == []


def test_a_card_with_no_name_is_called_after_its_picture(sheet):
    assert list(sheet("name,art\n ,a\\rat.svg\n ,a\\rat.svg\n").cards) == ["rat", "rat_2"]


def test_cards_of_text_alone_are_given_no_name(sheet):
    (card,) = sheet("Text\nWho went first?\n").cards.values()
    assert (card.id, card.name) == ("who_went_first", "")


def test_a_repeated_id_is_kept_apart_and_named(sheet):
    pack = sheet("id,name\nA1,Axe\nA1,Bow\n")
    assert (list(pack.cards), faults(pack)) == (["A1", "A1_2"], [("sheet", 3, 1)])


def test_a_kind_is_inferred_that_loses_nothing(sheet):
    pack = sheet(
        "Name,Cost,Power,Rare,Slot,Bonus,Serial\n"
        "Axe,2.0,1,TRUE,hand,+1,007\nBow,−1,X,no,hand,+2,008\nCap,,2,,head,,\nHat,0,3,yes,head,,\n"
    )
    bow = pack.cards["bow"]
    types = [field.type for field in bow.kind.fields.values()]
    assert types == [NUMBER, TEXT, FLAG, Choice(("hand", "head")), TEXT, TEXT]
    assert list(bow.fields.values()) == [-1, "X", False, "hand", "+2", "008"]
    assert faults(pack) == []


def test_any_heading_can_be_a_field(sheet):
    headings = ["Back", "Kind", "Owner", "2nd", "#", "Or", "Not", "Cost", "Cost", "Art", "बल", "If"]
    pack = sheet(f"Name,{','.join(headings)}\nAxe{',word' * len(headings)}\n")
    assert [field.name for field in pack.cards["axe"].kind.fields.values()] == headings
    assert faults(pack) == []


def test_columns_fill_a_declared_kind(sheet):
    pack = sheet(
        "Code,Name,N,Price,Slot,Rare,Notes\nW1,Axe,2,3,Weapon,x,redo\n",
        "kind: item, id: Code, columns: {N: count, Price: cost}, ignore: [Notes]",
        ITEM,
    )
    axe = pack.cards["W1"]
    assert (axe.count, dict(axe.fields)) == (2, {"cost": 3, "slot": "weapon", "rare": True})
    assert pack.findings == ()


def test_faults_point_at_their_cells(sheet):
    pack = sheet("name,cost,slott\nAxe,1,shield\nBow,9,\nCap,X,\n", "kind: item", ITEM)
    assert sorted(faults(pack)) == [("schema", 3, 2), ("schema", 4, 2), ("sheet", 1, 3)]
    assert {finding.where.path.name for finding in pack.findings} == {"cards.csv"}
    assert "Did you mean 'slot'?" in [finding.hint for finding in pack.findings]


def test_a_column_that_is_not_there_is_named_in_the_yaml(sheet):
    (finding,) = sheet("Name,Code\nAxe,1\n", "id: Cdoe").findings
    assert (finding.where.path.name, finding.hint) == ("pack.yaml", "Did you mean 'Code'?")


def test_a_kind_column_gives_each_row_its_kind(sheet):
    pack = sheet("name,kind,cost,hp\nAxe,item,2,\nRat,foe,,3.0\n", "", ITEM + FOE)
    assert [(card.kind.id, dict(card.fields)) for card in pack.cards.values()] == [
        ("item", {"cost": 2}),
        ("foe", {"hp": 3}),
    ]
    assert faults(pack) == []


FOE = """\
  foe:
    fields:
      hp: number
"""


def test_art_is_found_as_another_computer_named_it(sheet, tmp_path):
    (tmp_path / "outside.svg").write_text("<svg/>")
    pack = sheet(
        "name,image\nAxe,Pics\\AXE.svg\nBow,C:\\Users\\me\\bow.svg\nCap,../outside.svg\n",
        files={"pics/axe.svg": "<svg/>", "art/bow.svg": "<svg/>"},
    )
    assert [card.art for card in pack.cards.values()] == ["pics/axe.svg", "art/bow.svg", None]
    assert faults(pack) == [("sheet", 4, 2)]


def test_text_is_kept_but_for_card_programs_escapes(sheet):
    pack = sheet("name,text,tags\nAxe,<b>Say</b> \\qhi\\q\\n**go** 🗡 @[x],a; b\n")
    assert pack.cards["axe"].text == '<b>Say</b> "hi"\n**go** 🗡 @[x]'
    assert pack.cards["axe"].tags == ("a", "b")


def test_a_sheet_may_name_its_encoding(sheet):
    saved = "name,text\nPot,£2\n".encode("cp850")
    pack = sheet(saved, "encoding: cp850")
    assert (pack.cards["pot"].text, pack.findings) == ("£2", ())
    (finding,) = sheet(saved, "encoding: dos").findings
    assert (finding.code, finding.where.path.suffix) == ("sheet", ".yaml")
    assert "no encoding called 'dos'" in finding.message
