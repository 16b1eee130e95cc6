import json

import pytest

from tablewright.api import routing
from tablewright.api.checking import check, check_without_fitting
from tablewright.prover.findings import check_story

FLAG = {"type": "flag"}


@pytest.fixture
def story(load):
    def make(paragraphs, state, **sections):
        content = {"state": state, "journal": {"s": {"paragraphs": paragraphs}}, **sections}
        pack = load("", {"story.yaml": json.dumps(content, indent=1)})
        assert not pack.blockers
        return pack

    return make


def choices(*ways):
    return {"choices": [{"text": "On"} | way for way in ways]}


def setting(**values):
    return {"do": [{"set": values}]}


def told(pack, budget=None):
    return {(f.code, *f.subjects): f for f in check_story(pack, budget)}


WIN, LEAVE = {"end": "victory"}, {"end": "neutral"}


def test_exclusive_statuses_are_named_with_the_paragraph_that_gives_them(story):
    gate = choices(*({"goto": "square"} | setting(**{flag: True}) for flag in ("sworn", "outlaw")))
    square = choices({"if": "sworn and outlaw", "goto": "spy"}, LEAVE)
    paragraphs = {"gate": gate, "square": square, "spy": {"goto": "den"}, "den": WIN}
    found = told(story(paragraphs, {"sworn": FLAG, "outlaw": FLAG}))
    assert set(found) == {
        ("impossible-choice", "s.square"),
        ("unreachable-paragraph", "s.spy", "s.den"),
    }
    for finding in found.values():
        assert "it needs Sworn and Outlaw, but 's.gate' gives only one of them" in finding.message


@pytest.mark.parametrize(
    ("way", "reason"),
    [
        (choices({"cost": {"coins": 3}} | WIN, LEAVE), "but 'coins' is always 2 here"),
        (
            choices({"if": "key"} | WIN, LEAVE),
            "it needs Key, but nothing that play can reach gives that",
        ),
        (choices({"if": "key and not key"} | WIN, LEAVE), "the one rules out the other"),
        ({"branch": [{"if": "coins > 0", "goto": "z"}, {"goto": "z"}]}, "branch 1 comes first"),
        ({"roll": {"bands": {"1-6": "z", "7+": "z"}}}, "a roll of 1 to 6 never comes to 7+"),
    ],
)
def test_a_way_that_is_never_taken_has_its_reason(story, way, reason):
    state = {"coins": {"type": "number", "start": 2}, "key": FLAG}
    (finding,) = check_story(story({"a": way, "z": WIN}, state))
    assert finding.code == "impossible-choice"
    assert reason in finding.message


def offering(*gifts):
    return choices(*({"do": [gift], "goto": "b"} for gift in gifts))


@pytest.mark.parametrize(
    ("needs", "reason"),
    [
        ("count(bell) >= 3", "that takes 3 parts, and no play has more than 2 here: "),
        ("count(bell) > 3", "nothing that play can reach marks part 4"),
        ("count(bell) == 3", "(from 's.a') cannot be had along with part"),
        ("coins >= 9", "that takes 9, and no play has more than 3 here (see 's.a' and 's.b')"),
    ],
)
def test_a_count_that_falls_short_is_told_with_the_most_to_be_had(story, needs, reason):
    paragraphs = {
        "a": offering({"mark": {"bell": 1}}, {"mark": {"bell": 2}}, {"gain": {"coins": 2}}),
        "b": choices(
            {"if": "3 not in bell", "do": [{"mark": {"bell": 3}}, {"gain": {"coins": 1}}]}
            | {"goto": "b"},
            {"goto": "door"},
        ),
        "door": choices({"if": needs} | WIN, LEAVE),
    }
    state = {"bell": {"type": "parts", "parts": 4}, "coins": {"type": "number"}}
    (finding,) = check_story(story(paragraphs, state))
    assert reason in finding.message


def test_what_no_link_leads_to_is_reported_once(story):
    findings = check_without_fitting(story({"a": WIN, "b": WIN}, {}))
    assert [finding.code for finding in findings] == ["unreachable-paragraph"]


def sale(**more):
    sell = {"if": "key", "goto": "yard"} | setting(key=False)
    yard = choices(sell, {"if": "key"} | WIN, {"goto": "wait"})
    return {"yard": yard | more, "wait": {"goto": "yard"}}, {"key": FLAG | {"start": True}}


def test_a_soft_lock_is_reported_at_the_step_that_loses_the_game(story):
    pack = story(*sale())
    (finding,) = check_story(pack)
    assert (finding.code, finding.scenario) == ("soft-lock", "main")
    assert finding.witness == (("s.yard", 1, None), ("s.yard", None, None))
    assert finding.where == pack.paragraphs["s.yard"].way.choices[0].where
    assert not [f for f in check(pack, quick=True) if f.code == "soft-lock"]


def test_allow_silences_a_finding(story):
    assert not check_story(story(*sale(allow={"soft-lock": "A joke."})))


