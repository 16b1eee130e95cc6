"""Cards made from a table, and numbers with a fraction."""

import pytest

from tablewright.pack.faces import face_of

KINDS = """
kinds:
  pip:
    fields:
      suit: {type: choice, of: [sun, new_moon]}
      rank: number
      worth: {type: number, default: 0}
      weight: {type: decimal, optional: true}
"""


def messages(pack):
    return [finding.message for finding in pack.findings]


def test_there_is_a_card_for_each_combination(load):
    cards = """
    cards:
      pip:
        kind: pip
        count: 2
        worth: "{{ rank * 2 }}"
        each suit: [sun, new_moon]
        each rank:
          1-2:
          11: {name: "Jack of {{ suit }}s", count: 1}
      pip_sun_2: {override: true, worth: 9}
    """
    pack = load(KINDS, {"cards.yaml": cards})
    assert messages(pack) == []
    assert [(c.id, c.name, c.count, c.fields["worth"]) for c in pack.cards.values()][:4] == [
        ("pip_sun_1", "Sun 1", 2, 2),
        ("pip_sun_2", "Sun 2", 2, 9),
        ("pip_sun_11", "Jack of suns", 1, 22),
        ("pip_new_moon_1", "New moon 1", 2, 2),
    ]
    assert len(pack.cards) == 6


def test_a_name_does_not_start_with_a_bare_number(load):
    pack = load(KINDS + "cards: {pip: {kind: pip, suit: sun, each rank: [1, 2]}}")
    assert [card.name for card in pack.cards.values()] == ["Pip 1", "Pip 2"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("each rank: 9-1", "'each rank' needs the values to use."),
        ("each rank: []", "'each rank' needs the values to use."),
        ("each rank: [[1]]", "'each rank' needs the values to use."),
        ("each rank: {1: high}", "'each rank' needs the values to use."),
        ("each rank: [1, 1]", "'pip_1' is already defined"),
        ("each rank: 1-9, name: '{{ rnak }}'", "rnak"),
        ("each rank: 1-9, colour: red", "'colour' does not belong"),
        ("each rank: 1-9, worth: high", "'worth' must be a whole number"),
        ("each rank: 1+", "past the limit"),
        ("each rank: 1-999, each worth: 1-999", "past the limit"),
    ],
)
def test_a_faulty_table_gives_one_finding(load, keys, message):
    (found,) = messages(load(KINDS + f"cards: {{pip: {{kind: pip, suit: sun, {keys}}}}}"))
    assert message in found


def test_a_decimal_is_printed(load):
    pack = load(KINDS + "cards: {a: {kind: pip, suit: sun, rank: 1, weight: 1.25}}")
    assert (messages(pack), face_of(pack, pack.cards["a"])["weight"]) == ([], 1.25)


@pytest.mark.parametrize(
    "use", ["first(every(pip)).weight > 1", "sum(every(pip).weight)", "every(pip) where weight"]
)
def test_a_rule_cannot_use_a_decimal(load, use):
    (found,) = messages(load(KINDS + f"terms:\n  heavy:\n    is: {use}"))
    assert found.endswith("weight' is a decimal, which is only printed.")


def test_a_fraction_in_a_number_leads_to_decimal(load):
    (found,) = load(KINDS + "cards: {a: {kind: pip, suit: sun, rank: 1.5}}").findings
    assert "`decimal`" in found.hint


def test_a_packs_own_decimal_wins(load):
    own = "types: {decimal: {type: number}}\nstate: {n: {type: decimal, start: 1}}\n"
    assert messages(load(own + "terms: {more: {is: n + 1}}")) == []
