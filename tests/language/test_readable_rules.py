"""The short ways of writing rules, from what is written to what is played and printed."""

from textwrap import dedent, indent

import jsonschema
import pytest
import yaml

import tablewright
from tablewright.engine.game import Game
from tablewright.lowering import program_of
from tablewright.pack.editor_schema import editor_schema
from tablewright.pack.faces import card_text

TABLE = """
state:
  n: {type: number}
kinds:
  spell: {fields: {effect: steps}}
terms:
  a_number: {pick: 1 to 3}
"""


def scenario(steps):
    return "scenarios:\n  main:\n    do:\n" + indent(dedent(steps), " " * 6)


@pytest.fixture
def table(load):
    return lambda steps, more="": load(TABLE, {"play.yaml": scenario(steps), "more.yaml": more})


def played(pack, *choices):
    assert pack.blockers == ()
    game = Game(program_of(pack))
    for choice in choices:
        game.choose(choice)
    assert game.result
    return game.state.variables["n"]


def test_a_step_with_if_is_passed_over_with_its_targets(table):
    steps = """
        - {gain: {n: a_number}, if: n > 0}
        - {if: n == 0, gain: {n: 10}}
        - {gain: {n: a_number}, if: n > 0}
        - {for_each: k, in: 1 to 2, if: n < 13, do: [gain: {n: 100}]}
    """
    assert played(table(steps), 1) == 212


def test_a_step_with_if_is_worded_and_saved_as_if_and_then(table):
    more = """
        cards:
          short: {kind: spell, effect: [{gain: {n: 2}, if: n > 3}]}
          long: {kind: spell, effect: [{if: n > 3, then: [gain: {n: 2}]}]}
    """
    pack = table("- end: victory", more)
    short, long = (card_text(pack, card) for card in pack.cards.values())
    assert short == long == "If you have more than 3 n, gain 2 n."
    short, long = (script.outline() for script in program_of(pack).scripts.values())
    assert short == long


SEARCH = """
    effects:
      square_over:
        takes: {floor: number}
        result: number
        do:
          - return:
            if: floor < 0
          - for_each: k
            in: 1 to 9
            do:
              - together:
                  - {choose: extra, from: [0, 1]}
                  - return: k * k + extra
                    if: k * k > floor
          - set: {result: 999}
    rules:
      noticing: {when: square_over, do: [gain: {n: 100}]}
"""


@pytest.mark.parametrize("framing", ["", "terms: {busy: {is: during(square_over)}}"])
def test_return_gives_a_result_and_the_effect_counts_as_done(table, framing, tmp_path):
    steps = """
        - {square_over: -1, as: nothing}
        - {square_over: 3, as: found}
        - gain: {n: nothing + found}
        - {end: victory, if: n == 205}
    """
    pack = table(steps, dedent(SEARCH) + framing)
    game = tablewright.Game.start(pack)
    game.choose(0)
    game.save(tmp_path / "saved.json")
    game = tablewright.Game.load(pack, tmp_path / "saved.json")
    game.choose(1)
    assert game.result.ending == "victory"


def test_return_leaves_only_the_innermost_call(table):
    more = """
        effects:
          down:
            takes: {k: number}
            do: [{return: , if: k == 0}, down: k - 1, gain: {n: k}]
    """
    assert played(table("- down: 3", more)) == 6


def test_a_packs_own_return_wins_there_and_not_in_its_system(write_pack, load):
    system = "state: {n: {type: number}}\neffects: {stop: {do: [return, gain: {n: 1}]}}"
    write_pack(system, name="system")
    own = "extends: [../system]\neffects: {return: {do: [gain: {n: 10}]}}\n"
    assert played(load(own + scenario("- stop\n- return"))) == 10


