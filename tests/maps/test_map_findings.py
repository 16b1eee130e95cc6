import random
import re
from pathlib import Path

import networkx as nx
import pytest

from tablewright.graphs.checks import check_graphs
from tablewright.graphs.grid_regions import GridRegions
from tablewright.program.coordinates import Space


def found(pack):
    assert pack.findings == ()
    return sorted((finding.code, sorted(finding.subjects)) for finding in check_graphs(pack))


def test_each_cut_off_group_is_one_finding_at_its_first_space(load_grid, marked):
    pack = load_grid([".#~.#.", ".#..##"], "starts: [A1]")
    assert found(pack) == [
        ("unreachable-space", ["moor.C1", "moor.C2", "moor.D1", "moor.D2"]),
        ("unreachable-space", ["moor.F1"]),
    ]
    assert marked(check_graphs(pack)[0]) == "~"


def test_with_no_starts_reach_is_not_judged(load_grid):
    assert found(load_grid([".#."])) == []


def test_regions_that_a_portal_joins_are_one_group_told_at_its_cause(load_grid):
    [finding] = check_graphs(load_grid([".#.#."], "starts: [A1]\nportals: {p: {from: E1, to: C1}}"))
    assert finding.subjects == ("moor.E1", "moor.C1")


def test_very_many_groups_are_summed_up_with_every_space_named(load_grid):
    findings = check_graphs(load_grid([".#" * 150], "starts: [A1]"))
    assert len(findings) == 101
    assert len({subject for finding in findings for subject in finding.subjects}) == 149


@pytest.mark.parametrize(
    "portal",
    [
        "{between: [A1, B1]}",
        "{between: [A1, A7]}",
        "{between: [A1]}",
        "{between: [A1, a1]}",
        "{between: [A1, nowhere.A1]}",
        "{between: [A1, moor]}",
        "{from: A1}",
        "{to: A1}",
        "{from: A1, to: A1}",
        "{}",
    ],
)
def test_broken_portals(load_grid, portal):
    pack = load_grid([".#"], f"starts: [A1]\nportals: {{mine: {portal}}}")
    assert found(pack) == [("broken-portal", ["moor.mine"])]


def test_a_broken_portal_still_joins_its_sound_ends(load_grid):
    pack = load_grid([".#."], "starts: [A1]\nportals: {mine: {between: [A1, B1, C1]}}")
    assert found(pack) == [("broken-portal", ["moor.mine"])]


def test_a_trap_is_told_at_the_way_in(load_grid, marked):
    pack = load_grid([".#.."], "starts: [A1]\nportals: {slide: {from: A1, to: C1, if: 1 > 2}}")
    [finding] = check_graphs(pack)
    assert (finding.code, finding.severity, marked(finding)) == ("one-way-trap", "warning", "slide")
    assert finding.subjects == ("moor.C1", "moor.D1")


@pytest.mark.parametrize(
    ("portal", "message"),
    [
        ("{from: A1, to: C1}", "the start C1 cannot reach the start A1"),
        ("{from: C1, to: A1}", "the start A1 cannot reach the start C1"),
    ],
)
def test_starts_must_reach_each_other_both_ways(load_grid, portal, message):
    [finding] = check_graphs(load_grid([".#."], f"starts: [A1, C1]\nportals: {{p: {portal}}}"))
    assert finding.code == "split-starts"
    assert message in finding.message


def test_reach_runs_through_maps_of_every_shape(load_maps):
    assert not found(
        load_maps("""
        moor:
          shape: square
          rows: [[turf, crag, turf]]
          starts: [A1, C1]
          portals:
            ferry: {between: [A1, coast.quay]}
        coast:
          shape: places
          places: {quay: {east: kiln}, kiln: {west: quay}}
          portals:
            gate: {between: [kiln, yard.well, moor.C1]}
        yard:
          shape: table
          size: {width: 9, height: 9}
          areas: {well: {circle: {x: 4, y: 4, radius: 1}}}
        """)
    )


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("starts: [A1]", "unreachable-space"),
        ("starts: [A1, C1]", "split-starts"),
        ("starts: [A1]\nportals: {p: {from: A1, to: C1}}", "one-way-trap"),
        ("portals: {p: {from: A1}}", "broken-portal"),
    ],
)
def test_allow_on_a_map_silences_just_that_code(load_grid, more, code):
    assert found(load_grid([".#."], f"{more}\nallow: {{{code}: meant}}")) == []
    assert found(load_grid([".#."], f"{more}\nallow: {{places-overlap: meant}}"))[0][0] == code


