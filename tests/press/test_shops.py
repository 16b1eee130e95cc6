import csv
import io
import json
import struct
import zipfile
from functools import partial
from itertools import product

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

from tablewright import UsageError
from tablewright.api.exporting import export_pack
from tablewright.cli import main

RED, BLUE = (255, 0, 0), (0, 0, 255)
# Each is red, with a blue square in its top left corner.
MARKED = """
layouts:
  poker: &marked
    fill: "#ff0000"
    frames: [{left: 4, top: 4, width: 12, height: 12, fill: "#0000ff"}]
  wide: {<<: *marked, landscape: true}
  euro: {<<: *marked, size: [63, 88]}
  flat: {<<: *marked, size: [95.25, 82.55], cut: hex-flat}
  pointed: {<<: *marked, size: [82.55, 95.25], cut: hex}
  odd: {<<: *marked, size: [50, 50], cut: hex}
  odd_flat: {<<: *marked, size: [50, 50], cut: hex-flat}
"""
AWKWARD = '=SUM(A1) "</script>" [b]'


def pack_of(write_pack, **cards):
    return write_pack(f"{MARKED}cards: {json.dumps(cards)}")


def picture(source):
    content = source if isinstance(source, bytes) else source.read_bytes()
    return Image.open(io.BytesIO(content))


