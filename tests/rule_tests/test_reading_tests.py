import pytest

import tablewright
from tablewright.pack.loader import load_pack


def errors(pack):
    return [finding for finding in pack.findings if finding.severity == "error"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("take: sumon", "Did you mean 'summon'?"),
        ("cannot_take: sumon", "Did you mean 'summon'?"),
        ("cannot_take: Pay the fair", "Did you mean 'Pay the fare'?"),
        ("cannot_take: wolf", "cannot_pick: wolf"),
        ("pick: wulf", "Did you mean 'wolf'?"),
        ("expect: you.gold", "Compare it"),
        ("expct: you.gold == 1", "Did you mean 'expect'?"),
        ("{take: pass, expect: true}", "a line of its own"),
        ("{pick: wolf, with: bear}", "does not go with 'pick'"),
        ("seen: wolf", "needs 'by'"),
        ("asked: wolf", "not a seat or a player"),
        ("ending: victroy", "victory"),
        ("at: ferry.landng", "ferry.landing"),
        ("share: {wolf: bear}", "not a number"),
        ("do: [drow]", "Did you mean 'draw'?"),
        ("by: 1", "does nothing"),
        ("expect:", "does nothing"),
        ("expect: []", "does nothing"),
    ],
)
def test_a_faulty_line_is_one_error_that_blocks_nothing(load_test, line, said):
    pack = load_test(f"then:\n  - asked: 1\n  - {line}")
    (found,) = errors(pack)
    assert (found.where.path.name, found.where.line) == ("tests.yaml", 5)
    assert said in f"{found.message} {found.hint}"
    assert not pack.blockers
    assert pack.tests["it"].errors == (found,)


@pytest.mark.parametrize(
    ("key", "said"),
    [
        ("rules: [turn.sumon]", "Did you mean 'turn.summon'?"),
        ("scenario: dual", "Did you mean 'duel'?"),
        ("players: 4", "'duel' seats 2-3 and 'tale' seats 1"),
        ("like: nothing", "no test called 'nothing'"),
        ("given: drew", "Did you mean 'draw'?"),
        ("given: {draw: 1}", "must be a list of steps"),
    ],
)
def test_a_faulty_key_is_reported_on_its_line(load_test, key, said):
    (found,) = errors(load_test(f"{key}\nthen:\n  - asked: 1"))
    assert found.where.line == 3
    assert said in f"{found.message} {found.hint}"


def test_a_test_must_test_something(load_test):
    (found,) = errors(load_test("seed: 3"))
    assert "does not test anything" in found.message


def test_labels_that_the_pack_could_make_may_be_refused(load_test):
    assert not errors(load_test("then:\n  - cannot_take: [Summon Bear, end the turn, give up.]"))


def test_rules_are_looked_up_in_the_nearest_list(game_with):
    test = "tests:\n  inner:\n    rules: [turn.summon]\n    then: [{asked: 1}]\n"
    files = {"tests/pack.yaml": f"format: 1\ntitle: T\nextends: [..]\n{test}"}
    inner = game_with("then: [{asked: 1}]", files=files) / "tests"
    assert not errors(load_pack(inner))
    (inner / "RULES.md").write_bytes("\ufeff* `other` A rule.\r\n".encode())
    (found,) = errors(load_pack(inner))
    assert found.hint == "Use other."


def test_a_list_of_rules_outside_the_pack_is_not_read(game_with, tmp_path):
    folder = game_with("rules: [turn.summon]\nthen: [{asked: 1}]")
    (folder / "RULES.md").symlink_to((folder / "RULES.md").rename(tmp_path / "outside.md"))
    (found,) = errors(load_pack(folder))
    assert "RULES.md" in found.hint


def test_tests_are_not_inherited_and_their_ids_are_free(game_with, write_pack):
    game_with("then: [{take: sumon}]", "other:\n  then: [{asked: 1}]")
    body = "extends: [../pack]\ntests:\n  it:\n    then: [{asked: 2}]"
    pack = load_pack(write_pack(body, name="heir"))
    assert list(pack.tests) == ["it"]
    assert not errors(pack)


def test_a_test_neither_uses_state_nor_leads_into_the_story(write_pack):
    folder = write_pack("""
        state:
          paid: {type: flag}
        journal:
          ferry:
            paragraphs:
              landing: {text: Here., end: neutral}
              cellar: {text: There., end: neutral}
        tests:
          it:
            given:
              - set: {paid: true}
            start:
              - read: ferry.cellar
            then:
              - expect: paid
        """)
    codes = {finding.code for finding in tablewright.check(load_pack(folder), quick=True)}
    assert codes == {"unused-state", "unreachable-paragraph"}
