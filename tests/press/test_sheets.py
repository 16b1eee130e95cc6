from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewright.press.sheets import MARGIN, PAPERS, Copy, best_grid, fill_sheets
from tablewright.source.findings import UsageError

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


def test_each_size_has_its_own_sheets(printed):
    pdf = printed(SIZED.format(size="[40, 30]", count=3))
    assert [box[2:] for box, _ in pdf.cards(0)] == [pytest.approx((40, 30), abs=0.01)] * 3
    assert len(pdf.cards(1)) == 2


def test_a_card_too_large_for_the_paper_names_one_that_fits(printed):
    with pytest.raises(UsageError, match="too large for A4") as raised:
        printed(SIZED.format(size="[250, 250]", count=1))
    assert raised.value.hint == "Use --paper a3."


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


def test_backs_go_upside_down_on_a_sheet_that_lies_on_its_side(printed):
    pdf = printed(
        "layouts: {wide: {landscape: true}}\ncards: {a: {layout: wide, back: wide}}", backs="duplex"
    )
    assert pdf.paper(1) == pytest.approx((297, 210), abs=0.01)
    (half_turn, _), *_ = pdf.pages[1].get_contents().operations
    assert half_turn == pytest.approx([-1, 0, 0, -1, 841.89, 595.276])


@given(st.sampled_from(list(PAPERS)), st.floats(20, 200), st.floats(20, 200), st.integers(1, 40))
def test_every_copy_is_placed_once_inside_the_margins_and_clear_of_the_rest(paper, w, h, count):
    grid = best_grid(PAPERS[paper], (w, h))
    sheets = list(fill_sheets(grid, [Copy(face, None) for face in range(count)], duplex=False))
    assert [slot.face for sheet in sheets for slot in sheet.slots] == list(range(count))
    for sheet in sheets:
        for _, x, y in sheet.slots:
            assert min(x, y, sheet.paper[0] - x - w, sheet.paper[1] - y - h) > MARGIN - 0.001
        for one, other in combinations(sheet.slots, 2):
            assert abs(one.x - other.x) > w - 0.001 or abs(one.y - other.y) > h - 0.001