@pytest.mark.parametrize(
    ("steps", "more", "words"),
    [
        ("- {gain: {n: 1}, if: n > 0, else: []}", "", "Put the 'gain' step under `then`"),
        ("- {may: [gain: {n: 1}], if: n > 0, else: []}", "", "Put the 'may' step under `then`"),
        ("- gain: {n: 1, if: n > 0}", "", "lined up with 'gain'"),
        ("- go: {if: n > 0}", "effects: {go: {}}", "lined up with 'go'"),
        ("- {let: {k: 1}, if: n > 0}\n- gain: {n: k}", "", "and those that use 'k', under"),
        ("- {for_each: k, in: 1 to 3, if: k > 1, do: []}", "", "Narrow the list with `where`"),
        (
            "- gain: {n: a_number}\n- {gain: {n: a_number}, if: n > 1}\n- gain: {n: that}",
            "",
            "Nothing is called 'that'",
        ),
        ("- go\n  if: n > 0", "effects: {go: {}}", "Write `- go:`."),
        ("- return", "", "Only an effect's own steps can 'return'."),
        ("- go", "effects: {go: {do: [return: n > 1]}}", "write `if` under `return`"),
        ("- go", "effects: {go: {result: number, do: [return: you]}}", "not a number"),
    ],
)
def test_a_slip_has_one_finding(table, steps, more, words):
    (finding,) = table(steps, more).findings
    assert words in f"{finding.message} {finding.hint}"


SHOP = """
types:
  resource: {type: choice, of: [energy, food, coins]}
  counter: {type: number, start: 5, logged: false}
  bell: {type: parts, parts: 3}
  price: {type: bundle, of: resource}
state:
  toll: {type: price}
  rung: {type: bell}
  fine: {type: price, start: {coins: 2}}
kinds:
  player:
    fields:
      each resource: counter
      food: {type: counter, start: 3}
  tool:
    fields:
      cost: {type: price, says: "Costs {{ value | amounts | listed }}."}
      use: {type: steps, optional: true}
cards:
  saw:
    kind: tool
    cost: {energy: 2, coins: 1}
    use: [pay: {food: 1, coins: 2}, pay: this.cost, owe: {energy: 2, coins: 1}]
terms:
  affordable:
    takes: {price: price}
    is: all(every(resource) as what, you[what] >= price[what])
effects:
  pay:
    takes:
      each resource: {type: number, optional: true}
    needs: affordable(amounts)
    says: "pay {{ amounts | listed }}"
    do: [forfeit: amounts]
  forfeit:
    takes:
      each resource: {type: number, optional: true}
    do:
      - {for_each: what, in: every(resource), do: [lose: {"you[what]": "amounts[what]"}]}
  owe:
    takes: {debt: price}
    says: "owe {{ debt }}"
    log: "{{ you }} owes {{ debt | amounts | listed }}."
    do: [{choose: mood, from: [1, 2]}, pay: debt]
"""
COUNT = "- set: {n: you.energy * 100 + you.food * 10 + you.coins}"


@pytest.mark.parametrize(
    ("step", "left"),
    [
        ("pay: {energy: 2}", 335),
        ("pay: 1", 435),
        ("pay: saw.cost", 334),
        ("pay: {energy: 1, food: 4}", 535),
        ("{may: [], cost: {pay: saw.cost}}", 334),
        ("owe: {food: 1 + 1}", 515),
        ("owe: {debt: {coins: 5}}", 530),
        ("together: [set: {toll: {food: 1}}, pay: toll]", 525),
        ("pay: toll", 535),
        ("pay: fine", 533),
    ],
)
def test_a_bundle_is_given_passed_on_and_gone_through(table, step, left):
    asks = [0] if "may" in step or "owe" in step else []
    assert played(table(f"- {step}\n{COUNT}", SHOP), *asks) == left


def test_a_bundle_is_worded_on_cards_and_in_the_log(table):
    pack = table("- owe: saw.cost", SHOP)
    assert card_text(pack, pack.cards["saw"]).splitlines() == [
        "Costs 2 energy and 1 coin.",
        "Pay 1 food and 2 coins. Pay this tool's cost. Owe 2 energy and 1 coin.",
    ]
    assert "Player 1 owes 2 energy and 1 coin." in Game(program_of(pack)).log()


@pytest.mark.parametrize("framing", ["", "\n- {pay: 1, if: during(owe) or during(forfeit)}"])
def test_a_bundle_outlasts_a_save(table, framing, tmp_path):
    steps = "- set: {toll: {coins: 1}}\n- owe: {food: 2}\n- pay: toll\n" + COUNT + framing
    pack = table(steps + "\n- {end: victory, if: n == 514}", SHOP)
    tablewright.Game.start(pack).save(tmp_path / "saved.json")
    game = tablewright.Game.load(pack, tmp_path / "saved.json")
    game.choose(0)
    assert game.result.ending == "victory"


