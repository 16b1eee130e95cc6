"""A table's steps and functions, as an author writes them."""

import json

import pytest

import tablewright
from tablewright.engine.faults import RuleFault
from tablewright.pack.faces import card_text, face_of

TWO = """
- {place: ant, at: "point(10, 20)", facing: 90}
- {place: bee, at: "point(16, 28)", facing: -90}
"""


def where(game, thing):
    row = game.state.rows[f"{thing}#1"]
    return row.get("@point"), row.get("@facing", 0)


VALUES = {
    "distance(ant, bee)": "8",
    "distance(ant.point, bee.point)": "10",
    "distance(ant, point(12, 21))": "2",
    "distance(ant, cow)": "1000000",
    "direction(ant, bee)": "143",
    "direction(bee, ant)": "323",
    "bee.facing": "270",
    "in_arc(ant, bee, 106)": "yes",
    "in_arc(ant, bee, 105)": "no",
    "in_arc(ant, cow, 360)": "no",
    "touching(ant, point(11, 20))": "yes",
    "touching(ant, bee)": "no",
    "reaches(ant, bee, 8)": "yes",
    "reaches(ant, bee, 7)": "no",
    "reaches(ant, point(60, 20), 99)": "no",
    "clear_between(point(10, 41), point(70, 41))": "yes",
    "point_from(ant, 135, 10)": "(17.1, 27.1)",
    "edge_from(ant, 270)": "(0, 20)",
    "edge_from(ant, 45)": "(30, 0)",
    'middle("camp")': "(10, 5)",
    'inside(point(20, 10), "camp")': "yes",
    'inside(ant, "camp")': "no",
    'points_in("camp", 10)': "(5, 5), (15, 5)",
    'count(points_in("pond", 6))': "8",
    "points_around(ant, 15, 4)": "(25, 20), (10, 35), (10, 5)",
    "has_room(cow, point(13, 20))": "yes",
    "has_room(cow, point(12, 20))": "no",
    "has_room(cow, point(47, 20))": "no",
    "has_room(ant, ant)": "yes",
    "near(every(pawn), point(16, 26), 9)": "Bee, Ant",
    "nearest(every(pawn), ant)": "Bee",
    "nearest([point(1, 1), point(9, 19)], ant)": "(9, 19)",
    "way_length(ant, bee)": "8",
    # 42.9 cm to the wall's end, 4 along it, 42.9 back, and about 1 round its corners.
    "way_length(ant, point(90, 20))": "91",
}


def test_what_each_function_gives(play):
    steps = "".join(
        f"- let: {{v{n}: '{text}'}}\n- say: '{{{{ v{n} }}}}'\n" for n, text in enumerate(VALUES)
    )
    assert dict(zip(VALUES, play(TWO + steps).log(), strict=True)) == VALUES


@pytest.mark.parametrize(
    ("step", "point", "facing"),
    [
        ("{travel: ant, toward: bee, up_to: 5}", "(13, 24)", 143),
        ("{travel: ant, toward: bee, up_to: 50}", "(14.8, 26.4)", 143),
        ("{travel: ant, toward: bee, up_to: 50, stop_at: 3}", "(13, 24)", 143),
        ("{travel: ant, toward: bee, up_to: 50, stop_at: 9}", "(10, 20)", 90),
        ("{travel: ant, toward: bee, up_to: -5}", "(10, 20)", 90),
        ("{travel: ant, toward: ant, up_to: 5}", "(10, 20)", 90),
        ("{travel: ant, toward: 'point(-90, 20)', up_to: 50}", "(1, 20)", 270),
        ("{face: ant, toward: bee}", "(10, 20)", 143),
        ("{face: ant, toward: 350, up_to: 45}", "(10, 20)", 45),
        ("{face: ant, toward: ant}", "(10, 20)", 90),
        ("{place: ant, at: 'point(48, 20)'}", "(47, 20)", 90),
        ("{place: ant, at: ant, in: camp}", "(10, 10)", 90),
        ("{place: ant, at: none}", None, 90),
        ("{move: ant, to: none}", None, 90),
        ("{destroy: ant}", None, 90),
        ("{move: ant, to: vault}", "(10, 20)", 90),
    ],
)
def test_where_a_step_leaves_a_thing(play, step, point, facing):
    assert where(play(f"{TWO}- {step}"), "ant") == (point, facing)


