"""A phrase means just what its keys do, and a slip in one is pointed at."""

from textwrap import dedent, indent

import jsonschema
import pytest
import yaml

from tablewright.lowering.steps import outline
from tablewright.pack.editor_schema import editor_schema
from tablewright.pack.faces import card_text
from tablewright.pack.translation.gathering import gather_messages
from tablewright.program.types import NUMBER, describe, thing

TABLE = """
extends: [common]
state: {n: number}
kinds:
  spell: {fields: {effect: steps}}
effects:
  rest: [say: Rested.]
  gain_health(amount): [gain: {n: amount}]
"""


@pytest.fixture
def spell(load):
    def with_steps(steps, name="pack"):
        text = "cards:\n  spark:\n    kind: spell\n    effect:\n" + indent(dedent(steps), " " * 6)
        return load(TABLE, {"spark.yaml": text}, name)

    return with_steps


def marked(finding):
    where = finding.where
    line = where.path.read_text(encoding="utf-8").splitlines()[where.line - 1]
    return line[where.column - 1 :][: where.width]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("- if n > 1:\n    - rest\n  else: draw", "- {if: n > 1, then: [rest], else: [draw]}"),
        ("- while n > 1: rest by you", "- {while: n > 1, do: [{rest: , by: you}]}"),
        ("- repeat n: rest", "- {repeat: n, do: [rest]}"),
        (
            "- for each c in you.hand where it in you.deck:\n    - move: c under you.deck",
            "- for_each: c\n  in: you.hand where it in you.deck\n"
            "  do: [{move: c, to: you.deck, at: bottom}]",
        ),
        (
            "- let k: max(n, 1)\n- lose n: k\n  if: k > 2",
            "- let: {k: 'max(n, 1)'}\n- {lose: {n: k}, if: k > 2}",
        ),
        ("- choose: k from 1 to 6 by chance", "- {choose: k, from: 1 to 6, by: chance}"),
        ("- order: k from you.hand", "- {order: k, from: you.hand}"),
        ("- phase: rest for others", "- {phase: rest, turns: others}"),
        (
            "- move: you.hand where n in 1 to 2 to you.deck",
            "- {move: you.hand where n in 1 to 2, to: you.deck}",
        ),
    ],
)
def test_a_phrase_is_its_keys(spell, short, long):
    packs = spell(short, "short"), spell(long, "long")
    assert [pack.findings for pack in packs] == [(), ()]
    cards = [(pack, pack.cards["spark"]) for pack in packs]
    assert len({(card_text(p, c), outline(c.fields["effect"].do)()) for p, c in cards}) == 1


@pytest.mark.parametrize(
    ("steps", "at", "said"),
    [
        ("- if n > ruond: rest", "ruond", "'round'"),
        ("- move: you.hand to you.dekc", "dekc", "'deck'"),
        ("- for each c in you.hnad: rest", "hnad", "'hand'"),
        ("- if n > 1: rset", "rset", "'rest'"),
        ("- if n > 1", "if n > 1", "End it with a colon"),
        ("- if n > 1: rest\n- else: rest", "else", "under its `if`"),
        ("- if n > 1: rest\n  if: n > 2", "if", "has its 'if' already"),
        ("- move: you.hand under you.deck\n  at: top", "at", "has its 'at' already"),
        ("- gain health: 2", "gain health", "'gain_health'"),
    ],
)
def test_a_slip_in_a_phrase_is_pointed_at(spell, steps, at, said):
    [finding] = spell(steps).findings
    assert marked(finding) == at
    assert said in f"{finding.message} {finding.hint}"


def test_a_pack_s_own_effect_is_no_phrase_and_spoils_none_of_its_system_s(load, write_pack):
    write_pack("effects: {rest: [], night: [phase: rest for players, if true: rest]}", name="base")
    pack = load("""
        extends: [../base]
        effects:
          phase(title is text): []
          if_true: []
          day: [phase: Time for tea]
    """)
    assert pack.findings == ()
    assert pack.rules.effects["day"].do[0].arguments["title"].text == "Time for tea"


def test_words_under_a_heading_are_translated(spell):
    assert "Ouch." in [m.text for m in gather_messages(spell("- if n > 1:\n    - say: Ouch."))]


def test_an_editor_accepts_the_short_forms(spell):
    pack = spell("- if n > 1: rest\n- let k: 1\n- for each c in you.hand:\n    - rest")
    for path in pack.folder.glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), editor_schema(pack))


def test_an_argument_has_the_type_of_its_name_or_is_a_number(load):
    pack = load("""
        kinds: {unit: {}}
        effects:
          hit(unit, amount = max(1, 2), to is optional unit or player, all is list of unit): []
    """)
    unit, amount, to, all_ = pack.rules.effects["hit"].takes.values()
    assert pack.findings == ()
    assert (unit.type, amount.type, amount.default.text) == (thing("unit"), NUMBER, "max(1, 2)")
    assert (to.optional, to.type.kinds, all_.type.item) == (True, {"unit", "player"}, unit.type)


def test_a_later_pack_s_kind_changes_no_argument(load, write_pack):
    write_pack("terms:\n  twice(amount): 2 * amount", name="base")
    pack = load("extends: [../base]\nkinds: {amount: {}}")
    assert pack.findings == ()
    assert pack.rules.terms["twice"].takes["amount"].type == NUMBER


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("one of low, mid or high", "{type: choice, of: [low, mid, high]}"),
        ("optional list of low, high", "{type: list, of: [low, high], optional: true}"),
        ("list of one of low, high", "{type: list, of: [low, high]}"),
        ("bundle of wood, stone", "{type: bundle, of: [wood, stone]}"),
        ("table of list of text", "{type: table, of: {type: list, of: text}}"),
    ],
)
def test_a_type_can_be_a_phrase(load, short, long):
    pack = load(f"kinds:\n  tool:\n    fields:\n      short: {short}\n      long: {long}")
    assert pack.findings == ()
    fields = pack.rules.kinds["tool"].fields.values()
    assert len({(describe(field.type), field.optional) for field in fields}) == 1


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        ("hit(number amount): []", "cannot be an argument"),
        ("hit(amount, amount): []", "cannot be an argument"),
        ("hit(size is one of small, large): []", "name a type"),
        ("hit(amount): {takes: {card: card}}", "both in brackets and under 'takes'"),
        ("hit(amount): []\n  hit(card): []", "already defined"),
        ("hit(who is plyer): []", "'player'"),
    ],
)
def test_a_slip_in_the_arguments_is_one_finding(load, effects, said):
    [finding] = load(f"effects:\n  {effects}").findings
    assert said in f"{finding.message} {finding.hint}"


def test_a_short_definition_can_be_overridden_and_added_to(load, write_pack):
    base = """
        terms: {limit: 3}
        effects: {rest: [say: One.], work: {do: rest}}
    """
    write_pack(base, name="base")
    pack = load("""
        extends: [../base]
        terms: {limit: {override: true, is: 4}}
        effects: {rest: {add: {do: [say: Two.]}}, work: {add: {do: [rest]}}}
    """)
    assert pack.findings == ()
    assert pack.rules.terms["limit"].value.text == "4"
    assert [len(pack.rules.effects[id_].do) for id_ in ("rest", "work")] == [2, 2]
