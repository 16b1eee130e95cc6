"""The short ways of writing rules, from what is written to what is played and printed."""

from textwrap import dedent, indent

import pytest

import tablewright
from tablewright.engine.game import Game
from tablewright.lowering import program_of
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
        ("- return", "", "Only an effect's own steps can 'return'."),
        ("- go", "effects: {go: {do: [return: n > 1]}}", "write `if` under `return`"),
        ("- go", "effects: {go: {result: number, do: [return: you]}}", "not a number"),
    ],
)
def test_a_slip_has_one_finding(table, steps, more, words):
    (finding,) = table(steps, more).findings
    assert words in f"{finding.message} {finding.hint}"
