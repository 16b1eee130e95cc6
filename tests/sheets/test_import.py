import random
from textwrap import dedent

import pytest
import yaml

from tablewright.cli.app import main
from tablewright.pack.loader import load_pack

FIRST = (
    "Name,Qty,Cost,Slot,Text\nAxe,2,3,hand,Cut.\nBow,,1,hand,Shoot.\nCap,1,0,head,\nHat,1,2,head,\n"
)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


class Desk:
    """A spreadsheet, and the pack that it is imported into."""

    def __init__(self, folder, capsys):
        self.folder, self.pack, self._capsys = folder, folder / "pack", capsys

    def run(self, text, *options, name="items.csv", status=0):
        (self.folder / name).write_text(text, encoding="utf-8")
        assert main(["import", str(self.folder / name), "-o", str(self.pack), *options]) == status
        return "".join(self._capsys.readouterr())

    @property
    def yaml(self):
        return (self.pack / "items.yaml").read_text(encoding="utf-8")

    def edit(self, old, new):
        assert old in self.yaml
        (self.pack / "items.yaml").write_text(self.yaml.replace(old, new, 1), encoding="utf-8")

    @property
    def cards(self):
        pack = load_pack(self.pack)
        assert pack.findings == ()
        return pack.cards

    @property
    def files(self):
        return {path: path.read_bytes() for path in self.pack.rglob("*") if path.is_file()}


@pytest.fixture
def desk(tmp_path, capsys):
    return Desk(tmp_path, capsys)


def test_a_new_pack_reads_as_if_written_by_hand(desk):
    said = desk.run('Name,Qty,Hit Points,Text\nOld Rat,2,3,"Ambush: bite.\nThen flee."\nBat,,,\n')
    assert "2 cards, 3 copies by column 'Qty'" in said
    assert desk.yaml == dedent("""\
        # yaml-language-server: $schema=./.tablewright/schema.json

        kinds:
          items:
            name: ""
            fields:
              hit_points:
                type: number
                name: Hit Points
                optional: true

        cards:
          old_rat:
            kind: items
            name: Old Rat
            count: 2
            hit_points: 3
            text: |-
              Ambush: bite.
              Then flee.

          bat:
            kind: items
            name: Bat
        """)
    assert "hit_points" in (desk.pack / ".tablewright/schema.json").read_text(encoding="utf-8")
    assert main(["check", str(desk.pack), "--strict", "--quick"]) == 0


def test_importing_again_changes_nothing(desk):
    desk.run(FIRST)
    before = desk.files
    assert "Nothing to change" in desk.run(FIRST)
    assert desk.files == before


def test_a_dry_run_shows_the_changes_and_writes_nothing(desk):
    assert "+ card axe" in desk.run(FIRST, "--dry-run")
    assert not desk.pack.exists()
    desk.run(FIRST)
    before = desk.files
    said = desk.run(
        FIRST.replace("Axe,2,3", "Axe,2,4").replace("Hat", "Net"), "--dry-run", "--prune"
    )
    for line in ("~ card axe", "cost: 3 -> 4", "+ card net", "- card hat"):
        assert line in said
    assert desk.files == before


def test_comments_and_hand_edits_outlive_an_import(desk):
    desk.run(FIRST)
    desk.edit("    cost: 3\n", "    # Too dear?\n    cost: 3  # was 5\n    flavor: Sharp.\n")
    desk.edit("text: Shoot.", "text: Shoot twice.")
    before = desk.yaml
    said = desk.run(FIRST.replace("Axe,2,3", "Axe,2,4"))
    assert desk.yaml == before.replace("cost: 3", "cost: 4")
    assert "text: Shoot twice. (the spreadsheet still has Shoot.)" in said
    assert "(replaces your edit)" in desk.run(FIRST.replace("Shoot.", "Aim."))
    assert desk.cards["bow"].text == "Aim."


def test_only_prune_removes_and_only_what_was_imported(desk):
    desk.run(FIRST)
    desk.edit("cards:\n", "cards:\n  mine:\n    name: Mine\n\n")
    smaller = "Name,Qty,Slot,Text\nAxe,2,hand,Cut.\nNet,1,hand,\n"
    assert "--prune" in desk.run(smaller)
    assert list(desk.cards) == ["mine", "axe", "bow", "cap", "hat", "net"]
    assert desk.cards["axe"].fields["cost"] == 3
    desk.run(smaller, "--prune")
    assert list(desk.cards) == ["mine", "axe", "net"]
    assert "cost" not in desk.yaml


