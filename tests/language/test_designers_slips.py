"""What a designer writes in a first game of workers and auctions, and what comes of it."""

import pickle

import pytest

import tablewright
from tablewright.pack.faces import face_of
from tablewright.text.template_values import TypedDecimal, show

GAME = """
extends: [common/workers, common/auctions, common/majorities]
kinds:
  building:
    fields: {fee: optional number}
cards:
  pan: {kind: worker_space}
  shed: {kind: worker_space, count: 2}
  mill:
    kind: building
    abilities:
      - %s
scenarios:
  main:
    players: 2
    do:
      - place_workers
      - score_most: {of: players.coins, awards: [2]}
      - %s
"""


def game(ability="{when: round_starts, do: draw}", step="most_points_wins"):
    return GAME % (ability, step)


@pytest.mark.parametrize(
    ("step", "hint"),
    [
        ("open_auction: top(stock) by first_player", "Give `by:` a line of its own"),
        ("keep_card: stock where kind == building", "Write `it is building`."),
        ("keep_card: stock as lot where lot.kind != building", "Write `not (lot is building)`."),
    ],
)
def test_a_slip_in_a_step_is_given_its_fix(load, step, hint):
    (found,) = load(game(step=step)).findings
    assert found.hint.startswith(hint)


@pytest.mark.parametrize(
    ("ability", "hint"),
    [
        ("{when: round_starts, do: [gain 1 coin]}", "Write `gain: {you.coins: 1}`."),
        ("{when: upkeep, do: draw}", "you_visit"),
    ],
)
def test_a_slip_in_an_ability_is_given_its_fix(load, ability, hint):
    (found,) = load(game(ability)).findings
    assert hint in found.hint


def test_teams_written_under_their_names_are_told_the_forms(load):
    found = load("scenarios: {main: {players: 4, teams: {Red: [1, 2]}, do: []}}").findings
    assert {"{name: Red, seats: [1, 2]}" in finding.hint for finding in found} == {True}


def test_two_expansions_that_clash_are_told_apart(write_pack, load):
    write_pack("journal: {ford: {paragraphs: {bank: {text: Mud., end: neutral}}}}", name="base")
    quest = """
        extends: [../base]
        journal:
          ford:
            paragraphs:
              bank: {add: {text: More.}}
              stranger: {text: Hello., end: back}
    """
    for name in ("otters", "heron"):
        write_pack(quest, name=name)
    (found,) = load("extends: [../otters, ../heron]").findings
    assert "already defined, in otters' pack.yaml" in found.message


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("you_visit, if: space == pan", "When you place a worker on Pan,"),
        ("you_visit, if: space == shed", "When you place a worker on a worker space named Shed,"),
        ("round_starts", "At the start of each round,"),
        ("score_most", "When a player scores most,"),
    ],
)
def test_a_trigger_is_worded_with_no_gaps(load, when, words):
    pack = load(game(f"{{when: {when}, do: draw}}"))
    assert face_of(pack, pack.cards["mill"])["text"] == f"{words} draw a card."


@pytest.mark.parametrize(
    ("end", "codes"), [("most_points_wins", []), ("win: you", ["never-fires"])]
)
def test_an_ability_that_waits_in_vain_is_found(load, end, codes):
    pack = load(game("{when: game_ends, do: draw}", end))
    assert [found.code for found in tablewright.check(pack, quick=True)] == codes


def test_a_comma_in_round_brackets_does_not_split_a_tests_list(load):
    pack = load("""
        scenarios: {main: {do: []}}
        tests:
          sums:
            then:
              - expect: [max(1, min(3, 2)) == 2, max(4, 5) == 5]
    """)
    assert not pack.findings
    texts = [line.condition.text for line in pack.tests["sums"].script]
    assert texts == ["max(1, min(3, 2)) == 2", "max(4, 5) == 5"]


def test_a_decimal_keeps_its_digits(load):
    pack = load("""
        kinds:
          ware:
            fields:
              price:
                type: decimal
                says: "{{ value }}, {{ value * 2 }}; {{ sizes }}; {{ box.cm }}"
              sizes: list of decimal
              box: {type: record, fields: {cm: {type: decimal, default: 1.0}}}
        cards:
          tea: {kind: ware, price: 2.50, sizes: [3.00, 3, 0.5], box: {cm: 1.10}}
    """)
    assert face_of(pack, pack.cards["tea"])["text"] == "2.50, 5; 3.00, 3, 0.5; 1.10"
    assert show(pickle.loads(pickle.dumps(TypedDecimal("2.50")))) == "2.50"
