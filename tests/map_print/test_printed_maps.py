"""Measures maps.pdf, on pictures of its pages and by the words on them."""

import io
from itertools import groupby

import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops
from pypdf import PdfReader

from tablewright.api.printing import print_pack
from tablewright.press.maps.tiling import MARGIN, OVERLAP, divide
from tablewright.press.sheets import PAPERS

PIXELS_A_MM = 4
RED, BLUE = (255, 0, 0), (0, 0, 255)
TERRAIN = """
terrain:
  grass: {color: "#00ff00"}
  lava: {color: "#ff0000", cost: 3}
  water: {color: "#0000ff", blocks: true}
"""


def grid(rows, shape="square", more=""):
    legend = '{".": grass, "!": lava, "~": water}'
    return TERRAIN + f"maps:\n  vale: {{shape: {shape}, legend: {legend}, rows: {rows}, {more}}}\n"


class Printed:
    def __init__(self, printout):
        self.findings = printout.findings
        self.path = next((path for path in printout.files if path.name == "maps.pdf"), None)
        pages = PdfReader(self.path).pages if self.path else ()
        self.pages = [" ".join(page.extract_text().split()) for page in pages]

    def picture(self, page):
        source = (
            f'#set page(width: auto, height: auto, margin: 0pt)\n#image("maps.pdf", page: {page})'
        )
        program = self.path.with_suffix(".typ")
        program.write_text(source)
        png = typst.compile(program, format="png", ppi=25.4 * PIXELS_A_MM, ignore_system_fonts=True)
        return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.fixture
def printed(load, tmp_path):
    return lambda body, **options: Printed(print_pack(load(body), tmp_path / "out", **options))


def extent(picture, colour):
    """The width and height of what has this colour on the map, above the legend, in millimetres."""
    red, green, blue = ImageChops.difference(
        picture, Image.new("RGB", picture.size, colour)
    ).split()
    mask = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: level < 2)
    top = mask.getbbox()[1]
    bottom = top + bytes(mask.getprojection()[1][top:]).index(bytes(3 * PIXELS_A_MM))
    left, _, right, _ = mask.crop((0, top, mask.width, bottom)).getbbox()
    return (right - left) / PIXELS_A_MM, (bottom - top) / PIXELS_A_MM


@pytest.mark.parametrize(
    ("shape", "more", "rows", "size"),
    [
        ("square", "", '["......", ".!!!!.", "......"]', (101.6, 25.4)),
        ("square", "space_size: 20", '["......", ".!!!!.", "......"]', (80, 20)),
        ("hex", "", '["......", ".!!!!.", "......"]', (101.6, 29.3)),
        ("hex", "stagger: odd-columns", '["...", ".!.", ".!.", "..."]', (29.3, 50.8)),
    ],
)
def test_a_small_grid_is_true_to_size_on_one_page(printed, shape, more, rows, size):
    maps = printed(grid(rows, shape, more))
    assert len(maps.pages) == 1
    assert extent(maps.picture(1), RED) == pytest.approx(size, abs=1)


def test_sheets_show_the_same_ground_where_they_overlap(printed):
    maps = printed(grid(["!.!.!.!.!.!", ".!.!.!.!.!."] * 4))
    assert "scale of 1 to 2." in maps.pages[0]
    assert "Vale, sheet 2 of 2" in maps.pages[2]
    first, second = maps.picture(2), maps.picture(3)
    # Eleven inches and a border, shared between two sheets.
    cut = MARGIN + (11 * 25.4 + 4 - OVERLAP) / 2

    def strip(picture, left):
        box = (left + 1, MARGIN + 3, left + OVERLAP - 1, MARGIN + 200)
        return picture.resize((8, 197), Image.Resampling.BOX, [n * PIXELS_A_MM for n in box])

    difference = ImageChops.difference(strip(first, cut), strip(second, MARGIN))
    assert max(most for _, most in difference.getextrema()) < 40
    # In the margin: two corner marks, and between them the line that the next sheet lies on.
    height = int((MARGIN + 8 * 25.4 + 4 + 1.2) * PIXELS_A_MM)
    band = first.convert("L").crop((0, height, first.width, height + PIXELS_A_MM))
    inked = [x for x in range(band.width) if min(band.getpixel((x, y)) for y in range(4)) < 225]
    marks = [run[0] / PIXELS_A_MM for run in _runs(inked)]
    assert marks == pytest.approx([MARGIN, cut, cut + OVERLAP], abs=0.5)


def _runs(numbers):
    return [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]