def test_a_traveller_goes_round_a_line_of_others(play):
    game = play("""
        - for_each: n
          in: 1 to 6
          do:
            - {place: "copies(mob)[n]", at: "point(20, 13 + 2 * n)"}
        - {place: ant, at: "point(17, 20)"}
        - repeat: 7
          do:
            - {travel: ant, toward: "point(30, 20)", up_to: 4}
        """)
    assert where(game, "ant")[0] == "(30, 20)"


def test_a_thing_with_no_base_is_in_nobodys_way(play):
    game = play(TWO + "- {place: pin, at: ant}\n- {travel: pin, toward: bee.point, up_to: 10}")
    assert where(game, "pin")[0] == "(16, 28)"


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ("- {travel: cow, toward: ant, up_to: 1}", "'cow' is cow#1, which is not on the table"),
        ("- {face: ant, toward: ant.spot}", "'ant.spot' is none here"),
        ("- {place: ant, at: bee, in: campp}", "no area called 'campp'"),
        ("- let: {all: 'points_around(ant, 5, 99999)'}", "past the limit of 10,000 points"),
        (
            "- repeat: 20\n  do: [{create: cow, as: new}, {place: new, at: ant, in: camp}]",
            "no room for cow#.* in the area 'camp'",
        ),
    ],
)
def test_a_fault_in_play_says_why(play, steps, said):
    with pytest.raises(RuleFault) as fault:
        play(TWO + steps)
    assert fault.match(said)


def test_a_base_size_must_be_a_number(play):
    odd = """
        kinds: {odd: {fields: {base_size: {type: record, fields: {long: number}}}}}
        cards: {raft: {kind: odd, base_size: {long: 5}}}
        """
    with pytest.raises(RuleFault, match="'base_size' of raft#1 is not a number"):
        play("- {place: raft, at: 'point(9, 9)'}", odd)


def test_endless_travel_is_stopped(play):
    with pytest.raises(RuleFault, match="steps without a choice"):
        play(TWO + "- {while: true, do: [{travel: ant, toward: bee, up_to: 0}]}")


def test_a_scenario_with_no_table_is_told_so(load):
    pack = load("scenarios: {main: {do: [{place: you, at: 'point(1, 1)'}]}}")
    with pytest.raises(RuleFault, match="needs a table"):
        tablewright.Game.start(pack)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("{place: ant, at: 5}", "'5' is a number, not a thing or a point on a table."),
        ("{let: {n: 'distance(ant, 5)'}}", "'5' is a number, not a thing or a point on a table."),
        ("{let: {n: 'nearest(1 to 3, ant)'}}", "not a list of things or points."),
        ("{travel: ant, toward: bee}", "This 'travel' step needs 'up_to'."),
        ("{set: {ant.point: bee.point}}", "is not something that steps can change."),
    ],
)
def test_a_slip_is_found_before_play(table_pack, step, said):
    [finding] = table_pack(f"- {step}").blockers
    assert said in finding.message


def test_an_authors_own_effect_or_term_of_the_same_name_wins(play):
    own = """
        effects: {travel: {do: [{say: Off we go.}]}}
        terms: {near: {takes: {n: number}, is: n + 1}}
        """
    steps = "- travel\n- let: {n: near(1)}\n- say: '{{ n }}'"
    assert play(steps, own).log() == ["Off we go.", "2"]


