from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tablewright.source.findings import Report
from tablewright.source.limits import LimitError
from tablewright.source.yaml_reader import parse_yaml


def read(text):
    report = Report()
    return parse_yaml(text, Path("a.yaml"), report), list(report.findings)


def test_every_scalar_is_text_and_a_blank_is_none():
    documents, findings = read("101: no\n1.10: 1984\nnull: ~\nblank:\nquoted: ''\n")
    assert documents == [{"101": "no", "1.10": "1984", "null": "~", "blank": None, "quoted": ""}]
    assert findings == []


def test_positions_point_at_the_content():
    (root,), _ = read('a:\n  plain: one two\n  quoted: "x"\n  block: |\n    hello\n')
    node = root["a"]
    assert node.key_at("plain")[1:] == (2, 3, 5)
    assert node.value_at("plain")[1:] == (2, 10, 7)
    assert node.value_at("quoted")[1:] == (3, 12, 1)
    assert node.value_at("block")[1:] == (5, 5, 5)


@pytest.mark.parametrize(
    ("line", "cause", "kept"),
    [
        ("text: Ambush: draw", "colon and a space", "Ambush: draw"),
        ("text: *bold* move", "starts with *", "*bold* move"),
        ("text: [](book.hymn) is next", "starts with [", "[](book.hymn) is next"),
        ('text: "Go," she said', "closing quotation mark", '"Go," she said'),
        ("text: @home", "starts with @", "@home"),
        ('text: "art\\map.png"', "backslash", "art/map.png"),
    ],
)
def test_a_trap_is_explained_and_reading_goes_on(line, cause, kept):
    documents, findings = read(f"a:\n  {line}\n  after: 1\n")
    assert [(f.code, f.where.line) for f in findings] == [("yaml", 2)]
    assert cause in findings[0].message
    assert documents == [{"a": {"text": kept, "after": "1"}}]


def test_every_trap_in_a_file_is_found_in_one_run():
    _, findings = read("a: x: y\nb: fine\nc: *bold*\nd: {text: Wait, then run}\n")
    assert [finding.where.line for finding in findings] == [1, 3, 4]


def test_a_value_split_at_a_comma_is_rejoined():
    documents, findings = read("a: {if: max(a, b) > 1, goto: x}\n")
    assert documents == [{"a": {"if": "max(a, b) > 1", "goto": "x"}}]
    assert "comma" in findings[0].message


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        ("text: Deal 2 #3 times", True),
        ("fill: #add one later", True),
        ("cost: 2 #was three", False),
        ("text: Deal 2 # a note", False),
        ('text: "Deal 2 #3"', False),
    ],
)
def test_text_cut_short_by_a_hash_is_a_warning(line, warns):
    assert [finding.severity for finding in read(line)[1]] == ["warning"] * warns


@pytest.mark.parametrize("colour", ["#ff0000", "#F00", "#ff000080"])
@pytest.mark.parametrize("after", ["", "  # red"])
def test_a_colour_without_quotes_is_an_error(colour, after):
    (finding,) = read(f"fill: {colour}{after}")[1]
    assert (finding.severity, finding.where.column) == ("error", 7)
    assert f'fill: "{colour}"' in finding.hint


def test_a_tab_is_named():
    assert "tab" in read("a:\n\tb: 1\n")[1][0].message


def test_no_break_spaces_indent_like_spaces_but_stay_in_text():
    assert read("a:\n\xa0\xa0b:\xa01\xa0km\n") == ([{"a": {"b": "1\xa0km"}}], [])


def test_a_repeated_id_and_a_repeated_key_differ():
    _, findings = read("cards:\n  a: {}\n  a: {x: 1, x: 2}\n")
    assert sorted(finding.code for finding in findings) == ["duplicate-id", "yaml"]


def test_aliases_and_merges_share_values():
    documents, _ = read("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\n")
    assert documents[0]["b"] == {"x": "1", "y": "3"}


def test_deep_nesting_is_refused():
    assert read("a: " + "[" * 99 + "]" * 99)[1] == []
    with pytest.raises(LimitError, match="100 levels"):
        read("a: " + "[" * 100_000)


def test_aliases_that_multiply_are_refused():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(LimitError, match="Aliases"):
        read("\n".join(["a0: &a0 x", *levels]))


words = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8)
trees = st.recursive(
    words, lambda t: st.lists(t, max_size=3) | st.dictionaries(words, t, max_size=3)
)


@given(st.dictionaries(words, trees, min_size=1, max_size=4).filter(lambda d: "<<" not in str(d)))
def test_what_pyyaml_writes_reads_back_the_same(data):
    assert read(yaml.safe_dump(data, allow_unicode=True)) == ([data], [])


@given(st.text("ab:-[]{},#&*!|>'\"%@? \n\t\\", max_size=40))
def test_no_text_raises(text):
    documents, findings = read(text)
    assert all(isinstance(document, dict) for document in documents)
    assert all(finding.where.line >= 1 and finding.hint for finding in findings)