@given(st.floats(1, 2000), st.floats(1, 2000), st.sampled_from(sorted(PAPERS)))
def test_sheets_cover_the_map_and_fit_the_paper(width, height, paper):
    sheets = divide((width, height), PAPERS[paper])
    windows = list(sheets.windows())
    assert windows[0][:2] == (0, 0)
    assert windows[-1][2:] == pytest.approx((width, height))
    for index, window in enumerate(windows):
        assert window.right - window.left <= sheets.paper[0] - 2 * MARGIN + 1e-6
        assert window.bottom - window.top <= sheets.paper[1] - 2 * MARGIN + 1e-6
        if index % sheets.columns:
            assert windows[index - 1].right - window.left == pytest.approx(OVERLAP)
        if index >= sheets.columns:
            assert windows[index - sheets.columns].bottom - window.top == pytest.approx(OVERLAP)


def test_the_legend_explains_all_that_is_drawn(printed):
    more = (
        "name: '<b> & #vale // $x$', heights: ['0020'], walls: [between: [A1, B1]], starts: [A1], "
        "areas: {old_camp: A1}, portals: {chute: {from: A1, to: C1, if: key}}"
    )
    body = "state: {key: {type: flag}}" + grid('[".!.~"]', more=more)
    maps = printed(body)
    for words in (
        *("<b> & #vale // $x$", "Lava: costs 3 to enter", "Water: cannot be entered", "+2"),
        *("Wall", "old camp", "Start", "Chute: one way, from A1 to C1, if you have marked Key"),
    ):
        assert words in maps.pages[0]
    first = maps.path.read_bytes()
    assert printed(body).path.read_bytes() == first


def test_low_ink_leaves_the_ground_white(printed):
    picture = printed(grid('["!!", "~~"]'), low_ink=True).picture(1)
    assert not {RED, BLUE} & {colour for _, colour in picture.getcolors(10**6)}


def test_a_table_has_a_plan_to_scale_and_sheets_at_true_size(printed):
    maps = printed("""
        maps:
          field:
            shape: table
            size: {width: 36, height: 24}
            obstacles:
              book: {rectangle: {x: 3, y: 4, width: 10, height: 6}}
    """)
    assert "scale of 1 to 2." in maps.pages[0]
    assert "Book: corners at (3, 4) (13, 4) (13, 10) (3, 10)" in maps.pages[0]
    stone = (0x8B, 0x83, 0x78)
    plan = maps.picture(1).crop((0, 50 * PIXELS_A_MM, 400, 110 * PIXELS_A_MM))
    assert extent(plan, stone) == pytest.approx((50, 30), abs=1)
    sheet = maps.picture(2).crop((0, 45 * PIXELS_A_MM, 600, 120 * PIXELS_A_MM))
    assert extent(sheet, stone) == pytest.approx((100, 60), abs=1)


def test_a_place_has_room_for_its_card(printed):
    maps = printed("""
        layouts: {tile: {size: [70, 40], frames: []}}
        maps:
          isle:
            shape: places
            places:
              101: {name: Quay, east: 102, layout: tile}
              102: {name: Kiln, west: 101, layout: tile}
              112: {name: Burst Kiln, replaces: 102, west: 101, layout: tile}
    """)
    (page,) = maps.pages
    assert "Kiln 102 later 112" in page
    assert "Burst" not in page
    width, height = extent(maps.picture(1).crop((0, 150, 840, 400)), (0xF9, 0xF4, 0xE9))
    assert (width, height) == pytest.approx((70 + 12 + 70, 40), abs=1.5)


def test_a_map_past_the_limit_is_left_out_and_a_table_keeps_its_plan(printed):
    table = "  moor: {shape: table, size: {width: 1000000, height: 900}}\n"
    maps = printed(grid(["." * 200] * 200) + table)
    assert [(finding.code, finding.subjects) for finding in maps.findings] == [
        ("limit", ("vale",)),
        ("limit", ("moor",)),
    ]
    assert [page.split()[0] for page in maps.pages] == ["Moor"]


def test_a_heavy_map_set_in_parts_has_the_same_pages(printed, monkeypatch):
    body = grid(["!.!.!.!.!.!", ".!.!.!.!.!."] * 4)
    whole = printed(body).pages
    monkeypatch.setattr("tablewright.press.maps.pages._HEAVY", 100)
    assert printed(body).pages == whole


def test_a_map_may_stay_out_of_print(printed):
    assert printed(grid('[".."]', more="printed: false")).path is None
