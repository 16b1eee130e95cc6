import pytest

from tablewright.playtest.rule_tests.runner import run_test

HAND = """
given:
  - move: copies(wolf) + bear
    to: you.hand
"""
FIELD = """
given:
  - move: [wolf, bear]
    to: field
  - create: '"red-fox"'
    in: field
    as: fox
"""


@pytest.fixture
def run(load_test):
    def run(head, *lines, others=""):
        script = "".join(f"  - {line}\n" for line in lines)
        pack = load_test(f"{head.strip()}\nthen:\n{script}", others)
        assert not [finding for finding in pack.findings if finding.severity == "error"]
        return run_test(pack, pack.tests["it"])

    return run


def asking(step, then="{move: chosen, to: you.discard}"):
    return f"{FIELD}start:\n  - {step}\n  - {then}\n"


SOME = asking("{choose: chosen, from: field, at_most: 3}")
TWO = asking("{choose: chosen, from: field, count: 2}")
ONE = asking(
    "{choose: chosen, from: field, optional: true}", "{if: chosen, then: [discard_card: chosen]}"
)
ORDER = asking("{order: chosen, from: field}")
SHARE = asking("{share: 3, among: field, do: [{gain: {it.wounds: share}}]}", "turn")
TWICE = asking(
    "{choose: chosen, from: field, at_most: 1}", "{choose: more, from: field, at_most: 2}"
)
TALE = "scenario: tale"
ROLL = "start:\n  - {roll: 2, as: total}\n  - set: {you.gold: total}\n"

PASSING = [
    (HAND, ["{take: summon, with: bear, by: 1}", "expect: [bear in field, you.gold == 0]"]),
    (HAND, ["{take: summon, with: wolf}", "expect: wolf in field", "asked: players[2]"]),
    (HAND, ["{take: summon, with: 'copies(wolf)[2]'}", "expect: field[1] == copies(wolf)[2]"]),
    (HAND, ["take: Summon Bear", "expect: bear in field"]),
    (HAND, ["pick: bear", "expect: bear in field"]),
    (HAND, ["can_take: [summon, pass]", "{cannot_take: summon, with: red-fox}"]),
    (HAND, ["take: [pass, End the turn]", "expect: round == 2", "logged: Round 2"]),
    (HAND, ["{take: pass, until: round == 3}", "asked: 1", "not_logged: Round 4"]),
    (HAND, ["ending: none", "take: resign", "ending: victory", "winners: 2", "asked: none"]),
    (HAND + "players: 3", ["take: resign", "winners: [3, 2]", "winners: others"]),
    (HAND, ["{seen: you.hand, by: 1}", "{hidden: [wolf, bear], from: 2}"]),
    (HAND, ["let: {held: count(you.hand)}", "pick: bear", "expect: count(you.hand) == held - 1"]),
    (HAND + "start: []", ["let: {card: top(you.hand)}", "do: [discard_card: card]", "asked: none"]),
    (HAND + "start: []", ["do: [turn]", "pick: bear", "do: [turn]", "cannot_take: summon"]),
    (
        ONE,
        ["offered: [fox, bear, wolf]", "pick: red-fox", "expect: first(you.discard, 3) == [fox]"],
    ),
    (ONE, ["offered: field", "cannot_pick: you", "pick: none", "expect: not any(you.discard)"]),
    (SOME, ["pick: [bear, fox]", "expect: first(you.discard, 3) == [bear, fox]"]),
    (SOME, ["pick: []", "asked: none", "expect: count(field) == 3"]),
    (SOME, ["pick: field", "expect: not any(field)"]),
    (SOME, ["pick: bear", "cannot_pick: bear", "take: done", "expect: count(field) == 2"]),
    (TWO, ["pick: [fox, wolf]", "expect: first(field, 3) == [bear]"]),
    (TWICE, ["pick: [bear]", "can_pick: bear"]),
    (ORDER, ["pick: [fox, wolf, bear]", "expect: first(you.discard, 3) == [fox, wolf, bear]"]),
    (SHARE, ["share: {fox: 1, wolf: 2}", "expect: field.wounds == [2, 0, 1]", "can_take: resign"]),
    (SHARE, ["share: {bear: 3}", "expect: field.wounds == [0, 3, 0]"]),
    (ROLL + "dice: [6, 5]", ["expect: you.gold == 11"]),
    (TALE, ["at: ferry.landing", "take: pay the fare", "at: ferry.far_bank", "ending: victory"]),
    (TALE, ["take: swim", "ending: defeat", "winners: []"]),
    (TALE + "\ngiven: [set: {you.gold: 0}]", ["at: ferry", "cannot_take: Pay the fare"]),
]


