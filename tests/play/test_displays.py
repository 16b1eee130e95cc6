import pytest

from tablewright import Game, check, load

GRID = """
terrain:
  grass: {}
  rock: {}
cards:
  ox: {name: Old Ox}
maps:
  vale:
    shape: SHAPE
    legend: {".": grass, "#": rock}
    rows: |
      ..#
      _..
    walls:
      - between: [A1, B1]
scenarios:
  main:
    map: vale
    do:
      - move: ox
        to: vale.A1
      - choose: spot
        from: "[vale.B2, vale.C2]"
"""

PLACES = """
kinds:
  player:
    fields:
      camp: {type: card, start: none}
maps:
  isle:
    shape: places
    places:
      1: {name: Farm, east: 2}
      2: {name: Mill, west: 1, south: 3}
      3: {name: Cove, north: 2}
scenarios:
  main:
    map: isle
    do:
      - set: {you.camp: "first(every(card) where name == 'Mill')"}
      - choose: n
        from: 1 to 2
"""


@pytest.mark.parametrize(
    ("shape", "picture"),
    [
        ("square", "1 . OO |.     #\n2       . #1  . #2\n"),
        ("hex", "1 . OO |.     #\n2          . #1  . #2\n"),
        (
            "hex\n    stagger: even-columns",
            "1 . OO        #\n        .\n2             . #2\n        . #1\n",
        ),
    ],
)
def test_grids(play, write_pack, shape, picture):
    assert picture in play(write_pack(GRID.replace("SHAPE", shape)), "").out


def test_a_wide_grid_is_cut_to_where_the_choice_is(play, write_pack):
    wide = (
        GRID.replace("SHAPE", "square")
        .replace("_..", "." * 60)
        .replace("B2, vale.C2", "BA2, vale.BB2")
    )
    out = play(write_pack(wide), "").out
    assert ". #1  . #2" in out
    assert "Only part of the map fits here." in out


def test_places_lie_as_their_keys_say(play, write_pack):
    lines = [" ".join(line.split()) for line in play(write_pack(PLACES), "").out.splitlines()]
    assert lines.index("│ Farm │=│ Mill │") < lines.index("|") < lines.index("│ Cove │")
    assert any("@ Player 1" in line for line in lines)


def test_the_edges_of_a_spread_line_up(play, duel):
    (duel / "display.yaml").write_text(
        "displays:\n"
        "  player: {shows: [hand], zones: {hand: spread}}\n"
        "  beast: {face: 'in {{ round }} | {{ power }}>', more: 'Strength {{ power }}.'}\n"
    )
    lines = [" ".join(line.split()) for line in play(duel, "").out.splitlines()]
    start = lines.index("│ Asp │ Bat │")
    assert lines[start + 1 : start + 4] == [
        "│ in 1 1> │ in 1 2> │",
        "│ Strength 1. │ Strength 2. │",
        "│ It bites. │ │",
    ]


def test_a_table_shows_later_state_unless_it_is_hidden(write_pack, story):
    (story / "display.yaml").write_text(
        "displays:\n  table:\n    shows: [coins]\n    hides_while: {key: [coins]}\n"
    )
    sequel = "extends: [../story]\nstate:\n  luck: {type: number}\n  plot: {type: number}\n"
    pack = load(write_pack(sequel + "displays:\n  table: {override: true, hides: [plot]}\n"))

    def shown(**state):
        return [value["id"] for value in Game.start(pack, state=state).view()["values"]]

    assert (shown(), shown(key=True)) == (["coins", "luck"], ["luck"])


@pytest.mark.parametrize(
    ("written", "code", "hint"),
    [
        ("beest: {shows: []}", "unknown-reference", "'beast'"),
        ("player: {shows: [scor]}", "unknown-reference", "'score'"),
        ("player: {hides: [scor]}", "unknown-reference", "'score'"),
        ("player: {zones: {han: count}}", "unknown-reference", "'hand'"),
        ("table: {hides_while: {rond: [maps]}}", "unknown-reference", "'round'"),
        ("table: {hides_while: {round: [map]}}", "unknown-reference", "'maps'"),
        ("beast: {line: '{{ powr }}'}", "bad-expression", "'power'"),
        ("table: {line: x}", "schema", "a kind"),
    ],
)
def test_a_faulty_display_is_reported_and_play_goes_on(duel, written, code, hint):
    (duel / "display.yaml").write_text(f"displays:\n  {written}\n")
    (finding,) = [f for f in check(load(duel), quick=True) if f.where.path.name == "display.yaml"]
    assert (finding.code, finding.where.line, hint in finding.hint) == (code, 2, True)
    assert Game.start(load(duel)).view(1)["choice"]["options"]


PICTURED = """
kinds:
  beast:
    fields:
      size: number
      wounds: {type: number, start: 0}
      naps: {type: number, start: 2}
zones:
  pen: {}
cards:
  ox: {kind: beast, size: 3, count: 2}
scenarios:
  main:
    do:
      - move: every(beast)
        to: pen
      - choose: one
        from: pen
"""


def test_the_studio_has_its_own_keys_and_defaults(write_pack):
    def ox(displays, pictured):
        game = Game.start(load(write_pack(PICTURED + displays)))
        shown = game.view(1, pictured=pictured)["zones"][0]["cards"][0]
        return shown["line"], shown["sideways"]

    assert ox("", False) == ("Size 3; Wounds 0; Naps 2", False)
    assert ox("", True) == ("Naps 2", False)
    written = "displays: {beast: {line: big, studio: {line: small, sideways: '{{ naps }}'}}}"
    assert ox(written, False) == ("big", False)
    assert ox(written, True) == ("small", True)


def test_a_fault_under_studio_is_found(write_pack):
    pack = load(write_pack(PICTURED + "displays: {beast: {studio: {shows: [nap]}}}"))
    (finding,) = check(pack, quick=True)
    assert (finding.code, finding.hint) == ("unknown-reference", "Did you mean 'naps'?")


def test_an_option_tells_which_copy_it_is_about(write_pack):
    view = Game.start(load(write_pack(PICTURED))).view(1)
    keys = [card["key"] for card in view["zones"][0]["cards"]]
    assert len(set(keys)) == 2
    assert [option["things"][0]["key"] for option in view["choice"]["options"]] == keys