def test_a_road_that_the_dice_may_end_is_no_soft_lock(story):
    paragraphs, state = sale()
    paragraphs |= {
        "wait": {"roll": {"bands": {"1": "dead", "2+": "yard"}}},
        "dead": {"end": "defeat"},
    }
    assert not check_story(story(paragraphs, state))


def test_state_carries_into_the_next_chapter(story):
    one = choices({"end": "victory"} | setting(burnt=True), WIN)
    two = choices({"if": "not burnt"} | WIN, {"goto": "two"})
    scenarios = {"first": {"start": "s.one", "next": "second"}, "second": {"start": "s.two"}}
    (finding,) = check_story(story({"one": one, "two": two}, {"burnt": FLAG}, scenarios=scenarios))
    assert (finding.code, finding.subjects, finding.scenario) == ("soft-lock", ("s.one",), "first")
    assert finding.witness == (("s.one", 1, None), ("s.two", None, None))


def combination(last):
    """Thirty choices with no way back, and an ending behind one way of making them all."""
    paragraphs = {
        f"p{n}": choices({"goto": f"p{n + 1}"} | setting(**{f"f{n}": True}), {"goto": f"p{n + 1}"})
        for n in range(30)
    }
    wanted = " and ".join(f"f{n}" if n % 3 else f"not f{n}" for n in range(30))
    paragraphs["p30"] = {
        "branch": [{"if": f"{wanted} and {last}", "goto": "vault"}, {"goto": "out"}]
    }
    return paragraphs | {"vault": WIN, "out": LEAVE}, {f"f{n}": FLAG for n in range(30)}


def test_an_ending_behind_one_combination_of_thirty_choices_is_found(story):
    pack = story(*combination("f1"))
    assert not check_story(pack)
    taken = [step.took for step in routing.route(pack, "vault").steps[:30]]
    assert taken == [1 if n % 3 else 2 for n in range(30)]


def test_a_contradictory_combination_is_proved_impossible(story):
    pack = story(*combination("(f0 or f3 or not f29)"))
    assert set(told(pack)) == {("impossible-choice", "s.p30"), ("unreachable-paragraph", "s.vault")}


@pytest.mark.parametrize("budget", [1, 3_000, 6_000])
def test_running_out_of_steps_claims_nothing(story, budget):
    findings = check_story(story(*combination("f1")), budget)
    assert {finding.code for finding in findings} == {"undecided"}
    assert f"--budget {10 * budget}" in findings[0].hint


@pytest.mark.parametrize(("wage", "price"), [(1, 5), (10, 500), (7, 1_000)])
def test_a_number_with_no_max_is_decided(story, wage, price):
    work = {"do": [{"gain": {"gold": wage}}], "goto": "town"}
    town = choices(work, {"cost": {"gold": wage}, "goto": "town"}, {"cost": {"gold": price}} | WIN)
    assert not check_story(story({"town": town}, {"gold": {"type": "number"}}))


def test_a_soft_lock_is_found_past_a_number_with_no_max(story):
    work = {"if": "not sacked", "do": [{"gain": {"gold": 1}}], "goto": "town"}
    town = choices(work, {"goto": "town"} | setting(sacked=True), {"cost": {"gold": 4}} | WIN)
    state = {"gold": {"type": "number"}, "sacked": FLAG}
    assert set(told(story({"town": town}, state))) == {("soft-lock", "s.town")}


def test_a_portal_that_the_story_never_opens(story):
    portals = {
        "gate": {"between": ["A1", "C1"], "if": "a"},
        "rift": {"between": ["A1", "B1"], "if": "a and b"},
    }
    vale = {"shape": "square", "legend": {".": "grass"}, "rows": "...", "portals": portals}
    first = choices(*({"goto": "z"} | setting(**{flag: True}) for flag in "ab"))
    pack = story(
        {"p": first, "z": WIN}, {"a": FLAG, "b": FLAG}, terrain={"grass": {}}, maps={"vale": vale}
    )
    assert set(told(pack)) == {("closed-portal", "vale.rift")}


def test_what_only_the_reader_knows_may_go_either_way(story):
    asked = 'ask("Is it dark?")'
    paragraphs = {
        "a": {"do": [{"if": asked, "else": [{"set": {"lit": True}}], "then": []}], "goto": "b"},
        "b": {"branch": [{"if": asked, "goto": "c"}, {"if": "lit", "goto": "d"}]},
        "c": choices({"if": asked} | WIN),
        "d": WIN,
    }
    pack = story(paragraphs, {"lit": FLAG})
    assert not check_story(pack)
    assert routing.route(pack, "d").play


def test_a_sure_fault_is_found_beside_a_question(story):
    a = choices({"if": 'ask("Is it dark?")', "goto": "c"}, {"goto": "b"}, WIN | setting(key=True))
    pack = story({"a": a, "b": {"goto": "c"}, "c": choices({"if": "key"} | WIN)}, {"key": FLAG})
    assert [step.at for step in told(pack)["stuck", "s.c"].witness] == ["s.a", "s.b", "s.c"]