def test_allow_on_terrain_and_on_a_portal(load):
    pack = load("""
        terrain:
          turf: {}
          islet: {allow: {unreachable-space: scenery}}
        maps:
          moor:
            shape: square
            rows: [[turf, _, islet, turf]]
            starts: [A1]
            portals:
              later: {from: A1, allow: {broken-portal: for the next chapter}}
    """)
    assert found(pack) == [("unreachable-space", ["moor.D1"])]


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ("a: {north: b}, b: {south: a}", {}),
        ("a: {north: b}, b: {}", {"one-sided-link": "a b", "one-way-trap": "b"}),
        ("a: {}, b: {south: a}", {"one-sided-link": "a b", "unreachable-space": "b"}),
        ("a: {}, b: {}", {"unreachable-space": "b"}),
        ("a: {}, b: {allow: {unreachable-space: a dream}}", {}),
        ("a: {north: b}, b: {south: c}, c: {replaces: a, north: b}", {}),
        (
            "a: {north: b}, b: {south: a}, c: {replaces: b}, d: {replaces: c, south: a}",
            {"no-roads": "c"},
        ),
        ("a: {north: b}, b: {south: a}, c: {replaces: b, allow: {no-roads: sunk}}", {}),
        ("a: {}, b: {}, c: {replaces: b}", {"unreachable-space": "b c"}),
        ("a: {north: a, south: a}", {"places-overlap": "a"}),
        ("a: {north: b, east: b}, b: {south: a, west: a}", {"places-overlap": "a b"}),
        (
            "a: {north: b, east: c}, b: {south: a, east: d}, c: {west: a, north: e},"
            "d: {west: b}, e: {south: c}",
            {"places-overlap": "d e"},
        ),
        (
            "a: {north: b}, b: {south: a}, c: {replaces: a, north: d}, d: {south: c}",
            {"places-overlap": "b d"},
        ),
    ],
)
def test_places(load_maps, places, expected):
    pack = load_maps(f"m: {{shape: places, starts: [a], places: {{{places}}}}}")
    assert found(pack) == sorted(
        (code, [f"m.{name}" for name in names.split()]) for code, names in expected.items()
    )


def test_groups_of_places_that_no_key_joins_never_overlap(load_maps):
    pairs = ", ".join(f"a{n}: {{north: b{n}}}, b{n}: {{south: a{n}}}" for n in range(40))
    assert found(load_maps(f"m: {{shape: places, places: {{{pairs}}}}}")) == []


@pytest.mark.parametrize(
    ("second", "split"),
    [
        ("rectangle: {x: 28, y: 20.1, width: 4, height: 19.9}", True),
        ("rectangle: {x: 28, y: 20.2, width: 4, height: 19.8}", False),
        ("circle: {x: 30, y: 30.05, radius: 9.95}", True),
        ("polygon: [{x: 30, y: 20}, {x: 20, y: 50}, {x: 40, y: 50}]", True),
    ],
)
def test_obstacles_that_meet_split_a_table(load_maps, second, split):
    pack = load_maps(f"""
        field:
          shape: table
          size: {{width: 60, height: 40}}
          obstacles:
            book: {{rectangle: {{x: 28, y: 0, width: 4, height: 20.1}}}}
            other: {{{second}}}
          starts:
            west: {{circle: {{x: 5, y: 20, radius: 5}}}}
            east: {{circle: {{x: 55, y: 20, radius: 5}}}}
    """)
    assert found(pack) == ([("split-starts", ["field.east", "field.west"])] if split else [])


@pytest.mark.parametrize(
    ("shape", "option"),
    [
        ("square", ""),
        ("square", "diagonal: true"),
        ("hex", ""),
        ("hex", "stagger: odd-rows"),
        ("hex", "stagger: even-columns"),
        ("hex", "stagger: odd-columns"),
    ],
)
def test_regions_agree_with_walking_space_by_space(load_grid, shape, option):
    chance = random.Random(shape + option)
    for walls in (0, 10, 60, 200):
        rows = ["".join(chance.choices(".#_", [6, 3, 1], k=19)) + "." for _ in range(20)]
        sides = []
        for _ in range(walls):
            column, row = chance.randrange(19), chance.randrange(19)
            other = chance.choice([Space(column + 1, row), Space(column, row + 1)])
            if "_" not in (rows[row][column], rows[other.row][other.column]):
                sides.append(f"{{between: [{Space(column, row).name}, {other.name}]}}")
        pack = load_grid(rows, f"{option}\nwalls: [{', '.join(sides)}]", shape)
        assert pack.findings == ()
        grid = pack.maps["moor"]
        walk = nx.Graph({s: grid.neighbours(s) for s in grid.spaces() if grid.is_open(s)})
        regions = {}
        for region, row, columns in GridRegions(grid).runs():
            regions.setdefault(region, set()).update(Space(column, row) for column in columns)
        expected = nx.connected_components(walk)
        assert sorted(map(sorted, regions.values())) == sorted(map(sorted, expected))


def test_the_examples_in_the_manual_are_sound(load):
    manual = (Path(__file__).parents[2] / "docs" / "maps.md").read_text("utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    pack = load(files={f"{number}.yaml": text for number, text in enumerate(examples)})
    assert list(pack.maps) == ["marches", "coast", "field"]
    assert found(pack) == []
