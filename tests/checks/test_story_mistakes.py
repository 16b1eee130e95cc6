"""The first mistakes of someone writing a gamebook, or adding to another's."""

import pytest

import tablewright
from tablewright.pack.loader import load_pack
from tablewright.press.selection import select_cards
from tablewright.source.findings import UsageError

BASE = """
journal:
  quay:
    paragraphs:
      arrive: {choices: [{text: Drink, goto: inn}]}
      inn: {end: victory}
"""
FIGHT = """
kinds: {foe: {resolved_by: fight}}
effects: {fight: {%s}}
"""
OUTCOME = "result: {type: choice, of: [won, lost]}"


@pytest.fixture
def expansion(write_pack):
    def check(body, base="../base"):
        write_pack(BASE, name="base")
        return tablewright.check(load_pack(write_pack(f"extends: [{base}]\n{body}")))

    return check


def test_a_missing_pack_is_the_only_finding(expansion):
    (finding,) = expansion("journal: {quay: {override: true, start: inn}}", "../bass")
    assert finding.hint == "Did you mean '../base'?"


def test_a_forgotten_override_names_the_other_pack_and_is_the_only_finding(expansion):
    (finding,) = expansion("journal: {quay: {start: new, paragraphs: {new: {goto: arrive}}}}")
    assert finding.message == "'quay' is already defined, in base's pack.yaml on line 5."


def test_writing_an_old_paragraph_again_is_blamed_for_what_it_cuts_off(expansion):
    (finding,) = expansion("journal: {quay: {override: true, paragraphs: {arrive: {end: back}}}}")
    assert finding.subjects == ("quay.inn",)
    assert "replaces the old one" in finding.hint


@pytest.mark.parametrize(
    ("effect", "hint"),
    [
        (OUTCOME, "`takes: {foe: foe}`"),
        ("takes: {foe: foe}", f"`{OUTCOME}`"),
        (
            "takes: {foe: foe}, result: [won, lost], do: [set: {result: 1}]",
            "`{type: choice, of: [won, lost]}`",
        ),
        (f"takes: {{foe: foe}}, {OUTCOME}, do: [say: Ouch]", "`- set: {result: lost}`"),
    ],
)
def test_a_fight_that_cannot_be_played_is_shown_what_to_write(load, effect, hint):
    (finding,) = load(FIGHT % effect).findings
    assert hint in finding.hint


@pytest.mark.parametrize(
    "card",
    [
        "cards: {map: {text: 'See [](quay.inn).'}}",
        "kinds: {clue: {fields: {at: paragraph}}}\ncards: {map: {kind: clue, at: quay.inn}}",
        "effects: {faint: {do: [read: quay.inn]}}",
    ],
)
def test_naming_a_paragraph_leaves_the_story_its_start(load, card):
    pack = load(f"{BASE}{card}")
    assert pack.scenarios["main"].start.target == "quay.arrive"
    assert list(tablewright.check(pack)) == []


def test_a_system_that_reads_what_cards_name_has_no_implied_start(load):
    pack = load(
        BASE
        + "kinds: {clue: {fields: {at: paragraph}}}\ncards: {map: {kind: clue, at: quay}}\n"
        + "effects: {explore: {takes: {clue: clue}, do: [read: clue.at]}}"
    )
    assert (pack.findings, pack.scenarios) == ((), {})


def test_printing_a_place_by_its_number_is_told_its_full_id(load):
    pack = load("maps: {bay: {shape: places, starts: [101], places: {101: {name: Quay}}}}")
    with pytest.raises(UsageError) as refusal:
        select_cards(pack, ["101"])
    assert refusal.value.hint == "Write bay.101."


def test_two_dice_never_come_to_one(load):
    roll = "{dice: 2, bands: {1: low, 2-11: out, 12: high}}"
    ends = "low: {end: defeat}, out: {end: neutral}, high: {end: victory}"
    findings = tablewright.check(
        load(f"journal: {{a: {{paragraphs: {{b: {{roll: {roll}}}, {ends}}}}}}}")
    )
    assert {f.code for f in findings} == {"impossible-choice", "unreachable-paragraph"}
    assert all("a roll of 2 to 12 never comes to 1 here" in f.message for f in findings)
