from pathlib import Path

import pytest

import tablewright
from tablewright.engine.game import Game
from tablewright.engine.view import view_of
from tablewright.lowering import program_of
from tablewright.pack.faces import card_text
from tablewright.program import storage
from tablewright.source.findings import InputError

START = "- {lay: cove, in: valley}\n"
POND = START + "- {lay: 'copies(cove)[2]', in: valley, at: 'placement(0, -1, 180)'}\n"
LAKE = "first(regions(cove) where terrain == lake)"


def labels(game):
    return [option.label for option in game.options()]


def said(game):
    entry, lines = game.state.log, []
    while entry:
        lines, entry = [entry.text, *lines], entry.previous
    return lines


def test_turns_that_look_alike_are_offered_once(play):
    game = play(START + "- {lay: strait, in: valley}")
    assert game.prompt() == "Where does Strait go?"
    assert labels(game) == [
        "Column 0, row -1",
        "Column -1, row 0",
        "Column 1, row 0",
        "Column 0, row 1, turned 90°",
    ]


def test_a_tile_that_fits_nowhere_is_boxed_unless_there_is_an_else(play):
    start = "- {lay: deep, in: valley}\n- {move: grove, to: pile}\n"
    game = play(start + "- {lay: top(pile), in: valley}")
    assert game.state.contents["pile/"] == ()
    assert said(game)[-1] == "Grove fits nowhere, and goes back in the box."
    game = play(start + "- {lay: top(pile), in: valley, else: [{set: {seen: 1}}]}")
    assert (game.state.contents["pile/"], game.state.variables["seen"]) == (("grove#1",), 1)


def test_a_lay_with_no_target_is_passed_over(play):
    game = play("- {lay: a_tile, in: valley}\n- set: {seen: 1}", "terms: {a_tile: {pick: pile}}")
    assert game.state.variables["seen"] == 1


def test_only_the_player_who_lays_a_hidden_tile_sees_it(play):
    game = play(
        START + "- {move: grove, to: pile}\n- {lay: top(pile), in: valley, by: 'players[2]'}"
    )
    assert view_of(game, 2)["boards"][0]["laying"]["thing"]["name"] == "Grove"
    assert "Grove" not in str(view_of(game, 1))


def test_a_region_knows_its_figures_and_who_has_most(play):
    game = play(
        POND
        + f"""\
- {{move: 'first(every(tent), 3)', to: 'players[2].camp'}}
- {{move: last(every(tent)), to: you.camp}}
- let:
    pond: {LAKE}
- say: "{{{{ pond }}}}: {{{{ pond.closed }}}} {{{{ pond.leaders | length }}}}"
- {{claim: pond, with: first(you.camp)}}
- {{claim: pond, with: 'first(players[2].camp)'}}
- say: "{{{{ pond.leaders | listed }}}}"
- {{claim: pond, with: 'first(players[2].camp)'}}
- say: "{{{{ pond.leaders | listed }}}}"
- say: "Elsewhere."
  if: regions(every(tent)) != [pond]
- {{move: pond.occupants where owner != you, to: none}}
- say: "{{{{ pond.leaders | listed }}}}"
- {{move: 'neighbours(cove)', to: pile}}
- set: {{seen: 100 + 10 * pond.size + count(pond.occupants)}}
"""
    )
    told = [line for line in said(game) if " is laid" not in line and " claims" not in line]
    assert told[0].endswith(" 0")
    assert told[0].startswith("the lake of 2 tiles")
    assert told[1:] == ["Player 1 and Player 2", "Player 2", "Player 1"]
    assert game.state.variables["seen"] == 110


def test_each_player_may_have_a_board(play):
    game = play("- {lay: cove, in: you.camp}\n- {lay: reef, in: 'players[2].camp'}")
    boards = [(board["name"], board["shape"]) for board in view_of(game, 0)["boards"]]
    assert boards == [("Camp (Player 1)", "square"), ("Camp (Player 2)", "hex")]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("lay: deep, in: valley, at: 'placement(0, 0, 0)'", "lies at column 0, row 0 already"),
        ("lay: deep, in: valley, at: 'placement(1, 0, 0)'", "lake against wood to the west"),
        ("lay: deep, in: valley, at: 'placement(0, -1, 60)'", "cannot be turned by 60"),
        ("lay: reef, in: sea, at: 'placement(1, 0, 0)'", "No hex lies at column 1, row 0"),
        ("lay: reef, in: valley", "cannot lie among square tiles"),
        ("lay: deep, in: pile", "not seen by everyone"),
        ("lay: top(pile), in: valley", "is none here"),
    ],
)
def test_what_cannot_be_laid_is_a_fault_at_its_line(play, step, message):
    with pytest.raises(InputError) as raised:
        play(f"{START}- {{{step}}}")
    (finding,) = raised.value.findings
    assert message in finding.message
    assert finding.where.line == 6


