import csv
import hashlib
import io
import json

import pytest
from PIL import Image

from tablewright import InputError, UsageError, load
from tablewright.api.exporting import export_pack
from tablewright.cli import main

COLOURED = """
kinds:
  chip: {layout: chip, fields: {paint: {type: text}, reverse: {type: text, optional: true}}}
layouts:
  chip: {fill: "{{ paint }}"}
  wide: {extends: chip, landscape: true}
  coin: {extends: chip, size: [25.4, 25.4], cut: round}
  back: {fill: "{{ reverse }}"}
"""


def chips(**cards):
    written = {key: {"kind": "chip", "paint": "#ff0000"} | card for key, card in cards.items()}
    return f"{COLOURED}cards: {json.dumps(written)}\n"


def pictures(export):
    return {
        p.relative_to(export.output).as_posix(): Image.open(io.BytesIO(p.read_bytes()))
        for p in export.files
        if p.name != "order.csv"
    }


@pytest.mark.parametrize(
    ("options", "size", "dpi"),
    [
        ({}, (750, 1050), 300),
        ({"dpi": 100, "bleed": 2.54}, (270, 370), 100),
        ({"preset": "gamecrafter"}, (825, 1125), 300),
        ({"preset": "makeplayingcards"}, (822, 1122), 300),
    ],
)
def test_pngs_are_named_by_id_with_their_size_and_dpi(write_pack, options, size, dpi):
    pack = write_pack(chips(a={"back": "back", "reverse": "#0000ff"}, b={"layout": "wide"}))
    found = pictures(export_pack(pack, "png", **options))
    assert {name: image.size for name, image in found.items()} == {
        "a.png": size,
        "backs/a.png": size,
        "b.png": size if "preset" in options else size[::-1],
    }
    assert all(image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.01) for image in found.values())
    assert found["a.png"].convert("RGB").getcolors() == [(size[0] * size[1], (255, 0, 0))]


def test_a_token_is_clear_outside_its_cut_and_names_suit_every_disk(write_pack):
    pack = write_pack(chips(con={"layout": "coin"}, Ash={}, ash={}))
    found = pictures(export_pack(pack, "png", dpi=50))
    assert list(found) == ["con~.png", "Ash.png", "ash~.png"]
    assert [found["con~.png"].getpixel(at)[3] for at in ((2, 2), (25, 25))] == [0, 255]


def test_each_tabletop_card_id_leads_to_its_own_front_and_back(write_pack):
    cards = {
        f"c{n}": {"paint": f"#{n:02x}0000", "back": "back", "reverse": f"#0000{n:02x}"}
        for n in range(71)
    }
    pack = write_pack(chips(**cards) + "decks: {pair: {cards: {c0: 2, c70: 1}, name: Pair}}")
    export = export_pack(pack, "tts", dpi=36, base_url="https://example.com/my game")
    *sheets, saved = export.files
    assert all(p.stem == hashlib.sha256(p.read_bytes()).hexdigest()[:20] for p in sheets)
    pair, rest = json.loads(saved.read_text())["ObjectStates"]
    assert (pair["Name"], pair["Nickname"], pair["DeckIDs"]) == (
        "DeckCustom",
        "Pair",
        [100, 100, 200],
    )
    assert rest["DeckIDs"] == [card["CardID"] for card in rest["ContainedObjects"]]
    assert rest["DeckIDs"] == list(range(101, 170))
    images = {
        f"https://example.com/my%20game/{p.name}": Image.open(io.BytesIO(p.read_bytes()))
        for p in sheets
    }
    assert images[pair["CustomDeck"]["1"]["FaceURL"]].size == (10 * 90, 7 * 126)
    for pile in (pair, rest):
        for card in pile["ContainedObjects"]:
            key, slot = divmod(card["CardID"], 100)
            sheet, level = pile["CustomDeck"][str(key)], int(card["GMNotes"][1:])
            row, column = divmod(slot, sheet["NumWidth"])
            corner = (column * 90, row * 126)
            assert sheet["BackIsHidden"]
            assert images[sheet["FaceURL"]].getpixel(corner) == (level, 0, 0)
            on_back = corner if sheet["UniqueBack"] else (0, 0)
            assert images[sheet["BackURL"]].getpixel(on_back) == (0, 0, level)


