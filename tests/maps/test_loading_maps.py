import pytest

from tablewright.program.coordinates import Space, parse_space
from tablewright.program.maps import Address, Circle
from tablewright.source import limits


def names(spaces):
    return sorted(space.name for space in spaces)


def test_terrain(load):
    pack = load("""
        terrain:
          turf: {}
          fen: {name: Black Fen, cost: 3, color: dark green, tags: [wet]}
          crag: {blocks: true, color: "#ABC"}
    """)
    turf, fen, crag = pack.terrain.values()
    assert (turf.name, turf.cost, turf.blocks, turf.color) == ("turf", 1, False, None)
    assert (fen.name, fen.cost, fen.color, fen.tags) == ("Black Fen", 3, "#006400", ("wet",))
    assert (crag.blocks, crag.color) == (True, "#aabbcc")


def test_a_misspelt_color(load):
    [finding] = load("terrain: {turf: {color: gren}}").findings
    assert finding.hint == "Did you mean 'green'?"


def test_a_grid_with_gaps_and_short_rows(load_grid):
    pack = load_grid(["_.#", ". ~~", "."], "starts: [b1]")
    moor = pack.maps["moor"]
    assert pack.findings == ()
    assert [s.name for s in moor.spaces()] == ["B1", "C1", "A2", "C2", "D2", "A3"]
    assert moor.terrain_at(Space(2, 1)).cost == 2
    assert moor.terrain_at(Space(-1, 1)) is None
    assert names(moor.neighbours(Space(2, 1))) == ["D2"]
    assert (moor.width, list(moor.starts)) == (4, ["B1"])


def test_rows_as_lists_and_lines_mixed(load_maps):
    pack = load_maps("""
        moor:
          shape: hex
          legend: {0: turf, 1: pool}
          rows:
            - [turf, _, crag]
            - 010
    """)
    moor = pack.maps["moor"]
    assert pack.findings == ()
    assert [moor.terrain_at(s).id for s in moor.spaces()] == [
        "turf",
        "crag",
        "turf",
        "pool",
        "turf",
    ]


def test_an_emoji_or_an_accented_letter_is_one_space(load_maps):
    pack = load_maps("""
        moor:
          shape: square
          legend: {"⛰\ufe0f": crag, "é": turf}
          rows: |
            ⛰\ufe0fe\u0301⛰
    """)
    moor = pack.maps["moor"]
    assert [moor.terrain_at(s).id for s in moor.spaces()] == ["crag", "turf", "crag"]


def test_heights_walls_and_areas(load_grid):
    pack = load_grid(
        ["...", "...", "._."],
        """
        heights: |
          012
          000
          0_9
        walls:
          - between: [A1:A2, B1:B2]
        areas:
          south: A2:C3
          corners: [A1, C1, C1]
        """,
    )
    moor = pack.maps["moor"]
    assert pack.findings == ()
    assert [moor.height_at(s) for s in moor.spaces()] == [0, 1, 2, 0, 0, 0, 0, 9]
    assert names(moor.neighbours(parse_space("B2"))) == ["B1", "C2"]
    assert names(moor.area("south")) == ["A2", "A3", "B2", "C2", "C3"]
    assert names(moor.area("corners")) == ["A1", "C1"]


def test_heights_as_lists(load_grid):
    moor = load_grid([".."], "heights: [[-1, 12]]").maps["moor"]
    assert [moor.height_at(s) for s in moor.spaces()] == [-1, 12]


@pytest.mark.parametrize(
    ("wall", "reached"), [("[A1, B1]", ["A2", "B2"]), ("[A1:A2, B1:B2]", ["A2"])]
)
def test_a_diagonal_step_needs_a_way_round_a_corner(load_grid, wall, reached):
    moor = load_grid(["..", ".."], f"diagonal: true\nwalls: [{{between: {wall}}}]").maps["moor"]
    assert names(moor.neighbours(Space(0, 0))) == reached


@pytest.mark.parametrize(
    ("more", "code", "mark", "words"),
    [
        ("starts: [C1]", "unknown-reference", "C1", "C1 is crag, which blocks"),
        ("starts: [A9]", "unknown-reference", "A9", "A9 is off the map"),
        ("starts: [A0]", "unknown-reference", "A0", "A0 is off the map"),
        ("starts: [1A]", "unknown-reference", "1A", "not the name of a space"),
        ("areas: {camp: A1:D2}", "unknown-reference", "A1:D2", "runs off the map"),
        ("areas: {camp: [north]}", "unknown-reference", "north", "neither a space nor a range"),
        ("walls: [{between: [A1, B2]}]", "schema", "between", "not side by side"),
        ("walls: [{between: [A1:B1, B1]}]", "schema", "between", "not side by side"),
        ("heights: [000, 0x0]", "schema", "x", "'x' is no height"),
        ("heights: ['000']", "schema", "heights", "C2 has none"),
        ("heights: [000, 0001]", "schema", "heights", "D2, which is off the map"),
        ("stagger: odd-rows", "schema", "stagger", "A square map has no 'stagger'"),
        ("portals: {p: {between: [A1, B1], to: A2}}", "schema", "between", "either"),
        ("portals: {p: {between: [A1, B1], if: lit}}", "bad-expression", "lit", "lit"),
    ],
)
def test_a_slip_in_a_grid_is_one_finding_at_its_cause(load_grid, marked, more, code, mark, words):
    [finding] = load_grid(["..#", "..."], more).findings
    assert (finding.code, marked(finding)) == (code, mark)
    assert words in finding.message