@pytest.mark.parametrize(
    ("card", "code", "words"),
    [
        ("land, edges: [lake, wood]", "bad-tile", "has 4 edges, and this one has 2"),
        ("isle", "bad-tile", "has 6 edges, and this one has 0"),
        ("land, edges: [lake, wood, wood, wod]", "schema", "Did you mean 'wood'"),
        ("land, like: cove, joins: [[north, east]]", "bad-tile", "north is lake and east is wood"),
        ("land, like: cove, joins: [[east, west], [west]]", "bad-tile", "west edge 2 times"),
        ("land, like: grove, joins: [[north], [east]]", "bad-tile", "two sides or more"),
        ("land, like: grove, ends: [lake]", "bad-tile", "no edge of lake"),
        ("land, edges: [lake, wood, wood, crystal]", "unmatched-edge", "an edge of crystal"),
    ],
)
def test_check_finds_a_slip_on_a_tile(tile_pack, card, code, words):
    folder = tile_pack(
        START + "- {lay: strait, in: valley}", f"cards:\n  odd: {{kind: {card}}}"
    ).folder
    (finding,) = tablewright.check(folder, quick=True)
    assert (finding.code, finding.where.line) == (code, 2)
    assert words in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{lay: pup, in: valley}", "is a tent, which is no tile"),
        ("{lay: cove, in: valley, at: 'placement(0, 0, 0)', by: you}", "nobody is asked"),
        ("{set: {first(regions(valley)).size: 1}}", "can change"),
        ("{set: {seen: first(regions(valley)).sise}}", "Did you mean 'size'"),
        ("{set: {cove.edges: [lake]}}", "its face is fixed"),
    ],
)
def test_check_finds_a_slip_in_a_step(tile_pack, step, words):
    found = tablewright.check(tile_pack(f"- {step}").folder, quick=True)
    assert any(words in f"{finding.message} {finding.hint}" for finding in found), found


def test_an_edge_is_matched_by_a_copy_that_play_makes(tile_pack):
    odd = "cards:\n  odd: {kind: land, edges: [lake, wood, wood, crystal]}"
    steps = START + "- {create: odd, in: pile}\n- {lay: strait, in: valley}"
    assert not tablewright.check(tile_pack(steps, odd).folder, quick=True)


def test_a_pack_keeps_its_own_names(load):
    pack = load("""
        kinds:
          region: {fields: {edges: number}}
        cards:
          moor: {kind: region, edges: 3}
        state: {eggs: {type: number}}
        terms:
          fits: {takes: {where_: region}, is: where_.edges}
        effects:
          lay: {takes: {more: number}, do: [{gain: {eggs: more}}]}
        scenarios:
          main: {do: [{lay: fits(moor) if moor in every(region) else 0}]}
    """)
    assert Game(program_of(pack)).state.variables["eggs"] == 3


def test_tiles_are_put_into_words(tile_pack):
    pack = tile_pack(
        "- offer: main",
        """
        cards:
          survey:
            abilities:
              - action: main
                if: fits(top(pile), valley)
                do:
                  - {lay: top(pile), in: valley, as: tile, else: [{shuffle: pile}]}
                  - {choose: site, from: regions(tile) where not closed}
                  - {claim: site, with: pup}
                  - {destroy: neighbours(tile)}
        """,
    )
    assert card_text(pack, pack.cards["survey"]) == (
        "**Main:** Lay the top card of the pile in the valley. If it fits nowhere, shuffle the "
        "pile. Choose a region running through it that is not closed. Claim that region with Pup. "
        "Remove each card adjacent to that land from the game. Use this only if the top card of "
        "the pile can be laid in the valley."
    )


def test_the_prover_knows_that_laying_moves_a_card_and_may_close_a_region(tile_pack):
    story = """
        journal:
          trip:
            paragraphs:
              start:
                text: A shore.
                do:
                  - {move: [pup, deep], to: you.camp}
                  - {lay: cove, in: valley}
                  - {lay: 'copies(cove)[2]', in: valley}
                  - {lay: deep, in: valley}
                  - {claim: 'first(regions(cove))', with: pup}
                choices:
                  - {text: Swim, if: 'cove in valley and any(regions(cove), closed)', goto: pond}
                  - {text: Sleep, if: pup not in you.camp and deep not in you.camp, goto: tent}
              pond: {text: A pond., end: victory}
              tent: {text: A tent., end: victory}
    """
    assert not tablewright.check(tile_pack("- read: trip.start", story).folder)


def test_the_manuals_game_plays_to_its_end(load):
    page = (Path(__file__).parents[2] / "docs" / "tiles.md").read_text(encoding="utf-8")
    game = Game(program_of(load(page.split("```yaml\n")[1].partition("```")[0])), seed=1)
    while game.pending:
        game.choose(0)
    assert game.state.rows["@1"]["points"] > 0


def test_a_game_is_the_same_when_saved_at_each_choice_and_when_its_program_is_stored(tmp_path):
    pack = tablewright.load("mere-and-marsh")
    stored = Game(storage.loads(storage.dumps(program_of(pack))), seed=5, players=2)
    game = tablewright.Game.start(pack, seed=5, players=2)
    for turn in range(16):
        assert game.options() == labels(stored)
        game.choose(choice := turn % 2)
        stored.choose(choice)
        game.save(tmp_path / "game.json")
        game = tablewright.Game.load(pack, tmp_path / "game.json")
    assert any(tile["figures"] for tile in view_of(stored, 0)["boards"][0]["tiles"])
