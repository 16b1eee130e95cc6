"""The prover calls nothing "never" that a game's rules can bring about."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from prover.random_games import Witness, explore, try_seed
from tablewright.lowering import program_of
from tablewright.program import ops
from tablewright.program.primitives import PRIMITIVES, Primitive, Write
from tablewright.prover import proof
from tablewright.prover.findings import check_story

GAMES = 100
RULES = """
kinds:
  item:
    fields:
      power: {type: number, default: 0}
      page: {type: paragraph, optional: true}
      use: {type: steps, optional: true}
      ready: {type: condition}
zones:
  bag: {holds: item, in_play: true}
  shelf: {holds: item}
state:
  lit: {type: flag}
  fuel: {type: number, start: 1, max: 1}
  bell: {type: parts, parts: 2}
  chosen: {type: item}
cards:
  key: {kind: item}
scenarios:
  main: {start: s.start}
"""
DOOR, STIR = {"read": "s.door"}, {"shuffle": "shelf"}
HALL = {"hall": {"do": [{"if": "lit", "then": [DOOR]}], "end": "back"}}
REFUEL = {"set": {"fuel": 1}}
LOOK = {"read": "s.hall"}
IF_HELD = {"if": "lamp in bag", "then": [DOOR]}
GIVE = {"takes": {"card": "item"}, "do": [{"move": "card", "to": "bag"}]}
ON_LIT = {"state": {"seen": {"type": "flag", "when": [{"if": "lit", "read": "s.door"}]}}}
LIGHT, DOUSE = {"set": {"lit": True}}, {"set": {"lit": False}}


@pytest.fixture
def game(load):
    def make(do, **sections):
        paragraphs = {"start": {"do": do, "end": "victory"}, "door": {"end": "back"}}
        paragraphs |= sections.pop("paragraphs", {})
        sections["journal"] = {"s": {"paragraphs": paragraphs}}
        pack = load(RULES, {"story.yaml": json.dumps(sections, indent=1)})
        assert not pack.blockers
        return pack

    return make


def door_verdict(pack):
    return proof.Proof(pack, 1_000_000).verdict("enter", "s.door")


def test_random_games(tmp_path):
    tally = sum((try_seed(seed, tmp_path) for seed in range(GAMES)), Counter())
    assert tally["have a paragraph never reached"] > GAMES * 0.8
    assert tally["have a way never taken"] > GAMES * 0.5
    assert tally["have a card never given"] > GAMES * 0.5
    assert tally["reach a paragraph that only a trigger reads"] > GAMES * 0.15
    assert tally["were played in every way"] > GAMES * 0.3
    assert tally["follow a card that is kept in state"] > GAMES * 0.3


@pytest.mark.parametrize("in_effect", [False, True])
@pytest.mark.parametrize(
    ("write", "condition"),
    [
        (Write("state", "lit"), "lit"),
        (Write("state", "bell"), "2 in bell"),
        (Write("state", "chosen"), "chosen is key"),
        (Write("state"), "fuel == 0"),
        (Write("field", "power"), "key.power == 3"),
        (Write("field"), "key.power == 3"),
        (Write("zone"), "key in bag"),
        (Write("existence"), "key in bag"),
    ],
)
def test_a_new_primitive_may_write_anything_that_it_declares(
    game, monkeypatch, write, condition, in_effect
):
    test = {"if": condition, "then": [DOOR]}
    pack = game(["charm", test], effects={"charm": {"do": [{"say": "Lo."}]}})
    assert door_verdict(pack) == "unreachable"

    monkeypatch.setitem(PRIMITIVES, "conjure", Primitive("Made up.", {}, (write,)))
    program = program_of(pack)
    charm, start = program.effects["charm"], program.paragraphs["s.start"]
    act = ops.Act(start.where, "conjure", {})
    if in_effect:
        program = replace(program, effects={"charm": replace(charm, do=(act,))})
    else:
        start = replace(start, do=(act, *start.do))
        program = replace(program, paragraphs={**program.paragraphs, start.id: start})
    monkeypatch.setattr(proof, "program_of", lambda _pack: program)
    assert door_verdict(pack) == "reachable"
    assert "unreachable-paragraph" not in {finding.code for finding in check_story(pack, 999_999)}


def once(step):
    return {"if": "fuel > 0", "then": [{"lose": {"fuel": 1}}, step]}


RARE = {
    "a `when` that holds only after an encounter": (
        ["prowl", DOUSE],
        ON_LIT
        | {
            "effects": {"prowl": {"do": [LIGHT, {"encounter": "wolf"}]}},
            "encounters": {"wolf": {}},
        },
    ),
    "a `when` brought on by a step with a target": (
        [{"move": "key", "to": "bag"}, {"set": {"lit": "an_item is key"}}],
        ON_LIT | {"terms": {"an_item": {"pick": "bag"}}},
    ),
    "a `when` brought on by a reading that is cut short": (
        ["peek"],
        ON_LIT
        | {
            "effects": {"peek": {"do": [{"read": "s.lamp"}]}},
            "paragraphs": {"lamp": {"do": [LIGHT, {"abort": "peek"}, DOUSE], "end": "back"}},
        },
    ),
    "a card's condition that an effect needs": (
        [LIGHT, {"repeat": 2, "do": [IF_HELD, {"give": "lamp"}]}],
        {
            "cards": {"lamp": {"kind": "item", "ready": "lit"}},
            "effects": {"give": GIVE | {"needs": "card.ready", "do": [*GIVE["do"], DOUSE]}},
        },
    ),
    "a card's condition in an argument": (
        [LIGHT, {"move": "lamp", "to": "shelf"}, {"repeat": 2, "do": [IF_HELD, "fetch"]}],
        {
            "cards": {"lamp": {"kind": "item", "ready": "lit"}},
            "effects": {
                "give": GIVE | {"do": [*GIVE["do"], DOUSE]},
                "fetch": {"do": [{"give": "first(shelf where ready)"}]},
            },
        },
    ),
    "a trigger that `together` holds back from a card's steps": (
        [{"together": [{"run": "horn.use"}, LIGHT]}],
        {
            "cards": {"horn": {"kind": "item", "use": ["ring"]}},
            "effects": {"ring": {"do": [{"say": "Ring."}]}},
            "rules": {"echo": {"when": "ring", "do": [LOOK]}},
            "paragraphs": HALL,
        },
    ),
    "a trigger that `together` holds back from an effect within an effect": (
        [{"together": ["toll", LIGHT]}],
        {
            "effects": {"ring": {"do": [{"say": "Ring."}]}, "toll": {"do": ["ring"]}},
            "rules": {"echo": {"when": "ring", "do": [LOOK]}},
            "paragraphs": HALL,
        },
    ),
    "a card's condition that picks the steps to run": (
        [LIGHT, {"move": "lamp", "to": "shelf"}, {"try": "key"}],
        {
            "cards": {"lamp": {"kind": "item", "ready": "lit", "use": [DOOR]}},
            "effects": {
                "try": {"takes": {"card": "item"}, "do": [{"run": "first(shelf where ready).use"}]}
            },
        },
    ),
    "a card's condition that picks what state holds": (
        [
            *(LIGHT, {"move": "lamp", "to": "shelf"}),
            {"repeat": 2, "do": [{"if": "chosen is lamp", "then": [DOOR]}, "pick"]},
        ],
        {
            "cards": {"lamp": {"kind": "item", "ready": "lit"}},
            "effects": {"pick": {"do": [{"set": {"chosen": "first(shelf where ready)"}}]}},
        },
    ),
    "effects that call each other": (
        [{"let": {"it_is": "key"}}, {"ping": "it_is"}, LIGHT, REFUEL, {"pong": "it_is"}],
        {
            "effects": {
                "ping": {
                    "takes": {"card": "item"},
                    "do": [STIR, LOOK, {"pong": "card"}],
                },
                "pong": {"takes": {"card": "item"}, "do": [STIR, once({"ping": "card"})]},
            },
            "cards": {"lamp": {"kind": "item"}},
            "paragraphs": HALL,
        },
    ),
    "an effect and a card's steps that run each other": (
        [{"run": "horn.use"}, LIGHT, REFUEL, "blow"],
        {
            "effects": {
                "blow": {"do": [STIR, once({"run": "horn.use"})]},
                "look": {"do": [LOOK]},
            },
            "cards": {"horn": {"kind": "item", "use": ["look", "blow"]}},
            "paragraphs": HALL,
        },
    ),
    "a name in steps that run within themselves": (
        [{"run": "horn.use"}],
        {
            "cards": {
                "horn": {
                    "kind": "item",
                    "use": [
                        {"let": {"had": "fuel"}},
                        once({"run": "horn.use"}),
                        {"if": "had == 1", "then": [DOOR]},
                    ],
                }
            }
        },
    ),
}


@pytest.mark.parametrize("name", RARE)
def test_rare_games(game, name):
    do, sections = RARE[name]
    pack, witness = game(do, **sections), Witness()
    explore(pack, witness, 0)
    assert "s.door" in witness.paragraphs
    assert door_verdict(pack) != "unreachable"
