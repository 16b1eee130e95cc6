import math
import random

import pytest
from pypdf.generic import ContentStream
from shapely import Polygon

import tablewright
from tablewright.api.printing import print_pack
from tablewright.press.box.dieline import tuck_box

RED, BLUE = (255, 0, 0), (0, 0, 255)


def folded(flat, name, point):
    """Where a point of a panel goes when it, and each that it hangs from, is folded down."""
    x, y, z = *point, 0
    while (panel := flat.panels[name]).hinged_on:
        start, end = (complex(*corner) for corner in panel.corners[:2])
        out = (end - start) / abs(end - start) * 1j
        if ((complex(*panel.corners[2]) - start) / out).real < 0:
            out = -out
        reach = ((complex(x, y) - start) / out).real
        moved = complex(x, y) - (reach + z) * out
        x, y, z, name = moved.real, moved.imag, reach, panel.hinged_on
    left, top = (min(side) for side in zip(*flat.panels["back"].corners, strict=True))
    return x - left, y - top, z


def sizes():
    chance = random.Random(1)
    yield from [(65, 90.4, 6), (6.5, 6.5, 6), (20, 20, 300)]
    for _ in range(30):
        yield chance.uniform(7, 130), chance.uniform(7, 180), chance.uniform(6, 120)


def test_the_dieline_folds_into_a_closed_box():
    for size in sizes():
        flat, (width, height, depth) = tuck_box(*size), size
        # The axis that each lies across, and where. Walls cover their side; flaps lie within one.
        walls = {"back": (2, 0), "front": (2, depth), "spine": (0, width), "edge": (0, 0)}
        walls |= {"lid": (1, 0), "base": (1, height)}
        flaps = {"glue": walls["edge"], "lid_tuck": walls["front"], "base_tuck": walls["front"]}
        flaps |= {f"{a}_{b}": walls[a] for a in ("lid", "base") for b in ("spine", "edge")}
        assert flat.panels.keys() == walls.keys() | flaps.keys()
        lying = {}
        for name, (axis, at) in (walls | flaps).items():
            corners = [folded(flat, name, corner) for corner in flat.panels[name].corners]
            assert [corner[axis] for corner in corners] == pytest.approx([at] * len(corners))
            assert all(-1e-6 < c[i] < size[i] + 1e-6 for c in corners for i in range(3)), name
            lying[name] = Polygon([corner[:axis] + corner[axis + 1 :] for corner in corners])
            if name in walls:
                assert lying[name].area == pytest.approx(math.prod(size) / size[axis])
        for one, other in (("lid_spine", "lid_edge"), ("lid_tuck", "base_tuck")):
            assert not lying[one].intersects(lying[other])
        # Laid flat, no two share any paper, and the one cut frees all but the thumb's notch.
        paper, cut = sum(shape.area for shape in lying.values()), Polygon(flat.outline)
        assert cut.is_valid
        assert 0 < paper - cut.area < 102
        assert cut.bounds == pytest.approx((0, 0, *flat.size), abs=0.01)


BOXED = """
layouts: {red: {fill: "#ff0000", frames: []}, token: {size: [20, 20], frames: []}}
cards: {a: {count: %d, layout: red}, b: {count: 5, layout: token}}
boxes: {game: {card_thickness: 0.4, color: "#0000ff", front: "card:a", text: Fun}}
"""


def test_a_box_is_printed_at_the_size_of_its_cards(write_pack, publish):
    pdf = publish(write_pack(BOXED % 40), only="box")["box"]
    [page] = pdf.pages
    assert "For 40 cards of 63.5 × 88.9 mm. Inside, it is 65 × 90.4 × 17.5 mm." in page
    assert pdf.extent(1, RED) == pytest.approx((65, 90.4), abs=1.5)
    assert pdf.extent(1, BLUE) == pytest.approx((12 + 130 + 35 + 3, 90.4 + 35 + 36 + 3), abs=2.5)


def test_a_dark_boxs_icons_are_as_pale_as_its_words(write_pack, publish):
    pack = BOXED.replace("Fun", "'<heart>'").replace("front:", "deck: d, front:") % 1
    pdf = publish(write_pack(pack + "decks: {d: {name: Pile, cards: [a]}}"), only="box")["box"]
    (drawing,) = pdf.reader.pages[0]["/Resources"]["/XObject"].values()
    steps = ContentStream(drawing.get_object(), pdf.reader).operations
    fills = [round(sum(levels), 1) for levels, step in steps if step == b"scn"]
    # The only dark ink on the box itself is the word on its white flap.
    assert fills.count(0.3) == 1
    assert "Pile" not in pdf.text


def test_a_box_too_large_for_the_paper_is_tiled(write_pack, publish):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    drawing += '<rect width="9" height="9" fill="red"/></svg>'
    folder = write_pack(BOXED.replace("card:a", "red.svg") % 150, {"red.svg": drawing})
    pdf = publish(folder, only="box")["box"]
    pages = pdf.pages
    assert any(pdf.extent(page + 1, RED) for page in range(1, len(pages)))
    assert "scale of 1 to" in pages[0]
    assert f"sheet {len(pages) - 1} of {len(pages) - 1}" in pages[-1]


def test_a_boxs_faults_are_found(load):
    pack = load("cards: {a: {}}\nboxes:\n  a: {deck: none}\n  b: {color: rde}\n  c: {front: x.png}")
    found = [(each.where.line, each.code) for each in tablewright.check(pack, quick=True)]
    assert found == [(5, "unknown-reference"), (6, "schema"), (7, "missing-asset")]


MAT = """
cards: {a: {name: Ash}, mat: {layout: mat, count: %d}}
layouts:
  mat:
    size: [600, 350]
    fill: "#0000ff"
    frames: [{left: 500, top: 250, width: 80, height: 50, fill: "#ff0000"}]
"""


def test_a_mat_is_tiled_at_true_size_beside_the_cards(write_pack, publish):
    pdfs = publish(write_pack(MAT % 1), bleed=3)
    mat = pdfs["mats"]
    assert "Ash" in pdfs["cards"].text
    assert "Mat, sheet 6 of 6" in mat.pages[6]
    # Three sheets across and two down, each reaching 10 mm under the next.
    assert mat.extent(2, BLUE) == pytest.approx((590 / 3 + 10, 340 / 2 + 10), abs=1.5)
    assert mat.extent(7, RED) == pytest.approx((80, 50), abs=1.5)
    assert mat.extent(2, RED) is None


def test_a_record_counts_mats_as_cards(write_pack):
    print_pack(write_pack(MAT % 1), only="mat", record="first")
    more = print_pack(write_pack(MAT % 3), only="mat", since="first")
    assert (more.files[0].name, more.pages[more.files[0]], more.cards) == ("mats.pdf", 13, None)
    assert print_pack(write_pack(MAT % 1), only="mat", since="first").pages == {}
    assert not more.files[0].exists()
