from functools import cache

import pytest

from systems.take_out_rules import Trial, UnprovedError, bundled_systems, read_removals, rule_ids

SYSTEMS = bundled_systems()


@pytest.fixture(scope="module")
def trial_of(tmp_path_factory):
    return cache(
        lambda name: Trial(SYSTEMS[name], read_removals(name), tmp_path_factory.mktemp(name))
    )


@pytest.mark.parametrize(
    ("system", "rule"), [(name, rule) for name in SYSTEMS for rule in rule_ids(SYSTEMS[name])]
)
def test_a_citing_test_fails_without_the_rule(trial_of, system, rule):
    assert trial_of(system).prove(rule)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_removal_is_of_a_stated_rule(trial_of, system):
    assert trial_of(system).strays() == []


TOY = {
    "RULES.md": "- `pay` Working pays 2.\n- `draw` Drawing takes a card.\n- `rest` Nobody tests.",
    "work.yaml": """
        state:
          coins: {type: number}
          naps: {type: number}
        effects:
          work:
            do:
              - gain: {coins: 2}
              - gain: {naps: 1}
        """,
    "tests/pack.yaml": """
        format: 1
        title: Tests
        extends: [..]
        cards:
          leaf: {}
        tests:
          work_pays:
            rules: [pay]
            start: [work]
            then:
              - expect: coins == 2
          drawing:
            rules: [draw]
            start:
              - {move: leaf, to: you.deck}
              - draw
            then:
              - expect: leaf in you.hand
        """,
}
UNPAID = {"file": "work.yaml", "find": "coins: 2", "replace": "coins: 0"}


@pytest.fixture
def toy(write_pack, tmp_path):
    folder = write_pack("extends:\n  - common\n", TOY)
    return lambda removals: Trial(folder, removals, tmp_path / "scratch")


def test_rules_are_taken_out_one_at_a_time_even_from_a_bundled_base(toy):
    undrawn = {
        "file": "../common/cards.yaml",
        "find": "repeat cards:\n          - if",
    }
    undrawn["replace"] = undrawn["find"].replace("cards", "0")
    trial = toy({"pay": [UNPAID], "draw": [undrawn], "old": [UNPAID]})
    proofs = [trial.prove(rule) for rule in ("pay", "draw", "pay")]
    assert proofs == ["work_pays", "drawing", "work_pays"]
    assert trial.strays() == ["old"]


@pytest.mark.parametrize(
    ("rule", "edits", "reason"),
    [
        ("rest", [UNPAID], "no test cites it"),
        ("pay", [], "no removal"),
        ("pay", [UNPAID | {"find": "naps: 1", "replace": "naps: 0"}], "still pass"),
        ("pay", [UNPAID | {"replace": "cions: 2"}], "with the rule out, the system has an error"),
        ("pay", [UNPAID | {"find": "coins"}], "2 times"),
        ("pay", [UNPAID | {"file": "play.yaml"}], "no file"),
        ("pay", [{"file": "tests/pack.yaml", "find": "== 2", "replace": "== 3"}], "edits the test"),
    ],
)
def test_a_removal_that_proves_nothing_is_refused(toy, rule, edits, reason):
    with pytest.raises(UnprovedError, match=reason):
        toy({rule: edits}).prove(rule)
