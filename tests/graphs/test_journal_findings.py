import subprocess
import sys

import pytest
import yaml

from tablewright.graphs.checks import check_graphs
from tablewright.pack.loader import load_pack


@pytest.fixture
def story(load):
    """Load the section `mill` from its paragraphs, which need no text."""

    def story(paragraphs, more="", files=None):
        written = {
            id_: {"text": "Words.", **body} for id_, body in yaml.safe_load(paragraphs).items()
        }
        journal = yaml.safe_dump({"journal": {"mill": {"paragraphs": written}}}, sort_keys=False)
        return load(journal + more, files)

    return story


def found(pack):
    return [(finding.code, *finding.subjects) for finding in check_graphs(pack)]


def test_every_way_on_is_followed(story):
    pack = story("""
        a: {choices: [{text: Go, goto: b, unlisted: true}, {text: Stop, end: defeat}]}
        b: {branch: [{if: 1 > 2, goto: c}, {goto: d}]}
        c: {roll: {die: 2, bands: {"1": e, "2": a}}}
        d: {visit: {read: verse, then: f}}
        e: {do: [{read: aside}], goto: f}
        f: {end: victory}
        verse: {end: back}
        aside: {end: back}
    """)
    assert pack.findings == ()
    assert found(pack) == []


@pytest.mark.parametrize("body", ["{}", "{choices: []}", "{choices: [{text: Wait}]}"])
def test_no_exit(story, body):
    assert found(story(f"a: {body}")) == [("no-exit", "mill.a")]


def test_a_link_to_an_unwritten_paragraph_is_still_a_way_on(story):
    assert found(story("a: {goto: later}")) == []


def test_a_cut_off_group_is_one_finding_at_its_cause(story):
    pack = story("""
        a: {end: victory}
        tail: {goto: a}
        loop: {choices: [{text: Round, goto: round}, {text: Out, goto: tail}]}
        round: {goto: loop}
        alone: {goto: a}
    """)
    assert found(pack) == [
        ("unreachable-paragraph", "mill.loop", "mill.tail", "mill.round"),
        ("unreachable-paragraph", "mill.alone"),
    ]
    assert check_graphs(pack)[0].where == pack.paragraphs["mill.loop"].where


def test_scenarios_places_and_statuses_are_ways_in(story):
    pack = story(
        "{a: {do: [{set: {lit: true}}], end: victory}, b: {end: back}, c: {end: back}}",
        "scenarios: {main: {start: mill}}\n"
        "state: {lit: {type: flag, when: [{if: lit, read: mill.b}]}}\n"
        "maps: {coast: {shape: places, places: {quay: {journal: mill.c}}}}",
    )
    assert pack.findings == ()
    assert found(pack) == []


def test_a_misspelt_start_does_not_condemn_the_whole_story(story):
    assert found(story("a: {end: victory}", "scenarios: {main: {start: mil}}")) == []


def test_allow_covers_only_its_own_paragraph(story):
    pack = story("""
        a: {allow: {no-exit: to be continued}}
        b: {allow: {unreachable-paragraph: a decoy}, goto: c}
        c: {end: defeat}
    """)
    assert found(pack) == [("unreachable-paragraph", "mill.c")]


@pytest.mark.parametrize(
    ("paragraphs", "subjects"),
    [
        ("{a: {visit: {read: a, then: z}}, z: {end: victory}}", ["a"]),
        ("{a: {visit: {read: b, then: z}}, b: {goto: a}, z: {end: victory}}", ["a", "b"]),
        ("{a: {do: [{read: b}], end: victory}, b: {do: [{read: a}], end: back}}", ["a", "b"]),
    ],
)
def test_a_reading_that_leads_to_itself(story, paragraphs, subjects):
    assert found(story(paragraphs)) == [("recursive-visit", *(f"mill.{s}" for s in subjects))]


def test_visiting_one_verse_again_and_again_is_no_recursion(story):
    pack = story("""
        a: {visit: {read: verse, then: b}}
        b: {visit: {read: verse, then: a}}
        verse: {end: back}
    """)
    assert found(pack) == []


def test_unused_state(story):
    pack = story(
        "a: {do: [{set: {kept: true}}],"
        " choices: [{text: Pay, if: asked, cost: {coins: 1}, end: victory}]}",
        "state: {kept: {type: flag}, asked: {type: flag}, idle: {type: flag},"
        " coins: {type: number}, later: {type: flag, allow: {unused-state: for part two}}}",
    )
    assert [(f.severity, f.message) for f in check_graphs(pack)] == [
        ("warning", "'kept' is changed, but nothing ever tests it."),
        ("warning", "'asked' is tested, but nothing ever changes it."),
        ("warning", "Nothing changes or tests 'idle'."),
    ]


@pytest.mark.parametrize("base", ["base", "pack/base"])
def test_inherited_state_is_not_called_unused(write_pack, tmp_path, base):
    write_pack("state: {theirs: {type: flag}}", name=base)
    folder = write_pack(f"extends: [../{base}]\nstate: {{ours: {{type: flag}}}}")
    assert found(load_pack(folder)) == [("unused-state", "ours")]


def test_reach_is_not_judged_while_a_file_cannot_be_read(story):
    pack = story("{a: {end: victory}, b: {}}", files={"more.yaml": "journal: [\n"})
    assert found(pack) == [("no-exit", "mill.b")]


def test_a_pack_of_cards_never_imports_networkx(write_pack):
    program = (
        "import sys, pathlib;"
        "from tablewright.graphs.checks import check_graphs;"
        "from tablewright.pack.loader import load_pack;"
        "check_graphs(load_pack(pathlib.Path(sys.argv[1])));"
        "print({'networkx', 'shapely'} & sys.modules.keys())"
    )
    folder = write_pack("cards: {axe: {name: Axe}}")
    assert subprocess.check_output([sys.executable, "-c", program, folder], text=True) == "set()\n"
