import json
import re
from xml.etree import ElementTree

import pygraphviz
import pytest

from tablewright.api.drawing import draw
from tablewright.cli import main
from tablewright.drawing import journal_svg
from tablewright.drawing.style import wrapped
from tablewright.graphs.checks import check_graphs
from tablewright.source.findings import Finding, UsageError

FORMATS = ["svg", "dot", "mermaid", "json"]
STORY = """
journal:
  mill:
    title: The Mill
    paragraphs:
      door:
        title: At the Door
        text: The wheel is **still**.
        choices:
          - {text: Knock, goto: loft}
          - {text: Shout, goto: loft}
          - {text: Go round, goto: yard}
          - {text: Dig, goto: cellar}
          - {text: Leave, end: neutral}
      loft: {text: Flour everywhere., end: victory}
      attic: {text: Nobody comes here., goto: loft}
  yard:
    paragraphs:
      well: {text: A well., goto: mill}
"""
MAPS = """
terrain:
  turf: {}
  crag: {blocks: true}
maps:
  moor:
    shape: square
    legend: {".": turf, "#": crag}
    rows: ["..#."]
    starts: [A1]
    portals:
      ferry: {from: B1, to: coast.quay}
      mine: {between: [A1, C1]}
  coast:
    shape: places
    places:
      quay: {name: Quay, north: kiln}
      kiln: {name: Kiln}
  field:
    shape: table
    size: {width: 20, height: 10}
    obstacles: {book: {rectangle: {x: 9, y: 0, width: 2, height: 10}}}
    starts:
      west: {circle: {x: 3, y: 5, radius: 2}}
      east: {circle: {x: 17, y: 5, radius: 2}}
"""


def drawn(pack, of, form):
    return draw(pack, of, form, [*pack.findings, *check_graphs(pack)])


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def pairs(graph):
    return [(edge["source"], edge["target"]) for edge in graph["edges"]]


def test_a_journal_as_json_has_just_its_paragraphs(load):
    graph = json.loads(drawn(load(STORY), None, "json"))
    assert [(node["id"], node["title"]) for node in graph["nodes"]] == [
        ("mill.door", "At the Door"),
        ("mill.loft", "loft"),
        ("mill.attic", "attic"),
        ("yard.well", "well"),
    ]
    assert graph["nodes"][2]["faults"] == ["unreachable-paragraph"]
    assert pairs(graph) == [
        ("mill.door", "mill.loft"),
        ("mill.door", "yard.well"),
        ("mill.attic", "mill.loft"),
        ("yard.well", "mill.door"),
    ]


def test_a_grid_as_json_has_every_space_step_and_portal(load):
    graph = json.loads(drawn(load(MAPS), None, "json"))
    ids = [node["id"] for node in graph["nodes"]]
    assert ids == ["moor.A1", "moor.B1", "moor.C1", "moor.D1", "coast.quay"]
    assert pairs(graph) == [
        ("moor.A1", "moor.B1"),
        ("moor.B1", "moor.A1"),
        ("moor.B1", "coast.quay"),
    ]


def test_one_section_shows_where_it_leads(load):
    graph = json.loads(drawn(load(STORY), "journal.yard", "json"))
    assert [node["id"] for node in graph["nodes"]] == ["yard.well", "mill.door"]


def test_a_journal_as_svg(load):
    shown = [text.strip() for text in texts(drawn(load(STORY), "journal", "svg"))]
    expected = ["The Mill", "The wheel is still.", "Knock", "or Shout", "start", "not written"]
    assert set(expected) <= set(shown)


def test_a_large_journal_is_drawn_in_panels_that_lose_nothing(load, monkeypatch):
    pack = load(STORY)
    whole = set(texts(drawn(pack, None, "svg")))
    monkeypatch.setattr(journal_svg, "_WHOLE_SIZE", 2)
    monkeypatch.setattr(journal_svg, "_PANEL_SIZE", 2)
    assert set(texts(drawn(pack, None, "svg"))) >= whole | {"yard.well", "mill.door"}


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    ("of", "code"),
    [
        ("journal", "unreachable-paragraph"),
        ("moor", "unreachable-space"),
        ("coast", "one-sided-link"),
        ("field", "split-starts"),
    ],
)
def test_faults_are_marked_only_where_given(load, of, code, form):
    pack = load(STORY + MAPS)
    assert code in drawn(pack, of, form)
    assert code not in draw(pack, of, form)