@pytest.mark.parametrize("seed", range(4))
def test_after_any_run_of_imports_the_pack_says_what_the_sheet_does(desk, seed):
    chance = random.Random(seed)
    pools = (["1", "2"], ["red", "blue"], ["X", "a: b", "two\nlines", "#1", "3", ""])
    for prune in (False, False, False, True):
        columns = {h: chance.choice(pools) for h in chance.sample(["p", "q", "r", "flavor"], 3)}
        rows = {
            name: {heading: chance.choice(pool) for heading, pool in columns.items()}
            for name in chance.sample("abcdef", 4)
        }
        lines = [["name", *columns], *([name, *row.values()] for name, row in rows.items())]
        text = "".join(",".join(f'"{cell}"' for cell in line) + "\n" for line in lines)
        desk.run(text, *["--prune"] * prune)
        cards = desk.cards
        for name, row in rows.items():
            assert {key: str(cards[name].source.get(key, "")) for key in row} == row
    assert cards.keys() == rows.keys()


def test_the_inferred_kind_widens_to_fit_new_cells(desk):
    desk.run(FIRST)
    desk.run(FIRST.replace("Text", "Text,Range") + "Net,1,X,belt,,2\nPin,1,1,,,\n")
    assert dict(desk.cards["net"].fields) == {"cost": "X", "slot": "belt", "range": 2}


def test_a_card_is_updated_in_the_file_that_it_was_moved_to(desk):
    desk.run(FIRST)
    (desk.pack / "more").mkdir()
    moved = (desk.pack / "items.yaml").rename(desk.pack / "more/gear.yaml")
    desk.run(FIRST.replace("Cut.", "Chop.") + "Net,1,1,hand,\n", name="items (1).csv")
    assert sorted(path.name for path in desk.pack.rglob("*.yaml")) == [moved.name, "pack.yaml"]
    assert (desk.cards["axe"].text, len(desk.cards)) == ("Chop.", 5)


def test_an_id_column_carries_a_card_through_a_change_of_name(desk):
    desk.run("Key,Label,N,Qty\nk1,Axe,3,9\n", "--id", "Key", "--name", "B", "--count", "N")
    desk.run("Key,Label,N,Qty\nk1,Big Axe,4,9\n")
    assert [(c.id, c.name, c.count) for c in desk.cards.values()] == [("k1", "Big Axe", 4)]


def test_a_guess_can_be_turned_off(desk):
    desk.run("Name,Count\nGold,50\n", "--count", "none")
    assert (desk.cards["gold"].count, dict(desk.cards["gold"].fields)) == (1, {"card_count": 50})


def test_a_column_is_left_out_for_as_long_as_it_is_there(desk):
    sheet = "Name,Cost,Notes\nGold,5,too cheap?\n"
    desk.run(sheet, "--ignore", "notes")
    desk.run(sheet)
    assert dict(desk.cards["gold"].fields) == {"cost": 5}
    desk.run("Name,Cost\nGold,6\n")
    assert "has no column 'Nots'" in desk.run(sheet, "--ignore", "Nots", status=2)
    desk.run(sheet, "--ignore", "C")
    desk.run(sheet, "--ignore", "none")
    assert dict(desk.cards["gold"].fields) == {"cost": 5, "notes": "too cheap?"}


def test_two_spreadsheets_with_the_same_ids_stay_apart(desk):
    for _ in range(2):
        desk.run("id,name,cost\n1,Axe,1\n2,Bow,2\n", "--prune")
        desk.run("id,name,hp\n1,Rat,1\n", "--prune", name="foes.csv")
    assert {c.id: c.name for c in desk.cards.values()} == {"1": "Axe", "2": "Bow", "foes_1": "Rat"}


def test_a_look_alike_sheet_is_set_apart_by_its_kind(desk):
    desk.run("Name,Cost\nAxe,1\n")
    assert "newer copy" in desk.run("Name,Cost\nAxe,2\n", "--dry-run", name="blue.csv")
    desk.run("Name,Cost\nAxe,2\n", "--kind", "blue", name="blue.csv")
    assert {c.id: c.fields["cost"] for c in desk.cards.values()} == {"axe": 1, "blue_axe": 2}


def test_without_the_record_cards_are_still_updated_by_id(desk):
    desk.run(FIRST)
    before = desk.yaml
    (desk.pack / "imports.lock").unlink()
    desk.run(FIRST.replace("Cut.", "Chop."))
    assert desk.yaml == before.replace("Cut.", "Chop.")


