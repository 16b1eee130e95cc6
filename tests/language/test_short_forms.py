"""A phrase means just what its keys do, and a slip in one is pointed at."""

from textwrap import dedent, indent

import jsonschema
import pytest
import yaml

from tablewright.api.testing import run_tests
from tablewright.lowering.steps import outline
from tablewright.pack.editor_schema import editor_schema
from tablewright.pack.faces import card_text
from tablewright.pack.translation.gathering import gather_messages
from tablewright.pack.translation.tested import tested_in as what_is_tested
from tablewright.program.types import NUMBER, describe, thing

TABLE = """
extends: [common]
state: {n: number, title: text, by: number}
kinds:
  spell: {fields: {effect: steps}}
effects:
  rest: [say: Rested.]
  gain_health(amount): [gain: {n: amount}]
  shout(words is text, times = 1): []
  hit(amount, to is player, times = 1) gives number: return amount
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
        ("- set n to max(n, 1)", "- set: {n: 'max(n, 1)'}"),
        ("- let to: []\n- set to to 1 to 3", "- let to: []\n- set: {to: 1 to 3}"),
        ("- n gains 2 if n > 1 else 1", "- gain: {n: 2 if n > 1 else 1}"),
        ("- if n > 1: n loses 1", "- {lose: {n: 1}, if: n > 1}"),
        ("- n loses 1:\n  if: n > 1", "- {lose: {n: 1}, if: n > 1}"),
        ("draw n + 1 by next_player", "- {draw: n + 1, by: next_player}"),
        ("- draw(2)\n- rest()\n- end defeat", "[draw: 2, rest, end: defeat]"),
        ("- choose k from 1 to 6 by chance", "- {choose: k, from: 1 to 6, by: chance}"),
        (
            "- hit(min(n, 2), you, times = 1 if n == 1 else 2) by you as k\n- draw k",
            "- hit: {amount: 'min(n, 2)', to: you, times: 1 if n == 1 else 2}\n"
            "  by: you\n  as: k\n- draw: k",
        ),
        ("- hit (n, you,) as k by you", "- {hit: {amount: n, to: you}, by: you, as: k}"),
        ("- set by to by + 1", "- set: {by: by + 1}"),
        ("- offer [main, side]\n- offer main, side", "[offer: [main, side], offer: [main, side]]"),
        ("- hit(n, others)", "- hit: {amount: n, to: others}"),
        (
            "- reveal you.hand as c where c != this",
            "- reveal: you.hand as c where c != this",
        ),
        (
            "- shuffle you.hand into you.deck",
            "[{move: you.hand, to: you.deck}, shuffle: you.deck]",
        ),
        ("- create this in you.hand as made", "- {create: this, in: you.hand, as: made}"),
        ("- reveal you.hand to others", "- {reveal: you.hand, to: others}"),
        (
            "- share: n among others\n  do: draw share by it",
            "- {share: n, among: others, do: [{draw: share, by: it}]}",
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
        ("- set n to ruond", "ruond", "'round'"),
        ("- if n > 1: ruond gains 1", "ruond", "'round'"),
        ("- hit(1, otehrs)", "otehrs", "'others'"),
        ("- hit(1, you, tmies = 2)", "tmies", "'times'"),
        ("- hit(1, you, 2, 3)", "3", "takes only 3 values"),
        ("- hit(1, you, amount = 2)", "amount", "its 'amount' twice"),
        ("- hit(1)", "hit", "needs to"),
        ("- hitt(1, you)", "hitt", "'hit'"),
        ("- if n > 1: darw 2", "darw", "'draw'"),
        ("- draww 2", "draww", "'draw'"),
        ("- draw two cards", "draw two cards", "just its value"),
        ("- pick frist player", "pick frist player", "'pick_first_player'"),
        ("- draw 2 if n > 1", "n > 1", "`if n > 1: draw 2`"),
        ("- draw card", "draw card", "'draw_card'"),
        ("- draw 2 cards", "draw 2 cards", "`draw: 2`"),
        ("- set n = 2", "set n = 2", "`set n to 2`"),
        ("- set n", "set n", "`set paid to true`"),
        ("- n gain 1", "n gain 1", "`n gains 1`"),
        ("- hit(1, you", "hit(1, you", "Close its bracket"),
        ("- if n > 1: say Hello", "say Hello", "Put a colon after 'say'"),
        ("- say Hello", "say Hello", "Put a colon after 'say'"),
        ("- shout Stand by you", "Stand", 'text goes in "quotes"'),
        ("- set title to Room #3", "Room", 'text goes in "quotes"'),
        ('- set title to "Act 1: Dawn"', 'set title to "Act 1', "cannot hold a colon"),
        ("- hit 2 to you", "2 to you", "`hit(2, to = you)`"),
        ("- hit 2, you", "hit 2, you", "`hit(2, you)`"),
        ("- hit(2, to: you)", "hit(2, to", "name a value with `=`"),
        ("- set n to hit(1, you)", "hit", "`hit as outcome`"),
        ("- n gains 1 by you", "by", "Say whose it is"),
        ("- n gains 1, rest", ",", "on a line of its own"),
        ("- draw n\n  - n", "draw n", "next line for more of this step"),
        ("- rest\n  n gains 1", "rest", "next line for more of this step"),
        ("- draw 2\n  by: you", ":", "`- draw 2:`"),
        ("- n += 1", "n += 1", "`n gains 1`"),
        ("- let k = 2", "let k = 2", "`let k: 2`"),
        ("- rest unless n > 1", "rest unless n > 1", "`if not (n > 1): rest`"),
        ("- if n > 1: rest\n  else if n > 0: rest", "else if n > 0", "Write `else:`"),
        ("- offer main again", "main again", "cannot be a menu"),
        ("- move this into you.deck", "move", "`move ... to ...`"),
        ("- shuffle you.hand in you.deck", "you.hand in you.deck", "you.hand into you.deck`"),
        ("- shuffle: none", "none", "cannot be given `none`"),
        ("- shuffle you.hand into none", "none", "cannot be given `none`"),
        ("- destroy none", "none", "cannot be given `none`"),
        ("- shuffle you.hand into round", "round", "zone"),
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


def test_a_condition_s_own_word_is_no_part_of_a_phrase(spell):
    pack = spell("- create: you.hand where it in you.deck\n- reveal: you.hand where n in 1 to 2")
    assert pack.findings == ()
    assert [len(step.arguments) for step in pack.cards["spark"].fields["effect"].do] == [1, 1]


def test_listed_values_keep_their_meaning_when_an_override_has_another_order(load, write_pack):
    write_pack(
        "effects:\n  trade(given, taken = 0): []\n  theirs: ['trade(1, 2)', trade(1)]", name="base"
    )
    pack = load("""
        extends: [../base]
        effects:
          trade(taken = 0, tax = 0, given = 0): {override: true}
          mine: trade(1, 2)
    """)
    assert pack.findings == ()
    named = [[*call.arguments] for id_ in ("theirs", "mine") for call in pack.rules.effects[id_].do]
    assert named == [["given", "taken"], ["given"], ["taken", "tax"]]


def test_text_in_a_sentence_is_quoted_and_may_hold_any_word(spell):
    pack = spell("""
        - shout("Who gains, if known as Bob, by you?", 2)
        - set title to “Death by water” if n > 1 else "It's late"
    """)
    assert pack.findings == ()
    call, change = pack.cards["spark"].fields["effect"].do
    assert call.arguments["words"].node.value == "Who gains, if known as Bob, by you?"
    assert [part.value for part in change.value.node.operands[1:]] == [
        "Death by water",
        "It's late",
    ]


def test_cards_are_shuffled_in_the_zone_that_they_went_to(load):
    pack = load("""
        extends: [common]
        cards: {coin: {count: 30}}
        scenarios:
          main:
            players: 2
            do:
              - move every(card) to you.hand
              - shuffle you.hand into top(you.hand).owner.deck
        tests:
          one: {then: [expect: "count(players[1].deck) == 30 and players[1].deck != every(card)"]}
    """)
    assert pack.findings == ()
    assert [(one.mismatch, one.errors) for one in run_tests(pack)] == [(None, ())]


def test_steps_can_be_added_to_one_that_stands_alone(load, write_pack):
    base = """
        cards: {spark: {kind: spell, effect: draw}}
        encounters: {wolf: {deck: woods, difficulty: 1, won: draw}}
        scenarios: {main: {do: draw}}
    """
    write_pack(TABLE + dedent(base), name="base")
    pack = load("""
        extends: [../base]
        cards: {spark: {add: {effect: draw}}}
        encounters: {wolf: {add: {won: [draw]}}}
        scenarios: {main: {add: {do: draw}}}
    """)
    assert pack.findings == ()
    spark, wolf = pack.cards["spark"].source, pack.cards["wolf"].source
    assert spark["effect"] == wolf["won"] == ["draw", "draw"]
    assert len(pack.scenarios["main"].do) == 2


def test_a_text_that_a_heading_tests_keeps_its_value_in_translation(spell):
    assert "North" in what_is_tested(spell("- if title == 'North': rest")).texts


def test_a_word_within_an_id_is_no_part_of_a_sentence(load):
    pack = load("""
        journal: {road: {paragraphs: {stand-by-if-able: {text: Wait., end: back}}}}
        scenarios: {walk: {do: read road.stand-by-if-able}}
    """)
    assert pack.findings == ()


def test_a_note_describes_what_is_under_it(load):
    pack = load("""
        terms:
          #: The most
          #: that fit.
          limit: 3
          # Only a comment.
          floor: 1
          #: Too far above.

          step: 1
          #: Gives way.
          roof: {description: Its own., is: 9}
        effects:
          #: An instant.
          pause:
        kinds:
          tool:
            fields:
              #: In stone.
              weight: number
    """)
    assert pack.findings == ()
    sources = [one.source for one in (*pack.rules.terms.values(), pack.rules.effects["pause"])]
    sources.append(pack.rules.kinds["tool"].fields["weight"].source)
    described = [source.get("description") for source in sources]
    assert described == ["The most that fit.", None, None, "Its own.", "An instant.", "In stone."]


def test_a_note_is_no_fault_where_a_description_would_be(load):
    pack = load("""
        extends: [common/coins]
        kinds:
          #: Mine.
          player:
            fields: {luck: kept number}
        effects:
          #: More.
          draw_card: {add: {do: [you.luck gains 1]}}
    """)
    assert pack.findings == ()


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
        ("number from -1 to 6 (default 2)", "{type: number, min: -1, max: 6, default: 2}"),
        ("optional number from 1", "{type: number, min: 1, optional: true}"),
        ("list of number (default [1, 2])", "{type: list, of: number, default: ['1', '2']}"),
        ("kept number up to 6", "{type: number, max: 6, start: 0}"),
        ("kept number from 1 to 2 * 3", "{type: number, min: 1, max: 2 * 3, start: 1}"),
        ("kept tally", "{type: number, max: 9, start: 0}"),
        ("kept purse", "{type: number, start: 5}"),
        ("kept tools", "{type: list, of: tool, start: []}"),
        ("one of a, b, and c", "{type: choice, of: [a, b, c]}"),
        ('text (default "Hi")', "{type: text, default: Hi}"),
        ("kept flag", "{type: flag, start: false}"),
        ("kept text", "{type: text, start: ''}"),
        ("kept tool", "{type: tool, start: none}"),
        ("kept list of tool", "{type: list, of: tool, start: []}"),
        ("kept one of up, to (start to)", "{type: choice, of: [up, to], start: to}"),
    ],
)
def test_a_type_can_be_a_phrase(load, short, long):
    pack = load(f"""
        types: {{tally: number up to 9, purse: number (start 5), tools: list of tool}}
        state: {{mine: kept tally, spare: optional tool}}
        kinds:
          tool:
            fields:
              short: {short}
              long: {long}
    """)
    assert pack.findings == ()
    fields = pack.rules.kinds["tool"].fields.values()
    assert len({(describe(f.type), f.optional, str(f.source.get("default"))) for f in fields}) == 1
    assert len({tuple(b and b.text for b in (f.start, f.minimum, f.maximum)) for f in fields}) == 1
    assert len({field.printed for field in fields}) == 1


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("one of a, b (defualt a)", "'b (defualt a)' is not one word"),
        ("one of small large", "Put commas between"),
        ("one of tool", "leave out `one of`"),
        ("list of number up to 6", "no bounds"),
        ("kept number (default 3)", "`(start 3)`"),
        ("kept decimal", "cannot keep a decimal"),
        ("number between 1 and 6", "`number from 1 to 6"),
    ],
)
def test_a_faulty_type_phrase_has_one_finding(load, phrase, said):
    (finding,) = load(f"kinds:\n  tool:\n    fields:\n      size: {phrase}").findings
    assert said in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        ("hit(number amount): []", "cannot be an argument"),
        ("hit(amount, amount): []", "cannot be an argument"),
        ("hit(size is one of small, large): []", "name a type"),
        ("hit(amount): {takes: {card: card}}", "both in brackets and under 'takes'"),
        ("hit(amount): []\n  hit(card): []", "already defined"),
        ("hit gives number: {result: flag}", "both after 'gives' and under 'result'"),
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
