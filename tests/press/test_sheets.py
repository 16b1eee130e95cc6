from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewright.press.sheets import MARGIN, PAPERS, Copy, Imposition, best_grid, fill_sheets

SIZED = """
layouts:
  sized:
    size: {size}
    frames:
      - text: "{{{{ name }}}}"
cards:
  a: {{name: Ash, count: {count}, layout: sized}}
  b: {{name: Birch, count: 2}}
"""


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_nine_poker_cards_at_true_size_with_a_mark_at_each_end_of_every_cut(printed, paper, size):
    pdf = printed("cards: {a: {name: Ash, count: 10}, b: {name: Birch, count: 0}}", paper=paper)
    assert pdf.paper() == pytest.approx(size, abs=0.01)
    assert [len(pdf.cards(page)) for page in range(len(pdf.pages))] == [9, 1]
    assert (pdf.text.count("Ash"), pdf.text.count("Birch")) == (10, 0)
    boxes = [box for box, _ in pdf.cards()]
    assert all(box[2:] == pytest.approx((63.5, 88.9), abs=0.01) for box in boxes)
    cuts = sorted({round(x + side, 1) for x, _, width, _ in boxes for side in (0, width)})
    upright = sorted(start[0] for start, end in pdf.marks() if start[0] == end[0])
    assert upright == pytest.approx(sorted(cuts * 2), abs=0.06)
    assert len(pdf.marks()) == 16


def test_sizes_share_a_sheet_where_there_is_room_for_all_that_is_left(printed):
    pdf = printed(SIZED.format(size="[40, 30]", count=3))
    sizes = [sorted(round(side, 1) for side in box[2:]) for box, _ in pdf.cards()]
    assert (len(pdf.pages), sizes) == (1, [[30, 40]] * 3 + [[63.5, 88.9]] * 2)
    pdf = printed(SIZED.format(size="[40, 30]", count=40))
    assert [len(pdf.cards(page)) for page in range(len(pdf.pages))] == [40, 2]


def test_a_card_too_large_for_the_paper_leaves_the_others_to_print(printed):
    large = SIZED.format(size="[250, 250]", count=1)
    assert [round(box[2], 1) for box, _ in printed(large).cards()] == [63.5, 63.5]
    assert 250 in [round(box[2]) for box, _ in printed(large, paper="a3").cards()]


def test_each_back_lies_behind_its_front(printed):
    pdf = printed(
        """
        layouts:
          reverse:
            frames:
              - text: "back of {{ name }}"
        cards:
          a: {name: Ash, back: reverse}
          b: {name: Birch}
          c: {name: Cedar, back: reverse, count: 2}
        """,
        backs="duplex",
    )
    fronts = [box for box, _ in pdf.cards(0)]
    behind = [pytest.approx((210 - x - w, y, w, h), abs=0.01) for x, y, w, h in fronts]
    assert [box for box, _ in pdf.cards(1)] == [behind[0], behind[2], behind[3]]
    assert list(pdf.words(0, page=1)) == ["back of Ash"]


BACKED = """
layouts:
  front: {{landscape: {landscape}, frames: [{{text: "{{{{ name }}}}"}}]}}
  back: {{landscape: {landscape}, frames: [{{text: "{{{{ name }}}}'s back"}}]}}
cards:
  a: {{name: Ash, layout: front, back: back}}
  b: {{like: a, name: Birch, count: 3}}
"""


@pytest.mark.parametrize(
    ("flip", "landscape", "turns"),
    [
        ("long", False, (0, 0)),
        ("short", False, (0, 2)),
        ("long", True, (1, 3)),
        ("short", True, (1, 1)),
    ],
)
def test_backs_line_up_top_to_top_on_either_edge_and_take_the_offset(
    printed, flip, landscape, turns
):
    pdf = printed(BACKED.format(landscape=landscape), backs="duplex", flip=flip, offset=(1.5, -0.5))
    assert pdf.paper(0) == pdf.paper(1) == pytest.approx((210, 297), abs=0.01)
    assert len(pdf.placed(0)) == 4
    for ((x, y), front, _), (centre, back, _) in zip(pdf.placed(0), pdf.placed(1), strict=True):
        x, y = (210 - x, y) if flip == "long" else (x, 297 - y)
        assert centre == pytest.approx((x + 1.5, y - 0.5), abs=0.01)
        assert (front, back) == turns
    assert [list(pdf.words(n, page=1)) for n in (0, 1)] == [["Ash's back"], ["Birch's back"]]