CHOOSING = """
- set: {ant.spot: bee.point}
- repeat: 2
  do:
    - choose: goal
      from: points_around(ant, 10, 4) where has_room(ant, it)
    - {travel: ant, toward: goal, up_to: 7}
- {move: bee, to: vault}
- may: [{say: Done.}]
"""


def test_a_choice_of_points_is_shown_cloned_and_saved(table_pack, tmp_path):
    pack = table_pack(TWO + CHOOSING)
    game = tablewright.Game.start(pack)
    assert game.options() == ["(20, 20)", "(10, 30)", "(10, 10)"]
    assert game.view(1)["choice"]["options"][2]["points"] == [[10, 10]]
    before = game.clone()
    game.choose(2)
    game.save(tmp_path / "save.json")
    loaded = tablewright.Game.load(pack, tmp_path / "save.json")
    for each in (game, loaded):
        each.choose(0)
    [table] = json.loads(json.dumps(loaded.view(1)))["tables"]
    assert [table] == game.view(1)["tables"]
    ant, hidden = table["standing"]
    assert (ant["x"], ant["y"], ant["facing"], ant["radius"]) == (10, 6, 0, 1)
    assert (hidden["x"], hidden["thing"]) == (16, None)
    assert before.view(1)["tables"][0]["standing"][0]["y"] == 20


ORDERS = {
    "{travel: this, toward: 'nearest(every(pawn), this)', up_to: 4, stop_at: 1}": (
        "Move this pawn up to 4 cm toward the pawn nearest to this pawn, stopping 1 cm short."
    ),
    "{place: ant, at: 'middle(\"camp\")', facing: 90}": (
        "Place Ant at the middle of the camp, facing 90 degrees."
    ),
    "{place: 'near(every(pawn), bee, 5)', at: none}": (
        "Take each pawn within 5 cm of Bee off the table."
    ),
    "{face: 'every(pawn) where distance(it, bee) <= 3', toward: bee, up_to: 45}": (
        "Turn each pawn within 3 cm of Bee up to 45 degrees toward Bee."
    ),
    "{if: 'not touching(ant, bee)', then: [{face: ant, toward: bee.point}]}": (
        "If Ant is not touching Bee, turn Ant to face Bee."
    ),
    "{if: 'reaches(ant, bee, 2) and in_arc(ant, bee, 90)', then: [{destroy: bee}]}": (
        "If Ant can reach Bee within 2 cm and has Bee in a front arc of 90 degrees, "
        "remove Bee from the game."
    ),
}


def texts_of(table_pack, steps):
    cards = "".join(f"  c{n}: {{kind: drill, does: [{step}]}}\n" for n, step in enumerate(steps))
    kinds = "kinds: {drill: {like: pawn, name: Pawn, fields: {does: steps}}}\n"
    pack = table_pack("- say: Hello.", f"{kinds}cards:\n{cards}")
    assert pack.blockers == ()
    return [card_text(pack, pack.cards[f"c{n}"]) for n in range(len(steps))]


def test_rules_text(table_pack):
    assert texts_of(table_pack, ORDERS) == list(ORDERS.values())


def test_every_function_has_words(table_pack):
    steps = [f"{{if: '{text} == {text}', then: [{{destroy: ant}}]}}" for text in VALUES]
    for text in texts_of(table_pack, steps):
        assert text.startswith("If ")
        assert "_" not in text


def test_a_layout_reaches_the_fields_of_a_card_referred_to(load):
    from tablewright.text.templates import compile_template

    pack = load("""
        kinds: {unit: {fields: {boss: {type: unit, optional: true}, rank: number}}}
        cards:
          low: {kind: unit, rank: 1, boss: mid}
          mid: {kind: unit, name: Mid, rank: 2, boss: low}
        """)
    face = face_of(pack, pack.cards["low"])
    for source in ("{{ boss }} {{ boss.boss.rank }}", "{{ boss | trim }} {{ boss.rank - 1 }}"):
        assert compile_template(source, {"boss"}).render(face) == "Mid 1"
