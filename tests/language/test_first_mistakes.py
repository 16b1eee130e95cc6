"""The slips of someone writing their first rules, and what they are told."""

import pytest

import tablewright

GAME = """
extends: [common]
kinds:
  player: {fields: {coins: {type: number, start: 0}}}
  tool: {fields: {cost: number}}
cards:
  saw: {kind: tool, cost: 1}
decks:
  starter: {cards: [saw]}
"""


def steps(step):
    return f"scenarios:\n  main:\n    do:\n      - {step}\n"


@pytest.mark.parametrize(
    ("written", "hint"),
    [
        (steps("gain: {coins: 1}"), "Say whose: `you.coins`."),
        (
            steps("{for_each: rival, in: others, do: [shuffle: hand]}"),
            "Say whose: `you.hand` or `rival.hand`.",
        ),
        (steps("win: max(players, coins)"), "`highest` gives those with it."),
        (steps("deal: {cards: 1, pile: starter}"), "First `move` or `create` 'starter' into a"),
        (steps("{move: saw, to: top(you.deck)}"), "Cards go on top, unless you add `at: bottom`."),
        (steps("move: top(you.hand as card, 2)\n        to: none"), "Name the item before `where`"),
        ("rules: {buy: {action: shop, do: [draw]}}", "Add the step `- offer: shop` where"),
        ("layouts: {a: {frames: [{text: Hi, size: 7}]}}", "'font_size' or 'min_font_size'?"),
        ("layouts: {a: {frames: [{text: '{{ rules }}'}]}}", "The names here are art, "),
    ],
)
def test_a_slip_has_one_finding_whose_hint_mends_it(load, written, hint):
    (finding,) = tablewright.check(load(GAME, {"rules.yaml": written}), quick=True)
    assert hint in finding.hint


def test_extends_without_brackets_is_one_finding(load):
    (finding,) = load("extends: common\n" + steps("draw: 2")).findings
    assert finding.hint == "Write it as [common]."


def test_part_of_an_actions_id_brings_up_the_whole(load):
    written = """
        rules:
          buy_a_tool: {action: shop, do: [draw]}
        scenarios:
          main: {do: [offer: shop]}
        tests:
          buying: {then: [take: buy]}
    """
    (finding,) = load(GAME, {"rules.yaml": written}).findings
    assert finding.hint == "Did you mean 'buy_a_tool'?"