@pytest.mark.parametrize(
    "rows",
    [
        "|\n    ...\n    .?.",
        "|-\n    ...\n\n    ...\n    .?.",
        "|-\n\n    ...\n    .?.",
        "|2\n      .\n    .?.",
        "| # the moor\n    ...\n    .?.",
        "\n    - ...\n    - '.?.'",
        "['...', .?.]",
        "'.?.'",
    ],
)
def test_a_stray_character_is_marked_however_rows_are_written(load_maps, marked, rows):
    pack = load_maps(f"moor:\n  shape: square\n  legend: {{.: turf}}\n  rows: {rows}\n")
    [finding] = pack.findings
    assert (finding.code, marked(finding)) == ("unknown-reference", "?")


@pytest.mark.parametrize("sign", ["", ">"])
def test_rows_that_yaml_would_join_into_one(load_maps, sign):
    head = "moor:\n  shape: square\n  legend: {.: turf}\n  starts: [A2]\n"
    [finding] = load_maps(f"{head}  rows: {sign}\n    ...\n    ...\n").findings
    assert "`rows: |`" in finding.hint


def test_two_maps_may_share_their_rows(load_maps):
    pack = load_maps("""
        day:
          shape: square
          legend: {.: turf}
          rows: &both |
            ......
            ......
        night: {shape: square, legend: {.: pool}, rows: *both}
    """)
    assert pack.findings == ()
    assert len(list(pack.maps["night"].spaces())) == 12


@pytest.mark.parametrize(
    ("legend", "words"),
    [
        ("{.: tuff}", "no terrain called 'tuff'"),
        ("{.: turf, _: turf}", "means no space"),
        ("{.: turf, ab: turf}", "more than one character"),
    ],
)
def test_a_slip_in_a_legend(load_maps, legend, words):
    [finding] = load_maps(f"moor: {{shape: square, legend: {legend}, rows: ...}}").findings
    assert words in finding.message


def test_portals_keep_their_sound_ends(load_grid):
    pack = load_grid(["..#"], "portals: {mine: {between: [A1, moor.B1, C1, Z9]}}")
    mine = pack.maps["moor"].portals["mine"]
    assert mine.entrances == mine.exits == (Address("moor", "A1"), Address("moor", "B1"))
    assert len(mine.flaws) == 2
    assert pack.blockers == ()


def test_the_limit_counts_spaces_and_not_gaps(load_grid, monkeypatch):
    monkeypatch.setattr(limits, "SPACES", 4)
    assert load_grid(["._#", "~ ."]).findings == ()
    try:
        findings = load_grid(["..#", "~ ."]).findings
    except limits.LimitError as error:
        findings = error.findings
    assert [finding.code for finding in findings] == ["limit"]


def test_keys_lay_places_out(load_maps):
    pack = load_maps("""
        coast:
          shape: places
          places:
            1: {name: Quay, north: 2}
            2: {name: Kiln, south: 1, west: 3}
            3: {name: Cairn, east: 2}
            13: {name: Fallen Cairn, replaces: 3}
    """)
    places = pack.maps["coast"].places
    assert pack.findings == ()
    assert [place.position.name for place in places.values()] == ["B2", "B1", "A1", "A1"]
    assert places["13"].spot == "3"
    assert pack.cards["coast.2"].name == "Kiln"


@pytest.mark.parametrize(
    ("places", "code"),
    [
        ("{a: {north: b}}", "unknown-reference"),
        ("{a: {replaces: b}}", "unknown-reference"),
        ("{a: {replaces: a}}", "schema"),
        ("{a: {replaces: b}, b: {replaces: c}, c: {replaces: b}}", "schema"),
    ],
)
def test_a_slip_in_a_place(load_maps, places, code):
    findings = load_maps(f"coast: {{shape: places, places: {places}}}").findings
    assert [finding.code for finding in findings] == [code]


TABLE = """
    field:
      shape: table
      size: {width: 60, height: 40.5}
      obstacles:
        mug:
          circle: {x: 30, y: 20, radius: 4.5}
"""


def test_a_table(load_maps):
    pack = load_maps(TABLE + "      starts: {west: {rectangle: {x: 0, y: 0, width: 9, height: 9}}}")
    field = pack.maps["field"]
    assert pack.findings == ()
    assert (field.width, field.height, list(field.starts)) == (60, 40.5, ["west"])
    assert field.obstacles["mug"].outline == Circle((30, 20), 4.5)
    assert field.areas["west"].outline.corners == ((0, 0), (9, 0), (9, 9), (0, 9))


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("starts: {a: {circle: {x: 30, y: 20, radius: 4}}}", "unknown-reference"),
        ("starts: {a: {circle: {x: 90, y: 20, radius: 4}}}", "unknown-reference"),
        ("starts: {a: {name: West}}", "schema"),
        ("starts: [A1]", "schema"),
        ("areas: {a: {circle: {x: 90, y: 20, radius: 4}}}", "schema"),
        ("areas: {a: {circle: {x: 9, y: 20}}}", "schema"),
        ("areas: {a: {polygon: [{x: 1, y: 1}, {x: 2, y: 2}]}}", "schema"),
    ],
)
def test_a_slip_in_a_table(load_maps, more, code):
    assert [finding.code for finding in load_maps(f"{TABLE}      {more}").findings] == [code]
