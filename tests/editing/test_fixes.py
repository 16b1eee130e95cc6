"""A finding with a sure fix has one, and no other finding does."""

import pytest

from tablewright.api.checking import check
from tablewright.api.editing import Edit, Editor
from tablewright.api.excerpts import Sources
from tablewright.api.fixes import fix_for

GAME = """\
state: {coins: number}
layouts:
  plain:
    size: poker
    frames:
      - fill: "#ff0000"
      - text: "{{ name }}"
journal:
  road:
    paragraphs:
      gate:
        title: "Ambush: run"
        text: '"Halt," he says.'
        choices:
          - {text: Pay, if: coins == 2 and coins >= 1, end: victory}
"""


def fixes_of(folder):
    found = ((finding, fix_for(finding, Sources(folder))) for finding in check(folder, quick=True))
    return [(finding.where.line, fix) for finding, fix in found if fix]


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("""'"Halt," he says.'""", '"Halt," he says.'),
        ('"Ambush: run"', "Ambush: run"),
        ('"#ff0000"', "#ff0000"),
        ("poker", "pokre"),
        ("name", "nmae"),
        ("==", "="),
        (">=", "=>"),
        (" and ", " && "),
    ],
)
def test_a_slip_is_mended(write_pack, right, slip):
    folder = write_pack(files={"game.yaml": GAME.replace(right, slip)})
    ((line, fix),), editor = fixes_of(folder), Editor(folder)
    edit = Edit("fix", (line, fix.column), fix.old, fix.new, "game.yaml")
    editor.apply(None, [edit], editor.stamp(), "Mend")
    assert (folder / "game.yaml").read_text() == GAME


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("""'"Halt," he says.'""", '"Halt," he says,\n          twice.'),
        ('"Ambush: run"', "Ambush: run  # or hide"),
        ("size: poker", "size: width: 63"),
        (" and ", "&&"),
    ],
)
def test_what_is_not_sure_is_left_to_its_author(write_pack, right, slip):
    assert fixes_of(write_pack(files={"game.yaml": GAME.replace(right, slip)})) == []