@pytest.mark.parametrize(
    ("own", "left"),
    [
        ("effects: {pay: {override: true, do: [lose: {you.coins: energy}]}}", 533),
        ("effects: {pay: {override: true, takes: {energy: number}}}", 335),
        ("rules: {thrift: {before: pay, do: [lose: {energy: 1}]}}", 435),
        ("terms: {amounts: {is: 1}}\nkinds: {resource: {}, price: {}, bundle: {}}", 335),
        ("types: {resource: {add: {of: [mana]}}}\nterms: {a: {is: you.mana + saw.cost.mana}}", 335),
    ],
)
def test_a_later_pack_may_change_what_a_bundle_is_used_for(write_pack, load, own, left):
    never_calling = SHOP.replace("use: [pay", "# [pay").replace(", pay: debt", "")
    write_pack(TABLE, {"shop.yaml": never_calling}, "shop")
    pack = load(f"extends: [../shop]\n{own}\n" + scenario("- pay: {energy: 2}\n" + COUNT))
    assert played(pack) == left


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("state: {a: {type: resorce}}", "Did you mean 'resource'?"),
        ("kinds: {a: {fields: {each resorce: number}}}", "Did you mean 'resource'?"),
        ("kinds: {a: {fields: {each counter: number}}}", "not a type that lists words"),
        ("types: {a: {type: b}, b: {type: list, of: a}}", "by way of itself"),
        ("types: {a: {type: bundle}}\nstate: {b: {type: a}}", "as in `of: [wood, stone]`"),
        ("types: {a: {type: choice}}\nstate: {b: {type: a}}", "This choice needs 'of'."),
        ("types: {a: {tipe: flag}}\nstate: {b: {type: a}}", "Did you mean 'type'?"),
        ("types: {tool: {type: flag}}", "already a kind"),
        ("terms: {a: {is: every(price)}}", "no words to go through"),
        ("effects: {a: {do: [owe: {food: 1, enrgy: 1}]}}", "Did you mean 'energy'?"),
        ("effects: {a: {takes: {food: number}, do: [a: toll]}}", "holds energy and coins, which"),
        ("cards: {axe: {kind: tool, cost: {fod: 1}}}", "Did you mean 'food'?"),
    ],
)
def test_a_slip_in_a_type_has_one_finding(load, written, words):
    (finding,) = load(TABLE, {"shop.yaml": SHOP, "slip.yaml": written}).findings
    assert words in f"{finding.message} {finding.hint}"


def test_types_that_double_at_every_level_meet_a_limit(load):
    levels = (f"  t{n + 1}: {{type: record, fields: {{a: t{n}, b: t{n}}}}}" for n in range(25))
    (finding,) = load("types:\n  t0: {type: flag}\n" + "\n".join(levels)).findings
    assert finding.code == "limit"


VALE = """
terrain: {grass: {cost: 1}, bog: {cost: 3}}
maps:
  vale:
    shape: square
    legend: {g: grass, b: bog}
    rows: [gbg, ggg, ggb]
    walls: [between: [A1, A2]]
"""


@pytest.mark.parametrize(
    "truth",
    [
        "path_cost(vale.A1, path(vale.A1, vale.C3, there.cost, true), there.cost) == 8",
        "path_cost(vale.A1, [vale.B1, vale.B2], here.cost - 2) == 1",
        "path_cost(vale.A1, [], 1) == 0",
        "compass_direction(vale.A1, vale.C3) == east",
        "compass_direction(vale.B3, vale.A1) == north",
        "compass_direction(vale.B3, vale.B3) == none",
        "neighbour(vale.B2, west) == vale.A2 and neighbour(vale.B2, south) == vale.B3",
        "not neighbour(vale.A1, north) and not neighbour(vale.A1, south)",
        "not neighbour(you.space, compass_direction(you.space, vale.A1))",
    ],
)
def test_costs_and_directions_on_a_grid(table, truth):
    assert played(table(f"- set: {{n: 1}}\n  if: {truth}", VALE)) == 1


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{move: this, to: 'neighbour(vale.B2, north)'}", "the next space north from B2"),
        (
            "{move: this, to: 'neighbour(vale.B2, compass_direction(vale.A1, you.space))'}",
            "the next space from B2 in the direction from A1 to your space",
        ),
        ("gain: {n: 'path_cost(vale.A1, [vale.B1], 1)'}", "the cost of going from A1 through B1"),
    ],
)
def test_costs_and_directions_are_worded(table, step, words):
    pack = table("- end: victory", VALE + f"cards: {{gust: {{kind: spell, effect: [{step}]}}}}")
    assert words in card_text(pack, pack.cards["gust"])