@pytest.mark.parametrize(("head", "lines"), PASSING, ids=[" ".join(ls) for _, ls in PASSING])
def test_a_true_script_passes(run, head, lines):
    outcome = run(head, *lines)
    assert (outcome.mismatch, outcome.errors) == (None, ())


FAILING = [
    (HAND, ["expect: you.gold + 1 == count(you.hand)"], "you.gold + 1 is 2\ncount(you.hand) is 3"),
    (HAND, ["expect: [true, bear in field]"], "field is empty"),
    (HAND, ["take: summon"], "2 different options fit"),
    (HAND, ["{take: summon, with: red-fox}"], "Summon Bear"),
    (HAND, ["{take: pass, by: 2}"], "Player 1 is asked"),
    (HAND, ["cannot_take: summon"], "Summon Wolf"),
    (HAND, ["take: pass", "can_take: summon"], "Give up"),
    (HAND, ["take: resign", "take: pass"], "the game is over"),
    (HAND, ["take: resign", "winners: 1"], "Player 2"),
    (HAND, ["winners: []"], "is asked"),
    (HAND, ["ending: victory"], "is asked"),
    (HAND, ["asked: none"], "is asked"),
    (HAND, ["{seen: bear, by: 2}"], "cannot see Bear"),
    (HAND, ["{hidden: bear, from: 1}"], "can see Bear"),
    (HAND, ["{hidden: field, from: 1}"], "no card"),
    (HAND, ["{hidden: bear, from: 3}"], "no seat 3"),
    (HAND, ["logged: Round 2"], "no line"),
    (HAND, ["not_logged: Round 1"], "Round 1"),
    (HAND, ["do: [draw]"], "is asked"),
    (HAND, ["share: {wolf: 1}"], "is asked"),
    (TALE, ["{take: wait, until: false}"], "1,000 times"),
    (TALE, ["at: ferry.far_bank"], "ferry.landing"),
    (ONE, ["offered: [wolf, bear]"], "Red"),
    (ONE, ["offered: [wolf, bear, fox, you]"], "Bear"),
    (ONE, ["can_pick: [wolf, you]"], "Bear"),
    (ONE, ["cannot_pick: [you, wolf]"], "Wolf"),
    (TWO, ["pick: [wolf]"], "takes 2, not 1"),
    (TWO, ["pick: [wolf, bear, fox]"], "takes 2, not 3"),
    (TWICE, ["pick: [wolf, bear]"], "takes 0 to 1, not 2"),
    (ORDER, ["pick: [wolf, bear, bear]"], "the last is Red"),
    (SHARE, ["share: {wolf: 4}"], "3 to share, not 4"),
    (SHARE, ["share: {wolf: 1}"], "3 to share, not 1"),
    (SHARE, ["share: {wolf: 3, you: 1}"], "you is not among"),
]


@pytest.mark.parametrize(("head", "lines", "said"), FAILING, ids=[" ".join(f[1]) for f in FAILING])
def test_a_false_script_fails_on_its_last_line(run, head, lines, said):
    outcome = run(head, *lines)
    assert outcome.where.line == 3 + len(head.strip().splitlines()) + len(lines)
    assert said in "\n".join(outcome.mismatch.actual)


def test_dice_left_over_fail(run):
    outcome = run("dice: [6, 5, 4]\n" + ROLL, "expect: you.gold == 11")
    assert (outcome.where.line, outcome.mismatch.actual) == (3, ("left over: 4",))


def test_dice_may_be_left_by_a_game_that_is_expected_to_end(run):
    ended = "dice: [6]\nstart: [end: defeat]"
    assert run(ended, "ending: defeat").mismatch is None
    assert run(ended, "asked: none").mismatch.actual == ("left over: 6",)
    assert run("dice: [6]\nstart: []", "ending: none").mismatch.actual == ("left over: 6",)


def test_a_position_comes_before_that_of_a_test_like_it(run):
    base = "base:\n  players: 3\n  start: []\n  given:\n    - {create: bear, in: field, as: cub}"
    head = "like: base\ngiven:\n  - gain: {cub.wounds: count(players)}"
    assert run(head, "expect: cub.wounds == 3", "asked: none", others=base).passed


def test_a_fault_in_the_rules_fails_with_its_line_and_the_log(run):
    outcome = run("start:\n  - turn\n  - discard_card: top(field)", "take: pass")
    assert outcome.errors[0].where.line == 5
    assert outcome.where.line == 7
    assert "turn" in outcome.log[0]


def test_a_test_may_modify_and_count_what_the_rules_never_do(run):
    head = "given:\n  - {modify: you, gain: {gold: 4}}\nstart: [roll, roll]"
    assert run(head, "expect: [you.gold == 5, times(roll) == 2]").mismatch is None