def test_a_lone_card_is_no_deck_gets_a_back_and_stays_within_the_games_limit(write_pack):
    export = export_pack(write_pack(chips(a={"layout": "wide"})), "tts", dpi=600)
    (card,) = json.loads(export.files[-1].read_text())["ObjectStates"]
    assert (card["Name"], card["CardID"], card["SidewaysCard"]) == ("Card", 100, True)
    for key, file, height in zip(("FaceURL", "BackURL"), export.files, (4096, 2048), strict=False):
        assert card["CustomDeck"]["1"][key] == file.as_uri()
        with Image.open(file) as image:
            assert image.width < image.height == height


AWKWARD = ["=1+1", "+2 speed", "-x", "@home", "'=quoted", "'tis", 'say "hi"; =A1', "Élan 炎", "007"]


def test_csv_cells_cannot_be_formulas_and_import_gives_the_same_cards(write_pack, tmp_path):
    cards = {
        f"c{n}": {"kind": "k", "name": words, "text": f"{words}\n\nmore", "note": words}
        | {"count": n, "cost": n - 3, "tags": ["a", "b"], "art": "pictures/a.svg"}
        for n, words in enumerate(AWKWARD)
    }
    kinds = "kinds: {k: {fields: {note: {type: text}, cost: {type: number, min: -9}}}}"
    svg = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    folder = write_pack(f"{kinds}\ncards: {json.dumps(cards)}", {"pictures/a.svg": svg})
    table, _ = export_pack(folder, "csv").files
    cells = [c for row in csv.reader(io.StringIO(table.read_text("utf-8-sig"))) for c in row]
    assert {cell for cell in cells if cell.startswith(tuple("=+-@"))} == {"-1", "-2", "-3"}
    assert main(["import", str(table), "-o", str(tmp_path / "again")]) == 0

    def plain(pack):
        return [
            (c.id, c.name, c.text, c.count, c.tags, dict(c.fields)) for c in pack.cards.values()
        ]

    assert plain(load(tmp_path / "again")) == plain(load(folder))
    assert export_pack(tmp_path / "again", "csv").files[0].read_bytes() == table.read_bytes()


def test_export_never_replaces_the_spreadsheet_that_a_pack_is_made_from(write_pack):
    folder = write_pack("sheets: {main: {file: cards.csv}}", {"cards.csv": "Name\nAsh\n"})
    with pytest.raises(UsageError, match="made from"):
        export_pack(folder, "csv", folder)
    assert (folder / "cards.csv").read_text() == "Name\nAsh\n"


def test_json_has_cards_as_they_print_and_definitions_as_written(write_pack, capsys):
    folder = write_pack(chips(a={"count": 2}, b={"like": "a"}) + "decks: {all: {cards: [b]}}")
    assert main(["export", str(folder), "--to", "json"]) == 0
    assert "pack.json" in capsys.readouterr().out
    document = json.loads((folder / "build" / "json" / "pack.json").read_text())
    card = document["cards"][1]
    assert (card["id"], card["count"], card["fields"]) == ("b", 2, {"paint": "#ff0000"})
    assert document["decks"] == [{"id": "all", "name": "All", "cards": {"b": 2}}]
    assert document["definitions"]["cards"]["b"]["paint"] == "#ff0000"


def test_broken_art_leaves_earlier_pictures_whole(write_pack):
    (picture,) = export_pack(write_pack("cards: {a: {}}"), "png", dpi=40).files
    before = picture.read_bytes()
    with pytest.raises(InputError, match="damaged"):
        export_pack(write_pack("cards: {a: {art: a.png}}", {"a.png": b"?"}), "png", dpi=40)
    assert picture.read_bytes() == before


@pytest.mark.parametrize(
    "options",
    [
        "--to gif",
        "--to csv --dpi 300",
        "--to png --dpi 0",
        "--to png --bleed nan",
        "--to png --preset gamecrafter --bleed 1",
        "--to tts --base-url example.com",
    ],
)
def test_a_wrong_option_is_a_wrong_call(write_pack, options):
    assert main(["export", str(write_pack("cards: {a: {}}")), *options.split()]) == 2