def test_an_authors_kind_gains_fields_but_keeps_its_rules(desk, write_pack):
    write_pack("kinds:\n  item:\n    fields:\n      cost: {type: number, max: 2}\n")
    said = desk.run(FIRST, "--kind", "item", status=1)
    (fault,) = load_pack(desk.pack).findings
    assert (fault.code, fault.where.path.name) == ("schema", "items.yaml")
    assert fault.message in " ".join(said.split())
    assert "slot:" in (desk.pack / "pack.yaml").read_text(encoding="utf-8")


def test_art_is_brought_along_and_absent_art_waits_in_a_comment(desk):
    sheet = "Name,Image\nAxe,pics\\axe.svg\nBow,pics/bow.svg\n"
    (desk.folder / "pics").mkdir()
    (desk.folder / "pics/axe.svg").write_text(SVG)
    assert "1 picture was not found (pics/bow.svg)" in desk.run(sheet)
    assert [card.art for card in desk.cards.values()] == ["art/axe.svg", None]
    assert "    # art: pics/bow.svg\n" in desk.yaml
    (desk.folder / "pics/bow.svg").write_text(SVG)
    desk.run(sheet)
    assert (desk.pack / desk.cards["bow"].art).read_text() == SVG
    assert "# art" not in desk.yaml


def test_an_authors_picture_is_not_overwritten(desk, write_pack):
    write_pack(files={"art/axe.svg": "mine"})
    (desk.folder / "axe.svg").write_text(SVG)
    for _ in range(2):
        desk.run("Name,Image\nAxe,axe.svg\n")
    assert desk.cards["axe"].art == "art/axe_2.svg"
    assert (desk.pack / "art/axe.svg").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "options", "status", "said"),
    [
        ("Name,Cost\n", [], 1, "no cards"),
        (FIRST, ["--count", "Qtys"], 2, "Did you mean 'Qty'?"),
        (FIRST, ["--kind", "my kind"], 2, "my_kind"),
        (FIRST, ["--kind", "card"], 2, "card_card"),
        (FIRST, ["--sheet", "Two"], 1, "no sheet"),
    ],
)
def test_a_refused_import_writes_nothing(desk, text, options, status, said):
    assert said in desk.run(text, *options, status=status)
    assert not desk.pack.exists()


@pytest.mark.parametrize("files", [{"items.yaml": "cards: [\n"}, {"imports.lock": "<<<<<<<"}])
def test_a_pack_that_cannot_be_read_is_left_alone(desk, write_pack, files):
    write_pack(files=files)
    before = desk.files
    assert next(iter(files)) in desk.run(FIRST, status=1)
    assert desk.files == before


def test_other_designers_files_give_their_cards(outside_samples, tmp_path):
    inputs = outside_samples / "inputs"
    expected = yaml.safe_load((inputs / "expected.yaml").read_text(encoding="utf-8"))
    for path in (inputs / "cards").iterdir():
        wanted = expected[f"cards/{path.name}"]
        assert main(["import", str(path), "-o", str(tmp_path / path.stem)]) == 0
        for pack in (load_pack(tmp_path / path.stem), load_pack(path)):
            copies = sum(card.count for card in pack.cards.values())
            assert (len(pack.cards), copies) == (wanted["rows"], wanted["copies"])
            assert not [finding for finding in pack.findings if finding.severity == "error"]


def test_a_named_encoding_is_used_remembered_and_harmless_to_unicode(tmp_path, capsys):
    sheet, pack = tmp_path / "items.csv", tmp_path / "pack"
    for saved_as, options in [("cp850", ["--encoding", "cp850"]), ("cp850", []), ("utf-8", [])]:
        sheet.write_bytes("Name,Text\nPot,£2\n".encode(saved_as))
        assert main(["import", str(sheet), "-o", str(pack), *options]) == 0
        assert "not in UTF-8" not in "".join(capsys.readouterr())
        assert "text: £2\n" in (pack / "items.yaml").read_text(encoding="utf-8")


def test_an_unknown_encoding_is_refused(desk):
    assert "no encoding called 'ansi'" in desk.run(FIRST, "--encoding", "ansi", status=2)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tale.twee", ":: Start\nIt costs £2.\n"),
        (
            "vale.tmx",
            '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">'
            '<properties><property name="name" value="£2"/></properties>'
            '<layer width="1" height="1"><data encoding="csv">1</data></layer></map>',
        ),
    ],
)
def test_stories_and_maps_take_an_encoding_too(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode("cp850"))
    pack = tmp_path / "pack"
    assert main(["import", str(tmp_path / name), "-o", str(pack), "--encoding", "cp850"]) == 0
    assert "£2" in (pack / name).with_suffix(".yaml").read_text(encoding="utf-8")