def table(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def corner(image):
    """Where the blue is."""
    left, top, *_ = image.convert("RGB").getchannel("B").point(lambda n: n > 200).getbbox()
    return (
        "top" if top < image.height / 2 else "bottom",
        "left" if left < image.width / 2 else "right",
    )


def test_a_preset_gives_each_products_pixels_or_warns(write_pack):
    names = ("poker", "euro", "flat", "pointed", "odd")
    pack = pack_of(write_pack, **{name: {"layout": name} for name in names})
    export = export_pack(pack, "png", preset="gamecrafter")
    found = {name: picture(export.output / f"{name}.png") for name in names}
    assert [image.size for image in found.values()] == [
        *[(825, 1125)] * 2,
        *[(1200, 1050)] * 2,
        (666, 666),
    ]
    for image in found.values():
        assert image.getpixel((0, 0)) == image.getpixel((image.width - 1, image.height - 1)) == RED
    # At true size, in the middle: the square is 4 mm inside a card of 63 by 88.
    box = found["euro"].getchannel("B").point(lambda n: n > 127).getbbox()
    assert box == pytest.approx((87.7, 90.1, 229.4, 231.8), abs=1.1)
    (warning,) = export.findings
    assert (warning.code, warning.subjects) == ("shop-size", ("odd",))
    assert "Hex Deck: `size: [82.55, 95.25]`" in warning.hint
    assert [row["product"] for row in table(export.output / "order.csv")] == [
        *("Poker Deck", "Euro Poker Deck", "Hex Deck", "Hex Deck", "50 x 50 mm hex")
    ]


@pytest.mark.parametrize(("front", "back"), list(product(("poker", "wide"), repeat=2)))
def test_a_back_is_turned_as_for_the_home_print(write_pack, front, back):
    """Turned over from left to right, a landscape card's top edge changes sides."""
    pack = pack_of(write_pack, a={"layout": front, "back": back})
    output = export_pack(pack, "png", preset="gamecrafter", dpi=36).output
    assert [corner(picture(output / name)) for name in ("a.png", "backs/a.png")] == {
        ("poker", "poker"): [("top", "left"), ("top", "left")],
        ("poker", "wide"): [("top", "left"), ("top", "right")],
        ("wide", "poker"): [("top", "right"), ("top", "left")],
        ("wide", "wide"): [("top", "right"), ("bottom", "left")],
    }[front, back]


def test_an_order_lists_quantities_and_shared_backs(write_pack):
    backed = {"layout": "poker", "back": "poker"}
    pack = pack_of(
        write_pack, a=backed | {"count": 3, "name": AWKWARD}, b=backed, c={"back": "wide"}, d={}
    )
    output = export_pack(pack, "png", preset="makeplayingcards", dpi=36).output
    rows = table(output / "order.csv")
    assert [(row["quantity"], row["front"], row["back"]) for row in rows] == [
        ("3", "a.png", "shared-backs/1.png"),
        ("1", "b.png", "shared-backs/1.png"),
        ("1", "c.png", "backs/c.png"),
        ("1", "d.png", ""),
    ]
    assert rows[0]["name"] == f"'{AWKWARD}"
    assert (output / "shared-backs/1.png").read_bytes() == (output / "backs/b.png").read_bytes()


def test_both_hexagons_stand_on_a_point_and_fill_their_cells_in_tabletop_simulator(write_pack):
    pack = pack_of(write_pack, a={"layout": "odd"}, b={"layout": "odd_flat"})
    export = export_pack(pack, "tts", dpi=100)
    cards = json.loads(export.files[-1].read_text())["ObjectStates"]
    assert [card["SidewaysCard"] for card in cards] == [False, True]
    for card, side in zip(cards, ("left", "right"), strict=True):
        (sheet,) = card["CustomDeck"].values()
        image = picture(export.output / sheet["FaceURL"].rpartition("/")[2])
        assert image.width / image.height == pytest.approx(3**0.5 / 2, abs=0.01)
        assert corner(image.crop((0, 0, image.width // 2, image.height // 2))) == ("top", side)


def test_each_screentop_index_leads_to_its_own_picture(write_pack):
    cards = {
        f"c{n}": {"layout": "tall", "back": "tall_back", "text": f"#{n}00000"} for n in range(5)
    }
    cards["c0"] |= {"count": 2, "name": AWKWARD}
    layouts = (
        'tall: {size: [500, 1000], fill: "{{ text }}"}, tall_back: {extends: tall, fill: "#00f"}'
    )
    pack = write_pack(f"layouts: {{{layouts}}}\ncards: {json.dumps(cards)}")
    output = export_pack(pack, "screentop", dpi=53).output
    assets = {row["asset"]: row for row in table(output / "assets.csv")}
    sheets = {name: picture(output / row["file"]) for name, row in assets.items()}
    assert len(sheets) == 2
    assert max(max(sheet.size) for sheet in sheets.values()) <= 4096

    def colour(asset, index):
        columns, rows = int(assets[asset]["columns"]), int(assets[asset]["rows"])
        row, column = divmod(int(index) - 1, columns)
        width, height = sheets[asset].size
        return sheets[asset].getpixel(
            ((column + 0.5) * width / columns, (row + 0.5) * height / rows)
        )

    rows = table(output / "cards.csv")
    assert [colour(row["front asset"], row["front index"]) for row in rows] == [
        (16 * n, 0, 0, 255) for n in range(5)
    ]
    assert {colour(row["back asset"], row["back index"]) for row in rows} == {(*BLUE, 255)}
    lines = (output / "cards-1.txt").read_text().splitlines()
    variants = [json.loads(line.rstrip(",")) for line in lines if line.startswith("  {")]
    assert [variant["name"] for variant in variants[:2]] == [AWKWARD] * 2
    assert [variant["frontAssetIndex"] for variant in variants] == [1, 1, 2, 3, 1, 2]


def test_a_playingcards_room_holds_every_copy_and_picture(write_pack):
    cards = {"a": {"layout": "wide", "back": "poker", "count": 3, "name": AWKWARD}}
    (file,) = export_pack(pack_of(write_pack, **cards, b={"layout": "odd"}), "pcio", dpi=50).files
    with zipfile.ZipFile(file) as room:
        files = {f"package://{name}": room.read(name) for name in room.namelist()}
    listed = json.loads(files["package://widgets.json"])
    widgets = {widget["id"]: widget for widget in listed}
    assert len(widgets) == len(listed)
    dealt = [widget for widget in listed if widget["type"] == "card"]
    types = [widgets[card["deck"]]["cardTypes"][card["cardType"]] for card in dealt]
    assert [each["label"] for each in types] == [AWKWARD] * 3 + ["B"]
    assert {widgets[card["parent"]]["type"] for card in dealt} == {"holder"}
    assert [widgets[dealt[0]["deck"]][key] for key in ("cardWidth", "cardHeight")] == [160, 114]
    assert [picture(files[types[0][side]]).size for side in ("face", "back")] == [(175, 125)] * 2
    assert picture(files[types[3]["face"]]).getpixel((0, 0))[3] == 0


def test_a_mat_is_left_out_of_an_order_and_lies_face_up_on_a_table(write_pack):
    mat = "layouts: {mat: {size: [400, 250]}}\ncards: {a: {}, b: {}, play_mat: {layout: mat}}"
    shop = partial(export_pack, pack := write_pack(mat), "png", preset="gamecrafter", dpi=36)
    order = shop()
    assert [path.stem for path in order.files] == ["a", "b", "order"]
    assert [finding.message[-18:] for finding in order.findings] == ["so it is left out."]
    assert shop(only="play_mat").files[0].stem == "play_mat"
    with zipfile.ZipFile(export_pack(pack, "pcio", dpi=36).files[0]) as room:
        widgets = json.loads(room.read("widgets.json"))
    assert [each["label"] for each in widgets if "label" in each] == ["Card", "Play mat"]
    assert [each["faceup"] for each in widgets if "faceup" in each] == [False, False, True]


def cmyk_profile(version=2):
    """A crude press, which prints every grey in all four inks and black in 400% of them."""

    def lut(inputs, outputs, colour_of):
        matrix = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
        grid = b"".join(bytes(colour_of(*at)) for at in product((0, 255), repeat=inputs))
        head = b"mft1\0\0\0\0" + bytes((inputs, outputs, 2, 0)) + matrix
        return head + bytes(range(256)) * inputs + grid + bytes(range(256)) * outputs

    tags = {
        b"desc": b"desc\0\0\0\0" + struct.pack(">I", 14) + b"Crude (press)\0" + bytes(82),
        b"wtpt": b"XYZ \0\0\0\0" + (white := struct.pack(">3i", 63190, 65536, 54061)),
        **dict.fromkeys((b"A2B0", b"A2B1"), lut(4, 3, lambda *inks: (255 - max(inks), 128, 128))),
        **dict.fromkeys((b"B2A0", b"B2A1"), lut(3, 4, lambda light, *_: [255 - light] * 4)),
    }
    index, body = struct.pack(">I", len(tags)), b""
    for name, content in tags.items():
        index += name + struct.pack(">II", 132 + 12 * len(tags) + len(body), len(content))
        body += content
    head = struct.pack(">I4xB3x", 128 + len(index + body), version) + b"prtrCMYKLab "
    return (head + bytes(12) + b"acsp" + bytes(28) + white).ljust(128, b"\0") + index + body


DECK = """
version: "1.2"
authors: [A (b) \\ c]
layouts:
  front:
    frames:
      - {top: 0, height: 20, fill: black}
      - {top: 15, height: 8, fill: red, opacity: 0.5, shadow: black}
      - {text: "HH <star>", top: 30, left: 3.2, height: 18, font_size: 40, bold: true}
      - {top: 50, height: 19, padding: 4, fill: "#b0d0ff", text: "**HH**", font_size: 30}
      - {text: HH, top: 70, left: 10, height: 14, font_size: 30, bold: true, color: "#808080"}
  near: {landscape: true, frames: [{text: H, left: 2, top: 20, font_size: 20, color: red}]}
  hidden: {frames: [{text: H, left: 2, top: 20}, {fill: navy}]}
  small: {size: [30, 40]}
cards:
  a: {layout: front, back: hidden, count: 2}
  b: {layout: near}
  c: {layout: small}
"""


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    (folder / "pack.yaml").write_text(f"format: 1\ntitle: Deck\n{DECK}")
    (folder / "press.icc").write_bytes(cmyk_profile())
    return export_pack(folder, "drivethrucards", profile=folder / "press.icc", dpi=100)


def inks_of(page):
    (image,) = (each.get_object() for each in page["/Resources"]["/XObject"].values())
    assert (image["/ColorSpace"], image["/DecodeParms"]["/Predictor"]) == ("/DeviceCMYK", 2)
    return Image.frombytes("CMYK", (image["/Width"], image["/Height"]), image.get_data())


def test_a_deck_for_drivethrucards_has_what_pdfx_asks_for_and_nothing_that_it_forbids(deck):
    assert [path.name for path in deck.files] == ["us-poker.pdf", "30-x-40-mm.pdf"]
    content, reader = deck.files[0].read_bytes(), PdfReader(deck.files[0], strict=True)
    assert content.startswith(b"%PDF-1.4")
    info = {key: str(value) for key, value in reader.metadata.items()}
    assert (info["/GTS_PDFXVersion"], info["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert (info["/Title"], info["/Author"], info["/Version"]) == ("Deck", "A (b) \\ c", "1.2")
    assert {"/CreationDate", "/ModDate"} <= info.keys()
    assert len(reader.trailer["/ID"]) == 2
    (intent,) = reader.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/Info"]) == ("/GTS_PDFX", "Crude (press)")
    assert intent["/DestOutputProfile"].get_data() == cmyk_profile()
    for page in reader.pages:
        assert [*page.mediabox] == [*page["/BleedBox"]] == [0, 0, 2.75 * 72, 3.75 * 72]
        assert [*page["/TrimBox"]] == [9, 9, 189, 261]
    for forbidden in (b"/SMask", b"/Group", b"/ExtGState", b"/DeviceRGB", b"/ICCBased", b"/Font"):
        assert forbidden not in content
    drawn = [[ref.idnum for ref in dict.values(p["/Resources"]["/XObject"])] for p in reader.pages]
    back, front, *_, other = drawn
    assert drawn == [back, front, back, front, [], other]


def test_black_and_grey_words_take_only_black_ink_and_nothing_takes_too_much(deck):
    inks = inks_of(PdfReader(deck.files[0]).pages[1])
    assert inks.size == (275, 375)

    def used(top, bottom):
        band = inks.crop((0, (top + 3.175) / 0.254, 275, (bottom + 3.175) / 0.254))
        return {colour: count for count, colour in band.getcolors(10**5)}

    on_white, on_blue, grey = used(29, 48), used(51, 68), used(71, 88)
    assert {colour[:3] for colour in (*on_white, *grey)} == {(0, 0, 0)}
    assert min(on_white[0, 0, 0, 255], on_blue[0, 0, 0, 255], grey[0, 0, 0, 127]) > 300
    assert 230 < max(map(sum, used(-3, 92))) / 2.55 <= 240


def test_only_words_that_show_outside_the_safe_zone_are_reported(deck):
    assert [(f.code, f.subjects) for f in deck.findings] == [
        ("shop-size", ("c",)),
        ("safe-zone", ("b",)),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no colour profile"),
        (b"", "damaged"),
        (cmyk_profile()[:400], "damaged"),
        (cmyk_profile(4), "version 4"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "not the profile of"),
    ],
    ids=["absent", "empty", "cut", "later", "screen"],
)
def test_a_profile_that_cannot_be_used_is_named(write_pack, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "press.icc").write_bytes(content)
    with pytest.raises(UsageError, match=cause):
        export_pack(write_pack("cards: {a: {}}"), "drivethrucards", profile=tmp_path / "press.icc")


def test_a_card_is_alone_on_a_page_of_its_own_size_with_its_back_after_it(printed):
    cards = {"a": {"layout": "poker", "back": "wide", "count": 2}, "b": {"layout": "odd"}}
    result = printed(
        f"{MARKED}cards: {json.dumps(cards)}", card_page="card", bleed=3, backs="duplex"
    )
    assert [len(result.placed(page)) for page in range(len(result.pages))] == [1, 1, 1, 1, 1, 0]
    for page, size in ((0, (69.5, 94.9)), (1, (69.5, 94.9)), (4, (56, 56))):
        assert result.paper(page) == pytest.approx(size, abs=0.01)
        assert result.cards(page)[0][0] == pytest.approx((0, 0, *size), abs=0.01)
        assert result.pages[page].trimbox.left * 25.4 / 72 == pytest.approx(3, abs=0.01)
        assert b"S" not in [step for _, step in result.pages[page].get_contents().operations]


@pytest.mark.parametrize(
    ("size", "paper", "card"),
    [("4x6in", (101.6, 152.4), (63.5, 88.9)), ("100 x 80", (100, 80), (88.9, 63.5))],
)
def test_a_card_is_in_the_middle_of_any_page_and_turned_only_to_fit(printed, size, paper, card):
    result = printed("cards: {a: {}}", card_page=size)
    assert result.paper() == pytest.approx(paper, abs=0.01)
    margins = [(whole - side) / 2 for whole, side in zip(paper, card, strict=True)]
    assert result.cards()[0][0] == pytest.approx((*margins, *card), abs=0.01)
    assert len(result.marks()) == 8


@pytest.mark.parametrize(
    "call",
    [
        "print --card-page 60x60",
        "print --card-page huge",
        "print --card-page card --backs fold",
        "export --to drivethrucards",
        "export --to png --profile a.icc",
    ],
)
def test_a_wrong_option_is_a_wrong_call(write_pack, call):
    assert main([*call.split(), str(write_pack("cards: {a: {}}"))]) == 2
