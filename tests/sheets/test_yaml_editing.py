from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewright.exchange.yaml_editing import YamlFile
from tablewright.source.findings import InputError, Report
from tablewright.source.yaml_reader import parse_yaml

PATH = Path("cards.yaml")
AWKWARD = st.sampled_from([*" \n\t:#-'\"\\{}[],&*!|>%@`?~\xa0\x85é🗡", "null", "a word " * 9, "007"])
TEXT = st.lists(AWKWARD, min_size=1, max_size=8).map("".join)


def edit(text, changes):
    return YamlFile(PATH, dedent(text)).changed(changes).decode()


@given(TEXT, TEXT, st.sampled_from(["", "cards:\n  a: {text: x, z: y}\n"]))
def test_any_text_reaches_the_loader_unchanged(first, second, text):
    for value in (first, second):
        text = edit(text, {"cards": {"a": {"text": value, "tags": [value], "z": "y"}}})
        report = Report()
        (data,) = parse_yaml(text, PATH, report)
        assert data["cards"]["a"] == {"text": value, "tags": [value], "z": "y"}
        assert not [finding for finding in report.findings if finding.severity == "error"]


def test_only_the_changed_entries_are_touched():
    before = """\
        # Mine.
        cards:
            axe:   # heavy
                text: Cut.  # too strong?
                cost: '2'
                flavor: |
                    Old.

                # More to come.
            bow: {cost: 1, text: Shoot, range: 3}  # light

            cap:
                cost: 0
        decks: {}
        """
    changes = {
        "axe": {"text": "Cut.\nRun.", "flavor": None, "count": "2"},
        "bow": {"text": "Aim, shoot", "cost": None, "count": "3"},
        "cap": None,
        "net": {"name": "Net: wide"},
    }
    assert edit(before, {"cards": changes}) == dedent("""\
        # Mine.
        cards:
            axe:   # heavy
                text: |-  # too strong?
                  Cut.
                  Run.
                cost: '2'

                # More to come.
                count: 2
            bow: {count: 3, text: "Aim, shoot", range: 3}  # light

            net:
              name: "Net: wide"
        decks: {}
        """)


def test_windows_line_ends_stay():
    file = YamlFile(PATH, "cards:\n  a:\n    cost: 1\n", b"cards:\r\n")
    assert file.changed({"cards": {"a": {"cost": "2"}}}) == b"cards:\r\n  a:\r\n    cost: 2\r\n"


def test_an_edit_that_would_reach_another_card_is_refused():
    with pytest.raises(InputError, match="cannot be updated safely"):
        edit("cards:\n  a: &a\n    cost: 1\n  b: *a\n", {"cards": {"a": {"cost": "2"}}})