def test_any_finding_about_a_paragraph_is_marked_but_none_about_a_place(load):
    pack = load(STORY)
    where = pack.paragraphs["mill.loft"].where
    codes = ["stuck", "one-sided-link"]
    findings = [Finding(code, "error", "Oh.", where, ("mill.loft",)) for code in codes]
    assert json.loads(draw(pack, None, "json", findings))["nodes"][1]["faults"] == ["stuck"]


@pytest.mark.parametrize("of", ["journal", "moor", "coast", "field"])
def test_graphviz_reads_the_dot(load, of):
    pack = load(STORY + MAPS)
    ids = {node["id"] for node in json.loads(drawn(pack, of, "json"))["nodes"]}
    assert ids <= set(pygraphviz.AGraph(string=drawn(pack, of, "dot")).nodes())


@pytest.mark.parametrize("words", ['<b>"A" & B</b>', r"\N \G \\ a\ ", "&lt; ]]> %%{x}%%", "[1]"])
def test_an_authors_text_stays_text(load, words):
    words = words.strip()
    quoted = json.dumps(words)
    pack = load(f"""
        journal: {{s: {{title: {quoted}, paragraphs: {{end: {{
          title: {quoted}, text: {quoted}, choices: [{{text: {quoted}, goto: end}}]}}}}}}}}
        maps: {{m: {{shape: places, name: {quoted}, places: {{p: {{name: {quoted}}}}}}}}}
    """)
    assert [text.strip() for text in texts(drawn(pack, None, "svg"))].count(words) == 4
    assert texts(drawn(pack, "m", "svg")).count(words) == 2
    mermaid = drawn(pack, None, "mermaid")
    assert words not in mermaid
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), mermaid).count(words) == 4


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "draft",
    [
        "{shape: hex, rows: _}",
        "{shape: square, rows: ab, starts: [Z9]}",
        "{shape: places, places: {}, starts: [a]}",
        "{shape: table, size: {width: 1, height: 1},"
        " starts: {a: {circle: {x: 5, y: 5, radius: 1}}}}",
    ],
)
def test_a_draft_map_is_drawn_with_its_slips_listed(load, draft, form):
    pack = load(f"maps: {{m: {draft}}}")
    drawing = drawn(pack, "m", form)
    if form == "svg":
        assert f"error: {pack.findings[0].code}" in texts(drawing)
    else:
        assert drawing.startswith(("digraph", "flowchart", "{"))


def test_wrapping_breaks_long_words_and_counts_wide_letters():
    assert wrapped("one two\x1bthree four", 8, 2) == ["one two", "three…"]
    assert wrapped("水車小屋の扉", 8, 2) == ["水車小屋", "の扉"]


@pytest.mark.parametrize(
    ("body", "of", "hint"),
    [
        (STORY + MAPS, "mor", "'moor'"),
        (MAPS, "journal", "moor, coast or field"),
        ("", None, "print"),
    ],
)
def test_asking_for_what_is_not_there(load, body, of, hint):
    with pytest.raises(UsageError) as raised:
        draw(load(body), of)
    assert hint in raised.value.hint


def test_the_command_draws_a_faulty_draft(write_pack, capsys):
    assert main(["graph", str(write_pack(STORY + MAPS)), "--of", "coast", "--format", "json"]) == 0
    assert pairs(json.loads(capsys.readouterr().out))[0] == ("coast.quay", "coast.kiln")


def test_the_command_takes_the_format_from_the_file(write_pack, tmp_path, capsys):
    output = tmp_path / "new" / "moor.mmd"
    assert main(["graph", str(write_pack(MAPS)), "-o", str(output)]) == 0
    assert output.read_text().startswith("flowchart TD")
    said = capsys.readouterr()
    assert "2 faults marked" in said.out
    assert "--of coast or --of field" in said.err


@pytest.mark.parametrize("name", ["pack.yaml", "moor.png", "."])
def test_the_command_refuses_a_file_that_is_no_drawing(write_pack, name):
    folder = write_pack(MAPS)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["graph", str(folder), "-o", str(folder / name)]) == 2
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_the_command_stops_at_a_pack_that_does_not_load(write_pack, capsys):
    assert main(["graph", str(write_pack("maps: [\n"))]) == 1
    assert capsys.readouterr().out == ""