def test_an_upright_back_is_turned_to_cover_a_sideways_card(printed):
    pdf = printed(
        "layouts: {wide: {landscape: true}, tall: {}}\ncards: {a: {layout: wide, back: tall}}",
        backs="duplex",
    )
    assert pdf.cards(1)[0][0][1:] == pytest.approx(pdf.cards(0)[0][0][1:], abs=0.01)


def test_folding_brings_each_back_behind_its_front(printed):
    pdf = printed(BACKED.format(landscape=False), backs="fold")
    (_, fold), (_, other_end) = pdf.marks()[-1]
    assert len(pdf.pages) == 1
    assert fold == other_end == pytest.approx(pdf.paper()[1] / 2, abs=0.01)
    for ((x, y), front, _), (centre, back, _) in zip(
        pdf.placed()[:4], pdf.placed()[4:], strict=True
    ):
        assert centre == pytest.approx((x, 2 * fold - y), abs=0.01)
        assert (front, back) == (0, 2)


def test_bleed_lies_outside_marks_that_stay_at_the_true_size(printed):
    pdf = printed("cards: {a: {count: 2}}", bleed=3)
    boxes = [box for box, _ in pdf.cards()]
    assert [box[2:] for box in boxes] == [pytest.approx((69.5, 94.9), abs=0.01)] * 2
    cuts = [x + side for x, *_ in boxes for side in (3, 66.5)]
    upright = sorted(start[0] for start, end in pdf.marks() if start[0] == end[0])
    assert upright == pytest.approx(sorted(cuts * 2), abs=0.01)
    for x, y in (end for mark in pdf.marks() for end in mark):
        assert not any(left < x < left + w and top < y < top + h for left, top, w, h in boxes)


@pytest.mark.parametrize(
    ("cut", "extent"), [("round", (30, 30)), ("hex", (25.98, 30)), ("hex-flat", (30, 25.98))]
)
def test_tokens_are_clipped_and_outlined_at_true_size(printed, cut, extent):
    pdf = printed(f"layouts: {{t: {{size: [30, 30], cut: {cut}}}}}\ncards: {{a: {{layout: t}}}}")
    steps = pdf.pages[0].get_contents().operations
    corners = [operands for operands, operator in steps if operator in (b"m", b"l")]
    spans = [(max(axis) - min(axis)) * 25.4 / 72 for axis in zip(*corners, strict=True)]
    assert spans == pytest.approx(extent, abs=0.01)
    assert {b"W", b"S"} <= {operator for _, operator in steps}
    assert pdf.marks() == []


SIDES = st.floats(15, 90)


@given(
    st.sampled_from(list(PAPERS.values())),
    st.sampled_from(["none", "duplex", "fold"]),
    st.sampled_from([0, 3]),
    st.lists(st.tuples(st.tuples(SIDES, SIDES), st.booleans(), st.integers(1, 14)), max_size=4),
)
def test_every_face_is_placed_once_inside_the_margins_and_clear_of_the_rest(
    paper, backs, bleed, sorts
):
    job, sizes, blocks = Imposition(paper, backs, bleed=bleed), [], []
    for size, is_token, count in sorts:
        faces = range(len(sizes), len(sizes) + 2 * count, 2)
        copies = [Copy(face, None if backs == "none" else face + 1) for face in faces]
        blocks.append((best_grid(job, size, is_token), copies))
        sizes += [size] * 2 * count
    sheets = list(fill_sheets(job, blocks))
    placed = sorted(slot.face for sheet in sheets for slot in sheet.slots)
    assert placed == list(range(0, len(sizes), 2 if backs == "none" else 1))
    for sheet in sheets:
        boxes = []
        for face, x, y, turns, _ in sheet.slots:
            w, h = (side / 2 + bleed - 0.001 for side in sizes[face][:: (-1) ** turns])
            assert min(x - w, y - h, sheet.paper[0] - x - w, sheet.paper[1] - y - h) > MARGIN
            boxes.append((x, y, w, h))
        ends = [(x, y, 0, 0) for mark in sheet.marks for x, y in (mark[:2], mark[2:])]
        for one, other in [*combinations(boxes, 2), *product(boxes, ends)]:
            assert any(abs(one[n] - other[n]) > one[n + 2] + other[n + 2] for n in (0, 1))