def test_a_packs_own_neighbour_wins_there_and_not_in_its_system(write_pack, load):
    write_pack(TABLE + "  next_door: {is: 'neighbour(vale.A1, east)'}" + VALE, name="system")
    own = "extends: [../system]\nterms: {neighbour: {takes: {k: number}, is: k + 1}}\n"
    assert played(load(own + scenario("- set: {n: neighbour(next_door.cost)}"))) == 4


ROUND_TABLE = """
extends: [common]
state:
  n: {type: number}
kinds:
  spell: {fields: {effect: steps}}
effects:
  bid:
    says: bid
    do: [{choose: mood, from: [1, 2]}, set: {n: n * 10 + you.seat}]
  turn:
    override: true
    do: [set: {n: n * 10 + active_player.seat}]
  toll: {takes: {coins: number}}
  busy: {do: [{phase: bid, turns: snake, until: n > 1000}]}
"""


def seated(steps):
    return ROUND_TABLE + scenario(steps).replace("    do:", "    players: 3\n    do:", 1)


@pytest.mark.parametrize(
    ("steps", "seats"),
    [
        ("- phase: bid", 123),
        ("- set: {first_player: 'players[2]'}\n- phase: bid", 231),
        ("- {phase: bid, turns: counterclockwise, from: 'players[2]'}", 213),
        ("- {phase: bid, turns: snake}", 123321),
        ("- {phase: bid, until: n > 10000}", 12312),
        ("- {phase: bid, until: n == 0}", 0),
        ("- {phase: bid, turns: players where seat > n % 10, until: false}", 123),
        ("- {phase: turn, turns: reversed(players)}", 321),
        ("- phase: bid\n- {set: {n: 0}, if: not active_player}", 0),
    ],
)
def test_a_phase_gives_turns_in_its_order(load, steps, seats):
    pack = load(seated(steps))
    assert pack.blockers == ()
    game = Game(program_of(pack))
    while not game.result:
        game.choose(0)
    assert game.state.variables["n"] == seats


def test_a_phase_goes_on_from_a_save_at_any_turn(load, tmp_path):
    pack = load(seated("- busy\n- {end: victory, if: n == 1233}"))
    game = tablewright.Game.start(pack)
    while not game.result:
        game.save(tmp_path / "saved.json")
        game = tablewright.Game.load(pack, tmp_path / "saved.json")
        game.choose(0)
    assert game.result.ending == "victory"


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{phase: draw, from: you}", "Going clockwise from you, each player draws a card."),
        (
            "{phase: discard, turns: snake, until: round > 3}",
            "Going round the table and back, each player discards a card, "
            "until the round is 4 or more.",
        ),
        ("{phase: bid, turns: others}", "In turn, each other player bids."),
    ],
)
def test_a_phase_is_worded(load, step, words):
    pack = load(ROUND_TABLE + f"cards: {{rite: {{kind: spell, effect: [{step}]}}}}")
    assert card_text(pack, pack.cards["rite"]) == words


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("phase: bidd", "Did you mean 'bid'?"),
        ("phase: [draw]", "as in `phase: bid`"),
        ("phase: toll", "'toll' needs coins."),
        ("{phase: bid, turns: anticlockwise}", "Did you mean 'c"),
        ("{phase: bid, turns: others, from: you}", "has its own start"),
        ("{phase: bid, until: n}", "not a yes or no"),
    ],
)
def test_a_slip_in_a_phase_has_one_finding(load, step, words):
    (finding,) = load(seated(f"- {step}")).findings
    assert words in f"{finding.message} {finding.hint}"


def test_editors_accept_the_short_ways_and_offer_a_packs_types(load):
    schema = editor_schema(load(ROUND_TABLE, {"shop.yaml": SHOP, "search.yaml": SEARCH}))
    for written in (ROUND_TABLE, SHOP, SEARCH):
        jsonschema.validate(yaml.safe_load(written), schema)
    assert "price" in schema["definitions"]["field"]["properties"]["type"]["examples"]
