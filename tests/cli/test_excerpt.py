import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewright.cli.excerpt import cells, excerpt
from tablewright.cli.terminal import visible


@pytest.mark.parametrize(
    ("line", "column", "width", "expected"),
    [
        ("cost: lots", 7, 4, ("cost: lots", 6, 4)),
        ("a:\tb", 4, 1, ("a:    b", 6, 1)),
        ("\tcost: 1", 1, 1, ("    cost: 1", 0, 4)),
        ("{name: 漢字, x: 剣}", 15, 1, ("{name: 漢字, x: 剣}", 16, 2)),
        ("e\u0301: x", 5, 1, ("e\u0301: x", 3, 1)),
        ("\x1b[2J x", 6, 1, ("\\x1b[2J x", 8, 1)),
        ("text: abc", 7, 500, ("text: abc", 6, 3)),
        ("text:", 6, 1, ("text:", 5, 1)),
        ("text:", 60, 0, ("text:", 5, 1)),
    ],
)
def test_the_mark_stands_under_the_fault(line, column, width, expected):
    assert excerpt(line, column, width, 80, visible) == expected


def test_a_huge_line_is_cut_around_the_fault():
    line = "a" * 5_000_000 + "FAULT" + "b" * 5_000_000
    shown = excerpt(line, 5_000_001, 5, 30, visible)
    assert shown == ("...aaaaaaaFAULTbbbbbbbbbbbb...", 10, 5)


FILLER = st.text("ab 漢\t\x1b\u202e", max_size=300)


@given(FILLER, FILLER, st.integers(20, 120))
def test_the_fault_is_always_in_view_and_marked(before, after, room):
    shown = excerpt(f"{before}XYZ{after}", len(before) + 1, 3, room, visible)
    assert cells(shown.text) <= room
    assert (shown.indent, shown.width) == (cells(shown.text.partition("XYZ")[0]), 3)
    assert shown.text.isprintable()
